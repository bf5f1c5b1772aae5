"""Messages and progress on the terminal. They go to stderr, leaving stdout for results."""

import os
import re
import shutil
import sys
import time
from collections.abc import Sequence
from typing import TextIO

from torchsmith.base.errors import TorchsmithError
from torchsmith.base.secrets import hide

_REDRAW_SECONDS = 0.1
_LINE_SECONDS = 15  # between progress lines, where they cannot overwrite each other
_SUGGESTED = re.compile(r"(?<=`)invoke (--help )?|(?<=: )invoke (?=\w+ --)")


class Console:
    def __init__(self, stream: TextIO | None = None, prefix: str = "") -> None:
        self.stream = stream or sys.stderr
        self.on_terminal = self.stream.isatty()
        self.next_progress = 0.0
        # Messages suggest commands, which must work the way that this one was started.
        self.program = os.environ.get("TORCHSMITH_COMMAND") or "invoke"
        self.prefix = prefix

    def say(self, text: str) -> None:
        self._write(f"{self.spelt(text)}\n")
        self.next_progress = 0.0

    def spelt(self, text: str) -> str:
        """As it may be shown."""
        text = hide(text)
        return _SUGGESTED.sub(lambda found: f"{self.program} {found[1] or ''}{self.prefix}", text)

    def warn(self, text: str) -> None:
        self.say(f"warning: {text}")

    def error(self, error: TorchsmithError) -> None:
        self.say(f"error: {error.cause}\n{error.fix}")

    def progress(self, text: str) -> None:
        if (now := time.monotonic()) < self.next_progress:
            return
        self.next_progress = now + (_REDRAW_SECONDS if self.on_terminal else _LINE_SECONDS)
        text, width = hide(text), shutil.get_terminal_size().columns - 1
        self._write(f"  {text}"[:width] if self.on_terminal else f"  {text}\n")

    def confirm(self, question: str, unattended: bool = True) -> bool:
        if not (self.on_terminal and sys.stdin and sys.stdin.isatty()):
            return unattended
        self._write(f"{question} [y/N] ")
        return sys.stdin.readline().strip().lower() in ("y", "yes")

    def _write(self, text: str) -> None:
        self.stream.write(f"\r\x1b[K{text}" if self.on_terminal else text)
        self.stream.flush()


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    return "\n".join(
        "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
        for row in (header, *rows)
    )
