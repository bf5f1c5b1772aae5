"""Showing that acceleration changed no operator, kernel, symbol, call or test outcome."""

from __future__ import annotations

import json
import re
import shlex
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from torchsmith import payload, process
from torchsmith.build import Build
from torchsmith.errors import StageError
from torchsmith.files import digest, read_state, remove, write_state
from torchsmith.measure import references
from torchsmith.measure.pair import Pair
from torchsmith.process import Command
from torchsmith.stages.base import stamp
from torchsmith.toolchain.environment import TRIPLE
from torchsmith.use import runtime

_WEAK = "WwVv"
_LINKERS_OWN = re.compile(r"_(?:init|fini|end|edata|etext)|__bss_start|__(?:start|stop)_\w+")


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
    batches, found = references.differences(pair.ours.build, pair.plain.build)
    yield Finding("functions that batches call", f"{batches} batches", found)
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


def _output(command: Command) -> str:
    result = process.capture(command)
    if result.status:
        raise StageError(
            f"{command} failed:\n{result.stderr.strip()[-600:]}", "Check it with `invoke test`."
        )
    return result.stdout


def _registry(build: Build) -> dict[str, Any]:
    args = [runtime.python(build), payload.FOLDER / "registry.py"]
    return dict(json.loads(_output(runtime.command(build, args, build.workspace.tmp))))


def _symbols(build: Build) -> dict[str, Any]:
    nm = [f"{build.prefix}/bin/{TRIPLE}-nm", "--dynamic", "--defined-only", "--format=posix"]
    symbols = {}
    for library in read_state(build.state("outputs"))["libraries"]:
        for line in _output(Command([*nm, build.site / library])).splitlines():
            name, kind = line.split()[:2]
            if kind not in _WEAK and not _LINKERS_OWN.fullmatch(name):
                symbols[f"{Path(library).name} {name}"] = "exported"
    return symbols


def _outcomes(build: Build, args: list[str]) -> dict[str, Any]:
    """Each test's outcome. They take minutes, so they are kept until the build changes."""
    name = f"upstream-{Path(args[0]).stem}"
    inputs = digest(stamp(build, "compile"), args)
    if (kept := read_state(build.state(name))).get("inputs") == inputs:
        return dict(kept["outcomes"])
    log = build.log(name)
    result = log.with_suffix(".json")
    for stale in (log, result):
        remove(stale)
    recorder = [runtime.python(build), payload.FOLDER / "outcomes.py", result]
    process.stream(runtime.command(build, [*recorder, *args], build.view), log)
    outcomes = json.loads(result.read_bytes()) if result.is_file() else {}
    if not outcomes:
        raise StageError(f"{args[0]} crashed, or ran no test.", f"Its log is {log}")
    write_state(build.state(name), {"inputs": inputs, "outcomes": outcomes})
    return dict(outcomes)
