"""One frozen description of a build. Stages read it and nothing else."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from torchsmith.config.catalog import Catalog
from torchsmith.config.choices import Choices
from torchsmith.config.recipe import Recipe
from torchsmith.config.release import ALL_SUBMODULES, Feature, Release
from torchsmith.config.settings import Settings
from torchsmith.files import digest
from torchsmith.workspace import Workspace

CXX11_ABI = "_GLIBCXX_USE_CXX11_ABI"


@dataclass(frozen=True)
class Build:
    settings: Settings
    recipe: Recipe
    release: Release
    build_type: str
    choices: Choices
    origin: str | None  # None: git, or Debian where git does not answer

    @cached_property
    def workspace(self) -> Workspace:
        return Workspace(self.settings.home)

    @property
    def catalog(self) -> Catalog:
        return Catalog(self.settings.project)

    # What is built

    @property
    def feature_names(self) -> tuple[str, ...]:
        return self.choices.features or self.recipe.features

    @property
    def features(self) -> list[Feature]:
        return [self.release.features[name] for name in self.feature_names]

    @property
    def submodules(self) -> tuple[str, ...]:
        paths = {path for feature in self.features for path in feature.submodules}
        return (ALL_SUBMODULES,) if ALL_SUBMODULES in paths else tuple(sorted(paths))

    @property
    def options(self) -> dict[str, str]:
        """Upstream's options. `--set` beats the recipe, which beats its features."""
        options = {"USE_CUDA": "0", "USE_ROCM": "0", CXX11_ABI: "1"}
        for feature in self.features:
            options.update(feature.options)
        return {**options, **self.recipe.options, **self.choices.options}

    @property
    def accelerated(self) -> bool:
        return not self.choices.plain

    @property
    def batched(self) -> bool:
        """On by default only for the exact options that were shown to give the same result."""
        if self.choices.plain or self.choices.batch is not None:
            return self.accelerated and bool(self.choices.batch)
        proven = set(self.feature_names) <= set(self.release.batching.proven)
        return proven and not self.recipe.options and not self.choices.options

    # Where it is built

    @cached_property
    def name(self) -> str:
        """Plain builds and builds of a user's checkout get folders of their own."""
        parts = [self.build_type]
        if self.choices.plain:
            parts.append("plain")
        if self.choices.source:
            folder = re.sub(r"[^\w.]", "_", Path(self.choices.source).name, flags=re.ASCII)
            parts += [folder, digest(self.choices.source)[:6]]
        return "-".join(parts)

    @property
    def selector(self) -> str:
        """The flags that name this build, for messages."""
        kind = "--debug" if self.build_type == "debug" else f"--build-type {self.build_type}"
        return f"--recipe {self.recipe.name} {kind}"

    @cached_property
    def prefix(self) -> Path:
        return self.workspace.environment(self.recipe.name)

    @property
    def python(self) -> Path:
        return self.prefix / "bin" / "python"

    @property
    def accelerators(self) -> Path:
        return self.workspace.tool("accelerators")

    @cached_property
    def source(self) -> Path:
        own = self.choices.source
        return Path(own) if own else self.workspace.source(self.recipe.name)

    @cached_property
    def folder(self) -> Path:
        return self.workspace.builds(self.recipe.name) / self.name

    @cached_property
    def view(self) -> Path:
        """The tree that upstream builds in: links to the source, plus generated files."""
        return self.folder / "tree"

    @cached_property
    def cmake_dir(self) -> Path:
        return self.view / "build"

    @property
    def site(self) -> Path:
        """The folder on PYTHONPATH that makes this build's torch importable."""
        return self.folder / "site"

    @property
    def manifest(self) -> Path:
        return self.folder / "manifest.json"

    def state(self, name: str) -> Path:
        return self.folder / "state" / f"{name}.json"

    def log(self, name: str) -> Path:
        return self.workspace.logs(self.recipe.name) / self.name / f"{name}.log"
