"""Starting the locked gdb on a build."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from torchsmith import payload
from torchsmith.build import Build
from torchsmith.files import write_if_changed
from torchsmith.process import Command
from torchsmith.use import runtime


def executable(build: Build) -> Path:
    return build.accelerators / "bin" / "gdb"


def write_setup(build: Build) -> Path:
    """A gdb script that finds the build's sources and debug information, and loads printers."""
    scripts = [payload.FOLDER / "gdb_python.py", payload.FOLDER / "gdb_tensors.py"]
    lines = [
        "set breakpoint pending on",
        "set debuginfod enabled off",
        "set print thread-events off",
        # Objects name their sources and .dwo files relative to this folder, in any workspace.
        f"directory {build.cmake_dir}",
        f"set debug-file-directory {build.cmake_dir}:/usr/lib/debug",
        "python",
        "import runpy, sys, types, warnings",
        # gcc's printers are older than gdb's Python.
        "warnings.simplefilter('ignore', SyntaxWarning)",
        # conda's gdb imports this at every start, and its py-bt would replace ours.
        "sys.modules['gdb_libpython'] = types.ModuleType('gdb_libpython')",
        *(f"loaded{i} = runpy.run_path({str(path)!r})" for i, path in enumerate(scripts)),
    ]
    for folder in build.prefix.glob("share/gcc-*/python"):
        lines += [
            f"sys.path.insert(0, {str(folder)!r})",
            "from libstdcxx.v6 import register_libstdcxx_printers",
            "register_libstdcxx_printers(None)",
        ]
    path = build.folder / "setup.gdb"
    write_if_changed(path, "\n".join([*lines, "end", ""]))
    return path


def command(
    build: Build, args: Sequence[str], breaks: Sequence[str] = (), script: Sequence[str] = ()
) -> Command:
    """gdb, running `args`. With a `script` it runs those commands at the first stop, and exits."""
    for_python = not args or args[0].startswith("-") or args[0].endswith(".py")
    program = [str(runtime.python(build)), *args] if for_python else args
    steps = [*(f"break {place}" for place in breaks), "run", *script]
    return runtime.command(
        build,
        [
            executable(build),
            *(["--batch"] if script else ["--quiet"]),
            f"--init-command={write_setup(build)}",
            *(word for step in steps for word in ("--ex", step)),
            *("--args", *program),
        ],
    )
