"""The flags that are remembered for each tree, recipe and build type."""

import itertools
from dataclasses import replace
from pathlib import Path

from torchsmith.base.workspace import Workspace
from torchsmith.spec import migrations, trees
from torchsmith.spec.build import Build, checkout_label
from torchsmith.spec.choices import Choices, keep_choices, read_choices, write_choices


def read(workspace: Workspace, recipe: str, build_type: str, checkout: str | None) -> Choices:
    own = _file(workspace, recipe, build_type, checkout)
    others = migrations.remembered_elsewhere(own.parent, build_type)
    for path in itertools.chain([own], others):
        if (choices := read_choices(path)) and choices.source == checkout:
            return choices
    return Choices(source=checkout)


def write(build: Build, is_aside: bool = False) -> None:
    """Make this build's choices the ones that later commands in its tree start from."""
    paths, checkout = build.paths, build.choices.source
    where = paths.workspace, build.recipe.name, build.build_type
    # Until it is configured, a build is not tied to the GPUs of the machine that fetched it.
    choices = build.choices if paths.cmake_dir.is_dir() else replace(build.choices, detected=None)
    own = replace(read(*where, checkout), prebuilt=True) if choices.prebuilt else choices
    keep_choices(paths.folder, choices)
    if is_aside:  # its folder alone records them
        return
    if (held := read_choices(_file(*where, checkout))) and held.source not in (None, checkout):
        write_choices(_file(*where, held.source), read(*where, held.source))
    write_choices(_file(*where, checkout), own)  # with --prebuilt, it keeps the compiled build's
    if not checkout:
        trees.note_project(paths.workspace, build.recipe.name, build.settings.project)


def forget(workspace: Workspace, recipe: str, build_type: str, checkout: str | None) -> None:
    if checkout:
        _file(workspace, recipe, build_type, checkout).unlink(missing_ok=True)


def _file(workspace: Workspace, recipe: str, build_type: str, checkout: str | None) -> Path:
    name = f"{build_type}-{checkout_label(checkout)}" if checkout else build_type
    return workspace.builds(recipe) / f"{name}.json"
