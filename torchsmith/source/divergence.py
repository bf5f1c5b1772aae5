"""How a source tree differs from the commit that a wheel was built from."""

import re
from collections.abc import Iterable
from datetime import date

from torchsmith.base.git import BASELINE, UPSTREAM, Git
from torchsmith.base.versions import major_minor, numbers
from torchsmith.source import patches
from torchsmith.source.files import HEADERS, NEW_FILES, SOURCES
from torchsmith.spec.build import Build
from torchsmith.spec.project import pytorch
from torchsmith.spec.release import TAGS, Release

MAIN = ("upstream/main", "origin/main", "upstream/master", "origin/master")
_NEVER_BUILT = ("test/", "docs/", "benchmarks/", "scripts/", ".")
_READ_AS_THEY_ARE = (".py", ".pyi", ".md", ".rst", ".jinja", ".ini", ".ipynb")


def day_on_main(build: Build) -> date | None:
    """When the source left upstream's main branch. None if it grows out of the release."""
    git, top = Git(build.paths.source), "HEAD" if build.choices.source else UPSTREAM
    if not (build.choices.source or build.ref):
        return None
    if git.attempt("merge-base", "--is-ancestor", build.release.git.commit, top).status == 0:
        return None
    bases = (git.attempt("merge-base", top, branch).stdout.strip() for branch in MAIN)
    base = next(filter(None, bases), top)
    return date.fromisoformat(git("show", "--no-patch", "--format=%cs", base).strip())


def tagged_release(build: Build) -> str | None:
    """The release whose tag the source is at."""
    names = [build.ref.name.removeprefix(TAGS)] if build.ref else []
    if build.choices.source:
        names = Git(build.paths.source)("tag", "--points-at", "HEAD").split()
    return next((name[1:] for name in names if re.fullmatch(r"v\d+\.\d+\.\d+", name)), None)


def is_of_main(build: Build) -> bool:
    """Whether a source that lacks the release's commit is known to be off the release's branch."""
    if numbers(build.version)[:2] != numbers(build.release.version)[:2]:
        return True
    if build.ref:
        return build.ref.name.startswith(("refs/heads/main", "refs/heads/master", "refs/pull/"))
    git = Git(build.paths.source)

    def shared_with(other: str) -> str:
        return git.attempt("merge-base", "HEAD", other).stdout.strip()

    if not (on_main := next(filter(None, map(shared_with, MAIN)), None)):
        return False
    branches = [f"{name}/release/{major_minor(build.version)}" for name in ("upstream", "origin")]
    on_release = filter(None, map(shared_with, [*branches, build.release.git.commit]))
    return not any(
        git.attempt("merge-base", "--is-ancestor", c, on_main).status for c in on_release
    )


def uncompiled(build: Build, commit: str) -> tuple[list[str], bool]:
    """The changes that only a compiler can apply, and whether that commit could be compared."""
    git, is_pinned = Git(build.paths.source), not (build.choices.source or build.ref)
    spans = [] if build.choices.source else [(BASELINE, "HEAD")]
    if has_commit := not is_pinned and bool(git.commit_of(commit)):
        spans.append((commit, "HEAD" if build.choices.source else UPSTREAM))
    names = {n for span in spans for n in git.names("diff-tree", "-r", "-z", "--name-only", *span)}
    for patch in patches.series_of(pytorch(build)):
        names |= set() if build.release.is_build_fix(patch.path.name) else set(patch.files)
    names |= {name for _, name in git.changes("--untracked-files=no")}
    # A new file of any other kind matters only once a changed file names it.
    names |= {name for name in git.names(*NEW_FILES) if name.endswith((*SOURCES, *HEADERS))}
    return native(build.release, names), is_pinned or has_commit


def native(release: Release, names: Iterable[str]) -> list[str]:
    """Whatever is not known to work uncompiled."""

    def needs_compiling(name: str) -> bool:
        if name.endswith((*SOURCES, *HEADERS)) or name in (*release.copied, *release.finish_inputs):
            return True
        if name.startswith(release.generators):
            return not name.endswith((".md", ".rst"))
        return not (name.startswith(_NEVER_BUILT) or name.endswith(_READ_AS_THEY_ARE))

    return sorted(filter(needs_compiling, names))
