"""The fixture with more C++ in it, as upstream's own, for the tests of exactness."""

import shutil
import subprocess
import uuid

from support.upstream import FIXTURE, git
from torchsmith.payload.prefixes import step

PROBE = (
    "(lambda c: c.CFUNCTYPE(c.c_double)(('probe', c.CDLL('libtorch_cpu.so')))())"
    "(__import__('ctypes'))"
)
# Enough tokens for a prefix to pay, with either compiler. They are quick to parse.
BULK = f"""#pragma once
#define TEN(x) x x x x x x x x x x
TEN(TEN(TEN(static_assert(true, "{"." * 1400}");)))
"""
READERS = 6


def checkout(user, folder, files=(), bases=()):
    """A checkout whose first commit has these files, so that none is the user's change."""
    shutil.copytree(FIXTURE / "tinytorch", folder)
    shutil.copytree(FIXTURE / "tinylib", folder / "third_party/tinylib")
    for base in bases:
        shutil.copytree(base, folder, dirs_exist_ok=True)
    write(folder, dict(files))
    git(folder, "init", "--initial-branch=main")
    git(folder, "add", "--all")
    git(folder, "commit", "--message", "Upstream")
    user.env["TORCHSMITH_SOURCE"] = str(folder)
    return folder


def new_to_ccache():
    """A line that has each file that reads it compiled, whatever earlier tests have cached."""
    return f"// {uuid.uuid4()}\n"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def cc(source, output, *flags):
    subprocess.run(["cc", source, "-o", output, *flags], check=True)


def readers(*headers):
    """Files that start with the same tokens."""
    top = "".join(f'#include "{name}"\n' for name in ("bulk.h", *headers))
    files = {
        f"csrc/ops/reader{n}.cpp": f"{top}long reader{n}() {{ return {n}; }}\n"
        for n in range(READERS)
    }
    return {"csrc/bulk.h": BULK, **files}


def folder_of(user):
    (folder,) = (
        p for p in user.folder().parent.glob("*-*") if p.is_dir() and "plain" not in p.name
    )
    return folder


def events(user):
    """How the last compile made each file, and `made` for each prefix."""
    folder = folder_of(user)
    lines = [line.split() for line in user.log("prefixes", folder.name).splitlines()]
    return {words[1].rpartition("/")[2].removesuffix(".cpp.o"): words[0] for words in lines}


def heads(folder, suffix):
    """A build's precompiled heads, once those that are being made are done."""
    top = folder / "tree/build/torchsmith/heads"
    for lock in top.glob("*/*/lock"):
        with step.locked(lock):
            pass
    return list(top.glob(f"**/*{suffix}"))
