"""Running Ninja: progress, the time left, and each failed step's own output."""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from torchsmith.base import process
from torchsmith.base.report import Reporter, duration, without_colour
from torchsmith.compile.forecast import Forecast

_STATUS = re.compile(r"\[(\d+)/(\d+)\] ")
_FAILED = re.compile(r"FAILED: (?:\[code=\d+\] )?(\S+)")


@dataclass
class Outcome:
    status: int = 0
    steps: int = 0
    failures: dict[str, list[str]] = field(default_factory=dict)  # by the step's first output
    complaints: list[str] = field(default_factory=list)  # Ninja's own
    killed: bool = False  # a step got SIGKILL, and so printed nothing

    @property
    def output(self) -> list[str]:
        return [*(line for lines in self.failures.values() for line in lines), *self.complaints]


def run(
    command: process.Command,
    log: Path,
    reporter: Reporter,
    is_error: Callable[[str], bool],
    forecast: Forecast,
) -> Outcome:
    watcher = _Watcher(reporter, is_error, forecast)
    watcher.outcome.status = process.stream(command, log, watcher.read)
    return watcher.outcome


def dry_run(command: process.Command) -> str:
    """The steps that the command would run, and why."""
    program, *rest = command.args
    said = process.capture(replace(command, args=[program, "-n", "-d", "explain", *rest]))
    return said.stdout + said.stderr


def commands_ahead(command: process.Command) -> list[str]:
    program, *rest = command.args
    said = process.capture(replace(command, args=[program, "-n", "-v", *rest])).stdout
    return [line[found.end() :] for line in said.splitlines() if (found := _STATUS.match(line))]


class _Watcher:
    def __init__(
        self, reporter: Reporter, is_error: Callable[[str], bool], forecast: Forecast
    ) -> None:
        self.reporter, self.is_error, self.forecast = reporter, is_error, forecast
        self.outcome = Outcome()
        self.started = time.monotonic()
        self.failing: list[str] | None = None
        self.command_follows = False
        self.steps_left = 0
        self.announce = False

    def read(self, line: str) -> None:
        if status := _STATUS.match(line):
            self.failing = None
            self.outcome.steps += 1
            self._show(int(status.group(1)), int(status.group(2)), line[status.end() :])
        elif failed := _FAILED.match(without_colour(line)):
            self.failing = self.outcome.failures.setdefault(failed.group(1), [])
            self.outcome.killed |= "[code=137]" in line
            self.command_follows = True
            # A batch's own errors may be none of the user's.
            self.announce = self.steps_left > 1 and "/batch-" not in failed.group(1)
        elif self.command_follows:
            self.command_follows = False
        elif line.startswith("ninja: "):
            self.outcome.complaints.append(line)
        elif self.failing is not None:
            self.failing.append(line)
            if self.announce and self.is_error(line):
                # Ninja waits for the compilers that are still running; the user need not.
                self.reporter.say(f"  {without_colour(line)[:200]}")
                self.announce = False

    def _show(self, done: int, total: int, step: str) -> None:
        self.steps_left = total - done
        self.forecast.finish(step)
        left = self.forecast.left(self.steps_left, time.monotonic() - self.started)
        estimate = "" if left is None else f", about {duration(left)} left"
        name = step.rpartition("/")[2] if step.startswith(("Building", "Linking")) else step[:60]
        self.reporter.progress(f"[{done}/{total}{estimate}] {name}")
