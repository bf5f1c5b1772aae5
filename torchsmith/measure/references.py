"""Whether a batch calls the same functions as its files do when compiled alone.

A neighbour's header can offer a better overload for a call, with no error and no change
to what the library exports. The batch then uses a symbol that none of its files did, or
stops using one.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from torchsmith import process
from torchsmith.accel.derive import derive
from torchsmith.accel.ninja_file import unescape
from torchsmith.build import Build
from torchsmith.errors import StageError
from torchsmith.toolchain.environment import TRIPLE

# Named after the file, or numbered from its start: initialisers, lambdas and unnamed types.
_UNSTABLE = re.compile(r"^(?!_Z)|_init_|__static_initialization|U[lt]|\._anon|[$.]")


def differences(ours: Build, plain: Build) -> tuple[int, list[str]]:
    """The number of batches, and each function that only one side of a batch has."""
    members = derive(ours).members
    return len(members), [
        f"{batch.rpartition('/')[2].removesuffix('.o')} {change}"
        for batch, objects in members.items()
        for change in changes(symbols(ours, [batch]), symbols(plain, objects))
    ]


def changes(together: Mapping[str, str], alone: Mapping[str, str]) -> list[str]:
    """An inline function may go: with more of a file in sight, gcc folds more constexpr calls."""
    added = [name for name in together.keys() - alone.keys() if together[name] in "TtUW"]
    dropped = [name for name in alone.keys() - together.keys() if alone[name] in "TtU"]
    return [*(f"adds {n}" for n in sorted(added)), *(f"drops {n}" for n in sorted(dropped))]


def symbols(build: Build, objects: Iterable[str]) -> dict[str, str]:
    """What the objects define or use, each with nm's letter for its kind."""
    nm = [f"{build.prefix}/bin/{TRIPLE}-nm", "--format=posix", "--no-sort"]
    result = process.capture(process.Command([*nm, *map(unescape, objects)], build.cmake_dir))
    if result.status:
        raise StageError(f"nm failed: {result.stderr.strip()}", "Run `invoke compile` first.")
    rows = (line.split()[:2] for line in result.stdout.splitlines() if " " in line)
    return {name: kind for name, kind in rows if not _UNSTABLE.search(name)}
