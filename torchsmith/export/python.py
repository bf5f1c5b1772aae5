"""The locked Python for an SDK, so that a program can embed it on a machine that has none."""

from __future__ import annotations

import shutil
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from torchsmith.build import Build
from torchsmith.export import packages
from torchsmith.export.bundle import Bundle
from torchsmith.export.conda import Environment

FOLDER = "python"

_PACKAGES = ("python", "libpython")  # newer builds keep the shared library apart
_OPTIONAL = ("numpy", "setuptools")  # torch uses them, and does not ask for them
# Tk would need the machine's X libraries. The rest only develops Python itself.
_LEFT_OUT = ("_tkinter", "tkinter", "idlelib", "turtledemo", "test", "ensurepip", "config-")


def site_packages(build: Build, root: Path) -> Path:
    return root / FOLDER / build.site_packages.relative_to(build.venv)


def copy_interpreter(environment: Environment, bundle: Bundle, libraries: Path) -> None:
    home = bundle.root / FOLDER
    present = (environment.packages[name] for name in _PACKAGES if name in environment.packages)
    for name in (name for package in present for name in package.files):
        original, parts = environment.prefix / name, Path(name).parts
        if not original.is_file() or "__pycache__" in parts:
            continue
        if name.startswith("lib/libpython") and ".so." in name:
            bundle.copy(original, libraries / original.name)
            for spelling in (original.name, f"{original.name.partition('.so')[0]}.so"):
                bundle.link(home / "lib" / spelling, libraries / original.name)
        elif name.startswith("bin/python") and "config" not in name:
            if original.is_symlink():
                bundle.link(home / name, home / "bin" / original.resolve().name)
            else:
                bundle.copy(original, home / name)
        elif name.startswith(("include/", "lib/python")) and not _is_left_out(parts):
            bundle.copy(original, home / name)


def copy_requirements(
    build: Build, environment: Environment, bundle: Bundle, site: Path
) -> list[metadata.Distribution]:
    """The packages that torch imports. Returns those that came from pip."""
    installed = build.site_packages.resolve()
    from_pip = []
    for found in _required(build, installed):
        folder = Path(str(found._path))  # type: ignore[attr-defined]
        record = next((p for p in (folder / "METADATA", folder / "PKG-INFO") if p.exists()), folder)
        if owner := environment.owner(record):
            files = [environment.prefix / name for name in owner.files]
        else:
            files = [(installed / name).resolve() for name in found.files or ()]
            from_pip.append(found)
        for file in files:
            if file.is_relative_to(installed) and file.is_file() and file.suffix != ".pyc":
                path = site / file.relative_to(installed)
                if owner:
                    bundle.copy(file, path)
                else:  # a wheel is whole as it is, so it stays out of the closure
                    path.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copy(file, path)
    return from_pip


def _required(build: Build, installed: Path) -> Iterator[metadata.Distribution]:
    available = {
        canonicalize_name(found.metadata["Name"] or ""): found
        for found in metadata.distributions(path=[str(installed)])
    }
    version = build.python_version
    markers = {"python_version": version, "python_full_version": f"{version}.0", "extra": ""}
    wanted = [*(packages.distribution(build).requires or ()), *_OPTIONAL]
    while wanted:
        requirement = Requirement(wanted.pop())
        applies = requirement.marker is None or requirement.marker.evaluate(markers)
        if applies and (found := available.pop(canonicalize_name(requirement.name), None)):
            wanted += found.requires or ()
            yield found


def _is_left_out(parts: tuple[str, ...]) -> bool:
    inside = [part for part in parts[2:4] if part != "lib-dynload"]
    return parts[0] == "lib" and bool(inside) and inside[0].startswith(_LEFT_OUT)
