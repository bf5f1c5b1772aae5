"""Offering preludes to the compilers while one build runs.

They work beneath ccache, so no command changes, and a build that hits the cache makes none.
"""

import contextlib
import json
import shlex
import shutil
from collections import Counter
from collections.abc import Collection, Iterator, Mapping

from torchsmith import payload
from torchsmith.base.files import remove, write_if_changed
from torchsmith.compile import batches, preambles, rewrite
from torchsmith.env.compiler import linux_compiler
from torchsmith.spec.build import Build

FOLDER = f"{rewrite.FOLDER}/preludes"
FEWEST_USERS = 4

_ROOM = 12 << 30  # on the disk, for the preludes and for what the build has still to write
_SCRIPT = "with_prelude.py"


def suit(build: Build) -> bool:
    """An optimised build spends its time elsewhere, and others' work depends on it."""
    return build.batched and build.build_type == "debug"


@contextlib.contextmanager
def lasting(build: Build) -> Iterator[None]:
    """They are large, and only a build that is watching can tell that they are current."""
    folder = build.paths.cmake_dir / FOLDER
    remove(folder)
    try:
        yield
    finally:
        if (events := folder / "events").exists():
            events.replace(build.paths.log("preludes"))
        remove(folder)


def offer(build: Build, users: Mapping[str, int], due: Collection[str]) -> dict[str, str]:
    """ccache's variables, for a run that is to make the `due` objects."""
    paths, compiler = build.paths, linux_compiler(build)
    demand = Counter(users[name] for name in due if name in users)
    wanted = [number for number, count in demand.items() if count >= FEWEST_USERS]
    if not wanted or shutil.disk_usage(paths.cmake_dir).free < _ROOM:
        return {}
    flags, ending = preambles.instantiation(build)
    headers = [prelude.headers for prelude in batches.read(paths).preludes]
    plan = {
        "users": {name: str(number) for name, number in users.items()},
        "texts": {n: "".join(f"#include <{h}>\n" for h in headers[n]) + ending for n in wanted},
        "make": [*compiler.PRECOMPILE_FLAG.split(), *flags],
        "suffix": compiler.PRECOMPILED_SUFFIX,
        "guards": f"-I{rewrite.GUARDS}",
    }
    folder = paths.cmake_dir / FOLDER
    write_if_changed(folder / "plan.json", json.dumps(plan))
    write_if_changed(folder / _SCRIPT, (payload.FOLDER / _SCRIPT).read_bytes())
    command = shlex.join([str(paths.program("python")), "-I", "-S", str(folder / _SCRIPT)])
    write_if_changed(start := folder / "start", f'#!/bin/sh\nexec {command} "$@"\n')
    start.chmod(0o755)
    return {"CCACHE_PREFIX": str(start)}
