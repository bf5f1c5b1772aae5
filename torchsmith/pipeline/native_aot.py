"""The second stage of upstream's CUDA build, in which the built torch compiles more kernels.

Upstream's script decides which, and generates their sources. It is stopped where it would run
CMake, as that would compile everything again from the plain Ninja file.
"""

import msgspec

from torchsmith import payload
from torchsmith.base import host
from torchsmith.base.files import digest, remove
from torchsmith.base.records import Record
from torchsmith.base.versions import numbers
from torchsmith.compile import drivers
from torchsmith.diagnose.failures import run_logged
from torchsmith.env import extras
from torchsmith.source.files import SourceFiles
from torchsmith.spec.build import Build
from torchsmith.spec.context import Context

_SCRIPT = "tools/native_aot/build_stage2.py"
_PACKAGES = ("nvidia-cutlass-dsl", "apache-tvm-ffi")
_OLDEST_CUDA = (13,)
# It imports all of torch, so what it is seen to read would make each Python edit run it.
_GENERATORS = ("tools/native_aot/", "torch/_native/", "torch/_vendor/", "torchgen/")


class _Added(msgspec.Struct):
    inputs: str


_RECORD = Record("native-aot.json", _Added)


def generators(build: Build) -> tuple[str, ...]:
    """How the paths start of the files that the kernels come from. None if the build has none."""
    if host.is_windows() or not (build.paths.view / _SCRIPT).exists():
        return ()
    is_locked = extras.installed(build.paths.site_packages).keys() >= set(_PACKAGES)
    return _GENERATORS if is_locked else ()


def generate(context: Context, sources: SourceFiles, configuration: str) -> bool:
    """Call it once torch is importable. Returns whether CMake has new sources to take in."""
    build, paths = context.build, context.build.paths
    if _SCRIPT not in sources.marks:
        return False
    starts = generators(build)
    marks = {name: mark for name, mark in sources.marks.items() if name.startswith(starts)}
    added = _Added(digest(configuration, marks))
    if _RECORD.read(paths.state) == added:
        return False
    toolkit = build.choices.toolkit
    if starts:
        context.reporter.progress("generating the kernels of upstream's second stage")
        args = [str(paths.python), str(payload.FOLDER / "until_cmake.py"), _SCRIPT]
        run_logged(context, "compile", drivers.command(build, args, PYTHONPATH=str(paths.site)))
    elif toolkit and numbers(toolkit.version) >= _OLDEST_CUDA:
        key = "venv" if build.choices.interpreter else "pip"
        context.reporter.say(
            "This build uses ATen's kernels in place of those that upstream compiles ahead of "
            f"time. For those, add {' and '.join(_PACKAGES)} to the recipe's `{key}`."
        )
    has_kernels = bool(starts) and any(paths.cmake_dir.glob("native_aot/*/*.cpp"))
    if has_kernels:  # so that even a command that is killed here is followed by a configure
        remove(paths.cmake_dir / "CMakeCache.txt")
    _RECORD.write(paths.state, added)
    return has_kernels
