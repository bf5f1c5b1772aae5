"""The benchmark's rows that start from the finished build: in a worktree, and from a snapshot."""

import contextlib
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from torchsmith.accel import ccache
from torchsmith.base.files import blocks
from torchsmith.base.git import Git
from torchsmith.pipeline import inventory, remembered, runner
from torchsmith.pipeline.resolve import described
from torchsmith.spec.context import Context
from torchsmith.tools.export import snapshot
from torchsmith.tools.measure.bench.edit_rows import editing
from torchsmith.tools.measure.bench.timing import Row, as_named, elsewhere, task, timed
from torchsmith.tools.measure.compare import Pair

IDS = ("worktree", "snapshot", "restore")
_IMPORT = ("--", "python", "-c", "import torch; print(torch.__file__)")


def worktree(context: Context) -> Row:
    """From when git has made it."""
    with _worktree(context) as there:
        seconds = _until_import(there)
        row = {"ours": seconds, "ours_bytes": blocks(there.build.paths.folder).own}
        row["ours_first_edit"] = _first_edit(there)
    row["ordinary_first_edit"] = _first_edit(context)
    runner.run(context, "compile")
    return row


@contextlib.contextmanager
def written(context: Context) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(dir=context.build.paths.workspace.tmp) as folder:
        snapshot.write(context, file := Path(folder, "bench.snapshot"))
        yield file


def restore(context: Context, file: Path) -> Row:
    """In another workspace, which has the environment and the source, and no compiler cache."""
    with elsewhere(context, cache=None) as there:
        runner.run(there, "patch")
        remembered.write(there.build)
        seconds = _until_import(there, "--from", str(file))
        return {"ours": seconds, "compiled": sum(ccache.hits_and_misses(there.build.paths))}


def _until_import(context: Context, *flags: str) -> float:
    commands = task(context, "compile", flags), task(context, "run", _IMPORT)
    return timed(*commands, expect=f"{context.build.paths.folder}/")


def _first_edit(context: Context) -> float:
    with editing(Pair(context, context), repeats=1) as editor:
        return editor.first_edit()


@contextlib.contextmanager
def _worktree(context: Context) -> Iterator[Context]:
    build, git = context.build, Git(context.build.paths.source)
    with tempfile.TemporaryDirectory(prefix="bench-") as folder:
        git("worktree", "add", "--detach", tree := Path(folder, "worktree").resolve())
        choices = replace(build.choices, source=str(tree))
        there = as_named(described(replace(build, choices=choices)))
        try:
            remembered.write(there)
            yield replace(context, build=there)
        finally:
            git("worktree", "remove", "--force", "--force", tree)
            inventory.forget(build.paths.workspace, there.paths.folder, context.reporter)
