"""Precompiling the includes at the top of a file that is being edited.

They are most of its compile time, and seldom change between edits. The file itself is
compiled whole, so only includes that are harmless to repeat can be in its preamble.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from torchsmith.base.files import digest, read_state, remove, write_if_changed, write_state
from torchsmith.compile.ninja_file import Unit
from torchsmith.env import preloads
from torchsmith.env.compiler import linux_compiler
from torchsmith.spec.build import Build, Paths

FOLDER = "torchsmith/preambles"
MOST = 4  # each takes about 400 MB

_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_LEADING = re.compile(r"(?:[ \t]*(?:#(?:\\\n|[^\n])*)?\n)*")
_DIRECTIVE = re.compile(r"^[ \t]*#[ \t]*(\w+)((?:\\\n|[^\n])*)\n", re.MULTILINE)
_GUARDED = re.compile(r"#\s*pragma\s+once|\A\s*#\s*ifndef\s+(\w+)\s*#\s*define\s+\1\b")
_SUSPECT = re.compile(
    r"redefin|redeclar|conflicting decl|after instantiation|precompiled|PCH|internal compiler error"
)


@dataclass(frozen=True)
class Preamble:
    unit: Unit
    header: str  # relative to the CMake folder
    instantiating: list[str]  # the flags that do so, if it needs any


def wanted(build: Build, edited: Collection[str]) -> dict[str, str]:
    """The most recently edited files, each with the directives that it starts with."""
    paths = {name: build.paths.view / name for name in {*edited} - {*_unsuited(build.paths)}}
    times = {name: path.stat().st_mtime_ns for name, path in paths.items() if path.is_file()}
    latest = sorted(times, key=lambda name: (-times[name], name))[:MOST]
    return {name: leading_directives(paths[name].read_text("utf-8", "replace")) for name in latest}


def instantiation(build: Build) -> tuple[list[str], str]:
    """The flags, and the last line, that put templates' instances in a precompiled header."""
    if build.uses_clang or build.build_type != "debug":
        return [], ""
    preloads.prepare(build, "instantiate", "speeds up the compiler")
    plugin = preloads.library(build.paths, "instantiate")
    return [f"-fplugin={plugin}"], "#pragma torchsmith instantiate\n"


def write(build: Build, units: Mapping[str, Unit], directives: Mapping[str, str]) -> list[Preamble]:
    """Write each preamble's header, and delete those that are no longer used."""
    paths = build.paths
    chosen = [unit for source in directives for unit in units.values() if unit.source == source]
    preambles = []
    # A name that would need quoting in a command goes without.
    for unit in [unit for unit in chosen if re.fullmatch(r"[\w./+-]+", unit.source)][:MOST]:
        folders = re.findall(r"(?:-I|-isystem )(\S+)", unit.edge.variables.get("INCLUDES", ""))
        search = [(paths.view / unit.source).parent, *(paths.cmake_dir / f for f in folders)]
        if text := repeatable_part(directives[unit.source], search):
            header = f"{FOLDER}/{Path(unit.source).stem}-{digest(unit.edge.outputs)[:6]}.h"
            text, file = f'#line 1 "../{unit.source}"\n{text}', paths.cmake_dir / header
            # One that an earlier torchsmith made stays as it is, until the includes change.
            kept = file.is_file() and file.read_text("utf-8") == text
            flags, ending = ([], "") if kept else instantiation(build)
            write_if_changed(file, text + ending)
            preambles.append(Preamble(unit, header, flags))
    used = tuple(Path(preamble.header).name for preamble in preambles)
    for path in (paths.cmake_dir / FOLDER).glob("*"):
        if not path.name.startswith(used):
            remove(path)
    return preambles


def discard(build: Build) -> None:
    """Have them compiled again, after a change that Ninja cannot see."""
    suffix = linux_compiler(build).PRECOMPILED_SUFFIX
    for path in (build.paths.cmake_dir / FOLDER).glob(f"*{suffix}"):
        remove(path)


def leading_directives(source: str) -> str:
    """Up to the first line of code. Comments become blank lines, to keep the line numbers."""
    code = _COMMENT.sub(lambda comment: "\n" * comment.group().count("\n"), source)
    leading = _LEADING.match(code)
    return leading.group() if leading else ""


def repeatable_part(directives: str, search: Sequence[Path]) -> str:
    """Through the last include that is outside any open #if, and before any unguarded one."""
    end = depth = 0
    included = False
    for directive in _DIRECTIVE.finditer(directives):
        kind, rest = directive.groups()
        if kind == "undef" or (kind == "include" and not _is_repeatable(rest, search)):
            break
        depth += kind.startswith("if") - (kind == "endif")
        included |= kind == "include"
        if included and not depth:
            end, included = directive.end(), False
    return directives[:end]


def may_be_to_blame(errors: Sequence[str]) -> bool:
    return any(_SUSPECT.search(line) for line in errors)


def set_unsuited(paths: Paths, sources: Collection[str], unsuited: bool) -> None:
    others = {*_unsuited(paths)} - {*sources}
    names = sorted([*others, *sources] if unsuited else others)
    write_state(paths.state("preambles"), {"unsuited": names})


def _unsuited(paths: Paths) -> list[str]:
    return list(read_state(paths.state("preambles")).get("unsuited", []))


def _is_repeatable(operand: str, search: Sequence[Path]) -> bool:
    if not (name := re.match(r'\s*[<"]([^>"]+)', operand)):
        return False
    for folder in search:
        if (header := folder / name.group(1)).is_file():
            code = _COMMENT.sub("", header.read_text("utf-8", "replace"))
            forwards = all(line.startswith("#include") for line in code.split("\n") if line.strip())
            return forwards or bool(_GUARDED.search(code))
    return True  # the standard library's, or one that is not generated yet
