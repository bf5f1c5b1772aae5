"""The precompiled head of a file that is being edited. It has no template instantiated early."""

from __future__ import annotations

import hashlib
import shutil
from pathlib import Path

from . import order
from . import step as steps
from .halves import Halves


class Head:
    def __init__(self, halves: Halves) -> None:
        self.halves = halves
        self.folder, self.lock = halves.folder / "head", halves.folder / "lock"

    def header_for(self, tokens: bytes) -> Path:
        key = steps.digest(hashlib.sha256(tokens).hexdigest(), *self.halves.step.flags)
        return self.folder / key / self.halves.name

    def likely_header(self) -> Path | None:
        """The one that is precompiled, unless its text or a file that it read has changed."""
        for made in self.folder.glob("*/*.warnings"):
            header = made.with_name(self.halves.name)
            read = steps.inputs(Path(f"{header}.d").read_bytes())
            is_same = header.read_bytes() == self.halves.proposed.read_bytes()
            if is_same and steps.versions(read, made.stat().st_ctime_ns):
                return header
        return None

    def begin_precompiling(self, tokens: bytes | None, begun: int) -> None:
        """Only the next edit gains from it. `begun` is from before the head was read."""
        if not tokens:
            return
        header, text = self.header_for(tokens), self.halves.proposed.read_bytes()
        read = steps.inputs(self.halves.depfile.read_bytes())[1:]
        versions = steps.versions(read, begun)

        def precompile() -> None:
            shutil.rmtree(self.folder, ignore_errors=True)
            header.parent.mkdir(parents=True)
            header.write_bytes(text)
            warnings = self._precompile(header, tokens)
            # A header that was saved meanwhile spoils it, as does a new one that hides another.
            if versions != steps.versions(read, begun):
                return
            if warnings is None:
                header.with_suffix(".unusable").touch()
            elif {*steps.inputs(Path(f"{header}.d").read_bytes())[1:]} <= {*read}:
                header.with_suffix(".partial").write_bytes(warnings)
                header.with_suffix(".partial").replace(header.with_suffix(".warnings"))

        if versions and not header.with_suffix(".unusable").exists():
            steps.leave_running(precompile, self.lock)

    def _precompile(self, header: Path, tokens: bytes) -> bytes | None:
        """The compiler's words. None if the header cannot be used."""
        flags, depfile = self.halves.flags, ["-MD", "-MF", f"{header}.d"]
        if not self.halves.plan.is_clang:
            return steps.precompile([*flags, *depfile, "-o", f"{header}.gch"], header)
        more = [*depfile, "-Xclang", "-fno-pch-timestamp", "-o", f"{header}.pch"]
        return order.precompile(flags, more, header, tokens, in_full=True)
