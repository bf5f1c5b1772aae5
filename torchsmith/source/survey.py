"""Finding where a view differs from the source that it should show."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from torchsmith.base.git import Git
from torchsmith.source import shown
from torchsmith.source.files import CODE, SourceFiles, is_never_source
from torchsmith.source.owned import Owned
from torchsmith.spec.build import Build, Paths


class Doubts(NamedTuple):
    """Of the view's `known` folders, only these `folders` can differ from what was built."""

    known: set[str]
    folders: set[str]


def doubts(paths: Paths, sources: SourceFiles, copies: Owned) -> Doubts:
    """Only a folder with another time can have gained, lost or replaced a file."""
    settled = shown.settled_folders(paths) if copies.is_recorded else {}
    known = settled or dict.fromkeys({"", *sources.folders}, -1)
    folders = {folder for folder, _ in known.items() - folder_times(known, paths.view).items()}
    copied = (name for name in copies.stamps if name in sources.marks)
    return Doubts(set(known), folders | folders_of(n for n in copied if not copies.has(n)))


def is_intact(build: Build, sources: SourceFiles) -> bool:
    """Whether the view shows these files, and nothing of the user's beside them."""
    copies = Owned.of(build.paths.folder)
    differing = differences(sources, copies, doubts(build.paths, sources, copies))
    return not (any(differing) or copies.edited_outputs(sources.marks))


def differences(
    sources: SourceFiles, copies: Owned, within: Doubts | None = None
) -> tuple[set[str], list[str]]:
    """The files that the view lacks, and those in it that only the user can have written.

    It also looks into any folder that is not known, and adds that to both sets.
    """
    known, folders = within or ({"", *sources.folders}, {"", *sources.folders})
    missing = {name for name in sources.marks if _folder_of(name) in folders} if folders else set()
    foreign, new = [], []
    for name, entry in _entries(copies.folder / "tree", known, folders):
        if name in missing:
            missing.remove(name)
            if not (entry.is_symlink() or copies.has(name)):
                foreign.append(name)
        elif not entry.is_symlink() and name.endswith(CODE) and name not in copies.stamps:
            new.append(name)
    foreign += set(new) - Git(Path(sources.source)).outputs_among(new)
    return missing, sorted(foreign)


def unlike_source(sources: SourceFiles, view: Path, names: Iterable[str]) -> list[str]:
    return [name for name in names if _bytes(sources.place(name)) != _bytes(view / name)]


def folder_times(folders: Iterable[str], view: Path) -> dict[str, int]:
    times, root = dict.fromkeys(folders, 0), str(view)
    for folder in times:
        try:
            times[folder] = os.stat(f"{root}/{folder}").st_ctime_ns  # noqa: PTH116
        except OSError:
            continue
    return times


def folders_of(names: Iterable[str]) -> set[str]:
    return set(map(_folder_of, names))


def _folder_of(name: str) -> str:
    return name[: name.rfind("/") + 1]


def _entries(
    view: Path, known: set[str], folders: set[str]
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
                    folders.add(inner)
                    waiting.append(inner)


def _bytes(path: str | Path) -> bytes | None:
    return Path(path).read_bytes() if Path(path).is_file() else None
