"""Starting a git fetch from the tree that it replaces, which stays as it is.

Only what is new is then downloaded. The files that both commits have are hard links to the old
ones, so Ninja sees no change in them. git never writes into a file, but replaces it.
"""

from __future__ import annotations

import os
import shutil
from pathlib import Path

from torchsmith.build import Build
from torchsmith.files import remove
from torchsmith.source import baseline, edits, records
from torchsmith.source.git import Git


def seed(build: Build, staging: Path) -> None:
    """Does nothing where the old tree holds the user's work, or an earlier try has begun."""
    record = records.read(build.source)
    alike = record.get("origin") == "git" and set(record["submodules"]) == set(build.submodules)
    if staging.exists() or not alike or edits.find(build.source):
        return
    partial = staging.with_suffix(".partial")
    try:
        shutil.copytree(build.source, partial, symlinks=True, copy_function=_link_or_copy)
    except OSError:  # such as a file system without hard links
        remove(partial)
        return
    baseline.finish_move(partial)
    records.update(partial, patches=None)
    refresh(partial)
    partial.rename(staging)


def tidy(staging: Path) -> bool:
    """Remove what only the old commit had. Returns whether the tree is now as if fresh."""
    _everywhere(staging, "clean", "--quiet", "-ffdx")
    return not edits.find(staging)


def refresh(tree: Path) -> None:
    """Making or removing a link changes a file's ctime, and git would then read it every time."""
    _everywhere(tree, "update-index", "-q", "--refresh")


def _everywhere(tree: Path, *args: str) -> None:
    git = Git(tree)
    git.attempt(*args)
    git.attempt("submodule", "foreach", "--recursive", "git", *args)


def _link_or_copy(original: str, copy: str) -> None:
    """Of git's own files, only objects never change."""
    parts = Path(original).parts
    if ".git" in parts and "objects" not in parts[parts.index(".git") :]:
        shutil.copy2(original, copy)
    else:
        os.link(original, copy)
