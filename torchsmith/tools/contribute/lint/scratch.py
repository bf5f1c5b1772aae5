"""The copy of a tree that its linters run in.

They leave caches beside the code, need generated stubs among it, and a few rewrite files. A view's
links would not do, as adapters resolve paths to find the top of the tree and its settings.
"""

import os
import shutil
import stat
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec

from torchsmith.base.files import digest, remove, write_if_changed
from torchsmith.base.git import Git
from torchsmith.base.records import Record
from torchsmith.base.workspace import Workspace
from torchsmith.source import divergence, view
from torchsmith.source.files import mark_of
from torchsmith.spec.build import checkout_label


class _Copied(msgspec.Struct):
    marks: dict[str, tuple[str, str]] = {}  # of each original, and of its copy


_RECORD = Record("copied.json", _Copied)


@dataclass
class Scratch:
    source: Path
    folder: Path
    marks: dict[str, tuple[str, str]]

    @staticmethod
    def folder_of(source: Path, workspace: Workspace) -> Path:
        return workspace.cache / "lint" / checkout_label(str(source))

    @staticmethod
    def open(source: Path, folder: Path) -> "Scratch":
        if not (copied := _RECORD.read(folder)):
            remove(folder)
        return Scratch(source, folder, copied.marks if copied else {})

    @property
    def tree(self) -> Path:
        return self.folder / "tree"

    def sync(self, names: Sequence[str]) -> None:
        """Make it hold these files of the source, and none of the others."""
        top, now = str(self.source), {}
        for name in names:
            if mark := _mark(f"{top}/{name}"):
                now[name] = mark
        for name in self.marks.keys() - now.keys():
            view.forget(self.tree, name)
        top, marks = str(self.tree), self.marks
        stale = [name for name in now if marks.get(name) != (now[name], _mark(f"{top}/{name}"))]
        if stale or marks.keys() != now.keys():
            _RECORD.write(self.folder, _Copied(dict.fromkeys(stale, ("", "")) | marks))
            self.marks = {name: marks[name] for name in now.keys() & marks.keys()}
            self.copy(stale)
        self._share_history()

    def copy(self, names: Sequence[str]) -> None:
        """Each copy has a new time, so that no linter's cache takes it for the earlier one."""
        for name in names:
            original, path = self.source / name, self.tree / name
            before = _mark(str(original))
            path.parent.mkdir(parents=True, exist_ok=True)
            remove(path)
            if original.is_symlink() and not original.resolve().is_relative_to(self.source):
                path.symlink_to(original.resolve())
            elif original.is_symlink():  # so that nothing is written through it
                path.symlink_to(self.tree / original.resolve().relative_to(self.source))
            else:
                shutil.copy(original, path)
            self.marks[name] = before, _mark(str(path))
        _RECORD.write(self.folder, _Copied(self.marks))

    def show(self, texts: Mapping[str, str]) -> None:
        """Give files other contents, until the next `sync`."""
        self.marks |= {name: (digest(text), "") for name, text in texts.items()}
        _RECORD.write(self.folder, _Copied(self.marks))
        for name, text in texts.items():
            write_if_changed(self.tree / name, text)

    def is_as_copied(self, name: str) -> bool:
        """Whether the user's file is still the one that the linters saw."""
        return name in self.marks and self.marks[name][0] == _mark(f"{self.source}/{name}")

    def rewritten(self) -> list[str]:
        """The files that a linter has written by itself."""
        top = str(self.tree)
        names = (n for n, (_, mark) in self.marks.items() if _mark(f"{top}/{n}") not in (mark, ""))
        return [name for name in names if self.is_as_copied(name)]

    def fingerprint(self, starts: tuple[str, ...], ends: tuple[str, ...]) -> str:
        marks = self.marks.items()
        return digest(
            {n: mark for n, (mark, _) in marks if n.startswith(starts) or n.endswith(ends)}
        )

    def _share_history(self) -> None:
        """Some adapters ask git what has changed, and fetch. This repository is its own origin."""
        theirs, ours = Git(self.source), Git(self.tree)
        if not ours.is_sound():
            remove(self.tree / ".git")
            ours("init", "--quiet", "--template=")
            ours("config", "remote.origin.url", ".")
        if not (theirs.is_sound() and (head := theirs.commit_of("HEAD"))):
            return
        main = next(filter(None, map(theirs.commit_of, divergence.MAIN)), head)
        shared = self.source / theirs("rev-parse", "--git-common-dir").rstrip("\n")
        own = self.tree / ".git"
        write_if_changed(own / "objects/info/alternates", f"{shared / 'objects'}\n")
        shallow = shared / "shallow"
        write_if_changed(own / "shallow", shallow.read_bytes() if shallow.exists() else b"")
        for ref in ("refs/heads/main", "refs/remotes/origin/main"):
            write_if_changed(own / ref, f"{main}\n")
        if write_if_changed(own / "HEAD", f"{head}\n") or not (own / "index").exists():
            remove(own / "index")
            ours.attempt("read-tree", "HEAD")


def _mark(path: str) -> str:
    """Empty for a file that is gone, and for a submodule."""
    try:
        info = os.lstat(path)
    except (FileNotFoundError, NotADirectoryError):
        return ""
    return mark_of(info) if stat.S_ISREG(info.st_mode) or stat.S_ISLNK(info.st_mode) else ""
