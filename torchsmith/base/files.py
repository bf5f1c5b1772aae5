"""File operations that survive being interrupted."""

import contextlib
import hashlib
import json
import os
import shutil
import stat
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

import msgspec

from torchsmith.base.errors import InputError


def digest(*values: object) -> str:
    """A fingerprint of plain data."""
    return hashlib.sha256(json.dumps(values, sort_keys=True, default=_plain).encode()).hexdigest()


def _plain(value: object) -> object:
    """A typed value counts by its fields, and not by the name of its class."""
    return msgspec.to_builtins(value, enc_hook=os.fspath, order="deterministic")


def sha256_of(path: Path) -> str:
    hasher = hashlib.sha256()
    with path.open("rb") as stream:
        while chunk := stream.read(1 << 20):
            hasher.update(chunk)
    return hasher.hexdigest()


def check_size(path: Path, most: int) -> None:
    if path.stat().st_size > most:
        raise InputError(f"{path} is over {most} bytes.", "Check that it is the right file.")


def decode(data: bytes, errors: str = "replace") -> str:
    """Text as editors and shells save it: UTF-8, 16 or 32, with or without a byte order mark."""
    return data.decode(json.detect_encoding(data), errors)


def write_if_changed(path: Path, content: str | bytes) -> bool:
    """Replace a file atomically. An unchanged one keeps its time, so that nothing rebuilds."""
    data = content.encode(errors="surrogateescape") if isinstance(content, str) else content
    if path.is_file() and not path.is_symlink() and path.read_bytes() == data:
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{threading.get_native_id()}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    return True


def create(path: str, is_program: bool) -> BinaryIO:
    """A file to write, with this user's usual permissions."""
    mode = 0o777 if is_program else 0o666
    return os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, mode), "wb")


def link(path: Path, target: Path) -> None:
    """Make `path` a symbolic link to `target`, replacing any file or link that is there."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not (path.is_symlink() and path.readlink() == target):
        path.unlink(missing_ok=True)
        path.symlink_to(target)


def remove(path: Path) -> None:
    """Delete a file or a folder, following no symbolic link."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def nearest_folder(path: Path) -> Path:
    """The path itself, or the nearest of its parents that exists."""
    return next(folder for folder in (path, *path.parents) if folder.exists())


def file_clock(folder: Path) -> int:
    """The file system's time, which lags this process's and may be another machine's."""
    folder.mkdir(parents=True, exist_ok=True)
    (clock := folder / "clock").touch()
    return clock.stat().st_mtime_ns


class Blocks(NamedTuple):
    """The bytes of disk that files take."""

    own: int
    shared: int  # by hard links


def disk_usage(folder: Path) -> int:
    """Bytes in a file, or in the files under a folder, following no link."""
    if not folder.is_dir():
        return folder.stat().st_size if folder.exists() else 0
    return sum(info.st_size for info in _under(folder) if not stat.S_ISDIR(info.st_mode))


def blocks(folder: Path) -> Blocks:
    own = shared = 0
    for info in _under(folder):
        taken = info.st_size if sys.platform == "win32" else info.st_blocks * 512
        if info.st_nlink > 1 and stat.S_ISREG(info.st_mode):
            shared += taken
        else:
            own += taken
    return Blocks(own, shared)


def _under(top: Path) -> Iterator[os.stat_result]:
    for folder in (waiting := [str(top)]):
        with contextlib.suppress(FileNotFoundError), os.scandir(folder) as entries:
            for entry in entries:
                with contextlib.suppress(FileNotFoundError):  # a running build removed it
                    yield entry.stat(follow_symlinks=False)
                if entry.is_dir(follow_symlinks=False):
                    waiting.append(entry.path)
