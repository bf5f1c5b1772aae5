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
import hashlib
import os
import re
import shutil
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

import msgspec

from torchsmith.base.errors import EditsError
from torchsmith.base.files import file_clock, remove, sha256_of
from torchsmith.base.git import Git
from torchsmith.base.records import Record
from torchsmith.base.report import Reporter, indented
from torchsmith.source import additions, edits, folder_version, guard, owned
from torchsmith.source.files import CODE, SourceFiles, is_never_source, mark_of, scan
from torchsmith.source.move import Move
from torchsmith.source.owned import Owned
from torchsmith.spec.build import Build, Paths, state_of

_FEW = 200


class _Contents(msgspec.Struct):
    built: dict[str, tuple[str, str]] = {}  # each file's mark and content, at the last whole build


class _Settled(msgspec.Struct):
    """It exists only while no build has run since the last whole one."""

    folders: dict[str, int] = {}  # their times, if the view was intact


_SHOWN = Record("view.json", SourceFiles)
_CONTENTS = Record("contents.json", _Contents)
_SETTLED = Record("settled.json", _Settled)


class Touched(msgspec.Struct, frozen=True):
    """The few files with other marks than the view shows. Many are worth a new record."""

    build: Build
    old: SourceFiles
    now: SourceFiles
    names: list[str]

    @staticmethod
    def of(build: Build, now: SourceFiles) -> Touched:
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


def follow(build: Build, now: SourceFiles, names: list[str]) -> None:
    """Count these linked files as built, as they are now."""
    paths, contents = build.paths, _CONTENTS.read(build.paths.state) or _Contents()
    for name in names:
        forget_bytecode(paths.view / name)
    if [name for name in names if contents.built.pop(name, None)]:
        _CONTENTS.write(paths.state, contents)
    _SHOWN.write(paths.state, now)


def is_intact(build: Build, sources: SourceFiles) -> bool:
    """Whether the view shows these files, and nothing of the user's beside them."""
    copies, settled = Owned.of(build.paths.folder), _SETTLED.read(build.paths.state)
    # Only a folder with another time can have gained, lost or replaced a file.
    known = (settled and settled.folders) or dict.fromkeys({"", *sources.folders})
    folders = {folder for folder, _ in known.items() - _times(known, build.paths.view).items()}
    shown = (name for name in copies.stamps if name in sources.marks)
    folders |= {_folder_of(name) for name in shown if not copies.has(name)}
    is_edited = copies.edited_outputs(sources.marks)
    return not is_edited and _are_intact(sources, copies, set(known), folders)


def _are_intact(sources: SourceFiles, copies: Owned, known: set[str], folders: set[str]) -> bool:
    names = [name for name in sources.marks if _folder_of(name) in folders] if folders else []
    return not any(
        _survey(
            SourceFiles(sources.source, sources.elsewhere, dict.fromkeys(names, "")),
            copies,
            known,
            folders,
        )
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


def _stranded(shown: SourceFiles, copies: Owned) -> list[str]:
    """Without a record nothing shows who wrote a file, so `sync` and `clean` only save it."""
    foreign = _survey(shown, copies)[1] if copies.is_recorded else []
    view = copies.folder / "tree"
    return [name for name in foreign if _bytes(shown.place(name)) != _bytes(view / name)]


def sync(build: Build, reporter: Reporter) -> SourceFiles:
    """Bring the view in line with the source. Returns what it now shows."""
    paths = build.paths
    folder_version.note(paths)
    if not build.choices.prebuilt:
        guard.prepare(build)
    for name in build.release.folders:
        (paths.view / name).mkdir(parents=True, exist_ok=True)
    old, copies = _shown(paths.folder), Owned.of(paths.folder)
    _carry_edits(build, old, copies, reporter)
    _copy_edited_outputs(paths, old, copies, reporter)
    now = scan(build)
    changed = _changed(build, _suspects(old, now), now)
    _SETTLED.remove(paths.state)
    gone = old.marks.keys() - now.marks.keys()
    for name in gone:
        forget(paths.view, name)
        copies.drop(name)
    missing, foreign = _survey(now, copies)
    if lost := [name for name in foreign if _bytes(now.place(name)) != _bytes(paths.view / name)]:
        edits.move_files(paths.view, lost, paths.workspace, reporter)
    logs = filter(Path.exists, (folder / ".ninja_log" for folder in paths.ninja_folders))
    last = max([_SHOWN.written_at(paths.state), *(log.stat().st_mtime_ns for log in logs)])
    # Before 1.12, Ninja also overlooks a file that was saved while it was being compiled.
    noticed = range(last + 1, file_clock(paths.state) + 1)
    fresh = {name for name in changed if int(now.marks[name].split()[0]) not in noticed}
    moved = (old.source, old.elsewhere) != (now.source, now.elsewhere)
    for name in (name for name in missing if (paths.view / name).is_dir()):
        owned.save_strays(paths.folder, name, paths.workspace, reporter)
    for name in (now.marks.keys() - copies.stamps.keys() if moved else set()).union(
        changed, fresh, missing, now.marks.keys() & foreign
    ):
        _place(build, now, name, copies, name in fresh and paths.cmake_dir.exists())
    copies.save()
    if now != old:
        _SHOWN.write(paths.state, now)
    return now


def carry_edits(build: Build, reporter: Reporter) -> None:
    folder = build.paths.folder
    _carry_edits(build, _shown(folder), Owned.of(folder), reporter)


def _note_contents(paths: Paths, built: SourceFiles) -> None:
    known, contents = (_CONTENTS.read(paths.state) or _Contents()).built, {}
    for name, mark in built.marks.items():
        with contextlib.suppress(OSError):  # the next command sees that it is gone
            stamp, sha256 = known.get(name, ("", ""))
            sha256 = sha256 if stamp == mark else _sha256(built.place(name))
            if mark_of(os.stat(built.place(name))) == mark:  # noqa: PTH116
                contents[name] = mark, sha256
    _CONTENTS.write(paths.state, _Contents(contents))


def settle(build: Build, built: SourceFiles, contents: bool = True) -> None:
    """After a whole build: note what each file held, and link again those that were copied."""
    paths, copies = build.paths, Owned.of(build.paths.folder)
    if contents:
        _note_contents(paths, built)
    now = file_clock(paths.state)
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
    _SETTLED.write(paths.state, _Settled(times if intact else {}))


def settled_at(folder: Path) -> int:
    """When a folder's last whole build ended. 0 if any other has begun since."""
    return _SETTLED.written_at(state_of(folder))


def built_from(folder: Path) -> tuple[SourceFiles, dict[str, str]]:
    """The source of its last whole build, and the content of each file, where that is known."""
    contents = (_CONTENTS.read(state_of(folder)) or _Contents()).built
    return _shown(folder), {name: sha256 for name, (_, sha256) in contents.items()}


def contents_of(sources: SourceFiles, names: Iterable[str]) -> dict[str, str]:
    """Less any that has changed since it was marked."""
    found = {}
    for name in names:
        with contextlib.suppress(OSError), open(sources.place(name), "rb", 0) as file:  # noqa: PTH123
            content = hashlib.sha256(file.read()).hexdigest()[:16]
            if mark_of(os.fstat(file.fileno())) == sources.marks[name]:
                found[name] = content
    return found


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
    move.write(_SETTLED, None)
    move.write(_SHOWN, move.shown)
    move.write(_CONTENTS, _Contents({n: (now.marks[n], own) for n, own in move.same.items()}))
    return copies


def _shown(folder: Path) -> SourceFiles:
    return _SHOWN.read(state_of(folder)) or SourceFiles("", {}, {})


def _suspects(old: SourceFiles, now: SourceFiles) -> list[str]:
    return [name for name, mark in now.marks.items() if old.marks.get(name) != mark]


def _built_contents(paths: Paths) -> dict[str, tuple[str, str]]:
    """Content can clear a file only if no build has run since the one that noted it."""
    contents = _CONTENTS.read(paths.state) if _SETTLED.read(paths.state) else None
    return contents.built if contents else {}


def _holds_what_was_built(contents: dict[str, tuple[str, str]], name: str, place: str) -> bool:
    return name in contents and contents[name][1] == _sha256(place)


def _changed(build: Build, suspects: list[str], now: SourceFiles) -> set[str]:
    contents = _built_contents(build.paths) if suspects else {}

    def is_as_built(name: str) -> bool:
        if not _holds_what_was_built(contents, name, now.place(name)):
            return False
        return int(now.marks[name].split()[0]) <= int(contents[name][0].split()[0])

    return {name for name in suspects if not is_as_built(name)}


def _survey(
    shown: SourceFiles, copies: Owned, known: set[str] | None = None, only: set[str] | None = None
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
        elif not entry.is_symlink() and name.endswith(CODE) and name not in copies.stamps:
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


def _carry_edits(build: Build, shown: SourceFiles, copies: Owned, reporter: Reporter) -> None:
    """Write to the source what the user saved in the view, where nothing else is lost by it."""
    paths = build.paths
    supplied = tuple(f"{name}/" for name in additions.submodules(paths).folders)

    def is_safe(name: str) -> bool:
        original = paths.source / name
        if name in shown.elsewhere or name in copies.rewritten or name.startswith(supplied):
            return False
        if name not in shown.marks:
            return not original.exists()
        return original.exists() and is_unchanged(name, original)

    def is_unchanged(name: str, original: Path) -> bool:
        same_mark = shown.marks[name] == mark_of(original.stat())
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


def _copy_edited_outputs(
    paths: Paths, shown: SourceFiles, copies: Owned, reporter: Reporter
) -> None:
    """An edit to generated code is compiled, as it is plainly, until its generator undoes it."""
    if not (names := copies.edited_outputs(shown.marks)):
        return
    folder = edits.copy_files(paths.view, names, paths.workspace)
    for name in names:
        (paths.view / name).touch()
        copies.note(name)
    copies.edited.update(names)
    reporter.say(
        f"You have edited generated code. That lasts until it is generated again, "
        f"so there is a copy in {folder}:{indented(names)}"
    )


def _is_always_copied(build: Build, now: SourceFiles, name: str) -> bool:
    """Through a link, an edit would reach a patched copy, or a submodule that builds share."""
    return name in now.elsewhere or bool(re.fullmatch(_copied(build), name))


def _copied(build: Build) -> str:
    return "|".join(map(fnmatch.translate, build.release.copied))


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


def _bytes(path: str | Path) -> bytes | None:
    return Path(path).read_bytes() if Path(path).is_file() else None


def _sha256(path: str) -> str:
    return sha256_of(Path(path))[:16] if Path(path).is_file() else "-"
