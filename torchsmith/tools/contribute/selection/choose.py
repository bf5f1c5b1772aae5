"""`test --changed` and `test --op`, from a build to its plan, and from the plan to its verdict."""

import os
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from torchsmith.base.errors import InputError, StageError
from torchsmith.base.files import digest, remove
from torchsmith.base.report import StageChange, indented
from torchsmith.compile import cmake
from torchsmith.env import extras
from torchsmith.source import changed, folder_version
from torchsmith.source.files import SOURCES, is_for_editors, is_never_source, scan
from torchsmith.spec.build import Build
from torchsmith.spec.context import Context
from torchsmith.tools import runtime
from torchsmith.tools.contribute.selection import changes, running
from torchsmith.tools.contribute.selection.changes import Change
from torchsmith.tools.contribute.selection.definitions import CPP
from torchsmith.tools.contribute.selection.plan import Plan, Planner, for_operator
from torchsmith.tools.contribute.selection.tree import Tree
from torchsmith.tools.contribute.selection.verdict import HISTORY, History, Verdict, cannot_tell

_MOST_FAILURES = 20
_MOST_FILES = 300
_SHARE_OF_ONE_TEST = 1 / 10


@dataclass(frozen=True)
class Selection:
    plan: Plan
    base: str | None  # the commit that the user's work starts from
    older: dict[str, str]  # each changed file that matters, as it was there


def select(build: Build, with_changes: bool, operators: Sequence[str]) -> Selection:
    if not build.paths.source.is_dir():
        raise InputError(
            f"There is no source in {build.paths.source} to choose tests from.",
            f"Get it with `invoke fetch {build.selector}`.",
        )
    sources = scan(build)
    tree = Tree({name: sources.place(name) for name in sources.marks})
    planner = Planner(tree, has_gpu=bool(build.choices.toolkit))
    named = [for_operator(planner.graph, spelling.strip()) for spelling in operators]
    base = changed.base(build)
    names = changed.files(build, sources, folder_version.first_built(build.paths)) if base else []
    if with_changes and not base:
        raise InputError(
            f"--changed needs git, and {build.paths.source} has no commit.",
            "Name the operators with --op.",
        )
    if len(names) > _MOST_FILES:
        if with_changes:
            raise InputError(
                f"{len(names)} files differ from upstream, which is too many to choose tests for.",
                "If upstream has these commits, fetch its main branch. Or else use --op.",
            )
        base, names = None, []
    older: dict[str, str] = {}
    found: list[Change] = []
    names = [name for name in names if _is_source(build.paths.source / name)]
    for name, old in changed.texts_before(build, base, names).items() if base else ():
        if in_file := changes.in_file(tree, name, old):
            older[name] = old
            found += in_file
    if with_changes and not (found or named):
        what = (
            f"No code has changed in these:{indented(names)}" if names else "Nothing has changed."
        )
        raise InputError(f"There is nothing to test. {what}", "Name an operator with --op.")
    return Selection(planner.plan([*named, *found] if with_changes else named), base, older)


def _is_source(path: Path) -> bool:
    return not (is_for_editors(path) or is_never_source(path.name))


def check_clear(build: Build, plan: Plan) -> None:
    if plan.unclear or not plan.choices:
        raise cannot_tell(plan.unclear or [change.title for change in plan.changes], build.selector)


def run(context: Context, selection: Selection, seconds: float, fail_fast: bool) -> None:
    """As the stage `test`, on a build that is compiled."""
    log, started = context.build.paths.log("upstream-tests"), time.monotonic()
    remove(log)
    try:
        context.reporter.event(StageChange("test", "started"))
        _run(context, selection, seconds, 1 if fail_fast else _MOST_FAILURES)
    except BaseException as error:
        if isinstance(error, StageError):
            error.log = log
        context.reporter.event(StageChange("test", "failed"))
        raise
    context.reporter.event(StageChange("test", "done", time.monotonic() - started))


def _run(context: Context, selection: Selection, seconds: float, most_failures: int) -> None:
    build, plan, reporter = context.build, selection.plan, context.reporter
    paths, log = build.paths, build.paths.log("upstream-tests")
    plan.unclear += _uncompiled(build, plan)
    history, base = HISTORY.read(paths.state), f"{selection.base} {digest(build.options)}"
    if not history or history.base != base:
        history = History(base, failed=history.failed if history else [])
    features = build.release.features.items()
    lacking = {name: f.missed for name, f in features if f.missed and name not in build.features_on}
    python = runtime.command(build, [runtime.python(paths)], paths.view)
    one_test = seconds * _SHARE_OF_ONE_TEST
    older = {os.path.realpath(paths.view / name): text for name, text in selection.older.items()}
    with (
        running.worker_command(python, plan, one_test, {}) as command,
        running.worker_command(python, plan, one_test, older) as older_command,
        running.Worker(older_command, log) as spare,
    ):
        without_change = spare.ask if older and all(map(_is_imported, selection.older)) else None
        is_unchanged = bool(selection.base) and not older
        verdict = Verdict(
            plan, reporter, history, is_unchanged, lacking, without_change, most_failures
        )
        tests = running.Run(plan, set(history.failed), verdict.take)
        tests.go(command, log, context.jobs, seconds, spare)
    HISTORY.write(paths.state, history)
    reporter.say(verdict.summary(tests.waiting))
    reporter.say(plan.omissions())
    if "scipy" not in extras.installed(paths.site_packages, extras.site_packages(paths)):
        reporter.say(
            "Upstream makes no tests against SciPy's results where it is absent. "
            f"Add it with `invoke run {build.selector} -- pip install scipy`."
        )
    verdict.check(build.selector)


def _is_imported(name: str) -> bool:
    """Whether Python reads it as it is, so that its older text can be run with no build."""
    return name.endswith(".py") and name.startswith(("torch/", "test/", "functorch/"))


def _uncompiled(build: Build, plan: Plan) -> list[str]:
    """Such as a CUDA kernel in a build for the CPU, whose operator's tests pass regardless."""
    sources = {c.file for c in plan.changes if c.file.endswith((*SOURCES, ".mm"))}
    compiled = cmake.compiled_files(build) if sources else None
    absent = (name for name in sorted(sources) if compiled and name not in compiled)
    found = [f"{name}: this build does not compile it" for name in absent if plan.tree.text(name)]
    # A feature's files are compiled without it too, with all their code inside an #if.
    off = build.release.features.keys() - build.features_on
    for name in sorted({change.file for change in plan.changes if change.file.endswith(CPP)}):
        found += [f"{name}: it needs the feature {each}" for each in off & {*name.split("/")}]
    return found
