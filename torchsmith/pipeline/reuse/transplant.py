"""Making a finished build's files and records those of another build.

Nothing here decides what is up to date. The stages do that afterwards, as they would if the same
build's source had changed.
"""

import hashlib
import os
import shutil
from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import astuple

from torchsmith.accel import new_operators, ninja_log
from torchsmith.base import elf, records
from torchsmith.base.errors import InputError
from torchsmith.base.files import create, file_clock, remove
from torchsmith.base.report import Reporter
from torchsmith.base.workspace import UNQUOTABLE
from torchsmith.compile import configuring, deps_log, header_search, own_compiler, steps
from torchsmith.env import prefix
from torchsmith.pipeline import fit, install
from torchsmith.pipeline.reuse.parts import Parts
from torchsmith.pipeline.stages import configure
from torchsmith.source import edits, folder_version, guard, owned, seen, shown, view, view_edits
from torchsmith.source.files import COMPILED
from torchsmith.source.move import Move
from torchsmith.source.places import Places, Relocation
from torchsmith.spec.build import Build, Paths, state_of
from torchsmith.spec.context import Context

_BEGUN = "begun"
_NAME_NO_FOLDER = (".o", ".dwo", ".a", ".dbg", ".gdb")


def plan(origin: Path, watch: seen.Watch, contents: Mapping[str, str] | None = None) -> Move:
    """From a copy of the records in `origin`. `contents` is that of the new source's files."""
    scratch = watch.build.paths.arriving
    records.copy_all(state_of(origin), state_of(scratch))
    (before, built), theirs = shown.built_from(scratch), fit.of(scratch)
    if not (theirs and built):
        raise InputError("its records are damaged.", "Build it again.")
    if contents is None:
        contents = shown.contents_of(watch.sources, watch.sources.marks.keys() & built.keys())
    relocation = Relocation(theirs.places, Places.of(watch.build))
    same = dict(built.items() & contents.items())
    return Move(state_of(scratch), relocation, before, watch, same)


def gather(context: Context, move: Move, origin: Path, parts: Parts) -> dict[str, str]:
    """Put the files beside the build. Returns the earlier content of each that it has respelt."""
    scratch, respelt = f"{move.build.paths.arriving}/", {}
    for name in parts.folders:
        os.mkdir(scratch + name)  # noqa: PTH102
    # The guard copies a shared file before it is changed, but cannot see into every compiler.
    share = shutil.copy2 if own_compiler.is_named(move.build) else os.link
    for name, (time, is_program) in parts.files.items():
        old, new = f"{origin}/{name}", scratch + name
        if name.endswith(_NAME_NO_FOLDER):
            share(old, new)
        elif not (is_program and elf.is_elf(Path(old))):
            if earlier := _respell(move.relocation, old, new, is_program):
                respelt[name.removeprefix("tree/")] = earlier
            os.utime(new, ns=(time, time))
        elif _relink(context, move.relocation, Path(old), Path(new)):
            os.utime(new, ns=(time, time))
        else:
            share(old, new)
    for name, target in parts.links.items():
        os.symlink(move.target(target), scratch + name)  # noqa: PTH211
    return respelt


def finish(context: Context, move: Move, parts: Parts, respelt: Mapping[str, str]) -> None:
    """Replace whatever the build had with what was gathered."""
    build, paths = move.build, move.build.paths
    made = [name.removeprefix("tree/") for name in parts.files if name.startswith("tree/")]
    clear(build, context.reporter)
    (paths.arriving / _BEGUN).touch()
    folder_version.note(paths)
    guard.prepare(build)
    copies = view.adopt(move, paths.arriving / "tree", move.before.marks.keys() & made)
    owned.note_names(paths, [*made, *copies])
    for top in (name for name in parts.folders if "/" not in name):
        remove(paths.folder / top)
        (paths.arriving / top).rename(paths.folder / top)
    done = file_clock(paths.state)
    for path in ninja_log.cmakes_outputs(paths):
        os.utime(path, ns=(done, done))
    ninja_log.write_as_done(context, done)
    while file_clock(paths.state) <= done:
        continue
    for name in (name for name in respelt if name.endswith(COMPILED)):
        (paths.view / name).touch()  # what is compiled from it would hold the other build's folder
    ours = owned.Owned.of(paths.folder)
    ours.rewritten.difference_update(copies)
    ours.save()
    theirs = fit.of(paths.arriving)
    configured = configure.adopt(move, is_alike=bool(theirs and theirs.given == fit.given(build)))
    configuring.adopt(move, respelt)
    for owner in (steps, header_search, new_operators):
        owner.adopt(move)
    install.adopt(move, configured.native if configured else None)
    configure.keep(paths, configured)
    edits.discard(paths.arriving, paths.workspace)


def was_cut_short(paths: Paths) -> bool:
    return (paths.arriving / _BEGUN).exists()


def clear(build: Build, reporter: Reporter) -> None:
    """Remove all that it has built, and nothing of the user's."""
    paths = build.paths
    if paths.view.exists():
        view_edits.carry(build, reporter)
        owned.save_strays(paths.folder, "", paths.workspace, reporter)
    configure.keep(paths, None)
    remove(paths.manifest)
    edits.discard(paths.view, paths.workspace)


def _respell(relocation: Relocation, old: str, new: str, is_program: bool) -> str | None:
    with open(old, "rb", 0) as file:  # noqa: PTH123
        content = moved = file.read()
    if old.endswith("/.ninja_deps"):
        moved = deps_log.respelt(content, relocation.path)
    elif b"\0" not in content and (moved := relocation.text(content)) != content:
        _check_quoting(relocation, content, old)
    with create(new, is_program) as out:
        out.write(moved)
    return hashlib.sha256(content).hexdigest() if moved != content else None


def _check_quoting(relocation: Relocation, content: bytes, file: str) -> None:
    for old, new in zip(astuple(relocation.old), astuple(relocation.new), strict=True):
        if old != new and UNQUOTABLE.search(old + new) and os.fsencode(old) in content:
            raise InputError(
                f"its file {Path(file).name} names {old}, which cannot simply become {new}.",
                "Use folders with no spaces or shell punctuation in their paths.",
            )


def _relink(context: Context, relocation: Relocation, old: Path, new: Path) -> bool:
    """Returns whether it had to be copied, as its search path names a folder that has moved."""
    search = elf.linkage(old).search
    if (moved := tuple(map(relocation.path, search))) == search:
        return False
    shutil.copy(old, new)
    tool = prefix.ensure_tool("packager", context.build.settings, context.reporter)
    elf.relink(tool / "bin" / "patchelf", new, moved, {})
    return True
