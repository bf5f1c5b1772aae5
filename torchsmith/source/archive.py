"""Unpacking source archives."""

from __future__ import annotations

import lzma
import os
import shutil
import tarfile
import zlib
from pathlib import Path, PurePosixPath

from torchsmith.errors import FetchError


def unpack(archive: Path, target: Path) -> None:
    """Unpack without the top folder. Files get today's time, so that Ninja sees them as new."""
    target.mkdir(parents=True, exist_ok=True)
    root = target.resolve()
    links = []
    try:
        with tarfile.open(archive, "r|*") as tar:
            for member in tar:
                name = PurePosixPath(member.name)
                if name.is_absolute() or ".." in name.parts:
                    raise _escapes(archive, member)
                path = root.joinpath(*name.parts[1:])
                if path == root or ".git" in name.parts:
                    continue
                (path if member.isdir() else path.parent).mkdir(parents=True, exist_ok=True)
                if member.issym() or member.islnk():
                    links.append((path, member))
                elif member.isfile() and (content := tar.extractfile(member)):
                    with path.open("wb") as sink:
                        shutil.copyfileobj(content, sink)
                    if member.mode & 0o100:
                        path.chmod(0o755)
    except (tarfile.TarError, lzma.LZMAError, zlib.error, EOFError) as error:
        raise FetchError(
            f"Cannot unpack {archive.name}: {error}.", "Pin a tar archive in the release file."
        ) from None
    # Links come last, so that no file is ever written through one.
    for path, member in links:
        inside = PurePosixPath(member.linkname).parts[1:]
        destination = path.parent / member.linkname if member.issym() else root.joinpath(*inside)
        if not all(Path(os.path.realpath(p)).is_relative_to(root) for p in (path, destination)):
            raise _escapes(archive, member)
        if member.issym():
            path.symlink_to(member.linkname)
        else:
            shutil.copy(destination, path)


def _escapes(archive: Path, member: tarfile.TarInfo) -> FetchError:
    return FetchError(
        f"{archive.name} holds '{member.name}', which reaches outside its folder.",
        "Pin another archive in the release file.",
    )
