"""Which files of a build's source are the user's own work, and not upstream's."""

import os

from torchsmith.base.git import BASELINE, UPSTREAM, Git
from torchsmith.source import patches
from torchsmith.source.files import SourceFiles
from torchsmith.source.owned import Owned
from torchsmith.spec.build import Build
from torchsmith.spec.project import pytorch

_BRANCHES = ("[m]ain", "[m]aster", "[n]ightly", "viable/*", "release/*")  # each must be a pattern
_UPSTREAMS = (*(f"--remotes=*/{branch}" for branch in _BRANCHES), "--tags=v[0-9]*")
_MOST_COMMITS = 200


def files(build: Build, sources: SourceFiles, first_built: int) -> list[str]:
    """Edits, new files, patches and commits that upstream lacks. A submodule counts as a whole.

    Where there is no git, they are the files that were written after `first_built`.
    """
    git = Git(build.paths.source, settings=(f"core.excludesFile={os.devnull}",))
    names = _patched(build) | Owned.of(build.paths.folder).edited
    limits = _own_commits(build)
    log = git.attempt("log", "-z", "--format=", "--name-only", "--relative", *limits, "--")
    if log.status or git.attempt("ls-files", "--error-unmatch", "CMakeLists.txt").status:
        marks = sources.marks.items()
        names |= {name for name, mark in marks if int(mark.rpartition(" ")[2]) > first_built}
    else:
        names |= {*log.stdout.split("\0"), *git.edited("--untracked-files=all")}
    return sorted(name.rstrip("/") for name in names if name)


def base(build: Build) -> str | None:
    """The newest commit under the user's own. None where there is no git."""
    git = Git(build.paths.source)
    listed = git.attempt("rev-list", "--parents", *_own_commits(build), "--")
    if listed.status or git.attempt("ls-files", "--error-unmatch", "CMakeLists.txt").status:
        return None
    rows = [line.split() for line in listed.stdout.splitlines()]
    below = {parent for row in rows for parent in row[1:]} - {row[0] for row in rows}
    return git("merge-base", "--independent", *sorted(below or ["HEAD"])).split()[0]


def texts_before(build: Build, commit: str, names: list[str]) -> dict[str, str]:
    """Each file without the user's work, given the base. A new file is empty."""
    git, found = Git(build.paths.source), {}
    committed = set() if build.choices.source else _patched(build)  # into a fetched tree's base
    for name in names:
        shown = git.attempt(
            "cat-file", "blob", f"{UPSTREAM if name in committed else commit}:./{name}"
        )
        found[name] = shown.stdout.encode(errors="surrogateescape").decode("utf-8-sig", "replace")
    return found


def _patched(build: Build) -> set[str]:
    series = patches.series_of(pytorch(build))
    own = (p for p in series if not build.release.is_build_fix(p.path.name))
    return {name for patch in own for name in patch.files}


def _own_commits(build: Build) -> tuple[str, ...]:
    upstreams = _UPSTREAMS if build.choices.source else (BASELINE,)
    return (f"--max-count={_MOST_COMMITS}", "--min-parents=1", "HEAD", "--not", *upstreams)
