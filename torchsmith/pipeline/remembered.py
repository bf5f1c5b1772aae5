"""The flags that are remembered for each tree, recipe and build type."""

from dataclasses import replace
from pathlib import Path

from torchsmith.base.files import write_state
from torchsmith.base.workspace import Workspace
from torchsmith.spec import trees
from torchsmith.spec.build import Build, checkout_label
from torchsmith.spec.choices import Choices, read_choices, write_choices


def read(workspace: Workspace, recipe: str, build_type: str, checkout: str | None) -> Choices:
    """An earlier release kept one file for all trees, and a copy in each build."""
    files = [_file(workspace, recipe, build_type, tree) for tree in (checkout, None)]
    copies = workspace.builds(recipe).glob(f"{build_type}*/state/choices.json")
    for path in (*files, *sorted(copies, key=lambda path: -path.stat().st_mtime_ns)):
        if path.exists() and (choices := read_choices(path)).source == checkout:
            return choices
    return Choices(source=checkout)


def write(build: Build) -> None:
    """Make this build's choices the ones that later commands in its tree start from."""
    paths, checkout = build.paths, build.choices.source
    where = paths.workspace, build.recipe.name, build.build_type
    # Until it is configured, a build is not tied to the GPUs of the machine that fetched it.
    choices = build.choices if paths.cmake_dir.is_dir() else replace(build.choices, detected=None)
    own = replace(read(*where, checkout), prebuilt=True) if choices.prebuilt else choices
    write_choices(paths.state("choices"), choices)
    if (other := read_choices(_file(*where, checkout)).source) not in (None, checkout):
        write_choices(_file(*where, other), read(*where, other))  # which this file held
    write_choices(_file(*where, checkout), own)  # with --prebuilt, it keeps the compiled build's
    if not checkout:
        project = {"project": str(build.settings.project)}
        write_state(trees.project_record(paths.workspace, build.recipe.name), project)


def _file(workspace: Workspace, recipe: str, build_type: str, checkout: str | None) -> Path:
    name = f"{build_type}-{checkout_label(checkout)}" if checkout else build_type
    return workspace.builds(recipe) / f"{name}.json"
