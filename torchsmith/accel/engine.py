"""One try at an accelerated build, and what may be done about its outcome."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import msgspec

from torchsmith.accel import ccache, huge_pages, new_operators, prefixes, workers
from torchsmith.accel.derived import NINJA_FILE, derive
from torchsmith.base.files import digest
from torchsmith.base.records import Record
from torchsmith.compile import header_search, own_compiler
from torchsmith.compile.ninja import Ninja, Outcome
from torchsmith.source.files import SOURCES, SourceFiles
from torchsmith.spec.build import FOLDER_VERSION, Build
from torchsmith.spec.context import Context

_FEW_STEPS = 4  # which gain nothing from knowing of each other


class _Regenerated(msgspec.Struct):
    inputs: str


_REGENERATED = Record("regenerated.json", _Regenerated)


@dataclass
class Engine:
    sources: SourceFiles
    offer: prefixes.Offer
    helpers: workers.Helpers
    is_long: bool  # whether the work may be, and so is worth a dry run
    distrusts_cache: bool = False

    def make(self, context: Context, targets: Sequence[str]) -> Outcome:
        build = context.build
        if (outcome := self._regenerate(context)).status:
            return outcome
        header_search.remove_affected(build, self.sources)
        ninja = self._ninja(context)
        # Reading files ahead of their turn needs the generated headers, as does planning batches.
        headers = derive(build).generated if self.is_long or build.batched else []
        if headers and (outcome := ninja.make(headers)).status:
            return outcome
        if build.batched:
            from torchsmith.accel.unity import steps

            steps.plan_if_outdated(build, context.jobs + self.helpers.jobs, context.reporter)
        costs = derive(build).costs
        forecast = ninja.forecast(targets, costs) if self.is_long else None
        if forecast and len(forecast.ahead) > _FEW_STEPS and not self.helpers.workers:
            self.offer.queue(ninja.commands_ahead(targets))
        return ninja.make(targets, forecast)

    def mend(self, context: Context, outcome: Outcome) -> bool:
        """Returns whether it has changed something that calls for another try."""
        build = context.build
        if build.batched:
            from torchsmith.accel.unity import steps

            if steps.mend(self._ninja(context), outcome):
                return True
        if outcome.status and (missed := new_operators.missed(build.paths, outcome.output)):
            context.reporter.say(
                f"A file now names {missed[0]}; adding that to torch's built-in symbols"
            )
            new_operators.admit_symbols(build.paths)
            self.is_long = True
            return True
        if outcome.status or self.distrusts_cache:
            return False
        self.distrusts_cache = self.offer.withdraw_liberties()
        return self.distrusts_cache

    def _ninja(self, context: Context) -> Ninja:
        build = context.build
        variables = ccache.variables(build) | huge_pages.variables(build) | _namespace(build)
        variables |= self.offer.variables | self.helpers.variables(context.jobs)
        if self.distrusts_cache:
            variables["CCACHE_RECACHE"] = "1"
        return Ninja(context, NINJA_FILE, variables, self.helpers.jobs)

    def _regenerate(self, context: Context) -> Outcome:
        """CMake's files, and the lists of operators, before anything is compiled from them."""
        build, ninja = context.build, self._ninja(context)
        if not (watch := new_operators.watch(build, self.sources)):
            return _let_cmake_regenerate(ninja, self.sources)
        succeeded = False
        try:
            outcome = _let_cmake_regenerate(ninja, self.sources)
            if outcome.status == 0 and (headers := derive(build).generated):
                outcome = ninja.make(headers)
            succeeded = outcome.status == 0
        finally:  # or Ctrl-C would cost the user most of the objects
            added = sorted(watch.finish(succeeded))
        if added:
            names = ", ".join(added) if len(added) < 4 else f"any of {len(added)} new operators"
            context.reporter.say(f"Keeping the objects of files that do not name {names}")
        return outcome


@contextlib.contextmanager
def started(
    context: Context, sources: SourceFiles, users_work: Sequence[str], is_long: bool
) -> Iterator[Engine]:
    build = context.build
    ccache.prepare(build)
    huge_pages.prepare(build)
    if context.with_all_symbols:
        new_operators.admit_symbols(build.paths)
    with (
        workers.reachable_helpers(build, context.reporter) as helpers,
        prefixes.offered(build, users_work, context.jobs, helpers.command) as offer,
    ):
        yield Engine(sources, offer, helpers, is_long or context.with_all_symbols)


def _namespace(build: Build) -> dict[str, str]:
    """ccache serves no result from outside it.

    It checks the headers that a result read, but not whether others would now be found, nor what
    a wrapper of the user's reads.
    """
    lookups = header_search.lookups(build.paths)
    if own := own_compiler.content(build.paths):
        lookups.append(own)
    apart = digest(FOLDER_VERSION, prefixes.instantiates_early(build), lookups)
    return {"CCACHE_NAMESPACE": apart[:16]}


def _let_cmake_regenerate(ninja: Ninja, sources: SourceFiles) -> Outcome:
    """Ninja does this by itself only for the file that it was started on."""
    build = ninja.context.build
    others = [(name, mark) for name, mark in sources.marks.items() if not name.endswith(SOURCES)]

    def now() -> _Regenerated:
        cache = build.paths.cmake_dir / "CMakeCache.txt"
        return _Regenerated(digest(others, cache.stat().st_mtime_ns))

    # Before 1.11, a .cu file's headers reach Ninja only when CMake runs again.
    if _REGENERATED.read(build.paths.state) == now() and not build.choices.toolkit:
        return Outcome()
    derive(build)
    if (outcome := ninja.make(["build.ninja"])).status == 0:
        _REGENERATED.write(build.paths.state, now())
    return outcome
