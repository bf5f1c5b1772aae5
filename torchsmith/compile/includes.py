"""Which of the build's own headers each file reaches, found without running a compiler."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from torchsmith.compile.directives import Include
from torchsmith.compile.ninja_file import Unit, unescape
from torchsmith.compile.outline import Outline
from torchsmith.spec.build import Paths

_FOLDER = re.compile(r"(?:-I|-isystem[ =])(\S+)")


def members(files: int) -> Iterator[int]:
    """A set of files is an integer, with one bit for each file's number."""
    return (bit.start() for bit in re.finditer("1", bin(files)[:1:-1]))


@dataclass(frozen=True)
class _Search:
    folders: tuple[str, ...]
    macros: frozenset[str]


class Survey:
    """The files of the view and the CMake folder. A lock's and the system's are left out."""

    def __init__(self, paths: Paths) -> None:
        self.names: list[str] = []  # by number
        self.outlines: list[Outline] = []
        self.includers: dict[int, set[tuple[int, Include]]] = {}
        self._paths = paths
        self._numbers: dict[str, int | None] = {}
        self._known: dict[_Search, tuple[dict[int, list[int]], dict[int, int]]] = {}

    def number(self, path: str) -> int | None:
        """None if there is no such file."""
        if path not in self._numbers:
            if (plain := os.path.normpath(path)) != path:
                self._numbers[path] = self.number(plain)
            elif os.path.isfile(path):  # noqa: PTH113
                self._numbers[path] = len(self.names)
                self.names.append(path)
                self.outlines.append(Outline(Path(path).read_text("utf-8", "replace")))
            else:
                self._numbers[path] = None
        return self._numbers[path]

    def reach(self, file: int, unit: Unit) -> int:
        """The file and all that it includes, when it is compiled as part of this unit."""
        variables, view = unit.edge.variables, str(self._paths.view)
        folders = _FOLDER.findall(unescape(variables.get("INCLUDES", "")))
        whole = (os.path.normpath(self._paths.cmake_dir / folder) for folder in folders)
        options = f"{variables.get('DEFINES', '')} {variables.get('FLAGS', '')}"
        search = _Search(
            tuple(dict.fromkeys(f for f in whole if f"{f}/".startswith(f"{view}/"))),
            frozenset(re.findall(r"-D(\w+)", options)),
        )
        included, reached = self._known.setdefault(search, ({}, {}))

        def direct(file: int) -> list[int]:
            if file not in included:
                included[file] = list(self._included(file, search))
            return included[file]

        # Headers include each other in circles, so only a finished walk is worth remembering.
        for start in (*direct(file), file):
            found, waiting = reached.get(start, 0), [start]
            while waiting:
                if not found >> (header := waiting.pop()) & 1:
                    found |= reached.get(header, 1 << header)
                    waiting += () if header in reached else direct(header)
            reached[start] = found
        return reached[file]

    def _included(self, file: int, search: _Search) -> Iterator[int]:
        beside = self.names[file].rpartition("/")[0]
        for include in self.outlines[file].directives.includes:
            if not include.unless.isdisjoint(search.macros):
                continue
            for folder in (beside, *search.folders) if include.quoted else search.folders:
                if (header := self.number(f"{folder}/{include.name}")) is not None:
                    self.includers.setdefault(header, set()).add((file, include))
                    yield header
                    break
