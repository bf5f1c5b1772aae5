"""The record of which files in a build's folder are ours. Any other is the user's.

The guard notes each file that a build's programs write, and torchsmith notes its own.
"""

from __future__ import annotations

import contextlib
import os
import re
import stat
from collections.abc import Container, Iterable, Iterator
from functools import cached_property
from pathlib import Path

import msgspec

from torchsmith.base import host
from torchsmith.base.files import remove
from torchsmith.base.records import Record
from torchsmith.base.report import Reporter
from torchsmith.base.workspace import Workspace
from torchsmith.source import edits, guard
from torchsmith.source.files import CODE, walk
from torchsmith.spec.build import Paths, state_of

_CMAKE = "build/"
# What torchsmith itself keeps in a build's folder, and what Python and pytest derive there.
_LAYOUT = re.compile(
    r"(state|patched|bin|develop|extensions|tree/build/(torchsmith|for-gdb))/.*"
    r"|(manifest|compile_commands|trace|site/sanitizers)\.json|setup\.(gdb|lldb)|timings\.html"
    r"|site/(sitecustomize\.py|constraints\.txt)|\.cache/clangd/.*"
    r"|(.*/)?(__pycache__/.*\.pyc|\.(pytest_cache|hypothesis)/.*)",
    re.DOTALL,
)


class _Stamps(msgspec.Struct):
    stamps: dict[str, str] = {}
    rewritten: list[str] = []
    edited: list[str] = []


_RECORD = Record("copies.json", _Stamps)


class Owned(msgspec.Struct, dict=True):
    """Each file of the view that is ours, with its stamp as we left it.

    CMake's folder has many that are not code. They matter only to `clean`, and go to a log.
    """

    folder: Path
    stamps: dict[str, str]
    rewritten: set[str]  # by the build, and so unlike the source
    edited: set[str]  # generated, and then edited by the user, who has a copy of each
    in_cmake: dict[str, str]  # which the log does not have yet
    is_recorded: bool

    @staticmethod
    def of(folder: Path) -> Owned:
        known = _RECORD.read(state_of(folder))
        kept = known or _Stamps()
        owned = Owned(folder, kept.stamps, {*kept.rewritten}, {*kept.edited}, {}, bool(known))
        for name in guard.written(folder):
            path = f"{folder}/tree/{name}"
            is_folder = os.path.isdir(path) and not os.path.islink(path)  # noqa: PTH112, PTH114
            for each in (f"{name}/{n}" for n in walk(path)) if is_folder else [name]:
                owned.edited.discard(each)
                if each.startswith(_CMAKE) and not each.endswith(CODE):
                    # mold makes its debug files after the step's end.
                    owned.in_cmake[each] = owned._stamp(each) or ""
                elif owned.note(each) and not each.startswith(_CMAKE):
                    owned.rewritten.add(each)
        return owned

    def note(self, name: str) -> bool:
        """Returns whether it is a file, and not a link."""
        if stamp := self._stamp(name):
            self.stamps[name] = stamp
        return bool(stamp)

    def has(self, name: str) -> bool:
        return name in self.stamps and self.stamps[name] == self._stamp(name)

    def drop(self, name: str) -> None:
        self.stamps.pop(name, None)
        self.rewritten.discard(name)

    def save(self) -> None:
        record = _Stamps(self.stamps, sorted(self.rewritten), sorted(self.edited))
        _RECORD.write(state_of(self.folder), record)
        with _log(self.folder).open("ab") as log:
            log.write(os.fsencode("".join(f"\0{s}\t{name}" for name, s in self.in_cmake.items())))
        self.in_cmake.clear()
        remove(guard.journal(self.folder))

    def edited_outputs(self, sources: Container[str]) -> list[str]:
        """The generated code that the user has edited since that was last noted."""
        stamp, stamps = self._stamp, self.stamps.items()
        changed = (name for name, old in stamps if stamp(name) not in (old, None))
        return [name for name in changed if name.endswith(CODE) and name not in sources]

    def strays(self, part: str = "") -> list[str]:
        """The user's files under a part of the build's folder, with our text that they edited."""
        every = (Path(top, n) for top, _, names in os.walk(self.folder / part) for n in names)
        files = (path for path in every if not path.is_symlink() and path.is_file())
        return self.strays_among(path.relative_to(self.folder).as_posix() for path in files)

    def strays_among(self, files: Iterable[str]) -> list[str]:
        """They are named from the build's folder."""
        log = _log(self.folder).read_bytes() if _log(self.folder).exists() else b""
        entries = (entry.partition("\t") for entry in os.fsdecode(log).split("\0"))
        stamps = {name: stamp for stamp, _, name in entries} | self.in_cmake | self.stamps

        def is_ours(name: str) -> bool:
            inside = name.removeprefix("tree/") if name.startswith("tree/") else f"../{name}"
            if inside in stamps and stamps[inside] == self._stamp(inside):
                return True
            return bool(_LAYOUT.fullmatch(name)) or (
                inside in stamps and _is_binary(self.folder / name)
            )

        return sorted(name for name in files if not is_ours(name))

    @cached_property
    def _view(self) -> str:
        return f"{self.folder}/tree/"

    def _stamp(self, name: str) -> str | None:
        try:
            info = os.lstat(self._view + name)
        except OSError:
            return None
        return f"{info.st_mtime_ns} {info.st_size}" if stat.S_ISREG(info.st_mode) else None


@contextlib.contextmanager
def recording(paths: Paths) -> Iterator[None]:
    """Stamp what was written as soon as it ends, so that the user's later edits show."""
    paths.state.mkdir(parents=True, exist_ok=True)
    try:
        yield
    finally:
        with contextlib.suppress(OSError):  # a full disk, which has its own error on the way
            if host.is_windows():  # which has no guard
                note_logged(paths.folder)
            if guard.journal(paths.folder).exists():
                Owned.of(paths.folder).save()


def note(paths: Paths, files: Iterable[Path]) -> None:
    """Files in the build's folder that torchsmith has written itself."""
    _append(paths.folder, (Path(os.path.relpath(path, paths.view)).as_posix() for path in files))


def note_names(paths: Paths, names: Iterable[str]) -> None:
    """The same, by their names in the view. Those in our own folders need no note."""
    _append(paths.folder, (name for name in names if not _LAYOUT.fullmatch(f"tree/{name}")))


def note_logged(folder: Path) -> None:
    """Where no guard has watched, only Ninja's logs and CMake's list say what they made."""
    view, cmake = folder / "tree", folder / "tree" / _CMAKE
    logs = (os.fsdecode(log.read_bytes()) for log in cmake.glob("**/.ninja_log"))
    rows = (line.split("\t") for log in logs for line in log.splitlines())
    made = [row[3] for row in rows if row[4:]]
    for installed in cmake.glob("install_manifest.txt"):
        made += os.fsdecode(installed.read_bytes()).splitlines()
    outputs = {Path(os.path.relpath(cmake / name, view)).as_posix() for name in made}
    beside = {n.removesuffix(".o") + end for n in outputs for end in (".dwo", ".dbg", ".gdb")}
    known = Owned.of(folder).stamps  # which the user may have edited since
    _append(folder, (n for n in (outputs | beside) - known.keys() if (view / n).is_file()))


def save_strays(folder: Path, part: str, workspace: Workspace, reporter: Reporter) -> None:
    """Move the user's files out of a part of the view, before that is deleted."""
    names = [name.removeprefix("tree/") for name in Owned.of(folder).strays(f"tree/{part}")]
    edits.move_files(folder / "tree", names, workspace, reporter)


def discard(paths: Paths, names: Iterable[str]) -> None:
    """Delete files of the view, but none that the user has made or edited."""
    owned = Owned.of(paths.folder)
    for name in names:
        if owned.has(name) or (paths.view / name).is_symlink():
            remove(paths.view / name)


def _append(folder: Path, names: Iterable[str]) -> None:
    with guard.journal(folder).open("ab") as journal:
        journal.write(os.fsencode("".join(f"{name}\0" for name in names)))


def _log(folder: Path) -> Path:
    return state_of(folder) / "made"


def _is_binary(path: Path) -> bool:
    with path.open("rb") as file:
        return b"\0" in file.read(8192)
