import json

import pytest

from support import cases
from support.upstream import git
from support.user import edit

pytestmark = pytest.mark.slow


def test_clang_has_the_accelerators_and_both_debuggers(user):
    user("build", "--debug", "--compiler", "clang")
    folder, twice = user.folder("debug-clang"), user.source / "csrc/ops/twice.cpp"
    assert (
        "clang version 18"
        in json.loads((folder / "manifest.json").read_text())["compiler"]["version"]
    )
    assert "constant" in user.compiled("debug-clang")

    edit(twice, "x * 2", "x * unknown")
    assert f"{twice}:5:22: error: use of undeclared identifier" in user.fails("compile", "--debug")
    edit(twice, "x * unknown", "x * 5")
    with twice.open("a") as file:  # a class whose constructor is in no file
        file.write("struct Homeless { Homeless(); long ten[10]; }* homeless;\n")
        file.write("__attribute__((used)) static long unexported;\n")
    asked = ["--ex", "p doubled * 7", "--ex", "p sizeof(*homeless)"]
    program = ["--", "-c", "import torch; torch.call('twice', 2) # $(false) *"]
    for debugger in ("gdb", "lldb"):
        said = user(debugger, "--break", f"{twice}:6", *asked, *program).stdout
        assert " 70\n" in said
        assert " 80\n" in said
        assert "return doubled;" in said
        assert "at::twice" in user.fails(debugger, "--break", "at::twic", "--ex", "p 1", *program)
    hidden = "script print(lldb.frame.module.FindSymbol('unexported').IsValid())"
    assert "\nTrue\n" in user("lldb", "--break", f"{twice}:6", "--ex", hidden, *program).stdout
    read = "python print([each.filename for each in gdb.objfiles()])"
    assert ".so.gdb'" in user("gdb", "--break", f"{twice}:6", "--ex", read, *program).stdout
    assert cases.heads(folder, ".pch")

    user("clean", "--debug")
    git(user.source, "checkout", "csrc/ops/twice.cpp")
    user("compile", "--debug", "--compiler", "clang")
    counts = json.loads((folder / "state/cold.json").read_text())
    assert (counts["cache_hits"], counts["cache_misses"]) == (10, 0)
    assert "no finished debug build" in user.fails(
        "run", "--debug", "--compiler", "gcc", "--", "true"
    )
