"""Running an accelerated build: keeping its Ninja file current, and rescuing failed batches."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from torchsmith.accel import batches, ccache, rewrite, units
from torchsmith.build import Build
from torchsmith.files import digest, read_state, write_if_changed, write_state
from torchsmith.report import Reporter
from torchsmith.source.listing import SOURCES, Listing
from torchsmith.toolchain.ninja import Outcome

NINJA_FILE = "torchsmith.ninja"

Ninja = Callable[[Sequence[str]], Outcome]


def variables(build: Build) -> dict[str, str]:
    return {**ccache.variables(build), "CMAKE_INSTALL_MODE": "ABS_SYMLINK"}


def run(
    build: Build, sources: Listing, ninja: Ninja, targets: Sequence[str], reporter: Reporter
) -> Outcome:
    ccache.prepare(build)
    if not build.batched and build.choices.batch is None and not build.manifest.exists():
        reporter.say("Batching is off, as it is not proven for these options; --batch turns it on")
    if (outcome := _let_cmake_regenerate(build, sources, ninja)).status:
        return outcome
    while True:
        members = derive(build)
        outcome = ninja(targets)
        failed = [name for name in outcome.failures if name in members]
        for name in failed:
            reporter.say(f"{Path(name).stem} failed; compiling its files one by one")
            alone = ninja(list(members[name]))
            if alone.status == 0:
                batches.dissolve(build, members[name].values())
            elif not alone.failures:
                return alone
            del outcome.failures[name]
            outcome.failures |= alone.failures
        if outcome.failures or not failed:
            return outcome


def derive(build: Build) -> dict[str, dict[str, str]]:
    """Write the Ninja file if it is stale. Returns each batch's members, object to source."""
    state = read_state(build.state("derived"))
    if state.get("inputs") == _inputs(build) and (build.cmake_dir / NINJA_FILE).is_file():
        return dict(state["members"])
    write_state(build.state("derived"), {})
    graph = units.read_graph(build)
    found = units.find(build, graph)
    planned = batches.current(build, found) if build.batched else []
    for batch in planned:
        write_if_changed(build.cmake_dir / batch.name, batch.text)
    _copy_path_headers(build)
    _guard_headers(build)
    rewrite.rewrite(build, graph, found, planned)
    write_if_changed(build.cmake_dir / NINJA_FILE, str(graph))
    members = {
        rewrite.object_of(batch): {m.edge.outputs[0]: m.source for m in batch.members}
        for batch in planned
    }
    write_state(build.state("derived"), {"inputs": _inputs(build), "members": members}, None)
    return members


def _inputs(build: Build) -> str:
    code = [path.stat().st_mtime_ns for path in sorted(Path(__file__).parent.glob("*.py"))]
    return digest(
        (build.cmake_dir / "build.ninja").stat().st_mtime_ns,
        build.batched and batches.departures(build),
        [build.choices.debug_files, build.release.batching, build.release.path_headers],
        code,
    )


def _let_cmake_regenerate(build: Build, sources: Listing, ninja: Ninja) -> Outcome:
    """Ninja does this by itself only for the file that it was started on."""
    others = [(name, mark) for name, mark in sources.marks.items() if not name.endswith(SOURCES)]

    def inputs() -> str:
        return digest(others, (build.cmake_dir / "CMakeCache.txt").stat().st_mtime_ns)

    if read_state(build.state("regenerated")).get("inputs") == inputs():
        return Outcome()
    derive(build)
    if (outcome := ninja(["build.ninja"])).status == 0:
        write_state(build.state("regenerated"), {"inputs": inputs()})
    return outcome


def _copy_path_headers(build: Build) -> None:
    root = build.workspace.root
    for name in build.release.path_headers:
        text = (build.cmake_dir / name).read_text("utf-8", "surrogateescape")
        portable = text.replace(str(root), os.path.relpath(root, build.cmake_dir))
        write_if_changed(build.cmake_dir / rewrite.HEADERS / name, portable)


def _guard_headers(build: Build) -> None:
    """Batches reach these headers through a guard, so that the source needs no patch."""
    for name in build.release.batching.unguarded:
        guard = f"#pragma once\n#include_next <{name}>\n"
        write_if_changed(build.cmake_dir / rewrite.GUARDS / name, guard)
