from dataclasses import replace

import pytest

from torchsmith.pipeline import compilers
from torchsmith.pipeline.resolve import resolve
from torchsmith.spec.request import Request
from torchsmith.tools.measure.bench.timing import as_named


def build_of(settings, recipe="3.10-cpu", build_type="debug", **flags):
    return resolve(settings, Request(recipe, build_type=build_type, **flags))


def chosen(settings, **flags):
    build = build_of(settings, **flags)
    return build.compiler, build.name


def configured(build):
    build.paths.cmake_dir.mkdir(parents=True)
    compilers.record(build)
    return build


@pytest.mark.parametrize(
    ("flags", "compiler"),
    [
        ({}, "clang"),
        ({"recipe": "3.12-cpu"}, "clang"),
        ({"build_type": "release"}, "gcc"),
        ({"build_type": "relwithdebinfo"}, "gcc"),
        ({"recipe": "3.13-cpu"}, "gcc"),
        ({"features": "full"}, "gcc"),
        ({"options": ["CXX=g++"]}, "gcc"),
        ({"recipe": "3.9-cuda111", "arch": "8.6"}, "gcc"),
    ],
)
def test_clang_is_the_default_only_for_debug_builds_that_it_is_known_to_compile(
    settings, flags, compiler
):
    assert chosen(settings, **flags) == (compiler, flags.get("build_type", "debug"))


def test_a_build_from_when_gcc_was_the_default_keeps_it_and_so_does_its_plain_twin(settings):
    build_of(settings).paths.cmake_dir.mkdir(parents=True)
    assert chosen(settings) == chosen(settings, compiler="gcc") == ("gcc", "debug")
    assert chosen(settings, plain=True) == ("gcc", "debug-plain")
    assert chosen(settings, compiler="clang") == ("clang", "debug-clang")


def test_another_compiler_never_takes_over_a_folder(settings):
    configured(build_of(settings))
    assert chosen(settings, compiler="clang") == ("clang", "debug")
    assert chosen(settings, compiler="gcc") == chosen(settings, options=["CXX=g++"])
    assert chosen(settings, features="full") == ("gcc", "debug-gcc")
    assert chosen(settings, compiler="gcc") == ("gcc", "debug-gcc")
    configured(build_of(settings, plain=True, compiler="gcc"))
    assert chosen(settings, plain=True) == ("clang", "debug-plain-clang")


def test_naming_the_default_compiler_names_the_default_folder(settings):
    assert chosen(settings, compiler="clang") == chosen(settings) == ("clang", "debug")
    assert chosen(settings, compiler="clang", build_type="release") == ("clang", "release-clang")


@pytest.mark.parametrize("compiler", ["clang", "gcc"])
def test_bench_looks_for_a_new_build_where_its_commands_make_it(settings, compiler):
    second = replace(build_of(settings, compiler=compiler), names_compiler=True)
    assert as_named(second).name == build_of(settings, compiler=compiler).name == "debug"


def test_a_build_that_named_clang_serves_the_default(settings):
    named = configured(replace(build_of(settings), names_compiler=True))
    assert chosen(settings) == ("clang", named.name) == ("clang", "debug-clang")
    assert compilers.chosen(replace(named, names_compiler=False)).name == named.name
