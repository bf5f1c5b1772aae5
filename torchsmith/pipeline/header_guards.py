"""Upstream's guards against TORCH_STABLE_ONLY, in the headers that an accelerated build installs.

Upstream's script would rewrite 9,500 headers after each edit. So the install step passes over it,
and it is run here on only the headers that have changed.
"""

import os
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

import msgspec

from torchsmith.base.process import Command
from torchsmith.base.records import Record
from torchsmith.diagnose.failures import run_logged
from torchsmith.source import owned
from torchsmith.source.files import SourceFiles, mark_of
from torchsmith.source.move import Move
from torchsmith.spec.build import Paths
from torchsmith.spec.context import Context

SCRIPT = "tools/wrap_headers.py"
_FOLDER = "torch/include/"


class _Guarded(msgspec.Struct):
    originals: dict[str, str]  # by its name in the folder, the file that each was installed from
    marks: dict[str, str] = {}  # of those files, when they were last copied
    script: str = ""


_RECORD = Record("header-guards.json", _Guarded)


def is_known(paths: Paths, sources: SourceFiles) -> bool:
    return SCRIPT not in sources.marks or _RECORD.read(paths.state) is not None


def note_links(paths: Paths, installed: Iterable[str]) -> None:
    """Call it while what the install step made is still links."""
    view = f"{paths.view}/"
    links = {name: paths.view / name for name in installed if name.startswith(_FOLDER)}
    originals = {
        name.removeprefix(_FOLDER): str(link.parent / link.readlink()).removeprefix(view)
        for name, link in links.items()
        if link.is_symlink() and link.is_file()
    }
    _RECORD.write(paths.state, _Guarded(originals))


def adopt(move: Move) -> None:
    """A copy still holds if its original is the same source file, or the same generated one."""
    if last := move.read(_RECORD):
        view, before, now = move.build.paths.view, move.before.marks, move.shown.marks
        originals, marks = {n: move.target(at) for n, at in last.originals.items()}, {}
        for name, old in last.marks.items():
            at = last.originals[name].removeprefix(f"{move.before.source}/")
            new = mark_of(file.stat()) if (file := view / originals[name]).exists() else ""
            is_kept = at not in before and old.split()[:2] == new.split()[:2]
            if is_kept or (at in move.same and old == before[at]):
                marks[name] = new
        is_same = SCRIPT in move.same and last.script == before[SCRIPT]
        last = _Guarded(originals, marks, now[SCRIPT] if is_same else "")
    move.write(_RECORD, last)


def add(context: Context, sources: SourceFiles) -> None:
    paths, script = context.build.paths, sources.marks.get(SCRIPT)
    if not (script and (last := _RECORD.read(paths.state))):
        return
    # pathlib would take longer than all the rest of this does after an edit.
    view = str(paths.view)
    places = {name: os.path.join(view, at) for name, at in last.originals.items()}  # noqa: PTH118
    marks = {name: mark_of(os.stat(place)) for name, place in places.items()}  # noqa: PTH116
    known = last.marks if last.script == script else {}
    if not (changed := [name for name in marks if marks[name] != known.get(name)]):
        return
    with tempfile.TemporaryDirectory(dir=paths.state) as scratch:
        for name in changed:
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(places[name], Path(scratch, name))
        run_logged(
            context, "compile", Command([paths.python, "-EBs", paths.view / SCRIPT, scratch])
        )
        owned.note(paths, (paths.view / _FOLDER / name for name in changed))
        for name in changed:
            Path(scratch, name).replace(paths.view / _FOLDER / name)
    _RECORD.write(paths.state, _Guarded(last.originals, marks, script))
