"""The record of which source files a view shows, and of what they held when they were built."""

from __future__ import annotations

import contextlib
import hashlib
import os
from collections.abc import Iterable
from pathlib import Path

import msgspec

from torchsmith.base.files import sha256_of
from torchsmith.base.records import Record
from torchsmith.source.files import SourceFiles, mark_of
from torchsmith.source.move import Move
from torchsmith.spec.build import Build, Paths, state_of

_FEW = 200


class _Contents(msgspec.Struct):
    built: dict[str, tuple[str, str]] = {}  # each file's mark and content, at the last whole build


class _Settled(msgspec.Struct):
    """It exists only while no build has run since the last whole one."""

    folders: dict[str, int] = {}  # their times, if the view was intact


_SHOWN = Record("view.json", SourceFiles)
_CONTENTS = Record("contents.json", _Contents)
_SETTLED = Record("settled.json", _Settled)


class Touched(msgspec.Struct, frozen=True):
    """The few files with other marks than the view shows. Many are worth a new record."""

    build: Build
    old: SourceFiles
    now: SourceFiles
    names: list[str]

    @staticmethod
    def of(build: Build, now: SourceFiles) -> Touched:
        old = files_of(build.paths.folder)
        alike = old.marks.keys() == now.marks.keys() and old.elsewhere == now.elsewhere
        names = suspects(old, now) if alike else []
        return Touched(build, old, now, names if len(names) < _FEW else [])

    def hold_what_was_built(self) -> bool:
        return bool(self.names) and not changed(self.build, self.names, self.now)

    def are_links_in(self, built: str) -> bool:
        """Whether the view links to them all, and shows the build of that fingerprint."""
        linked = all((self.build.paths.view / name).is_symlink() for name in self.names)
        return linked and self.old.fingerprint() == built


def files_of(folder: Path) -> SourceFiles:
    return _SHOWN.read(state_of(folder)) or SourceFiles("", {}, {})


def shown_at(paths: Paths) -> int:
    return _SHOWN.written_at(paths.state)


def show(paths: Paths, now: SourceFiles) -> None:
    _SHOWN.write(paths.state, now)


def forget_contents(paths: Paths, names: Iterable[str]) -> None:
    contents = _CONTENTS.read(paths.state) or _Contents()
    if [name for name in names if contents.built.pop(name, None)]:
        _CONTENTS.write(paths.state, contents)


def note_contents(paths: Paths, built: SourceFiles) -> None:
    known = (_CONTENTS.read(paths.state) or _Contents()).built
    same = {name: own for name, own in known.items() if built.marks.get(name) == own[0]}
    read = contents_of(built, built.marks.keys() - same.keys())
    fresh = {name: (built.marks[name], content) for name, content in read.items()}
    _CONTENTS.write(paths.state, _Contents(same | fresh))


def settle(paths: Paths, folders: dict[str, int]) -> None:
    _SETTLED.write(paths.state, _Settled(folders))


def unsettle(paths: Paths) -> None:
    _SETTLED.remove(paths.state)


def settled_folders(paths: Paths) -> dict[str, int]:
    """Their times, if the view was intact after a whole build and no other has begun."""
    return (_SETTLED.read(paths.state) or _Settled()).folders


def settled_at(folder: Path) -> int:
    """When a folder's last whole build ended. 0 if any other has begun since."""
    return _SETTLED.written_at(state_of(folder))


def built_from(folder: Path) -> tuple[SourceFiles, dict[str, str]]:
    """The source of its last whole build, and the content of each file, where that is known."""
    contents = (_CONTENTS.read(state_of(folder)) or _Contents()).built
    return files_of(folder), {name: sha256 for name, (_, sha256) in contents.items()}


def contents_of(sources: SourceFiles, names: Iterable[str]) -> dict[str, str]:
    """Less any that has changed since it was marked."""
    found = {}
    for name in names:
        with contextlib.suppress(OSError), open(sources.place(name), "rb", 0) as file:  # noqa: PTH123
            content = hashlib.sha256(file.read()).hexdigest()[:16]
            if mark_of(os.fstat(file.fileno())) == sources.marks[name]:
                found[name] = content
    return found


def adopt(move: Move) -> None:
    marks = move.watch.sources.marks
    move.write(_SETTLED, None)
    move.write(_SHOWN, move.shown)
    move.write(_CONTENTS, _Contents({name: (marks[name], own) for name, own in move.same.items()}))


def suspects(old: SourceFiles, now: SourceFiles) -> list[str]:
    return [name for name, mark in now.marks.items() if old.marks.get(name) != mark]


def built_contents(paths: Paths) -> dict[str, tuple[str, str]]:
    """Content can clear a file only if no build has run since the one that noted it."""
    contents = _CONTENTS.read(paths.state) if _SETTLED.read(paths.state) else None
    return contents.built if contents else {}


def holds_what_was_built(contents: dict[str, tuple[str, str]], name: str, place: str) -> bool:
    return name in contents and contents[name][1] == _sha256(place)


def changed(build: Build, names: list[str], now: SourceFiles) -> set[str]:
    contents = built_contents(build.paths) if names else {}

    def is_as_built(name: str) -> bool:
        if not holds_what_was_built(contents, name, now.place(name)):
            return False
        return int(now.marks[name].split()[0]) <= int(contents[name][0].split()[0])

    return {name for name in names if not is_as_built(name)}


def _sha256(path: str) -> str:
    return sha256_of(Path(path))[:16] if Path(path).is_file() else "-"
