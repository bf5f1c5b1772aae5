import json
import os
import subprocess
import sys
from collections import Counter

import pytest

from support.upstream import git
from support.user import edit
from torchsmith import payload

HEADER = """#pragma once
#include <vector>
template <class T> T scaled(T x) { return x * 10; }
inline long common() { return scaled(std::vector<long>{4}.front()); }
"""
# They all define `own`, so each compiles alone.
USER = """#include <common.h>
static long own = {0};
extern "C" long user{0}() {{ return common() + own; }}
"""
CALLS = "[__import__('ctypes').CDLL('libtorch_cpu.so')[f'user{n}']() for n in (0, 7)]"


def add_users(user):
    user("patch")
    (user.source / "csrc/common.h").write_text(HEADER)
    for number in range(8):
        (user.source / f"csrc/ops/user{number}.cpp").write_text(USER.format(number))
    git(user.source, "add", "--all")
    git(user.source, "commit", "--message", "Add users")


def events(user, name="debug"):
    """Those since the last call."""
    log = user.home / "logs" / user.folder().parent.name / name / "preludes.log"
    lines = log.read_text().splitlines() if log.exists() else []
    log.unlink(missing_ok=True)
    return Counter(line.split()[0] for line in lines)


@pytest.mark.parametrize("compiler", ["gcc", pytest.param("clang", marks=pytest.mark.slow)])
def test_shared_headers_are_parsed_once_and_stay_dependencies(user, compiler):
    add_users(user)
    flags, name = ["--debug", "--jobs", "1"], "debug" if compiler == "gcc" else "debug-clang"
    user("compile", *flags, "--compiler", compiler)
    assert events(user, name) == {"made": 1, "used": 8}
    assert not list(user.folder(name).rglob("prelude.h*"))
    assert user.evaluate(CALLS, "--debug") == "[40, 47]"

    edit(user.source / "csrc/common.h", "x * 10", "x * 100")
    assert user.evaluate(CALLS, *flags) == "[400, 407]"
    assert events(user, name) == {"made": 1, "used": 8}

    edit(user.source / "csrc/common.h", "x * 100", "x * 10")  # which the cache has
    assert user.evaluate(CALLS, *flags) == "[40, 47]"
    assert not events(user, name)

    edit(user.source / "csrc/registry.h", "42", "43")
    user("compile", *flags)
    assert "user0" not in user.compiled(name)


def test_compare_reports_a_call_that_the_order_of_headers_has_changed(user):
    add_users(user)
    (user.source / "csrc/early.h").write_text(
        "#pragma once\ninline long pick(double) { return 1; }\n"
        "inline long early() { return pick(1); }\n"
    )
    edit(user.source / "csrc/common.h", "template", "inline long pick(int) { return 2; }\ntemplate")
    edit(user.source / "csrc/ops/user7.cpp", "#include", "#include <early.h>\n#include")
    edit(user.source / "csrc/ops/user7.cpp", "common() +", "early() +")
    git(user.source, "add", "--all")
    git(user.source, "commit", "--message", "Depend on the order")
    result = user.attempt("compare", "--debug", "--jobs", "1")
    assert result.status == 1
    assert "user7.cpp adds _Z4picki" in result.stdout + result.stderr


def test_an_error_in_a_shared_header_is_reported_as_the_compiler_would(user):
    add_users(user)
    edit(user.source / "csrc/common.h", "{4}", "{undeclared}")
    message = user.fails("compile", "--debug")
    assert "common.h:4" in message
    assert "prelude" not in message


@pytest.mark.parametrize("flags", [[], ["--debug", "--no-batch"]])
def test_only_a_batched_debug_build_has_them(user, flags):
    add_users(user)
    user("compile", *flags)
    assert not events(user, "debug" if flags else "release")


@pytest.fixture
def run(tmp_path):
    """Compiles a program through the script, and returns its exit status and what was noted."""
    (folder := tmp_path / "preludes").mkdir()
    (script := folder / "script.py").write_bytes((payload.FOLDER / "with_prelude.py").read_bytes())
    plan = {"users": {"main.o": "0"}, "texts": {"0": "#include <a b.h>\n"}, "guards": "-Iguards"}
    plan |= {"make": ["-x", "c++-header"], "suffix": ".gch"}
    (folder / "plan.json").write_text(json.dumps(plan))

    def compile_and_run(source, *flags):
        (tmp_path / "main.cpp").write_text(source)
        args = ["g++", "-I.", "-MD", "-MT", "main.o", "-MF", "d", "-o", "main.o", "-c", "main.cpp"]
        args[1:1] = flags
        subprocess.run([sys.executable, script, *args], cwd=tmp_path, check=True)
        subprocess.run(["g++", "main.o", "-o", "main"], cwd=tmp_path, check=True)
        noted = (folder / "events").read_text().split()[::2]
        return subprocess.run([tmp_path / "main"], check=False).returncode, noted

    return compile_and_run


VALUE = "#pragma once\nconstexpr int kValue = 1;\n"
RETURNS_VALUE = "#include <a b.h>\nint main() { return kValue; }\n"


@pytest.mark.parametrize("how", ["saved", "saved with its old time", "replaced by a link"])
def test_a_header_that_changes_during_the_build_ends_the_use_of_its_prelude(run, tmp_path, how):
    (header := tmp_path / "a b.h").write_text(VALUE)
    (other := tmp_path / "other.h").write_text(VALUE.replace("1", "2"))
    written = header.stat().st_mtime_ns
    assert run(RETURNS_VALUE) == (1, ["made", "used"])
    assert r"a\ b.h" in (tmp_path / "d").read_text()
    assert "prelude" not in (tmp_path / "d").read_text()
    if how == "replaced by a link":
        header.unlink()
        header.hardlink_to(other)
    else:
        edit(header, "1", "2")
    if how != "saved":
        os.utime(header, ns=(written, written))
    assert run(RETURNS_VALUE) == (2, ["made", "used"])


def test_installing_another_environment_leaves_a_prelude_in_use(run, tmp_path):
    """An older one holds links to shared headers, and a new link changes a file's ctime."""
    (header := tmp_path / "a b.h").write_text(VALUE)
    assert run(RETURNS_VALUE) == (1, ["made", "used"])
    (tmp_path / "in another environment.h").hardlink_to(header)
    assert run(RETURNS_VALUE) == (1, ["made", "used", "used"])


def test_a_step_with_other_flags_neither_uses_the_prelude_nor_makes_another(run, tmp_path):
    (tmp_path / "a b.h").write_text(VALUE.replace("1", "GIVEN"))
    assert run(RETURNS_VALUE, "-DGIVEN=1") == (1, ["made", "used"])
    assert run(RETURNS_VALUE, "-DGIVEN=2") == (2, ["made", "used"])
    assert run(RETURNS_VALUE, "-DGIVEN=1") == (1, ["made", "used", "used"])


def test_a_file_that_fails_with_its_prelude_compiles_without(run, tmp_path):
    (tmp_path / "a b.h").write_text("#pragma once\n#define SEEN\n")
    source = "#ifdef SEEN\n#error\n#endif\n#include <a b.h>\nint main() { return 3; }\n"
    assert run(source) == (3, ["made", "refused"])
