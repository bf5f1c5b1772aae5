"""The process environment of a build. It is constructed, never inherited."""

from __future__ import annotations

from torchsmith.build import Build

TRIPLE = "x86_64-conda-linux-gnu"
SYSTEM_PATH = "/usr/bin:/bin"

_PASSED = frozenset(
    {
        *("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY"),
        *("SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"),
        *("GIT_SSL_CAINFO", "PIP_CERT", "PIP_INDEX_URL"),
    }
)


def compilers(build: Build) -> dict[str, str]:
    return {
        "CC": f"{build.prefix}/bin/{TRIPLE}-gcc",
        "CXX": f"{build.prefix}/bin/{TRIPLE}-g++",
    }


def toolchain(build: Build) -> dict[str, str]:
    """The locked tools, and nothing of the user's.

    conda's activation scripts are not run: they add -O2 and -march=nocona to every build.
    """
    prefix = build.prefix
    return {
        "PATH": f"{prefix}/bin:{SYSTEM_PATH}",
        "HOME": str(build.workspace.tmp),
        "TMPDIR": str(build.workspace.tmp),
        "LC_ALL": "C.UTF-8",
        "PYTHONHASHSEED": "0",  # generated code must be the same in every workspace
        "PYTHONNOUSERSITE": "1",
        "PYTHONUNBUFFERED": "1",
        "GIT_CEILING_DIRECTORIES": str(build.folder),
        **compilers(build),
        "LDFLAGS": f"-Wl,-rpath,{prefix}/lib -Wl,-rpath-link,{prefix}/lib -L{prefix}/lib",
        "CMAKE_PREFIX_PATH": str(prefix),
        # Headers and libraries come from the lock, even where the host has its own.
        "CMAKE_FIND_ROOT_PATH": f"{prefix};{prefix}/{TRIPLE}/sysroot",
        "CMAKE_FIND_ROOT_PATH_MODE_INCLUDE": "ONLY",
        "CMAKE_FIND_ROOT_PATH_MODE_LIBRARY": "ONLY",
    }


def network(build: Build) -> dict[str, str]:
    """Proxy, certificate and mirror settings. They pass through, and are never shown."""
    environ = build.settings.environ
    return {name: value for name, value in environ.items() if name.upper() in _PASSED}
