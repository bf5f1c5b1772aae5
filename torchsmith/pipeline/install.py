"""The end of `compile`: from Ninja's outputs to an importable torch."""

import os
import re
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import msgspec

from torchsmith import payload
from torchsmith.base import host
from torchsmith.base.files import (
    digest,
    link,
    remove,
    write_if_changed,
)
from torchsmith.base.process import Command
from torchsmith.base.records import Record
from torchsmith.compile import budget, cmake, drivers, steps
from torchsmith.diagnose.failures import run_logged
from torchsmith.env import extras, prefix
from torchsmith.env.toolchain import sanitizers
from torchsmith.pipeline import header_guards
from torchsmith.source import owned, seen
from torchsmith.source.editor_links import GENERATED_MODULES
from torchsmith.source.files import HEADERS, SourceFiles, is_for_editors
from torchsmith.source.move import Move
from torchsmith.spec.build import Build, Paths
from torchsmith.spec.context import Context


class _Installed(msgspec.Struct):
    """By CMake's install step."""

    inputs: str | None = None  # None while it runs
    files: list[str] = []
    copied: list[str] = []  # the suffixes of those that it did not leave as links


class _Finished(msgspec.Struct):
    """By upstream's own steps after that."""

    inputs: str | None = None
    read: seen.Inputs = msgspec.field(default_factory=seen.Inputs)


class _Outputs(msgspec.Struct):
    libraries: list[str]


class _Sanitizers(msgspec.Struct):
    """For payload/sitecustomize.py."""

    preload: list[str]
    variables: dict[str, str]


_INSTALLED = Record("installed.json", _Installed)
_FINISHED = Record("finished.json", _Finished)
_OUTPUTS = Record("outputs.json", _Outputs)
_SANITIZERS = Record("sanitizers.json", _Sanitizers)


def libraries(paths: Paths) -> list[str]:
    """By their paths in the site."""
    outputs = _OUTPUTS.read(paths.state)
    return outputs.libraries if outputs else []


def is_importable(paths: Paths) -> bool:
    """Whether the build has ever finished, and what it made is still there."""
    outputs = _OUTPUTS.read(paths.state)
    return bool(outputs and all((paths.site / name).exists() for name in outputs.libraries))


def is_current(paths: Paths) -> bool:
    finished = _FINISHED.read(paths.state)
    return bool(finished and is_importable(paths) and finished.read.hold(paths))


def copies_modules(paths: Paths) -> bool:
    """Whether an edit to a Python file may have left an installed copy behind."""
    installed = _INSTALLED.read(paths.state)
    return not installed or ".py" in installed.copied


def wait_for_mtime_tick(build: Build) -> None:
    """CMake takes a library for unchanged if it is under a second newer than its copy."""
    if not build.accelerated:
        seconds = (time.time_ns() - _INSTALLED.written_at(build.paths.state)) / 1e9
        time.sleep(min(1, max(0, 1 - seconds)))


def commands(build: Build) -> tuple[Command, Command]:
    """CMake's install step, and upstream's own steps after it."""
    paths = build.paths
    script = paths.cmake_dir / "cmake_install.cmake"
    home = paths.workspace.tool("installer") if prefix.needs_newer_cmake(build) else paths.prefix
    kind = [] if build.uses_ninja else [f"-DBUILD_TYPE={cmake.BUILD_TYPES[build.build_type]}"]
    args = [str(host.program(home, "cmake")), *kind, "-P", str(script)]
    mode = {}
    if build.accelerated:
        mode = {"CMAKE_INSTALL_MODE": "ABS_SYMLINK", **_python_hook(build, "without_wrapping")}
    finish = drivers.driver_for(build).finish(build)
    return drivers.command(build, args, **mode), drivers.command(build, finish)


def _python_hook(build: Build, name: str) -> dict[str, str]:
    folders = [str(payload.FOLDER / name), build.options.get("PYTHONPATH")]
    return {"PYTHONPATH": os.pathsep.join(filter(None, folders))}


def run(context: Context, sources: SourceFiles, configuration: str) -> None:
    build, paths = context.build, context.build.paths
    is_whole, (cmake_install, finish) = is_importable(paths), commands(build)
    installed = _INSTALLED.read(paths.state) or _Installed()
    is_same = installed.inputs == _install_inputs(build, sources, installed.copied)
    if not (is_whole and build.accelerated and is_same and header_guards.is_known(paths, sources)):
        _INSTALLED.write(paths.state, _Installed(None, installed.files))
        made = _install(context, sources, cmake_install, installed.files)
        places = (paths.view / name for name in made)
        copied = sorted({path.suffix for path in places if not path.is_symlink()})
        installed = _Installed(_install_inputs(build, sources, copied), made, copied)
        _INSTALLED.write(paths.state, installed)
    header_guards.add(context, sources)
    finished = _FINISHED.read(paths.state) or _Finished()
    inputs = _finish_inputs(build, configuration)
    if not (is_whole and finished.inputs == inputs and finished.read.hold(paths)):
        _FINISHED.write(paths.state, _Finished(None, finished.read))
        _remove_modules(paths, finished.read.made, installed.files)
        read = _finish(context, sources, finish)
        _FINISHED.write(paths.state, _Finished(inputs, read))
    for name, original in build.release.links.items():
        link(paths.view / name, paths.view / original)
    # setup.py copies these only when it runs the CMake build itself.
    for generated in paths.cmake_dir.glob("caffe2/proto/*_pb2.py"):
        copy = paths.view / "caffe2" / "proto" / generated.name
        owned.note(paths, [copy] if write_if_changed(copy, generated.read_bytes()) else [])
    publish(build, _metadata(build))


def adopt(move: Move, configuration: str | None) -> None:
    """With no `configuration`, CMake is to run again."""
    build, installed, finished = move.build, move.read(_INSTALLED), move.read(_FINISHED)
    if installed:
        installed.inputs = _install_inputs(build, move.shown, installed.copied)
    if finished:
        inputs = configuration and _finish_inputs(build, configuration)
        finished = _Finished(inputs, move.inputs(finished.read))
    move.write(_INSTALLED, installed)
    move.write(_FINISHED, finished)
    header_guards.adopt(move)
    _populate_site(build, _metadata(build))
    move.write(_OUTPUTS, move.read(_OUTPUTS))


def _metadata(build: Build) -> list[str]:
    return [path.name for path in build.paths.view.glob(drivers.driver_for(build).metadata)]


def _finish_inputs(build: Build, configuration: str) -> str:
    files = (path for name in build.release.finish_inputs for path in _matches(build.paths, name))
    return digest([*map(_time, files)], configuration)


def _install_inputs(build: Build, sources: SourceFiles, copied: list[str]) -> str:
    """Links follow their files, so they are made again only when the set of files changes."""
    names = digest(sorted(sources.marks), _time(build.paths.cmake_dir / "build.ninja"))
    if not copied:
        return names
    if set(copied) <= set(HEADERS):
        return digest(names, sources.behind_headers(build.release.generators))
    return digest(names, sources.fingerprint())


def _install(
    context: Context, sources: SourceFiles, command: Command, earlier: list[str]
) -> list[str]:
    """CMake leaves in place what it installed for an earlier graph. Returns what is there now."""
    paths, view = context.build.paths, f"{context.build.paths.view}/"
    # Its manifest leaves out a link that was there already, but it has then looked at that.
    accesses = _watched(context, command)
    gone = {name for name in earlier if view + name not in accesses.probed}
    manifest = paths.cmake_dir / "install_manifest.txt"
    lines = os.fsdecode(manifest.read_bytes()).splitlines() if manifest.exists() else []
    listed = {os.path.normpath(line).removeprefix(view) for line in lines if line.startswith(view)}
    if stale := gone - listed - sources.marks.keys():
        owned.discard(paths, stale)
    made = sorted({*earlier} - gone | listed)
    is_guarded = any(path.endswith(header_guards.SCRIPT) for path in accesses.read)
    header_guards.note_links(paths, made if is_guarded and context.build.accelerated else [])
    return made


def _watched(context: Context, command: Command) -> seen.Accesses:
    context.reporter.progress("installing into the build's own torch package")
    env = {**(command.env or {}), **seen.variables(context.build, "install")}
    with budget.sharing(context, replace(command, env=env), budget.COMPILERS) as shared:
        run_logged(context, "compile", shared)
    return seen.reported(context.build.paths, "install")["install"]


def _finish(context: Context, sources: SourceFiles, command: Command) -> seen.Inputs:
    build = context.build
    watch = seen.Watch.begin(build, sources)
    accesses = _watched(context, command)
    inputs = watch.inputs(replace(accesses, probed=set(), listed=set(), searched=set()))
    inputs.made = steps.modules_among(build, sources, inputs.made)
    return inputs


def publish(build: Build, beside: Sequence[str]) -> None:
    """Make the view's packages importable, with the metadata and packages `beside` them."""
    paths = build.paths
    _populate_site(build, beside)
    _link_stubs(build)
    found = [
        path.relative_to(paths.site).as_posix()
        for package in build.release.python_packages
        for pattern in ("*.so", "lib/*.so", "*.pyd", "lib/*.dll")
        for path in sorted((paths.site / package).glob(pattern))
        if path.exists()
    ]
    _OUTPUTS.write(paths.state, _Outputs(found))


def _remove_modules(paths: Paths, earlier: list[str], installed: list[str]) -> None:
    """setuptools goes by times alone, so it would keep a module that is empty or half written.

    After a change of branch, it may be CMake that installs one.
    """
    owned.discard(paths, set(earlier).difference(installed))
    for folder in paths.cmake_dir.glob("lib.*"):
        for module in [*folder.rglob("*.cpython-*.so"), *folder.rglob("*.pyd")]:
            if (name := module.relative_to(folder).as_posix()) not in installed:
                remove(paths.view / name)
            remove(module)


def _matches(paths: Paths, pattern: str) -> list[Path]:
    return sorted(paths.view.glob(pattern)) if "*" in pattern else [paths.view / pattern]


def _time(path: Path) -> int | None:
    return path.stat().st_mtime_ns if path.exists() else None


def _populate_site(build: Build, beside: Sequence[str]) -> None:
    for earlier in build.paths.site.glob("torch[-.]*-info"):  # of another version or build system
        earlier.unlink()
    for name in (*build.release.python_packages, *beside):
        link(build.paths.site / name, build.paths.view / name)
    write_hooks(build)


def withdraw_companions(build: Build) -> None:
    """Take those that are no longer wanted out of the site. Their files stay."""
    recipe, wanted = build.recipe.name, "|".join(map(re.escape, build.choices.companions))
    unwanted = rf"/(builds|envs)/{re.escape(recipe)}\+(?!({wanted})[/-])"
    links = [path for path in build.paths.site.glob("*") if path.is_symlink()]
    for path in links:
        if re.search(unwanted, path.readlink().as_posix()):
            path.unlink()
    if links:
        write_hooks(build)


def write_hooks(build: Build) -> None:
    """What Python and pip read in the site."""
    hook = payload.FOLDER / "sitecustomize.py"
    write_if_changed(build.paths.site / hook.name, hook.read_bytes())
    if build.sanitizers:
        needs = _Sanitizers(sanitizers.preloaded(build), sanitizers.variables(build, {}))
        _SANITIZERS.write(build.paths.site, needs)
    else:
        _SANITIZERS.remove(build.paths.site)
    openblas = build.paths.prefix / "lib" / "libopenblas.so"
    if build.options.get("BLAS") == "OpenBLAS" and openblas.exists():
        link(build.paths.site / "blas.so", openblas)
    else:
        remove(build.paths.site / "blas.so")
    write_if_changed(
        build.paths.constraints,
        "".join(f"{name}=={version}\n" for name, version in extras.held(build).items()),
    )


def _link_stubs(build: Build) -> None:
    """An editor in the fetched source would find none of the modules that upstream generates."""
    paths = build.paths
    found = (path for pattern in GENERATED_MODULES for path in paths.view.glob(pattern))
    for path in () if build.choices.source or host.is_windows() else found:
        place = paths.source / path.relative_to(paths.view)
        is_free = is_for_editors(place) or not os.path.lexists(place)
        if is_free and place.parent.is_dir() and not path.resolve().is_relative_to(paths.source):
            link(place, path)
