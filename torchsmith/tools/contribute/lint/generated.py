"""What linters read and git does not hold: Python's stubs, and C++'s commands and headers."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import msgspec

from torchsmith.base import process
from torchsmith.base.errors import InputError, StageError
from torchsmith.base.files import digest, write_if_changed
from torchsmith.base.records import Record
from torchsmith.base.report import Reporter, indented
from torchsmith.pipeline import costly_changes, runner
from torchsmith.pipeline.stages import compile as compiling
from torchsmith.pipeline.stages import configure
from torchsmith.source import folder_version
from torchsmith.source.files import scan
from torchsmith.spec.context import Context
from torchsmith.tools.contribute.lint.scratch import Scratch
from torchsmith.tools.contribute.lint.table import Generator

# Upstream's plugin for mypy reads the version from here, and Debian's archives lack the folder.
_CI_PINS = ".ci/docker/requirements-ci.txt"


class _Made(msgspec.Struct):
    inputs: dict[str, str] = {}  # by a generator of stubs, or by a target of the build


_STUBS = Record("stubs.json", _Made)
_HEADERS = Record("lint-headers.json", _Made)


def stubs(
    scratch: Scratch,
    generators: Mapping[str, Generator],
    python: process.Command,
    reporter: Reporter,
) -> None:
    """They come from the tree's own generators, so they need no build and are never behind it."""
    made = _STUBS.read(scratch.folder) or _Made()
    for script, generator in generators.items():
        inputs = scratch.fingerprint((script, *generator.inputs), (".pyi.in",))
        if script not in scratch.marks or made.inputs.get(script) == inputs:
            continue
        reporter.progress(f"generating stubs with {script}")
        made.inputs.pop(script, None)
        _STUBS.write(scratch.folder, made)
        result = process.capture(replace(python, args=[*python.args, *generator.args]))
        if result.status:
            raise StageError(
                f"{script} failed to generate stubs:{indented(result.stderr.splitlines()[-8:])}",
                "Mend what it reports.",
            )
        made.inputs[script] = inputs
        _STUBS.write(scratch.folder, made)


def state_pins(scratch: Scratch, pins: Sequence[str]) -> None:
    if pins and _CI_PINS not in scratch.marks:
        write_if_changed(scratch.tree / _CI_PINS, "\n".join(pins))


def compile_commands(context: Context, names: Sequence[str]) -> Path:
    """Their folder, once the build has every header that these files may include."""
    build, paths = context.build, context.build.paths
    if costly_changes.reasons(build) or folder_version.is_older(paths.folder):
        raise InputError(
            f"It reads the {build.name} build, most of which must be compiled again.",
            f"Run `invoke build {build.selector}` first.",
        )
    if not (configured := configure.last(paths)):
        context.reporter.say("clang-tidy needs compile commands, so a build is configured for it")
    if not (configured and configure.Configure().only_catches_up(build)):
        runner.run(context, "configure")
    headers, compiled = scan(build).behind_headers(build.release.generators), compiling.last(paths)
    if compiled and compiled.headers == headers:
        return paths.folder
    made, targets = _HEADERS.read(paths.state) or _Made(), _prerequisites(context, names)
    if any(made.inputs.get(target) != _state(context, headers) for target in targets):
        _HEADERS.remove(paths.state)
        runner.run(replace(context, targets=targets), "compile", repeat=["compile"])
        made.inputs |= dict.fromkeys(targets, _state(context, headers))
        _HEADERS.write(paths.state, made)
    return paths.folder


def _state(context: Context, headers: str) -> str:
    return digest(headers, configure.last(context.build.paths))


def _prerequisites(context: Context, names: Sequence[str]) -> tuple[str, ...]:
    """CMake's target for all that is generated before a library's objects, and none of those.

    A header or a new file has no command of its own, and takes a neighbour's.
    """
    paths = context.build.paths
    libraries: dict[Path, set[str]] = {}
    for entry in json.loads(os.fsdecode((paths.folder / "compile_commands.json").read_bytes())):
        library = re.findall(r" -o \S*CMakeFiles/([^/ ]+)\.dir/", entry["command"])
        for place in (Path(entry["file"]), *Path(entry["file"]).parents):
            libraries.setdefault(place, set()).update(library)
    wanted: set[str] = set()
    for path in (paths.source / name for name in names):
        wanted |= next(libraries[place] for place in (path, *path.parents) if place in libraries)
    return tuple(f"cmake_object_order_depends_target_{library}" for library in sorted(wanted))
