"""Sending compiles to the workers that answer."""

from __future__ import annotations

import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from torchsmith import host, process
from torchsmith.build import Build
from torchsmith.config.farm import Worker
from torchsmith.farm import shims
from torchsmith.files import link, remove
from torchsmith.payload import relay
from torchsmith.report import Reporter
from torchsmith.toolchain import environment

_SECONDS = 4
_LONGEST_COMPILE_SECONDS = 1200  # an optimised batch on a slow worker; distcc's own limit is 300


def ready(build: Build, reporter: Reporter) -> list[Worker]:
    remove(_log(build))
    if not (listed := build.settings.workers):
        return []
    if not (distcc := shims.find("distcc", build)):
        reporter.warn(f"going on without the workers. {shims.INSTALL}")
        return []
    (build.workspace.tmp / "distcc").mkdir(exist_ok=True)  # for its locks
    link(shims.write(build) / "distcc", distcc)
    with ThreadPoolExecutor(len(listed)) as pool:
        troubles = list(pool.map(partial(_trouble, build), listed))
    for worker, trouble in zip(listed, troubles, strict=True):
        if trouble:
            reporter.warn(f"going on without the worker {worker.address}: {trouble}")
    return [worker for worker, trouble in zip(listed, troubles, strict=True) if not trouble]


def variables(build: Build, workers: Sequence[Worker], jobs: int) -> dict[str, str]:
    """`jobs` is this machine's own share, which is filled first."""
    own = [f"--localslots={jobs}", f"--localslots_cpp={max(2, jobs)}", f"localhost/{jobs}"]
    return {
        **_common(build),
        "CCACHE_PREFIX": str(shims.folder(build) / "send"),
        "DISTCC_HOSTS": " ".join([*own, *map(_relayed, workers)]),
        "DISTCC_DIR": str(build.workspace.tmp / "distcc"),
        "DISTCC_LOG": str(_log(build)),
        "DISTCC_IO_TIMEOUT": str(_LONGEST_COMPILE_SECONDS),
    }


def report(build: Build, workers: Sequence[Worker], reporter: Reporter) -> None:
    text = _log(build).read_text(errors="replace") if _log(build).exists() else ""
    for worker in workers if ") ERROR: " in text else ():  # which seldom names the worker
        if trouble := _trouble(build, worker):
            reporter.warn(
                f"the worker {worker.address} was lost, and others did its work: {trouble}"
            )
    if count := text.count("compiled on a worker: "):
        reporter.say(f"  {count} compiled on workers")


def _log(build: Build) -> Path:
    return build.folder / "state" / "distcc.log"


def _relayed(worker: Worker) -> str:
    return f"@{worker.host}+{worker.port}/{worker.jobs},lzo"


def _common(build: Build) -> dict[str, str]:
    return {
        "PATH": host.search_path(shims.folder(build), environment.toolchain(build)["PATH"]),
        "DISTCC_NO_REWRITE_CROSS": "1",
        "DISTCC_SSH": str(shims.folder(build) / "relay"),
        "TORCHSMITH_COMPILER": shims.name(build),
    }


def _trouble(build: Build, worker: Worker) -> str | None:
    """A real compile shows that it is up, admits this machine, and has the same compiler."""
    with tempfile.TemporaryDirectory(dir=build.workspace.tmp) as name:
        Path(name, "probe.i").write_text("int probe;\n")
        only = {"DISTCC_HOSTS": _relayed(worker), "DISTCC_FALLBACK": "0", "DISTCC_DIR": name}
        args = ["distcc", f"{shims.name(build)}-gcc", "-c", "probe.i", "-o", "probe.o"]
        command = process.Command(args, Path(name), {**_common(build), **only, "TMPDIR": name})
        result = process.capture(command, timeout=_SECONDS)
    if result.status in (0, process.TIMED_OUT):
        return result.stderr if result.status else None
    if relay.UNREACHABLE in result.stderr:
        return "it does not answer"
    return f"it does not admit this machine, or was not started for {build.recipe.name}'s lock"
