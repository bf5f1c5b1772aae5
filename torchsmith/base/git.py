"""Running git, without touching the user's configuration, hooks or index."""

from __future__ import annotations

import contextlib
import os
import re
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from torchsmith.base import process
from torchsmith.base.errors import StageError

UPSTREAM = "refs/torchsmith/upstream"  # a tree as it was fetched
BASELINE = "refs/torchsmith/baseline"  # as it was patched; what differs from that is the user's

EMAIL = "torchsmith@localhost"

_SETTINGS = (
    f"core.hooksPath={os.devnull}",
    "core.fsmonitor=false",
    "core.longpaths=true",
    "gc.auto=0",
)
# Set when torchsmith runs from a hook, where they would point git at another repository.
_LOCATORS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_PREFIX")
_ENVIRONMENT = {"GIT_OPTIONAL_LOCKS": "0", "GIT_TERMINAL_PROMPT": "0", "LC_ALL": "C"} | {
    f"GIT_{role}_{key}": value
    for role in ("AUTHOR", "COMMITTER")
    for key, value in (("NAME", "torchsmith"), ("EMAIL", EMAIL))
}


def is_filled(submodule: Path) -> bool:
    return any(entry.name != ".git" for entry in submodule.glob("*"))


def is_present(submodule: Path, commit: str | None) -> bool:
    """Whether it has files, or is at a pinned commit that has none."""
    if is_filled(submodule):
        return True
    git = Git(submodule)
    pinned = commit and git.is_sound() and git.commit_of("HEAD") == commit
    return bool(pinned and not git("ls-tree", "HEAD"))


def walk_submodules(tree: Path, prefix: str = "") -> Iterator[tuple[str, str]]:
    """Each submodule's path and pinned commit, with those inside the ones that are checked out."""
    for name, commit in Git(tree / prefix).gitlinks().items():
        path = prefix + name
        yield path, commit
        if all((tree / path / marker).exists() for marker in (".git", ".gitmodules")):
            yield from walk_submodules(tree, f"{path}/")


@dataclass(frozen=True)
class Git:
    folder: Path
    settings: tuple[str, ...] = ()
    env: Mapping[str, str] = field(default_factory=dict)

    def command(self, *args: str | Path) -> process.Command:
        settings = (*_SETTINGS, f"safe.directory={self.folder}", *self.settings)
        env = {name: value for name, value in os.environ.items() if name not in _LOCATORS}
        # Older gits read safe.directory only from the user's own files, but trust a named folder.
        named = [f"--git-dir={self.folder / '.git'}", "--work-tree=."] if self._is_foreign() else []
        return process.Command(
            ["git", *(word for setting in settings for word in ("-c", setting)), *named, *args],
            self.folder,
            {**env, **_ENVIRONMENT, **self.env},
        )

    def attempt(self, *args: str | Path, stdin: str = "") -> process.Result:
        return process.capture(self.command(*args), stdin)

    def __call__(self, *args: str | Path, stdin: str = "") -> str:
        result = self.attempt(*args, stdin=stdin)
        if result.status:
            raise StageError(
                f"`git {args[0]}` failed in {self.folder}:\n{result.stderr.strip()}",
                "Mend what git reports, then run the command again.",
            )
        return result.stdout

    def names(self, *args: str | Path) -> list[str]:
        """The output of a command that was given -z."""
        return [name for name in self(*args).split("\0") if name]

    def commit_of(self, ref: str) -> str | None:
        result = self.attempt("rev-parse", "--quiet", "--verify", f"{ref}^{{commit}}")
        return None if result.status else result.stdout.strip()

    def is_sound(self) -> bool:
        """Whether the folder is the top of a repository that git can open."""
        if not (self.folder / ".git").exists():
            return False
        result = self.attempt("rev-parse", "--show-prefix")
        return result.status == 0 and not result.stdout.strip()

    def worktrees(self) -> list[Path]:
        """All of this repository's, with this one."""
        lines = self.attempt("worktree", "list", "--porcelain").stdout.splitlines()
        return [Path(line.partition(" ")[2]) for line in lines if line.startswith("worktree ")]

    def changes(self, *flags: str) -> list[tuple[str, str]]:
        """Each changed file's state and name. `git diff` would refresh the user's index."""
        lines = self.names("status", "--porcelain", "-z", "--no-renames", *flags)
        return [(line[:2], line[3:]) for line in lines]

    def edited(self, *flags: str, only: Sequence[str] = (".",)) -> list[str]:
        """Those in this folder, which may lie inside a larger repository, or in none."""
        try:
            inside = self("rev-parse", "--show-prefix").rstrip("\n")
            return [name.removeprefix(inside) for _, name in self.changes(*flags, "--", *only)]
        except StageError:
            return []

    def outputs_among(self, names: Sequence[str]) -> set[str]:
        """Those that the project's gitignore matches. The user's own has no say."""
        git = replace(self, settings=(*self.settings, f"core.excludesFile={os.devnull}"))
        ask, given = ("check-ignore", "--no-index", "-z", "--stdin"), "\0".join(names)
        if not (names and self.folder.is_dir()):
            return set()
        return set(git.attempt(*ask, stdin=given).stdout.split("\0")[:-1])

    def gitlinks(self, commit: str | None = None) -> dict[str, str]:
        """The commit that a commit, or else the index, pins for each submodule."""
        listing = ("ls-tree", "-r", "-z", commit) if commit else ("ls-files", "-z", "--stage")
        pattern = r"\x00160000 (?:commit )?(\w+)[ \d]*\t([^\0]+)"
        found = re.findall(pattern, f"\0{self.attempt(*listing).stdout}")
        return {name: pinned for pinned, name in found}

    @contextlib.contextmanager
    def spare_index(self, commit: str) -> Iterator[Git]:
        """The same repository with an index of our own, which starts as a commit."""
        with tempfile.TemporaryDirectory() as folder:
            settings = (*self.settings, "core.splitIndex=false", "core.sparseCheckout=false")
            git = Git(self.folder, settings, {**self.env, "GIT_INDEX_FILE": f"{folder}/index"})
            git("read-tree", commit)
            yield git

    def _is_foreign(self) -> bool:
        """Whether this is another user's checkout, as in a container."""
        own = self.folder / ".git"
        if "GIT_DIR" in self.env or not hasattr(os, "geteuid") or not own.exists():
            return False
        return os.geteuid() != own.stat().st_uid
