"""fetch: get the pinned source, or what the user's own checkout lacks."""

from __future__ import annotations

from pathlib import Path

from torchsmith.build import Build
from torchsmith.config.release import ALL_SUBMODULES
from torchsmith.errors import FetchError
from torchsmith.files import digest, remove, write_state
from torchsmith.source import edits, records
from torchsmith.source.git import Git
from torchsmith.stages.base import Job, own_task, stamp

NAME = "fetch"


def is_current(build: Build) -> bool:
    if build.choices.source:
        wanted = _stand_ins(build)
        recorded = stamp(build, NAME).get("stand_ins")
        return recorded == wanted and all(Path(folder).is_dir() for folder in wanted.values())
    return _has_tree(build) and not _lacks_submodules(build)


def run(job: Job) -> None:
    from torchsmith.source import origins  # slow to import, and seldom needed

    build = job.build
    if build.choices.source:
        _supply_stand_ins(job)
    elif not _has_tree(build):
        _replace_tree(job)
    elif _lacks_submodules(build):
        record = records.read(build.source)
        if record["origin"] == "debian":
            origins.debian_pins(build)  # explains why it cannot
        origins.add_submodules(build, build.source, job.reporter)
        records.update(build.source, submodules=sorted({*record["submodules"], *build.submodules}))


def plan(job: Job) -> list[str]:
    build = job.build
    origin = build.origin or "git, else debian"
    what = "what its empty submodules need" if build.choices.source else f"from {origin}"
    return [f"# {build.source}: {what}", own_task(build, NAME)]


def _pins(build: Build, origin: str) -> str:
    release = build.release
    if origin == "git":
        return digest(release.commit)
    folders = {".": release.archive, **release.stand_ins}
    return digest({folder: pin and pin.sha256 for folder, pin in folders.items()})


def _has_tree(build: Build) -> bool:
    record = records.read(build.source)
    origin = build.origin or record.get("origin", "")
    return record.get("origin") == origin and record.get("pins") == _pins(build, origin)


def _lacks_submodules(build: Build) -> bool:
    present = set(records.read(build.source)["submodules"])
    return ALL_SUBMODULES not in present and not present >= set(build.submodules)


def _replace_tree(job: Job) -> None:
    """Fetch beside the old tree, which stays as it is until the new one is whole."""
    from torchsmith.source import origins

    build, reporter = job.build, job.reporter
    action = "Fetching the source again"
    edits.refuse_unless_forced(build.source, action, job.force)
    origin = origins.choose(build, reporter)
    where = "git" if origin == "git" else "Debian's source archive"
    reporter.say(f"Fetching PyTorch {build.release.version} from {where}")
    staging = build.workspace.tmp / f"fetch-{build.recipe.name}"
    remove(staging)
    (origins.from_git if origin == "git" else origins.from_debian)(build, staging, reporter)
    for ref in (records.UPSTREAM, records.BASELINE):
        Git(staging)("update-ref", ref, "HEAD")
    submodules = build.submodules if origin == "git" else sorted(build.release.stand_ins)
    records.update(staging, origin=origin, pins=_pins(build, origin), submodules=submodules)
    if edits.refuse_unless_forced(build.source, action, job.force):
        edits.move_aside(build.source, build.workspace, reporter)
    edits.discard(build.source, build.workspace)
    build.source.parent.mkdir(exist_ok=True)
    staging.rename(build.source)


def _stand_ins(build: Build) -> dict[str, str]:
    """For each needed submodule that the checkout leaves empty, the folder that stands in."""
    empty = [
        path
        for path in build.submodules
        if path != ALL_SUBMODULES and not any((build.source / path).glob("[!.]*"))
    ]
    if lacking := [path for path in empty if path not in build.release.stand_ins]:
        raise FetchError(
            f"{build.source} lacks the submodules {', '.join(lacking)}.",
            "Run `git submodule update --init` there.",
        )
    unpacked = build.workspace.cache / "stand-ins"
    return {path: str(unpacked / build.release.stand_ins[path].sha256) for path in empty}


def _supply_stand_ins(job: Job) -> None:
    from torchsmith.net.download import fetch_pin
    from torchsmith.source.archive import unpack

    build = job.build
    wanted = _stand_ins(build)
    for path, folder in wanted.items():
        pin = build.release.stand_ins[path]
        job.reporter.say(f"{path} is empty in your checkout; the build uses {pin.name}")
        with build.workspace.hold(Path(folder), job.reporter):
            if not Path(folder).is_dir():
                staging = build.workspace.tmp / pin.sha256
                remove(staging)
                unpack(fetch_pin(pin, build.settings, job.reporter), staging)
                Path(folder).parent.mkdir(exist_ok=True)
                staging.rename(folder)
    write_state(build.state(NAME), {"stand_ins": wanted})
