"""compile: run Ninja, plainly or with the accelerators, and install what it made."""

import contextlib
import os
import time
from dataclasses import replace
from pathlib import Path

import msgspec

from torchsmith.accel import debug_info
from torchsmith.base import host
from torchsmith.base.errors import InputError, TorchsmithError
from torchsmith.base.files import digest
from torchsmith.base.records import Record
from torchsmith.compile import (
    cmake,
    configuring,
    costs,
    diagnostics,
    extension,
    header_search,
    ninja,
    ninja_file,
    steps,
)
from torchsmith.compile.ninja import Ninja
from torchsmith.diagnose.failures import failure, first_error
from torchsmith.pipeline import (
    clock,
    costly_changes,
    fit,
    install,
    manifest,
    native_aot,
    python_edits,
    version_stamp,
)
from torchsmith.pipeline.script import own_task, pasteable
from torchsmith.pipeline.stages import configure
from torchsmith.pipeline.stages.stage import Stage
from torchsmith.source import changed, folder_version, owned, seen, shown, survey, view
from torchsmith.source.files import SourceFiles, scan
from torchsmith.spec.build import Build, Paths
from torchsmith.spec.context import Context


class Compiled(msgspec.Struct):
    fingerprint: str
    files: str
    headers: str  # the files that can change what a library compiled against this one sees
    commit: str | None
    ended: int


_RECORD = Record("compile.json", Compiled)


def last(paths: Paths) -> Compiled | None:
    return _RECORD.read(paths.state)


class Compile(Stage):
    name = "compile"
    parallel = True
    _scanned: SourceFiles | None = None  # by `catch_up`, for the run that follows it

    def before_any(self, context: Context) -> None:
        self._scanned = None

    def is_current(self, build: Build) -> bool:
        return _is_as_configured(build) and _is_current(build, scan(build), taking_in=False)

    def catch_up(self, build: Build) -> bool:
        self._scanned = scan(build) if _is_as_configured(build) else None
        return bool(self._scanned and _is_current(build, self._scanned, taking_in=True))

    def run(self, context: Context) -> None:
        configure.require_secrets(context.build)
        with clock.towards_cold(context, compiling=True), owned.recording(context.build.paths):
            _compile(context, self._scanned)

    def plan(self, context: Context) -> list[str]:
        build, ninja = context.build, Ninja(context)
        targets = [word for target in context.targets for word in ("--target", target)]
        if build.accelerated:
            return [
                "# torchsmith derives build/torchsmith.ninja from CMake's file, and runs Ninja",
                own_task(context, "compile", "--jobs", str(context.jobs), *targets),
            ]
        if context.targets:
            return [pasteable(build, ninja.command(context.targets))]
        lines = [pasteable(build, c) for c in (ninja.command(["all"]), *install.commands(build))]
        # The last line only records the result, and puts it where `run` looks.
        return [*lines, own_task(context, "compile")]


def _is_as_configured(build: Build) -> bool:
    compiled, configured = last(build.paths), configure.last(build.paths)
    return bool(compiled and configured and compiled.fingerprint == _inputs(build, configured))


def _is_current(build: Build, sources: SourceFiles, taking_in: bool) -> bool:
    """An edit to Python alone, and a new commit, can be taken in without running anything."""
    paths, compiled, configured = build.paths, last(build.paths), configure.last(build.paths)
    if not (compiled and configured):
        return False
    modules: list[str] = []
    if compiled.files != sources.fingerprint():
        touched = shown.Touched.of(build, sources)
        modules = python_edits.find(touched, compiled.files) if taking_in else []
        if not (modules or touched.hold_what_was_built()):
            return False
    checks = (install.is_current, manifest.is_whole, header_search.is_current, steps.are_current)
    if not (all(check(paths) for check in checks) and survey.is_intact(build, sources)):
        return False
    if modules:  # the record comes last, so that an ordinary compile follows if this is cut short
        manifest.note_edits(paths, modules)
        view.follow(build, sources, modules)
        compiled.files = sources.fingerprint()
        _RECORD.write(paths.state, compiled)
    if taking_in and compiled.commit != build.commit:
        with owned.recording(paths):
            version_stamp.write(build)
        install.write_hooks(build)
        manifest.write(build, configured.decided)
        compiled.commit = build.commit
        _RECORD.write(paths.state, compiled)
    return True


def _compile(context: Context, scanned: SourceFiles | None = None) -> None:
    build, paths = context.build, context.build.paths
    sources = view.sync(build, context.reporter, scanned)
    if not (configured := configure.still_fitting(build, sources)):
        configured = configure.configure(context)
        sources = view.sync(build, context.reporter)
    costly_changes.record(build, configured.decided)
    inputs, headers = _inputs(build, configured), sources.behind_headers(build.release.generators)
    # A dry run would slow the edit of a source file, which leads to little work.
    earlier = last(paths)
    is_long = not earlier or (earlier.fingerprint, earlier.headers) != (inputs, headers)
    _RECORD.remove(paths.state)
    if is_long:
        extension.forget_cached(paths)
    install.wait_for_mtime_tick(build)
    steps.note(watch := seen.Watch.begin(build, sources), is_over=False)
    steps.forget_outdated(build, sources, configuring.made(paths))
    try:
        outcome = _make(context, sources, is_long)
    finally:
        with contextlib.suppress(OSError):  # a full disk, which has its own error on the way
            steps.note(watch)
    header_search.note_outside(watch)
    debug_info.finish_in_background(build)
    cmake.publish_compile_commands(build)
    _report_warnings(context, sources)
    if outcome.status:
        raise _failure(context, outcome)
    if context.targets:
        return
    install.run(context, sources, configured.native)
    if native_aot.generate(context, sources, configured.fingerprint):
        configure.configure(context)
        _compile(context)
        return
    version_stamp.write(build)
    manifest.write(build, configured.decided)
    fit.note(build, has_changed=is_long)
    view.settle(build, sources)
    compiled = Compiled(inputs, sources.fingerprint(), headers, build.commit, time.time_ns())
    _RECORD.write(paths.state, compiled)


def _make(context: Context, sources: SourceFiles, is_long: bool) -> ninja.Outcome:
    build, engine = context.build, None
    targets = ninja_file.with_objects(build.paths, context.targets) or ["all"]
    with contextlib.ExitStack() as running:
        if build.accelerated:
            from torchsmith.accel.engine import started  # which a no-op does without

            engine = running.enter_context(
                started(context, sources, _users_work(build, sources), is_long)
            )
        while True:
            if engine:
                outcome = engine.make(context, targets)
            else:
                outcome = _make_plainly(context, sources, targets, is_long)
            if context.jobs > 1 and _ran_out_of_memory(build, outcome):
                context = replace(context, jobs=context.jobs // 2)
                context.reporter.warn(
                    f"a compiler ran out of memory; going on with --jobs {context.jobs}"
                )
            elif not (engine and engine.mend(context, outcome)):
                return outcome


def _make_plainly(
    context: Context, sources: SourceFiles, targets: list[str], is_long: bool
) -> ninja.Outcome:
    build, plain = context.build, Ninja(context)
    header_search.remove_affected(build, sources)
    if not (is_long and build.uses_ninja) or host.is_windows():
        return plain.make(targets)
    units = ninja_file.find_units(build.paths, ninja_file.read_graph(build.paths))
    return plain.make(targets, plain.forecast(targets, costs.by_place(units)))


def _users_work(build: Build, sources: SourceFiles) -> list[str]:
    return changed.files(build, sources, folder_version.first_built(build.paths))


def _report_warnings(context: Context, sources: SourceFiles) -> None:
    """Only those in the user's own work. Upstream's run to thousands, and stay in the log."""
    paths = context.build.paths
    if warnings := diagnostics.warnings_in(paths, _logged(paths)):
        own = tuple(
            f"{paths.source / name}{os.sep}" for name in _users_work(context.build, sources)
        )
        for warning in warnings:
            if f"{warning.file}{os.sep}".startswith(own):
                context.reporter.event(warning)


def _ran_out_of_memory(build: Build, outcome: ninja.Outcome) -> bool:
    if not outcome.status:
        return False
    from torchsmith.diagnose.explain import OUT_OF_MEMORY, explain_lines  # slow to import

    cause = explain_lines(outcome.output, build.settings.catalog).cause
    return outcome.killed or cause == OUT_OF_MEMORY


def _inputs(build: Build, configured: configure.Configured) -> str:
    own = build.choices
    return digest(
        configured.ended, build.batched, own.debug_files, build.sanitizers, own.sanitize_files
    )


def _failure(context: Context, outcome: ninja.Outcome) -> TorchsmithError:
    if unknown := [line for line in outcome.complaints if "unknown target" in line]:
        return InputError(
            f"This build has an {unknown[0].removeprefix('ninja: error: ')}",
            "Name a CMake target, such as c10 or torch_cpu, or a source file that it compiles.",
        )
    failed = list(outcome.failures.items())
    evidence = (
        [] if failed else outcome.complaints[-3:] or first_error(_logged(context.build.paths))
    )
    for output, lines in failed if context.keep_going else failed[:1]:
        evidence += [f"{Path(output).name}:", *first_error(lines)]
    fix = "Mend it, and the same command carries on."
    return failure(context.build, "compile", evidence, fix, outcome.output)


def _logged(paths: Paths) -> list[str]:
    return paths.log("compile").read_text("utf-8", "replace").splitlines()
