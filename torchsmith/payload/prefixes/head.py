"""Compiling a file that is being edited, on the precompiled directives at its top.

Both halves stay source text, so the compiler warns as it would of the whole. The text only
proposes where to split: the halves are used if the preprocessor gives the same for them as for the
file. No template is instantiated early.
"""

from __future__ import annotations

import contextlib
import hashlib
import os
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from . import names, order, tokens
from . import step as steps
from .step import Plan, Step

_BLANK = rb"(?:[ \t\r]|/\*(?:[^*]|\*(?!/))*\*/)*"
_LINE = re.compile(_BLANK + rb"(?://[^\n]*|#[ \t]*(\w+)(?:\\\r?\n|[^\n])*)?\n")
_COUNT = re.compile(rb"(\d+) warnings? generated\.\n")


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
        self.depfile, self.lock = self.folder / "inputs.d", self.folder / "lock"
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
        same = end > 0 and tokens.signature(whole) == tokens.signature(self._as_source(joined))
        return whole, joined[:end] if same and tokens.can_part(joined[:end], joined[end:]) else None

    def begin_precompiling(self, head: bytes | None, begun: int) -> None:
        """Only the next edit gains from it. `begun` is from before the head was read."""
        if not head:
            return
        header = self.header_for(head)
        text, read = self.proposed.read_bytes(), steps.inputs(self.depfile.read_bytes())[1:]
        versions = steps.versions(read, begun)

        def precompile() -> None:
            shutil.rmtree(header.parent.parent, ignore_errors=True)
            header.parent.mkdir(parents=True)
            header.write_bytes(text)
            warnings = self._precompile(header, head)
            if warnings is None:
                return
            # A header that was saved meanwhile spoils it, as does a new one that hides another.
            found = steps.inputs(Path(f"{header}.d").read_bytes())[1:]
            if {*found} <= {*read} and versions == steps.versions(read, begun):
                header.with_suffix(".partial").write_bytes(warnings)
                header.with_suffix(".partial").replace(header.with_suffix(".warnings"))

        if versions and not header.with_suffix(".unordered").exists():
            steps.leave_running(precompile, self.lock)

    def _precompile(self, header: Path, head: bytes) -> bytes | None:
        """The compiler's words. None if the header cannot be used."""
        suffix, more = ".gch", ["-MD", "-MF", f"{header}.d"]
        if self.plan.is_clang:
            suffix, more = ".pch", [*more, "-Xclang", "-fno-pch-timestamp"]
        command = [*self.flags, *more, "-o", f"{header}{suffix}", "-x", "c++-header", str(header)]
        is_in_order = True
        if self.plan.is_clang:
            verdict = order.precompile_in_order(command, head)
            if verdict == (True, b""):  # one parse does, as there are no words to repeat
                return b""
            is_in_order = verdict[0] if verdict else order.keeps_order(self.flags, header, head)
        if not is_in_order:
            header.with_suffix(".unordered").touch()
            return None
        result = steps.run(command)
        return None if result.returncode else result.stderr

    def header_for(self, head: bytes) -> Path:
        key = steps.digest(hashlib.sha256(head).hexdigest(), *self.step.flags)
        return self.folder / "head" / key / self.name

    def likely_header(self) -> Path | None:
        """The one that is precompiled, unless its text or a file that it read has changed."""
        for made in (self.folder / "head").glob("*/*.warnings"):
            header = made.with_name(self.name)
            read = steps.inputs(Path(f"{header}.d").read_bytes())
            is_same = header.read_bytes() == self.proposed.read_bytes()
            if is_same and steps.versions(read, made.stat().st_ctime_ns):
                return header
        return None

    def start(self, header: Path | None) -> subprocess.Popen[bytes]:
        """Compile the rest on that header. With none, run the plain command."""
        files = ["-include", str(header), "-o", self.step.output, "-c", str(self.rest)]
        args = [*self.flags, *files] if header else self.step.args
        return subprocess.Popen(args, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)

    def finish(
        self, compiler: subprocess.Popen[bytes], header: Path | None, whole: bytes
    ) -> tuple[int, bytes] | None:
        """None if a compile on the header fails, or if its words show that the file was split."""
        record = names.of_text(whole) if names.LISTS in whole else None
        said, status = compiler.communicate()[1], compiler.returncode
        if header and (status or os.fsencode(str(header)) in said):
            return None
        if record is not None and not status:
            names.append(Path(self.step.output), record)
        self.plan.note("edited" if header else "plain", self.step.output)
        if not header:
            return status, said
        shutil.copy(self.depfile, self.step.depfile)
        said = self._as_source(header.with_suffix(".warnings").read_bytes() + said)
        counts = [int(count) for count in _COUNT.findall(said)]
        if len(counts) > 1:
            said = _COUNT.sub(b"", said) + b"%d warnings generated.\n" % sum(counts)
        return 0, said

    def _as_source(self, text: bytes) -> bytes:
        half = rb"(?:\./)?%s/(?:proposed|rest|head/\w+)/%s"
        parts = (re.escape(os.fsencode(name)) for name in (str(self.folder), self.name))
        return re.sub(half % tuple(parts), lambda _: os.fsencode(self.step.source), text)


def compile_edited(plan: Plan, step: Step) -> tuple[int, bytes] | None:
    """The exit status and the compiler's words. None if it was not compiled."""
    halves, begun = Halves(plan, step), steps.now(Path(plan.scratch))
    if not halves.write():
        return None
    if not (halves.folder / "head").exists():
        with halves.start(None) as plain:
            whole, head = halves.preprocess()
            halves.begin_precompiling(head, begun)
            return halves.finish(plain, None, whole)
    # Most edits leave the head as it was, so the compiler starts while that is checked. A wrong
    # guess is waited for: if it were killed, a child of its might write the object later.
    with steps.locked(halves.lock, wait=False) as is_idle:
        guess = halves.likely_header() if is_idle else None
        with halves.start(guess) if guess else contextlib.nullcontext() as early:
            whole, head = halves.preprocess()
            header = halves.header_for(head) if head else None
            if early and header == guess:
                return halves.finish(early, guess, whole)
    if header and header.exists():
        with steps.locked(halves.lock):  # which waits for a head that is being made
            if header.with_suffix(".warnings").exists():
                return halves.finish(halves.start(header), header, whole)
    halves.begin_precompiling(head, begun)
    return halves.finish(halves.start(None), None, whole)
