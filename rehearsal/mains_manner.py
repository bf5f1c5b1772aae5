"""Giving 2.6.0's source the build system of PyTorch's main, and trying the loop on its build."""

import contextlib
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from torchsmith.base.archive import unpack
from torchsmith.base.download import Pin, fetch_pin
from torchsmith.base.files import write_if_changed
from torchsmith.cli.console import Console
from torchsmith.source.files import walk
from torchsmith.spec.settings import Settings

PROJECT = Path(__file__).resolve().parent / "main"
_STAND_IN = PROJECT.parent.parent / "tests" / "fixture" / "scikit"
_SHARED = (
    "cmake/BeforeProject.cmake",
    "cmake/PostBuildSteps.cmake",
    "tools/metadata/dependency_provider.py",
    "tools/metadata/version_provider.py",
    "tools/wrap_headers.py",
)
# They stay out of the lock, so that the build shares the ordinary one's compiler cache.
_BACKEND = (
    Pin(
        "6f6d6cf600e2e9639fd258ecd11cfc19bd189354b968916a519c6793e7e26237", pypi="scikit-build-core"
    ),
    Pin("a00ce642f577bf7f473932318056212bc4f8bfdf53128c78bbd5af0b9b20b189", pypi="pathspec"),
)
_HEADER = "c10/util/NetworkFlow.h"  # extension.cpp includes it, and few of torch's files do


def convert(source: Path, settings: Settings) -> set[str]:
    """Returns the names of the source's files that it changes."""
    backend = settings.home / "rehearsal" / "backend"
    for pin in _BACKEND:
        if not (unpacked := backend / pin.pypi).exists():
            unpack(fetch_pin(pin, settings, Console()), unpacked, ".")
    files = {name: _STAND_IN / name for name in _SHARED}
    files |= {name: PROJECT / "tree" / name for name in walk(PROJECT / "tree")}
    for name, original in files.items():
        write_if_changed(source / name, original.read_bytes())
    (source / "setup.py").unlink(missing_ok=True)
    return {*files, "setup.py"}


def try_edits(source: Path, home: Path, run: Callable[..., None]) -> None:
    """A Python edit must run no build, and a header edit must reach an extension."""
    log = home / "logs/3.12-cpu/debug/compile.log"
    before = log.stat().st_mtime_ns
    with _appended(source / "torch/functional.py", "REHEARSED = 1\n"):
        started = time.monotonic()
        run("true")
        print(f"The Python edit took {time.monotonic() - started:.2f} s.")
        run("python", "-c", "from torch.functional import REHEARSED")
    if log.stat().st_mtime_ns != before:
        sys.exit("The Python edit ran the compile stage.")

    extension = ("python", str(PROJECT / "extension.py"))
    run(*extension, "0")
    with _appended(source / _HEADER, "#define REHEARSED 1\n"):
        run(*extension, "1")
    run(*extension, "0")


@contextlib.contextmanager
def _appended(path: Path, text: str) -> Iterator[None]:
    original = path.read_bytes()
    path.write_bytes(original + text.encode())
    try:
        yield
    finally:
        path.write_bytes(original)
