"""The Ninja file that CMake generates: reading and writing it, and finding its compile steps."""

import fnmatch
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from torchsmith.base.errors import InputError
from torchsmith.base.files import digest
from torchsmith.compile.cmake import name_in_view
from torchsmith.source.files import SOURCES
from torchsmith.spec.build import Build, Paths

_WORD = re.compile(r"(?:\$.|[^\s$:])+|:")
_GROUPS = ("|", "||")

COMPILE_RULES = ("C_COMPILER_", "CXX_COMPILER_", "CUDA_COMPILER_")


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


class Unit(msgspec.Struct, frozen=True):
    edge: Edge
    source: str  # relative to the view
    generated: bool
    batchable: bool

    @property
    def is_cuda(self) -> bool:
        return self.edge.rule.startswith("CUDA")

    @property
    def is_vendored(self) -> bool:
        """Such as protoc, which the build itself runs."""
        return "third_party/" in self.source or "confu-" in self.source

    @property
    def flags(self) -> str:
        """Equal for units that are compiled in the same way for the same target."""
        edge = self.edge
        options = [edge.variables.get(name) for name in ("DEFINES", "INCLUDES", "FLAGS")]
        return digest(edge.rule, options, edge.implicit, edge.order_only)


def read_graph(paths: Paths) -> NinjaFile:
    return read(paths.cmake_dir / "build.ninja")


def find_units(paths: Paths, graph: NinjaFile) -> dict[str, Unit]:
    """By object file."""
    units = {}
    on_demand = _linked_on_demand(graph)
    for edge in graph.edges:
        if edge.rule.startswith(COMPILE_RULES):
            source = name_in_view(paths, unescape(edge.inputs[0]))
            generated = source.startswith("..") or not _is_source(paths, source)
            batchable = edge.rule.startswith("CXX") and edge.outputs[0] not in on_demand
            units[edge.outputs[0]] = Unit(edge, source, generated, batchable and not generated)
    return units


def links(graph: NinjaFile, units: Collection[str]) -> list[list[str]]:
    """The objects of each library or program, in order. One that is in several is in the first."""
    left, found = set(units), []
    for edge in graph.edges:
        if "_LINKER" in edge.rule:
            found.append([name for name in edge.inputs if name in left])
            left -= set(edge.inputs)
    return found


def generated_headers(graph: NinjaFile, units: Iterable[Unit]) -> list[str]:
    """One from each step that makes any, and that these units wait for."""
    maker = {name: edge for edge in graph.edges for name in edge.outputs}
    waiting = list({name for unit in units for name in unit.edge.order_only})
    seen, headers = set(), []
    while waiting:
        if (edge := maker.get(waiting.pop())) and id(edge) not in seen:
            seen.add(id(edge))
            waiting += [*edge.inputs, *edge.order_only] if edge.rule == "phony" else []
            own = [name for name in edge.outputs if name.endswith(".h")]
            headers += own[:1] if edge.rule == "CUSTOM_COMMAND" else []
    return sorted(map(unescape, headers))


def matches(source: str, patterns: Iterable[str]) -> bool:
    """A pattern matches the whole path or its last parts; `*` crosses folders."""
    return any(
        fnmatch.fnmatchcase(f"/{source}", f"{lead}/{pattern.replace('**/', '*')}")
        for pattern in patterns
        for lead in ("", "*")
    )


def check_patterns(build: Build) -> None:
    units = find_units(build.paths, read_graph(build.paths)).values()
    for flag, patterns, sources in (
        ("debug-files", build.choices.debug_files, [unit.source for unit in units]),
        (
            "sanitize-files",
            build.choices.sanitize_files,
            [u.source for u in units if not u.is_cuda],
        ),
    ):
        for pattern in patterns:
            if not any(matches(source, [pattern]) for source in sources):
                raise InputError(
                    f"--{flag} {pattern!r} matches no source file of this build.",
                    "Name a .cpp file from the top of the source, like "
                    "'aten/src/ATen/native/Cross*'.",
                )


def with_objects(paths: Paths, targets: Sequence[str]) -> list[str]:
    """Ninja's targets, with each source file replaced by the objects that are made from it."""
    if not any(target.endswith(SOURCES) for target in targets):
        return list(targets)
    units, found = find_units(paths, read_graph(paths)), []
    for target in targets:
        name = target.removeprefix(f"{paths.source}/")
        objects = [key for key, unit in units.items() if matches(unit.source, [name])]
        found += [unescape(key) for key in objects] or [target]
    return found


def _is_source(paths: Paths, name: str) -> bool:
    return (paths.view / name).is_symlink() or (paths.source / name).is_file()


def _linked_on_demand(graph: NinjaFile) -> set[str]:
    """The linker takes only what it needs from an archive, and a batch would give it more."""
    libraries = " ".join(edge.variables.get("LINK_LIBRARIES", "") for edge in graph.edges)
    whole = tuple(re.findall(r'--whole-archive,"?\S*/([^/\s"]+)', libraries))
    return {
        name
        for edge in graph.edges
        if "_STATIC_LIBRARY_LINKER" in edge.rule and not edge.outputs[0].endswith(whole)
        for name in edge.inputs
    }
