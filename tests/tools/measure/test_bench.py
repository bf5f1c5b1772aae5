import json

import pytest

from support.released import with_released_keys
from support.upstream import git
from support.user import edit
from torchsmith.pipeline.resolve import resolve
from torchsmith.spec.context import Context
from torchsmith.spec.request import Request
from torchsmith.tools.measure.bench.edit_rows import editing
from torchsmith.tools.measure.compare import Pair


@pytest.mark.slow
def test_bench_measures_every_row_and_leaves_the_source_as_it_was(user):
    printed = user("bench", "--json", "--repeats", "1").stdout
    rows = {row["id"]: row for row in with_released_keys("bench", printed)}
    assert " ".join(rows).split(" worktree ") == [
        "cold edit noop warm gdb disk python header operator derivative",
        "snapshot restore",
    ]
    assert rows["restore"]["compiled"] == 0
    assert rows["worktree"]["ours_first_edit"] > 0
    assert git(user.source, "worktree", "list").count(b"\n") == 1
    assert all(row["plain"] > 0 and row["ours"] > 0 for row in rows.values())
    assert rows["edit"]["ours_first"] > 0
    assert rows["edit"]["upstream_best"] > 0
    assert rows["cold"]["plain_reused"]
    assert (rows["warm"]["hits"], rows["warm"]["misses"]) == (10, 0)
    assert json.loads((user.home / "bench.json").read_text()) == list(rows.values())
    assert git(user.source, "status", "--porcelain") == b""
    assert user.evaluate("torch.__file__", "--debug").startswith(f"{user.folder('debug')}/")


@pytest.mark.slow
def test_a_plain_build_that_was_made_in_parts_is_not_made_again(user):
    user("compile", "--debug", "--plain", "--target", "c10")
    (row,) = json.loads(user("bench", "--json", "--only", "cold").stdout)
    assert (row["plain_reused"], row["plain_runs"], row["ours_reused"]) == (True, 2, True)

    edit(user.source / "csrc/ops/twice.cpp", "x * 2", "x + x")
    user("bench", "--only", "cold")
    assert user("compile", "--debug", "--plain").stages == ["compile"]


def test_bench_refuses_to_edit_over_the_users_work(user):
    assert "Did you mean 'noop'?" in user.fails("bench", "--only", "nop")
    user("patch")
    edit(user.source / "csrc/ops/twice.cpp", "x * 2", "x + x")
    assert "holds your work" in user.fails("bench", "--only", "edit")
    assert "holds your work" in user.fails("bench", "--only", "operator")


def test_bench_names_what_a_release_file_lacks_for_a_row(user):
    edit(user.release, "  header: csrc/registry.h\n", "")
    assert "has no header under `bench`" in user.fails("bench", "--only", "header,noop")


def test_bench_takes_out_its_own_lines_and_keeps_an_edit_that_was_made_meanwhile(
    settings, reporter
):
    build = resolve(settings, Request("3.10-cpu"))
    (source := build.paths.source).mkdir(parents=True)
    (source / "old.cpp").write_text("int a;\n")
    with editing(Pair.of(Context(build, reporter)), repeats=1) as editor:
        for _ in range(2):
            editor._append({"old.cpp": "long ours = TOKEN;", "new.cpp": "long more;"})
            edit(source / "old.cpp", "int ", "int mine, ")
        assert (source / "old.cpp").read_text().count("ours") == 1
    assert {p.name: p.read_text() for p in source.iterdir()} == {"old.cpp": "int mine, mine, a;\n"}


def test_neither_side_of_an_edit_is_slowed_by_the_guards_tracer(user, tmp_path):
    launcher, log = tmp_path / "launcher", tmp_path / "tracers"
    launcher.write_text(f'#!/bin/sh\ngrep TracerPid /proc/$$/status >> {log}\nexec "$@"\n')
    launcher.chmod(0o755)
    user("compile", "--debug", "--set", f"CMAKE_CXX_COMPILER_LAUNCHER={launcher}")
    user("bench", "--only", "edit", "--repeats", "1")
    assert set(log.read_text().splitlines()) == {"TracerPid:\t0"}
