"""Choosing how to compile one file. Whatever goes wrong, the plain command has the last word."""

from __future__ import annotations

import contextlib
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Iterator

from . import lookahead, names, trie
from . import step as steps
from .lookahead import Stream
from .step import EARLY, PLAN, Plan, Step

# clang spells an unnamed type with its column, as in __PRETTY_FUNCTION__.
_COLUMN = re.compile(rb" at [^\s()]+:\d+:\d+\)")


def run() -> None:
    """The arguments are the scratch folder, and then the compiler's command."""
    plan, args = Plan(**json.loads(Path(sys.argv[1], PLAN).read_bytes())), sys.argv[2:]
    try:
        status = _compile(plan, args)
    except OSError:  # such as a full disk, which the compiler will report if it lasts
        status = _as_given(plan, args)
    sys.exit(128 - status if status < 0 else status)


def _compile(plan: Plan, args: list[str]) -> int:
    step = steps.parse(args)
    if not step or (args[0] == plan.c_compiler and not step.source.endswith(".c")):
        return _as_given(plan, args)
    if step.source in plan.heads and not step.needs_source:
        from .edited import compile_edited

        edited = compile_edited(plan, step)
        if edited:
            sys.stderr.buffer.write(edited[1])
            return edited[0]
    with _preprocessing_slot(plan):
        stream = lookahead.stream_of(plan, step)
    if stream is None:
        return _as_given(plan, args)
    if _may_use_tokens(plan, step, stream):
        compile_tokens = _on_a_worker if plan.distribute else _on_a_prefix
        if compile_tokens(plan, step, stream):
            sys.stderr.buffer.write(stream.warnings)
            return 0
    plan.note("plain", step.output)
    return _as_given(plan, args) or _record_names(step, stream.text)


def _may_use_tokens(plan: Plan, step: Step, stream: Stream) -> bool:
    """A changed header's first reader is compiled from source, for the warnings that need it."""
    if stream.cuts is None or step.needs_source or plan.changed_among([step.source]):
        return False
    changed = plan.changed_among(steps.inputs(stream.depfile))
    marks = [Path(plan.scratch, f"{steps.digest(name)}.read") for name in changed]
    unread = [mark for mark in marks if not mark.exists()]
    for mark in unread:
        mark.touch()
    return not unread


def _on_a_prefix(plan: Plan, step: Step, stream: Stream) -> bool:
    if not stream.cuts:
        return False
    lookahead.advance(plan)
    inputs = steps.inputs(stream.depfile)
    shared = trie.Trie(plan, step, inputs)
    prefix = shared.deepest(stream.text, stream.cuts)
    wants_warnings = bool(plan.changed_among(inputs))
    if not prefix.precompiled or (wants_warnings and prefix.has_warnings):
        return False
    compiled, warnings = shared.compile(stream.text, prefix)
    if not (compiled and _is_plains(step, warnings, wants_warnings)):
        plan.note("refused", step.output)
        return False
    early = f" {EARLY}".encode() if shared.early else b""
    Path(step.depfile).write_bytes(stream.depfile.rstrip() + early + b"\n")
    names.append(Path(step.output), names.record_of(stream.text, prefix.cut.offset, prefix.names))
    plan.note("early" if shared.early else "shared", f"{step.output} {prefix.cut.size}")
    return True


def _on_a_worker(plan: Plan, step: Step, stream: Stream) -> bool:
    suffix = "i" if step.args[0] == plan.c_compiler else "ii"
    file = Path(plan.scratch, f"{step.key}.{suffix}")
    file.write_bytes(stream.text)
    args = [*step.after_preprocessing, "-o", step.output, "-c", str(file)]
    result = steps.run([*plan.distribute, "send", *args])
    file.unlink()
    wants_warnings = bool(plan.changed_among(steps.inputs(stream.depfile)))
    if result.returncode or not _is_plains(step, result.stderr, wants_warnings):
        return False
    Path(step.depfile).write_bytes(stream.depfile)
    _record_names(step, stream.text)
    return True


def _is_plains(step: Step, warnings: bytes, wants_warnings: bool) -> bool:
    """Preprocessed text draws other warnings than its source, and has other columns."""
    return not (warnings and wants_warnings) and not _COLUMN.search(Path(step.output).read_bytes())


def _as_given(plan: Plan, args: list[str]) -> int:
    return subprocess.call([*plan.distribute, "keep", *args] if plan.distribute else args)


def _record_names(step: Step, text: bytes) -> int:
    names.append(Path(step.output), names.record_of(text))
    return 0


@contextlib.contextmanager
def _preprocessing_slot(plan: Plan) -> Iterator[None]:
    """With workers, Ninja starts more steps than this machine has jobs."""
    if not plan.distribute:
        yield
        return
    slots = [Path(plan.scratch, f"{number}.slot") for number in range(max(2, plan.jobs))]
    tries = [*((slot, False) for slot in slots), (slots[os.getpid() % len(slots)], True)]
    for slot, wait in tries:
        with steps.locked(slot, wait) as held:
            if held:
                yield
                return
