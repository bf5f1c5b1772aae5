"""The benchmark: each kind of wait, ours against the plain way, on this machine."""

import contextlib
import tempfile
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from pathlib import Path

from torchsmith.accel import ccache
from torchsmith.base.errors import InputError
from torchsmith.base.files import disk_usage, link, write_state
from torchsmith.pipeline import clock, runner
from torchsmith.pipeline.stage import Job
from torchsmith.source import edits
from torchsmith.spec.release import Release
from torchsmith.tools import bench_edits, debugger
from torchsmith.tools.bench_timing import Row, develop, median, task, timed
from torchsmith.tools.compare import Pair

IDS = ("cold", "edit", "noop", "warm", "gdb", "disk", "python", "header", "operator", "derivative")


def run(job: Job, asked: Collection[str], fresh: bool, repeats: int) -> list[Row]:
    """With none `asked`, every row that the release's file provides for."""
    pair = Pair.of(job, "gcc")  # upstream's way
    build = pair.ours.build
    ids = _possible(build.release, asked)
    runner.run(pair.ours, "patch")
    if ids & bench_edits.NEEDS.keys() and (build.choices.source or edits.find(build.paths.source)):
        raise InputError(
            f"The benchmark changes files in {build.paths.source}, which holds your work.",
            "Run it on unedited fetched source, or give --only cold,noop,warm,gdb,disk.",
        )
    # Two rows need only the record of plain's first compile.
    pair.compile(plain_too=not (ids <= {"cold", "warm"} and _recorded(pair.plain)))
    with bench_edits.editing(pair, repeats) as editor:
        # Edits come last, as they leave both builds stale.
        measures: dict[str, Callable[[], Row]] = {
            "disk": lambda: _disk(pair),
            "noop": lambda: _noop(pair, repeats),
            "gdb": lambda: _gdb(pair, repeats),
            "cold": lambda: _cold(pair, fresh),
            "warm": lambda: _warm(pair),
            "edit": editor.edit,
            "python": editor.python,
            "header": editor.header,
            "operator": editor.operator,
            "derivative": editor.derivative,
        }
        rows = {name: _row(job, name, measures[name]) for name in measures if name in ids}
    pair.compile(plain_too=False)
    return [rows[name] for name in IDS if name in rows]


def _possible(release: Release, asked: Collection[str]) -> set[str]:
    lacking = {
        name: [key for key in bench_edits.NEEDS.get(name, ()) if key not in release.bench]
        for name in asked or IDS
    }
    keys = [key for name in asked for key in lacking[name]]
    if keys or not release.bench:
        what = f"{', '.join(keys)} under `bench`" if release.bench else "`bench` entry"
        raise InputError(
            f"PyTorch {release.version}'s release file has no {what}.",
            "Add that, after the example of 1.13.1.",
        )
    return {name for name in lacking if not lacking[name]}


def _row(job: Job, name: str, measure: Callable[[], Row]) -> Row:
    job.reporter.say(f"Measuring {name}")
    row = measure()
    common = {"unit": "bytes" if name == "disk" else "seconds", "jobs": job.jobs}
    return {"id": name, **row, **common, "ratio": round(row["plain"] / row["ours"], 2)}


def _disk(pair: Pair) -> Row:
    return {
        "plain": disk_usage(pair.plain.build.paths.folder),
        "ours": disk_usage(pair.ours.build.paths.folder),
    }


def _noop(pair: Pair, repeats: int) -> Row:
    plain, ours = develop(pair.plain), task(pair.ours, "compile")
    timed(plain)  # its first run here has links to make
    return {
        "plain": median(repeats, lambda: timed(plain)),
        "ours": median(repeats, lambda: timed(ours)),
    }


def _gdb(pair: Pair, repeats: int) -> Row:
    bench = pair.ours.build.release.bench
    python = ["-c", f"import torch; {bench['call']}"]
    plain = debugger.command(pair.plain.build, debugger.Target(python), [bench["break"]], ["frame"])
    ours = task(pair.ours, "gdb", ["--break", bench["break"], "--ex", "frame", "--", *python])
    stopped = f"#0  {bench['break']} ("
    return {
        "plain": median(repeats, lambda: timed(plain, expect=stopped)),
        "ours": median(repeats, lambda: timed(ours, expect=stopped)),
    }


def _cold(pair: Pair, fresh: bool) -> Row:
    ours = _recorded(pair.ours)
    if not (reused := ours.get("runs") == 1 and not fresh):
        ours = _from_nothing(pair.ours)
    return {
        **_plain_cold(pair),
        "ours": ours["seconds"],
        "ours_cpu_seconds": ours["cpu_seconds"],
        "ours_peak_bytes": ours["peak_bytes"],
        "ours_reused": reused,
    }


def _from_nothing(job: Job) -> dict[str, float]:
    with _elsewhere(job, cache=None) as fresh:
        runner.run(fresh, "compile")
        return clock.cold_record(fresh.build.paths)


def _warm(pair: Pair) -> Row:
    """From an empty workspace, so installing, unpacking and patching count against us."""
    with _elsewhere(pair.ours, ccache.folder(pair.ours.build)) as job:
        with clock.stopwatch() as reading:
            runner.run(job, "compile")
        hits, misses = ccache.hits_and_misses(job.build.paths)
    return {**_plain_cold(pair), "ours": reading.seconds, "hits": hits, "misses": misses}


def _plain_cold(pair: Pair) -> Row:
    plain = _recorded(pair.plain)
    if not (reused := bool(plain)):
        plain = _from_nothing(pair.plain)
        write_state(pair.plain.build.paths.state("cold"), plain)
    return {
        "plain": plain["seconds"],
        "plain_cpu_seconds": plain["cpu_seconds"],
        "plain_reused": reused,
        "plain_runs": plain["runs"],
    }


def _recorded(job: Job) -> dict[str, float]:
    """The build's own first compile, if all its runs had this job count and no cache."""
    cold = clock.cold_record(job.build.paths)
    usable = cold and cold["jobs"] == job.jobs and not cold["cache_hits"]
    return cold if usable else {}


@contextlib.contextmanager
def _elsewhere(job: Job, cache: Path | None) -> Iterator[Job]:
    """The same build in a new workspace that shares only downloads, and `cache` if given."""
    workspace = job.build.paths.workspace
    with tempfile.TemporaryDirectory(prefix="bench-", dir=workspace.tmp) as name:
        for shared in ("conda", "downloads"):
            (workspace.cache / shared).mkdir(parents=True, exist_ok=True)
            link(Path(name, "cache", shared), workspace.cache / shared)
        settings = replace(job.build.settings, home=Path(name), ccache_dir=cache)
        settings = replace(settings, remote_cache=None, workers=())
        yield replace(job, build=replace(job.build, settings=settings))
