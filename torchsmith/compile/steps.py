"""Running a generator or a link again when something changes that its rule does not name.

The guard names each of Ninja's steps by the checksum of its command. A compiler reports its own
inputs, and is left to `header_search`.
"""

import os
import zlib
from collections.abc import Collection, Iterable

import msgspec

from torchsmith.base.files import write_if_changed
from torchsmith.base.records import Record
from torchsmith.source import owned, seen
from torchsmith.source.files import COMPILED, SourceFiles
from torchsmith.source.move import Move
from torchsmith.spec.build import Build, Paths


class _Steps(msgspec.Struct):
    steps: dict[str, seen.Inputs] = {}
    rules: int = 0  # the time of the Ninja file in which they were last looked up


_RECORD = Record("steps.json", _Steps)


def are_current(paths: Paths) -> bool:
    record = _read(paths)
    if not record.rules:
        return not (paths.cmake_dir / "build.ninja").exists()
    return all(inputs.hold(paths) for inputs in record.steps.values())


def forget_outdated(build: Build, sources: SourceFiles, configured: Collection[str]) -> None:
    """Call it before Ninja. The modules that such a step made go, as it may not make them again.

    `configured` is what CMake itself has made, which may now include one of them.
    """
    paths, rules = build.paths, build.paths.cmake_dir / "build.ninja"
    record = _read(paths)
    outdated = {name for name, inputs in record.steps.items() if not inputs.hold(paths)}
    if not rules.exists() or (not outdated and record.rules == rules.stat().st_mtime_ns):
        return
    outputs = _generators(paths)
    for name, inputs in record.steps.items():
        if name not in outputs and modules_among(build, sources, inputs.made):
            outdated.add(name)  # it is no longer in the graph
    made = [each for name in outdated for each in record.steps.pop(name).made]
    unknown = () if record.rules else outputs  # with no record, any may have read anything
    declared = [each for name in (*outdated, *unknown) for each in outputs.get(name, ())]
    forget(paths, [*declared, *(f"../{name}" for name in made)])
    owned.discard(paths, set(modules_among(build, sources, made)).difference(configured))
    record.rules = rules.stat().st_mtime_ns
    _RECORD.write(paths.state, record)


def adopt(move: Move) -> None:
    """A generator's command now names other folders, and so it has another name."""
    paths, back = move.build.paths, move.relocation.back
    commands = (command for command, _ in _commands(paths))
    renamed = {_name(back.words(command)): _name(command) for command in commands}
    if record := move.read(_RECORD):
        record.steps = {renamed.get(n, n): move.inputs(own) for n, own in record.steps.items()}
        record.rules = record.rules and (paths.cmake_dir / "build.ninja").stat().st_mtime_ns
    move.write(_RECORD, record)


def distrust_generators(paths: Paths) -> None:
    """Have them all run again."""
    _RECORD.remove(paths.state)


def note(watch: seen.Watch, is_over: bool = True) -> None:
    """Call it after Ninja, however that ended. Before it, it finds what a killed one had read."""
    paths, found = watch.build.paths, {}
    for name, accesses in watch.accesses(seen.NINJA).items():
        inputs = watch.inputs(accesses)
        if not is_over:  # they may have changed since
            inputs.files = dict.fromkeys(inputs.files, ("", seen.CHANGED))
        inputs.made = [each for each in inputs.made if not each.endswith(COMPILED)]
        has_modules = modules_among(watch.build, watch.sources, inputs.made)
        is_cmake = str(paths.cmake_dir / "build.ninja") in accesses.written
        if (inputs.files or has_modules) and not is_cmake:
            found[name] = inputs
    if found:
        record = _read(paths)
        for name, inputs in found.items():  # a generator leaves alone what would not change
            inputs.made = sorted({*inputs.made, *record.steps.get(name, inputs).made})
        record.steps |= found
        _RECORD.write(paths.state, record)


def modules_among(build: Build, sources: SourceFiles, made: Iterable[str]) -> list[str]:
    """What was generated in Python's packages, less the files whose time a compile goes by."""
    packages = tuple(f"{name}/" for name in build.release.python_packages)
    own = (name for name in made if name.startswith(packages) and name not in sources.marks)
    return [name for name in own if not name.endswith(COMPILED) and "__pycache__" not in name]


def forget(paths: Paths, outputs: Collection[str] | None = None) -> None:
    """Ninja runs a step that its log lacks. With no outputs, that is every step."""

    def whole(name: str) -> str:
        return os.path.normpath(paths.cmake_dir / name)

    wanted = set(map(whole, outputs or ()))
    for log in (folder / ".ninja_log" for folder in paths.ninja_folders):
        if log.exists() and (wanted or outputs is None):
            header, *lines = os.fsdecode(log.read_bytes()).splitlines(keepends=True) or [""]
            rows = (line for line in lines if wanted and line.count("\t") > 3)
            kept = (line for line in rows if whole(line.split("\t")[3]) not in wanted)
            write_if_changed(log, "".join([header, *kept]))
            owned.note(paths, [log])


def _generators(paths: Paths) -> dict[str, list[str]]:
    """Each one's outputs, by the guard's name for it."""
    return {_name(command): outputs for command, outputs in _commands(paths)}


def _commands(paths: Paths) -> list[tuple[str, list[str]]]:
    from torchsmith.compile.ninja_file import read_graph, unescape

    edges = (edge for edge in read_graph(paths).edges if "COMMAND" in edge.variables)
    return [(unescape(e.variables["COMMAND"]), [*map(unescape, e.outputs)]) for e in edges]


def _name(command: str) -> str:
    return f"{zlib.crc32(os.fsencode(command)):08x}"


def _read(paths: Paths) -> _Steps:
    return _RECORD.read(paths.state) or _Steps()
