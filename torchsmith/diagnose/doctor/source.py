"""Checks against the source: options that it would ignore, and submodules that it lacks."""

import difflib
import re
from collections.abc import Iterator
from pathlib import Path

from torchsmith.base.git import Git, is_filled, walk_submodules
from torchsmith.base.report import indented
from torchsmith.base.versions import numbers
from torchsmith.compile import drivers
from torchsmith.diagnose.failures import FAIL, OK, WARN, Check
from torchsmith.env.cuda import gpus
from torchsmith.source import origins, pinned, tree
from torchsmith.source.files import scan
from torchsmith.spec.build import Build
from torchsmith.spec.choices import CXX11_ABI
from torchsmith.spec.context import Context
from torchsmith.spec.cuda import ARCH_OPTION
from torchsmith.spec.project import Project, pytorch

_FLAGS = {
    "DEBUG": "--debug",
    "REL_WITH_DEB_INFO": "--build-type relwithdebinfo",
    "CMAKE_BUILD_TYPE": "--build-type",
    "MAX_JOBS": "--jobs",
    ARCH_OPTION: "--arch",
    CXX11_ABI: "--cxx11-abi or --no-cxx11-abi",
    "CUDA_HOME": "--cuda-home",
    "CUDA_PATH": "--cuda-home",
}
_FOR_BUILDS = re.compile(
    r"(USE|CMAKE|CUD[DN]+|MAGMA|NCCL_INCLUDE|NCCL_LIB|PYTORCH_BUILD)_\w+|NO_(CUDA|CUDNN|DISTRIBUTED)"
    r"|BUILD_(TEST|CAFFE2\w*|BINARY|PYTHON|SPLIT_CUDA)|(C|CXX|CPP|LD|CUDA|TORCH_NVCC_)FLAGS"
    r"|CC|CXX|CUDACXX|CUDAHOSTCXX|BLAS"
)
# Read by CMake, the compilers or the loader, and so absent from PyTorch's own files.
_OF_TOOLS = re.compile(
    r"(CMAKE|CCACHE|NVCC|OMP|MKL|PYTHON|LC|PKG_CONFIG)_?\w*|\w*FLAGS|\w*_?PATH$(?<!INCLUDE_PATH)"
    r"|C(PLUS)?_INCLUDE_PATH|CC|CXX|CUDA(HOST)?CXX|MAX_JOBS|VERBOSE|TMPDIR|SOURCE_DATE_EPOCH"
)
_PASSED_TO_CMAKE = ("USE_", "BUILD_", "CMAKE_")
_NAME = re.compile(r"\b_?[A-Z][A-Za-z0-9]*(?:_[A-Za-z0-9]+)*\b")


def ignored_variables(context: Context) -> Iterator[Check]:
    """Names only: a value may hold a password."""
    environ, toolkit = context.build.settings.environ, context.build.choices.toolkit
    names = {name for name in environ if name in _FLAGS or _FOR_BUILDS.fullmatch(name)}
    for name in names & {"CUDA_HOME", "CUDA_PATH"}:
        if not toolkit or Path(environ[name]).resolve() == Path(toolkit.home):
            names.remove(name)
    if "TORCHSMITH_BUILD" in environ:  # `shell` set them
        names -= {"CC", "CXX", "CUDAHOSTCXX"}
        if environ.get(ARCH_OPTION) == context.build.options.get(ARCH_OPTION):
            names.discard(ARCH_OPTION)
    if not names:
        yield Check("variables", OK, "Your shell sets none that a build would ignore.")
        return
    flags = [f"{_FLAGS[name]} for {name}" for name in sorted(names & _FLAGS.keys())]
    flags += ["--set NAME=VALUE"] if names - _FLAGS.keys() else []
    message = f"Your shell sets {', '.join(sorted(names))}, which the build ignores."
    yield Check("variables", WARN, message, f"If you mean that, use {', '.join(flags)}.")


def unknown_options(context: Context) -> Iterator[Check]:
    build = context.build
    given = [name for name in (*build.recipe.options, *build.choices.options) if name != CXX11_ABI]
    if not (names := [name for name in given if not _OF_TOOLS.fullmatch(name)]):
        return
    if not build.paths.source.is_dir():
        yield Check(
            "options",
            WARN,
            "Not checked, for want of the source.",
            f"Run `invoke fetch {build.selector}`.",
        )
        return
    in_cmake, from_environment = _mentioned(build)
    known = in_cmake | from_environment
    faults = [name for name in names if name not in from_environment]
    faults = [n for n in faults if not (n in in_cmake and n.startswith(_PASSED_TO_CMAKE))]
    for name in faults:
        if name in in_cmake:
            message = f"{name} is a CMake variable that upstream's build does not pass on."
            yield Check("options", WARN, message, _nearest(name, from_environment) or "Drop it.")
            continue
        nearest = _nearest(name, known)
        # Any other name may be meant for some tool that the build runs.
        status = FAIL if nearest or name.startswith(_PASSED_TO_CMAKE) else WARN
        message = f"{name}: this release has no such option."
        yield Check("options", status, message, nearest or "Drop it, or forget it with --reset.")
    if not faults:
        yield Check("options", OK, f"The release has {', '.join(names)}.")


def _nearest(name: str, known: set[str]) -> str | None:
    found = difflib.get_close_matches(name.upper(), sorted(known), n=1, cutoff=0.8)
    return f"Did you mean '{found[0]}'?" if found else None


def _mentioned(build: Build) -> tuple[set[str], set[str]]:
    """The names in the release's CMake files, and those that it reads from the environment."""
    in_cmake: set[str] = set()
    from_environment: set[str] = set()
    files = scan(build)
    for name in files.marks:
        is_script = name.startswith(drivers.driver_for(build).scripts)
        if is_script or name.endswith((".cmake", "CMakeLists.txt")):
            text = Path(files.place(name)).read_text("utf-8", "replace")
            (from_environment if is_script else in_cmake).update(_NAME.findall(text))
            from_environment.update(re.findall(r"ENV[{ ](\w+)", text))
    return in_cmake, from_environment


def run_time_kernels(context: Context) -> Iterator[Check]:
    """A checkout gets no patch for this, as some commits of 1.11 have no such file."""
    build, toolkit = context.build, context.build.choices.toolkit
    file = build.paths.source / "aten/src/ATen/native/cuda/jit_utils.cpp"
    if not (toolkit and build.choices.source and file.is_file()):
        return
    if not (11, 1) <= numbers(toolkit.version) < (11, 8) or b"(8, 6)" in file.read_bytes():
        return
    for gpu in gpus.survey(build.settings.environ).gpus:
        if numbers(gpu.capability or "0") > (8, 7):
            message = (
                f"This checkout asks nvrtc {toolkit.version} for {gpu.name}'s architecture, which "
                "it rejects, so operators such as lgamma would fail."
            )
            every = build.settings.catalog.patches_for(build.release)
            patch = next((path for path in every if "nvrtc" in path.name), None)
            fix = f"Run `git apply {patch}` there." if patch else "Update it to 1.13.0 or later."
            yield Check("nvrtc", FAIL, message, fix)
            return


def submodules(context: Context) -> Iterator[Check]:
    project = pytorch(context.build)
    folder = project.folder
    if not project.is_checkout:
        origins.possible(project)
        if not tree.is_fetched(project):
            return
    stale = [
        path
        for path, commit in walk_submodules(folder)
        if project.needs_submodule(path) and is_filled(folder / path)
        if (folder / path / ".git").exists() and Git(folder / path).commit_of("HEAD") != commit
    ]
    update = f"Run `git submodule update --init --recursive` in {folder}"
    missing = origins.lacking_in_checkout(project) if project.is_checkout else _deleted(project)
    if missing:
        fix = update if project.is_checkout else f"Run `git restore .` in those folders of {folder}"
        yield Check("submodules", FAIL, f"These are empty:{indented(missing)}", f"{fix}.")
    if stale:
        message = f"These are not at the commits that the source pins:{indented(stale)}"
        yield Check("submodules", WARN, message, f"{update}, unless you moved them on purpose.")
    if not (missing or stale) and project.is_checkout and (empty := pinned.empty(project)):
        message = (
            f"These are empty, and `fetch` looks for their pinned commits:{indented([*empty])}"
        )
        yield Check("submodules", OK, message)
    elif not (missing or stale):
        yield Check("submodules", OK, "None is missing or stale.")


def _deleted(project: Project) -> list[str]:
    """Those that came with an archive and are now empty. `fetch` brings back only a git tree's."""
    if tree.origin_of(project.folder) == "git":
        return []
    tracked = Git(project.folder)
    empty = [path for path in project.submodules if not is_filled(project.folder / path)]
    return [path for path in empty if tracked("ls-files", "--", path)]
