"""The process environment of a build. It is constructed, never inherited."""

import os
import re
import shlex
from collections.abc import Mapping
from pathlib import Path

from torchsmith.base import host
from torchsmith.base.versions import numbers
from torchsmith.env.cuda import toolkit as toolkits
from torchsmith.env.toolchain.compiler import compiler_for, linux_compiler
from torchsmith.spec.build import Build
from torchsmith.spec.choices import Toolkit

_PASSED = frozenset(
    {
        *("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY"),
        *("SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"),
        *("GIT_SSL_CAINFO", "PIP_CERT", "PIP_INDEX_URL"),
    }
)
# Lists to which an option adds, with their separators. Upstream hands CMake's on as -D flags.
_LISTS = {
    **dict.fromkeys(("LDFLAGS", "LD_PRELOAD", "ASAN_OPTIONS"), " "),
    **{f"CMAKE_{kind}_PATH": ";" for kind in ("PREFIX", "FIND_ROOT", "INCLUDE", "LIBRARY")},
    **dict.fromkeys(("PATH", "LIB", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"), os.pathsep),
}
_LIBRARY_FOLDERS = (".", "lib", "lib64", f"lib/{host.processor()}-linux-gnu")
_LIBRARY_FILE = re.compile(r"\.(h|hpp|a|so(\.\d+)*)$")
_SYSTEM_FOLDER = re.compile(r"/|(/usr(/local)?)?(/(include|lib|lib64)(/\w+-linux-gnu)?)?")


def program_folders(build: Build) -> list[Path]:
    """The chosen toolkit and the user's own interpreter come before the lock's."""
    toolkit = build.choices.toolkit
    nvcc = [Path(toolkit.home, "bin")] if toolkit and toolkit.origin != "lock" else []
    prefixes = dict.fromkeys([build.paths.venv, build.paths.prefix])
    return [*nvcc, *(folder for prefix in prefixes for folder in host.program_folders(prefix))]


def toolchain(build: Build) -> dict[str, str]:
    """The locked tools, and nothing of the user's.

    conda's activation scripts are not run: they add -O2 and -march=nocona to every build.
    """
    toolkit = build.choices.toolkit
    system = _windows(build) if host.is_windows() else _linux(build)
    return {
        **system,
        "PATH": host.search_path(*program_folders(build), system["PATH"]),
        "HOME": str(build.paths.workspace.tmp),
        "TMPDIR": str(build.paths.workspace.tmp),
        "PYTHONHASHSEED": "0",  # generated code must be the same in every workspace
        "PYTHONNOUSERSITE": "1",
        "PYTHONUNBUFFERED": "1",
        "GIT_CEILING_DIRECTORIES": str(build.paths.folder),
        **(_cuda(build, toolkit) if toolkit else {}),
    }


def with_options(ours: Mapping[str, str], options: Mapping[str, str]) -> dict[str, str]:
    """An option replaces one of our variables, unless that is a list: then it goes in front."""
    merged = {**ours, **options}
    for name in _LISTS.keys() & ours.keys() & options.keys():
        theirs = options[name].replace(os.pathsep, ";") if _LISTS[name] == ";" else options[name]
        merged[name] = _LISTS[name].join(filter(None, [theirs, ours[name]]))
    return merged


def network(build: Build) -> dict[str, str]:
    """Proxy, certificate and mirror settings. They pass through, and are never shown."""
    environ = build.settings.environ
    return {name: value for name, value in environ.items() if name.upper() in _PASSED}


def gpu_access(build: Build) -> dict[str, str]:
    """What a program needs of the user's variables to reach the GPU that they mean."""
    environ = build.settings.environ
    names = ("CUDA_VISIBLE_DEVICES", "CUDA_DEVICE_ORDER")
    found = {name: environ[name] for name in names if name in environ}
    # Containers and clusters keep the driver off the loader's own path.
    folders = filter(None, environ.get("LD_LIBRARY_PATH", "").split(":"))
    driver = [folder for folder in folders if Path(folder, "libcuda.so.1").exists()]
    return found | ({"LD_LIBRARY_PATH": ":".join(driver)} if driver else {})


def _linux(build: Build) -> dict[str, str]:
    prefix, toolkit = build.paths.prefix, build.choices.toolkit
    compiler = linux_compiler(build)
    roots = [prefix, compiler.sysroot, *compiler.own_folders]
    libraries = [folder / "lib" for folder in (prefix, *compiler.own_folders)]
    if toolkit:
        roots.insert(0, Path(toolkit.home))
        libraries.insert(0, toolkits.libraries(toolkit))
    # Up to 3.8, Python.h includes crypt.h, which is in the lock and not in the sysroot.
    is_old = numbers(build.python_version) < (3, 9)
    crypt = ("C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH") if is_old else ()
    if own := build.choices.interpreter:
        roots += [build.paths.venv, Path(own.include)]
    roots.append(build.paths.view)  # upstream looks for oneDNN, ITT and NVTX in its own third_party
    link = [f"-Wl,-rpath,{p} -Wl,-rpath-link,{p} -L{p}" for p in libraries]
    named = _named_folders(build)
    for folder in reversed(named):
        # The host's own folders hold much else, which must not displace what is locked.
        last = _SYSTEM_FOLDER.fullmatch(str(folder))
        roots.insert(len(roots) if last else 0, folder)
        if any(folder.glob("lib*.so*")):
            flags = [f"-Wl,-rpath,{folder}", *([] if last else [f"-L{folder}"])]
            link.insert(len(link) if last else 0, shlex.join(flags))
    return {
        **compiler_for(build).variables(),
        **dict.fromkeys(crypt, f"{prefix}/include"),
        **({"CPATH": str(build.paths.python_headers)} if own else {}),
        "LC_ALL": "C.UTF-8",
        "LDFLAGS": " ".join(link),
        "CMAKE_PREFIX_PATH": str(prefix),
        # Headers and libraries come from the lock, even where the host has its own.
        "CMAKE_FIND_ROOT_PATH": ";".join(map(str, roots)),
        "CMAKE_FIND_ROOT_PATH_MODE_INCLUDE": "ONLY",
        "CMAKE_FIND_ROOT_PATH_MODE_LIBRARY": "ONLY",
        "CMAKE_FIND_NO_INSTALL_PREFIX": "ON",  # it holds what the last build installed
        # Under a root, "/" is the root itself, which CMake does not otherwise search.
        **dict.fromkeys(("CMAKE_INCLUDE_PATH", "CMAKE_LIBRARY_PATH") if named else (), "/"),
    }


def _named_folders(build: Build) -> list[Path]:
    """Where options such as NCCL_ROOT or CUDNN_LIBRARY say that the user's own libraries are."""
    folders: list[Path] = []
    for name, value in build.options.items():
        if name in ("PATH", "HOME", "TMPDIR"):
            continue
        for word in re.split("[;:]", value):
            if word.startswith("/"):
                path = Path(word).parent if _LIBRARY_FILE.search(word) else Path(word)
                folders += filter(os.path.isdir, (path / part for part in _LIBRARY_FOLDERS))
    return list(dict.fromkeys(folders))


def _windows(build: Build) -> dict[str, str]:
    found, library = compiler_for(build).variables(), build.paths.prefix / "Library"
    nvtx = build.settings.environ.get("NVTOOLSEXT_PATH")  # set by NVIDIA's installer
    return {
        **found,
        **dict.fromkeys(("TEMP", "TMP"), str(build.paths.workspace.tmp)),
        "CMAKE_PREFIX_PATH": library.as_posix(),
        "CMAKE_INCLUDE_PATH": (library / "include").as_posix(),
        "LIB": host.search_path(library / "lib", found.get("LIB", "")),
        **({"NVTOOLSEXT_PATH": nvtx} if nvtx else {}),
    }


def _cuda(build: Build, toolkit: Toolkit) -> dict[str, str]:
    """CMake's two ways of finding CUDA, and upstream's own, each read different variables."""
    home, nvcc = Path(toolkit.home), toolkits.nvcc(toolkit).as_posix()
    found = {
        **dict.fromkeys(("CUDA_HOME", "CUDA_PATH", "CUDA_BIN_PATH"), home.as_posix()),
        **dict.fromkeys(("CUDACXX", "CUDA_NVCC_EXECUTABLE"), nvcc),
    }
    if host.is_windows():  # NVIDIA has cuDNN copied into the toolkit
        cudnn = {"CUDNN_INCLUDE_DIR": home / "include", "CUDNN_LIB_DIR": home / "lib" / "x64"}
        return found | {name: path.as_posix() for name, path in cudnn.items()}
    return found | {
        "CUDAHOSTCXX": compiler_for(build).defaults["CXX"],
        "CUDNN_INCLUDE_DIR": f"{build.paths.prefix}/include",
        "CUDNN_LIB_DIR": f"{build.paths.prefix}/lib",
        "MAGMA_HOME": str(build.paths.prefix),
    }
