"""Choosing what a new build starts from: a snapshot, another tree's build, or nothing."""

import contextlib
from collections.abc import Iterator

from torchsmith.base.errors import EditsError, InputError, TorchsmithError
from torchsmith.base.files import file_clock, remove
from torchsmith.pipeline import fit
from torchsmith.pipeline.reuse import siblings, transplant
from torchsmith.source import seen
from torchsmith.source.files import scan
from torchsmith.spec.context import Context


def take(context: Context) -> None:
    """Call it before `configure`, with the build held."""
    build, paths = context.build, context.build.paths
    _clear_half_made(context)
    if context.snapshot:
        _restore(context, context.snapshot)
    elif fit.can_move(build) and not (context.from_scratch or paths.cmake_dir.exists()):
        watch = _watch(context)
        sibling = siblings.nearest(context, watch)
        if build.settings.snapshots and not (sibling and sibling.distance < siblings.FAR):
            _try_store(context, watch)
        if sibling and not paths.cmake_dir.exists():
            with _or_else_without(context, what := f"the build of {sibling.source}"):
                _tell(context, what, siblings.start_from(context, watch, sibling))


def _restore(context: Context, place: str) -> None:
    from torchsmith.pipeline.reuse import restore  # slow to import

    try:
        _tell(context, place, restore.from_place(context, _watch(context), place))
    except InputError as error:
        raise InputError(f"Cannot start from {place}: {error.cause}", error.fix) from None
    finally:
        _clear_half_made(context)


def _try_store(context: Context, watch: seen.Watch) -> None:
    from torchsmith.base.store import open_store  # slow to import
    from torchsmith.pipeline.reuse import restore

    with _or_else_without(context, "a snapshot"):
        store = open_store(context.build.settings, context.reporter)
        if store and (name := restore.nearest_in(store, context.build)):
            _tell(context, f"{store}/{name}", restore.from_store(context, watch, store, name))
        else:
            context.reporter.say(f"{store} has no snapshot that fits this build")


@contextlib.contextmanager
def _or_else_without(context: Context, what: str) -> Iterator[None]:
    try:
        yield
    except EditsError:
        raise
    except (TorchsmithError, OSError) as error:
        why = f"{error.cause} {error.fix}" if isinstance(error, TorchsmithError) else f"{error}."
        context.reporter.warn(f"not starting from {what}: {why}")
        _clear_half_made(context)


def _clear_half_made(context: Context) -> None:
    paths = context.build.paths
    if transplant.was_cut_short(paths):
        transplant.clear(context.build, context.reporter)
    remove(paths.arriving)


def _watch(context: Context) -> seen.Watch:
    started = file_clock(context.build.paths.state)
    return seen.Watch(context.build, scan(context.build), started)


def _tell(context: Context, what: str, differing: int) -> None:
    files = "1 file differs" if differing == 1 else f"{differing or 'no'} files differ"
    context.reporter.say(f"Starting from {what}; {files}")
