"""Precompiling a header, unless that could change the order in which its variables are set.

clang reads a variable from a precompiled header only at its first use, if its initialiser has no
side effect. `const double tau = pi * 2` may then run before `const double pi = acos(-1)` has.
"""

from __future__ import annotations

import subprocess
from pathlib import Path
from typing import Sequence

from . import step as steps
from .step import Plan

_FLAG = "-Wglobal-constructors"
# It says "destructor" of a variable that has one, and those keep their order.
_SET_AT_START = b"declaration requires a global constructor"


def run(plan: Plan, args: Sequence[str | Path]) -> subprocess.CompletedProcess[bytes]:
    """It fails if the header has such a variable. Otherwise its words are those of `args`."""
    if not plan.is_clang:
        return steps.run(args)
    quiet = ["-Wno-everything"] if "-w" in args else []
    result = steps.run([*(word for word in args if word != "-w"), *quiet, _FLAG])
    added = 0 if _FLAG in args else result.stderr.count(f"[{_FLAG}]".encode())
    if _SET_AT_START in result.stderr:
        result.returncode = 1
    elif added == result.stderr.count(b"warning: ") and not result.returncode:
        result.stderr = b""
    elif added:
        return steps.run(args)
    return result
