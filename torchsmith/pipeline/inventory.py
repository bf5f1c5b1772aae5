"""The builds that a workspace holds, and removing them without losing the user's work."""

import contextlib
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from shlex import quote

import msgspec

from torchsmith.base import download
from torchsmith.base.errors import EditsError, InputError, TorchsmithError
from torchsmith.base.files import blocks, disk_usage, remove
from torchsmith.base.report import Reporter, indented, size
from torchsmith.base.workspace import Workspace
from torchsmith.pipeline import compilers, remembered, runner
from torchsmith.pipeline.resolve import described
from torchsmith.source import edits, folder_version, owned, tree, view_edits
from torchsmith.spec.build import Build
from torchsmith.spec.choices import choices_of
from torchsmith.spec.recipe import BUILD_TYPES, RecipeId
from torchsmith.spec.settings import Settings

# Not the submodules that views show, nor the libraries that a running build preloads.
_CACHES = ("conda", "repodata", "solver", "uv", "locks", "probes", "lldb", "lint")


class Entry(msgspec.Struct, frozen=True, dict=True):
    folder: Path
    build: Build | None  # None where its recipe is gone or broken
    stages: dict[str, str]
    bytes: int

    @cached_property
    def shared_bytes(self) -> int:
        """Those of its bytes that other builds have too, and that are on the disk once."""
        return blocks(self.folder).shared

    @property
    def recipe(self) -> str:
        return self.folder.parent.name

    @property
    def build_type(self) -> str:
        return build_type_of(self.folder)


def checkout_of(folder: Path) -> str | None:
    """The one that a build is of. None for the fetched source."""
    return choices_of(folder).source


def is_orphan(folder: Path) -> bool:
    checkout = checkout_of(folder)
    return checkout is not None and not Path(checkout).is_dir()


def has_checkouts(workspace: Workspace) -> bool:
    return any(map(checkout_of, folders(workspace)))


def build_type_of(folder: Path) -> str:
    return folder.name.partition("-")[0]


def folders(workspace: Workspace) -> list[Path]:
    found = sorted(workspace.root.glob("builds/*/*"))
    own = (path for path in found if "+" not in path.parent.name)  # and not a companion's
    return [path for path in own if path.is_dir() and build_type_of(path) in BUILD_TYPES]


def _with_companions(folder: Path) -> list[Path]:
    return [folder, *sorted(folder.parents[1].glob(f"{folder.parent.name}+*/{folder.name}"))]


def inspect(folder: Path, settings: Settings, reporter: Reporter) -> Entry:
    try:
        if is_orphan(folder):
            own = f"invoke clean --source {quote(str(checkout_of(folder)))}"
            every = "or all such builds with `invoke clean --gone`"
            raise InputError(f"its checkout is gone. Remove it with `{own}`, {every}.", "")
        build = build_in(folder, settings)
        return Entry(
            folder, build, runner.states(build), sum(map(disk_usage, _with_companions(folder)))
        )
    except TorchsmithError as error:
        reporter.warn(f"{folder}: {error.cause}")
        return Entry(folder, None, dict.fromkeys(runner.NAMES, "stale"), disk_usage(folder))


def build_in(folder: Path, settings: Settings) -> Build:
    """The build that a folder holds, with the choices that it was last given."""
    catalog = settings.catalog
    recipe = catalog.recipe(folder.parent.name)
    source = settings.workspace.source(recipe.name)
    choices = choices_of(folder)
    build = Build(
        settings,
        recipe,
        catalog.release(recipe.torch),
        build_type=build_type_of(folder),
        choices=choices,
        origin=tree.chosen_origin(source),
        ref=None if choices.source else tree.ref_of(source),
    )
    return compilers.chosen(described(build))


def clean_builds(workspace: Workspace, own: Sequence[Path], reporter: Reporter, force: bool) -> int:
    """Remove these builds' folders. Returns the bytes freed, as the others here do."""
    every = [path for folder in own for path in _with_companions(folder)]
    return _remove(workspace, every, [], reporter, force)


def forget(workspace: Workspace, folder: Path, reporter: Reporter) -> None:
    """Remove the build of a tree that torchsmith made for itself, with its logs and flags."""
    remembered.forget(workspace, folder.parent.name, build_type_of(folder), checkout_of(folder))
    with tree.held(folder, workspace, reporter):
        _remove_saving_work(workspace, folder, reporter, force=True)
    remove(workspace.logs(folder.parent.name) / folder.name)


def clean_recipe(build: Build, reporter: Reporter, force: bool) -> int:
    """Remove a recipe's builds, its source and environment, and a toolkit that no other uses."""
    workspace, name = build.paths.workspace, build.recipe.name
    builds = [folder for folder in folders(workspace) if folder.parent.name == name]
    builds += sorted(workspace.root.glob(f"builds/{name}+*/*/"))
    rest = [workspace.source(name), workspace.environment(name)]
    # Those of features, companions, wheels and --interpreter.
    rest += [path for own in rest for path in sorted(own.parent.glob(f"{name}+*"))]
    recipes = {folder.parent.name for folder in folders(workspace)} - {name}
    if all(other.cuda != build.recipe.cuda for other in filter(None, map(RecipeId.parse, recipes))):
        rest.append(workspace.toolkit(build.recipe.cuda))
    return _remove(workspace, builds, rest, reporter, force)


def clean_caches(workspace: Workspace, reporter: Reporter) -> int:
    """Remove downloads and the compiler cache, but no file that the user supplied or may edit."""
    if (cache := workspace.cache).exists():
        _check_is_ours(workspace)
    caches = [cache / name for name in _CACHES] + sorted(cache.glob("ccache/[0-9a-f]"))
    freed = _remove(workspace, [], caches, reporter, False, download.downloaded(workspace))
    for folder in [*cache.glob("downloads/*/"), *cache.glob("downloads")]:
        with contextlib.suppress(OSError):  # unless it is empty
            folder.rmdir()
    if kept := [str(path) for path in sorted(cache.glob("downloads/*/*"))]:
        reporter.say(
            f"These stay, as torchsmith is not known to have fetched them:{indented(kept)}"
        )
    return freed


def _remove(
    workspace: Workspace,
    builds: Sequence[Path],
    others: Sequence[Path],
    reporter: Reporter,
    force: bool,
    files: Sequence[Path] = (),
) -> int:
    builds, others = ([p for p in paths if p.exists()] for paths in (builds, others))
    if not (builds or others or files):
        return 0
    _check_is_ours(workspace)
    for path in (*builds, *others):
        if not path.parent.resolve().is_relative_to(workspace.root):
            raise InputError(
                f"{path} is reached through a link that leaves the workspace.",
                "Delete it yourself, if you mean to.",
            )
        _check_for_work(workspace, path, force)
    sizes = {path: 0 if path.is_symlink() else disk_usage(path) for path in (*builds, *others)}
    downloads = sum(map(disk_usage, files))
    lines = [f"{path} ({size(count)})" for path, count in sizes.items()]
    lines += [f"the downloads ({size(downloads)})"] if files else []
    reporter.say(f"Removing:{indented(lines, 30)}")
    if not reporter.confirm("Go on?"):
        raise InputError("Nothing was removed.", "Answer y to remove them.")
    workspace.prepare()
    kept = 0
    for path in sizes:
        with tree.held(path, workspace, reporter):
            kept += blocks(path).shared if path in builds else 0
            _remove_saving_work(workspace, path, reporter, force)
    for folder in builds:
        remove(workspace.logs(folder.parent.name) / folder.name)
    for path in files:
        with workspace.hold(path.parent, reporter):
            remove(path)
    return max(0, sum(sizes.values()) - kept) + downloads


def _check_is_ours(workspace: Workspace) -> None:
    if not workspace.marker.exists():
        raise InputError(
            f"{workspace.root} is not a torchsmith workspace.", "Check TORCHSMITH_HOME."
        )


def _check_for_work(workspace: Workspace, path: Path, force: bool) -> None:
    if path == workspace.source(path.name):
        edits.refuse_unless_forced(path, "Removing the source", force)
    elif not force and (stranded := view_edits.stranded(path)):
        raise EditsError(
            f"Removing {path} would lose files that you edited in its tree:{indented(stranded)}",
            "Move them into the source, or add --force to have them saved aside.",
        )


def _remove_saving_work(workspace: Workspace, path: Path, reporter: Reporter, force: bool) -> None:
    if path == workspace.source(path.name):
        edits.remove_tree(path, "Removing the source", workspace, reporter, force)
        return
    if (path / "tree").is_dir():
        _check_for_work(workspace, path, force)  # again: the prompt may have waited long
        if folder_version.is_older(path):
            owned.note_logged(path)
        owned.save_strays(path, "", workspace, reporter)
        edits.move_files(path, owned.Owned.of(path).strays(), workspace, reporter)
    edits.discard(path, workspace)
