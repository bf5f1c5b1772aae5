"""A fetched tree's commits: of its work, of its patches, and moving it from one to another.

A submodule's commit is the one that its parent's pins, so each of these goes through them all.
"""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from torchsmith.base.errors import StageError
from torchsmith.base.files import link, remove, write_if_changed
from torchsmith.base.git import BASELINE, Git
from torchsmith.source.files import NEW_FILES, is_for_editors, walk

_PENDING = "refs/torchsmith/pending"
# What Python, pytest and clangd derive. Any other file in a fetched tree is the user's.
_LITTER = re.compile(r"(.*/)?(__pycache__/.*\.pyc|(\.pytest_cache|\.cache/clangd)/.*)", re.DOTALL)
LINK, PROGRAM = "120000", "100755"


class Content(NamedTuple):
    data: bytes
    mode: str

    @staticmethod
    def of(path: Path) -> Content | None:
        if path.is_symlink():
            return Content(os.fsencode(path.readlink()), LINK)
        if not path.is_file():
            return None
        return Content(path.read_bytes(), PROGRAM if path.stat().st_mode & 0o100 else "100644")

    def write(self, path: Path) -> None:
        if self.mode == LINK:
            link(path, Path(os.fsdecode(self.data)))
        elif write_if_changed(path, self.data) or Content.of(path) != self:
            path.chmod(int(self.mode[-3:], 8))


def repositories(tree: Path, commit: str, prefix: str = "") -> Iterator[tuple[str, Git, str]]:
    """The tree and each submodule that is checked out, with its path and its commit."""
    yield prefix, Git(tree), commit
    for name, pinned in _checked_out(tree, commit).items():
        yield from repositories(tree / name, pinned, f"{prefix}{name}/")


def without_litter(tree: Path, names: list[str]) -> list[str]:
    return [name for name in names if not (_LITTER.fullmatch(name) or is_for_editors(tree / name))]


def commit_work(tree: Path, base: str = BASELINE, ignored: bool = False) -> str:
    """A commit of the files as they are, or `base` if they are its. No branch or index changes."""
    with Git(tree).spare_index(base) as git:
        git("add", "--update")
        listings = [("ls-files", "-z", "--others", *([] if ignored else ["--exclude-standard"]))]
        found = {name for args in (*listings, NEW_FILES) for name in git.names(*args)}
        new = [n + inner for n in found for inner in (walk(tree / n) if n[-1] == "/" else [""])]
        names = "".join(f"{name}\0" for name in without_litter(tree, new))
        git("update-index", "--add", "--replace", "-z", "--stdin", stdin=names)
        inner = {n: commit_work(tree / n, c, ignored) for n, c in _checked_out(tree, base).items()}
        return _commit(git, base, git.gitlinks(base) | inner, "Edits")


def commit_files(tree: Path, base: str, files: Mapping[str, Content | None], message: str) -> str:
    """A commit of `base` with these files in place. No file in the tree changes."""
    with Git(tree).spare_index(base) as git:
        rest, pins = dict(files), {}
        for folder, pinned in git.gitlinks(base).items():
            inside = [name for name in rest if name.startswith(f"{folder}/")]
            if inside and not (tree / folder / ".git").exists():
                raise StageError(
                    f"A patch changes {inside[0]}, and {folder} is not checked out.",
                    "Turn on the feature that needs it, or remove that patch from the series.",
                )
            if inside:
                own = {name.removeprefix(f"{folder}/"): rest.pop(name) for name in inside}
                pins[folder] = commit_files(tree / folder, pinned, own, message)
        for name, content in sorted(rest.items(), key=lambda each: each[1] is not None):
            if content is None:
                git("update-index", "--force-remove", "--", name)
                continue
            text = content.data.decode(errors="surrogateescape")
            blob = git("hash-object", "-w", "--stdin", stdin=text).strip()
            git("update-index", "--add", "--cacheinfo", content.mode, blob, name)
        return _commit(git, base, pins, message)


def content_at(tree: Path, commit: str, name: str) -> Content | None:
    git = Git(tree, env={"GIT_LITERAL_PATHSPECS": "1"})
    if entry := git("ls-tree", "-z", commit, "--", name).split():
        blob = git("cat-file", "blob", entry[2]) if entry[1] == "blob" else None
        return None if blob is None else Content(blob.encode(errors="surrogateescape"), entry[0])
    for folder, pinned in _checked_out(tree, commit).items():
        if name.startswith(f"{folder}/"):
            return content_at(tree / folder, pinned, name.removeprefix(f"{folder}/"))
    return None


def diff(tree: Path, old: str, new: str, prefix: str = "") -> str:
    """One patch for the tree and its submodules, whatever the user's diff settings are."""
    names = (f"--src-prefix=a/{prefix}", f"--dst-prefix=b/{prefix}")
    text = Git(tree)("diff-tree", "-p", "--binary", "--ignore-submodules", *names, old, new)
    for name, commits in _moved(tree, old, new).items():
        text += diff(tree / name, *commits, f"{prefix}{name}/")
    return text


def move(tree: Path, commit: str) -> None:
    """Check a commit out over a tree without edits. Files that do not change keep their times."""
    Git(tree)("update-ref", _PENDING, commit)
    finish_move(tree)


def finish_move(tree: Path) -> None:
    """Complete a move that was interrupted, so that its half-written state is not an edit."""
    git = Git(tree)
    if commit := git.commit_of(_PENDING):
        check_out(tree, BASELINE, commit)
        git("update-ref", "-d", _PENDING)


def check_out(tree: Path, old: str, new: str) -> None:
    """Change the files that differ between two commits, and make the second the baseline."""
    _change_files(tree, old, new)
    adopt(tree, new)


def adopt(tree: Path, commit: str) -> None:
    """Make a commit the baseline, HEAD and the index, leaving every file as it is."""
    for prefix, git, own in reversed(list(repositories(tree, commit))):
        if not prefix or git.commit_of("HEAD") != own or git("diff-index", "--cached", own):
            git("update-ref", "--no-deref", "HEAD", own)
            git("reset", "--quiet", "--mixed")
            git("update-ref", BASELINE, own)


def _change_files(tree: Path, old: str, new: str) -> None:
    for name, commits in _moved(tree, old, new).items():
        _change_files(tree / name, *commits)
    with Git(tree).spare_index(new) as git:
        differing = ("diff-tree", "-r", "-z", "--name-only", "--ignore-submodules", old, new)
        for name in git.names(*differing, "--diff-filter=D"):
            if (tree / name).is_symlink() or (tree / name).is_file():
                remove(tree / name)
            with contextlib.suppress(OSError):
                os.removedirs((tree / name).parent)
        git("checkout-index", "--force", "-z", "--stdin", stdin=git(*differing, "--diff-filter=d"))


def _commit(git: Git, base: str, pins: Mapping[str, str], message: str) -> str:
    lines = "".join(f"160000 {commit}\t{name}\0" for name, commit in pins.items())
    git("update-index", "-z", "--index-info", stdin=lines)
    if (content := git("write-tree")) == git("rev-parse", f"{base}^{{tree}}"):
        return git("rev-parse", base).strip()
    return git("commit-tree", "--no-gpg-sign", content.strip(), "-p", base, "-m", message).strip()


def _checked_out(tree: Path, commit: str) -> dict[str, str]:
    pinned = Git(tree).gitlinks(commit).items()
    cloned = ((name, own) for name, own in pinned if (tree / name / ".git").exists())
    return {name: own for name, own in cloned if Git(tree / name).commit_of(own)}


def _moved(tree: Path, old: str, new: str) -> dict[str, tuple[str, str]]:
    before, after = Git(tree).gitlinks(old), Git(tree).gitlinks(new)
    moved = (name for name in after if before.get(name, after[name]) != after[name])
    return {n: (before[n], after[n]) for n in moved if (tree / n / ".git").exists()}
