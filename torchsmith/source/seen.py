"""What a build's programs were seen to read, look for and list. The guard reports it.

Files of the locked environments are left out, as the lock stands for them.
"""

from __future__ import annotations

import contextlib
import os
import re
import stat
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from torchsmith.base import host
from torchsmith.base.files import digest, file_clock, remove, sha256_of
from torchsmith.base.git import Git
from torchsmith.source.files import COMPILED, SourceFiles, is_for_editors, is_never_source, mark_of
from torchsmith.spec.build import Build, Paths

NINJA = "ninja"  # as a step's name, it has the guard name each of Ninja's steps by its command
CHANGED = "not as it was read"  # in place of a file's content
UNKNOWN = "?"  # in place of its mark

_SYSTEM = ("/proc", "/sys", "/etc", "/usr/share", "/usr/lib/locale")
_SYSTEM_SEARCH = re.compile(r"/(usr|s?bin|lib\d*|dev(?!/shm/))(/|$)|/$")
_AT_THE_TOP = (*COMPILED, ".cmake", ".a", ".so")
_BYTECODE = re.compile(r"/__pycache__/([^/.]+)\.[^/]*\.pyc$")


@dataclass
class Accesses:
    """One step's, by whole paths."""

    read: set[str] = field(default_factory=set)
    probed: set[str] = field(default_factory=set)
    listed: set[str] = field(default_factory=set)
    searched: set[str] = field(default_factory=set)  # listed, to look up a library or a module
    written: set[str] = field(default_factory=set)
    opaque: set[str] = field(default_factory=set)  # servers, which may have read anything


class Folder(msgspec.Struct, array_like=True, gc=False):
    changed_at: int
    probed: list[str]
    endings: list[str]  # of the other names that matter, if it was listed
    present: list[str]

    def minds(self, entry: str) -> bool:
        return entry in self.probed or entry.endswith(tuple(self.endings))


class Inputs(msgspec.Struct):
    """By their real places, so that they can be checked without the view."""

    files: dict[str, tuple[str, str]] = {}  # each one's mark and content
    folders: dict[str, Folder] = {}
    made: list[str] = []  # in the view

    @property
    def content(self) -> str | None:
        """The same in every workspace."""
        return digest(sorted(sha256 for _, sha256 in self.files.values())) if self.files else None

    def changes(self, paths: Paths) -> Iterator[str]:
        for name, (mark, sha256) in self.files.items():
            if sha256 == CHANGED or (_mark(name) != mark and _content(name) != sha256):
                yield name
        for name, folder in self.folders.items():
            if _changed_at(name) != folder.changed_at:
                differing = {*_entries(name, folder.probed, folder.endings)} ^ {*folder.present}
                yield from _counting(paths, [f"{name}/{each}" for each in sorted(differing)])

    def hold(self, paths: Paths) -> bool:
        return not any(self.changes(paths))


class Watch(msgspec.Struct, frozen=True):
    """It begins before the programs start, on a view that shows `sources`."""

    build: Build
    sources: SourceFiles
    started: int

    @staticmethod
    def begin(build: Build, sources: SourceFiles) -> Watch:
        return Watch(build, sources, file_clock(build.paths.state))

    def accesses(self, step: str) -> dict[str, Accesses]:
        return reported(self.build.paths, step)

    def inputs(self, accesses: Accesses) -> Inputs:
        view, files = f"{self.build.paths.view}/", {}
        absent: set[str] = set()
        for path in {_BYTECODE.sub(r"/\1.py", each) for each in accesses.read - accesses.written}:
            if self._name(path) in self.sources.marks or self._is_foreign(path):
                files.update(self._file(path))
            absent.update([] if os.path.exists(path) else [path])  # noqa: PTH110
        pipes = {p for p in accesses.read if _is_named_pipe(p) and self._is_foreign(p)}
        # Nothing shows what these read, so their answers may have changed at any time.
        files.update(dict.fromkeys(accesses.opaque | pipes, (UNKNOWN, CHANGED)))
        listed = set(self._places(accesses.listed))
        endings = {name: [""] for name in self._places(accesses.searched | accesses.listed)}
        # CMake searches the top for its libraries and Python for its modules, so not all counts.
        if self.sources.source in endings.keys() - listed:
            endings[self.sources.source] = [*_AT_THE_TOP]
        probed: dict[str, set[str]] = {name: set() for name in endings}
        for path in self._places((accesses.probed | absent) - accesses.written):
            while not os.path.isdir(folder := os.path.dirname(path)):  # noqa: PTH112, PTH120
                path = folder
            probed.setdefault(folder, set()).add(path.rpartition("/")[2])
        folders = {n: self.folder(n, sorted(own), endings.get(n, [])) for n, own in probed.items()}
        made = (path.removeprefix(view) for path in accesses.written if path.startswith(view))
        return Inputs(files, folders, sorted(n for n in made if os.path.lexists(view + n)))

    def confirmed(self, inputs: Inputs) -> Inputs:
        """With today's mark for each that holds, so that later commands need not read it."""
        for name, (mark, content) in inputs.files.items():
            if mark != (now := _mark(name)) and _content(name) == content:
                inputs.files[name] = now, content
        for name, old in inputs.folders.items():
            new = self.folder(name, old.probed, old.endings) if old.changed_at < 0 else old
            if new.present == old.present:
                inputs.folders[name] = new
        return inputs

    def _name(self, path: str) -> str | None:
        """From the top of the source, whether it was reached there or through the view."""
        tops = (f"{self.build.paths.view}/", f"{self.sources.source}/")
        return next((path[len(top) :] for top in tops if f"{path}/".startswith(top)), None)

    def _is_foreign(self, path: str) -> bool:
        """Whether the user, and neither a lock nor a build, put it there."""
        paths, real = self.build.paths, os.path.realpath(path)
        own = (f"{paths.workspace.root}/extras/", f"{self.sources.source}/")
        return real.startswith(own) or not f"{real}/".startswith(f"{paths.workspace.root}/")

    def _file(self, path: str) -> dict[str, tuple[str, str]]:
        name = self._name(path)
        place = self.sources.place(name) if name and name in self.sources.marks else path
        if (content := _content(place)) is None:
            return {}
        mark = _mark(place)
        is_as_read = self.sources.marks.get(name or "") == mark or not self._is_new(place)
        return {place: (mark, content if is_as_read else CHANGED)}

    def _places(self, paths: Iterable[str]) -> Iterator[str]:
        for path in paths:
            if (name := self._name(path)) is not None:
                yield os.path.normpath(f"{self.sources.source}/{name}")
            elif not _SYSTEM_SEARCH.match(path) and self._is_foreign(path):
                yield path

    def folder(self, path: str, probed: list[str], endings: list[str]) -> Folder:
        probed = [] if endings == [""] else probed
        time, present = _changed_at(path), _entries(path, probed, endings)
        if not self._is_new(path):
            return Folder(time, probed, endings, present)
        # A file that has appeared since then may have been missed.
        files = (n for n in present if not Path(path, n).is_dir())
        late = {n for n in files if self._is_new(f"{path}/{n}") and not self._was_shown(path, n)}
        return Folder(-1, probed, endings, [name for name in present if name not in late])

    def _was_shown(self, folder: str, name: str) -> bool:
        return self._name(f"{folder}/{name}") in self.sources.marks

    def _is_new(self, path: str) -> bool:
        return self.started <= _changed_at(path) <= file_clock(self.build.paths.state)


def reported(paths: Paths, step: str) -> dict[str, Accesses]:
    """By step, all that has been reported to `variables(step)` since this was last called."""
    journal, found = _journal(paths, step), defaultdict[str, Accesses](Accesses)
    entries = os.fsdecode(journal.read_bytes()).split("\0")[:-1] if journal.exists() else []
    for entry in set(entries):
        name, kind, path = entry.split(" ", 2)
        getattr(found[name], kind).add(os.path.normpath(path))
    remove(journal)
    return found


def variables(build: Build, step: str) -> dict[str, str]:
    """They have the guard report what a command and its children do."""
    if host.is_windows():
        return {}
    paths, toolkit = build.paths, build.choices.toolkit
    locked = (paths.workspace.root / n for n in ("envs", "tools", "toolkits", "tmp", "cache"))
    unwatched = [*_SYSTEM, *locked, paths.cmake_dir, *([toolkit.home] if toolkit else [])]
    return {
        "TORCHSMITH_SEEN_JOURNAL": str(_journal(paths, step)),
        "TORCHSMITH_SEEN_STEP": step,
        "TORCHSMITH_SEEN_UNWATCHED": "\n".join(map(str, unwatched)),
    }


def _journal(paths: Paths, step: str) -> Path:
    return paths.state / f"seen-{step}.journal"


def _mark(path: str) -> str:
    try:
        return mark_of(os.stat(path))  # noqa: PTH116
    except OSError:
        return ""


def _changed_at(path: str) -> int:
    try:
        return os.stat(path).st_ctime_ns  # noqa: PTH116
    except OSError:
        return 0


def _content(path: str) -> str | None:
    with contextlib.suppress(OSError):
        if stat.S_ISREG(Path(path).stat().st_mode):
            return sha256_of(Path(path))[:16]
    return None


def _is_named_pipe(path: str) -> bool:
    with contextlib.suppress(OSError):
        return not path.startswith("/dev/") and stat.S_ISFIFO(Path(path).stat().st_mode)
    return False


def _entries(folder: str, probed: Collection[str], endings: Collection[str]) -> list[str]:
    found = {name for name in probed if os.path.lexists(f"{folder}/{name}")}
    with contextlib.suppress(OSError):
        names = os.listdir(folder) if endings else []  # noqa: PTH208
        found.update(name for name in names if name.endswith(tuple(endings)))
    return sorted(found)


def _counting(paths: Paths, differing: list[str]) -> list[str]:
    """Less the files of the source that no view shows."""
    top = f"{paths.source}/"
    names = [path.removeprefix(top) for path in differing if path.startswith(top)]
    unshown = {n for n in names if is_never_source(Path(n).name) or is_for_editors(Path(top, n))}
    present = [n for n in names if n not in unshown and os.path.lexists(top + n)]
    unshown |= Git(paths.source).outputs_among(present)
    return [path for path in differing if path.removeprefix(top) not in unshown]
