"""Which compiler a build gets, and so which folder. A folder keeps the one that it began with."""

from dataclasses import replace

import msgspec

from torchsmith.base import host
from torchsmith.base.records import Record
from torchsmith.env.toolchain.compiler import Gcc
from torchsmith.spec.build import Build


class _Held(msgspec.Struct, frozen=True):
    name: str = "gcc"


_RECORD = Record("compiler.json", _Held)


def clang_is_known(build: Build) -> bool:
    """Whether the release's data says that clang compiles this build."""
    known = build.release.clang and {*build.features_on} <= {*build.release.clang}
    return bool(known) and build.build_type == "debug" and not build.choices.toolkit


def chosen(build: Build) -> Build:
    """The flag's, or else clang where it is known to work, unless the build began with gcc."""
    if host.is_windows() or build.choices.prebuilt:
        return build
    usual = replace(build, names_compiler=False)
    held, flag = _held(usual), build.choices.compiler
    if flag or Gcc(build).chosen or not clang_is_known(build):
        wanted = flag or "gcc"
    else:
        # A plain build is there to be held against the accelerated one.
        accelerated = replace(usual, choices=replace(build.choices, plain=False))
        wanted = _held(accelerated) or held or "clang"
    named = replace(build, compiler=wanted, names_compiler=True)
    if (flag or not held) and _held(named):
        return named
    is_taken = held != wanted if held else flag == "clang" and not clang_is_known(build)
    return named if is_taken else replace(usual, compiler=wanted)


def record(build: Build) -> None:
    _RECORD.write(build.paths.state, _Held(build.compiler))


def _held(build: Build) -> str | None:
    """None until it is configured."""
    if not build.paths.cmake_dir.is_dir():
        return None
    return (_RECORD.read(build.paths.state) or _Held()).name
