from pathlib import Path

from support import cases
from support.upstream import FIXTURE
from torchsmith.accel.rewrite import rewrite
from torchsmith.base.files import link
from torchsmith.compile import ninja_file
from torchsmith.pipeline.resolve import resolve
from torchsmith.spec.request import Request


def test_a_library_with_objects_from_findcuda_gets_no_index_that_would_hide_them(
    settings, tmp_path
):
    (tmp_path / "build.ninja").write_text(
        "build cpu.so: CXX_SHARED_LIBRARY_LINKER__cpu a.cpp.o\n"
        "build cuda.so: CXX_SHARED_LIBRARY_LINKER__cuda a.cpp.o cuda_generated_k.cu.o\n"
    )
    graph = ninja_file.read(tmp_path / "build.ninja")
    build = resolve(settings, Request(recipe="3.10-cpu"))
    link(build.paths.accelerators / "bin/mold", Path("/bin/true"))  # which accepts any flag
    rewrite(build, graph, {})
    assert ["--gdb-index" in edge.variables["LINK_FLAGS"] for edge in graph.edges] == [True, False]


def test_a_path_that_cmake_writes_into_a_header_is_compiled_as_it_stands(user, newcomer, tmp_path):
    probe = """#include <stdio.h>
#include "registry.h"
static Registration probe("probe", [](long) -> long { return puts(COMPILER); });
"""
    header = (FIXTURE / "tinytorch/csrc/macros.h.in").read_text()
    files = {
        "csrc/macros.h.in": header + '#define COMPILER "@CMAKE_CXX_COMPILER@"\n',
        "csrc/ops/probe.cpp": probe,
    }
    tree = cases.checkout(user, tmp_path / "tree", files)
    newcomer.env["TORCHSMITH_SOURCE"] = str(tree)
    newcomer.env["TORCHSMITH_CCACHE_DIR"] = str(user.home / "cache/ccache")
    for each in (user, newcomer):
        each("compile")
        assert f"{each.home}/envs/" in each.evaluate("torch.call('probe', 0)")
