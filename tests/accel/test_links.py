import pytest

from support import cases

PROGRAM = """
add_executable(manager optional/manager.cpp)
target_link_libraries(manager torch_cpu)
"""
CALLEE = "long callee() { return 1; }\n"


@pytest.mark.parametrize("kind", ["--no-plain", pytest.param("--plain", marks=pytest.mark.slow)])
def test_a_removed_symbol_fails_the_link(user, tmp_path, kind):
    files = {
        "cmake/Optional.cmake": PROGRAM,
        "optional/manager.cpp": "long caller();\nint main() { return caller(); }\n",
        "csrc/ops/caller.cpp": "long callee();\nlong caller() { return callee(); }\n",
        "csrc/ops/callee.cpp": CALLEE,
    }
    tree = cases.checkout(user, tmp_path / "tree", files)
    user("compile", "--debug", kind)
    for change, symbol in (
        ({"csrc/ops/callee.cpp": ""}, "callee()"),
        ({"csrc/ops/caller.cpp": ""}, "caller()"),
        ({"csrc/ops/callee.cpp": "long absent();\nlong callee() { return absent(); }"}, "absent()"),
    ):
        cases.write(tree, change)
        for _ in range(2):
            assert f"undefined reference to `{symbol}'" in user.fails("compile", "--debug")
        cases.write(tree, {name: files[name] for name in change})
        user("compile", "--debug")

    cases.write(tree, {"csrc/ops/callee.cpp": CALLEE.replace("1", "2") + "long more;\n"})
    user("compile", "--debug")
    (log,) = user.home.glob("logs/*/*/compile.log")
    assert ("executable manager" in log.read_text()) == (kind == "--plain")
