"""Releases: where a PyTorch version comes from, and how it is built."""

import fnmatch
import functools
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from torchsmith.base import document
from torchsmith.base.document import InsidePath, Node, like
from torchsmith.base.download import Pin
from torchsmith.base.versions import Span, major_minor
from torchsmith.spec import migrations
from torchsmith.spec.features import Feature

FORMAT = 3
TAGS = "refs/tags/"
# These describe one commit, and so would be wrong for a release that extends this one.
_NOT_INHERITED = ("version", "tarball", "archive", "clang", "earlier", "patches_of", "checked")

DriverName = Literal[
    "setup.py", "build_pytorch_libs.sh", "build_pytorch_libs.py", "scikit-build-core"
]
Name = Annotated[str, like(r"\w+", "a name of letters, digits and '_'")]
Range = Annotated[str, like(r"\d[\d.]*-\d[\d.]*", "a range such as 3.7-3.10")]
When = Annotated[
    str, like(r"never|(if|unless) \w+=[01]( or \w+=[01])*", "never, or one like: if USE_TBB=1")
]
BenchKey = Literal[
    "edit",
    "library",
    "break",
    "call",
    "header",
    "operators",
    "declaration",
    "kernel",
    "operator_call",
    "derivatives",
    "derivative",
    "new_declaration",
    "new_file",
    "new_kernel",
    "derivative_call",
]


Commit = Annotated[str, like("[0-9a-f]{7,40}", "a commit hash of 7 digits or more")]
Version = Annotated[str, like(r"\d+(\.\d+)+", "a version such as 3.2.0")]


class Repository(msgspec.Struct, frozen=True):
    url: Annotated[str, like(r"[^-].*", "a git address")]
    commit: Commit  # or a tag's whole name, in a release that has no file


class Earlier(msgspec.Struct, frozen=True):
    """How an earlier patch release differs."""

    commit: Commit | None = None
    triton: Version | None = None


class SecondStage(msgspec.Struct, frozen=True):
    """What upstream needs to compile more kernels with the built torch, and where it does so."""

    cuda: Range
    python: Range
    pip: tuple[str, ...]

    def packages(self, python: str, cuda: str) -> tuple[str, ...]:
        pythons, cudas = (Span(*text.split("-")) for text in (self.python, self.cuda))
        return self.pip if cuda != "cpu" and cudas.holds(cuda) and pythons.holds(python) else ()


class Release(msgspec.Struct, frozen=True, dict=True):
    """docs/reference/releases.md explains the keys."""

    version: str
    version_txt: tuple[str, ...]
    driver: DriverName
    git: Repository
    features: dict[str, Feature]
    python_packages: tuple[Name, ...]
    tarball: Pin | None = None  # upstream's release archive, with every submodule
    archive: Pin | None = None  # Debian's, with none
    earlier: dict[str, Earlier] = {}
    described_by: str = ""  # in a release that has no file, the one whose file it takes
    patches_of: tuple[str, ...] = ()  # other releases whose patches it gets too
    triton: Version | None = None
    second_stage: SecondStage | None = None
    checked: str = ""  # what has been tried of it, short of a build
    oldest_gpus: dict[Name, Version] = {}  # the compute capability that each switch needs
    stand_ins: dict[InsidePath, Pin] = {}
    extra_archives: dict[InsidePath, Pin] = {}
    archives_cuda: dict[InsidePath, Range] = {}  # the versions that an extra archive compiles with
    optional_submodules: dict[InsidePath, When] = {}
    every_submodule: bool = False  # whether upstream demands even those that it will not use
    nested_submodules: dict[InsidePath, When] = {}  # those that it can then still do without
    cuts_lists: bool = False  # whether its CMake cuts a variable at the first semicolon
    guards_headers: bool = False  # whether its wheel's headers refuse TORCH_STABLE_ONLY
    folders: tuple[InsidePath, ...] = ()  # made in the view, so that upstream clones nothing there
    copied: tuple[InsidePath, ...] = ()
    generators: tuple[InsidePath, ...] = ("tools/", "torchgen/")
    links: dict[InsidePath, InsidePath] = {}
    finish_inputs: tuple[InsidePath, ...] = ()
    finish_arguments: tuple[str, ...] = ()
    build_fixes: tuple[str, ...] = ()  # patterns of the patches that only make it compile here
    unless_submodule: dict[str, InsidePath] = {}  # by pattern, what lets a checkout do without one
    checks_script: str | None = msgspec.field(default=None, name="checks")
    upstream_tests: tuple[str, ...] = ()
    clang: tuple[str, ...] = ()  # the features that it is known to compile in debug
    bench: dict[BenchKey, str] = {}
    ranges: dict[str, Range] = msgspec.field(default={}, name="supports")
    prefers: dict[str, str] = {}  # the versions that a derived recipe locks
    usual_cuda: tuple[str, ...] = ()  # those of upstream's binaries
    requires: tuple[str, ...] = ()  # packages that a `full` build cannot do without
    cuda_functions: dict[str, tuple[Name, ...]] = {}  # by first CUDA version
    abis: tuple[Literal["cxx11", "pre-cxx11"], ...] = ("cxx11", "pre-cxx11")

    def __post_init__(self) -> None:
        for name, feature in self.features.items():
            for other in {*feature.includes, *feature.needs} - self.features.keys():
                raise ValueError(f"has no feature '{other}', which {name} names.", "Add it.")
        if self.bench and not self.bench.keys() >= {"edit", "library", "break", "call"}:
            raise ValueError("has half a 'bench'.", "Give it edit, library, break and call.")

    @property
    def checks(self) -> Path | None:
        """None means torchsmith's own."""
        return Path(self.checks_script) if self.checks_script else None

    @functools.cached_property
    def supports(self) -> dict[str, Span]:
        """By package, with gcc and cuda."""
        return {name: Span(*text.split("-")) for name, text in self.ranges.items()}

    @property
    def stated_versions(self) -> tuple[str, ...]:
        """Patterns of what a tree may call itself: any version of its own series, at least."""
        return (*self.version_txt, f"{major_minor(self.version)}.*")

    def describing(self, version: str) -> "Release":
        """This description, for a release that has no file of its own."""
        known = self.earlier.get(version, Earlier())
        return msgspec.structs.replace(
            self,
            version=version,
            described_by=self.version,
            git=Repository(self.git.url, known.commit or f"{TAGS}v{version}"),
            triton=known.triton or self.triton,
            patches_of=(*self.patches_of, self.version),
            tarball=None,
            archive=None,
            clang=(),
            checked="",
        )

    def is_build_fix(self, patch: str) -> bool:
        return any(fnmatch.fnmatchcase(patch, pattern) for pattern in self.build_fixes)

    def builds(self, version: str) -> bool:
        """Whether a tree that states this version is built as this release."""
        return any(fnmatch.fnmatchcase(version, pattern) for pattern in self.stated_versions)


def read_release(path: Path, folders: Sequence[Mapping[str, Path]] = ()) -> Release:
    """`folders` holds the release files by version: torchsmith's own, then the project's."""
    root = _inherited(path, folders, ())
    release = root.read(Release)
    if release.version.lower() != path.stem.lower():
        cause = f"the version {release.version} is not this file's name."
        raise root.mapping().get("version", root).error(cause, f"Write version: {path.stem}.")
    return msgspec.structs.replace(release, version=release.version.lower())


def _inherited(path: Path, folders: Sequence[Mapping[str, Path]], below: Sequence[Path]) -> Node:
    version, root = document.versioned(path, FORMAT)
    own = migrations.release_file(root.mapping(), version)
    if (script := own.get("checks")) and script.value:
        own["checks"] = replace(script, value=str(path.parent / script.text()))
    if not (extends := own.pop("extends", None)):
        return replace(root, value=own)
    # Ours never extend a project's. A project's may extend the one of ours that it replaces.
    visible = folders[:1] if folders and path in folders[0].values() else folders
    files = {name: file for each in visible for name, file in each.items() if file != path}
    if (parent := files[extends.choice(files)]) in below:
        raise extends.error("releases extend each other in a circle.", "Remove one 'extends'.")
    base = _inherited(parent, folders, (*below, path))
    other = parent.stem != path.stem or "commit" in own.get("git", Node(path, 1, "", {})).mapping()
    kept = {k: node for k, node in base.mapping().items() if not (other and k in _NOT_INHERITED)}
    return replace(root, value=own).over(replace(base, value=kept))
