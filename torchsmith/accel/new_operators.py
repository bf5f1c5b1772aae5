"""Keeping a new operator from recompiling the files that do not name it.

Most files include a generated header that lists every operator. When such a list has only gained
operators, it gets its old time back, and each object is deleted whose tokens held a new name.
New symbols would renumber the others, so they wait for a file to name one. torch interns them as
it does a custom operator's. A list that is left as its generator wrote it is always right too.
"""

import os
import re
import shutil
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

from torchsmith.accel import operator_lists
from torchsmith.base.files import (
    digest,
    remove,
    sha256_of,
    write_if_changed,
)
from torchsmith.base.records import Record
from torchsmith.base.report import without_colour
from torchsmith.compile import deps_log
from torchsmith.payload.prefixes.names import may_hold
from torchsmith.source import owned
from torchsmith.source.files import SourceFiles
from torchsmith.source.move import Move
from torchsmith.spec.build import Build, Paths

FOLDER = "torchsmith/lists"  # as they were before the new operators, with their times

_GENERATED = "aten/src"  # in the CMake folder
_SYMBOLS = "ATen/core/aten_interned_strings.h"
_LISTS = ("ATen/*Functions.h", "ATen/*Functions_inl.h", "ATen/*Operators.h", _SYMBOLS)
_MORE_LISTS = ("ATen/VmapGeneratedPlumbing.h", "ATen/core/TensorBody.h")
_AUTOGRAD = "torch/csrc/autograd/generated"  # in the view
_AUTOGRAD_LISTS = ("variable_factories.h", "Functions.h")
# Each ends a list that we have changed, so that its generator always writes it again.
_KEPT = "// torchsmith has kept the old line numbers while adding: "
_LEFT_OUT = "// Until a file of PyTorch's names one of them, torchsmith leaves out: "


@dataclass(frozen=True)
class _Generators:
    marks: str  # of their code and their tables
    code: str


_RECORD = Record("generators.json", _Generators)


@dataclass(frozen=True)
class Watch:
    """From before the generators run."""

    build: Build
    state: _Generators
    before: dict[Path, int]  # the time of each list that may get an old time back
    names: set[str]  # which the lists had already gained

    def finish(self, succeeded: bool) -> set[str]:
        """Returns the new operators."""
        rewritten = [p for p, time in self.before.items() if p.exists() and _time(p) != time]
        operators = _take_in(self, rewritten) if rewritten else set()
        if succeeded:
            _RECORD.write(self.build.paths.state, self.state)
        return operators


def watch(build: Build, sources: SourceFiles) -> Watch | None:
    """None if the generators have nothing to change."""
    paths, known = build.paths, _RECORD.read(build.paths.state)
    code, marks = _code(build, sources), _marks(build, sources)
    if known and known.marks == marks:
        return None
    places = (Path(sources.place(name)) for name in code if not name.endswith(".yaml"))
    state = _Generators(marks, digest([sha256_of(p) for p in places if p.is_file()]))
    if not (lists := _lists(paths)):
        _RECORD.write(paths.state, state)
        return None
    if not known or known.code != state.code:  # which can put anything in a list
        _RECORD.remove(paths.state)
        return Watch(build, state, {}, set())
    for path in lists:
        if not (copy := _copy_of(paths, path)).exists() or _time(copy) != _time(path):
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(path, copy)
    names = {name for path in lists for name in _noted(path, _KEPT)}
    return Watch(build, state, {path: _time(path) for path in lists}, names)


def adopt(move: Move) -> None:
    if known := move.read(_RECORD):
        is_current = known.marks == _marks(move.build, move.before)
        known = _Generators(_marks(move.build, move.shown) if is_current else "", known.code)
    move.write(_RECORD, known)


def _code(build: Build, sources: SourceFiles) -> list[str]:
    return [
        n for n in sources.marks if n.startswith(build.release.generators) or "/templates/" in n
    ]


def _marks(build: Build, sources: SourceFiles) -> str:
    tables = [name for name in sources.marks if name.endswith(".yaml")]
    return digest([(name, sources.marks[name]) for name in (*tables, *_code(build, sources))])


def left_out(paths: Paths) -> list[str]:
    """The new symbols, such as aten::cross, that C++ cannot name yet."""
    header = paths.cmake_dir / _GENERATED / _SYMBOLS
    return _noted(header, _LEFT_OUT) if header.exists() else []


def missed(paths: Paths, errors: Iterable[str]) -> list[str]:
    """Those of them that a compiler has looked for."""
    lines = [without_colour(line) for line in errors if re.search("member (of|named)", line)]
    words = [set(re.findall(r"\w+", line)) for line in lines]
    return [s for s in left_out(paths) if any(each.issuperset(s.split("::")) for each in words)]


def admit_symbols(paths: Paths) -> None:
    """Have the lists generated afresh."""
    _RECORD.remove(paths.state)
    remove(paths.cmake_dir / _GENERATED / _SYMBOLS)


def _take_in(watch: Watch, rewritten: Collection[Path]) -> set[str]:
    paths, texts = watch.build.paths, {}
    generated = paths.cmake_dir / _GENERATED
    header = generated / _SYMBOLS
    old = {path: _read(_copy_of(paths, path)) for path in rewritten}
    changes = {p: operator_lists.insertions(old[p], _read(p)) for p in rewritten if p != header}
    added = {path: lines for path, lines in changes.items() if lines is not None}
    headers = {name for lines in added.values() for name in operator_lists.included(lines)}
    stems = {Path(name).stem.removesuffix("_ops") for name in headers}
    operators = {stem for stem in stems if (generated / f"ATen/ops/{stem}_ops.h").exists()}
    declaring = [_read(generated / name) for name in headers if (generated / name).exists()]
    declaring += ["\n".join(block) for lines in added.values() for block in lines.values()]
    names = {name for text in declaring for name in operator_lists.declared(text)}
    for path, lines in added.items():
        if text := operator_lists.in_place(old[path], lines, operators):
            texts[path] = text + _note(_KEPT, names) if lines else text
    symbols = operator_lists.added_symbols(old[header], _read(header)) if header in old else None
    if symbols is not None:
        texts[header] = old[header] + _note(_LEFT_OUT, symbols) if symbols else old[header]
    if texts:
        _remove_affected(paths, texts.keys(), names | watch.names)
    for path, text in texts.items():
        write_if_changed(path, text)
        os.utime(path, ns=(watch.before[path],) * 2)
    owned.note(paths, texts)
    return operators if texts else set()


def _remove_affected(paths: Paths, lists: Collection[Path], names: Collection[str]) -> None:
    # A generator may have needed a library, which then saw the new lines and numbers.
    rewritten = min(map(_time, lists))
    for path in deps_log.readers(paths, set(map(str, lists)).__contains__):
        if _time(path) >= rewritten or may_hold(path, names):
            remove(path)


def _lists(paths: Paths) -> list[Path]:
    generated = paths.cmake_dir / _GENERATED
    found = [path for pattern in (*_LISTS, *_MORE_LISTS) for path in generated.glob(pattern)]
    others = (paths.view / _AUTOGRAD / name for name in _AUTOGRAD_LISTS)
    return found + [path for path in others if path.exists()]


def _copy_of(paths: Paths, header: Path) -> Path:
    return paths.cmake_dir / FOLDER / header.parent.name / header.name


def _note(start: str, names: Iterable[str]) -> str:
    return f"\n{start}{' '.join(sorted(names))}\n"


def _noted(header: Path, start: str) -> list[str]:
    return _read(header).partition(f"\n{start}")[2].split()


def _read(path: Path) -> str:
    return path.read_text("utf-8", "surrogateescape")


def _time(path: Path) -> int:
    return path.stat().st_mtime_ns
