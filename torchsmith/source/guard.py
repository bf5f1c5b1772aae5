"""Keeping a build's programs from changing the source, with payload/guard."""

import os
from pathlib import Path

from torchsmith.base import host
from torchsmith.env.toolchain import preloads
from torchsmith.source import additions
from torchsmith.spec.build import Build, state_of

_LIBRARY, _TRACER = "guard/library", "guard/tracer"


def variables(build: Build) -> dict[str, str]:
    """They do not affect what is built, and so belong in no fingerprint."""
    if host.is_windows():
        return {}
    unpacked = additions.submodules(build.paths).folders
    # The workspace and ccache's folder may be inside the user's checkout.
    writable = filter(None, [build.paths.workspace.root, build.settings.ccache_dir])
    pairs = [
        *((folder, folder) for folder in writable),
        (build.paths.source, build.paths.view),
        (build.paths.patched, build.paths.view),
        *((Path(root), build.paths.view / name) for name, root in unpacked.items()),
    ]
    return {
        "LD_PRELOAD": str(preloads.library(build.paths, _LIBRARY)),
        "ASAN_OPTIONS": "verify_asan_link_order=0",  # or CMake's trial of that sanitizer fails
        "TORCHSMITH_GUARD_TRACER": str(preloads.program(build.paths, _TRACER)),
        "TORCHSMITH_GUARD_VIEW": os.path.realpath(build.paths.view),
        "TORCHSMITH_GUARD_FOLDERS": "\n".join(os.path.realpath(p) for pair in pairs for p in pair),
        "TORCHSMITH_GUARD_JOURNAL": str(journal(build.paths.folder)),
    }


def prepare(build: Build) -> None:
    if not host.is_windows():
        preloads.prepare(build, _LIBRARY, "protects the source")
        preloads.prepare_program(build, _TRACER, "protects the source")


def journal(folder: Path) -> Path:
    return state_of(folder) / "replaced-links"


def written(folder: Path) -> set[str]:
    """What the build has written in its view since that was last recorded."""
    names = journal(folder).read_bytes() if journal(folder).exists() else b""
    return set(os.fsdecode(names).split("\0")[:-1])
