"""The small C libraries that a build's programs preload, compiled once for each workspace."""

import os
from pathlib import Path

from torchsmith import payload
from torchsmith.base import host, process
from torchsmith.base.errors import StageError
from torchsmith.base.files import digest, sha256_of
from torchsmith.env.toolchain.compiler import linux_compiler
from torchsmith.spec.build import Build, Paths

# The guard's stand-ins for dlopen and its kin must end in jumps, which takes -O2.
FLAGS = ("-std=gnu11", "-O2", "-U_FORTIFY_SOURCE", "-fPIC", "-pipe")


def library(paths: Paths, name: str) -> Path:
    return program(paths, name).with_suffix(".so")


def program(paths: Paths, name: str) -> Path:
    code = _code(name)
    files = [code, *sorted(code.parent.glob("*.h"))]
    return paths.workspace.cache / name / digest([*map(sha256_of, files)])[:12]


def prepare(build: Build, name: str, purpose: str) -> None:
    _compile(build, name, purpose, library(build.paths, name), "-shared", "-ldl")


def prepare_program(build: Build, name: str, purpose: str) -> None:
    """One that such a library starts."""
    _compile(build, name, purpose, program(build.paths, name))


def _compile(build: Build, name: str, purpose: str, target: Path, *more: str) -> None:
    if target.exists():
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    partial, code = target.with_suffix(f".{os.getpid()}.partial"), _code(name)
    args = [linux_compiler(build).defaults["CC"], *FLAGS, str(code), "-o", str(partial), *more]
    made = process.capture(process.Command(args, env=host.system_variables()))
    if made.status:
        raise StageError(
            f"Cannot compile {code}, which {purpose}:\n{made.stderr.strip()[-600:]}",
            f"Check the free disk space, then the compiler with `invoke doctor {build.selector}`.",
        )
    partial.replace(target)


def _code(name: str) -> Path:
    return payload.FOLDER / f"{name}.c"
