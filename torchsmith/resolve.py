"""From settings, flags and remembered choices to a build."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from torchsmith.build import Build
from torchsmith.config.catalog import DEFAULT_RECIPE, Catalog
from torchsmith.config.choices import Request, read_choices, write_choices
from torchsmith.config.recipe import BUILD_TYPES, Recipe
from torchsmith.config.settings import ORIGINS, Settings, one_of
from torchsmith.errors import InputError
from torchsmith.source import records
from torchsmith.workspace import Workspace


def resolve(settings: Settings, request: Request) -> Build:
    """Describe the build that a request means. Writes nothing."""
    catalog, workspace = Catalog(settings.project), Workspace(settings.home)
    recipe = recipe_for(settings, request)
    release = catalog.release(recipe.torch)
    build_type = one_of("build type", request.build_type, BUILD_TYPES) or recipe.build_type
    choices = read_choices(choices_file(workspace, recipe.name, build_type)).changed_by(request)
    for name in choices.features or recipe.features:
        one_of(f"feature of PyTorch {release.version}", name, release.features)
    if choices.source and (found := _version_of(Path(choices.source))) not in release.version_txt:
        raise InputError(
            f"{choices.source} is PyTorch {found}, and the recipe {recipe.name} "
            f"builds {release.version}.",
            "Check out that release, or name a recipe for this one (see `invoke recipes`).",
        )
    if choices.plain and (choices.debug_files or request.batch):
        raise InputError(
            "--plain turns off what --debug-files and --batch rely on.",
            "Add --no-plain, or --no-debug-files.",
        )
    origin = one_of("origin", request.origin, ORIGINS) or settings.origin
    if origin is None and not request.reset:
        origin = records.origin_of(workspace.source(recipe.name))
    top = f"{choices.source or workspace.source(recipe.name)}/"
    patterns = (pattern.removeprefix(top).removeprefix("./") for pattern in choices.debug_files)
    choices = replace(choices, debug_files=tuple(dict.fromkeys(patterns)))
    return Build(settings, recipe, release, build_type, choices, origin)


def remember(build: Build) -> None:
    """Make this build's choices the ones that later commands start from."""
    path = choices_file(build.workspace, build.recipe.name, build.build_type)
    write_choices(path, build.choices)
    write_choices(build.state("choices"), build.choices)


def choices_file(workspace: Workspace, recipe: str, build_type: str) -> Path:
    return workspace.builds(recipe) / f"{build_type}.json"


def recipe_for(settings: Settings, request: Request) -> Recipe:
    catalog = Catalog(settings.project)
    if request.recipe and (request.python or request.cuda):
        raise InputError(
            "--recipe already names a Python and a CUDA version.",
            "Give either --recipe, or --python with --cuda.",
        )
    if request.recipe:
        return catalog.recipe(request.recipe)
    default = settings.recipe or DEFAULT_RECIPE
    if request.python or request.cuda:
        cuda = (request.cuda or "cpu").lower().replace(".", "").removeprefix("cuda")
        cuda = "cpu" if cuda in ("cpu", "none") else f"cuda{cuda}"
        return catalog.recipe(f"{request.python or default.partition('-')[0]}-{cuda}")
    if request.source is None:
        return catalog.recipe(default)
    found = _version_of(request.source)
    for name in [default, *catalog.recipe_names()]:
        recipe = catalog.recipe(name)
        if found in catalog.release(recipe.torch).version_txt:
            return recipe
    raise InputError(
        f"{request.source} is PyTorch {found}, and no recipe builds that release.",
        "Check out a release that `invoke recipes` lists, or add a recipe for this one.",
    )


def _version_of(checkout: Path) -> str:
    if not (checkout / "version.txt").is_file():
        raise InputError(
            f"{checkout} has no version.txt, so it is not a PyTorch checkout.",
            "Give --source the top folder of one, or go back to the fetched source with --reset.",
        )
    return (checkout / "version.txt").read_text("utf-8-sig", errors="replace").strip()
