"""Strict YAML in which every value knows its line.

Scalars stay text, so `python: 3.10` is never the number 3.1 and `OFF` never a boolean.
"""

from __future__ import annotations

import functools
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

import msgspec
import yaml

from torchsmith.base.errors import InputError, suggest
from torchsmith.base.files import check_size, decode

FORMAT = 1
MAX_BYTES = 256_000
MAX_DEPTH = 16

Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
T = TypeVar("T")


def like(pattern: str, example: str) -> msgspec.Meta:
    """Annotates a text field. `example` completes the advice "Use ..."."""
    return msgspec.Meta(pattern=rf"\A(?:{pattern})\Z", description=example)


InsidePath = Annotated[str, like(r"(?!/)(?!(.*/)?\.\.(/|$)).+", "a relative path without '..'")]


@dataclass(frozen=True)
class Node:
    path: Path
    line: int
    name: str
    value: str | list[Node] | dict[str, Node] | None

    def error(self, cause: str, fix: str) -> InputError:
        return InputError(f"{self.path}:{self.line}: {cause}", fix)

    def text(self, pattern: str = ".+", example: str = "a value") -> str:
        if not isinstance(self.value, str):
            raise self.error(f"'{self.name}' needs a single value.", f"Give it {example}.")
        if not re.fullmatch(pattern, self.value):
            raise self.error(f"'{self.value}' is not valid for '{self.name}'.", f"Use {example}.")
        return self.value

    def choice(self, valid: Collection[str]) -> str:
        text = self.text(example=f"one of: {', '.join(valid)}")
        if text.lower() not in valid:
            raise self.error(f"'{text}' is not valid for '{self.name}'.", suggest(text, valid))
        return text.lower()

    def items(self) -> list[Node]:
        if self.value is None:
            return []
        if not isinstance(self.value, list):
            raise self.error(f"'{self.name}' must be a list.", "Write one '- item' on each line.")
        return self.value

    def one_or_more(self) -> list[Node]:
        """A list, where a single value may be written without its dash."""
        return [self] if isinstance(self.value, str) else self.items()

    def texts(self, pattern: str = ".+", example: str = "a value") -> tuple[str, ...]:
        return tuple(item.text(pattern, example) for item in self.items())

    def mapping(self) -> dict[str, Node]:
        if self.value is None:
            return {}
        if not isinstance(self.value, dict):
            raise self.error(
                f"'{self.name}' must be a mapping.", "Write one 'key: value' on each line."
            )
        return self.value

    def fields(self, required: Collection[str], optional: Collection[str] = ()) -> dict[str, Node]:
        """A mapping with known keys, in any letter case. An absent one is an empty node."""
        known = list(dict.fromkeys([*required, *optional]))
        found: dict[str, Node] = {}
        for written, node in self.mapping().items():
            key = written.lower().replace("-", "_")
            if key not in known:
                raise node.error(f"unknown key '{written}'.", suggest(written, known))
            if key in found:
                raise node.error(f"'{key}' is given twice.", "Keep one of them.")
            found[key] = node
        for key in required:
            if key not in found:
                raise self.error(f"the key '{key}' is missing.", f"Add a line '{key}: ...'.")
        return {key: found.get(key, Node(self.path, self.line, key, None)) for key in known}

    def read(self, kind: type[T]) -> T:
        """This value as a msgspec type. The walk is ours, so that an error can name its line."""
        value: T = _read(self, kind)
        return value

    def read_or(self, default: Any, kind: Any) -> Any:
        return default if self.value is None else _read(self, kind)

    def over(self, base: Node) -> Node:
        """Mappings merge, and `~` drops a key. `key+` and `key-` add to and take from a list."""
        if not isinstance(self.value, dict):
            return self
        merged = dict(base.value) if isinstance(base.value, dict) else {}
        for key, node in self.value.items():
            name = key.rstrip("+-")
            old = merged.get(name, replace(node, value=None))
            if name != key:
                dropped = [item.value for item in node.items()]
                kept = [item for item in old.items() if item.value not in dropped]
                merged[name] = replace(node, value=kept + (node.items() if key[-1] == "+" else []))
            elif node.value is None:
                merged.pop(name, None)
            else:
                merged[name] = node.over(old)
        return replace(self, value=merged)


def _read(node: Node, kind: Any) -> Any:
    origin, args = get_origin(kind), get_args(kind)
    if kind is Node:
        return node
    if origin in (Union, UnionType):
        return _read(node, args[0])
    if origin is tuple:
        return tuple(_read(item, args[0]) for item in node.items())
    if origin is dict:
        return {
            _read(replace(node, line=value.line, value=key), args[0]): _read(value, args[1])
            for key, value in node.mapping().items()
        }
    if origin is Literal:
        return node.choice(args)
    if isinstance(kind, type) and issubclass(kind, msgspec.Struct):
        fields = {field.encode_name: field for field in _fields(kind)}
        given = node.fields([key for key in fields if fields[key].required], fields)
        wanted = [key for key in fields if fields[key].required or given[key].value is not None]
        try:
            return kind(**{fields[k].name: _read(given[k], fields[k].type) for k in wanted})
        except ValueError as error:  # from its __post_init__, with a cause and a next step
            raise node.error(f"'{node.name}' {error.args[0]}", error.args[1]) from None
    example = args[1].description if origin is Annotated else _EXAMPLES[kind]
    try:
        text = node.text("(?s).*" if args else "(?s).+", example)
        return msgspec.convert(text, kind, strict=False)
    except msgspec.ValidationError:
        cause = f"'{node.value}' is not valid for '{node.name}'."
        raise node.error(cause, f"Use {example}.") from None


_fields = functools.cache(msgspec.structs.fields)
_EXAMPLES = {str: "a value", bool: "true or false", int: "a whole number", float: "a number"}


def load(path: Path, required: Collection[str], optional: Collection[str] = ()) -> dict[str, Node]:
    """The top-level fields of a file, after checking its format version."""
    return versioned(path)[1].fields(required, optional)


def versioned(path: Path, newest: int = FORMAT) -> tuple[int, Node]:
    """A file's format version, and the rest of it."""
    root = parse(path)
    rest = {key: node for key, node in root.mapping().items() if key.lower() != "format"}
    stated = root.mapping().get("format")
    version = int(stated.text(r"\d{1,6}", f"the number {newest}")) if stated else 1
    if stated and version > newest:
        raise stated.error("this file is in a newer format.", "Upgrade torchsmith.")
    return version, replace(root, value=rest)


def parse(path: Path) -> Node:
    check_size(path, MAX_BYTES)
    return _parsed(path, path.read_bytes())


@functools.lru_cache
def _parsed(path: Path, data: bytes) -> Node:
    try:
        events = iter(yaml.parse(decode(data), Loader=Loader))
        roots = [
            _node(path, path.name, next(events), events, 0)
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or "it holds control characters"
        line = mark.line + 1 if mark else 1
        if "nesting" in problem:  # the parser looks ahead, and so may reach its own limit first
            raise _too_deep(Node(path, line, path.name, None)) from None
        raise InputError(
            f"{path}:{line}: not valid YAML: {problem}.",
            "Check the indentation (spaces, not tabs) and the quotes there.",
        ) from None
    roots = [root for root in roots if root.value is not None]
    if len(roots) > 1:
        raise roots[1].error("a second YAML document starts here.", "Remove the '---' line.")
    return roots[0] if roots else Node(path, 1, path.name, None)


def _node(
    path: Path, name: str, event: yaml.Event, events: Iterator[yaml.Event], depth: int
) -> Node:
    here = Node(path, event.start_mark.line + 1 if event.start_mark else 1, name, None)
    if depth > MAX_DEPTH:
        raise _too_deep(here)
    if isinstance(event, yaml.ScalarEvent):
        empty = not event.style and event.value in ("", "~", "null")
        return Node(path, here.line, name, None if empty else event.value.strip())
    if isinstance(event, yaml.AliasEvent):
        raise here.error("YAML aliases are not supported.", "Write the value out.")
    children = []
    while not isinstance(child := next(events), yaml.CollectionEndEvent):
        children.append(_node(path, name, child, events, depth + 1))
    if isinstance(event, yaml.SequenceStartEvent):
        return Node(path, here.line, name, children)
    mapping: dict[str, Node] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if key.text() in mapping:
            raise key.error(f"'{key.value}' is given twice.", "Keep one of them.")
        mapping[key.text()] = _named(value, key.text(), key.line)
    return Node(path, here.line, name, mapping)


def _too_deep(node: Node) -> InputError:
    return node.error(f"nested more than {MAX_DEPTH} deep.", "Flatten it.")


def _named(node: Node, name: str, line: int) -> Node:
    """A mapping's value, under its key's name and line."""
    if isinstance(node.value, list):
        return Node(node.path, line, name, [_named(item, name, item.line) for item in node.value])
    return Node(node.path, line, name, node.value)
