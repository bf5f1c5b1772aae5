"""Changes that Ninja and ccache cannot see: a header that hides another, and one outside the view.

Both record only the files that a compiler read, and not the places where it looked first.
"""

import os
import re
from collections.abc import Collection
from pathlib import Path

from torchsmith.base.files import digest, read_state, sha256_of, write_state
from torchsmith.compile import deps_log
from torchsmith.env.compiler import compiler_for
from torchsmith.source import strays
from torchsmith.source.snapshot import Snapshot
from torchsmith.spec.build import Build, Paths

_HEADER = re.compile(r"\.(h|hh|hpp|hxx|cuh|inc|inl|ipp|tcc|def)$|(^|/)[a-z_]+$")
_INCLUDE_FOLDER = re.compile(r'(?:-I|-isystem[ =])"?([^\s"]+)')


def is_current(paths: Paths) -> bool:
    return not _changed_outside(paths)


def hiding(paths: Paths) -> list[str]:
    """The headers that share a name with another. ccache keeps results apart by this list."""
    return list(read_state(paths.state("hiding")).get("hiding", ()))


def remove_affected(build: Build, sources: Snapshot) -> None:
    """Delete the objects that such a change has outdated. Call it before Ninja."""
    paths, old = build.paths, read_state(build.paths.state("hiding"))
    outdated, rules = _changed_outside(paths), paths.cmake_dir / "build.ninja"
    headers = sorted(filter(_HEADER.search, sources.marks))
    if not rules.exists():
        return
    inputs = digest(headers, rules.stat().st_mtime_ns)
    hidden = None if old.get("inputs") == inputs else _hidden_by(build, headers, rules)
    for name in (hidden or {}).keys() - set(old.get("headers", headers)):
        outdated.update((hidden or {})[name])
    deps_log.remove_readers(paths, outdated)
    if hidden is not None:
        state = {"inputs": inputs, "headers": headers, "hiding": sorted(hidden)}
        write_state(paths.state("hiding"), state, None)


def note_outside(build: Build, sources: Snapshot, started: int) -> None:
    """Record each file that a compiler has read, and that neither the source nor a lock holds."""
    paths, found = build.paths, {}
    view, root = f"{paths.view}/", f"{paths.workspace.root}/"
    linked = tuple(f"{view}{name}/" for name, mark in sources.marks.items() if mark == "0")
    for name in deps_log.files(paths):
        if (name.startswith(linked) or not name.startswith(root)) and Path(name).is_file():
            since = started <= Path(name).stat().st_ctime_ns <= strays.now(paths.folder)
            found[name] = "changed during the build" if since else sha256_of(Path(name))
    write_state(paths.state("outside"), {"files": found}, None)


def _changed_outside(paths: Paths) -> set[str]:
    known = read_state(paths.state("outside")).get("files", {})
    return {n for n in known if known[n] != (Path(n).is_file() and sha256_of(Path(n)))}


def _hidden_by(build: Build, headers: Collection[str], rules: Path) -> dict[str, list[str]]:
    """For each header, the others that an include path offers under a name that could mean it."""
    paths, text = build.paths, os.fsdecode(rules.read_bytes())

    def whole(name: str) -> str:
        return os.path.normpath(paths.cmake_dir / name.removeprefix("${cmake_ninja_workdir}"))

    lines = " ".join(set(re.findall(r"^ +(?:INCLUDES|FLAGS) = (.*)", text, re.MULTILINE)))
    folders = {*map(whole, _INCLUDE_FOLDER.findall(lines)), *compiler_for(build).include_folders()}
    outputs = " ".join(re.findall(r"^build ([^:]*): CUSTOM_COMMAND", text, re.MULTILINE)).split()
    generated = set(map(whole, outputs))  # which a cold build does not have yet
    offering: dict[str, set[str]] = {}
    for folder in folders:
        planned = (name[len(folder) + 1 :] for name in generated if name.startswith(f"{folder}/"))
        present = os.listdir(folder) if Path(folder).is_dir() else []  # noqa: PTH208
        for first in {*present, *(name.partition("/")[0] for name in planned)}:
            offering.setdefault(first, set()).add(folder)
    found: dict[str, list[str]] = {}
    for header in headers:
        parts = header.split("/")
        for at, first in enumerate(parts):
            others = {"/".join([folder, *parts[at:]]) for folder in offering.get(first, ())}
            for other in others - {f"{paths.view}/{header}"}:
                if other in generated or Path(other).is_file():
                    found.setdefault(header, []).append(other)
    return found
