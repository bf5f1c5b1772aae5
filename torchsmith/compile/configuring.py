"""Making each run of CMake a run from nothing, and recording what it read and made.

CMake keeps its earlier decisions, and leaves its earlier files where a compiler finds them. So all
of those are set aside first. One that comes back the same gets its old time, and rebuilds nothing.
"""

import contextlib
import os
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

import msgspec

from torchsmith.base import host
from torchsmith.base.files import remove, sha256_of
from torchsmith.base.records import Record
from torchsmith.base.report import Reporter
from torchsmith.compile import steps
from torchsmith.source import edits, owned, seen, view
from torchsmith.source.files import COMPILED, SourceFiles, walk
from torchsmith.source.move import Move
from torchsmith.spec.build import Build, Paths

_STEP = "configure"
# Ninja goes by the times of the first two, and the logs are its own, though CMake tidies them.
_NEVER_ASIDE = ("/CMakeCache.txt", "/build.ninja", "/.ninja_log", "/.ninja_deps")


class _Run(msgspec.Struct):
    inputs: seen.Inputs
    contents: dict[str, str]  # of the files that it made


_RECORD = Record("cmake-run.json", _Run)


def inputs_hold(paths: Paths) -> bool:
    last = _RECORD.read(paths.state)
    return bool(last and last.inputs.hold(paths))


def made(paths: Paths) -> Collection[str]:
    last = _RECORD.read(paths.state)
    return last.contents if last else ()


def adopt(move: Move, respelt: Mapping[str, str]) -> None:
    """`respelt` has the earlier content of each file that now names other folders."""
    if last := move.read(_RECORD):
        last.inputs = move.inputs(last.inputs)
        for name, _ in last.contents.items() & respelt.items():
            last.contents[name] = sha256_of(move.build.paths.view / name)
    move.write(_RECORD, last)


def set_aside(paths: Paths) -> None:
    """A file that a later step or the user has changed is no longer CMake's, and stays."""
    remove(paths.cmake_dir / "CMakeCache.txt")
    last = _RECORD.read(paths.state)
    known = last.contents if last else {}
    unchanged = {name for name in known if _content(paths.view / name) == known[name]}
    ours, top = owned.Owned.of(paths.folder), f"{paths.view}/"
    killed = (path.removeprefix(top) for path in seen.reported(paths, _STEP)[_STEP].written)
    for name in unchanged.union(filter(ours.has, killed)):
        if name.endswith(_NEVER_ASIDE):
            continue
        if not (aside := _aside(paths) / name).exists():
            aside.parent.mkdir(parents=True, exist_ok=True)
            (paths.view / name).rename(aside)
        view.forget(paths.view, name)


@contextlib.contextmanager
def watched(build: Build, sources: SourceFiles, reporter: Reporter) -> Iterator[dict[str, str]]:
    """Gives the variables that CMake must run with."""
    paths, watch = build.paths, seen.Watch.begin(build, sources)
    if last := _RECORD.read(paths.state):  # whoever changed them, this run may not make them again
        owned.discard(paths, steps.modules_among(build, sources, last.inputs.made))
    try:
        yield seen.variables(build, _STEP)
    finally:
        with contextlib.suppress(OSError):  # a full disk, which has its own error on the way
            _note(watch)
    if host.is_windows():  # where nothing shows that they are not the user's
        edits.move_files(_aside(paths), [*walk(_aside(paths))], paths.workspace, reporter)
        steps.distrust_generators(paths)
    remove(_aside(paths))


def _note(watch: seen.Watch) -> None:
    paths = watch.build.paths
    inputs = watch.inputs(_assumed(watch) if host.is_windows() else watch.accesses(_STEP)[_STEP])
    contents = {name: own for name in inputs.made if (own := _content(paths.view / name))}
    for name, content in contents.items():
        if _content(_aside(paths) / name) == content:
            (_aside(paths) / name).replace(paths.view / name)
    _RECORD.write(paths.state, _Run(inputs, contents))


def _assumed(watch: seen.Watch) -> seen.Accesses:
    """With no guard, CMake or a generator may have read any file but the compilers'."""
    build, top = watch.build, watch.build.paths.view
    read = {f"{top}/{name}" for name in watch.sources.marks if not name.endswith(COMPILED)}
    listed = {f"{top}/{name}" for name in watch.sources.folders}
    named = (part for value in build.given_options.values() for part in value.split(";"))
    for path in filter(os.path.isabs, named):
        read.update([path, *(f"{path}/{name}" for name in walk(path))])
        listed.update(folder for folder, _, _ in os.walk(path))
    files = (f"{top}/{name}" for name in walk(top))
    written = {path for path in files if os.lstat(path).st_mtime_ns >= watch.started}
    return seen.Accesses(read=read, listed=listed, written=written)


def _aside(paths: Paths) -> Path:
    return paths.state / "configured"


def _content(path: Path) -> str | None:
    return sha256_of(path) if path.is_file() and not path.is_symlink() else None
