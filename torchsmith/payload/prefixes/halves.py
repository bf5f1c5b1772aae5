"""Splitting a file into its head, which is the directives at its top, and the rest.

Both halves stay source text, so the compiler warns as it would of the whole. The text only
proposes where to split: the halves are used if the preprocessor gives the same for them as for the
file.
"""

from __future__ import annotations

import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from . import step as steps
from . import tokens
from .step import Plan, Step

_BLANK = rb"(?:[ \t\r]|/\*(?:[^*]|\*(?!/))*\*/)*"
_LINE = re.compile(_BLANK + rb"(?://[^\n]*|#[ \t]*(\w+)(?:\\\r?\n|[^\n])*)?\n")


def split(source: bytes) -> int:
    """Where the last leading include ends, or the last #if that holds one."""
    at = end = depth = 0
    includes = False
    line = _LINE.match(source)
    while line:
        at, directive = line.end(), line[1] or b""
        depth += directive.startswith(b"if") - (directive == b"endif")
        includes = includes or directive == b"include"
        if includes and not depth:
            end, includes = at, False
        line = _LINE.match(source, at)
    return end


class Halves:
    def __init__(self, plan: Plan, step: Step) -> None:
        self.plan, self.step = plan, step
        self.folder = Path(plan.heads[step.source], steps.digest(step.output))
        # Each has the source's name, which initialisers take, in a folder that has no headers.
        self.name, beside = Path(step.source).name, Path(step.source).parent
        self.proposed, self.rest = (self.folder / part / self.name for part in ("proposed", "rest"))
        self.depfile = self.folder / "inputs.d"
        mapping = f"-f{'debug' if plan.is_clang else 'file'}-prefix-map={self.rest.parent}={beside}"
        self.flags = [*step.flags, "-iquote", str(beside), mapping]

    def write(self) -> bool:
        """Whether the file has a head."""
        source, name = Path(self.step.source).read_bytes(), os.fsencode(self.step.source)
        at = split(source)
        # A precompiled header must come first, and forgets the macros that it has pushed.
        if not at or b"pop_macro" in source or any(w.startswith("-include") for w in self.flags):
            return False
        lines = source.count(b"\n", 0, at)
        # After a #line, gcc stops warning of misleading indentation.
        starts = [b'#line %d "%s"\n' % (line, name) for line in (1, lines + 1)]
        first, second = starts if self.plan.is_clang else (b"", b"\n" * lines)
        for path, text in ((self.proposed, first + source[:at]), (self.rest, second + source[at:])):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text)
        return True

    def preprocess(self) -> tuple[bytes, bytes | None]:
        """The file's tokens and macros, and the head's, if the halves together have the file's."""
        proposed = [*self.flags, "-include", str(self.proposed), "-dD", "-E", str(self.rest)]
        with ThreadPoolExecutor() as pool:
            runs = [*pool.map(steps.run, (self.step.preprocessing(self.depfile, "-dD"), proposed))]
        whole, joined = (run.stdout for run in runs)
        end = joined.rfind(b'\n# 1 "%s"' % os.fsencode(str(self.rest)))
        if any(run.returncode for run in runs):
            return b"", None
        same = end > 0 and tokens.signature(whole) == tokens.signature(self.as_source(joined))
        return whole, joined[:end] if same and tokens.can_part(joined[:end], joined[end:]) else None

    def as_source(self, text: bytes) -> bytes:
        half = rb"(?:\./)?%s/(?:proposed|rest|head/\w+)/%s"
        parts = (re.escape(os.fsencode(name)) for name in (str(self.folder), self.name))
        return re.sub(half % tuple(parts), lambda _: os.fsencode(self.step.source), text)
