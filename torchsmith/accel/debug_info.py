"""Each library's debug file, which mold finishes in the background while the library runs."""

from __future__ import annotations

import re
import sys
import zlib
from pathlib import Path

from torchsmith import process
from torchsmith.build import Build
from torchsmith.files import read_state, write_state
from torchsmith.toolchain.environment import TRIPLE


def is_separate(build: Build) -> bool:
    return build.accelerated and build.build_type != "release"


def unfinished(build: Build) -> list[Path]:
    """Wait for mold, then list the libraries whose debug file it was stopped from finishing."""
    if not is_separate(build):
        return []
    outputs = read_state(build.state("outputs")).get("libraries", [])
    libraries = [(build.site / name).resolve() for name in outputs]
    known = read_state(build.state("debug-info"))
    whole, broken = {}, []
    for library in libraries:
        debug_file = library.with_name(f"{library.name}.dbg")
        times = [path.stat().st_mtime_ns for path in (library, debug_file) if path.exists()]
        if known.get(str(library)) == times or _matches(build, library, debug_file):
            whole[str(library)] = times
        else:
            broken.append(library)
    write_state(build.state("debug-info"), whole)
    return broken


def _matches(build: Build, library: Path, debug_file: Path) -> bool:
    """A library names its debug file's checksum, in the last word of this section."""
    readelf = [f"{build.prefix}/bin/{TRIPLE}-readelf", "--hex-dump=.gnu_debuglink", str(library)]
    rows = re.findall(r"^  0x\w+ (.{35})", process.capture(process.Command(readelf)).stdout, re.M)
    if not rows:
        return True
    wanted = int.from_bytes(bytes.fromhex(rows[-1].split()[-1]), "little")
    return debug_file.is_file() and _checksum_when_written(debug_file) == wanted


def _checksum_when_written(path: Path) -> int:
    checksum = 0
    with path.open("rb") as stream:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(stream, fcntl.LOCK_SH)  # mold holds the file until it is done
        while chunk := stream.read(1 << 20):
            checksum = zlib.crc32(chunk, checksum)
    return checksum
