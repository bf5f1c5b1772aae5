"""Taking a shared cache out of a running build once it stops answering."""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Iterator

from torchsmith.accel import ccache
from torchsmith.build import Build
from torchsmith.farm import store
from torchsmith.files import write_if_changed
from torchsmith.report import Reporter

_LOOK_EVERY_SECONDS = 0.5


@contextlib.contextmanager
def while_it_answers(build: Build, reporter: Reporter) -> Iterator[dict[str, str]]:
    """ccache's variables. Ninja's cannot be changed later, so the store is named in a file."""
    if not (variables := store.variables(build.settings, reporter)):
        yield {}
        return
    usual, config = ccache.prepare(build).read_bytes(), build.folder / "state" / "ccache.conf"
    write_if_changed(config, usual + f"\nremote_storage = ${{{store.VARIABLE}}}\n".encode())
    ended = threading.Event()

    def watch(known: int) -> None:
        while not ended.wait(_LOOK_EVERY_SECONDS):
            earlier, known = known, _failures(build)
            if known > earlier and store.is_down(str(build.settings.remote_cache), reporter):
                with contextlib.suppress(OSError):  # the build reports a full disk itself
                    write_if_changed(config, usual)
                return

    watcher = threading.Thread(target=watch, args=(_failures(build),), daemon=True)
    watcher.start()
    try:
        yield {**variables, "CCACHE_CONFIGPATH": str(config)}
    finally:
        ended.set()
        watcher.join()


def _failures(build: Build) -> int:
    return ccache.remote_failures(ccache.events(build))
