"""The prefixes that files share, each precompiled by the first step that finds it worthwhile.

A prefix is named by its tokens and flags, so it cannot be stale, and any file that starts with
those tokens may use it. Each is compiled whole. clang can chain one to another, but then loses the
end of the temporaries in a default argument that the later one instantiates (LLVM's issue 68702).
"""

from __future__ import annotations

import bisect
import mmap
import os
import re
import shutil
from pathlib import Path
from typing import NamedTuple, Sequence

from . import names, order, tokens
from . import step as steps
from .step import Plan, Step
from .tokens import KEY_BYTES, START, Cut

# Costs are in bytes of tokens that could be parsed in that time.
_CLANG_WRITING, _GCC_WRITING = 1.3, 2.5  # for each byte
_CLANG_WORTHWHILE, _GCC_WORTHWHILE = 400_000, 4_000_000
_MOST_BYTES = 16 << 30
_FREE_BYTES = 5 << 30  # for what the build has still to write
_COUNT_BYTES = 4

EARLY_FLAG = "-fpch-instantiate-templates"
# It follows an object that was made on early instances, so that `compare` can make it again.
_EARLY_RECORD = b"torchsmith early prefix "


class Prefix(NamedTuple):
    cut: Cut
    precompiled: Path | None
    names: int
    has_warnings: bool


NONE = Prefix(START, None, 0, False)


def including(precompiled: Path | None) -> list[str]:
    """clang's driver gives preprocessed text no precompiled header by itself."""
    return ["-Xclang", "-include-pch", "-Xclang", str(precompiled)]


def early_prefix_size(output: Path) -> int:
    """Of the prefix that an object was made on. It is 0 if that had no early instances."""
    sizes = re.findall(_EARLY_RECORD + rb"(\d+);", output.read_bytes())
    return int(sizes[-1]) if sizes else 0


class Trie:
    """Of the files that are compiled with the same flags."""

    def __init__(self, plan: Plan, step: Step, inputs: Sequence[str]) -> None:
        self.plan, self.step = plan, step
        self.early = plan.instantiates_early and not plan.changed_among(inputs)
        self.flags = step.after_preprocessing
        self.folder = Path(plan.scratch, steps.digest(*self.flags, str(self.early)))

    def add(self, cuts: Sequence[Cut]) -> None:
        """Let the other files know of this one."""
        self.folder.mkdir(exist_ok=True)
        record = bytes.fromhex(self.step.key) + len(cuts).to_bytes(_COUNT_BYTES, "little")
        with steps.locked(self.folder / "adding"), (self.folder / "files").open("ab") as files:
            files.write(record + b"".join(cut.key for cut in cuts))

    def deepest(self, text: bytes, cuts: Sequence[Cut]) -> Prefix:
        """The best prefix for this file, which is made now if need be."""
        present = set(os.listdir(self.folder))  # noqa: PTH208
        made = (cut for cut in reversed(cuts) if f"{cut.key.hex()}.names" in present)
        prefix = next(map(self._read, made), NONE)
        writing = _CLANG_WRITING if self.plan.is_clang else _GCC_WRITING
        worthwhile = _CLANG_WORTHWHILE if self.plan.is_clang else _GCC_WORTHWHILE
        gains = {
            users * (cut.size - prefix.cut.size) - writing * cut.size: cut
            for cut, users in self._forks(cuts)
        }
        if gains and max(gains) >= worthwhile:
            return self._get(text, gains[max(gains)]) or prefix
        return prefix

    def compile(self, text: bytes, prefix: Prefix) -> tuple[bool, bytes]:
        """Whether the rest of the file compiled, and the compiler's words."""
        rest, flags = tokens.after(text, prefix.cut), self.flags
        if self.plan.is_clang:
            flags = [*flags, *including(prefix.precompiled)]
        else:
            source, precompiled = prefix.cut.stack[0].file, os.fsencode(str(prefix.precompiled))
            rest = b'# 1 %s\n#pragma GCC pch_preprocess "%s"\n%s' % (source, precompiled, rest)
        file = self.folder / f"{self.step.key}.ii"
        file.write_bytes(rest)
        result = steps.run([*flags, "-o", self.step.output, "-c", file])
        file.unlink()
        if self.early and result.returncode == 0:
            with Path(self.step.output).open("ab") as output:
                output.write(b"%s%d;" % (_EARLY_RECORD, prefix.cut.size))
        return result.returncode == 0, result.stderr

    def _forks(self, cuts: Sequence[Cut]) -> list[tuple[Cut, int]]:
        """Each cut after which some file goes another way, with how many files come that far."""
        shared = {}
        with steps.locked(self.folder / "adding"), (self.folder / "files").open("rb") as files:
            data = mmap.mmap(files.fileno(), 0, access=mmap.ACCESS_READ)
        at = 0
        while at < len(data):
            keys = at + KEY_BYTES + _COUNT_BYTES
            count = int.from_bytes(data[at + KEY_BYTES : keys], "little")
            low, high = 0, min(count, len(cuts))
            while low < high:  # a key covers all that is before it
                middle = (low + high) // 2
                place = keys + middle * KEY_BYTES
                if data[place : place + KEY_BYTES] == cuts[middle].key:
                    low = middle + 1
                else:
                    high = middle
            shared[data[at : at + KEY_BYTES]] = low
            at = keys + count * KEY_BYTES
        depths = sorted(shared.values())
        ends = sorted(set(depths) - {0})
        return [(cuts[end - 1], len(depths) - bisect.bisect_left(depths, end)) for end in ends]

    def _get(self, text: bytes, cut: Cut) -> Prefix | None:
        """None if it does not compile, or there is no room."""
        with steps.locked(self._file(cut, "lock")):
            if not self._file(cut, "log").exists() and self._has_room():
                self._make(text, cut)
        return self._read(cut) if self._file(cut, "names").exists() else None

    def _make(self, text: bytes, cut: Cut) -> None:
        header, part = self._file(cut, "h"), text[: cut.offset]
        header.write_bytes(part)  # which clang reads again, for the lines of debug information
        warnings = self._precompile(header, part)
        self._file(cut, "log").write_bytes(warnings or b"")
        self.plan.note("failed" if warnings is None else "made", str(self._file(cut, "pch")))
        if warnings is None:
            self._file(cut, "pch").unlink(missing_ok=True)
            return
        partial = self._file(cut, "partial")
        partial.write_bytes(names.packed(names.of_text(part)))
        partial.replace(self._file(cut, "names"))

    def _precompile(self, header: Path, part: bytes) -> bytes | None:
        """The compiler's warnings. None if the prefix cannot be used."""
        output = ["-o", str(header.with_suffix(".pch"))]
        if not self.plan.is_clang:
            return steps.precompile([*self.flags, "-fpreprocessed", *output], header)
        return order.precompile(self.flags, [*[EARLY_FLAG] * self.early, *output], header, part)

    def _read(self, cut: Cut) -> Prefix:
        found = names.unpacked(self._file(cut, "names").read_bytes())
        has_warnings = self._file(cut, "log").stat().st_size > 0
        return Prefix(cut, self._file(cut, "pch"), found, has_warnings)

    def _has_room(self) -> bool:
        made = self.folder.parent.glob("*/*.names")
        used = sum(file.with_suffix(".pch").stat().st_size for file in made)
        return used < _MOST_BYTES and shutil.disk_usage(self.folder).free > _FREE_BYTES

    def _file(self, cut: Cut, suffix: str) -> Path:
        return self.folder / f"{cut.key.hex()}.{suffix}"
