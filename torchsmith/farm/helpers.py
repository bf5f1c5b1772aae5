"""The other machines that take part in one compile."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from torchsmith.accel import ccache
from torchsmith.build import Build
from torchsmith.config.farm import Worker
from torchsmith.farm import workers
from torchsmith.report import Reporter


@dataclass(frozen=True)
class Helpers:
    build: Build
    store: Mapping[str, str]
    workers: Sequence[Worker]

    @property
    def jobs(self) -> int:
        return sum(worker.jobs for worker in self.workers)

    def variables(self, own_jobs: int) -> dict[str, str]:
        spread = workers.variables(self.build, self.workers, own_jobs) if self.workers else {}
        return {**self.store, **spread}


@contextlib.contextmanager
def enlisted(build: Build, reporter: Reporter) -> Iterator[Helpers]:
    """Those that answer. Afterwards, says what they did."""
    settings = build.settings
    if not (build.accelerated and (settings.remote_cache or settings.workers)):
        yield Helpers(build, {}, ())
        return
    from torchsmith.farm import store_watch  # slow to import

    earlier = len(ccache.events(build))
    with store_watch.while_it_answers(build, reporter) as store:
        helpers = Helpers(build, store, workers.ready(build, reporter))
        yield helpers
    workers.report(build, helpers.workers, reporter)
    events = ccache.events(build)[earlier:]
    if failures := ccache.remote_failures(events):
        reporter.warn(f"the shared cache failed {failures} times, and the build went on without it")
    if helpers.store and (files := sum(line.startswith("# ") for line in events)):
        reporter.say(
            f"  {events.count('remote_storage_hit')} of {files} came from the shared cache"
        )
