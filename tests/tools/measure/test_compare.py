import os
import re
import shutil

import pytest

from support import cases
from support.upstream import FIXTURE, git
from support.user import edit

# With early instances, clang emits the two callees before `caller`, and calls them plainly.
GUARDED = """struct Guard { ~Guard() {} };
template <class T> T leaf(T n) { return n; }
template <class T> static T own(T n) { return n; }
template <class T> T caller(T n) { Guard guard; return leaf(n) + own(n); }
inline int shared(int n) { return caller(n) + leaf(n) + own(n); }
"""
ORDERED = "int ordered(int n) { return leaf(n) + own(n) + caller(n); }\n"


def test_compare_passes_equal_builds_and_catches_a_batch_that_changes_the_result(user):
    assert user("compare", "--tests").stdout.splitlines() == [
        "object code: same (10 files)",
        "operators and kernels: same (4 operators)",
        "overload order: same (4 operators)",
        "exported symbols: same (13 symbols)",
        "test/test_ops.py: same (2 passed)",
    ]
    # The plan cannot follow a computed include, so this header reaches the rest of the batch.
    edit(user.source / "csrc/registry.h", "constexpr", '#define BETTER "better.h"\nconstexpr')
    better = "#define LEAKED\ninline long pick(long) { return 0; }\n"
    (user.source / "csrc/better.h").write_text(better)
    edit(user.source / "csrc/ops/constant.cpp", "namespace at {", "#include BETTER\nnamespace at {")
    own_overload = "static long pick(double) { return 0; }\nlong picked = pick(1L);\nnamespace at {"
    edit(user.source / "csrc/ops/negate.cpp", "namespace at {", own_overload)
    edit(
        user.source / "csrc/ops/twice.cpp",
        "namespace at {",
        "#ifdef LEAKED\nlong leak;\n#endif\nnamespace at {",
    )
    edit(
        user.source / "csrc/ops/twice.cpp",
        "  return",
        "#ifdef LEAKED\n  doubled++;\n#endif\n  return",
    )
    git(user.source, "add", "--all")
    git(user.source, "commit", "--message", "Leak")
    user("clean", "--debug")

    output = user.attempt("compare", "--tests", "--batch")
    assert output.status == 1
    assert "twice: ['3 gives 6', '3 gives 6'] in plain, ['3 gives 7'" in output.stdout
    assert "libtorch_cpu.so leak: absent in plain, exported in ours" in output.stdout
    assert "adds _Z4pickl" in output.stdout
    assert "test_twice: passed in plain, failed in ours" in output.stdout


@pytest.mark.slow
def test_compare_overlooks_the_length_of_a_twins_paths(user):
    user("patch")
    length = "int length() { return sizeof __FILE__; }\nnamespace at {"
    edit(user.source / "csrc/ops/negate.cpp", "namespace at {", length)
    assert "object code: same (10 files)" in user("compare", "--debug").stdout


def test_while_the_twin_is_built_other_commands_go_on_meaning_ours(user):
    user("patch")
    remembered = user.folder("debug").with_suffix(".json")
    with (user.source / "CMakeLists.txt").open("a") as file:
        file.write(f"add_custom_target(peek ALL COMMAND cp {remembered} peeked.json)\n")
    user("compare", "--debug")
    assert '"plain": false' in (user.folder("debug-plain") / "tree/build/peeked.json").read_text()


def test_a_sample_needs_no_plain_build_and_finds_an_object_that_is_not_its_files(user):
    assert user("compare", "--sample", "3").stdout == "object code: same (3 files)\n"
    assert not user.folder("debug-plain").exists()
    objects = user.folder("debug") / "tree/build/CMakeFiles/torch_cpu.dir/csrc/ops"
    shutil.copy(objects / "negate.cpp.o", objects / "twice.cpp.o")
    output = user.attempt("compare", "--sample", "99")
    assert output.status == 1
    assert "twice.cpp.o drops _ZN2at5twiceEl" in output.stdout
    assert "sample size" in user.fails("compare", "--sample", "0")
    assert "needs a whole plain build" in user.fails("compare", "--sample", "1", "--tests")


def test_the_order_of_emission_is_no_difference_and_hides_none(user, tmp_path):
    early = FIXTURE / "cases/early-instance/base/csrc"
    top = '#include "bulk.h"\n#include "cost.h"\n'
    files = {
        **cases.readers("cost.h"),
        "csrc/cost.h": f"{(early / 'cost.h').read_text()}{GUARDED}",
        "csrc/ops/ordered.cpp": top + ORDERED,
        "csrc/ops/planner.cpp": top + (early / "ops/planner.cpp").read_text(),
    }
    cases.checkout(user, tmp_path / "tree", files)
    flags = ["--debug", "--compiler", "clang", "--jobs", "1"]
    user("compile", *flags)
    assert cases.events(user)["ordered"] == cases.events(user)["planner"] == "early"
    said = user.attempt("compare", *flags, "--sample", "99").stdout
    assert set(re.findall(r"(\w+)\.cpp\.o", said)) == {"planner"}

    # An object that is not what its file gives on that prefix is not excused.
    (ours,) = cases.folder_of(user).rglob("ordered.cpp.o")
    times = ours.stat()
    ours.write_bytes(ours.read_bytes().replace(b"_Z7orderedi", b"_Z7alteredi"))
    os.utime(ours, ns=(times.st_atime_ns, times.st_mtime_ns))
    said = user.attempt("compare", *flags, "--sample", "99").stdout
    assert "ordered.cpp.o adds _Z7alteredi" in said
    assert "ordered.cpp.o changes _Z6callerIiET_S0_" in said


@pytest.mark.slow
def test_a_wheel_says_when_its_build_is_batched(user):
    user("compile", "--debug", "--batch")
    assert "compiled with --batch" in user("wheel", "--debug").stderr
    user("compile", "--debug", "--no-batch")
    assert "--batch" not in user("wheel", "--debug").stderr
