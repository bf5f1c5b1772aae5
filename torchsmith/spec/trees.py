"""The tree that a command stands in, which is the one that it means."""

from dataclasses import dataclass
from pathlib import Path

from torchsmith.base.files import read_state
from torchsmith.base.workspace import Workspace


@dataclass(frozen=True)
class Tree:
    folder: Path
    checkout: Path | None  # None: a recipe's fetched source
    workspace: Workspace | None = None  # if the folder is in one
    recipe: str | None = None


def around(start: Path) -> Tree | None:
    """A build's view stands for its source, and a companion's tree for PyTorch's."""
    for folder in (start, *start.parents):
        if tree := _in_workspace(folder):
            return tree
        if (folder / "torch/__init__.py").is_file() and (folder / "CMakeLists.txt").is_file():
            return _in_workspace(folder.parent) or Tree(folder, folder)
    return None


def _in_workspace(folder: Path) -> Tree | None:
    source, build = Workspace(folder.parent.parent), Workspace(folder.parent.parent.parent)
    if folder.parent.name == "sources" and source.marker.is_file():
        return Tree(folder, None, source, folder.name.partition("+")[0])
    if folder.parent.parent.name == "builds" and build.marker.is_file():
        recipe = folder.parent.name.partition("+")[0]
        choices = read_state(build.builds(recipe) / folder.name / "state" / "choices.json")
        return Tree(folder, Path(own) if (own := choices.get("source")) else None, build, recipe)
    return None


def project_record(workspace: Workspace, recipe: str) -> Path:
    """It names the project that last worked on a fetched source, and so has its patches."""
    return workspace.builds(recipe) / "project.json"
