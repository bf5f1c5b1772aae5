"""A page that shows where a build's time went. `timings_page.html` draws what is gathered here."""

import json
import os
from collections import Counter, defaultdict
from collections.abc import Sequence
from graphlib import TopologicalSorter
from pathlib import Path

from torchsmith.accel.derived import NINJA_FILE
from torchsmith.base.files import write_if_changed
from torchsmith.compile import deps_log, ninja_file
from torchsmith.compile.ninja_file import Edge, unescape
from torchsmith.payload.prefixes.step import EARLY
from torchsmith.source.files import SOURCES
from torchsmith.spec.build import Build, Paths
from torchsmith.tools.measure import timings
from torchsmith.tools.measure.timings import Step


def write(build: Build, steps: Sequence[Step]) -> Path:
    path = build.paths.folder / "timings.html"
    write_if_changed(path, page(build, steps))
    return path


def page(build: Build, steps: Sequence[Step]) -> str:
    paths = build.paths
    file = paths.cmake_dir / (NINJA_FILE if build.accelerated else "build.ninja")
    edges = ninja_file.read(file).edges if file.is_file() else []
    sources = {
        unescape(edge.outputs[0]): unescape(edge.inputs[0])
        for edge in edges
        if edge.rule.startswith(ninja_file.COMPILE_RULES)
    }
    data = {
        "title": f"{build.recipe.name} {build.name}",
        "steps": [
            {
                "name": _in_view(paths, sources.get(step.output, step.output)),
                "compiles": step.output in sources,
                "group": step.group,
                "start": step.start,
                "seconds": step.seconds,
                "row": row,
            }
            for step, row in zip(steps, timings.rows(steps), strict=True)
        ],
        "critical": critical_path(edges, steps),
        "headers": header_costs(paths, steps),
    }
    template = Path(__file__).with_suffix(".html").read_text("utf-8")
    # With no < in it, no name can end the script that holds it.
    return template.replace("@DATA@", json.dumps(data).replace("<", r"\u003c"))


def critical_path(edges: Sequence[Edge], steps: Sequence[Step]) -> list[int]:
    """The slowest chain of steps that each need the one before, as their places in `steps`."""
    maker = {name: n for n, e in enumerate(edges) for name in (*e.outputs, *e.implicit_outputs)}
    names = (ninja_file.escape(step.output) for step in steps)
    timed = {maker[name]: place for place, name in enumerate(names) if name in maker}
    needs = {
        n: {maker[name] for name in (*e.inputs, *e.implicit, *e.order_only) if name in maker} - {n}
        for n, e in enumerate(edges)
    }
    slowest: dict[int, tuple[float, list[int]]] = {}  # of the chains that end at each edge
    for edge in TopologicalSorter(needs).static_order():
        seconds, chain = max((slowest[earlier] for earlier in needs[edge]), default=(0, []))
        if edge in timed:
            seconds, chain = seconds + steps[timed[edge]].seconds, [*chain, timed[edge]]
        slowest[edge] = seconds, chain
    return max(slowest.values(), default=(0, []))[1]


def header_costs(paths: Paths, steps: Sequence[Step]) -> list[tuple[str, int, float]]:
    """Each of the tree's headers, with how many compiles read it and their seconds in all."""
    seconds = {os.path.normpath(paths.cmake_dir / step.output): step.seconds for step in steps}
    readers: Counter[str] = Counter()
    costs: dict[str, float] = defaultdict(float)
    for output, read in deps_log.inputs(paths).items():
        if output in seconds:
            readers.update(read)
            for name in read:
                costs[name] += seconds[output]
    return [
        (_in_view(paths, name), readers[name], round(costs[name], 3))
        for name in sorted(costs, key=lambda name: (-costs[name], name))
        if name.startswith((f"{paths.view}/", f"{paths.source}/"))
        if not name.endswith((*SOURCES, EARLY))
    ]


def _in_view(paths: Paths, name: str) -> str:
    whole = os.path.normpath(paths.cmake_dir / name)
    return whole.removeprefix(f"{paths.view}/").removeprefix(f"{paths.source}/")
