"""Reading and writing the subset of Ninja's language that CMake generates."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

_WORD = re.compile(r"(?:\$.|[^\s$:])+|:")
_GROUPS = ("|", "||")


@dataclass
class Edge:
    """Paths are in Ninja's own escaped spelling."""

    rule: str
    outputs: list[str]
    inputs: list[str] = field(default_factory=list)
    implicit_outputs: list[str] = field(default_factory=list)
    implicit: list[str] = field(default_factory=list)
    order_only: list[str] = field(default_factory=list)
    variables: dict[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        def group(mark: str, paths: list[str]) -> list[str]:
            return [mark, *paths] if paths else []

        made = [*self.outputs, *group("|", self.implicit_outputs)]
        needed = [*self.inputs, *group("|", self.implicit), *group("||", self.order_only)]
        return _block(f"build {' '.join(made)}: {' '.join([self.rule, *needed])}", self.variables)


@dataclass
class NinjaFile:
    variables: dict[str, str] = field(default_factory=dict)
    pools: dict[str, dict[str, str]] = field(default_factory=dict)
    rules: dict[str, dict[str, str]] = field(default_factory=dict)
    edges: list[Edge] = field(default_factory=list)

    def __str__(self) -> str:
        return "".join(
            [
                *(f"{name} = {value}\n" for name, value in self.variables.items()),
                *(_block(f"pool {name}", body) for name, body in self.pools.items()),
                *(_block(f"rule {name}", body) for name, body in self.rules.items()),
                *map(str, self.edges),
            ]
        )


def read(path: Path, into: NinjaFile | None = None, folder: Path | None = None) -> NinjaFile:
    """Parse a file and those that it includes."""
    graph, folder = into or NinjaFile(), folder or path.parent
    scope = graph.variables
    for line in path.read_text("utf-8", "surrogateescape").splitlines():
        keyword, _, rest = line.partition(" ")
        if not line.strip() or keyword.startswith("#") or keyword == "default":
            continue
        if keyword == "build":
            graph.edges.append(_edge(rest))
            scope = graph.edges[-1].variables
        elif keyword in ("rule", "pool"):
            scope = (graph.rules if keyword == "rule" else graph.pools).setdefault(rest, {})
        elif keyword == "include":
            read(folder / unescape(rest), graph, folder)
        else:
            name, _, value = line.partition("=")
            (graph.variables if keyword else scope)[name.strip()] = value.lstrip()
    return graph


def escape(path: str) -> str:
    return re.sub(r"([$ :])", r"$\1", path)


def unescape(path: str) -> str:
    return re.sub(r"\$([$ :])", r"\1", path)


def _edge(text: str) -> Edge:
    words = _WORD.findall(text)
    colon = words.index(":")
    made, needed = _split(words[:colon]), _split(words[colon + 2 :])
    return Edge(words[colon + 1], made[""], needed[""], made["|"], needed["|"], needed["||"])


def _split(words: list[str]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {mark: [] for mark in ("", *_GROUPS)}
    current = groups[""]
    for word in words:
        if word in _GROUPS:
            current = groups[word]
        else:
            current.append(word)
    return groups


def _block(head: str, body: dict[str, str]) -> str:
    return "".join([f"{head}\n", *(f"  {name} = {value}\n" for name, value in body.items())])
