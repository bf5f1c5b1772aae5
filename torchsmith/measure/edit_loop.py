"""The benchmark's edit row: from saving one file until `import torch` runs the new code."""

from __future__ import annotations

import contextlib
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from torchsmith import drivers
from torchsmith.build import Build
from torchsmith.errors import InputError
from torchsmith.files import link
from torchsmith.measure import trials
from torchsmith.measure.pair import Pair
from torchsmith.process import Command
from torchsmith.source import edits
from torchsmith.stages.base import Job
from torchsmith.use import runtime

_PROBE = '\nextern "C" __attribute__((visibility("default"))) const char* bench_probe() {}\n'


def check(build: Build) -> None:
    if build.choices.source or edits.find(build.source):
        raise InputError(
            f"The edit benchmark changes a file in {build.source}, which holds your work.",
            "Run it on unedited fetched source, or leave it out with --only.",
        )


def measure(pair: Pair, repeats: int) -> dict[str, float]:
    build = pair.ours.build
    library = f"lib/{build.release.bench['library']}"
    python = [
        *("python", "-c"),
        f"import ctypes, torch; probe = ctypes.CDLL(torch.__path__[0] + '/{library}').bench_probe;"
        "probe.restype = ctypes.c_char_p; print(probe())",
    ]
    plain_import = runtime.command(pair.plain.build, python, build.workspace.tmp)
    with (
        _editor(build.source / build.release.bench["edit"]) as edit_then,
        tempfile.TemporaryDirectory(dir=build.workspace.tmp) as empty_cache,
    ):
        ours = trials.ours(pair.ours, "run", ["--", *python], TORCHSMITH_CCACHE_DIR=empty_cache)
        first = edit_then([ours])
        repeat = trials.median(repeats, lambda: edit_then([ours]))
        plain = trials.median(
            repeats, lambda: edit_then([trials.develop(pair.plain), plain_import])
        )
        with _linked(pair.plain.build, library):
            best = trials.median(
                repeats, lambda: edit_then([_one_target(pair.plain), plain_import])
            )
    return {"plain": plain, "ours": repeat, "ours_first": first, "upstream_best": best}


@contextlib.contextmanager
def _editor(path: Path) -> Iterator[Callable[[Sequence[Command]], float]]:
    """Each edit is new to every cache, and the commands must print what it added."""
    original = path.read_bytes()

    def edit_then(commands: Sequence[Command]) -> float:
        token = str(time.time_ns())
        path.write_bytes(original + _PROBE.replace("{}", f'{{ return "{token}"; }}').encode())
        return trials.timed(*commands, expect=token)

    try:
        yield edit_then
    finally:
        path.write_bytes(original)


def _one_target(job: Job) -> Command:
    """Upstream's advice: a fast linker and one target. Its ccache could only miss here."""
    build = job.build
    ninja = [f"{build.prefix}/bin/ninja", "-C", str(build.cmake_dir), f"-j{job.jobs}"]
    target = f"lib/{build.release.bench['library']}"
    return drivers.command(build, [f"{build.accelerators}/bin/mold", "-run", *ninja, target])


@contextlib.contextmanager
def _linked(build: Build, library: str) -> Iterator[None]:
    installed = build.view / "torch" / library
    kept = installed.replace(installed.with_suffix(".kept"))
    try:
        link(installed, build.cmake_dir / library)
        yield
    finally:
        kept.replace(installed)
