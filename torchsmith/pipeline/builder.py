"""Making a build's targets with Ninja, plainly or with the accelerators."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from torchsmith.base import host
from torchsmith.base.process import Command
from torchsmith.compile import cmake, drivers, ninja, unseen
from torchsmith.compile.forecast import Forecast
from torchsmith.pipeline.failures import is_error
from torchsmith.pipeline.stage import Job
from torchsmith.source import seen
from torchsmith.source.snapshot import Snapshot
from torchsmith.spec.build import Build

if TYPE_CHECKING:  # a no-op needs none of `accel`, so it is imported where it is used
    from torchsmith.accel.engine import Derived

_FEW_STEPS = 4  # which gain nothing from knowing of each other


def command(job: Job, targets: Sequence[str], more_jobs: int = 0, **variables: str) -> Command:
    """Ninja, or on Windows whatever else the user has chosen as the generator."""
    from torchsmith.accel.engine import NINJA_FILE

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


def make(job: Job, sources: Snapshot, foresee: bool) -> ninja.Outcome:
    """`foresee` says that the work may be long, and so is worth a dry run."""
    from torchsmith.compile import ninja_file

    targets = ninja_file.with_objects(job.build.paths, job.targets) or ["all"]
    if not job.build.accelerated:
        return _plainly(job, sources, targets, foresee)
    outcome = _accelerated(job, sources, targets, foresee)
    if outcome.status and _admit_missed_symbols(job, outcome):
        return _accelerated(job, sources, targets, foresee=True)
    return outcome


def _plainly(job: Job, sources: Snapshot, targets: Sequence[str], foresee: bool) -> ninja.Outcome:
    from torchsmith.compile import costs, ninja_file

    build, weights = job.build, None
    unseen.remove_affected(build, sources)
    if foresee and build.uses_ninja and not host.is_windows():
        units = ninja_file.find_units(build.paths, ninja_file.read_graph(build.paths))
        weights = costs.by_place(units)
    while True:
        asked = command(job, targets)
        outcome = _watch(job, asked, _forecast(job.jobs, weights, asked))
        if not (smaller := _with_fewer_jobs(job, outcome)):
            return outcome
        job = smaller


def _accelerated(
    job: Job, sources: Snapshot, targets: Sequence[str], foresee: bool
) -> ninja.Outcome:
    from torchsmith.accel import ccache, engine, huge_pages, prefixes, trust, workers
    from torchsmith.source import changed

    build, weighed = job.build, Forecast(job.jobs)
    trust.discard_older(build, job.reporter)
    speed = ccache.variables(build) | huge_pages.variables(build)

    def run(names: Sequence[str], derived: Derived | None = None, **more: str) -> ninja.Outcome:
        nonlocal job, weighed
        while True:
            own = speed | trust.namespace(build) | offer.variables | farm.variables(job.jobs)
            asked = command(job, names, farm.jobs, **own, **more)
            weights = derived.costs if derived and foresee else None
            forecast = _forecast(job.jobs + farm.jobs, weights, asked)
            if weights:
                forecast.carry_on_from(weighed)
                weighed = forecast
            if len(forecast.ahead) > _FEW_STEPS and not farm.workers:
                offer.queue(ninja.commands_ahead(asked))
            outcome = _watch(job, asked, forecast)
            if not (smaller := _with_fewer_jobs(job, outcome)):
                return outcome
            job = smaller

    users_work = changed.files(build, sources, trust.first_built(build))
    with (
        workers.reachable_helpers(build, job.reporter) as farm,
        prefixes.offered(build, users_work, job.jobs, farm.command) as offer,
    ):
        work = engine.Work(build, job.jobs + farm.jobs, run, offer, job.reporter, is_error)
        return engine.run(work, sources, targets, foresee)


def _forecast(jobs: int, weights: Mapping[str, float] | None, asked: Command) -> Forecast:
    return Forecast.of(jobs, weights, ninja.dry_run(asked)) if weights else Forecast(jobs)


def _watch(job: Job, asked: Command, forecast: Forecast) -> ninja.Outcome:
    paths = job.build.paths
    if forecast.warning and paths.manifest.exists():
        job.reporter.say(forecast.warning)
    asked = replace(asked, env={**(asked.env or {}), **seen.variables(job.build, seen.NINJA)})
    return ninja.run(asked, paths.log("compile"), job.reporter, is_error, forecast)


def _with_fewer_jobs(job: Job, outcome: ninja.Outcome) -> Job | None:
    if job.jobs == 1 or not _ran_out_of_memory(job.build, outcome):
        return None
    job.reporter.warn(f"a compiler ran out of memory; going on with --jobs {job.jobs // 2}")
    return replace(job, jobs=job.jobs // 2)


def _admit_missed_symbols(job: Job, outcome: ninja.Outcome) -> bool:
    from torchsmith.accel import new_operators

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
