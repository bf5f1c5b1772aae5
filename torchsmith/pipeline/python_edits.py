"""Taking in an edit to torch's Python files, which needs none of Ninja, CMake and setup.py."""

import fnmatch
import re

from torchsmith.base.files import read_state, write_state
from torchsmith.base.git import Git
from torchsmith.compile import drivers
from torchsmith.pipeline.stage import stamp
from torchsmith.source import view
from torchsmith.source.snapshot import Snapshot
from torchsmith.spec.build import Build

_PLAIN_NAME = re.compile(r"[\w/.-]+\.py", re.ASCII)  # which Ninja's file spells as it is


def find(touched: view.Touched) -> list[str]:
    """The files that have changed since the last whole compile, if Python alone reads them all."""
    build, names, release = touched.build, touched.names, touched.build.release
    if not build.accelerated or drivers.driver_for(build).rewrites_installed_files:
        return []

    def is_a_module(name: str) -> bool:
        packaged = name.partition("/")[0] in release.python_packages
        finishes = any(fnmatch.fnmatchcase(name, pattern) for pattern in release.finish_inputs)
        builds = finishes or name.startswith(release.generators)
        return bool(_PLAIN_NAME.fullmatch(name)) and packaged and not builds

    rules = build.paths.cmake_dir / "build.ninja"
    if not (names and all(map(is_a_module, names)) and rules.is_file()):
        return []
    if not touched.are_links_in(stamp(build.paths, "compile")["files"]):
        return []
    text = rules.read_bytes()
    return [] if any(f"/{name}".encode() in text for name in names) else names


def take_in(build: Build, sources: Snapshot, names: list[str]) -> None:
    """The stamp comes last, so that an ordinary compile follows if this is cut short."""
    paths, git = build.paths, Git(build.paths.source)
    if manifest := read_state(paths.manifest):
        others = set(manifest["source"]["edited"]).difference(names)
        edited = git.edited("--untracked-files=no", only=names)
        manifest["source"]["edited"] = sorted(others.union(edited))
        write_state(paths.manifest, manifest)
    view.follow(build, sources, names)
    write_state(paths.state("compile"), {**stamp(paths, "compile"), "files": sources.fingerprint()})
