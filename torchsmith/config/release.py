"""Releases: where a PyTorch version comes from, and how it is built."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from torchsmith.config import document
from torchsmith.config.document import Node
from torchsmith.config.recipe import read_options

DRIVERS = ("setup.py",)
ALL_SUBMODULES = "all"
_INSIDE = r"(?!/)(?!(.*/)?\.\.(/|$)).+"
_INSIDE_EXAMPLE = "a relative path without '..'"


@dataclass(frozen=True)
class Pin:
    """A file known by its checksum: a path in Debian's pool, or a file of a PyPI project."""

    sha256: str
    debian: str = ""
    sha1: str = ""
    pypi: str = ""

    @property
    def name(self) -> str:
        return self.pypi or self.debian.rpartition("/")[2]


@dataclass(frozen=True)
class Feature:
    submodules: tuple[str, ...]
    options: Mapping[str, str]
    expect: tuple[str, ...]  # switches that CMake must turn on by itself


@dataclass(frozen=True)
class Batching:
    proven: tuple[str, ...]  # features shown to give the same result when batched
    alone: tuple[str, ...]  # patterns of files that never join a batch
    providers: tuple[str, ...]  # the same, and later files' initialisers need theirs
    groups: Mapping[str, tuple[str, ...]]  # patterns of files that join only each other
    unguarded: tuple[str, ...]  # headers that break when included twice


@dataclass(frozen=True)
class Release:
    version: str
    version_txt: tuple[str, ...]
    driver: str
    git_url: str
    commit: str
    archive: Pin | None
    stand_ins: Mapping[str, Pin]
    features: Mapping[str, Feature]
    python_packages: tuple[str, ...]
    copied: tuple[str, ...]
    links: Mapping[str, str]
    finish_inputs: tuple[str, ...]
    path_headers: tuple[str, ...]
    checks: Path | None  # None: torchsmith's own
    upstream_tests: tuple[str, ...]
    batching: Batching
    bench: Mapping[str, str]


def read_release(path: Path) -> Release:
    fields = document.load(
        path,
        required=["version", "version_txt", "driver", "git", "features", "python_packages"],
        optional=[
            *("archive", "stand_ins", "copied", "links", "finish_inputs", "path_headers"),
            *("checks", "upstream_tests", "batching", "bench"),
        ],
    )
    git = fields["git"].fields(["url", "commit"])
    bench = (
        fields["bench"].fields(["edit", "library", "break", "call"])
        if fields["bench"].value
        else {}
    )
    return Release(
        version=fields["version"].choice([path.stem]),
        version_txt=fields["version_txt"].texts(),
        driver=fields["driver"].choice(DRIVERS),
        git_url=git["url"].text(r"[^-].*", "a git address"),
        commit=git["commit"].text("[0-9a-f]{40}", "a full commit hash"),
        archive=_pin(fields["archive"]) if fields["archive"].value else None,
        stand_ins={folder: _pin(pin) for folder, pin in _by_path(fields["stand_ins"]).items()},
        features={name: _feature(node) for name, node in fields["features"].mapping().items()},
        python_packages=fields["python_packages"].texts(r"\w+", "a package name"),
        copied=fields["copied"].texts(_INSIDE, _INSIDE_EXAMPLE),
        links={
            name: original.text(_INSIDE, _INSIDE_EXAMPLE)
            for name, original in _by_path(fields["links"]).items()
        },
        finish_inputs=fields["finish_inputs"].texts(_INSIDE, _INSIDE_EXAMPLE),
        path_headers=fields["path_headers"].texts(_INSIDE, _INSIDE_EXAMPLE),
        checks=path.parent / fields["checks"].text() if fields["checks"].value else None,
        upstream_tests=fields["upstream_tests"].texts(),
        batching=_batching(fields["batching"]),
        bench={key: node.text() for key, node in bench.items()},
    )


def _by_path(node: Node) -> dict[str, Node]:
    """A mapping whose keys are paths inside the source tree."""
    return {
        Node(node.path, value.line, node.name, key).text(_INSIDE, _INSIDE_EXAMPLE): value
        for key, value in node.mapping().items()
    }


def _pin(node: Node) -> Pin:
    fields = node.fields(["sha256"], ["debian", "sha1", "pypi"])
    if bool(fields["debian"].value) == bool(fields["pypi"].value):
        raise node.error(f"'{node.name}' needs one origin.", "Give either 'debian' or 'pypi'.")
    return Pin(
        sha256=fields["sha256"].text("[0-9a-f]{64}", "64 hexadecimal digits"),
        **{key: fields[key].text() for key in ("debian", "sha1", "pypi") if fields[key].value},
    )


def _feature(node: Node) -> Feature:
    fields = node.fields([], ["submodules", "options", "expect"])
    return Feature(
        submodules=fields["submodules"].texts(_INSIDE, _INSIDE_EXAMPLE),
        options=read_options(fields["options"]),
        expect=fields["expect"].texts(),
    )


def _batching(node: Node) -> Batching:
    fields = node.fields([], ["proven", "alone", "providers", "groups", "unguarded"])
    return Batching(
        proven=fields["proven"].texts(),
        alone=fields["alone"].texts(),
        providers=fields["providers"].texts(),
        groups={name: files.texts() for name, files in fields["groups"].mapping().items()},
        unguarded=fields["unguarded"].texts(_INSIDE, _INSIDE_EXAMPLE),
    )
