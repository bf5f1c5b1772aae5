"""Whether a header can be precompiled with no change to the order in which its variables are set.

clang reads a variable from a precompiled header only at its first use, if its initialiser has no
side effect. `const double tau = pi * 2` may then run before `const double pi = acos(-1)` has.
"""

from __future__ import annotations

import re
from pathlib import Path
from typing import Sequence

from . import step as steps

_ASK = ("-Wglobal-constructors", "-Wsystem-headers", "-fno-color-diagnostics")
# This is an error anywhere but in a system header, and libstdc++ draws it.
_TOLERANT = "-Wno-error=invalid-constexpr"
_TOLERATED = re.compile(rb"(?m)^(.*?)(?::\d+:\d+)?: warning: .*\[-Winvalid-constexpr\]$")
_SILENCED = re.compile(rb'diagnostic +ignored +"-W(?:global-constructors|everything)"')
# It says "destructor" of a variable that has one, and those keep their order. libstdc++'s facets'
# ids are members of templates, which have no order to keep.
_SET_AT_START = re.compile(rb"requires a global constructor[^\n]*\n(?![^\n]* locale::id )")


def keeps_order(flags: Sequence[str], header: Path, tokens: bytes) -> bool:
    """`flags` start with clang, and `tokens` are the header's."""
    if _SILENCED.search(tokens):
        return False
    asking = [*_audible(flags), "-Wno-everything", *_ASK]
    result = steps.run([*asking, "-fsyntax-only", "-x", "c++-header", header])
    return not (result.returncode or _SET_AT_START.search(result.stderr))


def precompile_in_order(command: Sequence[str], tokens: bytes) -> bool | None:
    """The same answer with no parse of its own, for a header whose warnings nobody will see.

    None if the question drew errors, or hid any, so that the two must be done apart.
    """
    if _SILENCED.search(tokens):
        return False
    result = steps.run([*_audible(command), *_ASK, _TOLERANT])
    tolerated = set(_TOLERATED.findall(result.stderr))
    if result.returncode or any(b'"%s" 1 3' % file not in tokens for file in tolerated):
        return None
    return not _SET_AT_START.search(result.stderr)


def _audible(flags: Sequence[str]) -> list[str]:
    return [word for word in flags if word != "-w"]
