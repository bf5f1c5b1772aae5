"""Preprocessing files ahead of their turn, so that the first user of a prefix knows of the others.

Only steps that have missed the cache do this, and not while most others hit. The text is kept for
the file's own step, which takes it only if no input has changed since.
"""

from __future__ import annotations

import json
import os
import pickle
import zlib
from pathlib import Path
from typing import NamedTuple

from . import step as steps
from . import tokens, trie
from .step import QUEUE, Plan, Step

_MOST_AT_ONCE = 8
_RECENT = 16  # of ccache's results


class Stream(NamedTuple):
    text: bytes
    warnings: bytes
    depfile: bytes
    cuts: list[tokens.Cut] | None


def stream_of(plan: Plan, step: Step) -> Stream | None:
    """None if the file does not preprocess."""
    kept = _place(plan, step)
    kept.with_suffix(".begun").touch()
    if kept.exists():
        begun, versions, packed = pickle.loads(kept.read_bytes())
        kept.unlink()
        stream: Stream = packed._replace(text=zlib.decompress(packed.text))
        if versions and versions == steps.versions(steps.inputs(stream.depfile), begun):
            return stream
    return _preprocess(plan, step)


def advance(plan: Plan) -> None:
    """It starts gently, as the cache may have all the others."""
    with Path(plan.scratch, "misses").open("ab") as misses:
        misses.write(b".")
        count = min(_MOST_AT_ONCE, misses.tell()) - _recent_hits(plan)
    queue = Path(plan.scratch, QUEUE)
    for name in sorted(os.listdir(queue)) if count > 0 else ():  # noqa: PTH208
        try:
            queued = (queue / name).stat().st_mtime_ns
            step = steps.parse(json.loads((queue / name).read_bytes()))
            (queue / name).unlink()
        except FileNotFoundError:
            continue  # another step has taken it
        if step and _is_ahead(plan, step, queued):
            _keep(plan, step)
            count -= 1
        if not count:
            return


def _recent_hits(plan: Plan) -> int:
    log, start = Path(plan.results[0]), plan.results[1]
    results = log.read_bytes()[start:].rsplit(b"\n# ", _RECENT) if log.exists() else []
    return sum(b"_cache_hit\n" in result for result in results[-_RECENT:])


def _is_ahead(plan: Plan, step: Step, queued: int) -> bool:
    output = Path(step.output)
    is_made = output.exists() and output.stat().st_mtime_ns >= queued
    is_begun = _place(plan, step).with_suffix(".begun").exists()
    return not (is_made or is_begun or step.needs_source or plan.changed_among([step.source]))


def _keep(plan: Plan, step: Step) -> None:
    begun = steps.now(Path(plan.scratch))
    stream = _preprocess(plan, step)
    if stream:
        versions = steps.versions(steps.inputs(stream.depfile), begun)
        packed = stream._replace(text=zlib.compress(stream.text, 1))
        partial = _place(plan, step).with_suffix(".partial")
        partial.write_bytes(pickle.dumps((begun, versions, packed), pickle.HIGHEST_PROTOCOL))
        partial.replace(_place(plan, step))


def _preprocess(plan: Plan, step: Step) -> Stream | None:
    depfile = Path(plan.scratch, f"{os.getpid()}.d")
    result = steps.run(step.preprocessing(depfile))
    if result.returncode:
        return None
    stream = Stream(result.stdout, result.stderr, depfile.read_bytes(), tokens.cuts(result.stdout))
    depfile.unlink()
    if stream.cuts and not plan.distribute:
        trie.Trie(plan, step, steps.inputs(stream.depfile)).add(stream.cuts)
    return stream


def _place(plan: Plan, step: Step) -> Path:
    return Path(plan.scratch, f"{step.key}.stream")
