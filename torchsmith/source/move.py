"""A finished build's move to another folder and source, as the owners of its records see it.

The result is that same build, with a source that has since changed in the files that differ.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import msgspec

from torchsmith.base.records import Record
from torchsmith.source import seen
from torchsmith.source.files import SourceFiles
from torchsmith.source.places import Relocation
from torchsmith.spec.build import Build

T = TypeVar("T")

_UNLIKE_ANY = "0 0 0 0"  # the mark of a file that differs


class Move(msgspec.Struct, frozen=True, dict=True):
    state: Path  # a copy of the earlier build's records
    relocation: Relocation
    before: SourceFiles  # what that was built from
    watch: seen.Watch  # which has the new build, and its source as it is now
    same: dict[str, str]  # the content of each file that is the same in both

    @property
    def build(self) -> Build:
        return self.watch.build

    @cached_property
    def shown(self) -> SourceFiles:
        """The earlier build's files, as the new source would have shown them."""
        now, before = self.watch.sources, self.before.marks
        marks = {
            n: m if n in self.same else _UNLIKE_ANY for n, m in now.marks.items() if n in before
        }
        marks |= {name: _UNLIKE_ANY for name in before if name not in marks}
        return SourceFiles(now.source, now.elsewhere, marks)

    @property
    def differing(self) -> int:
        return len(self.before.marks.keys() | self.watch.sources.marks.keys()) - len(self.same)

    def read(self, record: Record[T]) -> T | None:
        return record.read(self.state)

    def write(self, record: Record[T], value: T | None) -> None:
        if value is None:
            record.remove(self.build.paths.state)
        else:
            record.write(self.build.paths.state, value)

    def paths(self, paths: Iterable[str]) -> list[str]:
        return [*map(self.relocation.path, paths)]

    def target(self, path: str) -> str:
        """Of a link. The new tree may lack that file, or have it only before its patches."""
        name = path.removeprefix(f"{self.before.source}/")
        if name in self.watch.sources.elsewhere and name != path:
            return f"{self.build.paths.view}/{name}"
        return self.relocation.path(path)

    def inputs(self, old: seen.Inputs) -> seen.Inputs:
        """They hold only if the new source has what the step saw in the old one."""
        now, new, top = self.watch.sources, seen.Inputs({}, {}, old.made), f"{self.before.source}/"
        for path, (_, content) in old.files.items():
            name = self._patched.get(path) or path.removeprefix(top)
            if name in now.marks:
                mark = now.marks[name] if self.same.get(name) == content else seen.UNKNOWN
                new.files[now.place(name)] = mark, content
            elif name in self.before.marks:
                new.files[now.place(name)] = seen.UNKNOWN, seen.CHANGED
            else:
                new.files[self.relocation.path(path)] = self._outside(path, old.files[path])
        for path, folder in old.folders.items():
            place = self.relocation.path(path)
            if not f"{path}/".startswith(top) or folder.changed_at < 0:
                new.folders[place] = seen.Folder(-1, folder.probed, folder.endings, folder.present)
            elif any(map(folder.minds, self._new_or_gone[f"{path}/".removeprefix(top)])):
                new.files[place] = seen.UNKNOWN, seen.CHANGED
            else:
                new.folders[place] = self.watch.folder(place, folder.probed, folder.endings)
        return self.watch.confirmed(new)

    def _outside(self, path: str, known: tuple[str, str]) -> tuple[str, str]:
        return known if self.relocation.path(path) == path else (seen.UNKNOWN, known[1])

    @cached_property
    def _patched(self) -> dict[str, str]:
        return {place: name for name, place in self.before.elsewhere.items()}

    @cached_property
    def _new_or_gone(self) -> dict[str, set[str]]:
        """By folder, with its closing slash: the entries that only one of the two views has."""
        old, new = (_entries(each) for each in (self.before, self.watch.sources))
        found = defaultdict[str, set[str]](set)
        for name in old ^ new:
            folder, slash, entry = name.rpartition("/")
            found[folder + slash].add(entry)
        return found


def _entries(sources: SourceFiles) -> set[str]:
    found = set(sources.marks)
    for name in sources.folders:
        while name := name.rpartition("/")[0]:
            found.add(name)
    return found
