"""Stands on both sides of distcc, which would lose the .dwo file that a compile also writes.

A step runs `send COMPILER ARGS` with preprocessed text, or `keep COMPILER ARGS` to compile here.
`compile COMPILER ARGS` is what distcc runs, here or on a worker. There, it makes the object under
its real name and returns both files as one archive.
"""

import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import List

NAME = "--torchsmith-output="


def send(compiler: str, args: List[str]) -> int:
    output = args[args.index("-o") + 1] if "-o" in args else ""
    if not _is_inside(output):
        return keep(compiler, args)
    alias = f"{os.environ['TORCHSMITH_COMPILER']}-{'g++' if compiler.endswith('++') else 'gcc'}"
    status = subprocess.call(["distcc", alias, *args, NAME + output])
    if status == 0 and tarfile.is_tarfile(output):
        with tarfile.open(output) as archive:
            files = {member.name: archive.extractfile(member) for member in archive}
            contents = {suffix: file.read() for suffix, file in files.items() if file}
        if "dwo" in contents:
            Path(output).with_suffix(".dwo").write_bytes(contents["dwo"])
        Path(output).write_bytes(contents["object"])
        with Path(os.environ["DISTCC_LOG"]).open("a") as log:
            log.write(f"compiled on a worker: {output}\n")
    return status


def keep(compiler: str, args: List[str]) -> int:
    """It still has to wait for one of this machine's job slots."""
    hosts = [word for word in os.environ["DISTCC_HOSTS"].split() if not word.startswith("@")]
    env = {**os.environ, "DISTCC_HOSTS": " ".join(hosts)}
    return subprocess.call(["distcc", compiler, *args], env=env)


def compile_(compiler: str, args: List[str]) -> int:
    real = next((arg[len(NAME) :] for arg in args if arg.startswith(NAME)), "")
    args = [arg for arg in args if not arg.startswith(NAME)]
    place = args.index("-o") + 1 if "-o" in args else None
    if place is None or args[place] == real or not _is_inside(real):
        return subprocess.call([compiler, *args])
    result, args[place] = args[place], real
    with tempfile.TemporaryDirectory() as scratch:
        made = Path(scratch, real)
        made.parent.mkdir(parents=True, exist_ok=True)
        status = subprocess.call([compiler, *args], cwd=scratch)
        if status == 0:
            with tarfile.open(result, "w") as archive:
                archive.add(str(made), "object")
                if made.with_suffix(".dwo").exists():
                    archive.add(str(made.with_suffix(".dwo")), "dwo")
    return status


def _is_inside(name: str) -> bool:
    return bool(name) and not Path(name).is_absolute() and ".." not in Path(name).parts


if __name__ == "__main__":
    actions = {"send": send, "keep": keep, "compile": compile_}
    code = actions[sys.argv[1]](sys.argv[2], sys.argv[3:])
    sys.exit(128 - code if code < 0 else code)
