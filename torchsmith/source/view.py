"""A build's view: a tree of links to the editable sources, with room for generated files.

Upstream writes version.py, Config.h, generated code and libraries into its own tree.
With real folders and one link for each file, all of that lands in the view. The guard
sees to the files that upstream changes in place.

Ninja, CMake and setuptools notice only a time that moves forward. So a file that changes in any
other way is shown as a fresh copy, until a whole build has used it.
"""

from __future__ import annotations

import contextlib
import fnmatch
import os
import re
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from torchsmith.base import host
from torchsmith.base.errors import EditsError
from torchsmith.base.files import file_clock, read_state, remove, sha256_of, write_state
from torchsmith.base.git import Git
from torchsmith.base.report import Reporter, indented
from torchsmith.source import edits, guard
from torchsmith.source.owned import Owned
from torchsmith.source.snapshot import COMPILED, Snapshot, is_never_source, mark_of, scan
from torchsmith.spec.build import Build, Paths

_CODE = (*COMPILED, ".py", ".pyi", ".cmake", "CMakeLists.txt", ".yaml", ".in")
_FEW = 200


@dataclass(frozen=True)
class Touched:
    """The few files with other marks than the view shows. Many are worth a new record."""

    build: Build
    old: Snapshot
    now: Snapshot
    names: list[str]

    @staticmethod
    def of(build: Build, now: Snapshot) -> Touched:
        old = _shown(build.paths.folder)
        alike = old.marks.keys() == now.marks.keys() and old.elsewhere == now.elsewhere
        names = _suspects(old, now) if alike else []
        return Touched(build, old, now, names if len(names) < _FEW else [])

    def hold_what_was_built(self) -> bool:
        return bool(self.names) and not _changed(self.build, self.names, self.now)

    def are_links_in(self, built: str) -> bool:
        """Whether the view links to them all, and shows the build of that fingerprint."""
        linked = all((self.build.paths.view / name).is_symlink() for name in self.names)
        return linked and self.old.fingerprint() == built


def follow(build: Build, now: Snapshot, names: list[str]) -> None:
    """Count these linked files as built, as they are now."""
    paths, contents = build.paths, read_state(build.paths.state("contents"))
    for name in names:
        forget_bytecode(paths.view / name)
    if [name for name in names if contents.pop(f"/{name}", None)]:
        write_state(paths.state("contents"), contents, None)
    _show(paths, now)


def is_intact(build: Build, sources: Snapshot) -> bool:
    """Whether the view shows these files, and nothing of the user's beside them."""
    copies, settled = Owned.of(build.paths.folder), read_state(build.paths.state("settled"))
    # Only a folder with another time can have gained, lost or replaced a file.
    known = settled.get("folders") or dict.fromkeys({"", *sources.folders})
    folders = {folder for folder, _ in known.items() - _times(known, build.paths.view).items()}
    shown = (name for name in copies.stamps if name in sources.marks)
    folders |= {_folder_of(name) for name in shown if not copies.has(name)}
    return _are_intact(sources, copies, set(known), folders)


def _are_intact(sources: Snapshot, copies: Owned, known: set[str], folders: set[str]) -> bool:
    names = [name for name in sources.marks if _folder_of(name) in folders] if folders else []
    return not any(
        _survey(replace(sources, marks=dict.fromkeys(names, "")), copies, known, folders)
    )


def _folder_of(name: str) -> str:
    return name[: name.rfind("/") + 1]


def _times(folders: Iterable[str], view: Path) -> dict[str, int]:
    times, root = dict.fromkeys(folders, 0), str(view)
    for folder in times:
        try:
            times[folder] = os.stat(f"{root}/{folder}").st_ctime_ns  # noqa: PTH116
        except OSError:
            continue
    return times


def stranded_edits(folder: Path) -> list[str]:
    """Files that were edited or made in a build folder's view, and not in the source.

    sed, and an editor that saves by renaming, replace a link.
    """
    return _stranded(_shown(folder), Owned.of(folder))


def _stranded(shown: Snapshot, copies: Owned) -> list[str]:
    """Without a record nothing shows who wrote a file, so `sync` and `clean` only save it."""
    foreign = _survey(shown, copies)[1] if copies.is_recorded else []
    view = copies.folder / "tree"
    return [name for name in foreign if _bytes(shown.place(name)) != _bytes(view / name)]


def sync(build: Build, reporter: Reporter) -> Snapshot:
    """Bring the view in line with the source. Returns what it now shows."""
    paths = build.paths
    if not build.choices.prebuilt:
        guard.prepare(build)
    for name in build.release.folders:
        (paths.view / name).mkdir(parents=True, exist_ok=True)
    old, copies = _shown(paths.folder), Owned.of(paths.folder)
    _carry_edits(build, old, copies, reporter)
    now = scan(build)
    changed = _changed(build, _suspects(old, now), now)
    remove(paths.state("settled"))
    gone = old.marks.keys() - now.marks.keys()
    for name in gone:
        _forget(paths.view, name)
        copies.drop(name)
    missing, foreign = _survey(now, copies)
    if lost := [name for name in foreign if _bytes(now.place(name)) != _bytes(paths.view / name)]:
        edits.move_files(paths.view, lost, paths.workspace, reporter)
    logs = (paths.cmake_dir / folder / ".ninja_log" for folder in ("", "torchsmith"))
    marked = [path for path in (*logs, paths.state("view")) if path.exists()]
    # Before 1.12, Ninja also overlooks a file that was saved while it was being compiled.
    noticed = range(
        max([0, *(p.stat().st_mtime_ns for p in marked)]) + 1,
        file_clock(paths.folder / "state") + 1,
    )
    fresh = {name for name in changed if int(now.marks[name].split()[0]) not in noticed}
    if host.is_windows():  # which has no guard to see what a generator reads
        fresh |= _generators_that_use(build, now, changed | gone)
    moved = (old.source, old.elsewhere) != (now.source, now.elsewhere)
    for name in (name for name in missing if (paths.view / name).is_dir()):
        own = [each.removeprefix("tree/") for each in copies.strays(f"tree/{name}")]
        edits.move_files(paths.view, own, paths.workspace, reporter)
    for name in (now.marks.keys() - copies.stamps.keys() if moved else set()).union(
        changed, fresh, missing, now.marks.keys() & foreign
    ):
        _place(build, now, name, copies, name in fresh and paths.cmake_dir.exists())
    copies.save()
    if now != old:
        _show(paths, now)
    return now


def _show(paths: Paths, now: Snapshot) -> None:
    state = {"source": now.source, "elsewhere": now.elsewhere, "marks": now.marks}
    write_state(paths.state("view"), state, None)


def _note_contents(paths: Paths, built: Snapshot) -> None:
    known, contents = read_state(paths.state("contents")), {}
    for name, mark in built.marks.items():
        with contextlib.suppress(OSError):  # the next command sees that it is gone
            stamp, _, sha256 = known.get(f"/{name}", "").rpartition(" ")
            sha256 = sha256 if stamp == mark else _sha256(built.place(name))
            if mark_of(os.stat(built.place(name))) == mark:  # noqa: PTH116
                contents[f"/{name}"] = f"{mark} {sha256}"
    write_state(paths.state("contents"), contents, None)


def settle(build: Build, built: Snapshot, contents: bool = True) -> None:
    """After a whole build: note what each file held, and link again those that were copied."""
    paths, copies = build.paths, Owned.of(build.paths.folder)
    if contents:
        _note_contents(paths, built)
    now = file_clock(paths.folder / "state")
    every = {"", *built.folders}
    missing, foreign = _survey(built, copies, every)
    for name in missing:  # upstream has deleted them
        _place(build, built, name, copies, fresh=False)
    for name in filter(copies.has, (copies.stamps.keys() & built.marks.keys()) - copies.rewritten):
        if int(built.marks[name].split()[0]) <= now and not _is_always_copied(build, built, name):
            _place(build, built, name, copies, fresh=False)
    copies.save()
    times = _times(every, paths.view)
    since = {folder for folder, time in times.items() if time >= now}
    intact = not foreign and _are_intact(built, copies, every, since)
    write_state(paths.state("settled"), {"folders": times if intact else {}}, None)


def _shown(folder: Path) -> Snapshot:
    old = read_state(folder / "state" / "view.json")
    return Snapshot(old.get("source", ""), old.get("elsewhere", {}), old.get("marks", {}))


def _is_same(old: str | None, new: str) -> bool:
    """An older mark has no ctime."""
    return old == new or old == new.rpartition(" ")[0]


def _suspects(old: Snapshot, now: Snapshot) -> list[str]:
    others = (name for name, mark in now.marks.items() if old.marks.get(name) != mark)
    return [name for name in others if not _is_same(old.marks.get(name), now.marks[name])]


def _built_contents(paths: Paths) -> dict[str, str]:
    """Content can clear a file only if no build has run since the one that noted it."""
    return read_state(paths.state("contents")) if read_state(paths.state("settled")) else {}


def _holds_what_was_built(contents: dict[str, str], name: str, place: str) -> bool:
    return f"/{name}" in contents and contents[f"/{name}"].split()[-1] == _sha256(place)


def _changed(build: Build, suspects: list[str], now: Snapshot) -> set[str]:
    contents = _built_contents(build.paths) if suspects else {}

    def is_as_built(name: str) -> bool:
        if not _holds_what_was_built(contents, name, now.place(name)):
            return False
        return int(now.marks[name].split()[0]) <= int(contents[f"/{name}"].split()[0])

    return {name for name in suspects if not is_as_built(name)}


def _generators_that_use(build: Build, now: Snapshot, changed: set[str]) -> set[str]:
    """Upstream's rules name a generator's scripts, but not every module that those import."""
    folders, rules = build.release.generators, build.paths.cmake_dir / "build.ninja"
    modules = [name for name in changed if name.startswith(folders) and name.endswith(".py")]
    text = os.fsdecode(rules.read_bytes()) if modules and rules.exists() else ""
    if all(f"/{name}" in text for name in modules):
        return set()
    scripts = (name for name in now.marks if name.startswith(folders) and name.endswith(".py"))
    return {name for name in scripts if f"/{name}" in text}


def _survey(
    shown: Snapshot, copies: Owned, known: set[str] | None = None, only: set[str] | None = None
) -> tuple[set[str], list[str]]:
    """The files that the view lacks, and those in it that only the user can have written.

    It looks into the `known` folders, or `only` some, and into any new one, which it adds to them.
    """
    known = {"", *shown.folders} if known is None else known
    missing, foreign, new = set(shown.marks), [], []
    for name, entry in _entries(copies.folder / "tree", known, known if only is None else only):
        if name in missing:
            missing.remove(name)
            if not (entry.is_symlink() or copies.has(name)):
                foreign.append(name)
        elif not entry.is_symlink() and name.endswith(_CODE) and name not in copies.stamps:
            new.append(name)
    foreign += set(new) - Git(Path(shown.source)).outputs_among(new)
    return missing, sorted(foreign)


def _entries(
    view: Path, known: set[str], folders: Iterable[str]
) -> Iterator[tuple[str, os.DirEntry[str]]]:
    for folder in (waiting := list(folders)):
        with contextlib.suppress(OSError), os.scandir(f"{view}/{folder}") as entries:
            for entry in entries:
                if not entry.is_dir(follow_symlinks=False):
                    yield folder + entry.name, entry
                    continue
                inner = f"{folder}{entry.name}/"
                if not (inner in known or inner == "build/" or is_never_source(entry.name)):
                    known.add(inner)
                    waiting.append(inner)


def _carry_edits(build: Build, shown: Snapshot, copies: Owned, reporter: Reporter) -> None:
    """Write to the source what the user saved in the view, where nothing else is lost by it."""
    paths = build.paths
    supplied = tuple(f"{name}/" for name in read_state(paths.state("fetch")).get("stand_ins", ()))

    def is_safe(name: str) -> bool:
        original = paths.source / name
        if name in shown.elsewhere or name in copies.rewritten or name.startswith(supplied):
            return False
        if name not in shown.marks:
            return not original.exists()
        return original.exists() and is_unchanged(name, original)

    def is_unchanged(name: str, original: Path) -> bool:
        same_mark = _is_same(shown.marks[name], mark_of(original.stat()))
        return same_mark or _holds_what_was_built(contents, name, str(original))

    names = _stranded(shown, copies)
    contents = _built_contents(paths) if names else {}
    if unsafe := [name for name in names if not is_safe(name)]:
        raise EditsError(
            f"These files were edited in the build's view, {paths.view}, and cannot simply "
            f"replace those of the source:{indented(unsafe)}",
            f"Make your changes under {paths.source}, and delete these files. "
            "For one of an empty submodule's, first check that out with git.",
        )
    for name in names:
        (paths.source / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(paths.view / name, paths.source / name)
        reporter.say(f"You saved {name} in the build's view; it is now in {paths.source}")


def _is_always_copied(build: Build, now: Snapshot, name: str) -> bool:
    """Through a link, an edit would reach a patched copy, or a submodule that builds share."""
    patterns = "|".join(map(fnmatch.translate, build.release.copied))
    return name in now.elsewhere or bool(re.fullmatch(patterns, name))


def _place(build: Build, now: Snapshot, name: str, copies: Owned, fresh: bool) -> None:
    path, original = build.paths.view / name, Path(now.place(name))
    copies.drop(name)
    has_run = build.paths.cmake_dir.exists() or build.paths.site.exists()
    if name.endswith(".py") and has_run:
        forget_bytecode(path)
    copy = (fresh or _is_always_copied(build, now, name)) and original.is_file()
    if not copy and path.is_symlink() and path.readlink() == original:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    remove(partial := build.paths.folder / "state" / "placing")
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


def _forget(view: Path, name: str) -> None:
    """Remove a file, and the folders that it leaves empty, which Python would import."""
    remove(view / name)
    for folder in (view / name).parents:
        if folder == view or not folder.is_dir() or {*os.listdir(folder)} - {"__pycache__"}:  # noqa: PTH208
            break
        remove(folder)


def _bytes(path: str | Path) -> bytes | None:
    return Path(path).read_bytes() if Path(path).is_file() else None


def _sha256(path: str) -> str:
    return sha256_of(Path(path))[:16] if Path(path).is_file() else "-"
