"""The builds that a workspace holds, and removing them without losing the user's work."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from torchsmith.base.errors import EditsError, InputError, TorchsmithError
from torchsmith.base.files import disk_usage, remove
from torchsmith.base.report import Reporter, indented, size
from torchsmith.base.workspace import Workspace
from torchsmith.pipeline import compilers, runner
from torchsmith.pipeline.resolve import described
from torchsmith.source import edits, strays, tree, view
from torchsmith.spec.build import Build, Paths
from torchsmith.spec.choices import read_choices
from torchsmith.spec.recipe import BUILD_TYPES, RecipeId
from torchsmith.spec.settings import Settings


@dataclass(frozen=True)
class Entry:
    folder: Path
    build: Build | None  # None where its recipe is gone or broken
    stages: dict[str, str]
    bytes: int

    @property
    def recipe(self) -> str:
        return self.folder.parent.name

    @property
    def build_type(self) -> str:
        return build_type_of(self.folder)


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
    choices = read_choices(folder / "state" / "choices.json")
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


def clean_build(paths: Paths, reporter: Reporter, force: bool) -> int:
    """Remove one build. Returns the bytes freed, as the others here do."""
    return _remove(paths.workspace, _with_companions(paths.folder), [], reporter, force)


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
    """Remove downloads and the compiler cache. One that is set to live elsewhere stays."""
    # Views link to the submodules that are unpacked there, and a running build preloads the rest.
    in_use = ("stand-ins", "guard", "huge_pages")
    caches = [path for path in sorted(workspace.cache.glob("*")) if path.name not in in_use]
    return _remove(workspace, [], caches, reporter, force=False)


def _remove(
    workspace: Workspace,
    builds: Sequence[Path],
    others: Sequence[Path],
    reporter: Reporter,
    force: bool,
) -> int:
    builds, others = ([p for p in paths if p.exists()] for paths in (builds, others))
    if not (builds or others):
        return 0
    if not workspace.marker.exists():
        raise InputError(
            f"{workspace.root} is not a torchsmith workspace.", "Check TORCHSMITH_HOME."
        )
    for path in (*builds, *others):
        if not path.parent.resolve().is_relative_to(workspace.root):
            raise InputError(
                f"{path} is reached through a link that leaves the workspace.",
                "Delete it yourself, if you mean to.",
            )
        _check_for_work(workspace, path, force)
    sizes = {path: 0 if path.is_symlink() else disk_usage(path) for path in (*builds, *others)}
    reporter.say(f"Removing:{indented([f'{path} ({size(n)})' for path, n in sizes.items()], 20)}")
    if not reporter.confirm("Go on?"):
        raise InputError("Nothing was removed.", "Answer y to remove them.")
    workspace.prepare()
    for path in sizes:
        with tree.held(path, workspace, reporter):
            _remove_saving_work(workspace, path, reporter, force)
    for folder in builds:
        remove(workspace.logs(folder.parent.name) / folder.name)
    return sum(sizes.values())


def _check_for_work(workspace: Workspace, path: Path, force: bool) -> None:
    if path == workspace.source(path.name):
        edits.refuse_unless_forced(path, "Removing the source", force)
    elif not force and (stranded := view.stranded_edits(path)):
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
        own = {*view.stranded_edits(path), *strays.under(path, path / "tree")}
        edits.move_files(path / "tree", sorted(own), workspace, reporter)
    edits.discard(path, workspace)
