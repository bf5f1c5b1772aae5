"""Finding recipes, releases and patches: the user's project first, then torchsmith's own."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from torchsmith.config.recipe import NAME, Recipe, Requirements, read_recipe, read_tool
from torchsmith.config.release import Release, read_release
from torchsmith.errors import InputError, suggest

DEFAULT_RECIPE = "3.10-cpu"

_PACKAGE = Path(__file__).resolve().parent.parent
BUILT_IN = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent


@dataclass(frozen=True)
class Catalog:
    project: Path

    def recipe_names(self) -> list[str]:
        return sorted(self._recipe_files())

    def recipe(self, name: str) -> Recipe:
        files = self._recipe_files()
        if name.lower() not in files:
            raise InputError(
                f"There is no recipe '{name}'.",
                f"{suggest(name, files)} To add one, copy a recipe into "
                f"{self.project / 'environments'}, edit it and run `invoke lock --recipe NAME`.",
            )
        return read_recipe(files[name.lower()], self._yaml_files("environments/releases"))

    def release(self, version: str) -> Release:
        return read_release(self._yaml_files("environments/releases")[version])

    def tool_names(self) -> list[str]:
        return sorted(self._yaml_files("environments/tools"))

    def tool(self, name: str) -> Requirements:
        return read_tool(self._yaml_files("environments/tools")[name])

    def patches(self, version: str) -> list[Path]:
        """A release's series, in order of name. A project's patch replaces ours of that name."""
        files = {path.name: path for path in self._files(f"patches/{version}", "*.patch")}
        return [files[name] for name in sorted(files)]

    def _recipe_files(self) -> dict[str, Path]:
        files = self._yaml_files("environments")
        return {name: path for name, path in files.items() if NAME.fullmatch(name)}

    def _yaml_files(self, folder: str) -> dict[str, Path]:
        files = [path for path in self._files(folder, "*") if ".conda-lock" not in path.name]
        return {p.stem.lower(): p for p in files if p.suffix.lower() in (".yaml", ".yml")}

    def _files(self, folder: str, pattern: str) -> list[Path]:
        roots = dict.fromkeys([BUILT_IN, self.project])
        return [path for root in roots for path in sorted((root / folder).glob(pattern))]
