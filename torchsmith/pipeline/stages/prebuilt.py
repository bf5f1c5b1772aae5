"""configure and compile for --prebuilt, which lay the source over upstream's own wheel."""

import shlex
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import msgspec

from torchsmith.base.errors import FetchError, InputError
from torchsmith.base.files import link
from torchsmith.base.git import UPSTREAM, Git
from torchsmith.base.records import Record
from torchsmith.base.report import indented
from torchsmith.base.versions import major_minor
from torchsmith.env.wheels import Wheel, nearest_nightly, nightly_index
from torchsmith.pipeline import install, manifest
from torchsmith.pipeline.script import own_task
from torchsmith.pipeline.stages.stage import Stage
from torchsmith.source import divergence, owned, survey, view
from torchsmith.source.files import SourceFiles, is_for_editors, scan
from torchsmith.spec.build import Build, Paths
from torchsmith.spec.context import Context


class _Chosen(msgspec.Struct):
    version: str
    head: str | None


class Laid(msgspec.Struct):
    inputs: list[str | None]
    files: str
    uncompiled: list[str]
    compared: bool


class _Links(msgspec.Struct):
    wheel: str = ""
    names: list[str] = []


_CHOSEN = Record("wheel.json", _Chosen)
_LAID = Record("laid.json", Laid)
_LINKS = Record("wheel-links.json", _Links)


def last(paths: Paths) -> Laid | None:
    return _LAID.read(paths.state)


class GetWheel(Stage):
    name = "configure"
    tries_options = True

    def before_any(self, context: Context) -> None:
        checkout = context.build.choices.source
        if checkout and not Git(Path(checkout)).is_sound():
            raise InputError(
                f"{checkout} is not a git checkout, so its edits to C++ could not be noticed.",
                "Give --source a git checkout, or compile it with --no-prebuilt.",
            )
        if context.targets:
            raise InputError("--prebuilt compiles no --target.", "Add --no-prebuilt.")

    def is_current(self, build: Build) -> bool:
        chosen = _CHOSEN.read(build.paths.state)
        return bool(chosen and chosen.head == _head(build) and _wheel(build).is_installed())

    def run(self, context: Context) -> None:
        build, earlier = context.build, _CHOSEN.read(context.build.paths.state)
        try:
            version = _version_for(build)
        except FetchError as error:
            if not earlier:
                raise
            version = earlier.version
            context.reporter.warn(f"keeping to torch {version}. {error.cause}")
        Wheel(build, version).ensure(context.reporter)
        _CHOSEN.write(build.paths.state, _Chosen(version, _head(build)))

    def plan(self, context: Context) -> list[str]:
        return ["# upstream's wheel, pinned by hash", own_task(context, "configure")]

    def trace(self, paths: Paths) -> Path:
        return paths.state / _CHOSEN.file


def _version_for(build: Build) -> str:
    """A release's binaries under main's Python would fail at import, or worse, later."""
    if tagged := divergence.tagged_release(build):
        return tagged
    if not (day := divergence.day_on_main(build)):
        return build.release.version
    if not divergence.is_of_main(build):
        named = build.settings.mirrors
        nightly = nearest_nightly(build, day, named.get("nightlies") or named.get("wheels"))
        return nightly or build.release.version
    if nightly := nearest_nightly(build, day, nightly_index(build)):
        return nightly
    raise InputError(
        f"{build.paths.source} grows out of main, so it needs a nightly wheel of "
        f"{major_minor(build.version)}, and the index has none for Python {build.python_abi}.",
        "Set mirrors.nightlies to upstream's index of them, bring the source up to date, or "
        "compile it with --no-prebuilt.",
    )


def _head(build: Build) -> str | None:
    return Git(build.paths.source).commit_of("HEAD") if build.choices.source or build.ref else None


def _wheel(build: Build) -> Wheel:
    chosen = _CHOSEN.read(build.paths.state)
    return Wheel(build, chosen.version if chosen else build.release.version)


class Overlay(Stage):
    name = "compile"

    def is_current(self, build: Build) -> bool:
        laid, sources = last(build.paths), scan(build)
        if not (laid and (laid.inputs, laid.files) == (_inputs(build), sources.fingerprint())):
            return False
        if not laid.compared and _has_commit(build):
            return False
        return install.is_importable(build.paths) and survey.is_intact(build, sources)

    def run(self, context: Context) -> None:
        with owned.recording(context.build.paths):
            _lay_over(context)

    def remind(self, context: Context) -> None:
        build, recorded = context.build, last(context.build.paths)
        wheel = _wheel(build)
        if recorded and not recorded.compared:
            context.reporter.warn(
                f"{build.paths.source} lacks the commit that torch {wheel.version} was built from, "
                "so their C++ may differ. To have them compared, run there:\n"
                f"  git fetch --depth 1 {build.release.git.url} {wheel.commit}"
            )
        if recorded and (names := recorded.uncompiled):
            flags = replace(build.choices, prebuilt=False).flags(["prebuilt"])
            command = shlex.join(["invoke", "build", *build.selecting_flags, *flags])
            context.reporter.warn(
                f"these differ from upstream's torch {wheel.version}, and have NO EFFECT until "
                f"they are compiled:{indented(names)}\nCompile them with `{command}`."
            )

    def plan(self, context: Context) -> list[str]:
        return [own_task(context, "compile")]

    def trace(self, paths: Paths) -> Path:
        return paths.view


def _has_commit(build: Build) -> bool:
    return bool(Git(build.paths.source).commit_of(_wheel(build).commit))


def _inputs(build: Build) -> list[str | None]:
    return [str(_wheel(build).folder), _head(build)]


def _lay_over(context: Context) -> None:
    build, paths, wheel = context.build, context.build.paths, _wheel(context.build)
    _LAID.remove(paths.state)
    # Through a linked folder, the source's new files would land in the wheel.
    earlier = _LINKS.read(paths.state) or _Links()
    for name in earlier.names:
        is_own = (paths.source / name).exists() and not is_for_editors(paths.source / name)
        if (is_own or earlier.wheel != str(wheel.folder)) and (paths.view / name).is_symlink():
            (paths.view / name).unlink()
    sources = view.sync(build, context.reporter)
    names = _supplied(build, wheel, sources)
    _LINKS.write(paths.state, _Links(str(wheel.folder), names))
    for name in names:
        link(paths.view / name, wheel.folder / name)
    for stale in [path for path in paths.site.glob("*") if not path.exists()]:
        stale.unlink()
    install.publish(build, [name for name in names if "/" not in name])
    manifest.write_for_wheel(build, wheel.version, wheel.lock)
    uncompiled, compared = divergence.uncompiled(build, wheel.commit)
    view.settle(build, sources, contents=False)
    _LAID.write(paths.state, Laid(_inputs(build), sources.fingerprint(), uncompiled, compared))


def _supplied(build: Build, wheel: Wheel, sources: SourceFiles) -> list[str]:
    """What the wheel adds. A module that the source has lost is not brought back.

    Other packages are in the view too, as torch's libraries look for NVIDIA's beside it.
    """
    parents = {name[: at + 1] for name in sources.folders for at, c in enumerate(name) if c == "/"}

    def lacking(folder: str) -> Iterator[str]:
        for path in (wheel.folder / folder).glob("[!.]*"):
            name = folder + path.name
            if f"{name}/" in parents:
                yield from lacking(f"{name}/")
            elif name not in sources.marks and path.name != "__pycache__" and name != "bin":
                yield name

    names, git = sorted(lacking("")), Git(build.paths.source, env={"GIT_LITERAL_PATHSPECS": "1"})
    commits = filter(git.commit_of, [UPSTREAM, "HEAD", wheel.commit])
    lost = {n for at in commits for n in git.names("ls-tree", "-z", "--name-only", at, *names)}
    return [name for name in names if name not in lost]
