import pytest

from support.upstream import git
from support.user import edit


def test_compare_passes_equal_builds_and_catches_a_batch_that_changes_the_result(user):
    assert user("compare", "--tests").stdout.splitlines() == [
        "operators and kernels: same (4 operators)",
        "overload order: same (4 operators)",
        "exported symbols: same (13 symbols)",
        "functions that batches call: same (3 batches)",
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

    output = user.attempt("compare", "--tests")
    assert output.status == 1
    assert "twice: ['3 gives 6', '3 gives 6'] in plain, ['3 gives 7'" in output.stdout
    assert "libtorch_cpu.so leak: absent in plain, exported in ours" in output.stdout
    assert "adds _Z4pickl" in output.stdout
    assert "test_twice: passed in plain, failed in ours" in output.stdout


def test_compare_overlooks_the_length_of_paths_and_the_linkage_of_libc_helpers(user):
    user("patch")
    ops = user.source / "csrc/ops"
    edit(ops / "constant.cpp", "namespace at {", "#include <byteswap.h>\nnamespace at {")
    helpers = (
        'extern "C" {\n#include <byteswap.h>\n}\n'
        "template <class T> int size_of(T& text) { return sizeof text; }\n"
        "int swapped() { return bswap_32(size_of(__FILE__)); }\n"
    )
    edit(ops / "negate.cpp", "namespace at {", helpers + "namespace at {")
    git(user.source, "commit", "--all", "--message", "Swap")
    assert "functions that batches call: same" in user("compare", "--debug").stdout


def test_compare_looks_at_the_batches_of_a_build_that_has_lost_its_plan(user):
    user("compile", "--debug")
    (user.folder("debug") / "state/batches.json").write_text("")
    assert "functions that batches call: same (3 batches)" in user("compare", "--debug").stdout


@pytest.mark.slow
def test_a_wheel_says_when_no_compare_has_covered_its_batches(user):
    user("compile", "--debug")
    assert "no `compare` has covered" in user("wheel", "--debug").stderr
    user("compare")
    assert "no `compare` has covered" not in user("wheel", "--debug").stderr
