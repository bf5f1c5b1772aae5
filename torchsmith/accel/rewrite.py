"""Deriving the accelerated Ninja file from CMake's, which is the same as a plain build's."""

import functools
import os
import re
import zlib
from collections.abc import Mapping
from pathlib import Path

from torchsmith.accel import ccache, links
from torchsmith.compile.ninja_file import COMPILE_RULES, Edge, NinjaFile, Unit, escape, matches
from torchsmith.env.toolchain import sanitizers
from torchsmith.env.toolchain.compiler import linux_compiler
from torchsmith.spec.build import Build

FOLDER = "torchsmith"  # in the CMake folder: Ninja's logs, which CMake would otherwise prune

_DEBUG_FLAG = re.compile(r"(?<!\S)-g[123]?(?!\S)")


def rewrite(build: Build, graph: NinjaFile, units: Mapping[str, Unit]) -> None:
    graph.variables["builddir"] = FOLDER
    for name, rule in graph.rules.items():
        if name.startswith(COMPILE_RULES):
            rule["command"] = ccache.cached(build, rule["command"])
        # Ninja then goes by its log's times, so an output may be another build's, and older.
        if "generator" not in rule:
            rule["restat"] = "1"
    for unit in units.values():
        _speed_compile(build, unit)
    links.speed_up(build, graph, units)
    others = [edge for edge in graph.edges if not edge.rule.startswith(COMPILE_RULES)]
    graph.edges = [*(unit.edge for unit in sorted(units.values(), key=_turn)), *others]
    for edge in graph.edges:
        _relative_paths(build, edge)


def changes_code(build: Build, unit: Unit) -> bool:
    """Whether the user has asked for other code from this file than a plain build makes."""
    return _is_sanitised(build, unit) or matches(unit.source, build.choices.debug_files)


def relative_includes(build: Build, includes: str) -> str:
    """As ccache would spell them, and also in nvcc's way, which it does not know."""
    paths, root = build.paths, build.paths.workspace.root
    includes = includes.replace(f"{paths.cmake_dir}/", "")
    includes = re.sub(rf"{re.escape(str(paths.cmake_dir))}(?!\S)", ".", includes)
    includes = includes.replace(str(paths.view), "..")
    if _is_reached_by_a_link(paths.cmake_dir):
        return includes
    return includes.replace(f"{root}/", f"{os.path.relpath(root, paths.cmake_dir)}/")


@functools.cache
def _is_reached_by_a_link(folder: Path) -> bool:
    return folder.resolve() != folder


def _turn(unit: Unit) -> tuple[bool, int]:
    """Ninja starts equals in the file's order, and the generated files take the longest.

    Neighbours are parted, or one would wait while the other makes the prefix that they share.
    """
    return not unit.generated, zlib.crc32(os.fsencode(unit.edge.outputs[0]))


def _speed_compile(build: Build, unit: Unit) -> None:
    variables = unit.edge.variables
    unit.edge.inputs = [
        escape(os.path.relpath(build.paths.view / unit.source, build.paths.cmake_dir))
    ]
    variables["INCLUDES"] = relative_includes(build, variables.get("INCLUDES", ""))
    flags, compiler, more = variables.get("FLAGS", ""), linux_compiler(build), []
    if matches(unit.source, build.choices.debug_files):
        # nvcc refuses a second -O.
        flags = (re.sub(r"(?<!\S)-O\d", "", flags) if unit.is_cuda else flags) + " -O0 -g"
        if build.build_type == "release":
            more.append(compiler.WHOLE_TYPES_FLAG)
        if unit.is_cuda:
            flags += " -G"  # for cuda-gdb
    # ccache would not see a .dwo file that nvcc's compiler writes, nor would gcc's sanitizers.
    split = not unit.is_cuda
    if _is_sanitised(build, unit):
        flags = " ".join([flags, *sanitizers.compile_flags(build)])
        flags += "" if _DEBUG_FLAG.search(flags) else " -g1"
        split = bool(compiler.symbolizer)
    if _DEBUG_FLAG.search(flags):
        more += compiler.debug_flags(split)
    more = [f"-Xcompiler={f}" for f in more] if unit.is_cuda else [*more, *compiler.SPEED_FLAGS]
    variables["FLAGS"] = " ".join([flags, *more])


def _is_sanitised(build: Build, unit: Unit) -> bool:
    if unit.is_cuda or not build.sanitizers:
        return False
    patterns = build.choices.sanitize_files
    return matches(unit.source, patterns) if patterns else not unit.is_vendored


def _relative_paths(build: Build, edge: Edge) -> None:
    """One spelling for each file: the compiler now reports its headers by relative paths."""
    inside, view = f"{build.paths.cmake_dir}/", f"{build.paths.view}/"

    def relative(paths: list[str]) -> list[str]:
        short = (p.removeprefix("${cmake_ninja_workdir}").removeprefix(inside) for p in paths)
        return ["../" + p.removeprefix(view) if p.startswith(view) else p for p in short]

    edge.outputs = list(dict.fromkeys(relative(edge.outputs)))
    explicit = set(edge.outputs)
    edge.implicit_outputs = [p for p in relative(edge.implicit_outputs) if p not in explicit]
    edge.inputs, edge.implicit = relative(edge.inputs), relative(edge.implicit)
    edge.order_only = relative(edge.order_only)
