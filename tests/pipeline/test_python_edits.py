import json
import os

from support.user import edit


def greet(user, old, new):
    """As a tool that keeps the file's time does, so that Python would trust its bytecode."""
    module = user.source / "torch/__init__.py"
    before = module.stat()
    edit(module, old, new)
    os.utime(module, ns=(before.st_atime_ns, before.st_mtime_ns))


def test_an_edit_to_a_module_is_run_tested_and_recorded_without_a_compile(user):
    def edited():
        return json.loads((user.folder() / "manifest.json").read_text())["source"]["edited"]

    user("build")
    assert user.evaluate("torch.GREETING") == "hello"
    for old, new, recorded in (("hello", "howdy", ["torch/__init__.py"]), ("howdy", "hello", [])):
        greet(user, old, new)
        assert user.status()[0]["stages"]["compile"] == "stale"
        assert user("build").stages == ["test"]
        assert user.evaluate("torch.GREETING") == new
        assert edited() == recorded
    assert user("build").stages == []


def test_a_module_that_the_build_reads_or_that_comes_with_other_edits_is_compiled(user):
    user("patch")
    (module := user.source / "torch/number.py").write_text("1")
    rule = "configure_file(torch/number.py ${CMAKE_BINARY_DIR}/number.txt COPYONLY)\n"
    edit(user.source / "CMakeLists.txt", "file(GLOB", f"{rule}file(GLOB")
    user("compile")

    module.write_text("2")
    assert user("compile").stages == ["configure", "compile"]
    assert (user.folder() / "tree/build/number.txt").read_text() == "2"

    greet(user, "hello", "howdy")
    edit(user.source / "csrc/registry.h", "42", "43")
    assert user.evaluate("torch.GREETING, torch.call('constant', 0)") == "howdy 43"
