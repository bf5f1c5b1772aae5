"""A recipe's fetched source tree: whether it is the pinned one, and making it so."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path

from torchsmith.build import Build
from torchsmith.config.release import ALL_SUBMODULES
from torchsmith.errors import InputError
from torchsmith.files import digest, remove
from torchsmith.report import Reporter
from torchsmith.source import edits, records
from torchsmith.source.git import Git, is_filled
from torchsmith.source.version import stated_in

_ACTION = "Fetching the source again"


def is_fetched(build: Build) -> bool:
    record = records.read(build.source)
    origin = build.origin or record.get("origin", "")
    same = record.get("origin") == origin and record.get("pins") == _pins(build, origin)
    return same and bool(record.get("ref")) == bool(build.ref)


def is_whole(build: Build) -> bool:
    if not is_fetched(build):
        return False
    record = records.read(build.source)
    present = set(record["submodules"])
    enough = ALL_SUBMODULES in present or present >= set(build.submodules)
    return enough and not (record["origin"] == "git" and _emptied(build))


def choose_origin(build: Build, reporter: Reporter, force: bool) -> str:
    from torchsmith.source import origins  # slow to import, and seldom needed

    edits.refuse_unless_forced(build.source, _ACTION, force)
    return origins.choose(build, reporter)


def replace(build: Build, origin: str, reporter: Reporter, force: bool) -> None:
    """Fetch beside the old tree, which stays as it is until the new one is whole."""
    from torchsmith.source import reuse
    from torchsmith.source.origins import NAMES

    what = build.ref.name.removeprefix("refs/") if build.ref else build.release.version
    reporter.say(f"Fetching PyTorch {what} from {NAMES[origin]}")
    parent = build.workspace.tmp / f"fetch-{build.recipe.name}"
    staging = parent / _pins(build, origin)[:8]  # a later try carries on here
    for other in set(parent.glob("*")) - {staging}:
        remove(other)
    if origin == "git":
        reuse.seed(build, staging)
    reused = bool(records.read(staging))
    _fill(build, origin, staging, reporter)
    if reused and not reuse.tidy(staging):
        remove(staging)
        _fill(build, origin, staging, reporter)
    if build.ref and not build.release.builds(version := stated_in(staging) or "unknown"):
        raise InputError(
            f"{what} is PyTorch {version}, and the recipe {build.recipe.name} builds "
            f"{build.release.version}.",
            "Name a recipe for that release (see `invoke recipes`). The source is as it was.",
        )
    has = {"git": build.submodules, "archive": [ALL_SUBMODULES]}
    records.update(
        staging,
        origin=origin,
        pins=_pins(build, origin),
        submodules=has.get(origin, sorted(build.release.stand_ins)),
        commit=Git(staging).commit_of("HEAD") if origin == "git" else None,
        ref=build.ref and asdict(build.ref),
    )
    if edits.refuse_unless_forced(build.source, _ACTION, force):
        edits.move_aside(build.source, build.workspace, reporter)
    edits.discard(build.source, build.workspace)
    build.source.parent.mkdir(exist_ok=True)
    staging.rename(build.source)
    if reused:
        reuse.refresh(build.source)


def complete(build: Build, reporter: Reporter) -> None:
    """Add the submodules that a fetched tree lacks or has lost. The others may hold edits."""
    if is_whole(build):
        return
    from torchsmith.source import clone, origins

    record = records.read(build.source)
    if record["origin"] == "debian":
        origins.pins(build, "debian")  # explains why it cannot
    paths = Git(build.source).submodules()
    known = paths if ALL_SUBMODULES in record["submodules"] else record["submodules"]
    # One that was never finished is mended, unless the user has since written in it.
    filled = [path for path in paths if is_filled(build.source / path)]
    keep = [path for path in filled if path in known or edits.in_repository(build.source / path)]
    clone.add_submodules(build, build.source, reporter, keep)
    records.update(build.source, submodules=sorted({*record["submodules"], *build.submodules}))


def _fill(build: Build, origin: str, staging: Path, reporter: Reporter) -> None:
    from torchsmith.source import origins

    origins.fill(build, origin, staging, reporter)
    for ref in (records.UPSTREAM, records.BASELINE):
        Git(staging)("update-ref", ref, "HEAD")


def _pins(build: Build, origin: str) -> str:
    if origin == "git":
        return digest(build.commit)
    return digest({folder: pin.sha256 for folder, pin in build.release.archives(origin).items()})


def _emptied(build: Build) -> bool:
    paths = build.submodules
    if ALL_SUBMODULES in paths:
        paths = tuple(Git(build.source).submodules())
    return not all(is_filled(build.source / path) for path in paths)
