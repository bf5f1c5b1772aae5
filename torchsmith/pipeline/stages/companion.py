"""The stages that --with adds. Each belongs to the stage of the same name, and follows it."""

from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from torchsmith.accel import ccache
from torchsmith.base.files import digest, link, remove
from torchsmith.base.process import Command
from torchsmith.base.records import Record
from torchsmith.compile import budget, extension
from torchsmith.diagnose.failures import run_logged
from torchsmith.env import prefix
from torchsmith.pipeline import install
from torchsmith.pipeline.script import own_task
from torchsmith.pipeline.stages import compile as compile_stage
from torchsmith.pipeline.stages import configure, test
from torchsmith.pipeline.stages.fetch import Fetch
from torchsmith.pipeline.stages.patch import Patch
from torchsmith.pipeline.stages.stage import Stage
from torchsmith.source import owned, seen, survey, tree, view
from torchsmith.source.files import SourceFiles, scan
from torchsmith.spec.build import Build, Paths
from torchsmith.spec.companion import Companion, companions_of
from torchsmith.spec.context import Context


class _Objects(msgspec.Struct):
    against: str = ""  # the torch that they were compiled for
    read: seen.Inputs = msgspec.field(default_factory=seen.Inputs)  # of neither's source


class _Built(msgspec.Struct):
    native: str
    libraries: list[str]


class _Published(msgspec.Struct):
    against: str
    files: str
    outputs: list[str]


_OBJECTS = Record("objects.json", _Objects)
_BUILT = Record("built.json", _Built)
_PUBLISHED = Record("published.json", _Published)
_TESTED = Record("test.json", test.Tested)


def stages_of(build: Build) -> list[Stage]:
    found: list[Stage] = []
    for each in companions_of(build):
        found += [_Env(each), _Source(each, Fetch()), _Source(each, Patch())]
        found += [_Compile(each), _Test(each)]
    return found


@dataclass
class _ForCompanion(Stage):
    companion: Companion

    @property
    def title(self) -> str:
        return f"{self.companion.title}-{self.name}"

    def plan(self, context: Context) -> list[str]:
        return [own_task(context, self.name)]


class _Env(_ForCompanion):
    name = "env"

    def is_current(self, build: Build) -> bool:
        wanted = self.companion.own_packages
        return not wanted or prefix.is_installed(wanted, self.companion.own_prefix)

    def run(self, context: Context) -> None:
        if wanted := self.companion.own_packages:
            prefix.ensure(
                wanted, self.companion.own_prefix, context.build.settings, context.reporter
            )


@dataclass
class _Source(_ForCompanion):
    stage: Stage

    def __post_init__(self) -> None:
        self.name = self.stage.name

    def before_any(self, context: Context) -> None:
        self.stage.before_any(replace(context, build=self.companion))

    def is_current(self, build: Build) -> bool:
        return self.stage.is_current(self.companion)

    def run(self, context: Context) -> None:
        paths = self.companion.paths
        with tree.held(paths.source, paths.workspace, context.reporter):
            self.stage.run(replace(context, build=self.companion))

    def trace(self, paths: Paths) -> Path:
        return self.companion.paths.source


class _Compile(_ForCompanion):
    name = "compile"
    parallel = True

    def is_current(self, build: Build) -> bool:
        published = _PUBLISHED.read(self.companion.paths.state)
        if not (published and published.against == self._against() and self._objects_hold()):
            return False
        sources = scan(self.companion)
        made = (build.paths.site / name for name in published.outputs)
        same = published.files == sources.fingerprint() and all(map(Path.exists, made))
        return same and survey.is_intact(self.companion, sources)

    def run(self, context: Context) -> None:
        companion, paths = self.companion, self.companion.paths
        with owned.recording(paths):
            sources, against = view.sync(companion, context.reporter), self._against()
            _PUBLISHED.remove(paths.state)
            # Times cannot be trusted across two builds. The compiler cache goes by content.
            if not self._objects_hold():
                _BUILT.remove(paths.state)
                for stale in list(paths.cmake_dir.rglob("*.o")):
                    remove(stale)
                _OBJECTS.write(paths.state, _Objects(against))
            marks = [mark for mark in sources.marks.items() if not self._is_python(mark[0])]
            built, native = _BUILT.read(paths.state), digest(against, marks)
            if not (built and built.native == native and all(map(Path.exists, self._made(built)))):
                _BUILT.remove(paths.state)
                self._run_setup(context, sources)
                _BUILT.write(paths.state, built := _Built(native, self._libraries()))
            outputs = self._publish(built)
            view.settle(companion, sources)
            _PUBLISHED.write(paths.state, _Published(against, sources.fingerprint(), outputs))

    def _run_setup(self, context: Context, sources: SourceFiles) -> None:
        """Its own files and torch's have their fingerprints. This notes any others."""
        companion, paths = self.companion, self.companion.paths
        watch, objects = (
            seen.Watch.begin(companion, sources),
            _OBJECTS.read(paths.state) or _Objects(),
        )
        command = extension.command(companion, context.jobs, _cache(context.build))
        with budget.sharing(context, command, budget.COMPILERS) as shared:
            run_logged(replace(context, build=companion), self.title, shared)
        accesses = watch.accesses(extension.STEP)[extension.STEP]
        own = (
            f"{paths.workspace.root}/builds/",
            f"{paths.source}/",
            f"{context.build.paths.source}/",
        )
        others = {
            path for path in (*accesses.read, *objects.read.files) if not path.startswith(own)
        }
        inputs = watch.inputs(
            seen.Accesses(others, written=accesses.written, opaque=accesses.opaque)
        )
        _OBJECTS.write(paths.state, _Objects(objects.against, seen.Inputs(inputs.files)))

    def _objects_hold(self) -> bool:
        paths = self.companion.paths
        objects = _OBJECTS.read(paths.state)
        return bool(objects and objects.against == self._against() and objects.read.hold(paths))

    def _against(self) -> str:
        paths = self.companion.parent.paths
        configured, compiled = configure.last(paths), compile_stage.last(paths)
        torch = (
            configured and [configured.native, configured.decided],
            compiled and compiled.headers,
        )
        return digest(torch, extension.variables(self.companion), extension.flags(self.companion))

    def _is_python(self, name: str) -> bool:
        folders = tuple(f"{folder}/" for folder in self.companion.description.folders)
        return name.endswith(".py") and name.startswith(folders)

    def _made(self, built: _Built) -> list[Path]:
        return [self.companion.paths.view / name for name in built.libraries]

    def _libraries(self) -> list[str]:
        top = self.companion.paths.view
        found = (
            p for name in self.companion.description.folders for p in top.glob(f"{name}/**/*.so")
        )
        return [str(path.relative_to(top)) for path in found]

    def _publish(self, built: _Built) -> list[str]:
        """Returns what must stay in the site for it to work."""
        companion, paths = self.companion, self.companion.paths
        named = (paths.view / name for name in companion.description.folders)
        folders = [folder for folder in named if folder.is_dir()]  # releases differ
        metadata = {path for folder in folders for path in folder.parent.glob("*.egg-info")}
        for path in (*folders, *metadata):
            link(paths.site / path.name, path)
        names = [path.name for path in (*folders, *metadata)]
        if companion.own_packages:  # sitecustomize adds it to the path
            inside = paths.site_packages.relative_to(paths.venv)
            link(paths.site / f"{companion.title}.packages", companion.own_prefix / inside)
        install.write_hooks(companion.parent)
        return [*names, *map(str, self._made(built))]


class _Test(_ForCompanion):
    name = "test"

    def is_current(self, build: Build) -> bool:
        return _TESTED.read(self.companion.paths.state) == test.Tested(self._fingerprint())

    def run(self, context: Context) -> None:
        before, paths = self._fingerprint(), self.companion.paths
        _TESTED.remove(paths.state)
        test.check_companion(context, self.companion, self.title)
        _TESTED.write(paths.state, test.Tested(before))

    def _fingerprint(self) -> str:
        script, torch = self.companion.checks_script, test.last(self.companion.parent)
        published = _PUBLISHED.read(self.companion.paths.state)
        return digest(torch, published, script and script.read_bytes())


def _cache(build: Build) -> Command | None:
    return ccache.for_companions(build) if build.accelerated else None
