"""Finding where a view differs from the source that it should show."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from torchsmith.base.git import Git
from torchsmith.source import shown
from torchsmith.source.files import CODE, SourceFiles, is_never_source
from torchsmith.source.owned import Owned
from torchsmith.spec.build import Build


def is_intact(build: Build, sources: SourceFiles) -> bool:
    """Whether the view shows these files, and nothing of the user's beside them."""
    copies = Owned.of(build.paths.folder)
    # Only a folder with another time can have gained, lost or replaced a file.
    known = shown.settled_folders(build.paths) or dict.fromkeys({"", *sources.folders})
    now = folder_times(known, build.paths.view)
    folders = {folder for folder, _ in known.items() - now.items()}
    copied = (name for name in copies.stamps if name in sources.marks)
    folders |= {_folder_of(name) for name in copied if not copies.has(name)}
    is_edited = copies.edited_outputs(sources.marks)
    return not is_edited and are_intact(sources, copies, set(known), folders)


def are_intact(sources: SourceFiles, copies: Owned, known: set[str], folders: set[str]) -> bool:
    names = [name for name in sources.marks if _folder_of(name) in folders] if folders else []
    inside = msgspec.structs.replace(sources, marks=dict.fromkeys(names, ""))
    return not any(differences(inside, copies, known, folders))


def differences(
    sources: SourceFiles, copies: Owned, known: set[str] | None = None, only: set[str] | None = None
) -> tuple[set[str], list[str]]:
    """The files that the view lacks, and those in it that only the user can have written.

    It looks into the `known` folders, or `only` some, and into any new one, which it adds to them.
    """
    known = {"", *sources.folders} if known is None else known
    missing, foreign, new = set(sources.marks), [], []
    for name, entry in _entries(copies.folder / "tree", known, known if only is None else only):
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


def _folder_of(name: str) -> str:
    return name[: name.rfind("/") + 1]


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


def _bytes(path: str | Path) -> bytes | None:
    return Path(path).read_bytes() if Path(path).is_file() else None
