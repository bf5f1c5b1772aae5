"""The record of which files in a build's folder are ours. Any other is the user's.

The guard notes each file that a build's programs write, and torchsmith notes its own.
"""

from __future__ import annotations

import contextlib
import os
import re
import stat
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from torchsmith.base import host
from torchsmith.base.files import file_clock, read_state, remove, write_state
from torchsmith.source import guard
from torchsmith.source.snapshot import walk
from torchsmith.spec.build import Paths

_CMAKE = "build/"
# What torchsmith itself keeps in a build's folder, and what Python and pytest derive there.
_LAYOUT = re.compile(
    r"(state|patched|bin|develop|extensions|tree/build/(torchsmith|for-gdb))/.*"
    r"|(manifest|compile_commands|trace|site/sanitizers)\.json|setup\.(gdb|lldb)"
    r"|site/(sitecustomize\.py|constraints\.txt)|\.cache/clangd/.*"
    r"|(.*/)?(__pycache__/.*\.pyc|\.(pytest_cache|hypothesis)/.*)",
    re.DOTALL,
)


@dataclass
class Owned:
    """Each file of the view that is ours, with its stamp as we left it.

    Those in CMake's folder are many, and matter only to `clean`, so they go to a log of their own.
    """

    folder: Path
    stamps: dict[str, str]
    rewritten: set[str]  # by the build, and so unlike the source
    in_cmake: dict[str, str]  # which the log does not have yet
    is_recorded: bool

    @staticmethod
    def of(folder: Path) -> Owned:
        state = read_state(folder / "state" / "copies.json")
        stamps, rewritten = state.get("stamps", {}), set(state.get("rewritten", ()))
        owned = Owned(folder, stamps, rewritten, {}, bool(state))
        written = guard.written(folder) | (set() if _log(folder).exists() else _logged(folder))
        for name in written:
            path = f"{folder}/tree/{name}"
            is_folder = os.path.isdir(path) and not os.path.islink(path)  # noqa: PTH112, PTH114
            for each in (f"{name}/{n}" for n in walk(path)) if is_folder else [name]:
                if each.startswith(_CMAKE):  # mold makes its debug files after the step's end
                    owned.in_cmake[each] = owned._stamp(each) or ""
                elif owned.note(each):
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
        state = {"stamps": self.stamps, "rewritten": sorted(self.rewritten)}
        write_state(self.folder / "state" / "copies.json", state, None)
        with _log(self.folder).open("ab") as log:
            log.write(os.fsencode("".join(f"\0{s}\t{name}" for name, s in self.in_cmake.items())))
        self.in_cmake.clear()
        remove(guard.journal(self.folder))

    def strays(self, part: str = "") -> list[str]:
        """The user's files under a part of the build's folder, with our text that they edited."""
        log = _log(self.folder).read_bytes() if _log(self.folder).exists() else b""
        entries = (entry.partition("\t") for entry in os.fsdecode(log).split("\0"))
        stamps = {name: stamp for stamp, _, name in entries} | self.in_cmake | self.stamps

        def is_ours(name: str) -> bool:
            path, inside = self.folder / name, name.removeprefix("tree/")
            if _LAYOUT.fullmatch(name) or path.is_symlink() or not path.is_file():
                return True
            if inside == name or inside not in stamps:
                return False
            return stamps[inside] == self._stamp(inside) or _is_binary(path)

        every = (Path(top, n) for top, _, names in os.walk(self.folder / part) for n in names)
        names = (path.relative_to(self.folder).as_posix() for path in every)
        return sorted(name for name in names if not is_ours(name))

    def _stamp(self, name: str) -> str | None:
        try:
            info = os.lstat(f"{self.folder}/tree/{name}")
        except OSError:
            return None
        return f"{info.st_mtime_ns} {info.st_size}" if stat.S_ISREG(info.st_mode) else None


@contextlib.contextmanager
def recording(paths: Paths) -> Iterator[None]:
    """Stamp what was written as soon as it ends, so that the user's later edits show."""
    started = file_clock(paths.folder / "state")
    try:
        yield
    finally:
        with contextlib.suppress(OSError):  # a full disk, which has its own error on the way
            if host.is_windows():  # which has no guard
                files = (paths.view / name for name in walk(paths.view))
                note(paths, [path for path in files if path.lstat().st_mtime_ns >= started])
            if guard.journal(paths.folder).exists():
                Owned.of(paths.folder).save()


def note(paths: Paths, files: Iterable[Path]) -> None:
    """Files in the view that torchsmith has written itself."""
    names = "".join(f"{path.relative_to(paths.view).as_posix()}\0" for path in files)
    with guard.journal(paths.folder).open("ab") as journal:
        journal.write(os.fsencode(names))


def discard(paths: Paths, names: Iterable[str]) -> None:
    """Delete files of the view, but none that the user has made or edited."""
    owned = Owned.of(paths.folder)
    for name in names:
        if owned.has(name) or (paths.view / name).is_symlink():
            remove(paths.view / name)


def _log(folder: Path) -> Path:
    return folder / "state" / "made"


def _logged(folder: Path) -> set[str]:
    """For a folder from before the record: what Ninja's logs name, and the files beside those."""
    cmake = folder / "tree" / _CMAKE
    logs = (path for path in cmake.glob("**/.ninja_log"))
    rows = (line.split("\t") for log in logs for line in os.fsdecode(log.read_bytes()).splitlines())
    outputs = {os.path.relpath(cmake / row[3], folder / "tree") for row in rows if len(row) > 4}
    beside = {n.removesuffix(".o") + end for n in outputs for end in (".dwo", ".dbg", ".gdb")}
    return {name for name in outputs | beside if (folder / "tree" / name).is_file()}


def _is_binary(path: Path) -> bool:
    with path.open("rb") as file:
        return b"\0" in file.read(8192)
