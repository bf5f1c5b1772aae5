"""The stages that run upstream's build: configure, which checks what CMake kept, and compile."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from torchsmith.base import host
from torchsmith.base.errors import InputError, StageError, TorchsmithError
from torchsmith.base.files import digest, read_state, remove, write_state
from torchsmith.base.process import Command
from torchsmith.base.report import Reporter, indented
from torchsmith.compile import cmake, drivers, ninja, unseen
from torchsmith.compile.forecast import Forecast
from torchsmith.env import gpus, toolkit
from torchsmith.pipeline import changes, clock, ineffective, install, python_edits
from torchsmith.pipeline.failures import failure, first_error, is_error, run_logged
from torchsmith.pipeline.stage import Job, Stage, own_task, pasteable, stamp
from torchsmith.source import edits, patches, strays, tree, view
from torchsmith.source.snapshot import Snapshot, scan
from torchsmith.spec.build import Build, Paths
from torchsmith.spec.features import switch
from torchsmith.spec.project import pytorch
from torchsmith.spec.release import BATCHING_RULES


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
        if recorded.get("rules") != _rules(build):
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
            return [pasteable(build, _builder(job, job.targets))]
        commands = [_builder(job, ["all"]), *install.commands(build)]
        # The last line only records the result, and puts it where `run` looks.
        return [*(pasteable(build, command) for command in commands), own_task(build, "compile")]


def _compile(job: Job) -> None:
    build, paths = job.build, job.build.paths
    sources = view.sync(build, job.reporter)
    before = {
        "fingerprint": _compile_inputs(build),
        "files": sources.fingerprint(),
        "headers": sources.behind_headers(build.release.generators),
        "rules": _rules(build),
    }
    last = stamp(paths, "compile")
    # A dry run would slow the edit of a source file, which leads to little work.
    foresee = any(last.get(key) != before[key] for key in ("fingerprint", "headers", "rules"))
    remove(paths.state("compile"))
    if read_state(paths.state("globbed")).get("files") != sources.globbed(build.release.generators):
        (paths.cmake_dir / "CMakeCache.txt").touch()  # CMake runs again, and repeats its globs
        write_state(paths.state("globbed"), {"files": sources.globbed(build.release.generators)})
    install.wait_for_mtime_tick(build)
    started = strays.now(paths.folder)
    outcome = _build_targets(job, sources, foresee)
    if outcome.status and _admit_missed_symbols(job, outcome):
        outcome = _build_targets(job, sources, foresee=True)
    unseen.note_outside(build, sources, started)
    cmake.publish_compile_commands(build)
    if outcome.status:
        raise _failure(job, outcome)
    if not job.targets:
        install.run(job, sources, "compile")
        install.write_manifest(build)
        view.settle(build, sources)
        write_state(paths.state("compile"), before)


def _rules(build: Build) -> int | None:
    return BATCHING_RULES if build.batched else None


def _compile_inputs(build: Build) -> str:
    return digest(
        stamp(build.paths, "configure").get("fingerprint"),
        [build.batched, build.choices.debug_files, build.release.batching],
        *build.sanitizers,
        *build.choices.sanitize_files,
    )


def _builder(job: Job, targets: Sequence[str], more_jobs: int = 0, **variables: str) -> Command:
    """Ninja, or on Windows whatever else the user has chosen as the generator."""
    from torchsmith.compile.engine import NINJA_FILE

    build, paths = job.build, job.build.paths
    if not build.uses_ninja:
        args = [str(paths.program("cmake")), "--build", str(paths.cmake_dir), f"-j{job.jobs}"]
        args += ["--config", cmake.BUILD_TYPES[build.build_type]]
        return drivers.command(build, args + ([] if "all" in targets else ["--target", *targets]))
    limits = [f"-j{job.jobs + more_jobs}", f"-k{0 if job.keep_going else 1}"]
    file = ["-f", NINJA_FILE] if build.accelerated else []
    args = [str(paths.program("ninja")), "-C", str(paths.cmake_dir), *limits, *file, "--", *targets]
    # NCCL and other external projects run a make of their own.
    return drivers.command(build, args, **variables, MAX_JOBS=str(job.jobs))


def _build_targets(job: Job, sources: Snapshot, foresee: bool) -> ninja.Outcome:
    # A no-op needs none of these.
    from torchsmith.compile import ccache, costs, engine, huge_pages, ninja_file, preludes, workers

    build = job.build
    targets = ninja_file.with_objects(build.paths, job.targets) or ["all"]

    speed = ccache.variables(build) | huge_pages.variables(build) if build.accelerated else {}
    weighed = Forecast(job.jobs)

    def run_ninja(names: Sequence[str], derived: engine.Derived | None = None) -> ninja.Outcome:
        nonlocal job, weighed
        own = {**speed, **ccache.namespace(unseen.hiding(build.paths))}
        while True:
            command = _builder(job, names, farm.jobs, **own, **farm.variables(job.jobs))
            forecast, log = Forecast(job.jobs + farm.jobs), build.paths.log("compile")
            if foresee and derived and derived.costs:
                forecast = Forecast.of(forecast.jobs, derived.costs, ninja.dry_run(command))
                forecast.carry_on_from(weighed)
                weighed = forecast
                if not farm.workers:  # which are sent preprocessed text
                    offered = preludes.offer(build, derived.preludes, forecast.outputs)
                    command = replace(command, env={**(command.env or {}), **offered})
            elif foresee and build.choices.plain and build.uses_ninja and not host.is_windows():
                units = ninja_file.find_units(build.paths, ninja_file.read_graph(build.paths))
                forecast = Forecast.of(job.jobs, costs.by_place(units), ninja.dry_run(command))
            if forecast.warning and build.paths.manifest.exists():
                job.reporter.say(forecast.warning)
            outcome = ninja.run(command, log, job.reporter, is_error, forecast)
            if job.jobs == 1 or not _ran_out_of_memory(build, outcome):
                return outcome
            job = replace(job, jobs=job.jobs // 2)
            job.reporter.warn(f"a compiler ran out of memory; going on with --jobs {job.jobs}")

    with workers.reachable_helpers(build, job.reporter) as farm:
        if build.accelerated:
            work = engine.Work(build, job.jobs + farm.jobs, run_ninja, job.reporter, is_error)
            with preludes.lasting(build):
                return engine.run(work, sources, targets)
        unseen.remove_affected(build, sources)
        return run_ninja(targets)


def _admit_missed_symbols(job: Job, outcome: ninja.Outcome) -> bool:
    from torchsmith.compile import new_operators

    if missed := new_operators.missed(job.build.paths, outcome.output):
        job.reporter.say(f"A file now names {missed[0]}; adding that to torch's built-in symbols")
        new_operators.admit_symbols(job.build.paths)
    return bool(missed)


def _ran_out_of_memory(build: Build, outcome: ninja.Outcome) -> bool:
    if not outcome.status:
        return False
    from torchsmith.pipeline.explain import OUT_OF_MEMORY, explain_lines

    cause = explain_lines(outcome.output, build.settings.catalog).cause
    return outcome.killed or cause == OUT_OF_MEMORY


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
