"""What a finished build has made: all of its folder that another build can start from."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from torchsmith.accel import debug_info
from torchsmith.base.errors import InputError
from torchsmith.source.files import SourceFiles
from torchsmith.source.owned import Owned

TOPS = ("tree", "bin", "develop")
_DERIVED_AGAIN = re.compile(
    r"tree/compile_commands\.json|tree/build/torchsmith/(heads|prefixes)|tree/build/\.ninja_\w+"
    rf"|tree/build/.*/{debug_info.UNFINISHED}|(.*/)?(__pycache__|\.(pytest_cache|hypothesis))",
    re.DOTALL,
)


class Parts(msgspec.Struct):
    """By their names from the build's folder. The source's own files are not among them."""

    folders: list[str] = []  # each before those that it holds
    files: dict[str, tuple[int, bool]] = {}  # each one's time, and whether it is a program
    links: dict[str, str] = {}


def of(folder: Path, sources: SourceFiles) -> Parts:
    ours, parts = Owned.of(folder), Parts()
    if edited := sorted(ours.edited) or ours.edited_outputs(sources.marks):
        raise InputError(
            f"its generated file {edited[0]} was edited by hand.",
            "Delete that file, and build again.",
        )
    unfinished = [*(folder / "tree" / "build").glob(debug_info.UNFINISHED_FILES)]
    for name, entry in _entries(folder, parts.folders):
        inside = name.removeprefix("tree/")
        if inside in sources.marks and inside not in ours.rewritten:
            continue
        if entry.is_symlink():
            parts.links[name] = os.readlink(entry.path)  # noqa: PTH115
        elif entry.is_file():
            info = entry.stat()
            parts.files[name] = info.st_mtime_ns, bool(info.st_mode & 0o100)
    for name in ours.strays_among(parts.files):
        del parts.files[name]
    for path in unfinished:
        parts.files.pop(f"tree/build/lib/{path.stem}", None)  # so that it is linked again
    return parts


def drop_what_links_quickly(parts: Parts) -> None:
    """mold makes a library and its debug files sooner than they could be unpacked."""
    for name in [name.removesuffix(".dbg") for name in parts.files if name.endswith(".so.dbg")]:
        for each in (name, f"{name}.dbg", f"{name}{debug_info.FOR_GDB}"):
            parts.files.pop(each, None)


def _entries(top: Path, folders: list[str]) -> Iterator[tuple[str, os.DirEntry[str]]]:
    """It adds each folder that it looks into."""
    folders += [name for name in TOPS if (top / name).is_dir()]
    for folder in folders:
        with os.scandir(top / folder) as entries:
            for entry in entries:
                if _DERIVED_AGAIN.fullmatch(name := f"{folder}/{entry.name}"):
                    continue
                if entry.is_dir(follow_symlinks=False):
                    folders.append(name)
                else:
                    yield name, entry
