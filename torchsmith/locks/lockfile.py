"""Lock files: conda-lock's format, with every address cut down to what all mirrors share."""

from __future__ import annotations

import copy
import re
from dataclasses import dataclass
from typing import Any

import yaml

from torchsmith.config.document import Loader, decode
from torchsmith.config.recipe import NAME, Requirements
from torchsmith.errors import InputError
from torchsmith.files import digest, write_if_changed
from torchsmith.net.mirrors import CHANNEL

FORMAT = 1
_HEADER = (
    "# Written by `invoke lock`; do not edit. Addresses name no server.\n"
    "# `invoke lock --render` writes a file that `conda-lock install` accepts.\n"
)


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    manager: str
    path: str  # conda: <channel>/<subdir>/<file>; pip: <file>
    sha256: str
    depends: tuple[str, ...]


def inputs_digest(requirements: Requirements) -> str:
    return digest(requirements.platform, sorted(requirements.conda), sorted(requirements.pip))


def checked_text(requirements: Requirements) -> str:
    """A lock's text, if it is current. Reads two lines instead of parsing, to stay quick."""
    lock, relock = requirements.lock, f"Run {_relock(requirements)}."
    if not lock.is_file():
        raise InputError(f"{requirements.file} has no lock beside it.", relock)
    text = decode(lock.read_bytes()).replace("\r\n", "\n")
    version = re.search(r"torchsmith_format: ['\"]?(\d+)", text)
    if version and int(version.group(1)) > FORMAT:
        raise InputError(f"{lock} is in a newer format.", "Upgrade torchsmith.")
    if not version or inputs_digest(requirements) not in text:
        raise InputError(f"{lock} is stale: {requirements.file.name} has changed since.", relock)
    return text


def read(requirements: Requirements) -> dict[str, Any]:
    try:
        lock: dict[str, Any] = yaml.load(checked_text(requirements), Loader=Loader)
        if len(packages(lock)) != int(lock["metadata"]["custom_metadata"]["torchsmith_packages"]):
            raise ValueError("packages were added or removed")
    except (yaml.YAMLError, LookupError, TypeError, ValueError, AttributeError) as error:
        raise InputError(
            f"{requirements.lock} is damaged ({type(error).__name__}: {error}).",
            f"Restore it from git, or run {_relock(requirements)}.",
        ) from None
    return lock


def packages(lock: dict[str, Any]) -> list[Package]:
    found = []
    for entry in lock["package"]:
        sha256, path = str(entry["hash"]["sha256"]), entry["url"]
        if not re.fullmatch("[0-9a-f]{64}", sha256):
            raise ValueError(f"{entry['name']} has no valid sha256")
        if entry["manager"] not in ("conda", "pip"):
            raise ValueError(f"{entry['name']} is from neither conda nor pip")
        if entry["manager"] == "conda" and not re.fullmatch(rf"{CHANNEL}/[\w-]+/[^/]+", path):
            raise ValueError(f"{entry['name']} is not from {CHANNEL}")
        depends = tuple(entry.get("dependencies") or ())
        found.append(
            Package(entry["name"], str(entry["version"]), entry["manager"], path, sha256, depends)
        )
    return found


def write(requirements: Requirements, stock: dict[str, Any]) -> None:
    """Store conda-lock's output as a lock that names no server and no local path."""
    for entry in stock["package"]:
        parts = entry["url"].partition("#")[0].split("/")
        entry["url"] = "/".join(
            [CHANNEL, *parts[-2:]] if entry["manager"] == "conda" else parts[-1:]
        )
        entry.pop("source", None)
    stock["metadata"] = {
        "content_hash": stock["metadata"]["content_hash"],
        "channels": [{"url": CHANNEL, "used_env_vars": []}],
        "platforms": [requirements.platform],
        "sources": [requirements.file.name],
        "custom_metadata": {
            "torchsmith_format": str(FORMAT),
            "torchsmith_inputs": inputs_digest(requirements),
            "torchsmith_packages": str(len(stock["package"])),
        },
    }
    write_if_changed(requirements.lock, _HEADER + dump(stock))


def with_addresses(lock: dict[str, Any], channel: str, pip: dict[str, str]) -> dict[str, Any]:
    """A stock conda-lock document. `pip` maps each pip package's name to its address."""
    stock = copy.deepcopy(lock)
    for entry in stock["package"]:
        conda = entry["manager"] == "conda"
        entry["url"] = conda_address(channel, entry["url"]) if conda else pip[entry["name"]]
    return stock


def conda_address(channel: str, path: str) -> str:
    return channel + path.removeprefix(CHANNEL)


def dump(lock: dict[str, Any]) -> str:
    return yaml.safe_dump(lock, sort_keys=False)


def _relock(requirements: Requirements) -> str:
    flag = "--recipe" if NAME.fullmatch(requirements.name) else "--tool"
    return f"`invoke lock {flag} {requirements.name}`"
