"""A build's view: a tree of links to the editable sources, with room for generated files.

Upstream writes version.py, Config.h, generated code and libraries into its own tree.
With real folders and one link for each file, all of that lands in the view. The guard
sees to the files that upstream changes in place.

Ninja, CMake and setuptools notice only a time that moves forward. So a file that changes in any
other way is shown as a fresh copy, until a whole build has used it.
"""

from __future__ import annotations

import fnmatch
import os
import re
import shutil
from collections.abc import Collection
from pathlib import Path

from torchsmith.base import host
from torchsmith.base.files import file_clock, remove
from torchsmith.base.report import Reporter
from torchsmith.source import (
    edits,
    folder_version,
    guard,
    owned,
    shown,
    survey,
    view_edits,
)
from torchsmith.source.files import SourceFiles, scan
from torchsmith.source.move import Move
from torchsmith.source.owned import Owned
from torchsmith.spec.build import Build


def sync(build: Build, reporter: Reporter, scanned: SourceFiles | None = None) -> SourceFiles:
    """Bring the view in line with the source, which may just have been scanned.

    Returns what it now shows.
    """
    paths = build.paths
    folder_version.note(paths)
    if not build.choices.prebuilt:
        guard.prepare(build)
    for name in build.release.folders:
        (paths.view / name).mkdir(parents=True, exist_ok=True)
    old, copies = shown.files_of(paths.folder), Owned.of(paths.folder)
    doubts = survey.doubts(paths, old, copies)
    has_carried = view_edits.take_in(build, old, copies, doubts, reporter)
    now = scanned if scanned and not has_carried else scan(build)
    moved = (old.source, old.elsewhere) != (now.source, now.elsewhere)
    changed = shown.changed(build, shown.suspects(old, now), now)
    shown.unsettle(paths)
    gone = old.marks.keys() - now.marks.keys()
    for name in gone:
        forget(paths.view, name)
        copies.drop(name)
    doubts.known.update(now.folders)
    doubts.folders.update(doubts.known if moved else survey.folders_of(changed | gone))
    missing, foreign = survey.differences(now, copies, doubts)
    if lost := survey.unlike_source(now, paths.view, foreign):
        edits.move_files(paths.view, lost, paths.workspace, reporter)
    logs = filter(Path.exists, (folder / ".ninja_log" for folder in paths.ninja_folders))
    last = max([shown.shown_at(paths), *(log.stat().st_mtime_ns for log in logs)])
    # Before 1.12, Ninja also overlooks a file that was saved while it was being compiled.
    noticed = range(last + 1, file_clock(paths.state) + 1)
    fresh = {name for name in changed if int(now.marks[name].split()[0]) not in noticed}
    for name in (name for name in missing if (paths.view / name).is_dir()):
        owned.save_strays(paths.folder, name, paths.workspace, reporter)
    for name in (now.marks.keys() - copies.stamps.keys() if moved else set()).union(
        changed, fresh, missing, now.marks.keys() & foreign
    ):
        _place(build, now, name, copies, name in fresh and paths.cmake_dir.exists())
    copies.save()
    if now != old:
        shown.show(paths, now)
    return now


def follow(build: Build, now: SourceFiles, names: list[str]) -> None:
    """Count these linked files as built, as they are now."""
    for name in names:
        forget_bytecode(build.paths.view / name)
    shown.forget_contents(build.paths, names)
    shown.show(build.paths, now)


def settle(build: Build, built: SourceFiles, contents: bool = True) -> None:
    """After a whole build: note what each file held, and link again those that were copied."""
    paths, copies = build.paths, Owned.of(build.paths.folder)
    if contents:
        shown.note_contents(paths, built)
    now = file_clock(paths.state)
    every = {"", *built.folders}
    missing, foreign = survey.differences(built, copies, survey.Doubts(every, set(every)))
    for name in missing:  # upstream has deleted them
        _place(build, built, name, copies, fresh=False)
    for name in filter(copies.has, (copies.stamps.keys() & built.marks.keys()) - copies.rewritten):
        if int(built.marks[name].split()[0]) <= now and not _is_always_copied(build, built, name):
            _place(build, built, name, copies, fresh=False)
    copies.save()
    times = survey.folder_times(every, paths.view)
    since = {folder for folder, time in times.items() if time >= now}
    intact = not (foreign or any(survey.differences(built, copies, survey.Doubts(every, since))))
    shown.settle(paths, times if intact else {})


def adopt(move: Move, tree: Path, rewritten: Collection[str]) -> list[str]:
    """Fill the view that is being made in `tree`. Returns the files that are not links.

    Until `sync`, an empty file stands for each that the new source lacks, as Ninja's file names it.
    """
    build, now, copies = move.build, move.watch.sources, []
    always = re.compile(_copied(build))
    for name in move.shown.marks.keys() - rewritten:
        if name not in now.marks:
            (tree / name).touch()
        elif name in move.same and (name in now.elsewhere or always.fullmatch(name)):
            shutil.copy(now.place(name), f"{tree}/{name}")
        else:
            os.symlink(now.place(name), f"{tree}/{name}")  # noqa: PTH211
            continue
        copies.append(name)
    shown.adopt(move)
    return copies


def _is_always_copied(build: Build, now: SourceFiles, name: str) -> bool:
    """Through a link, an edit would reach a patched copy, or a submodule that builds share."""
    return name in now.elsewhere or bool(re.fullmatch(_copied(build), name))


def _copied(build: Build) -> str:
    """Windows has no guard, so nothing in a view there leads to the source."""
    return "|".join(map(fnmatch.translate, ["*"] if host.is_windows() else build.release.copied))


def _place(build: Build, now: SourceFiles, name: str, copies: Owned, fresh: bool) -> None:
    path, original = build.paths.view / name, Path(now.place(name))
    copies.drop(name)
    has_run = build.paths.cmake_dir.exists() or build.paths.site.exists()
    if name.endswith(".py") and has_run:
        forget_bytecode(path)
    copy = (fresh or _is_always_copied(build, now, name)) and original.is_file()
    if not copy and path.is_symlink() and path.readlink() == original:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    remove(partial := build.paths.state / "placing")
    if copy:  # half of one, after a kill, would pass for an edit
        shutil.copy(original, partial)
    else:
        partial.symlink_to(original)
    if path.is_dir():
        remove(path)
    partial.replace(path)
    copies.note(name)


def forget_bytecode(module: Path) -> None:
    """Python goes by time and size."""
    for compiled in module.parent.glob(f"__pycache__/{module.stem}.*.pyc"):
        compiled.unlink()


def forget(view: Path, name: str) -> None:
    """Remove a file, and the folders that it leaves empty, which Python would import."""
    remove(view / name)
    for folder in (view / name).parents:
        if folder == view or not folder.is_dir() or {*os.listdir(folder)} - {"__pycache__"}:  # noqa: PTH208
            break
        remove(folder)
