"""Copying the built Python packages, with the headers that their own headers include."""

import re
from collections.abc import Iterable
from functools import partial
from importlib import metadata
from pathlib import Path

from torchsmith.base import elf
from torchsmith.base.errors import StageError
from torchsmith.source.files import HEADERS
from torchsmith.spec.build import Build
from torchsmith.tools.export.bundle import Bundle
from torchsmith.tools.export.provenance import Environment

NATIVE = ("bin", "include", "lib", "share")  # the parts of torch/ that make up libtorch
_DATA = (*NATIVE, "packaged")
# Of torch/csrc, upstream ships only what Inductor opens by its place in the package.
_OPENED = "csrc/inductor/aoti_runtime/model.h"
_INCLUDE = re.compile(rb'^\s*#\s*include\s*[<"]([^>"]+)', re.MULTILINE)
_STABLE = (
    "torch/headeronly/",
    "torch/csrc/stable/",
    "torch/csrc/inductor/aoti_torch/c/",
    "torch/csrc/inductor/aoti_torch/generated/",
)
_GUARD = b"#if !defined(TORCH_STABLE_ONLY) && !defined(TORCH_TARGET_VERSION)\n"
_GUARD_END = b'\n#else\n#error "This header is not part of the stable ABI."\n#endif\n'


def copy(build: Build, bundle: Bundle, site: Path, native: Path, archives: bool = False) -> None:
    """The packages go in `site`, less libtorch, which goes in `native`."""
    for name in build.release.python_packages:
        package = build.paths.view / name
        bundle.copy_tree(package, site / name, partial(_is_shipped, package))
    torch = build.paths.view / "torch"
    for name in ("include", "lib/include", "share"):  # 1.0 keeps its headers under lib/
        bundle.copy_tree(torch / name, native / name)
    if (torch / _OPENED).exists():
        bundle.copy(torch / _OPENED, site / "torch" / _OPENED)
    if build.release.guards_headers:
        guard_headers(native / "include")
    # lib/ also holds sources, and mold's debug files when a library is not a link.
    for path in sorted([*torch.glob("lib/*"), *torch.glob("bin/*")]):
        is_archive = path.suffix == ".a"
        if path.is_file() and (archives if is_archive else elf.is_elf(path)):
            placed = native / path.relative_to(torch)
            bundle.copy(path, placed)
            if not is_archive:
                elf.hide_clashing(placed)


def guard_headers(folder: Path) -> None:
    """Before 2.13 only the making of a wheel adds these. Later builds have upstream's own."""
    sample = folder / "ATen" / "ATen.h"
    if sample.exists() and sample.read_bytes().startswith(_GUARD):
        return
    for path in folder.rglob("*"):
        is_stable = path.relative_to(folder).as_posix().startswith(_STABLE)
        if path.suffix in (".h", ".hpp", ".cuh") and not is_stable:
            path.write_bytes(_GUARD + path.read_bytes() + _GUARD_END)


def add_included_headers(
    build: Build, environment: Environment, bundle: Bundle, native: Path
) -> None:
    """Those that came from the lock, such as pybind11's, with their packages' others."""
    if (native / "lib" / "include").is_dir():
        native /= "lib"
    folder, locked = native / "include", environment.prefix / "include"
    # ATen installs its headers for MKL in every build.
    unused = () if build.options.get("BLAS", "MKL") == "MKL" else ("mkl",)
    fresh: Iterable[Path] = [path for path in bundle.origins if path.is_relative_to(folder)]
    while fresh:
        headers = (path.read_bytes() for path in fresh if path.name.endswith(HEADERS))
        names = {
            name.decode(errors="replace") for text in headers for name in _INCLUDE.findall(text)
        }
        wanted = (name for name in names if not name.startswith(unused))
        lacking = (locked / name for name in wanted if not (folder / name).exists())
        fresh = []
        for package in environment.owners(path.resolve() for path in lacking):
            for name in package.files:
                if name.is_relative_to("include") and not (native / name).exists():
                    bundle.copy(environment.prefix / name, native / name)
                    fresh.append(native / name)


def distribution(build: Build, name: str = "torch") -> metadata.Distribution:
    for found in metadata.distributions(name=name, path=[str(build.paths.site)]):
        return found
    raise StageError(
        f"{build.paths.site} has no metadata for {name}.",
        f"Remove the build with `invoke clean {build.selector}`, and build it again.",
    )


def write_metadata(
    build: Build, site: Path, name: str = "torch", requires: Iterable[str] = ()
) -> Path:
    """A wheel's metadata folder, from what upstream wrote in either format."""
    built = distribution(build, name)
    folder = site / f"{name.replace('-', '_')}-{built.version}.dist-info"
    folder.mkdir(parents=True)
    text = built.read_text("METADATA") or built.read_text("PKG-INFO") or ""
    head, _, description = text.partition("\n\n")
    lines = [line for line in head.splitlines() if not line.startswith("License-File:")]
    if "Requires-Dist" not in built.metadata:  # it is in requires.txt
        lines += [f"Requires-Dist: {requirement}" for requirement in built.requires or ()]
    lines += [f"Requires-Dist: {requirement}" for requirement in requires]
    (folder / "METADATA").write_text("\n".join([*lines, "", description]), "utf-8")
    # Older releases name scripts in packages, such as caffe2, that a build may not have.
    sections: dict[str, list[str]] = {}
    for point in built.entry_points:
        if point.module.partition(".")[0] in build.release.python_packages:
            sections.setdefault(point.group, []).append(f"{point.name} = {point.value}\n")
    points = "".join(f"[{group}]\n{''.join(rows)}\n" for group, rows in sections.items())
    (folder / "entry_points.txt").write_text(points, "utf-8")
    return folder


def _is_shipped(package: Path, name: Path) -> bool:
    """A package's folder in the source also holds C++, notebooks and benchmarks."""
    top = package / name.parts[0]
    if package.name == "torch" and top.name in NATIVE:
        return False
    if len(name.parts) == 1 and top.is_dir():
        return top.name in _DATA or any(top.glob("__init__.py*"))
    is_module = len(name.parts) > 1 or name.suffix in (".py", ".pyi", ".so", ".typed")
    return is_module and name.suffix != ".in"
