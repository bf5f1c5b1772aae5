"""Running an accelerated build from a derived Ninja file, less any accelerator that fails."""

import os
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Protocol

from torchsmith.base.files import digest, read_state, remove, write_if_changed, write_state
from torchsmith.base.report import Reporter
from torchsmith.compile import (
    audit,
    batches,
    ccache,
    costs,
    huge_pages,
    new_operators,
    ninja_file,
    preambles,
    preludes,
    rewrite,
    unseen,
)
from torchsmith.compile.ninja import Outcome
from torchsmith.env import compiler, sanitizers
from torchsmith.source.snapshot import SOURCES, Snapshot
from torchsmith.spec.build import Build, Paths

NINJA_FILE = "torchsmith.ninja"


class Ninja(Protocol):
    def __call__(self, names: Sequence[str], derived: "Derived | None" = None) -> Outcome:
        """Make these targets. Given what was derived, it looks at the work ahead first."""


@dataclass(frozen=True)
class Work:
    build: Build
    jobs: int
    ninja: Ninja
    reporter: Reporter
    is_error: Callable[[str], bool]


@dataclass(frozen=True)
class Derived:
    members: dict[str, dict[str, str]]  # for each batch's object, its members' objects and sources
    preambled: dict[str, str]  # the source behind each output that involves a preamble
    inert: list[str]  # the batches in which no file seems to run code at start-up
    costs: dict[str, float]  # by object
    preludes: dict[str, int]  # by object, a place in the plan's list
    generated: list[str]  # a header from each step that makes any
    needs_plan: bool


def derive(build: Build) -> Derived:
    paths = build.paths
    state = read_state(paths.state("derived"))
    edited = batches.changed(paths)
    if state.get("inputs") == _inputs(build, edited) and (paths.cmake_dir / NINJA_FILE).is_file():
        return Derived(**state["derived"])
    write_state(paths.state("derived"), {})
    graph = ninja_file.read_graph(paths)
    found = ninja_file.find_units(paths, graph)
    links = ninja_file.links(graph, found)
    outdated = batches.is_outdated(build, found, edited)
    layout = batches.Layout() if outdated else batches.current(build, found, links, edited)
    for batch in (planned := layout.batches):
        write_if_changed(paths.cmake_dir / batch.name, batch.text)
    _copy_path_headers(build, found.values())
    _guard_headers(paths, layout.guards)
    inputs = _inputs(build, edited)  # before reading the edited files, which may be saved again
    precompiled = preambles.write(build, found, preambles.wanted(build, edited))
    rewrite.rewrite(build, graph, found, layout, precompiled)
    write_if_changed(paths.cmake_dir / NINJA_FILE, str(graph))
    suffix = compiler.linux_compiler(build).PRECOMPILED_SUFFIX
    users = _preludes(build, found, planned, edited)
    derived = Derived(
        members={
            rewrite.object_of(batch): {m.edge.outputs[0]: m.source for m in batch.members}
            for batch in planned
        },
        preambled={
            output: preamble.unit.source
            for preamble in precompiled
            for output in (preamble.unit.edge.outputs[0], preamble.header + suffix)
        },
        inert=[
            rewrite.object_of(batch)
            for batch in planned
            if layout.initialising
            and layout.initialising.isdisjoint(m.edge.outputs[0] for m in batch.members)
        ],
        costs=_costs(paths, found, planned, users),
        preludes=users,
        generated=ninja_file.generated_headers(graph, found.values()),
        needs_plan=outdated,
    )
    write_state(paths.state("derived"), {"inputs": inputs, "derived": asdict(derived)}, None)
    return derived


def _costs(
    paths: Paths,
    units: Mapping[str, ninja_file.Unit],
    planned: Iterable[batches.Batch],
    with_prelude: Collection[str],
) -> dict[str, float]:
    known = batches.read(paths).costs
    steps = {key: [unit] for key, unit in units.items()}
    steps |= {rewrite.object_of(batch): batch.members for batch in planned}
    return {
        name: costs.together((known[unit.source] for unit in members), name in with_prelude)
        for name, members in zip(map(ninja_file.unescape, steps), steps.values(), strict=True)
        if all(unit.source in known for unit in members)
    }


def _preludes(
    build: Build,
    units: Mapping[str, ninja_file.Unit],
    planned: Sequence[batches.Batch],
    edited: Collection[str],
) -> dict[str, int]:
    if not preludes.suit(build):
        return {}
    users = batches.prelude_users(batches.read(build.paths), planned)
    steps = {key: key for key, unit in units.items() if unit.source not in edited}
    steps |= {rewrite.object_of(batch): batch.members[0].edge.outputs[0] for batch in planned}
    return {ninja_file.unescape(name): users[key] for name, key in steps.items() if key in users}


def _inputs(build: Build, edited: list[str]) -> str:
    return digest(
        (build.paths.cmake_dir / "build.ninja").stat().st_mtime_ns,
        [edited, preambles.wanted(build, edited), build.batched],
        batches.fingerprint(build.paths, edited),
        [build.choices.debug_files, build.release.batching, build.release.path_headers],
        [
            sanitizers.compile_flags(build),
            sanitizers.link_flags(build),
            build.choices.sanitize_files,
        ],
        unseen.hiding(build.paths),
        [path.stat().st_mtime_ns for path in sorted(Path(__file__).parent.glob("*.py"))],
        Path(compiler.__file__).stat().st_mtime_ns,
    )


def _copy_path_headers(build: Build, units: Iterable[ninja_file.Unit]) -> None:
    root, own = build.paths.workspace.root, str(build.paths.cmake_dir)
    lines = {unit.edge.variables.get("INCLUDES", "") for unit in units}
    orders = (re.findall(r"-I(\S+)", line) for line in lines)
    earlier = {folder for order in orders if own in order for folder in order[: order.index(own)]}
    for name in (n for n in build.release.path_headers if (build.paths.cmake_dir / n).exists()):
        text = (build.paths.cmake_dir / name).read_text("utf-8", "surrogateescape")
        portable = text.replace(str(root), os.path.relpath(root, build.paths.cmake_dir))
        if any((build.paths.cmake_dir / folder / name).is_file() for folder in earlier):
            portable = f"#include_next <{name}>\n"  # ours comes first, and must not win over that
        write_if_changed(build.paths.cmake_dir / rewrite.HEADERS / name, portable)


def _guard_headers(paths: Paths, names: Iterable[str]) -> None:
    """Batches reach these headers through a guard, so that the source needs no patch."""
    for name in names:
        guard = f"#pragma once\n#include_next <{name}>\n"
        write_if_changed(paths.cmake_dir / rewrite.GUARDS / name, guard)


def _plan(build: Build, jobs: int, reporter: Reporter) -> None:
    paths = build.paths
    reporter.progress("reading the source, to plan the work")
    graph = ninja_file.read_graph(paths)
    units = ninja_file.find_units(paths, graph)
    batches.make_plan(build, units, ninja_file.links(graph, units), jobs)
    folder = paths.cmake_dir / rewrite.GUARDS
    kept = {*batches.read(paths).guards, *build.release.batching.unguarded}
    for guard in [path for path in folder.rglob("*") if path.is_file()]:
        if guard.relative_to(folder).as_posix() not in kept:
            remove(guard)


def run(job: Work, sources: Snapshot, targets: Sequence[str]) -> Outcome:
    build, ninja, reporter = job.build, job.ninja, job.reporter
    ccache.prepare(build)
    huge_pages.prepare(build)
    if not build.batched and build.choices.batch is None and not build.paths.manifest.exists():
        reporter.say("Batching is off, as it is not proven for these options; --batch turns it on")
    if (outcome := _regenerate(job, sources)).status:
        return outcome
    unseen.remove_affected(build, sources)
    if (derived := derive(build)).needs_plan:
        if derived.generated and (outcome := ninja(derived.generated)).status:
            return outcome
        _plan(build, job.jobs, reporter)
    while True:
        derived = derive(build)
        outcome = ninja(targets, derived)
        if suspects := [
            derived.preambled[name]
            for name, errors in outcome.failures.items()
            if name in derived.preambled and preambles.may_be_to_blame(errors)
        ]:
            preambles.set_unsuited(build.paths, suspects, True)
            derived = derive(build)
            outcome = ninja(targets, derived)
            preambles.set_unsuited(build.paths, suspects, outcome.status == 0)
        if outcome.status == 0 and (late := audit.registering(build, derived.inert)):
            for name in late:
                reporter.say(f"{Path(name).stem} registers something; putting its files in order")
                batches.set_initialising(build.paths, derived.members[name].values())
        elif not _rescue_batches(job, derived, outcome):
            return outcome


def _rescue_batches(job: Work, derived: Derived, outcome: Outcome) -> bool:
    """Compile singly the files that failed in a batch. Returns whether that left no failure."""
    failed = [name for name in outcome.failures if name in derived.members]
    for name in failed:
        members = derived.members[name]
        blamed = audit.blamed(members.values(), outcome.failures[name], job.is_error)
        job.reporter.say(f"{Path(name).stem} failed; compiling {len(blamed)} of its files alone")
        alone = job.ninja([key for key, source in members.items() if source in blamed])
        if alone.status == 0:
            batches.set_failed(job.build.paths, sorted(blamed))
        if alone.status == 0 or alone.failures:
            del outcome.failures[name]
            outcome.failures |= alone.failures
    return bool(failed) and not outcome.failures


def _regenerate(job: Work, sources: Snapshot) -> Outcome:
    """CMake's files, and the lists of operators, before anything is compiled from them."""
    if not (watch := new_operators.watch(job.build, sources)):
        return _let_cmake_regenerate(job.build, sources, job.ninja)
    succeeded = False
    try:
        outcome = _let_cmake_regenerate(job.build, sources, job.ninja)
        if outcome.status == 0 and (headers := derive(job.build).generated):
            outcome = job.ninja(headers)
        succeeded = outcome.status == 0
    finally:  # or Ctrl-C would cost the user most of the objects
        added = sorted(watch.finish(succeeded))
    if added:
        names = ", ".join(added) if len(added) < 4 else f"any of {len(added)} new operators"
        job.reporter.say(f"Keeping the objects of files that do not name {names}")
    return outcome


def _let_cmake_regenerate(build: Build, sources: Snapshot, ninja: Ninja) -> Outcome:
    """Ninja does this by itself only for the file that it was started on."""
    others = [(name, mark) for name, mark in sources.marks.items() if not name.endswith(SOURCES)]

    def inputs() -> str:
        return digest(others, (build.paths.cmake_dir / "CMakeCache.txt").stat().st_mtime_ns)

    # Before 1.11, a .cu file's headers reach Ninja only when CMake runs again.
    current = read_state(build.paths.state("regenerated")).get("inputs") == inputs()
    if current and not build.choices.toolkit:
        return Outcome()
    derive(build)
    if (outcome := ninja(["build.ninja"])).status == 0:
        write_state(build.paths.state("regenerated"), {"inputs": inputs()})
    return outcome
