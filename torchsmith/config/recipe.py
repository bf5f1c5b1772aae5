"""Recipes: what to build, and with which packages."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from torchsmith.config import document
from torchsmith.config.document import Node
from torchsmith.errors import InputError

BUILD_TYPES = ("debug", "relwithdebinfo", "release")
VERIFIED = ("built and tested", "configured", "environment installed", "locked only")
PLATFORMS = ("linux-64",)
NAME = re.compile(r"\d+\.\d+-(?:cpu|cuda\d+)(?:-[a-z0-9][a-z0-9_-]*)?", re.IGNORECASE)
OPTION_NAME = r"[A-Za-z_][A-Za-z0-9_]*"
_SPEC = r"[A-Za-z0-9_][\w.-]*\s*([=<>!~ ][\w.*,|=<>!~+ ]*)?"


@dataclass(frozen=True)
class Requirements:
    """What a lock is solved from."""

    name: str
    file: Path
    platform: str
    conda: tuple[str, ...]
    pip: tuple[str, ...] = ()

    @property
    def lock(self) -> Path:
        return self.file.with_name(f"{self.file.stem}.conda-lock.yml")


@dataclass(frozen=True)
class Recipe:
    name: str
    python: str
    cuda: str
    torch: str
    features: tuple[str, ...]
    build_type: str
    verified: str
    options: Mapping[str, str]
    requirements: Requirements


def read_recipe(path: Path, releases: Mapping[str, Path]) -> Recipe:
    fields = document.load(
        path,
        required=["python", "torch", "packages"],
        optional=["cuda", "features", "build_type", "verified", "platform", "pip", "options"],
    )

    def choice(key: str, valid: tuple[str, ...], default: str) -> str:
        return default if fields[key].value is None else fields[key].choice(valid)

    version = fields["python"].text(r"3\.\d+(\.\d+)?", "a version such as 3.10")
    python = ".".join(version.split(".")[:2])
    cuda = choice("cuda", ("cpu",), "cpu")
    name = path.stem.lower()
    if name.split("-")[:2] != [python, cuda]:
        raise InputError(
            f"{path}:{fields['python'].line}: the recipe says Python {python} and {cuda}, "
            "but its file name does not.",
            f"Name the file {python}-{cuda}.yaml or {python}-{cuda}-<label>.yaml.",
        )
    # Without the build string, the solver may pick PyPy.
    interpreter = f"python={version}{'.*' if version == python else ''}=*_cpython"
    return Recipe(
        name=name,
        python=python,
        cuda=cuda,
        torch=fields["torch"].choice(releases),
        features=_features(fields["features"]),
        build_type=choice("build_type", BUILD_TYPES, "release"),
        verified=choice("verified", VERIFIED, "locked only"),
        options=read_options(fields["options"]),
        requirements=Requirements(
            name=name,
            file=path,
            platform=choice("platform", PLATFORMS, PLATFORMS[0]),
            conda=(interpreter, "pip", *_specs(fields["packages"], "numpy=1.23")),
            pip=_specs(fields["pip"], "expecttest==0.1.3"),
        ),
    )


def read_tool(path: Path) -> Requirements:
    fields = document.load(path, required=["packages"])
    return Requirements(path.stem, path, PLATFORMS[0], _specs(fields["packages"], "ccache>=4"))


def read_options(node: Node) -> dict[str, str]:
    """Upstream build options, as a recipe or a release gives them."""
    options = {}
    for name, value in node.mapping().items():
        if not re.fullmatch(OPTION_NAME, name):
            raise value.error(f"'{name}' is not an option name.", "Write one like USE_OPENMP: 0.")
        options[name] = value.text(".*", "a value such as 0 or 1")
    return options


def split_features(text: str) -> tuple[str, ...]:
    return tuple(text.lower().replace(",", " ").split())


def _features(node: Node) -> tuple[str, ...]:
    names = [node.value] if isinstance(node.value, str) else node.texts()
    return split_features(",".join(names)) or ("lean",)


def _specs(node: Node, example: str) -> tuple[str, ...]:
    return node.texts(_SPEC, f"a name and a version such as {example}, with no channel or address")
