"""Telling an edit to torch's Python files, which needs none of Ninja, CMake and setup.py."""

import fnmatch
import re

from torchsmith.pipeline import install, native_aot
from torchsmith.source import shown

_PLAIN_NAME = re.compile(r"[\w/.-]+\.py", re.ASCII)  # which Ninja's file spells as it is


def find(touched: shown.Touched, built: str) -> list[str]:
    """The files that have changed since the last whole compile, if Python alone reads them all."""
    build, names, release = touched.build, touched.names, touched.build.release
    if not build.accelerated or install.copies_modules(build.paths):
        return []
    generators = (*release.generators, *native_aot.generators(build))

    def is_a_module(name: str) -> bool:
        packaged = name.partition("/")[0] in release.python_packages
        finishes = any(fnmatch.fnmatchcase(name, pattern) for pattern in release.finish_inputs)
        builds = finishes or name.startswith(generators)
        return bool(_PLAIN_NAME.fullmatch(name)) and packaged and not builds

    rules = build.paths.cmake_dir / "build.ninja"
    if not (names and all(map(is_a_module, names)) and rules.is_file()):
        return []
    if not touched.are_links_in(built):
        return []
    text = rules.read_bytes()
    return [] if any(f"/{name}".encode() in text for name in names) else names
