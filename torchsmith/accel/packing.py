"""Packing source files into batches that compile as one. The same input gives the same batches."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from torchsmith.accel.outline import Outline

# The first edit to a file recompiles the rest of its batch, and must not take longer than
# a plain build's link. These limits also keep a compiler under 3 GB.
MAX_SECONDS = 26
MAX_FILES = 24


@dataclass(frozen=True)
class Candidate:
    key: str  # its object file: a source that is compiled twice is two candidates
    source: str
    kind: str  # only equals share a batch
    outline: Outline

    @property
    def folders(self) -> list[str]:
        return self.source.split("/")[:-1]


def pack(candidates: Sequence[Candidate]) -> list[list[Candidate]]:
    """Batches of two or more, each in the order in which to include its files."""
    groups: dict[object, list[list[Candidate]]] = {}
    # A using-directive reaches every file after it, so those that have one go last.
    for candidate in sorted(candidates, key=lambda c: len(c.outline.usings)):
        group = (candidate.kind, candidate.outline.preamble, *candidate.folders[:2])
        batches = groups.setdefault(group, [])
        if fitting := [batch for batch in batches if _fits(candidate, batch)]:
            max(fitting, key=lambda batch: _nearness(candidate, batch[-1])).append(candidate)
        else:
            batches.append([candidate])
    return [batch for batches in groups.values() for batch in batches if len(batch) > 1]


def _fits(candidate: Candidate, batch: Sequence[Candidate]) -> bool:
    new = candidate.outline
    return (
        len(batch) < MAX_FILES
        and new.seconds + sum(member.outline.seconds for member in batch) <= MAX_SECONDS
        and batch[-1].outline.usings <= new.usings
        and not any(new.clashes_with(member.outline) for member in batch)
    )


def _nearness(one: Candidate, other: Candidate) -> int:
    """Neighbours include the same headers, which is where the saving is."""
    pairs = list(zip(one.folders, other.folders, strict=False))
    return next((depth for depth, (a, b) in enumerate(pairs) if a != b), len(pairs))
