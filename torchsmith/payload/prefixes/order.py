"""Precompiling a header with clang, if that makes no change to the order of its variables.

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
_WARNING = re.compile(rb"(?m)^(.*?)(?::\d+:\d+)?: warning: .*$")
_ALWAYS_SHOWN = re.compile(rb"\[-W(?:#[\w-]+|enum-constexpr-conversion)\]")  # in system headers too
_SILENCED = re.compile(rb'diagnostic +ignored +"-W(?:global-constructors|everything)"')
# It says "destructor" of a variable that has one, and those keep their order. libstdc++'s facets'
# ids are members of templates, which have no order to keep.
_SET_AT_START = re.compile(rb"requires a global constructor[^\n]*\n(?![^\n]* locale::id )")


def precompile(
    flags: Sequence[str], more: Sequence[str], header: Path, tokens: bytes, *, in_full: bool = False
) -> bytes | None:
    """The warnings, each as one line unless `in_full`. None if the header cannot be used.

    `flags` start with clang, `more` are for the precompile alone, and `tokens` are the header's.
    """
    if _SILENCED.search(tokens):
        return None
    verdict = _precompile_and_ask([*flags, *more, "-x", "c++-header", str(header)], tokens)
    if not (verdict[0] if verdict else _keeps_order(flags, header)):
        return None
    if verdict and not (in_full and verdict[1]):
        return verdict[1]
    return steps.precompile([*flags, *more], header)


def _keeps_order(flags: Sequence[str], header: Path) -> bool:
    asking = [*_audible(flags), "-Wno-everything", *_ASK]
    result = steps.run([*asking, "-fsyntax-only", "-x", "c++-header", header])
    return not (result.returncode or _SET_AT_START.search(result.stderr))


def _precompile_and_ask(command: Sequence[str], tokens: bytes) -> tuple[bool, bytes] | None:
    """The same answer with no parse of its own, and the warnings that the command alone draws.

    None if the question drew errors, or hid any, so that the two must be done apart.
    """
    result = steps.run([*_audible(command), *_ASK, _TOLERANT])
    warnings = list(_WARNING.finditer(result.stderr))
    system = {file for file in {w[1] for w in warnings} if b'"%s" 1 3' % file in tokens}
    shown = (w[0] for w in warnings if w[1] not in system or _ALWAYS_SHOWN.search(w[0]))
    own = [line for line in shown if b"[-Wglobal-constructors]" not in line]
    if {*command} & {*_ASK[:2], "-Weverything"} or _ASK[0].encode() in tokens:
        own = [w[0] for w in warnings]  # the user has asked too
    if result.returncode or any(b"[-Winvalid-constexpr]" in line for line in own):
        return None
    return not _SET_AT_START.search(result.stderr), b"" if "-w" in command else b"\n".join(own)


def _audible(flags: Sequence[str]) -> list[str]:
    return [word for word in flags if word != "-w"]
