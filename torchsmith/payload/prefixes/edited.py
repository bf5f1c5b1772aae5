"""Compiling a file that is being edited, on its precompiled head."""

from __future__ import annotations

import contextlib
import os
import re
import shutil
import subprocess
from pathlib import Path

from . import names
from . import step as steps
from .halves import Halves
from .head import Head
from .step import Plan, Step

_COUNT = re.compile(rb"(\d+) warnings? generated\.\n")


def compile_edited(plan: Plan, step: Step) -> tuple[int, bytes] | None:
    """The exit status and the compiler's words. None if it was not compiled."""
    halves, begun = Halves(plan, step), steps.now(Path(plan.scratch))
    if not halves.write():
        return None
    head = Head(halves)
    if not head.folder.exists():
        with _start(halves, None) as plain:
            whole, top = halves.preprocess()
            head.begin_precompiling(top, begun)
            return _finish(halves, plain, None, whole)
    # Most edits leave the head as it was, so the compiler starts while that is checked. A wrong
    # guess is waited for: if it were killed, a child of its might write the object later.
    with steps.locked(head.lock, wait=False) as is_idle:
        guess = head.likely_header() if is_idle else None
        with _start(halves, guess) if guess else contextlib.nullcontext() as early:
            whole, top = halves.preprocess()
            header = head.header_for(top) if top else None
            if early and header == guess:
                return _finish(halves, early, guess, whole)
    if header and header.exists():
        with steps.locked(head.lock):  # which waits for a head that is being made
            if header.with_suffix(".warnings").exists():
                return _finish(halves, _start(halves, header), header, whole)
    head.begin_precompiling(top, begun)
    return _finish(halves, _start(halves, None), None, whole)


def _start(halves: Halves, header: Path | None) -> subprocess.Popen[bytes]:
    """Compile the rest on that header. With none, run the plain command."""
    files = ["-include", str(header), "-o", halves.step.output, "-c", str(halves.rest)]
    args = [*halves.flags, *files] if header else halves.step.args
    return subprocess.Popen(args, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)


def _finish(
    halves: Halves, compiler: subprocess.Popen[bytes], header: Path | None, whole: bytes
) -> tuple[int, bytes] | None:
    """None if a compile on the header fails, or if its words show that the file was split."""
    step, record = halves.step, names.record_of(whole)
    said, status = compiler.communicate()[1], compiler.returncode
    if header and (status or os.fsencode(str(header)) in said):
        return None
    if not status:
        names.append(Path(step.output), record)
    halves.plan.note("edited" if header else "plain", step.output)
    if not header:
        return status, said
    shutil.copy(halves.depfile, step.depfile)
    said = halves.as_source(header.with_suffix(".warnings").read_bytes() + said)
    counts = [int(count) for count in _COUNT.findall(said)]
    if len(counts) > 1:
        said = _COUNT.sub(b"", said) + b"%d warnings generated.\n" % sum(counts)
    return 0, said
