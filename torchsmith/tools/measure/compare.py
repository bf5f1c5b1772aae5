"""Showing that acceleration changed no code, operator, symbol or test outcome."""

from __future__ import annotations

import json
import re
import shlex
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from torchsmith import payload
from torchsmith.base import process
from torchsmith.base.errors import InputError, StageError
from torchsmith.base.files import digest, remove
from torchsmith.base.process import Command
from torchsmith.base.records import Record
from torchsmith.env.toolchain.compiler import linux_compiler
from torchsmith.pipeline import compilers, install, runner
from torchsmith.pipeline.stages import compile as compile_stage
from torchsmith.spec.build import Build
from torchsmith.spec.context import Context
from torchsmith.tools import runtime
from torchsmith.tools.measure import compare_objects

_WEAK = "WwVv"
_LINKERS_OWN = re.compile(r"_(?:init|fini|end|edata|etext)|__bss_start|__(?:start|stop)_\w+")


@dataclass(frozen=True)
class Pair:
    """A build and its plain twin: the same source and options, with no acceleration."""

    ours: Context
    plain: Context

    @classmethod
    def of(cls, context: Context, compiler: str | None = None) -> Pair:
        """The twin has this compiler, or else the build's."""
        build = context.build
        ours = compilers.chosen(replace(build, choices=replace(build.choices, plain=False)))
        choices = replace(build.choices, plain=True, compiler=compiler or ours.compiler)
        choices = replace(choices, batch=None, debug_files=(), sanitize=(), sanitize_files=())
        plain = compilers.chosen(replace(build, choices=choices))
        return cls(replace(context, build=ours), replace(context, build=plain, is_aside=True))

    def compile(self, plain_too: bool = True) -> None:
        """Bring both up to date. Later commands go on meaning the accelerated one."""
        reporter = self.ours.reporter
        if plain_too and not install.is_importable(self.plain.build.paths):
            reporter.warn("this needs a plain build as well, which takes hours on a few cores")
            if not reporter.confirm("Build it now?"):
                raise InputError("Nothing was built.", "Answer y when you have the time.")
        runner.run(self.ours, "compile")
        if plain_too:
            runner.run(self.plain, "compile")


@dataclass(frozen=True)
class Finding:
    subject: str
    summary: str
    differences: list[str]


def of_a_sample(context: Context, sample: int) -> Finding:
    return _of_objects(context, None, sample)


def _of_objects(context: Context, twin: Build | None, sample: int | None) -> Finding:
    count, found = compare_objects.differences(context, twin, sample)
    return Finding("object code", f"{count} files", found)


def findings(pair: Pair, with_tests: bool) -> Iterator[Finding]:
    yield _of_objects(pair.ours, pair.plain.build, None)
    builds = (pair.plain.build, pair.ours.build)
    plain, ours = map(_registry, builds)
    for key, subject in (("kernels", "operators and kernels"), ("overloads", "overload order")):
        yield Finding(subject, f"{len(plain[key])} operators", differences(plain[key], ours[key]))
    plain, ours = map(_symbols, builds)
    yield Finding("exported symbols", f"{len(plain)} symbols", differences(plain, ours))
    for line in pair.ours.build.release.upstream_tests if with_tests else ():
        pair.ours.reporter.say(f"Running {line} on both builds")
        plain, ours = (_outcomes(build, shlex.split(line)) for build in builds)
        counts = ", ".join(f"{n} {outcome}" for outcome, n in Counter(ours.values()).most_common())
        yield Finding(line, counts, differences(plain, ours))


def differences(plain: Mapping[str, object], ours: Mapping[str, object]) -> list[str]:
    return [
        f"{name}: {plain.get(name, 'absent')} in plain, {ours.get(name, 'absent')} in ours"
        for name in sorted({*plain, *ours})
        if plain.get(name) != ours.get(name)
    ]


def _output(build: Build, command: Command) -> str:
    result = process.capture(command)
    if result.status:
        raise StageError(
            f"{command} failed:\n{result.stderr.strip()[-600:]}",
            f"Check it with `invoke test {build.selector}`.",
        )
    return result.stdout


def _registry(build: Build) -> dict[str, Any]:
    args = [runtime.python(build.paths), payload.FOLDER / "registry.py"]
    return dict(json.loads(_output(build, runtime.command(build, args, build.paths.workspace.tmp))))


def _nm(build: Build, *args: str | Path) -> Iterator[list[str]]:
    """Each symbol's name, and nm's letter for its kind."""
    listed = _output(
        build,
        Command([linux_compiler(build).tool("nm"), "--format=posix", *args], build.paths.cmake_dir),
    )
    return (line.split()[:2] for line in listed.splitlines() if " " in line)


def _symbols(build: Build) -> dict[str, Any]:
    return {
        f"{Path(library).name} {name}": "exported"
        for library in install.libraries(build.paths)
        for name, kind in _nm(build, "--dynamic", "--defined-only", build.paths.site / library)
        if kind not in _WEAK and not _LINKERS_OWN.fullmatch(name)
    }


@dataclass(frozen=True)
class _Outcomes:
    inputs: str
    outcomes: dict[str, str]


def _outcomes(build: Build, args: list[str]) -> dict[str, str]:
    """Each test's outcome. They take minutes, so they are kept until the build changes."""
    name = f"upstream-{Path(args[0]).stem}"
    inputs = digest(compile_stage.last(build.paths), args)
    record = Record(f"{name}.json", _Outcomes)
    if (kept := record.read(build.paths.state)) and kept.inputs == inputs:
        return kept.outcomes
    log = build.paths.log(name)
    result = log.with_suffix(".json")
    for stale in (log, result):
        remove(stale)
    recorder = [runtime.python(build.paths), payload.FOLDER / "outcomes.py", result]
    process.stream(runtime.command(build, [*recorder, *args], build.paths.view), log)
    outcomes = json.loads(result.read_bytes()) if result.is_file() else {}
    if not outcomes:
        raise StageError(f"{args[0]} crashed, or ran no test.", f"Its log is {log}")
    record.write(build.paths.state, _Outcomes(inputs, outcomes))
    return dict(outcomes)
