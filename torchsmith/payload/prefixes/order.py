"""Whether a header can be precompiled with no change to the order in which its variables are set.

clang reads a variable from a precompiled header only at its first use, if its initialiser has no
side effect. `const double tau = pi * 2` may then run before `const double pi = acos(-1)` has.
"""

from __future__ import annotations

import re
from pathlib import Path
from typing import Sequence

from . import step as steps

_ASK = ("-Wno-everything", "-Wglobal-constructors", "-Wsystem-headers", "-fno-color-diagnostics")
_SILENCED = re.compile(rb'diagnostic +ignored +"-W(?:global-constructors|everything)"')
# It says "destructor" of a variable that has one, and those keep their order. libstdc++'s facets'
# ids are members of templates, which have no order to keep.
_SET_AT_START = re.compile(rb"requires a global constructor[^\n]*\n(?![^\n]* locale::id )")


def keeps_order(flags: Sequence[str], header: Path, tokens: bytes) -> bool:
    """`flags` start with clang, and `tokens` are the header's."""
    if _SILENCED.search(tokens):
        return False
    audible = [word for word in flags if word != "-w"]
    result = steps.run([*audible, *_ASK, "-fsyntax-only", "-x", "c++-header", header])
    return not (result.returncode or _SET_AT_START.search(result.stderr))
