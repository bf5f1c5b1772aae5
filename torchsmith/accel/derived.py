"""The Ninja file that an accelerated build runs. It is derived again when its inputs change."""

from pathlib import Path

import msgspec

from torchsmith.accel import rewrite
from torchsmith.base.files import digest, write_if_changed
from torchsmith.base.records import Record
from torchsmith.compile import costs, header_search, ninja_file
from torchsmith.env.toolchain import compiler, sanitizers
from torchsmith.source import owned
from torchsmith.spec.build import Build

NINJA_FILE = "torchsmith.ninja"


class Derived(msgspec.Struct):
    inputs: str
    costs: dict[str, float]  # by object
    generated: list[str]  # a header from each step that makes any


_RECORD = Record("derived.json", Derived)


def derive(build: Build) -> Derived:
    paths = build.paths
    last, inputs = _RECORD.read(paths.state), _inputs(build)
    if last and last.inputs == inputs and (paths.cmake_dir / NINJA_FILE).is_file():
        return last
    _RECORD.remove(paths.state)
    graph = ninja_file.read_graph(paths)
    units = ninja_file.find_units(paths, graph)
    rewrite.rewrite(build, graph, units)  # which spells the generated headers anew
    headers = ninja_file.generated_headers(graph, units.values())
    derived = Derived(inputs, costs.by_place(units), headers)
    if build.batched:
        from torchsmith.accel.unity import steps

        for batch, members in steps.add_batches(build, graph, units).items():
            derived.costs[batch] = sum(derived.costs[member] for member in members)
    write_if_changed(paths.cmake_dir / NINJA_FILE, str(graph))
    owned.note(paths, [paths.cmake_dir / NINJA_FILE])
    _RECORD.write(paths.state, derived)
    return derived


def _inputs(build: Build) -> str:
    modules = (compiler.__file__, ninja_file.__file__)
    code = [*sorted(Path(__file__).parent.rglob("*.py")), *map(Path, modules)]
    batches = None
    if build.batched:
        from torchsmith.accel.unity.batches import fingerprint

        batches = fingerprint(build.paths)
    return digest(
        (build.paths.cmake_dir / "build.ninja").stat().st_mtime_ns,
        [batches, build.choices.debug_files],
        [
            sanitizers.compile_flags(build),
            sanitizers.link_flags(build),
            build.choices.sanitize_files,
        ],
        header_search.lookups(build.paths),
        [(path, path.stat().st_mtime_ns) for path in code],
    )
