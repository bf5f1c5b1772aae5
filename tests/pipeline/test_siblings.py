"""A new worktree starts from its nearest built sibling."""

import os

import pytest

from support.upstream import git
from support.user import edit
from support.worktrees import built, cloned, compiled_in, contents, folder_of, worktree

ANSWERS = "torch.call('twice', 5), torch.call('negate', 5), torch.call('constant', 0)"


@pytest.fixture
def first(user, upstream, tmp_path):
    return built(user, upstream, tmp_path / "first", "--debug")


def test_it_compiles_only_what_differs_and_neither_build_touches_the_other(user, first, tmp_path):
    edit(first.cwd / "csrc/ops/negate.cpp", "-x", "-x - 1")
    assert first.evaluate(ANSWERS) == "10 -6 42"
    second = worktree(first, tmp_path / "second")
    before = contents(folder_of(first))
    done = second("run", "--", "python", "-c", f"import torch; print({ANSWERS})")
    assert done.stdout.strip() == "10 -5 42"
    assert f"Starting from the build of {first.cwd}; 1 file differs" in done.stderr
    assert (done.stages[-1:], "configure" in done.stages) == (["compile"], False)
    assert compiled_in(second) == ["negate"]
    ours, theirs = (next(folder_of(u).rglob("twice.cpp.dwo")) for u in (second, first))
    assert ours.samefile(theirs)
    assert second("compile", "--debug").stages == []
    named = os.fsencode(folder_of(first))
    texts = (p for p in folder_of(second).rglob("*") if p.suffix in (".ninja", ".cmake", ".json"))
    assert [p for p in texts if named in p.read_bytes()] == []
    assert [
        p for p in folder_of(second).rglob("*") if folder_of(first) in p.resolve().parents
    ] == []

    edit(second.cwd / "csrc/ops/twice.cpp", "x * 2", "x * 3")
    assert second.evaluate(ANSWERS) == "15 -5 42"
    assert compiled_in(second) == ["twice"]
    assert contents(folder_of(first)) == before

    before = contents(folder_of(second))
    edit(first.cwd / "csrc/registry.h", "#pragma once", "#pragma once\nenum Added {};")
    assert first.evaluate(ANSWERS) == "10 -6 42"
    first("clean", "--debug")
    assert contents(folder_of(second)) == before
    assert second.evaluate(ANSWERS) == "15 -5 42"


def test_with_nothing_different_nothing_runs_and_the_libraries_are_shared(user, first, tmp_path):
    git(first.cwd, "commit", "--allow-empty", "--message", "Another commit")
    second = worktree(first, tmp_path / "second")
    assert "no files differ" in second("compile", "--debug").stderr
    assert "Building " not in second.log("compile", folder_of(second).name)
    assert "Linking" not in second.log("compile", folder_of(second).name)
    libraries = [*folder_of(second).glob("tree/build/lib/*.so")]
    assert libraries
    assert all(path.stat().st_nlink == 2 for path in libraries)
    head = git(second.cwd, "rev-parse", "HEAD").decode().strip()
    assert second.evaluate("torch.version.git_version") == head
    assert [row["shared_bytes"] > 0 for row in user.status()] == [True, True]

    git(first.cwd, "worktree", "remove", second.cwd)
    assert "clean --gone" in user("status").stderr
    user("clean", "--gone")
    assert [(row["source_dir"], row["shared_bytes"]) for row in user.status()] == [
        (str(first.cwd), 0)
    ]


def test_it_takes_the_flags_of_the_nearest_and_follows_what_cmake_read(user, upstream, tmp_path):
    first = built(user, upstream, tmp_path / "first", "--set", "USE_OFFSET=1")
    second = worktree(first, tmp_path / "second")
    edit(second.cwd / "csrc/macros.h.in", "#cmakedefine01 USE_OFFSET", "#define USE_OFFSET 7")
    (second.cwd / "csrc/ops/twice.cpp").rename(second.cwd / "csrc/ops/renamed.cpp")
    done = second("run", "--", "python", "-c", f"import torch; print({ANSWERS})")
    assert f"like {first.cwd}'s, with --set USE_OFFSET=1" in done.stderr
    assert (done.stdout.strip(), done.stages[-2:]) == ("10 -5 49", ["configure", "compile"])
    assert not (folder_of(second) / "tree/csrc/ops/twice.cpp").exists()

    third = worktree(first, tmp_path / "third")
    assert "USE_OFFSET is 1 there, and 0 here" in third("configure").stderr


def test_an_installed_header_is_the_one_that_the_new_build_reads(user, upstream, tmp_path):
    """The new worktree's submodule is empty, and CMake links to a file's real place."""
    first = cloned(user, upstream, tmp_path / "first")
    with (first.cwd / "CMakeLists.txt").open("a") as file:
        file.write("get_filename_component(real third_party/tinylib/tinylib.h REALPATH)\n")
        file.write("install(FILES ${real} DESTINATION include)\n")
    git(first.cwd, "commit", "--all", "--message", "Install a header")
    first("compile")
    second = worktree(first, tmp_path / "second")
    assert second("compile").stages == ["fetch", "patch", "compile"]
    installed = folder_of(second) / "tree/torch/include/tinylib.h"
    assert installed.resolve() == folder_of(second) / "tree/third_party/tinylib/tinylib.h"
    assert "tiny_multiply" in installed.read_text()


@pytest.mark.slow
def test_a_branch_that_was_built_and_a_rebase_over_python_compile_nothing(user, first):
    def runs_no_compiler(expected):
        log = folder_of(first) / "state/ccache.log"
        log.unlink(missing_ok=True)
        assert first.evaluate(ANSWERS) == expected
        return not log.exists() or "cache_miss" not in log.read_text().split()

    git(first.cwd, "branch", "base")
    git(first.cwd, "switch", "--create", "fix")
    edit(first.cwd / "csrc/ops/twice.cpp", "x * 2", f"x * 3 /* {first.cwd} */")
    edit(first.cwd / "csrc/registry.h", "#pragma once", "#pragma once\nenum Added {};")
    git(first.cwd, "commit", "--all", "--message", "Triple")
    assert not runs_no_compiler("15 -5 42")
    git(first.cwd, "switch", "base")
    assert runs_no_compiler("10 -5 42")
    (first.cwd / "torch/__init__.py").open("a").write("MORE = 1\n")
    git(first.cwd, "commit", "--all", "--message", "Python")
    git(first.cwd, "switch", "fix")
    assert runs_no_compiler("15 -5 42")
    git(first.cwd, "rebase", "base")
    assert runs_no_compiler("15 -5 42")
