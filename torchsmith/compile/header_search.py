"""Changes that Ninja and ccache cannot see: in where headers are found, and outside the source.

Both record only the files that a compiler read, and not the places where it looked first.
"""

import os
import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

import msgspec

from torchsmith.base.files import digest
from torchsmith.base.records import Record
from torchsmith.compile import configuring, deps_log, has_include
from torchsmith.env.toolchain.compiler import compiler_for
from torchsmith.source import seen
from torchsmith.source.files import COMPILED, SourceFiles
from torchsmith.source.move import Move
from torchsmith.source.owned import Owned
from torchsmith.spec.build import Build, Paths

_HEADER = re.compile(r"\.(h|hh|hpp|hxx|cuh|inc|inl|ipp|tcc|def)$|(^|/)[a-z_]+$")
_INCLUDE_FOLDER = re.compile(r'(?:-I|-isystem[ =]|-iquote ?|-idirafter ?)"?([^\s"]+)')


class _Search(msgspec.Struct):
    """What CMake's Ninja file says of where headers are."""

    rules: int = 0  # its time
    folders: list[str] = []
    generated: list[str] = []  # which a cold build does not have yet
    definitions: str = ""


class _Found(msgspec.Struct):
    inputs: str = ""
    headers: list[str] | None = None
    hiding: list[str] = []  # the headers that share a name with another
    answers: dict[str, list[str]] = {}  # each that __has_include finds, and the files that ask
    askers: list[str] = []
    folders: list[str] = []  # of headers that are not in the source


_SEARCH = Record("include-path.json", _Search)
_FOUND = Record("headers.json", _Found)
_OUTSIDE = Record("outside-headers.json", seen.Inputs)


def is_current(paths: Paths) -> bool:
    return _outside(paths).hold(paths)


def lookups(paths: Paths) -> list[str]:
    """ccache keeps results apart by this list."""
    found = _found(paths)
    return [*found.hiding, *(name.removeprefix(f"{paths.view}/") for name in found.answers)]


def remove_affected(build: Build, sources: SourceFiles) -> None:
    """Delete the objects that such a change has outdated. Call it before Ninja."""
    paths, old = build.paths, _found(build.paths)
    if not (paths.cmake_dir / "build.ninja").exists():
        return
    search, outside = _SEARCH.read(paths.state) or _Search(), _outside(paths)
    if search.rules != (paths.cmake_dir / "build.ninja").stat().st_mtime_ns:
        earlier, search = search, _search(build)
        _remove_headers(paths, {*earlier.generated} - {*search.generated})
        _SEARCH.write(paths.state, search)
    outdated = set(outside.changes(paths))
    own = [folder for folder in search.folders if _may_gain_headers(build, sources, folder)]
    files = {name: mark for name, mark in sources.marks.items() if name.endswith(COMPILED)}
    folders = dict(_with_headers(paths, sources, own))
    others = [f"{folder}/{name}" for folder, names in folders.items() for name in names]
    files |= {n: str(Path(n).stat().st_ctime_ns) for n in (*outside.files, *others) if _is_file(n)}
    named = has_include.headers(paths, files, search.definitions).items()
    asking = {os.path.normpath(paths.view / name): wanted for name, wanted in named}
    headers = [*sorted(filter(_HEADER.search, sources.marks)), *others]
    inputs = digest(headers, search.rules, sorted((n, sorted(h)) for n, h in asking.items()))
    if inputs == old.inputs and old.folders == list(folders):
        deps_log.remove_readers(paths, outdated)
        return
    hidden, answers = _hidden_by(paths, headers, search), _answers(build, sources, asking, search)
    for name in hidden.keys() - set(headers if old.headers is None else old.headers):
        outdated.update(hidden[name])
    for name in answers.keys() ^ old.answers.keys():  # a new asker has only now been compiled
        outdated.update({*(answers.get(name) or old.answers[name])} & {*old.askers})
    deps_log.remove_readers(paths, outdated)
    found = _Found(inputs, headers, sorted(hidden), answers, sorted(asking), list(folders))
    _FOUND.write(paths.state, found)


def note_outside(watch: seen.Watch) -> None:
    """Record each file that a compiler has read, and that neither the source nor a lock holds."""
    build, paths = watch.build, watch.build.paths
    read = {name for name in deps_log.files(paths) if _is_users(build, watch.sources, name)}
    accesses = seen.Accesses(read=read, listed=set(_found(paths).folders))
    _OUTSIDE.write(paths.state, watch.inputs(accesses))


def adopt(move: Move) -> None:
    search, found, outside = move.read(_SEARCH), move.read(_FOUND), move.read(_OUTSIDE)
    if search:
        rules = (move.build.paths.cmake_dir / "build.ninja").stat().st_mtime_ns
        definitions = move.relocation.words(search.definitions)
        search = _Search(
            rules, move.paths(search.folders), move.paths(search.generated), definitions
        )
    if found:
        answers = {move.relocation.path(n): move.paths(own) for n, own in found.answers.items()}
        lists = (found.headers or [], found.hiding, found.askers, found.folders)
        headers, hiding, askers, folders = map(move.paths, lists)
        found = _Found("", headers, hiding, answers, askers, folders)
    move.write(_SEARCH, search)
    move.write(_FOUND, found)
    move.write(_OUTSIDE, outside and move.inputs(outside))
    has_include.adopt(move)


def _found(paths: Paths) -> _Found:
    return _FOUND.read(paths.state) or _Found()


def _outside(paths: Paths) -> seen.Inputs:
    return _OUTSIDE.read(paths.state) or seen.Inputs()


def _is_file(name: str) -> bool:
    return os.path.isfile(name)  # noqa: PTH113


def _is_users(build: Build, sources: SourceFiles, path: str) -> bool:
    """Whether it is outside the source, or behind a link that the view does not follow."""
    root = build.paths.workspace.root
    if not path.startswith(f"{root}/"):
        return True
    linked = (f"{build.paths.view}/{name}/" for name in sources.linked)
    return f"{path}/".startswith((f"{root}/extras/", *linked))


def _may_gain_headers(build: Build, sources: SourceFiles, path: str) -> bool:
    toolkit = build.choices.toolkit
    return _is_users(build, sources, path) and not (toolkit and path.startswith(f"{toolkit.home}/"))


def _with_headers(
    paths: Paths, sources: SourceFiles, folders: Collection[str]
) -> Iterator[tuple[str, list[str]]]:
    """Each of these and of their subfolders. Those of a name that no header's path has are left."""
    known = [*sources.folders, *deps_log.files(paths)] if folders else []
    names = {part for path in known for part in path.split("/")}
    for top in folders:
        yield top, []  # which may not exist yet
        for folder, inner, files in os.walk(top):
            yield folder, sorted(filter(_HEADER.search, files))
            if folder != top and Path(folder).name not in names:
                inner.clear()
            inner.sort()


def _search(build: Build) -> _Search:
    paths, rules = build.paths, build.paths.cmake_dir / "build.ninja"
    time = rules.stat().st_mtime_ns

    def whole(name: str) -> str:
        return os.path.normpath(paths.cmake_dir / name.removeprefix("${cmake_ninja_workdir}"))

    text = os.fsdecode(rules.read_bytes())
    lines = " ".join(set(re.findall(r"^ +(?:INCLUDES|FLAGS|DEFINES) = (.*)", text, re.MULTILINE)))
    folders = {*map(whole, _INCLUDE_FOLDER.findall(lines)), *compiler_for(build).include_folders()}
    for name in ("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"):
        folders.update(map(whole, filter(None, build.options.get(name, "").split(os.pathsep))))
    outputs = " ".join(re.findall(r"^build ([^:]*): CUSTOM_COMMAND", text, re.MULTILINE)).split()
    definitions = " ".join(sorted(set(re.findall(r"-D\w+=\S*[<\"]\S*", lines))))
    return _Search(time, sorted(folders), sorted(set(map(whole, outputs))), definitions)


def _remove_headers(paths: Paths, no_longer_made: Collection[str]) -> None:
    """A compiler would still find them."""
    headers = [Path(n) for n in no_longer_made if n.endswith(COMPILED) and _is_file(n)]
    inside = [path for path in headers if path.is_relative_to(paths.view) and not path.is_symlink()]
    edited = set(Owned.of(paths.folder).strays("tree")) if inside else set()
    configured = configuring.made(paths) if inside else ()  # it may have taken one over
    for path in inside:
        name = path.relative_to(paths.view).as_posix()
        if (
            f"tree/{name}" not in edited
            and name not in configured
            and not (paths.source / name).exists()
        ):
            path.unlink()


def _answers(
    build: Build, sources: SourceFiles, asking: Mapping[str, set[str]], search: _Search
) -> dict[str, list[str]]:
    view, generated = f"{build.paths.view}/", set(search.generated)
    found: dict[str, list[str]] = {}
    for asker, headers in asking.items():
        folders = [asker.rpartition("/")[0], *search.folders]
        for path in {os.path.normpath(f"{folder}/{h}") for folder in folders for h in headers}:
            is_ours = path.startswith(view) or _may_gain_headers(build, sources, path)
            if is_ours and (path in generated or _is_file(path)):
                found.setdefault(path, []).append(asker)
    return dict(sorted(found.items()))


def _hidden_by(paths: Paths, headers: Collection[str], search: _Search) -> dict[str, list[str]]:
    """For each header, the others that an include path offers under a name that could mean it."""
    generated, offering = set(search.generated), dict[str, set[str]]()
    for folder in search.folders:
        planned = (name[len(folder) + 1 :] for name in generated if name.startswith(f"{folder}/"))
        present = os.listdir(folder) if Path(folder).is_dir() else []  # noqa: PTH208
        for first in {*present, *(name.partition("/")[0] for name in planned)}:
            offering.setdefault(first, set()).add(folder)
    found: dict[str, list[str]] = {}
    for header in headers:
        parts = header.split("/")
        for at, first in enumerate(parts):
            others = {"/".join([folder, *parts[at:]]) for folder in offering.get(first, ())}
            for other in others - {f"{paths.view}/{header}", header}:
                if other in generated or _is_file(other):
                    found.setdefault(header, []).append(other)
    return found
