"""One compiler command of the build, and the plan that it runs under."""

from __future__ import annotations

import contextlib
import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Callable, Iterable, Iterator, NamedTuple, Sequence

# In the CMake folder. An object that was compiled on early instances has this among its inputs.
EARLY = "torchsmith/instantiated-early"
# In the scratch folder.
PLAN = "plan.json"
EVENTS = "events"
QUEUE = "queue"  # a file for each step that Ninja has ahead, in its order

_OUTPUTS = ("-o", "-MT", "-MF")
_PREPROCESSING = ("-D", "-U", "-I", "-isystem", "-iquote", "-idirafter", "-include", "-imacros")
# With these, an object or a verdict depends on more of the source than its tokens and their lines.
_NEEDS_SOURCE = re.compile(
    r"-Werror(=(all|extra|misleading-indentation|multistatement-macros|unused-macros))?"
    r"|-g(gdb)?3|-fsanitize=.*undefined.*|-x.*|-Winvalid-pch|-Xclang|-Xpreprocessor|-Wp,.*|@.*"
    r"|--coverage|-f(profile|coverage|test-coverage|modules|debug-macro|time-trace|plugin).*"
    r"|-save-temps.*|-f(exec|wide-exec|input)-charset.*"
)
_WORD = re.compile(r"(?:\\ |[^\s\\]|\\(?=\S))+")


class Plan(NamedTuple):
    """Paths are relative to the CMake folder, where every step runs."""

    scratch: str  # lasts for one build command
    c_compiler: str
    cxx_compiler: str
    is_clang: bool
    instantiates_early: bool
    changed: list[str]  # the user's files and folders
    heads: dict[str, str]  # for each source that is being edited, where its head is kept
    results: tuple[str, int]  # ccache's log of hits and misses, and where this command's start
    jobs: int
    distribute: list[str]  # the command that reaches the workers, if there are any

    def changed_among(self, files: Iterable[str]) -> list[str]:
        """Those that are the user's work."""
        if not self.changed:
            return []
        changed = tuple(f"{name}/" for name in self.changed)
        top = f"{Path.cwd().parent}/"
        spelt = (os.path.normpath(f"../{n[len(top) :]}" if n.startswith(top) else n) for n in files)
        return [name for name in spelt if f"{name}/".startswith(changed)]

    def note(self, event: str, subject: str) -> None:
        """For the build's log of prefixes."""
        with Path(self.scratch, EVENTS).open("ab") as events:
            events.write(os.fsencode(f"{event} {subject}\n"))


class Step(NamedTuple):
    args: list[str]
    source: str
    output: str
    depfile: str
    flags: list[str]  # the compiler, and all but the files

    @property
    def key(self) -> str:
        return digest(*self.flags, self.source, self.output)

    @property
    def needs_source(self) -> bool:
        return any(map(_NEEDS_SOURCE.fullmatch, self.flags))

    @property
    def after_preprocessing(self) -> list[str]:
        """The flags for text whose macros have been expanded, and must not be so again."""
        pairs = zip(["", *self.flags], self.flags)
        kept = (w for flag, w in pairs if flag not in _PREPROCESSING)
        return [*(w for w in kept if not w.startswith(_PREPROCESSING)), "-undef"]

    def preprocessing(self, depfile: str | Path, *more: str) -> list[str]:
        dependencies = ["-MD", "-MT", self.output, "-MF", str(depfile)]
        return [*self.flags, *dependencies, *more, "-E", self.source]


def parse(args: Sequence[str]) -> Step | None:
    """None unless it is a compile as CMake writes one. ccache reorders it, and asks for colour."""
    pairs = list(zip(["", *args], args[:-1]))
    values = dict(pairs)
    if not values.keys() >= set(_OUTPUTS) or not {"-c", "-MD"} <= {*args} or args[-1][:1] == "-":
        return None
    others = ("-c", "-MD", "-fcolor-diagnostics", "-fdiagnostics-color", *_OUTPUTS)
    flags = [word for flag, word in pairs if flag not in _OUTPUTS and word not in others]
    return Step(list(args), args[-1], values["-o"], values["-MF"], flags)


def digest(*words: str) -> str:
    return hashlib.sha256(os.fsencode("\0".join(words))).hexdigest()[:32]


def run(args: Sequence[str | Path]) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(list(map(str, args)), capture_output=True, check=False)


def precompile(command: Sequence[str], header: Path) -> bytes | None:
    """The compiler's words. None if it fails."""
    result = run([*command, "-x", "c++-header", header])
    return None if result.returncode else result.stderr


def inputs(depfile: bytes) -> list[str]:
    words = _WORD.findall(os.fsdecode(depfile).partition(": ")[2])
    return [re.sub(r"\\([ #])|\$(\$)", r"\1\2", w) if "\\" in w or "$" in w else w for w in words]


def now(folder: Path) -> int:
    """By the clock that stamps files."""
    clock = folder / "clock"
    clock.touch()
    return clock.stat().st_ctime_ns


def versions(names: Sequence[str], before: int) -> str | None:
    """What tells these files from any other text of them. None if one is not older than that."""
    try:
        found = [os.stat(name) for name in names]  # noqa: PTH116
    except OSError:
        return None
    if any(info.st_ctime_ns >= before for info in found):
        return None
    return digest(repr([(info.st_ino, info.st_size, info.st_ctime_ns) for info in found]))


@contextlib.contextmanager
def locked(path: Path, wait: bool = True) -> Iterator[bool]:
    """Whether this step got it. A step that dies lets go."""
    if sys.platform == "win32":
        raise NotImplementedError
    import fcntl

    with path.open("ab") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
            held = True
        except BlockingIOError:
            held = False
        yield held


def leave_running(work: Callable[[], None], lock: Path) -> None:
    """Do it under the lock, in a process that the build does not wait for."""
    if sys.platform == "win32":
        raise NotImplementedError
    if os.fork():
        return
    try:
        quiet = os.open(os.devnull, os.O_RDWR)
        for number in range(3):
            os.dup2(quiet, number)
        for number in map(int, os.listdir("/proc/self/fd")):  # noqa: PTH208
            os.closerange(max(number, 3), number + 1)  # Ninja waits for whoever holds its pipe
        os.nice(5)
        with locked(lock):
            work()
    finally:
        os._exit(0)
