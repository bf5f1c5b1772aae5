"""The programs that distcc runs. Their names hold a digest of the locked compiler.

A worker runs only programs of its own, so one from another lock refuses the work.
"""

from __future__ import annotations

import shlex
import shutil
from pathlib import Path

from torchsmith import host, payload
from torchsmith.accel import ccache
from torchsmith.build import Build
from torchsmith.files import digest, write_if_changed
from torchsmith.toolchain.environment import compilers

INSTALL = "Install distcc from your distribution; on Debian, `apt install distcc`."


def find(program: str, build: Build) -> Path | None:
    path = host.search_path(build.settings.environ.get("PATH", ""), "/usr/bin")
    return Path(found) if (found := shutil.which(program, path=path)) else None


def name(build: Build) -> str:
    return f"torchsmith-{digest(ccache.compiler_packages(build))[:12]}"


def folder(build: Build) -> Path:
    return build.workspace.tool("distcc") / build.recipe.name


def write(build: Build) -> Path:
    """Returns their folder. `send` is the one for ccache, and `relay` reaches a worker."""
    for script in ("distribute.py", "relay.py"):
        write_if_changed(folder(build) / script, (payload.FOLDER / script).read_bytes())
    _write(build, "send", "distribute.py", "send")
    _write(build, "relay", "relay.py")
    for path in compilers(build).values():
        _write(build, f"{name(build)}-{path[-3:]}", "distribute.py", "compile", path)
    return folder(build)


def _write(build: Build, program: str, script: str, *args: str) -> None:
    copy, path = folder(build) / script, folder(build) / program
    command = shlex.join([str(build.program("python")), "-I", "-S", str(copy), *args])
    write_if_changed(path, f'#!/bin/sh\nexec {command} "$@"\n')
    path.chmod(0o755)
