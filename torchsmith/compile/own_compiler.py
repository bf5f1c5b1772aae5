"""The files that a compiler, launcher or flag of the user's own reads, whatever it compiles."""

import os
import re
import shlex
import shutil
from pathlib import Path

from torchsmith.base import host, process
from torchsmith.base.records import Record
from torchsmith.compile import drivers, steps
from torchsmith.env.toolchain.compiler import compiler_for
from torchsmith.source import seen
from torchsmith.source.move import Move
from torchsmith.spec.build import Build, Paths

_STEP = "compiler"
_AS_A_STEP = ("sh", "-c", 'exec "$@"', "sh")  # the guard traces only what a watched program starts
_RECORD = Record("own-compiler.json", seen.Inputs)
_OPTION = re.compile(r"CC|CXX|C(XX)?FLAGS|CMAKE_C(XX)?_(COMPILER(_LAUNCHER)?|FLAGS)")


def is_current(paths: Paths) -> bool:
    inputs = _RECORD.read(paths.state)
    return bool(inputs and inputs.hold(paths))


def content(paths: Paths) -> str | None:
    """The same in every workspace. None if the user has named no compiler or flag."""
    return (_RECORD.read(paths.state) or seen.Inputs()).content


def adopt(move: Move) -> None:
    inputs = move.read(_RECORD)
    move.write(_RECORD, inputs and move.inputs(inputs))


def is_named(build: Build) -> bool:
    return any(map(_OPTION.fullmatch, build.options))


def examine(watch: seen.Watch) -> None:
    """If any of its files has changed, every step must run again."""
    paths, inputs = watch.build.paths, _inputs(watch)
    if inputs.content != content(paths):
        steps.forget(paths)
    _RECORD.write(paths.state, inputs)


def _inputs(watch: seen.Watch) -> seen.Inputs:
    """A trial shows them. A failure is left for CMake to report."""
    build, options = watch.build, watch.build.options
    if host.is_windows() or not is_named(build):
        return seen.Inputs()
    programs: set[str] = set()
    for variable, name, language in (("CC", "C", "c"), ("CXX", "CXX", "c++")):
        launcher = options.get(f"CMAKE_{name}_COMPILER_LAUNCHER", "").split(";")
        flags = " ".join(options.get(key, "") for key in (f"{name}FLAGS", f"CMAKE_{name}_FLAGS"))
        own = compiler_for(build).programs[variable]
        start = [*filter(None, launcher), *([own] if Path(own).is_file() else words(own))]
        args = [*start, *words(flags), "-fsyntax-only", "-x", language, os.devnull]
        command = drivers.command(build, [*_AS_A_STEP, *args], **seen.variables(build, _STEP))
        found = [shutil.which(word, path=(command.env or {})["PATH"]) for word in start]
        programs.update(filter(None, found))
        if found[0]:
            process.capture(command)
    accesses = watch.accesses(_STEP)[_STEP]
    return watch.inputs(seen.Accesses(read=accesses.read | programs, written=accesses.written))


def words(text: str) -> list[str]:
    try:
        return shlex.split(text, posix=not host.is_windows())
    except ValueError:  # an open quote, which the compiler will then report
        return text.split()
