"""configure: run upstream's CMake step, and check that it kept what was asked for."""

import time
from collections.abc import Mapping
from pathlib import Path

import msgspec

from torchsmith.base import host
from torchsmith.base.errors import InputError, StageError
from torchsmith.base.files import digest, remove
from torchsmith.base.process import Command
from torchsmith.base.records import Record
from torchsmith.base.report import Reporter, indented
from torchsmith.compile import budget, cmake, configuring, drivers, own_compiler
from torchsmith.diagnose import option_checks
from torchsmith.diagnose.failures import run_logged
from torchsmith.env.cuda import gpus, toolkit
from torchsmith.pipeline import (
    clock,
    compilers,
    surroundings,
)
from torchsmith.pipeline.script import own_task, pasteable
from torchsmith.pipeline.stages.stage import Stage
from torchsmith.source import additions, owned, patches, seen, tree, view
from torchsmith.source.files import SourceFiles
from torchsmith.source.move import Move
from torchsmith.spec.build import Build, Paths, state_of
from torchsmith.spec.context import Context
from torchsmith.spec.features import switch
from torchsmith.spec.project import pytorch


class Configured(msgspec.Struct):
    fingerprint: str
    native: str  # the same, less pure Python packages, and with the user's own compiler
    secrets: str | None
    globbed: str
    decided: dict[str, bool]  # CMake's switches
    ended: int


_RECORD = Record("configure.json", Configured)


class Configure(Stage):
    name = "configure"
    tries_options = needs_doctor = True

    def is_current(self, build: Build) -> bool:
        paths, configured = build.paths, last(build.paths)
        if not (configured and self.only_catches_up(build)):
            return False
        made = ["CMakeCache.txt", "build.ninja"] if build.uses_ninja else ["CMakeCache.txt"]
        is_whole = all((paths.cmake_dir / name).is_file() for name in made)
        return is_whole and _secrets(build) in (None, configured.secrets) and _inputs_hold(paths)

    def only_catches_up(self, build: Build) -> bool:
        configured = last(build.paths)
        now = _inputs(build, surroundings.fingerprint(build)) if configured else None
        return bool(configured and configured.fingerprint == now)

    def run(self, context: Context) -> None:
        with clock.towards_cold(context, compiling=False), owned.recording(context.build.paths):
            configure(context)

    def plan(self, context: Context) -> list[str]:
        view_only = own_task(context, "configure", "--view-only")
        return [view_only, pasteable(context.build, _cmake_command(context.build))]

    def trace(self, paths: Paths) -> Path:
        return paths.cmake_dir


def last(paths: Paths) -> Configured | None:
    return _RECORD.read(paths.state)


def still_fitting(build: Build, sources: SourceFiles) -> Configured | None:
    """None if the view now shows other files for CMake, or for its scripts' own globs."""
    configured = last(build.paths)
    globs_hold = configured and configured.globbed == sources.globbed(build.release.generators)
    return configured if globs_hold and _inputs_hold(build.paths) else None


def adopt(move: Move, is_alike: bool) -> Configured | None:
    """`is_alike` says that CMake would be given the same. The caller then uses `keep`, last."""
    build = move.build
    surroundings.record(build)
    compilers.record(build)
    own_compiler.adopt(move)
    if not (is_alike and (old := move.read(_RECORD))):
        return None
    native = _inputs(build, surroundings.native_fingerprint(build))
    return msgspec.structs.replace(
        old,
        fingerprint=_inputs(build, surroundings.fingerprint(build)),
        native=digest(native, own_compiler.content(build.paths)),
        ended=time.time_ns(),
    )


def keep(paths: Paths, configured: Configured | None) -> None:
    if configured:
        _RECORD.write(paths.state, configured)
    else:
        _RECORD.remove(paths.state)


def ended(folder: Path) -> int | None:
    """When CMake last ran to its end in a build's folder. None while it runs."""
    configured = _RECORD.read(state_of(folder))
    return configured.ended if configured else None


def require_secrets(build: Build) -> None:
    """Any of upstream's programs may read an option."""
    if withheld := [name for name, value in build.secret_options.items() if value is None]:
        raise InputError(
            f"The build must run again, and torchsmith does not store the secret in {withheld[0]}.",
            f"Put {withheld[0]}=... in the variable TORCHSMITH_SET, give it to `build --set` "
            "again, or forget it with --reset.",
        )


def configure(context: Context) -> Configured:
    build, paths, reporter = context.build, context.build.paths, context.reporter
    require_secrets(build)
    _check_toolkit(build, reporter)
    fingerprint = _inputs(build, surroundings.fingerprint(build))
    native = _inputs(build, surroundings.native_fingerprint(build))
    _RECORD.remove(paths.state)
    if surroundings.why_outdated(build):
        owned.save_strays(paths.folder, "build", paths.workspace, reporter)
        remove(paths.cmake_dir)
    configuring.set_aside(paths)
    surroundings.record(build)
    compilers.record(build)
    sources = view.sync(build, reporter)
    own_compiler.examine(seen.Watch.begin(build, sources))
    with configuring.watched(build, sources, reporter) as variables:
        command = _cmake_command(build, **variables)
        with budget.sharing(context, command, budget.COMPILERS) as shared:
            output = run_logged(context, "configure", shared)
        cmake.stop_checking_globs(paths.cmake_dir)
    decided = _checked_decisions(build, output)
    cmake.publish_compile_commands(build)
    configured = Configured(
        fingerprint,
        native=digest(native, own_compiler.content(paths)),
        secrets=_secrets(build),
        globbed=sources.globbed(build.release.generators),
        decided=decided,
        ended=time.time_ns(),
    )
    _RECORD.write(paths.state, configured)
    return configured


def _checked_decisions(build: Build, output: list[str]) -> dict[str, bool]:
    paths = build.paths
    cache = cmake.read_cache(paths.cmake_dir)
    decided = cmake.decisions(cache, output)
    problems = cmake.disagreements(option_checks.binding(build), decided)
    problems += cmake.unknown_options(build.given_options, output, cache)
    problems += _stray_compilers(build, cache)
    if problems:
        raise StageError(
            f"CMake did not configure what was asked for:{indented(problems, 20)}",
            "Add the package that is missing to the recipe, or turn the feature off with "
            f"--set NAME=0. CMake's log is {paths.log('configure')}",
        )
    return {
        name: value
        for name, text in sorted(decided.items())
        if name.startswith(("USE_", "BUILD_")) and (value := switch(text)) is not None
    }


def _inputs_hold(paths: Paths) -> bool:
    return configuring.inputs_hold(paths) and own_compiler.is_current(paths)


def _secrets(build: Build) -> str | None:
    """None unless there are some, and this command was given them all."""
    values = build.secret_options
    return digest(values)[:8] if values and None not in values.values() else None


def _inputs(build: Build, environment: str) -> str:
    project = pytorch(build)
    pins = None if project.is_checkout else tree.record_of(project.folder).pins
    return digest(
        environment,
        [pins, additions.submodules(build.paths).folders],
        patches.describe(patches.series_of(project)),
        drivers.variables(build),
        build.asked,
    )


def _cmake_command(build: Build, **variables: str) -> Command:
    return drivers.command(build, drivers.driver_for(build).configure(build), **variables)


def _check_toolkit(build: Build, reporter: Reporter) -> None:
    if not (found := build.choices.toolkit):
        return
    names = ", ".join(build.architectures)
    reporter.say(f"CUDA {found.version} from {found.home}, for compute capability {names}")
    if build.choices.detected and build.choices.detected.note:
        reporter.warn(f"{build.choices.detected.note}. --arch chooses others.")
    if supported := toolkit.supported_architectures(found):
        gpus.check_architectures(
            build.architectures, supported, found.version, build.settings.catalog
        )
    wants_cudnn = switch(build.options["USE_CUDNN"])
    if host.is_windows() and wants_cudnn and not Path(found.home, "include", "cudnn.h").is_file():
        raise InputError(
            f"{found.home} has no cuDNN.",
            "Copy cuDNN's bin, include and lib folders into it, or add --set USE_CUDNN=0.",
        )


def _stray_compilers(build: Build, cache: Mapping[str, str]) -> list[str]:
    """Each CUDA compiler that CMake took from somewhere else."""
    if not (found := build.choices.toolkit):
        return []
    ours = toolkit.nvcc(found).resolve()
    return [
        f"{name}: asked for {toolkit.nvcc(found)}, and CMake found {cache[name]}"
        for name in ("CMAKE_CUDA_COMPILER", "CUDA_NVCC_EXECUTABLE")
        if cache.get(name) and Path(cache[name]).resolve() != ours
    ]
