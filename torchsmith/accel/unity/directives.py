"""What a C++ file tells the preprocessor, read from text that has no comments."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

DIRECTIVE = re.compile(r"^[ \t]*#[ \t]*(\w+)[ \t]*(\w*)((?:\\\n|[^\n])*)", re.MULTILINE)

_LASTING_PRAGMA = re.compile(r"GCC\s+(?:optimize|target|visibility)|pack|STDC")
_IS_DEFINED = re.compile(r"(!?) *defined *\(? *(\w+) *\)?")
_WINDOWS = ("_MSC_VER", "_WIN32")
_WORD = re.compile(r"[A-Za-z_]\w*")


class Include(NamedTuple):
    name: str
    quoted: bool
    unless: frozenset[str]  # macros that skip it when they are defined
    needs: frozenset[str]  # macros that must be. An empty name stands for any other condition.
    leading: bool  # above the file's first brace, and so in no namespace or function


@dataclass(frozen=True)
class Directives:
    includes: tuple[Include, ...]
    preamble: tuple[str, ...]  # those that change what its headers mean
    early: frozenset[str]  # their macros, unless only Windows sets them. A pragma is _Pragma.
    closing: tuple[str, ...]  # macros that it surely leaves defined, below its includes
    conditional: frozenset[str]  # the same, but undoing one might undo a header's of that name
    defined: frozenset[str]
    certain: frozenset[str]  # those that it defines whatever else is defined
    undefined: frozenset[str]  # other files' macros
    tested: frozenset[str]
    guarded: bool
    forbids_macro: bool  # with an #error, by which it keeps some header out


def read(code: str) -> Directives:
    found = list(DIRECTIVE.finditer(code))
    lines = [(line[1], line[2], line[3].strip()) for line in found]
    guard = _guard(lines)
    first_brace = DIRECTIVE.sub(lambda line: " " * len(line[0]), code).find("{")
    places = [index for index, (kind, _, _) in enumerate(lines) if kind == "include"]
    includes, preamble, closing, conditional = [], [], [], set()
    tested: set[str] = set()
    certain, early = set(), set()
    branches: list[tuple[str, bool]] = []  # the macro of each open #if, and whether it is wanted
    for index, (kind, name, rest) in enumerate(lines):
        if kind.startswith(("if", "elif")):
            tested.update(_WORD.findall(f"{name} {rest}"))
        _follow(branches, kind, name + rest)
        if kind == "define" and len(branches) == bool(guard):
            certain.add(name)
        early_macro = kind in ("define", "undef") and index < max(places, default=0)
        if kind == "include" and rest[:1] in ("<", '"'):
            unless = frozenset(macro for macro, wanted in branches if not wanted)
            needs = frozenset(macro for macro, wanted in branches if wanted)
            leading = not 0 <= first_brace < found[index].start()
            includes.append(Include(rest[1:-1], rest[0] == '"', unless, needs, leading))
        elif early_macro or (kind == "pragma" and _LASTING_PRAGMA.match(f"{name} {rest}")):
            # Headers above it do not see it, but would in a batch after its like.
            above = [lines[earlier][2] for earlier in places if earlier < index]
            preamble.append(" ".join([*above, kind, name, *rest.split()]))
            if not any(wanted and macro in _WINDOWS for macro, wanted in branches):
                early.add(name if early_macro else "_Pragma")
        elif kind == "define" and not branches:
            closing.append(name)
        elif kind == "define":
            conditional.add(name)
    defined = {name for kind, name, _ in lines if kind == "define"}
    return Directives(
        includes=tuple(includes),
        preamble=tuple(preamble),
        early=frozenset(early),
        closing=tuple(dict.fromkeys(closing)),
        conditional=frozenset(conditional),
        defined=frozenset(defined - {guard}),
        certain=frozenset(certain - {guard}),
        undefined=frozenset(name for kind, name, _ in lines if kind == "undef") - defined,
        tested=frozenset(tested - {guard, "defined"}),
        guarded=bool(guard) or ("pragma", "once", "") in lines,
        forbids_macro=any(
            then[0] == "error" and all(_condition(kind, name + rest))
            for (kind, name, rest), then in pairwise(lines)
            if kind.startswith("if")
        ),
    )


def _guard(lines: Sequence[tuple[str, str, str]]) -> str:
    if len(lines) > 2 and lines[0][0].startswith("if") and lines[1][0] == "define":
        macro, wanted = _condition(lines[0][0], lines[0][1] + lines[0][2])
        return macro if macro == lines[1][1] and not wanted else ""
    return ""


def _follow(branches: list[tuple[str, bool]], kind: str, operand: str) -> None:
    if kind.startswith("if"):
        branches.append(_condition(kind, operand))
    elif kind in ("else", "elif") and branches:
        macro, wanted = branches[-1]
        branches[-1] = (macro, not wanted) if macro and kind == "else" else ("", True)
    elif kind == "endif" and branches:
        branches.pop()


def _condition(kind: str, operand: str) -> tuple[str, bool]:
    """Only a test of whether one macro is defined is understood. Any other may go either way."""
    if kind in ("ifdef", "ifndef"):
        return operand, kind == "ifdef"
    simple = _IS_DEFINED.fullmatch(operand)
    return (simple[2], not simple[1]) if simple else ("", True)
