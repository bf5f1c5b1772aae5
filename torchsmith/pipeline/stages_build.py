"""The stages that run upstream's build: configure, which checks what CMake kept, and compile."""

from collections.abc import Mapping
from pathlib import Path

from torchsmith.base import host
from torchsmith.base.errors import InputError, StageError, TorchsmithError
from torchsmith.base.files import digest, read_state, remove, write_state
from torchsmith.base.process import Command
from torchsmith.base.report import Reporter, indented
from torchsmith.compile import cmake, drivers, ninja, unseen
from torchsmith.env import gpus, toolkit
from torchsmith.pipeline import (
    builder,
    changes,
    clock,
    compilers,
    ineffective,
    install,
    python_edits,
)
from torchsmith.pipeline.failures import failure, first_error, run_logged
from torchsmith.pipeline.stage import Job, Stage, own_task, pasteable, stamp
from torchsmith.source import edits, patches, strays, tree, view
from torchsmith.source.snapshot import scan
from torchsmith.spec.build import OBJECTS_FORMAT, Build, Paths
from torchsmith.spec.features import switch
from torchsmith.spec.project import pytorch


class Configure(Stage):
    name = "configure"
    tries_options = needs_doctor = True

    def is_current(self, build: Build) -> bool:
        made = ["CMakeCache.txt", *(["build.ninja"] if build.uses_ninja else [])]
        inputs = _configure_inputs(build, changes.environment(build))
        current = stamp(build.paths, "configure").get("fingerprint") == inputs
        return current and all((build.paths.cmake_dir / name).is_file() for name in made)

    def run(self, job: Job) -> None:
        with clock.towards_cold(job, compiling=False), strays.building(job.build.paths.folder):
            _configure(job)

    def plan(self, job: Job) -> list[str]:
        view_only = own_task(job.build, "configure", "--view-only")
        return [view_only, pasteable(job.build, _cmake_command(job.build))]

    def trace(self, paths: Paths) -> Path:
        return paths.cmake_dir


def _configure(job: Job) -> None:
    build, paths = job.build, job.build.paths
    _check_toolkit(build, job.reporter)
    before = {
        "fingerprint": _configure_inputs(build, changes.environment(build)),
        "native": _configure_inputs(build, changes.native_environment(build)),
    }
    changed = {key for key, value in before.items() if stamp(paths, "configure").get(key) != value}
    if changed != {"fingerprint"}:  # else only pure Python packages have, and setup.py's work holds
        remove(paths.state("finished"))
    for later in ("configure", "compile", "installed"):
        remove(paths.state(later))
    if changes.outdated_by_environment(build):
        own = strays.under(paths.folder, paths.cmake_dir)
        edits.move_files(paths.view, own, paths.workspace, job.reporter)
        remove(paths.cmake_dir)
    remove(paths.cmake_dir / "CMakeCache.txt")  # old releases would keep its options
    changes.record_environment(build)
    compilers.record(build)
    sources = view.sync(build, job.reporter)
    with cmake.keeping_times(paths.cmake_dir):
        output = run_logged(job, "configure", _cmake_command(build))
    cache = cmake.read_cache(paths.cmake_dir)
    decided = cmake.decisions(cache, output)
    problems = cmake.disagreements(ineffective.binding(build), decided)
    problems += cmake.unknown_options(build.given_options, output, cache)
    problems += _stray_compilers(build, cache)
    if problems:
        raise StageError(
            f"CMake did not configure what was asked for:{indented(problems, 20)}",
            "Add the package that is missing to the recipe, or turn the feature off with "
            f"--set NAME=0. CMake's log is {paths.log('configure')}",
        )
    switches = {
        name: value
        for name, text in sorted(decided.items())
        if name.startswith(("USE_", "BUILD_")) and (value := switch(text)) is not None
    }
    cmake.publish_compile_commands(build)
    write_state(paths.state("globbed"), {"files": sources.globbed(build.release.generators)})
    write_state(paths.state("configure"), {**before, "decided": switches})


def _configure_inputs(build: Build, environment: str) -> str:
    project = pytorch(build)
    pins = None if project.is_checkout else tree.record_of(project.folder).get("pins")
    return digest(
        environment,
        [pins, stamp(build.paths, "fetch").get("stand_ins")],
        patches.describe(patches.series_of(project)),
        drivers.variables(build),
        build.asked,
    )


def _cmake_command(build: Build) -> Command:
    return drivers.command(build, drivers.driver_for(build).configure(build))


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


class Compile(Stage):
    name = "compile"
    parallel = True

    def is_current(self, build: Build) -> bool:
        return self._catch_up(build, writing=False)

    def catch_up(self, build: Build) -> bool:
        return self._catch_up(build, writing=True)

    def _catch_up(self, build: Build, writing: bool) -> bool:
        recorded = stamp(build.paths, "compile")
        if recorded.get("fingerprint") != _compile_inputs(build):
            return False
        sources = scan(build)
        edits: list[str] = []
        if recorded.get("files") != sources.fingerprint():
            touched = view.Touched.of(build, sources)
            edits = python_edits.find(touched) if writing else []
            if not (edits or touched.hold_what_was_built()):
                return False
        same = install.is_importable(build.paths) and unseen.is_current(build.paths)
        if (same := same and view.is_intact(build, sources)) and edits:
            python_edits.take_in(build, sources, edits)
        return same

    def run(self, job: Job) -> None:
        changes.record(job.build)
        with clock.towards_cold(job, compiling=True), strays.building(job.build.paths.folder):
            _compile(job)

    def plan(self, job: Job) -> list[str]:
        build = job.build
        targets = [word for target in job.targets for word in ("--target", target)]
        if build.accelerated:
            return [
                "# torchsmith derives build/torchsmith.ninja from CMake's file, and runs Ninja",
                own_task(build, "compile", "--jobs", str(job.jobs), *targets),
            ]
        if job.targets:
            return [pasteable(build, builder.command(job, job.targets))]
        commands = [builder.command(job, ["all"]), *install.commands(build)]
        # The last line only records the result, and puts it where `run` looks.
        return [*(pasteable(build, command) for command in commands), own_task(build, "compile")]


def _compile(job: Job) -> None:
    build, paths = job.build, job.build.paths
    sources = view.sync(build, job.reporter)
    before = {
        "fingerprint": _compile_inputs(build),
        "files": sources.fingerprint(),
        "headers": sources.behind_headers(build.release.generators),
    }
    last = stamp(paths, "compile")
    # A dry run would slow the edit of a source file, which leads to little work.
    foresee = any(last.get(key) != before[key] for key in ("fingerprint", "headers"))
    remove(paths.state("compile"))
    if read_state(paths.state("globbed")).get("files") != sources.globbed(build.release.generators):
        (paths.cmake_dir / "CMakeCache.txt").touch()  # CMake runs again, and repeats its globs
        write_state(paths.state("globbed"), {"files": sources.globbed(build.release.generators)})
    install.wait_for_mtime_tick(build)
    started = strays.now(paths.folder)
    outcome = builder.make(job, sources, foresee)
    unseen.note_outside(build, sources, started)
    cmake.publish_compile_commands(build)
    if outcome.status:
        raise _failure(job, outcome)
    if not job.targets:
        install.run(job, sources, "compile")
        install.write_manifest(build)
        view.settle(build, sources)
        write_state(paths.state("compile"), before)


def _compile_inputs(build: Build) -> str:
    return digest(
        stamp(build.paths, "configure").get("fingerprint"),
        [OBJECTS_FORMAT, build.batched, build.choices.debug_files],
        *build.sanitizers,
        *build.choices.sanitize_files,
    )


def _failure(job: Job, outcome: ninja.Outcome) -> TorchsmithError:
    if unknown := [line for line in outcome.complaints if "unknown target" in line]:
        return InputError(
            f"This build has an {unknown[0].removeprefix('ninja: error: ')}",
            "Name a CMake target, such as c10 or torch_cpu, or a source file that it compiles.",
        )
    failed = list(outcome.failures.items())
    evidence = [] if failed else outcome.complaints[-3:] or _log_errors(job.build.paths)
    for output, lines in failed if job.keep_going else failed[:1]:
        evidence += [f"{Path(output).name}:", *first_error(lines)]
    fix = "Mend it, and the same command carries on."
    return failure(job.build, "compile", evidence, fix, outcome.output)


def _log_errors(paths: Paths) -> list[str]:
    return first_error(paths.log("compile").read_text("utf-8", "replace").splitlines())
