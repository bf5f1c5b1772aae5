"""What an export is made of: each file's package, the licences, and a bill of materials."""

import json
import re
import shutil
import tempfile
from collections.abc import Collection, Iterable, Iterator, Sequence
from importlib import metadata
from pathlib import Path
from typing import Any

from rattler import PrefixRecord

from torchsmith.base.mirrors import CHANNEL
from torchsmith.base.report import Reporter
from torchsmith.env.locks import lockfile
from torchsmith.env.prefix import install_conda, installed
from torchsmith.pipeline import manifest as manifests
from torchsmith.source.files import scan
from torchsmith.spec.build import Build
from torchsmith.spec.requirements import Requirements
from torchsmith.tools.export.bundle import Bundle

MANIFEST = "manifest.json"

_LICENCE = re.compile(r"(^|/)(LICEN[CS]E|NOTICE|COPYING|COPYRIGHT)[^/]*(?<!\.py)$")
Component = dict[str, Any]


class Environment:
    def __init__(self, prefix: Path) -> None:
        self.prefix = prefix.resolve()
        self.packages = {record.name.source: record for record in installed(prefix)}
        self._owners = {
            self.prefix / file: name for name, each in self.packages.items() for file in each.files
        }

    def owners(self, paths: Iterable[Path]) -> list[PrefixRecord]:
        names = {self._owners.get(path) for path in paths}
        return [package for name, package in self.packages.items() if name in names]


def _descriptions(
    build: Build, lock: Requirements, packages: Collection[PrefixRecord], reporter: Reporter
) -> dict[str, Path]:
    """Each package's `info` folder, which holds its licence. Only the download cache has them."""
    cache = build.paths.workspace.cache / "conda"
    names = {p.name.source: f"{p.name.source}-{p.version}-{p.build}" for p in packages}
    found = {name: cache / folder / "info" for name, folder in names.items()}
    if gone := {name for name, folder in found.items() if not folder.is_dir()}:
        reporter.say(f"Downloading {len(gone)} packages again, for their licences")
        locked = lockfile.to_install(lock)
        with tempfile.TemporaryDirectory(dir=build.paths.workspace.tmp) as scratch:
            wanted = [package for package in locked if package.name in gone]
            install_conda(wanted, Path(scratch), build.settings, reporter)
    return found


def write(
    build: Build,
    bundle: Bundle,
    folder: Path,
    environment: Environment,
    reporter: Reporter,
    from_pip: Sequence[metadata.Distribution] = (),
) -> None:
    manifest, licences = manifests.export(build.paths, folder / MANIFEST), folder / "licenses"
    components = [
        *add_licences(build, bundle, licences, [(build.requirements, environment)], reporter),
        *(_component(each.metadata["Name"], each.version, "pypi") for each in from_pip),
        *_archives(manifest),
        *_toolkit(build, bundle, licences),
    ]
    torch = _component("torch", build.version, "pypi")
    torch["properties"] = [
        {"name": f"torchsmith:{name}", "value": str(value)}
        for name, value in (
            ("recipe", build.recipe.name),
            ("build_type", build.build_type),
            ("commit", manifest.source.commit),
        )
    ]
    bill = {
        "bomFormat": "CycloneDX",
        "specVersion": "1.5",
        "version": 1,
        "metadata": {"component": torch},
        "components": components,
        "dependencies": [{"ref": "torch", "dependsOn": [each["bom-ref"] for each in components]}],
    }
    (folder / "sbom.cdx.json").write_text(json.dumps(bill, indent=2) + "\n")


def add_licences(
    build: Build,
    bundle: Bundle,
    licences: Path,
    locks: Iterable[tuple[Requirements, Environment]],
    reporter: Reporter,
) -> list[Component]:
    """The source's own, and those of the locked packages that files came from, which it returns."""
    sources, components = scan(build), []
    for name in filter(_LICENCE.search, sources.marks):
        if Path(sources.place(name)).is_file():
            _copy(Path(sources.place(name)), licences / build.title.lower() / name)
    for lock, environment in locks:
        packages = environment.owners(bundle.origins.values())
        described = _descriptions(build, lock, packages, reporter)
        components += [
            _conda_component(each, described[each.name.source], environment.prefix, licences)
            for each in packages
        ]
    return components


def _component(name: str, version: str, kind: str, qualifiers: str = "") -> Component:
    purl = f"pkg:{kind}/{name.lower()}@{version.replace('+', '%2B')}{qualifiers}"
    return {"type": "library", "bom-ref": name, "name": name, "version": version, "purl": purl}


def _conda_component(package: PrefixRecord, info: Path, prefix: Path, licences: Path) -> Component:
    name = package.name.source
    for file in package.files:
        if file.is_relative_to("share/licenses") and (prefix / file).is_file():  # as gcc's are
            _copy(prefix / file, licences / name / file.name)
    for path in filter(Path.is_file, (*info.glob("licenses/**/*"), *info.glob("LICENSE*"))):
        _copy(path, licences / name / str(path.relative_to(info)).removeprefix("licenses/"))
    qualifiers = f"?build={package.build}&channel={CHANNEL}&subdir={package.subdir}"
    component = _component(name, str(package.version), "conda", qualifiers)
    component["hashes"] = [{"alg": "SHA-256", "content": (package.sha256 or b"").hex()}]
    if licence := json.loads((info / "index.json").read_bytes()).get("license"):
        component["licenses"] = [{"license": {"name": licence}}]
    return component


def _archives(manifest: manifests.Manifest) -> Iterator[Component]:
    """Archives that were compiled in. From git, PyTorch's commit pins its submodules."""
    for folder, pin in manifest.source.archives.items():
        hashes = [{"alg": "SHA-256", "content": pin.sha256}]
        yield {"type": "file", "bom-ref": f"source:{folder}", "name": pin.name, "hashes": hashes}


def _toolkit(build: Build, bundle: Bundle, licences: Path) -> Iterator[Component]:
    toolkit = build.choices.toolkit
    if not toolkit or toolkit.origin == "lock":
        return
    home = Path(toolkit.home).resolve()
    if any(original.is_relative_to(home) for original in bundle.origins.values()):
        for path in (*home.glob("EULA.txt"), *home.glob("doc/EULA.txt")):
            _copy(path, licences / "cuda-toolkit" / path.name)
        yield _component("cuda-toolkit", toolkit.version, "generic")


def _copy(original: Path, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(original, path)
