"""Starting a new build from the finished build of another tree in the workspace."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from torchsmith.base.errors import InputError
from torchsmith.pipeline import fit
from torchsmith.pipeline.reuse import parts, transplant
from torchsmith.pipeline.stages import configure
from torchsmith.source import seen, shown
from torchsmith.source.files import CODE, SOURCES
from torchsmith.spec.build import Build
from torchsmith.spec.context import Context

FAR = 100  # about as many compiles as a header or one of CMake's files leads to


@dataclass(frozen=True)
class Sibling:
    folder: Path
    source: str
    distance: int
    finished: tuple[int, int | None]
    contents: Mapping[str, str]  # of the new build's own files


def nearest(context: Context, watch: seen.Watch) -> Sibling | None:
    build = context.build
    others = sorted(build.paths.folder.parent.glob(f"{build.build_type}*/"))
    finished = {folder: _finished(folder) for folder in others if folder != build.paths.folder}
    known = {f: own for f, times in finished.items() if all(times) and (own := fit.of(f))}
    ours = fit.facts(build) if known else {}
    unfit = {folder: fit.differences(theirs, ours) for folder, theirs in known.items()}
    built = {folder: shown.built_from(folder)[1] for folder in known if not unfit[folder]}
    if unfit and not built:
        folder = min(unfit, key=lambda each: len(unfit[each]))
        if known[folder].places.source != str(build.paths.source):
            context.reporter.say(
                f"Not starting from the build of {known[folder].places.source}: {unfit[folder][0]}"
            )
    if not built:
        return None
    names = watch.sources.marks.keys() & set().union(*built.values())
    contents = shown.contents_of(watch.sources, names)
    now = {name: contents.get(name, "") for name in watch.sources.marks}
    found = (
        Sibling(f, known[f].places.source, _distance(build, own, now), finished[f], contents)
        for f, own in built.items()
    )
    return min(found, key=lambda each: (each.distance, -each.finished[0]))


def start_from(context: Context, watch: seen.Watch, sibling: Sibling) -> int:
    """It takes no lock, and so holds up nobody. Returns how many files differ."""
    move = transplant.plan(sibling.folder, watch, sibling.contents)
    made = parts.of(sibling.folder, move.before)
    respelt = transplant.gather(context, move, sibling.folder, made)
    if _finished(sibling.folder) != sibling.finished:
        raise InputError("it has begun to compile again.", "Going on without it.")
    transplant.finish(context, move, made, respelt)
    return move.differing


def _finished(folder: Path) -> tuple[int, int | None]:
    """One of these goes before anything changes the build."""
    return shown.settled_at(folder), configure.ended(folder)


def _distance(build: Build, old: Mapping[str, str], new: Mapping[str, str]) -> int:
    def cost(name: str) -> int:
        if name.startswith(build.release.generators):
            return FAR
        if name.endswith(SOURCES):
            return 1
        return FAR if name.endswith(CODE) and not name.endswith((".py", ".pyi")) else 0

    return sum(map(cost, {name for name, _ in old.items() ^ new.items()}))
