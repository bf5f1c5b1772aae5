"""The commands that the benchmark times, and the timing of them."""

import contextlib
import os
import shlex
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from torchsmith.base import process
from torchsmith.base.errors import StageError
from torchsmith.base.files import link
from torchsmith.base.process import Command
from torchsmith.compile import drivers
from torchsmith.diagnose.failures import first_error
from torchsmith.pipeline import clock, compilers
from torchsmith.pipeline.script import places
from torchsmith.spec.build import Build
from torchsmith.spec.context import Context

Row = dict[str, Any]


def timed(*commands: Command, expect: str = "") -> float:
    """Seconds for the commands in turn. All must succeed, and the last must print `expect`."""
    if sys.platform != "win32":
        os.sync()  # or one side would wait for the gigabytes that the other has just linked
    with clock.stopwatch() as reading:
        for command in commands:
            result = process.capture(command)
            if result.status or (command is commands[-1] and expect not in result.stdout):
                evidence = "\n".join(first_error((result.stdout + result.stderr).splitlines()))
                raise StageError(
                    f"A timed command did not do its work: {command}\n{evidence}",
                    "Check that the build passes its tests, and the release's `bench` entry.",
                )
    return reading.seconds


def median(repeats: int, trial: Callable[[], float]) -> float:
    return round(statistics.median(trial() for _ in range(repeats)), 2)


def task(context: Context, task: str, words: Sequence[str] = (), **variables: str) -> Command:
    """One of our tasks as a user runs it, in a new process."""
    settings = context.build.settings
    args = [sys.executable, "-m", "torchsmith", task, *context.build.naming_flags]
    env = {**settings.environ, **places(context.build), **variables}
    if given := [
        f"{name}={value}" for name, value in context.build.secret_options.items() if value
    ]:
        env["TORCHSMITH_SET"] = shlex.join(given)  # its arguments are for all to see
    return Command([*args, "--jobs", str(context.jobs), *words], settings.home, env)


def develop(context: Context) -> Command:
    """Upstream's own development build, in the plain build's tree."""
    build = context.build
    links = build.paths.folder / "develop"  # else it would install into the locked environment
    links.mkdir(exist_ok=True)
    args = drivers.driver_for(build).develop(build, links)
    return drivers.command(build, args, PYTHONPATH=str(links), MAX_JOBS=str(context.jobs))


@contextlib.contextmanager
def elsewhere(context: Context, cache: Path | None) -> Iterator[Context]:
    """The same build in a new workspace that shares only downloads, and `cache` if given."""
    workspace = context.build.paths.workspace
    with tempfile.TemporaryDirectory(prefix="bench-", dir=workspace.tmp) as name:
        for shared in ("conda", "downloads"):
            (workspace.cache / shared).mkdir(parents=True, exist_ok=True)
            link(Path(name, "cache", shared), workspace.cache / shared)
        settings = replace(context.build.settings, home=Path(name), ccache_dir=cache)
        settings = replace(settings, remote_cache=None, snapshots=None, workers=())
        yield replace(context, build=as_named(replace(context.build, settings=settings)))


def as_named(build: Build) -> Build:
    """A build that is yet to be made, in the folder that `task` would give it."""
    return compilers.chosen(replace(build, choices=replace(build.choices, compiler=build.compiler)))
