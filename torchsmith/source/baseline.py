"""Moving a fetched tree to a newly patched state, and recording that state as its baseline."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from torchsmith.source import patches, records
from torchsmith.source.git import Git

_PENDING = "refs/torchsmith/pending"


def commit_series(tree: Path, series: Sequence[patches.Patch], scratch: Path) -> str:
    """A commit of upstream plus the series. No file in the tree changes."""
    git = Git(tree).with_spare_index()

    def original(name: str) -> bytes | None:
        result = git.attempt("cat-file", "blob", f"{records.UPSTREAM}:{name}")
        return None if result.status else result.stdout.encode(errors="surrogateescape")

    results = patches.apply_series(series, original, scratch)
    git("read-tree", records.UPSTREAM)
    for name, content in results.items():
        if content is None:
            git("update-index", "--force-remove", "--", name)
            continue
        blob = git("hash-object", "-w", "--stdin", stdin=content.decode(errors="surrogateescape"))
        mode = git("ls-tree", records.UPSTREAM, "--", name)[:6] or "100644"
        git("update-index", "--add", "--cacheinfo", mode, blob.strip(), name)
    message = "\n".join(["Apply torchsmith's patches", "", *(p.path.name for p in series)])
    commit = ["commit-tree", "--no-gpg-sign", "-p", records.UPSTREAM, "-m", message]
    return git(*commit, git("write-tree").strip()).strip()


def move_to(tree: Path, commit: str) -> None:
    """Check a commit out over a tree without edits. Files that do not change keep their times."""
    git = Git(tree)
    git("update-ref", _PENDING, commit)
    finish_move(tree)


def finish_move(tree: Path) -> None:
    """Complete a move that was interrupted, so that its half-written state is not an edit."""
    git = Git(tree)
    if commit := git.commit_of(_PENDING):
        changed = git.names("diff-tree", "-r", "-z", "--name-only", records.BASELINE, commit)
        kept = set(git.names("ls-tree", "-r", "-z", "--name-only", commit))
        git("read-tree", commit)
        git("checkout-index", "--force", "--", *(name for name in changed if name in kept))
        for name in set(changed) - kept:
            (tree / name).unlink(missing_ok=True)
        adopt(tree, commit)
        git("update-ref", "-d", _PENDING)


def adopt(tree: Path, commit: str) -> None:
    """Make a commit the baseline, HEAD and the index, leaving every file as it is."""
    git = Git(tree)
    git("update-ref", "--no-deref", "HEAD", commit)
    git("reset", "--quiet", "--mixed")
    git("update-ref", records.BASELINE, commit)
