"""Offering precompiled prefixes to the compilers of one build. `payload/prefixes` does the work.

That runs beneath ccache, so no command changes, and a build that hits the cache makes no prefix.
"""

import contextlib
import json
import os
import shlex
import shutil
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from torchsmith import payload
from torchsmith.accel import ccache
from torchsmith.base.files import digest, remove, write_if_changed
from torchsmith.compile import deps_log
from torchsmith.env.toolchain.compiler import linux_compiler
from torchsmith.payload.prefixes.step import EARLY, EVENTS, PLAN, QUEUE, Plan
from torchsmith.spec.build import Build

SCRATCH = "torchsmith/prefixes"  # in the CMake folder
HEADS = "torchsmith/heads"
MOST_HEADS = 4  # each takes about 50 MB with clang, and 400 MB with gcc


def instantiates_early(build: Build) -> bool:
    """The one liberty: a shared prefix's templates are instantiated once, at its end."""
    return build.uses_clang and build.build_type == "debug"


@dataclass(frozen=True)
class Offer:
    build: Build
    changed: Sequence[str]

    @property
    def variables(self) -> dict[str, str]:
        return {"CCACHE_PREFIX": str(self.build.paths.cmake_dir / SCRATCH / "start")}

    def queue(self, commands: Iterable[str]) -> None:
        """Tell the steps which others Ninja has ahead."""
        folder = self.build.paths.cmake_dir / SCRATCH / QUEUE
        remove(folder)
        folder.mkdir()
        compiler = linux_compiler(self.build).defaults["CXX"]
        for number, command in enumerate(commands):
            if (args := command.partition(" ")[2]).startswith(f"{compiler} "):  # after ccache
                words = shlex.split(args) if {*args} & {*"\\'\""} else args.split()
                (folder / f"{number:06}").write_text(json.dumps(words))

    def withdraw_liberties(self) -> bool:
        """Delete each object that has early instances and has read the user's work.

        A cache may hold one from a tree where the same text was upstream's.
        """
        paths = self.build.paths
        if not (self.changed and instantiates_early(self.build)):
            return False
        changed = tuple(f"{paths.view}/{name}/" for name in self.changed)
        early = str(paths.cmake_dir / EARLY)
        objects = deps_log.readers(paths, lambda name: f"{name}/".startswith(changed), early)
        for path in objects:
            remove(path)
        return bool(objects)


@contextlib.contextmanager
def offered(
    build: Build, changed: Sequence[str], jobs: int, distribute: Sequence[str]
) -> Iterator[Offer]:
    """The shared prefixes take gigabytes, so they go when the command ends."""
    paths, compiler = build.paths, linux_compiler(build)
    remove(folder := paths.cmake_dir / SCRATCH)
    remove(paths.log("prefixes"))
    (folder / QUEUE).mkdir(parents=True)
    write_if_changed(paths.cmake_dir / EARLY, "")
    log = ccache.stats_log(paths)
    plan = Plan(
        scratch=SCRATCH,
        c_compiler=compiler.defaults["CC"],
        cxx_compiler=compiler.defaults["CXX"],
        is_clang=build.uses_clang,
        instantiates_early=instantiates_early(build),
        changed=sorted({at for n in changed for at in (f"../{n}", os.path.relpath(n, "build"))}),
        heads=_heads(build, changed),
        results=(str(log), log.stat().st_size if log.exists() else 0),
        jobs=jobs,
        distribute=list(distribute),
    )
    (folder / PLAN).write_text(json.dumps(plan._asdict()))
    # A copy, which Python may compile once, and which an upgrade in mid-build leaves alone.
    shutil.copytree(
        payload.FOLDER / "prefixes", folder / "prefixes", ignore=lambda *_: ["__pycache__"]
    )
    (folder / "run.py").write_text("import prefixes.main\nprefixes.main.run()\n")
    (folder / "start").write_text(_script(build, plan))
    (folder / "start").chmod(0o755)
    try:
        yield Offer(build, changed)
    finally:
        with contextlib.suppress(OSError):  # no step ran, or the disk is full
            (folder / EVENTS).replace(paths.log("prefixes"))
        remove(folder)


def _script(build: Build, plan: Plan) -> str:
    """nvcc, and a compiler or launcher of the user's own, are run as they are."""
    own = [plan.cxx_compiler, plan.c_compiler] if plan.distribute else [plan.cxx_compiler]
    python = [str(build.paths.program("python")), "-E", "-S", f"{SCRATCH}/run.py", SCRATCH]
    others = [*plan.distribute, "keep"] if plan.distribute else []
    return (
        f'#!/bin/sh\ncase $1 in {"|".join(map(shlex.quote, own))}) exec {shlex.join(python)} "$@"; '
        f'esac\nexec {shlex.join(others)} "$@"\n'
    )


def _heads(build: Build, changed: Sequence[str]) -> dict[str, str]:
    """For the sources that were saved last, once the build has been finished."""
    paths = build.paths
    sources = (paths.view / name for name in changed if name.endswith((".cpp", ".cc")))
    times = {path: path.stat().st_mtime_ns for path in sources if path.is_file()}
    latest = sorted(times, key=times.__getitem__)[-MOST_HEADS:] if paths.manifest.exists() else []
    names = [os.path.relpath(path, paths.cmake_dir) for path in latest]
    heads = {name: f"{HEADS}/{digest(name)[:16]}" for name in names}
    for folder in (paths.cmake_dir / HEADS).glob("*"):
        if f"{HEADS}/{folder.name}" not in heads.values():
            remove(folder)
    return heads
