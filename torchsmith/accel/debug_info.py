"""Each library's debug file: mold finishes it in the background, and gdb reads a lighter copy."""

import sys
from collections.abc import Iterable
from pathlib import Path

from torchsmith.base import process
from torchsmith.base.files import link, remove
from torchsmith.env.toolchain.compiler import linux_compiler
from torchsmith.spec.build import Build, Paths

FOR_GDB = ".gdb"  # the copy's suffix. Each link removes it.
# Where mold writes, beside the library. No debugger finds a file until it is corrected and moved.
UNFINISHED = "unfinished"
UNFINISHED_FILES = f"lib/{UNFINISHED}/*.dbg"

# gdb demangles the whole symbol table at every start, though DWARF names the same functions.
# It still needs vtables to find an object's real type, and thunks to step through them.
# Operators' breakpoints are on the dispatcher's lookup.
_LIGHTER = ("--strip-all", "--keep-section=.debug_*", "--keep-section=.gdb_index", "--wildcard")
_KEPT_SYMBOLS = ("--keep-symbol=_ZT[VIhv]*", "--keep-symbol=_ZNK3c104impl13OperatorEntry6lookup*")


def is_separate(build: Build) -> bool:
    """A sanitizer's report could come before mold has finished the file."""
    return build.accelerated and build.build_type != "release" and not build.sanitizers


def copies_folder(paths: Paths) -> Path:
    """Where gdb finds the copies by build ID. lldb must not, as it needs the kernels' symbols."""
    return paths.cmake_dir / "for-gdb"


def finisher(files: Iterable[Path]) -> process.Command:
    script = Path(__file__).with_name("debug_layout.py")
    return process.Command([sys.executable, "-I", script, *files])


def finish_in_background(build: Build) -> None:
    """For a debugger that torchsmith does not start."""
    if files := list(build.paths.cmake_dir.glob(UNFINISHED_FILES)):
        process.leave_running(finisher(files))


def prepare_for_gdb(build: Build, outputs: Iterable[str]) -> list[Path]:
    """Returns the libraries whose debug file mold was stopped from finishing."""
    paths = build.paths
    libraries = [(paths.site / name).resolve() for name in outputs] if is_separate(build) else []
    own = (library for library in libraries if library.is_relative_to(paths.cmake_dir))
    return [library for library in own if not _prepare(build, library)]


def _prepare(build: Build, library: Path) -> bool:
    from torchsmith.accel import debug_layout, gdb_index
    from torchsmith.base.elf import is_elf, section  # slow to import

    debug_file, copy = (library.with_name(library.name + suffix) for suffix in (".dbg", FOR_GDB))
    if copy.exists() or not (is_elf(library) and section(library, ".gnu_debuglink")):
        return True
    if not debug_layout.finish(debug_file.parent / UNFINISHED / debug_file.name):
        return False
    partial = copy.with_suffix(".partial")
    args = [*_LIGHTER, *_KEPT_SYMBOLS, str(debug_file), str(partial)]
    if process.capture(process.Command([linux_compiler(build).tool("objcopy"), *args])).status:
        remove(partial)  # gdb falls back to the whole file
        return True
    gdb_index.shorten(partial)
    build_id = section(library, ".note.gnu.build-id")[16:].hex()
    link(copies_folder(build.paths) / ".build-id" / build_id[:2] / f"{build_id[2:]}.debug", copy)
    partial.replace(copy)
    return True
