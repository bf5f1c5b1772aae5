"""Installed environments: whether one matches its lock, and making it so."""

from __future__ import annotations

from pathlib import Path

from torchsmith.config.catalog import Catalog
from torchsmith.config.recipe import Requirements
from torchsmith.config.settings import Settings
from torchsmith.files import digest, read_state, write_state
from torchsmith.locks import lockfile
from torchsmith.report import Reporter
from torchsmith.workspace import Workspace

_RECORD = ".torchsmith.json"


def fingerprint(requirements: Requirements, prefix: Path) -> str:
    # conda writes the prefix into scripts and binaries, so a moved one is another one.
    return digest(lockfile.checked_text(requirements), prefix)


def is_installed(requirements: Requirements, prefix: Path) -> bool:
    record = read_state(prefix / _RECORD)
    return record.get("fingerprint") == fingerprint(requirements, prefix) and all(
        (prefix / "bin" / name).is_symlink() or (prefix / "bin" / name).exists()
        for name in record["programs"]
    )


def packages(prefix: Path) -> dict[str, str]:
    """The locked file of each installed package, by name."""
    return dict(read_state(prefix / _RECORD).get("packages", {}))


def ensure(
    requirements: Requirements, prefix: Path, settings: Settings, reporter: Reporter
) -> None:
    with Workspace(settings.home).hold(prefix, reporter):
        if is_installed(requirements, prefix):
            return
        from torchsmith.locks.install import install  # slow to import, and seldom needed

        before = fingerprint(requirements, prefix)
        locked = lockfile.packages(lockfile.read(requirements))
        reporter.say(f"Installing the {len(locked)} packages of {requirements.lock.name}")
        install(requirements, prefix, settings, reporter)
        record = {
            "fingerprint": before,
            "programs": sorted(path.name for path in (prefix / "bin").glob("*")),
            "packages": {package.name: package.path for package in locked},
        }
        write_state(prefix / _RECORD, record)


def ensure_tool(name: str, settings: Settings, reporter: Reporter) -> Path:
    prefix = Workspace(settings.home).tool(name)
    ensure(Catalog(settings.project).tool(name), prefix, settings, reporter)
    return prefix
