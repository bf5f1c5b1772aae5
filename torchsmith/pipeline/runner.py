"""Running the stages in order, skipping those that are up to date."""

import contextlib
from collections.abc import Collection, Sequence

from torchsmith.accel import ccache
from torchsmith.base.errors import DoctorError, FetchError, InputError, StageError, TorchsmithError
from torchsmith.base.report import StageChange, indented
from torchsmith.diagnose import failures
from torchsmith.pipeline import (
    clock,
    compilers,
    costly_changes,
    install,
    older_builds,
    remembered,
)
from torchsmith.pipeline.stages.compile import Compile
from torchsmith.pipeline.stages.configure import Configure
from torchsmith.pipeline.stages.env import Env
from torchsmith.pipeline.stages.fetch import Fetch
from torchsmith.pipeline.stages.patch import Patch
from torchsmith.pipeline.stages.prebuilt import GetWheel, Overlay
from torchsmith.pipeline.stages.stage import Stage
from torchsmith.pipeline.stages.test import Test
from torchsmith.source import origins, tree
from torchsmith.spec.build import Build
from torchsmith.spec.choices import choices_of
from torchsmith.spec.context import Context
from torchsmith.spec.project import pytorch
from torchsmith.spec.recipe import LEVELS

_COMPILED = (Env(), Fetch(), Patch(), Configure(), Compile(), Test())
_PREBUILT = (Env(), Fetch(), Patch(), GetWheel(), Overlay(), Test())
NAMES = tuple(stage.name for stage in _COMPILED)


def stages_of(build: Build, last: str = NAMES[-1], only_torch: bool = False) -> list[Stage]:
    every = [*(_PREBUILT if build.choices.prebuilt else _COMPILED)]
    if build.choices.companions and not only_torch:
        from torchsmith.pipeline.stages import companion

        every += companion.stages_of(build)
    names = NAMES[: NAMES.index(last) + 1]
    return [stage for name in names for stage in every if stage.name == name]


def lock_on_first_use(context: Context) -> None:
    from torchsmith.env import solve  # slow to import

    build, workspace = context.build, context.build.paths.workspace
    origins.check(pytorch(build))
    workspace.prepare()
    with workspace.hold(workspace.builds(build.recipe.name), context.reporter):
        if not build.requirements.file.exists():  # another command may have just done it
            solve.lock(build.recipe.with_features(build.release), build.settings, context.reporter)


def run(context: Context, last: str, repeat: Collection[str] = ()) -> list[str]:
    """Bring every stage up to `last` up to date, and `repeat` regardless. Returns those run."""
    try:
        return _run(context, last, repeat)
    except (StageError, DoctorError, FetchError) as error:
        failures.blame_full_disk(context.build.paths, error)
        if not (mended := failures.mend(context.build, error)):
            raise
    context.reporter.warn(mended)
    return _run(context, last, repeat)


def _run(context: Context, last: str, repeat: Collection[str]) -> list[str]:
    paths, stages = context.build.paths, stages_of(context.build, last, bool(context.targets))
    trials = [stage for stage in stages if stage.tries_options]
    examined = [stage for stage in stages if stage.needs_doctor and _wants_doctor(context, stage)]
    if trials and not trials[0].trace(paths).exists():
        context.reporter.say(proof(context.build))
    if examined or context.problems:
        _examine(context, installed=False)
    paths.workspace.prepare()
    ran: list[str] = []
    with paths.workspace.hold(paths.folder, context.reporter):
        _confirm_costly_changes(context)
        for stage in stages:
            stage.before_any(context)
        older_builds.clear(context.build, context.reporter)
        for stage in stages:
            if stage in examined:
                _examine(context, installed=True)
            if isinstance(stage, Configure):
                _start_from_another(context)
            with _source_held(context, stage):
                if stage.name in repeat or not stage.catch_up(context.build):
                    if not ran:
                        context.reporter.say(f"Building {paths.source} as {_title(context.build)}")
                    _run_stage(context, stage, stages[stages.index(stage) + 1 :])
                    ran.append(stage.name)
                else:
                    context.reporter.event(StageChange(stage.title, "current"))
            stage.remind(context)
            # Only now: an option that CMake rejects must not haunt the next command.
            if stage in (trials or stages)[-1:]:
                _remember(context, configured=bool(trials))
    return ran


def _start_from_another(context: Context) -> None:
    paths = context.build.paths
    if context.snapshot or paths.arriving.exists() or not paths.cmake_dir.exists():
        from torchsmith.pipeline.reuse import start  # slow to import

        start.take(context)


def states(build: Build) -> dict[str, str]:
    """Each stage as current, stale or missing. Nothing is current after one that is not."""
    found, merged = stage_states(build), dict.fromkeys(NAMES, "current")
    for stage in stages_of(build):
        if merged[stage.name] == "current":  # a companion's counts as part of torch's
            merged[stage.name] = found[stage.title]
    return merged


def stage_states(build: Build) -> dict[str, str]:
    found: dict[str, str] = {}
    for stage in stages_of(build):
        if set(found.values()) <= {"current"} and stage.is_current(build):
            found[stage.title] = "current"
        else:
            found[stage.title] = "stale" if stage.trace(build.paths).exists() else "missing"
    return found


def _title(build: Build) -> str:
    return f"{build.recipe.name} {build.name}"


def proof(build: Build) -> str:
    recipe = build.recipe
    title = f"{recipe.name} (PyTorch {build.release.version})"
    if build.choices.prebuilt:
        return f"{title} will run over upstream's wheel, and nothing is compiled."
    if recipe.verified != LEVELS[0]:
        return f"{title} is not known to compile. How far it has been verified: {recipe.verified}."
    if set(build.feature_names) != set(recipe.features):
        return f"{title} has been built and tested, but not with these features."
    is_untried = build.uses_clang and not compilers.clang_is_known(build)
    return f"{title} has been built and tested{' with gcc' if is_untried else ''}."


def _wants_doctor(context: Context, stage: Stage) -> bool:
    """An edit and rebuild never waits for doctor."""
    if context.problems or context.doctor is not None:
        return bool(context.problems or context.doctor)
    return not stage.only_catches_up(context.build)


def _examine(context: Context, installed: bool) -> None:
    from torchsmith.diagnose.doctor import examination  # slow to import

    checks = examination.before_configuring if installed else examination.before_installing
    examination.enforce(context, checks(context))


def _run_stage(context: Context, stage: Stage, later: Sequence[Stage]) -> None:
    paths, title, tell = context.build.paths, stage.title, context.reporter.event
    if (log := paths.log(title)).exists():
        log.replace(log.with_suffix(".previous.log"))
    jobs, following = context.jobs if stage.parallel else None, tuple(s.title for s in later)
    try:
        tell(StageChange(title, "started", 0, jobs, following, ccache.stats_log(paths)))
        with clock.stopwatch() as reading:
            stage.run(context)
        clock.note_stage(paths, title, reading.seconds)
    except BaseException as error:
        if isinstance(error, TorchsmithError):
            for diagnostic in error.diagnostics:
                tell(diagnostic)
            if not error.log and log.exists():
                error.log = log
        tell(StageChange(title, "failed"))
        raise
    tell(StageChange(title, "done", reading.seconds))


def _source_held(context: Context, stage: Stage) -> contextlib.AbstractContextManager[None]:
    paths = context.build.paths
    if stage.writes_source and not context.build.choices.source:
        return tree.held(paths.source, paths.workspace, context.reporter)
    return contextlib.nullcontext()


def _confirm_costly_changes(context: Context) -> None:
    if reasons := costly_changes.reasons(context.build):
        context.reporter.warn(
            f"most of this build will be compiled again, because:{indented(reasons)}"
        )
        if not context.reporter.confirm("Go on?"):
            raise InputError("Nothing was changed.", "Undo the change, or answer y next time.")


def _remember(context: Context, configured: bool) -> None:
    build = context.build
    known = choices_of(build.paths.folder)
    new = {*build.choices.debug_files} - {*known.debug_files}
    if configured and (new or {*build.choices.sanitize_files} - {*known.sanitize_files}):
        from torchsmith.compile.ninja_file import check_patterns

        check_patterns(build)
    remembered.write(build, is_aside=context.is_aside)
    if known.companions != build.choices.companions:
        install.withdraw_companions(build)
