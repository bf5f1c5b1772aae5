"""The benchmark's rows that change the source. Each proves that its change reached torch."""

import contextlib
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from torchsmith.base.files import link
from torchsmith.base.process import Command
from torchsmith.compile import drivers
from torchsmith.source import view
from torchsmith.spec.build import Paths
from torchsmith.spec.context import Context
from torchsmith.tools import runtime
from torchsmith.tools.measure.bench.timing import Row, develop, median, task, timed
from torchsmith.tools.measure.compare import Pair

# The keys of a release's `bench` that each row needs.
NEEDS = {
    "edit": (),
    "python": (),
    "worktree": (),
    "header": ("header",),
    "operator": ("operators", "declaration", "kernel", "operator_call"),
    "derivative": (
        *("operators", "new_declaration", "derivatives", "derivative"),
        *("new_file", "new_kernel", "derivative_call"),
    ),
}

_PROBE = 'extern "C" __attribute__((used, visibility("default"))) {}() {{ return "TOKEN"; }}'


class Editor:
    """Each edit is new to every cache. They stay to the end, as undoing one is work too."""

    def __init__(self, pair: Pair, repeats: int, empty_cache: str) -> None:
        self._pair, self._repeats, self._cache = pair, repeats, empty_cache
        self._bench = pair.ours.build.release.bench
        self._library = f"lib/{self._bench['library']}"
        self._added: dict[Path, list[bytes]] = {}
        self._created: set[Path] = set()

    def edit(self) -> Row:
        """From saving one file until `import torch` runs the new code."""
        plain, shown, trial = self._pair.plain, self._calling("bench_probe"), self._edited
        ours, imported = self._ours("run", "--", *shown), self._in_plain(shown)
        row = {"ours_first": self.first_edit(), "ours": median(self._repeats, lambda: trial(ours))}
        row["plain"] = median(self._repeats, lambda: trial(develop(plain), imported))
        with _linked(plain.build.paths, self._library):
            best = _one_target(plain)
            return row | {"upstream_best": median(self._repeats, lambda: trial(best, imported))}

    def first_edit(self) -> float:
        return self._edited(self._ours("run", "--", *self._calling("bench_probe")))

    def python(self) -> Row:
        """The time to find that a Python edit leaves nothing to compile."""
        shown = _printing("torch.bench_probe")

        def trial(command: Command, check: Command) -> float:
            token = self._append({"torch/__init__.py": "bench_probe = TOKEN"})
            seconds = timed(command)
            timed(check, expect=token)
            return seconds

        plain = develop(self._pair.plain), self._in_plain(shown)
        ours = self._ours("compile"), self._ours("run", "--", *shown)
        self._catch_up()
        return {
            "plain": median(self._repeats, lambda: trial(*plain)),
            "ours": median(self._repeats, lambda: trial(*ours)),
        }

    def header(self) -> Row:
        added = {self._bench["header"]: _PROBE.format("inline const char* bench_header_probe")}
        return self._once(added, self._calling("bench_header_probe"))

    def operator(self) -> Row:
        bench = self._bench
        added = {bench["operators"]: bench["declaration"], bench["edit"]: bench["kernel"]}
        return self._once(added, _printing(bench["operator_call"]))

    def derivative(self) -> Row:
        """An operator as most are added: with a derivative, and its kernel in a new file."""
        bench = self._bench
        added = {
            bench["operators"]: bench["new_declaration"],
            bench["derivatives"]: bench["derivative"],
            bench["new_file"]: bench["new_kernel"],
        }
        return self._once(added, _printing(bench["derivative_call"]))

    def undo(self) -> None:
        """Only our own lines go, as the user may have edited the file in the hours since."""
        for path in self._added:
            self._take_out(path)
        for path in self._created:
            if path.exists() and not path.read_bytes():
                path.unlink()

    def _edited(self, *commands: Command) -> float:
        added = {self._bench["edit"]: _PROBE.format("const char* bench_probe")}
        return timed(*commands, expect=self._append(added))

    def _once(self, added: Mapping[str, str], shown: Sequence[str]) -> Row:
        self._catch_up()
        token, plain = self._append(added, replacing=False), self._pair.plain
        if self._created:  # upstream's users have CMake run again, to find a new file
            view.sync(plain.build, plain.reporter)
            (plain.build.paths.cmake_dir / "CMakeCache.txt").touch()
        return {
            "ours": timed(self._ours("run", "--", *shown), expect=token),
            "plain": timed(develop(plain), self._in_plain(shown), expect=token),
        }

    def _catch_up(self) -> None:
        """Neither side may pay for an earlier row's edit."""
        timed(self._ours("compile"), develop(self._pair.plain))

    def _append(self, added: Mapping[str, str], replacing: bool = True) -> str:
        """Add a line to each file, replacing earlier ones if asked. Returns what TOKEN became."""
        token = str(time.time_ns() // 1000)  # which a double can hold
        for name, line in added.items():
            path = self._pair.ours.build.paths.source / name
            if not path.exists():
                self._created.add(path)
            if replacing:
                self._take_out(path)
            text = f"{line.replace('TOKEN', token)}\n".encode()
            self._added.setdefault(path, []).append(text)
            with path.open("ab") as file:
                file.write(text)
        return token

    def _take_out(self, path: Path) -> None:
        while (lines := self._added.get(path)) and path.exists():
            before, _, after = path.read_bytes().rpartition(lines.pop())
            path.write_bytes(before + after)

    def _ours(self, name: str, *words: str) -> Command:
        return task(self._pair.ours, name, words, TORCHSMITH_CCACHE_DIR=self._cache)

    def _in_plain(self, args: Sequence[str]) -> Command:
        build = self._pair.plain.build
        return runtime.command(build, list(args), build.paths.workspace.tmp)

    def _calling(self, probe: str) -> list[str]:
        library = f"ctypes.CDLL(torch.__path__[0] + '/{self._library}')"
        return _printing(f"ctypes.CFUNCTYPE(ctypes.c_char_p)(('{probe}', {library}))()")


@contextlib.contextmanager
def editing(pair: Pair, repeats: int) -> Iterator[Editor]:
    with tempfile.TemporaryDirectory(dir=pair.ours.build.paths.workspace.tmp) as empty_cache:
        editor = Editor(pair, repeats, empty_cache)
        try:
            yield editor
        finally:
            editor.undo()


def _printing(expression: str) -> list[str]:
    return ["python", "-c", f"import ctypes, torch; print({expression})"]


def _one_target(context: Context) -> Command:
    """Upstream's advice: a fast linker and one target. Its ccache could only miss here."""
    build = context.build
    ninja = [
        f"{build.paths.prefix}/bin/ninja",
        "-C",
        str(build.paths.cmake_dir),
        f"-j{context.jobs}",
    ]
    target = f"lib/{build.release.bench['library']}"
    command = drivers.command(
        build, [f"{build.paths.accelerators}/bin/mold", "-run", *ninja, target]
    )
    # mold preloads its own library in place of the guard, which would then trace every step.
    return replace(command, env={**(command.env or {}), "LD_PRELOAD": ""})


@contextlib.contextmanager
def _linked(paths: Paths, library: str) -> Iterator[None]:
    installed = paths.view / "torch" / library
    kept = installed.replace(installed.with_suffix(".kept"))
    try:
        link(installed, paths.cmake_dir / library)
        yield
    finally:
        kept.replace(installed)
