"""Solving requirements into a lock with conda-lock, and rendering a lock for stock tools."""

from __future__ import annotations

import contextlib
import json
import re
import sys
import tempfile
from pathlib import Path

import yaml

from torchsmith import process
from torchsmith.config.recipe import Requirements
from torchsmith.config.release import Pin
from torchsmith.config.settings import Settings
from torchsmith.errors import InputError
from torchsmith.locks import lockfile
from torchsmith.net import download, mirrors
from torchsmith.workspace import Workspace

# The oldest system that a lock must run on, instead of whatever machine solves it.
_SYSTEM = {"linux-64": {"packages": {"__glibc": "2.17", "__linux": "4.18", "__unix": "0"}}}


def solve(requirements: Requirements, solver: Path, settings: Settings) -> None:
    workspace = Workspace(settings.home)
    pip = [{"pip": list(requirements.pip)}] if requirements.pip else []
    spec: dict[str, object] = {
        "channels": [mirrors.conda_channel(settings), "nodefaults"],
        "platforms": [requirements.platform],
        "dependencies": [*requirements.conda, *pip],
    }
    if pip and (index := mirrors.pip_index(settings)) != mirrors.default_pip_index():
        spec["pip-repositories"] = [index]
    with tempfile.TemporaryDirectory(dir=workspace.tmp) as name:
        folder = Path(name)
        (folder / "environment.yml").write_text(yaml.safe_dump(spec))
        (folder / "system.yml").write_text(yaml.safe_dump({"subdirs": _SYSTEM}))
        (folder / "names.json").write_text("{}")  # else conda-lock downloads a name mapping
        args = [
            *(sys.executable, "-m", "conda_lock", "lock", "--conda", str(solver)),
            *("--file", "environment.yml", "--lockfile", "conda-lock.yml"),
            *("--virtual-package-spec", "system.yml"),
            *("--pypi_to_conda_lookup_file", (folder / "names.json").as_uri()),
        ]
        env = {
            **settings.environ,
            "MAMBA_ROOT_PREFIX": str(workspace.cache / "solver"),
            "MAMBA_NO_RC": "true",  # the user's own channels must not leak into a lock
            "XDG_CACHE_HOME": str(workspace.cache / "solver"),
            "TMPDIR": name,
        }
        env.pop("CONDA_CHANNELS", None)
        result = process.capture(process.Command(args, folder, env))
        if result.status:
            raise InputError(
                f"Cannot solve {requirements.file}:\n{mirrors.redact(_reason(result))}",
                "Correct or loosen the pins that it names, or check the network. "
                "The old lock is unchanged.",
            )
        lockfile.write(requirements, yaml.safe_load((folder / "conda-lock.yml").read_text()))


def render(requirements: Requirements, settings: Settings) -> str:
    """The lock as stock conda-lock YAML, with this user's mirrors as its addresses."""
    lock = lockfile.read(requirements)
    pip = {
        package.name: download.pypi_addresses(Pin(package.sha256, pypi=package.name), settings)[0]
        for package in lockfile.packages(lock)
        if package.manager == "pip"
    }
    return lockfile.dump(lockfile.with_addresses(lock, mirrors.conda_channel(settings), pip))


def _reason(result: process.Result) -> str:
    """The solver's own words, out of a JSON dump or a traceback."""
    output = result.stdout + result.stderr
    for start in re.finditer(r"^\{", output, re.MULTILINE):
        with contextlib.suppress(ValueError, LookupError):
            dump, _ = json.JSONDecoder().raw_decode(output, start.start())
            said = [
                e["message"] for e in dump["log_history"] if e["level"] in ("error", "critical")
            ]
            if said:
                return "\n".join(said).strip()
    last = re.findall(r"^[\w.]+(?:Error|Exception|Failure)\w*: .*", output, re.MULTILINE)
    return last[-1] if last else output.strip()[-1000:]
