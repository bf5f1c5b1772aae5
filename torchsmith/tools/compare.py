"""Showing that acceleration changed no operator, kernel, symbol, call or test outcome."""

from __future__ import annotations

import json
import re
import shlex
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from torchsmith import payload
from torchsmith.base import process
from torchsmith.base.errors import InputError, StageError
from torchsmith.base.files import digest, read_state, remove, write_state
from torchsmith.base.process import Command
from torchsmith.compile import batches
from torchsmith.compile.engine import derive
from torchsmith.compile.ninja_file import escape, unescape
from torchsmith.env.compiler import linux_compiler
from torchsmith.pipeline import install, resolve, runner
from torchsmith.pipeline.stage import Job, stamp
from torchsmith.spec.build import Build
from torchsmith.tools import runtime

_WEAK = "WwVv"
_LINKERS_OWN = re.compile(r"_(?:init|fini|end|edata|etext)|__bss_start|__(?:start|stop)_\w+")
# Named after the file, or numbered from its start: initialisers, lambdas and unnamed types.
# The C library's static helpers have C's names or C++'s, by which header brings them in first.
_UNSTABLE = re.compile(r"^(?!_Z)|_init_|__static_initialization|U[lt]|\._anon|[$.]|^_ZL\d+__")
# A template's name may hold the length of __FILE__, and only our paths are relative.
_TEXT_LENGTH = re.compile(r"(?<=A)\d+(?=_K?c)")


@dataclass(frozen=True)
class Pair:
    """A build and its plain twin: the same source, compiler and options, with no acceleration."""

    ours: Job
    plain: Job

    @classmethod
    def of(cls, job: Job) -> Pair:
        build = job.build
        ours = replace(build.choices, plain=False)
        plain = replace(
            build.choices, plain=True, batch=None, debug_files=(), sanitize=(), sanitize_files=()
        )
        return cls(*(replace(job, build=replace(build, choices=c)) for c in (ours, plain)))

    def compile(self, plain_too: bool = True) -> None:
        """Bring both up to date. Later commands go on meaning the accelerated one."""
        reporter = self.ours.reporter
        if plain_too and not install.is_importable(self.plain.build.paths):
            reporter.warn("this needs a plain build as well, which takes hours on a few cores")
            if not reporter.confirm("Build it now?"):
                raise InputError("Nothing was built.", "Answer y when you have the time.")
        runner.run(self.ours, "compile")
        if self.ours.build.batched and derive(self.ours.build).needs_plan:  # no batch to look at
            remove(self.ours.build.paths.state("compile"))
            runner.run(self.ours, "compile")
        if plain_too:
            try:
                runner.run(self.plain, "compile")
            finally:
                resolve.remember(self.ours.build)


@dataclass(frozen=True)
class Finding:
    subject: str
    summary: str
    differences: list[str]


def findings(pair: Pair, with_tests: bool) -> Iterator[Finding]:
    builds = (pair.plain.build, pair.ours.build)
    plain, ours = map(_registry, builds)
    for key, subject in (("kernels", "operators and kernels"), ("overloads", "overload order")):
        yield Finding(subject, f"{len(plain[key])} operators", differences(plain[key], ours[key]))
    plain, ours = map(_symbols, builds)
    yield Finding("exported symbols", f"{len(plain)} symbols", differences(plain, ours))
    derived = derive(pair.ours.build)
    found = _call_differences(pair, derived.members)
    yield Finding("functions that batches call", f"{len(derived.members)} batches", found)
    batched = {unescape(n) for batch, own in derived.members.items() for n in (batch, *own)}
    made = (name for name in derived.preludes if (pair.ours.build.paths.cmake_dir / name).exists())
    if alone := {name: [name] for name in map(escape, sorted({*made} - batched))}:
        found = _call_differences(pair, alone)
        yield Finding("functions that files with a prelude call", f"{len(alone)} files", found)
    for line in pair.ours.build.release.upstream_tests if with_tests else ():
        pair.ours.reporter.say(f"Running {line} on both builds")
        plain, ours = (_outcomes(build, shlex.split(line)) for build in builds)
        counts = ", ".join(f"{n} {outcome}" for outcome, n in Counter(ours.values()).most_common())
        yield Finding(line, counts, differences(plain, ours))


def record(build: Build, passed: bool) -> None:
    write_state(build.paths.state("compared"), {"passed": passed and _batching(build)})


def has_passed(build: Build) -> bool:
    return read_state(build.paths.state("compared")).get("passed") == _batching(build)


def _batching(build: Build) -> str:
    """An edit takes its file out of the batches, and so does not undo a pass."""
    plan = batches.read(build.paths)
    configured = stamp(build.paths, "configure").get("fingerprint")
    return digest(configured, plan.batches, plan.contents, build.release.batching)


def differences(plain: Mapping[str, object], ours: Mapping[str, object]) -> list[str]:
    return [
        f"{name}: {plain.get(name, 'absent')} in plain, {ours.get(name, 'absent')} in ours"
        for name in sorted({*plain, *ours})
        if plain.get(name) != ours.get(name)
    ]


def _output(command: Command) -> str:
    result = process.capture(command)
    if result.status:
        raise StageError(
            f"{command} failed:\n{result.stderr.strip()[-600:]}", "Check it with `invoke test`."
        )
    return result.stdout


def _registry(build: Build) -> dict[str, Any]:
    args = [runtime.python(build.paths), payload.FOLDER / "registry.py"]
    return dict(json.loads(_output(runtime.command(build, args, build.paths.workspace.tmp))))


def _nm(build: Build, *args: str | Path) -> Iterator[list[str]]:
    """Each symbol's name, and nm's letter for its kind."""
    listed = _output(
        Command([linux_compiler(build).tool("nm"), "--format=posix", *args], build.paths.cmake_dir)
    )
    return (line.split()[:2] for line in listed.splitlines() if " " in line)


def _symbols(build: Build) -> dict[str, Any]:
    return {
        f"{Path(library).name} {name}": "exported"
        for library in read_state(build.paths.state("outputs"))["libraries"]
        for name, kind in _nm(build, "--dynamic", "--defined-only", build.paths.site / library)
        if kind not in _WEAK and not _LINKERS_OWN.fullmatch(name)
    }


def _outcomes(build: Build, args: list[str]) -> dict[str, Any]:
    """Each test's outcome. They take minutes, so they are kept until the build changes."""
    name = f"upstream-{Path(args[0]).stem}"
    inputs = digest(stamp(build.paths, "compile"), args)
    if (kept := read_state(build.paths.state(name))).get("inputs") == inputs:
        return dict(kept["outcomes"])
    log = build.paths.log(name)
    result = log.with_suffix(".json")
    for stale in (log, result):
        remove(stale)
    recorder = [runtime.python(build.paths), payload.FOLDER / "outcomes.py", result]
    process.stream(runtime.command(build, [*recorder, *args], build.paths.view), log)
    outcomes = json.loads(result.read_bytes()) if result.is_file() else {}
    if not outcomes:
        raise StageError(f"{args[0]} crashed, or ran no test.", f"Its log is {log}")
    write_state(build.paths.state(name), {"inputs": inputs, "outcomes": outcomes})
    return dict(outcomes)


def _call_differences(pair: Pair, members: Mapping[str, Iterable[str]]) -> list[str]:
    """Each function that only one of our objects, or only its files' plain objects, call.

    A neighbour's header, or one that comes earlier, can offer a better overload for a call, with
    no error and no change to what the library exports.
    """
    return [
        f"{name.rpartition('/')[2].removesuffix('.o')} {change}"
        for name, objects in members.items()
        for change in _changes(_used(pair.ours.build, [name]), _used(pair.plain.build, objects))
    ]


def _changes(together: Mapping[str, str], alone: Mapping[str, str]) -> list[str]:
    """An inline function may go: with more of a file in sight, gcc folds more constexpr calls."""
    added = [name for name in together.keys() - alone.keys() if together[name] in "TtUW"]
    dropped = [name for name in alone.keys() - together.keys() if alone[name] in "TtU"]
    return [*(f"adds {n}" for n in sorted(added)), *(f"drops {n}" for n in sorted(dropped))]


def _used(build: Build, objects: Iterable[str]) -> dict[str, str]:
    """What the objects define or use."""
    rows = _nm(build, "--no-sort", *map(unescape, objects))
    return {_TEXT_LENGTH.sub("", name): kind for name, kind in rows if not _UNSTABLE.search(name)}
