"""compile: build with Ninja, and make the result importable."""

from __future__ import annotations

from torchsmith import drivers
from torchsmith.build import Build
from torchsmith.files import digest, write_state
from torchsmith.source import listing, view
from torchsmith.stages import configure
from torchsmith.stages.base import Job, failure, run_logged, stamp
from torchsmith.toolchain import ninja
from torchsmith.toolchain.diagnostics import first_error

NAME = "compile"


def is_current(build: Build) -> bool:
    return False


def run(job: Job) -> None:
    build = job.build
    view.sync(build)
    args = [f"{build.prefix}/bin/ninja", "-C", "build", f"-j{job.jobs}", "-k0", "install"]
    outcome = ninja.run(drivers.command(build, args), build.log(NAME), job.reporter)
    if outcome.status:
        raise failure(build, NAME, first_error(next(iter(outcome.failures.values()))), "")
    run_logged(job, NAME, drivers.command(build, drivers.driver_for(build).finish(build)), "")
