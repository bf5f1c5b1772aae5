"""Which files a build's source has now, each with a mark that any change to it alters."""

import hashlib
import itertools
import os
import re
import stat
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import msgspec

from torchsmith.base.errors import InputError
from torchsmith.base.files import digest
from torchsmith.base.git import Git
from torchsmith.source import additions
from torchsmith.spec.build import Build

SOURCES = (".c", ".cc", ".cpp", ".cu")
HEADERS = (".h", ".hpp", ".cuh")
COMPILED = (*SOURCES, *HEADERS, ".cxx", ".S", ".hh", ".hxx", ".inc", ".inl", ".ipp", ".tcc", ".def")
CODE = (*COMPILED, ".py", ".pyi", ".cmake", "CMakeLists.txt", ".yaml", ".in")
# Only the project's own rules say what is an output. A personal gitignore may hide real work.
NEW_FILES = (
    *("ls-files", "-z", "--others", "--exclude-per-directory=.gitignore"),
    *("--exclude=.*", "--exclude=*~", "--exclude=__pycache__"),
)

# setup.py writes compile_commands.json, and would do so through a link to the editor's.
_NEVER = re.compile(r"\..*|.*~|__pycache__|compile_commands\.json")
_INTO_BUILD = re.compile(r"/builds/[^/]+/[^/]+/(compile_commands\.json|tree/torch/.*\.pyi?)$")
_MOST_NAMED = 500  # on git's command line
_MOST_IN_A_LINKED_FOLDER = 20_000  # more is a data set, and stays one link


class SourceFiles(msgspec.Struct, frozen=True, dict=True):
    """Paths are plain strings: this runs over 12,000 files before every command."""

    source: str
    elsewhere: dict[str, str]  # files that do not come from the source folder, and their place
    marks: dict[str, str]

    def place(self, name: str) -> str:
        return self.elsewhere.get(name) or f"{self.source}/{name}"

    @cached_property
    def folders(self) -> set[str]:
        """Those that hold a file, each with its closing slash. The top one is empty."""
        return {name[: name.rfind("/") + 1] for name in self.marks}

    @cached_property
    def linked(self) -> list[str]:
        """The links to folders that are too large to look into."""
        return [name for name, mark in self.marks.items() if mark == "0"]

    def fingerprint(self) -> str:
        text = "\0".join([*self.marks, *self.marks.values()])
        return hashlib.sha256(os.fsencode(text)).hexdigest()

    def behind_headers(self, generators: tuple[str, ...]) -> str:
        """A digest of the files that can change what a library compiled against this one sees."""
        others = (*SOURCES, ".py", ".pyi", ".md", ".rst")
        marks = self.marks.items()
        return digest(
            [m for m in marks if m[0].startswith(generators) or not m[0].endswith(others)]
        )

    def globbed(self, generators: tuple[str, ...]) -> str:
        """A digest of which files exist, of the kinds that CMake finds by globbing."""
        native = (*SOURCES, *HEADERS)
        return digest(
            sorted(n for n in self.marks if n.endswith(native) or n.startswith(generators))
        )


def mark_of(info: os.stat_result) -> str:
    """A program can set a file's mtime, but not its ctime."""
    return f"{info.st_mtime_ns} {info.st_size} {info.st_ino} {info.st_ctime_ns}"


def is_never_source(name: str) -> bool:
    """Whether an untracked file of this name is left out."""
    return bool(_NEVER.fullmatch(name))


def is_for_editors(path: Path) -> bool:
    """Whether it is one of our own links from a fetched source into a build."""
    return path.is_symlink() and bool(_INTO_BUILD.search(path.readlink().as_posix()))


def scan(build: Build) -> SourceFiles:
    names = [name for name in _source_files(build.paths.source) if name != "compile_commands.json"]
    elsewhere: dict[str, str] = {}
    # Sorted, so that an archive of a folder inside another archive wins, file by file.
    for folder, root in sorted(additions.submodules(build.paths).folders.items()):
        elsewhere |= {f"{folder}/{name}": f"{root}/{name}" for name in walk(root)}
    if build.choices.source:
        # A file that a patch deletes is absent there, and so drops out below.
        for name in additions.patched(build.paths).files:
            elsewhere[name] = f"{build.paths.patched}/{name}"
    found = SourceFiles(str(build.paths.source), elsewhere, {})
    top, marks = f"{found.source}/", found.marks
    for name in (waiting := [*names, *elsewhere]):
        try:
            info = os.stat(place := elsewhere.get(name) or top + name)  # noqa: PTH116
        except OSError:
            continue  # deleted, but still in git's index
        if not stat.S_ISDIR(info.st_mode):
            marks[name] = mark_of(info)
        elif (inside := _files_in(place)) is None:
            marks[name] = "0"
        else:
            waiting += [f"{name.rstrip('/')}/{each}" for each in inside]
    return found


def walk(root: str | Path) -> Iterator[str]:
    """The files under a folder, and none of git's or Python's own."""
    for folder, folders, files in os.walk(root):
        folders[:] = [name for name in folders if name not in (".git", "__pycache__")]
        inside = folder[len(str(root)) + 1 :]
        yield from (f"{inside}/{name}" if inside else name for name in files if name != ".git")


def _files_in(folder: str) -> list[str] | None:
    """Of a folder that git does not look into. None for a link that cannot be followed."""
    path = Path(folder)
    if not path.is_symlink():
        return list(walk(path))
    if path.parent.resolve().is_relative_to(path.resolve()):
        return None
    names = list(itertools.islice(walk(path), _MOST_IN_A_LINKED_FOLDER + 1))
    return names if len(names) <= _MOST_IN_A_LINKED_FOLDER else None


def _source_files(source: Path) -> list[str]:
    tracked = Git(source).attempt("ls-files", "-z", "--recurse-submodules")
    if tracked.status == 0 and tracked.stdout:
        names = tracked.stdout[:-1].split("\0")
        for top, unknown in _untracked(source, set(names)).items():
            git = Git(source / top, env={"GIT_LITERAL_PATHSPECS": "1"})
            only = unknown if len(unknown) < _MOST_NAMED else []
            new = (top + name for name in git.names(*NEW_FILES, "--", *only))
            names += [name for name in new if not is_for_editors(source / name)]
        return names
    if (source / "build").exists():
        raise InputError(
            f"{source} has no git metadata and holds an earlier build, whose outputs "
            "cannot be told from its sources.",
            "Give --source a git checkout, or a tree that was never built in.",
        )
    return [*walk(source)]


def _untracked(source: Path, known: set[str]) -> dict[str, list[str]]:
    """By repository, the only places worth asking git about. It is slow to search them all."""
    folders = {""}
    for name in {name.rpartition("/")[0] for name in known}:
        folders.add(name)
        while (name := name.rpartition("/")[0]) not in folders:
            folders.add(name)
    tops, root = {"": ""}, f"{source}/"
    known.update(folders)
    found: dict[str, list[str]] = {}
    for folder in sorted(folders):
        prefix = folder and f"{folder}/"
        try:
            entries = os.listdir(root + folder)  # noqa: PTH208
        except OSError:
            entries = []
        tops[folder] = prefix if ".git" in entries else tops[folder.rpartition("/")[0]]
        for name in [own for entry in entries if (own := prefix + entry) not in known]:
            if not (_NEVER.fullmatch(name[len(prefix) :]) or is_for_editors(source / name)):
                found.setdefault(tops[folder], []).append(name[len(tops[folder]) :])
    return found
