"""From the file that CMake compiles to the file that a person edits."""

from __future__ import annotations

import os
import re
from pathlib import Path

from torchsmith.build import Build

_WRAPPER = re.compile(r'\s*#include "(/[^"]+)"\s*')
_WRAPPER_BYTES = 4096


def name_in_view(build: Build, compiled: str) -> str:
    """A path relative to the view. Each per-ISA kernel is compiled through a one-line wrapper."""
    path = Path(os.path.normpath(build.cmake_dir / compiled))
    generated = path.is_relative_to(build.cmake_dir) and path.is_file()
    small = generated and path.stat().st_size < _WRAPPER_BYTES
    if small and (wrapper := _WRAPPER.fullmatch(path.read_text(errors="replace"))):
        path = Path(wrapper.group(1))
    return os.path.relpath(path, build.view)
