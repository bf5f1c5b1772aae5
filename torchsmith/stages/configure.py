"""configure: run upstream's configure step, then check that CMake kept every feature."""

from __future__ import annotations

import shlex

from torchsmith import drivers
from torchsmith.build import Build
from torchsmith.editor import compile_commands
from torchsmith.errors import StageError
from torchsmith.files import digest, read_state, remove, write_state
from torchsmith.locks import prefix
from torchsmith.process import Command
from torchsmith.report import listing
from torchsmith.source import patches, records, view
from torchsmith.stages import patch
from torchsmith.stages.base import Job, own_task, run_logged, stamp
from torchsmith.toolchain import cmake, environment

NAME = "configure"


def fingerprint(build: Build) -> str:
    fetched = stamp(build, "fetch") if build.choices.source else records.read(build.source)
    return digest(
        _environment(build),
        [fetched.get(key) for key in ("pins", "stand_ins")],
        patches.describe(patch.series(build)),
        drivers.variables(build),
        _asked(build),
    )


def is_current(build: Build) -> bool:
    return stamp(build, NAME).get("fingerprint") == fingerprint(build) and all(
        (build.cmake_dir / name).is_file() for name in ("CMakeCache.txt", "build.ninja")
    )


def run(job: Job) -> None:
    build = job.build
    before = fingerprint(build)
    for later in (NAME, "compile", "installed", "finished"):
        remove(build.state(later))
    # conda's headers carry old times, so Ninja would keep objects from another environment.
    built_in = read_state(build.state("toolchain")).get("environment")
    if built_in not in (None, _environment(build)):
        remove(build.cmake_dir)
    write_state(build.state("toolchain"), {"environment": _environment(build)})
    sources = view.sync(build)
    fix = "Mend what it reports, then run the command again."
    output = run_logged(job, NAME, _command(build), fix)
    cache = cmake.read_cache(build.cmake_dir)
    decided = cmake.decisions(cache, output)
    problems = cmake.disagreements(_asked(build), decided)
    problems += cmake.unknown_options(
        [*build.recipe.options, *build.choices.options], output, cache
    )
    if problems:
        raise StageError(
            f"CMake did not configure what was asked for:{listing(problems, 20)}",
            "Add the package that is missing to the recipe, or turn the feature off with "
            f"--set NAME=0. CMake's log is {build.log(NAME)}",
        )
    switches = {
        name: value
        for name, text in sorted(decided.items())
        if name.startswith(("USE_", "BUILD_")) and (value := cmake.switch(text)) is not None
    }
    compile_commands.publish(build)
    write_state(build.state("globbed"), {"files": sources.native_files()})
    write_state(build.state(NAME), {"fingerprint": before, "decided": switches})


def plan(job: Job) -> list[str]:
    return [f"{own_task(job.build, NAME)} --view-only", pasteable(job.build, _command(job.build))]


def pasteable(build: Build, command: Command) -> str:
    """A command with its whole environment, less the proxies, which may hold passwords."""
    env = command.env or {}
    hidden = environment.network(build)
    words = [shlex.quote(f"{name}={value}") for name, value in env.items() if name not in hidden]
    lines = [f"(cd {shlex.quote(str(command.cwd))} && env -i", *words, shlex.join(command.argv)]
    return " \\\n    ".join(lines) + ")"


def _command(build: Build) -> Command:
    return drivers.command(build, drivers.driver_for(build).configure(build))


def _environment(build: Build) -> str:
    return prefix.fingerprint(build.recipe.requirements, build.prefix)


def _asked(build: Build) -> dict[str, str]:
    expected = {name: "1" for feature in build.features for name in feature.expect}
    return {**expected, **build.options}
