"""Deriving the accelerated Ninja file from CMake's, which is the same as a plain build's."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from torchsmith.compile import ccache, debug_info
from torchsmith.compile.batches import Batch, Layout
from torchsmith.compile.ninja_file import COMPILE_RULES, Edge, NinjaFile, Unit, escape, matches
from torchsmith.compile.preambles import Preamble
from torchsmith.env import sanitizers
from torchsmith.env.compiler import linux_compiler
from torchsmith.spec.build import Build

FOLDER = "torchsmith"  # in the CMake folder: Ninja's logs, which CMake would otherwise prune
HEADERS = f"{FOLDER}/include"
GUARDS = f"{FOLDER}/guards"

_UNCACHED = "_uncached"
_INSTANTIATING = "_instantiating"
_DEBUG_FLAG = re.compile(r"(?<!\S)-g[123]?(?!\S)")
_SHARED_LINK = re.compile("_(SHARED_LIBRARY|MODULE_LIBRARY|EXECUTABLE)_LINKER")


def rewrite(
    build: Build,
    graph: NinjaFile,
    units: Mapping[str, Unit],
    layout: Layout,
    preambles: Sequence[Preamble],
) -> None:
    graph.variables["builddir"] = FOLDER
    for name, rule in list(graph.rules.items()):
        if name.startswith(COMPILE_RULES):
            graph.rules[f"{name}{_UNCACHED}"] = dict(rule)
            if flags := next((p.instantiating for p in preambles if p.instantiating), None):
                command = _instantiating(rule["command"], flags)
                graph.rules[f"{name}{_INSTANTIATING}"] = {**rule, "command": command}
            rule["command"] = ccache.cached(build, rule["command"])
        elif "_SHARED_LIBRARY_LINKER" in name and debug_info.is_separate(build):
            rule["command"] = _with_separate_debug_file(rule["command"])
    for unit in units.values():
        _speed_compile(build, unit)
    others = [edge for edge in graph.edges if not edge.rule.startswith(COMPILE_RULES)]
    libraries = {edge.outputs[0] for edge in others if "_SHARED_LIBRARY_LINKER" in edge.rule}
    batch_of = {m.edge.outputs[0]: object_of(b) for b in layout.batches for m in b.members}
    for edge in others:
        if _SHARED_LINK.search(edge.rule):
            _speed_link(build, edge, libraries)
            if build.sanitizers and any(
                n in units and not units[n].is_vendored for n in edge.inputs
            ):
                edge.variables["LINK_FLAGS"] += f" {' '.join(sanitizers.link_flags(build))}"
        if not batch_of.keys().isdisjoint(edge.inputs):
            edge.inputs = link_order(edge.inputs, batch_of, layout)
    # Ninja starts equals in the file's order, and the longest should not come last. The
    # members' own steps stay, for `--target` and for when a batch fails.
    graph.edges = [
        *(unit.edge for unit in units.values() if unit.generated),
        *map(_batch_edge, layout.batches),
        *(_precompile(build, preamble) for preamble in preambles),
        *(unit.edge for unit in units.values() if not unit.generated),
        *others,
    ]
    for edge in graph.edges:
        _relative_paths(build, edge)


def link_order(objects: Sequence[str], batch_of: Mapping[str, str], layout: Layout) -> list[str]:
    """Objects with batches in place of their members. Static initialisers run in this order.

    A batch takes the place of its first member, which keeps portable copies of inline
    functions ahead of the AVX ones. Those that initialise then swap places among themselves,
    back into their first order. A provider moves up to stay ahead of all that followed it.
    """
    order = list(dict.fromkeys(batch_of.get(name, name) for name in objects))
    due = dict.fromkeys(batch_of.get(name, name) for name in objects if name in layout.initialising)
    queue = iter(due)
    order = [next(queue) if name in due else name for name in order]
    for index in reversed(range(len(objects))):
        if (name := objects[index]) in layout.providers:
            followers = {batch_of.get(later, later) for later in objects[index:]}
            place = next(at for at, other in enumerate(order) if other in followers)
            order.remove(name)
            order.insert(place, name)
    return order


def object_of(batch: Batch) -> str:
    return f"{batch.members[0].edge.variables['OBJECT_DIR']}/{escape(batch.name)}.o"


def _speed_compile(build: Build, unit: Unit) -> None:
    variables = unit.edge.variables
    root = build.paths.workspace.root
    to_root = os.path.relpath(root, build.paths.cmake_dir)
    unit.edge.inputs = [
        escape(os.path.relpath(build.paths.view / unit.source, build.paths.cmake_dir))
    ]
    includes = variables.get("INCLUDES", "").replace(f"{build.paths.cmake_dir}/", "")
    includes = re.sub(rf"{re.escape(str(build.paths.cmake_dir))}(?!\S)", ".", includes)
    includes = includes.replace(str(build.paths.view), "..")
    # ccache makes the other paths relative, and does not know nvcc's spelling of this one.
    includes = includes.replace(f"-isystem={root}/", f"-isystem={to_root}/")
    first = f"-I{HEADERS} " if build.release.path_headers else ""
    variables["INCLUDES"] = first + includes
    flags, compiler, more = variables.get("FLAGS", ""), linux_compiler(build), []
    if matches(unit.source, build.choices.debug_files):
        # nvcc refuses a second -O.
        flags = (re.sub(r"(?<!\S)-O\d", "", flags) if unit.is_cuda else flags) + " -O0 -g"
        if build.build_type == "release":
            more.append(compiler.WHOLE_TYPES_FLAG)
        flags += " -G" * unit.is_cuda  # for cuda-gdb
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


def _speed_link(build: Build, edge: Edge, libraries: set[str]) -> None:
    variables = edge.variables
    # Before 1.11, FindCUDA compiles these, without the names that an index is made from.
    indexed = not any("_generated_" in name and name.endswith(".cu.o") for name in edge.inputs)
    mold = linux_compiler(build).fast_link_flags(gdb_index=indexed)
    variables["LINK_FLAGS"] = f"{variables.get('LINK_FLAGS', '')} {mold}"
    # CMake pads the search path for `install` to overwrite. Left there, it means ".".
    linked = re.sub(r"-Wl,-rpath,:+(?!\S)", "", variables.get("LINK_LIBRARIES", ""))
    variables["LINK_LIBRARIES"] = re.sub(r"(-Wl,-rpath,\S*?):+(?!\S)", r"\1", linked)
    # The loader resolves a library's symbols, so its users need no new link when it changes.
    edge.order_only += [name for name in edge.implicit if name in libraries]
    edge.implicit = [name for name in edge.implicit if name not in libraries]


def _with_separate_debug_file(command: str) -> str:
    """Three quarters of a link is debug information, which mold can write after it returns."""
    command = command.replace("$LINK_FLAGS", "$LINK_FLAGS -Wl,--separate-debug-file,--build-id")
    command = f"rm -f $TARGET_FILE{debug_info.FOR_GDB} && {command}"
    # Ninja waits for whoever holds a step's output pipe, so mold must not inherit it.
    log = "$TARGET_FILE.log"
    return f"( {command} ) >{log} 2>&1; status=$$?; cat {log}; rm {log}; exit $$status"


def _batch_edge(batch: Batch) -> Edge:
    first, output = batch.members[0].edge, object_of(batch)
    variables = {**first.variables, "DEP_FILE": f"{output}.d"}
    variables["INCLUDES"] = f"-I{GUARDS} {variables['INCLUDES']}"
    return replace(first, outputs=[output], inputs=[escape(batch.name)], variables=variables)


def _precompile(build: Build, preamble: Preamble) -> Edge:
    """Make a unit use its preamble, and return the step that compiles the preamble."""
    compiler, header = linux_compiler(build), escape(preamble.header)
    user, output = preamble.unit.edge, header + compiler.PRECOMPILED_SUFFIX
    beside = escape(os.path.dirname(f"../{preamble.unit.source}"))  # noqa: PTH120
    flags = f"{user.variables['FLAGS']} -iquote {beside} {compiler.PRECOMPILE_FLAG}"
    variables = {**user.variables, "FLAGS": flags, "DEP_FILE": f"{output}.d"}
    edge = replace(user, outputs=[output], inputs=[header], variables=variables)
    edge.rule += _INSTANTIATING if preamble.instantiating else _UNCACHED
    user.rule += _UNCACHED  # ccache cannot tell whether a precompiled header is the same
    user.variables["FLAGS"] += f" -iquote {beside} {compiler.use_precompiled_flag(header)}"
    user.implicit = [*user.implicit, output]
    return edge


def _instantiating(command: str, flags: Sequence[str]) -> str:
    """Some compilers load no plugin, and some templates need a type that the file defines."""
    return f"{command} {' '.join(flags)} 2>/dev/null || {command} -Wno-unknown-pragmas"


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
