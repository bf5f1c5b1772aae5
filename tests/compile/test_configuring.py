"""With no guard, as on Windows, nothing goes by a guess that could keep old code or lose work."""

import time

import pytest

from support import cases
from torchsmith.base import host
from torchsmith.compile import configuring
from torchsmith.pipeline.resolve import resolve
from torchsmith.source import owned, view
from torchsmith.spec.request import Request


@pytest.fixture
def build(settings, tmp_path, monkeypatch):
    files = {"version.txt": "1.13.0a0", "tools/table.txt": "1", "aten/Cross.cpp": ""}
    cases.write(tmp_path / "checkout", files)
    cases.write(tmp_path / "own", {"lib/own.lib": "1"})
    request = Request(source=tmp_path / "checkout", options=[f"OWN_ROOT={tmp_path}/own"])
    found = resolve(settings, request)
    monkeypatch.setattr(host, "is_windows", lambda: True)
    return found


def configure(build, reporter, written):
    with owned.recording(build.paths):
        configuring.set_aside(build.paths)
        sources = view.sync(build, reporter)
        time.sleep(0.02)  # for the file system's clock
        with configuring.watched(build, sources, reporter):
            cases.write(build.paths.cmake_dir, written)


@pytest.mark.parametrize(
    ("name", "matters"),
    [
        ("checkout/tools/table.txt", True),
        ("checkout/tools/new.py", True),
        ("own/lib/own.lib", True),
        ("own/lib/new.lib", True),
        ("checkout/aten/Cross.cpp", False),
    ],
)
def test_all_but_what_a_compiler_reports_configures_again(build, reporter, tmp_path, name, matters):
    configure(build, reporter, {})
    assert configuring.inputs_hold(build.paths)
    (tmp_path / name).write_text("changed")
    assert configuring.inputs_hold(build.paths) is not matters


def test_a_file_from_the_time_of_a_stage_is_saved_and_never_deleted(build, reporter):
    log = "# ninja log v5\n1\t2\t3\tCross.obj\tabc\n"
    configure(build, reporter, {"mine.h": "1", "Cross.obj": "\0", ".ninja_log": log})
    strays = owned.Owned.of(build.paths.folder).strays()
    assert ("tree/build/mine.h" in strays, "tree/build/Cross.obj" in strays) == (True, False)
    configure(build, reporter, {})
    assert not (build.paths.cmake_dir / "mine.h").exists()
    assert next(build.paths.workspace.saved.glob("*/build/mine.h")).read_text() == "1"


def test_nothing_that_is_written_in_the_view_reaches_the_source(build, reporter, tmp_path):
    paths, changes = build.paths, {"aten/Cross.cpp": "in place", "aten/Made.h": "new"}
    configure(build, reporter, {})
    cases.write(paths.view, changes)
    for _ in range(2):
        view.sync(build, reporter)
    (saved,) = paths.workspace.saved.iterdir()
    for folder in (paths.view, saved):
        assert {name: (folder / name).read_text() for name in changes} == changes
    assert {p.name: p.read_text() for p in (paths.source / "aten").iterdir()} == {"Cross.cpp": ""}
    (paths.source / "aten/Cross.cpp").write_text("edited")
    view.sync(build, reporter)
    assert (paths.view / "aten/Cross.cpp").read_text() == "edited"
