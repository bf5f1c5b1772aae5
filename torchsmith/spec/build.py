"""The frozen description of a build, and its paths. It reads no files: `resolve` does that."""

from __future__ import annotations

import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from torchsmith.base import host, secrets
from torchsmith.base.files import digest
from torchsmith.base.versions import numbers
from torchsmith.spec import features
from torchsmith.spec.choices import CXX11_ABI, SANITIZERS, Choices, Ref, sealed
from torchsmith.spec.cuda import ARCH_OPTION, Drop
from torchsmith.spec.features import Feature
from torchsmith.spec.recipe import Recipe
from torchsmith.spec.release import Release
from torchsmith.spec.requirements import OLDEST_GLIBC, Requirements, on_first_use
from torchsmith.spec.settings import Settings

# Raise this when a build's folder changes its layout, or when its objects must not be trusted.
# An older folder is then built again, and nothing that was cached for one is used.
FOLDER_VERSION = 3

_NVCC_FLAGS = "TORCH_NVCC_FLAGS"
# nvcc's own -O is for host code. Most of its time goes to these two programs.
_QUICK_KERNELS = "-Xcicc=-O1 -Xptxas=-O1"


@dataclass(frozen=True)
class Build:
    settings: Settings
    recipe: Recipe
    release: Release
    build_type: str
    choices: Choices
    origin: str | None  # None: git, or Debian where git does not answer
    ref: Ref | None = None
    # What files said when the build was resolved.
    packages: Mapping[str, str] = field(default_factory=dict)  # each locked one's version
    drops: tuple[Drop, ...] = ()  # how those fail its oldest GPU
    patches: tuple[Path, ...] = ()
    implied: tuple[str, ...] = ()  # features that this platform cannot do without
    stated_version: str | None = None  # by a checkout, or by the tree of a --ref
    commit: str | None = None  # a checkout's HEAD, or what was fetched
    compiler: str = "gcc"
    names_compiler: bool = False  # whether its folder does, as the usual one is another's
    title: str = "PyTorch"

    def extra_lock(self, name: str, packages: Sequence[str]) -> Requirements:
        """Packages that are installed apart. They may need as new a glibc as the build does."""
        sysroots = [
            f"{package}=={version}"
            for package, version in self.packages.items()
            if package.startswith("sysroot_") and numbers(version) > numbers(OLDEST_GLIBC)
        ]
        return on_first_use(name, [*packages, *sysroots], self.settings.project)

    @property
    def version(self) -> str:
        """What torch will call itself."""
        if own := self.given_options.get("PYTORCH_BUILD_VERSION"):
            return own
        if self.choices.source and self.commit and not self.choices.prebuilt:
            return f"{self.configured_version.partition('+')[0]}+git{self.commit[:7]}"
        return self.configured_version

    @property
    def configured_version(self) -> str:
        """Less a checkout's commit. A release's own version.txt may still name an alpha."""
        stated = self.stated_version
        if self.ref:
            return f"{stated or self.release.version}+git{self.ref.commit[:7]}"
        return stated if stated and stated not in self.release.version_txt else self.release.version

    @property
    def python_version(self) -> str:
        own = self.choices.interpreter
        return own.version if own else self.recipe.python.removesuffix("t")

    @property
    def python_abi(self) -> str:
        """Its version as folders and wheels spell it: 3.14t for free threading."""
        own = self.choices.interpreter
        return own.version + ("t" if "t" in own.abiflags else "") if own else self.recipe.python

    @property
    def feature_names(self) -> tuple[str, ...]:
        return self.choices.features or self.recipe.features

    @cached_property
    def given_options(self) -> dict[str, str]:
        """With their secrets hidden, as in all that follows from them."""
        return sealed({**self.recipe.options, **self.choices.options})

    @cached_property
    def secret_options(self) -> dict[str, str | None]:
        """The real value of each that holds a secret. None if this command was not given it."""
        return {
            name: None if value == self.given_options[name] else value
            for name, value in {**self.recipe.options, **self.choices.options}.items()
            if secrets.sealed(value, name) != value or secrets.is_sealed(value, name)
        }

    @property
    def traits(self) -> list[str]:
        """What a feature's `only` is held against."""
        traits = ["cuda"] if self.choices.toolkit else []
        if not host.is_windows():
            traits.append("linux")
        if host.PLATFORM != host.ARM:
            traits.append("x86")
        return traits

    @cached_property
    def features_on(self) -> tuple[str, ...]:
        if self.choices.prebuilt:
            return ()
        known = self.release.features
        words = [*self.feature_names, *(name for name in self.implied if name in known)]
        return features.turned_on(known, words, self.given_options, self.traits)

    @property
    def features(self) -> list[Feature]:
        """Each with its CUDA part, unless the user has turned that part's switch off."""
        known, cuda = self.release.features, bool(self.choices.toolkit)
        parts = (part for name in self.features_on for part in known[name].parts(cuda))
        return [p for p in parts if all(features.switch(self.options[s]) for s in p.switches[:1])]

    @property
    def checks(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for feature in self.features for name in feature.checks))

    @cached_property
    def package_features(self) -> tuple[str, ...]:
        """The features that are on and add packages to the recipe's own."""
        every = self.recipe.requirements.specs
        specs = next((s for s in every if s.platform == host.PLATFORM), every[0])
        extra = features.extra_packages(self.release.features, specs, bool(self.choices.toolkit))
        return tuple(sorted({*extra, *specs.optional}.intersection(self.features_on)))

    @property
    def architectures(self) -> tuple[str, ...]:
        detected = self.choices.detected
        return self.choices.arch or self.recipe.arch or (detected.architectures if detected else ())

    @cached_property
    def requirements(self) -> Requirements:
        wanted = self.recipe.with_features(self.release, self.package_features)
        return replace(wanted, python_only=self.choices.prebuilt)

    @cached_property
    def usual_options(self) -> dict[str, str]:
        """Those of its features, before any that the recipe or the user gives."""
        cuda = bool(self.choices.toolkit)
        options = {"USE_CUDA": str(int(cuda)), "USE_ROCM": "0", CXX11_ABI: "1"}
        if cuda:
            options["USE_CUDNN"] = "1" if host.is_windows() or "cudnn" in self.packages else "0"
        options |= features.options_of(self.release.features, self.features_on, cuda)
        off = {*self.beyond_its_gpus, *(drop.switch for drop in self.drops if drop.turns_off)}
        return options | dict.fromkeys(options.keys() & off, "0")

    @property
    def beyond_its_gpus(self) -> dict[str, str]:
        """Each switch that needs a newer GPU than it is for, with the oldest that would do."""
        newest = max(map(numbers, self.architectures), default=None)
        needs = self.release.oldest_gpus.items() if self.choices.toolkit else ()
        return {name: oldest for name, oldest in needs if newest and newest < numbers(oldest)}

    @property
    def notes(self) -> list[str]:
        """Where it is not what its flags would lead one to expect."""
        release, found = self.release, []
        own, described = (
            self.stated_version or release.version,
            release.described_by or release.version,
        )
        if numbers(own)[:2] > numbers(described)[:2] or numbers(release.version) > numbers(
            described
        ):
            found.append(f"PyTorch {own} has no release file, so it is built as {described} is.")
        wanted = features.options_of(release.features, self.features_on, cuda=True)
        for name, oldest in self.beyond_its_gpus.items():
            if features.switch(wanted.get(name, "0")):
                found.append(f"{name} is turned off, as it needs compute capability {oldest}.")
        for drop in self.drops:
            if drop.turns_off and features.switch(wanted.get(drop.switch, "0")):
                found.append(
                    f"{drop.switch} is turned off, as it needs compute capability {drop.below}. "
                    f"To keep it, pin {drop.package}<{drop.version} in a recipe."
                )
        return found

    @cached_property
    def options(self) -> dict[str, str]:
        """Upstream's options. `--set` beats the recipe, which beats its features."""
        options = self.usual_options | self.given_options
        if self.choices.toolkit:
            options[ARCH_OPTION] = ";".join(self.architectures)
            if self.choices.quick_kernels:
                options[_NVCC_FLAGS] = f"{options.get(_NVCC_FLAGS, '')} {_QUICK_KERNELS}".strip()
        return options

    @property
    def asked(self) -> dict[str, str]:
        """The options, with the switches that CMake must turn on by itself."""
        expected = [name for feature in self.features for name in feature.expect]
        if self.choices.toolkit and "magma" in self.packages:
            expected.append("USE_MAGMA")
        return {**dict.fromkeys(expected, "1"), **self.options}

    @property
    def accelerated(self) -> bool:
        return not (self.choices.plain or self.choices.prebuilt or host.is_windows())

    @property
    def uses_clang(self) -> bool:
        return self.compiler == "clang"

    @property
    def sanitizers(self) -> tuple[str, ...]:
        return self.choices.sanitize or (SANITIZERS if self.choices.sanitize_files else ())

    @property
    def uses_ninja(self) -> bool:
        return self.options.get("CMAKE_GENERATOR", "Ninja") == "Ninja"

    @property
    def batched(self) -> bool:
        return self.accelerated and bool(self.choices.batch)

    @cached_property
    def name(self) -> str:
        """Each kind of build, each checkout and each of the user's Pythons has its own folder."""
        parts = [self.build_type]
        if self.choices.plain:
            parts.append("plain")
        if self.choices.prebuilt:
            parts.append("prebuilt")
        if self.names_compiler:
            parts.append(self.compiler)
        if not self.choices.sanitize_files:
            parts += self.choices.sanitize
        if self.choices.source:
            parts.append(checkout_label(self.choices.source))
        if self.choices.interpreter:
            parts.append(self.choices.interpreter.label)
        return "-".join(parts)

    @property
    def recipe_flags(self) -> list[str]:
        """They name its recipe and type."""
        kind = ["--debug"] if self.build_type == "debug" else ["--build-type", self.build_type]
        return ["--recipe", self.recipe.name, *kind]

    @property
    def tree_flags(self) -> list[str]:
        """They name its tree from anywhere."""
        return ["--source", self.choices.source] if self.choices.source else ["--no-source"]

    @property
    def selecting_flags(self) -> list[str]:
        """They name its recipe, its type and, where that is in doubt, its tree."""
        here = self.settings.here
        in_doubt = self.choices.source or self.settings.options.source or (here and here.checkout)
        return [*self.recipe_flags, *self.tree_flags] if in_doubt else self.recipe_flags

    @property
    def selector(self) -> str:
        """The same, for messages."""
        return shlex.join(self.selecting_flags)

    @property
    def naming_flags(self) -> list[str]:
        """They name its folder from anywhere, whichever build was used last."""
        own = self.choices
        words = [*self.recipe_flags, *self.tree_flags, "--plain" if own.plain else "--no-plain"]
        if own.prebuilt:
            return [*words, "--prebuilt"]
        words += ["--no-prebuilt", "--compiler", self.compiler]
        words += ["--interpreter", own.interpreter.path] if own.interpreter else []
        if own.sanitize_files:
            return words
        return [*words, *(["--sanitize", ",".join(own.sanitize)] if own.sanitize else [])]

    @cached_property
    def paths(self) -> Paths:
        return Paths(self)


def checkout_label(checkout: str) -> str:
    folder = re.sub(r"[^\w.]", "_", Path(checkout).name, flags=re.ASCII)
    return f"{folder}-{digest(checkout)[:6]}"


def state_of(folder: Path) -> Path:
    """Where a build's folder keeps its records."""
    return folder / "state"


class Paths:
    """Where a build's files are."""

    def __init__(self, build: Build) -> None:
        workspace, recipe = build.settings.workspace, build.recipe.name
        checkout, interpreter = build.choices.source, build.choices.interpreter
        self.workspace = workspace
        self.source = Path(checkout) if checkout else workspace.source(recipe)
        self.logs = workspace.logs(recipe) / build.name
        self.place_in(workspace.builds(recipe) / build.name)
        self.site = self.folder / "site"  # on PYTHONPATH, it makes this build's torch importable
        self.constraints = self.site / "constraints.txt"  # tells pip to rely on no other torch
        self.accelerators = workspace.tool("accelerators")
        # Features that bring packages get an environment of their own, unseen by other builds.
        own = ["prebuilt"] if build.choices.prebuilt else []
        self.prefix = workspace.environment("+".join([recipe, *build.package_features, *own]))
        # With --interpreter, Python's packages and a copy of its headers are apart from that.
        self.python_name = "+".join([recipe, *([interpreter.label] if interpreter else own)])
        self.venv = workspace.environment(self.python_name) if interpreter else self.prefix
        self.python_headers = self.venv / "include" / "python"
        self.extras = workspace.extras(self.python_name)  # what the user installs with pip
        self.extras_python = self.extras / (
            "Scripts/python.exe" if host.is_windows() else "bin/python"
        )
        # Started by this name, that Python finds this build with no variable set.
        self.own_python = self.extras_python.with_stem(f"python-{build.name.replace('.', '_')}")
        self.site_packages = self.venv / "lib" / f"python{build.python_abi}" / "site-packages"

    def place_in(self, folder: Path) -> None:
        self.folder = folder
        self.state = state_of(folder)
        self.arriving = self.state / "arriving"  # exists while it is made from another build
        self.manifest = folder / "manifest.json"
        self.view = folder / "tree"  # links to the source, and all that upstream generates
        self.patched = folder / "patched"  # a checkout's patched files, which the view shows
        self.cmake_dir = self.view / "build"
        # Where Ninja keeps its logs: for CMake's own file, and for an accelerated build's.
        self.ninja_folders = (self.cmake_dir, self.cmake_dir / "torchsmith")

    @property
    def python(self) -> Path:
        return host.program(self.venv, "python")

    def program(self, name: str) -> Path:
        return host.program(self.prefix, name)

    def log(self, name: str) -> Path:
        return self.logs / f"{name}.log"
