import json
import re
import time

import pytest

from support import cases
from support.cases import PROBE, READERS, events
from support.upstream import FIXTURE, git
from support.user import edit
from torchsmith.base.files import remove
from torchsmith.payload.prefixes import lookahead, step

COST = (FIXTURE / "cases/early-instance/base/csrc/cost.h").read_text()
PLANNER = (FIXTURE / "cases/early-instance/base/csrc/ops/planner.cpp").read_text()
# Its answer is 50, or 10 if a template of cost.h's is instantiated early.
TELLTALE = {
    **cases.readers("cost.h"),
    "csrc/cost.h": COST,
    "csrc/late.h": "#pragma once\n",
    "csrc/ops/planner.cpp": f'#include "bulk.h"\n{PLANNER}#include "late.h"\n',
}
CLANG = ("--debug", "--compiler", "clang")


def messages(text):
    """The compiler's, without the folders that differ between builds."""
    lines = re.sub(r"\x1b\[[\d;]*[mK]", "", text).splitlines()
    found = (re.sub(r"\S*/csrc/", "", line) for line in lines)
    return sorted(line for line in found if re.search(r"^\S+:\d+:\d+: |^ +\d* \| ", line))


@pytest.mark.parametrize(
    ("flags", "event", "answer"),
    [
        (CLANG, "early", "10.0"),
        (("--compiler", "clang"), "shared", "50.0"),
        (("--debug",), "shared", "50.0"),
    ],
)
def test_only_a_debug_build_with_clang_takes_the_liberty(user, tmp_path, flags, event, answer):
    cases.checkout(user, tmp_path / "tree", TELLTALE)
    user("compile", *flags, "--jobs", "1")
    made = events(user)
    assert sum(made[f"reader{n}"] == event for n in range(READERS)) >= READERS - 2
    assert user.evaluate(PROBE, *flags) == answer
    assert not list(cases.folder_of(user).rglob("*.pch"))


@pytest.mark.parametrize(
    "pragma", ["", "GCC system_header", 'clang diagnostic ignored "-Wglobal-constructors"']
)
def test_a_shared_headers_variables_are_set_in_their_order(user, tmp_path, pragma):
    header = (pragma and f"#pragma {pragma}\n") + (
        '#pragma once\nextern "C" double given() __attribute__((const));\n'
        "static const double first = given();\nstatic const double second = first * 2;\n"
    )
    name = "csrc/ops/planner.cpp"
    source = (
        '#include "bulk.h"\n#include "order.h"\n'
        'extern "C" double given() { return 3; }\nextern "C" double probe() { return second; }\n'
    )
    files = {**cases.readers("order.h"), "csrc/order.h": header, name: source}
    tree = cases.checkout(user, tmp_path / "tree", files)
    user("compile", *CLANG, "--jobs", "1")
    assert user.evaluate(PROBE, *CLANG) == "6.0"
    for number in (4, 5):  # the second edit could use the file's precompiled head
        cases.write(tree, {name: source.replace("return 3", f"return {number}")})
        assert user.evaluate(PROBE, *CLANG) == f"{number * 2}.0"


@pytest.mark.parametrize("name", ["csrc/shared.h", "csrc/ops/reader3.cpp"])
def test_asking_about_that_order_hides_no_error(user, tmp_path, name):
    files = {**cases.readers("shared.h"), "csrc/shared.h": "#pragma once\n"}
    files[name] += "long now();\nconstexpr long never() { return now(); }\n"
    cases.checkout(user, tmp_path / "tree", files)
    user.fails("compile", *CLANG, "--jobs", "1", "--keep-going")
    made = {path.name for path in cases.folder_of(user).rglob("reader*.o")}
    assert len(made) == (0 if name.endswith(".h") else READERS - 1)


@pytest.mark.parametrize("name", ["csrc/ops/planner.cpp", "csrc/late.h", "csrc/cost.h"])
def test_what_reads_the_users_work_takes_no_liberty(user, tmp_path, name):
    tree = cases.checkout(user, tmp_path / "tree", TELLTALE)
    user("compile", *CLANG)
    cases.write(tree, {name: TELLTALE[name] + "// Mine.\n"})
    assert user.evaluate(PROBE, *CLANG) == "50.0"
    assert "early" not in events(user).values()


def test_a_cached_liberty_is_not_kept_where_the_same_text_is_the_users(user, tmp_path):
    tree = cases.checkout(user, tmp_path / "tree", TELLTALE)
    user("compile", *CLANG)
    assert user.evaluate(PROBE, *CLANG) == "10.0"
    git(tree, "rm", "--cached", "csrc/late.h")
    git(tree, "commit", "--amend", "--no-edit")
    git(tree, "add", "csrc/late.h")
    git(tree, "commit", "--message", "Mine")
    remove(cases.folder_of(user))
    user("compile", *CLANG)
    assert user.evaluate(PROBE, *CLANG) == "50.0"


def test_a_warm_build_makes_no_prefix(user, tmp_path):
    cases.checkout(user, tmp_path / "tree", TELLTALE)
    user("compile", "--debug")
    assert "made" in events(user).values()
    user("clean", "--debug")
    user("compile", "--debug")
    assert not list(user.home.glob("logs/*/*/prefixes.log"))


@pytest.mark.parametrize(
    ("earlier", "now", "taken"),
    [("", "", 8), ("h" * 99, "", 8), ("", "h" * 99, 0), ("", "h" * 99 + "m" * 13, 5)],
)
def test_a_miss_looks_ahead_only_while_the_others_miss_too(tmp_path, earlier, now, taken):
    def logged(results):
        words = {"h": "direct_cache_hit", "m": "cache_miss"}
        return "".join(f"# a.cpp\n{words[each]}\nlocal_storage_write\n" for each in results)

    source = tmp_path / "a.cpp"
    commands = {
        f"queue/{n}": json.dumps(f"c++ -MD -MT {n}.o -MF {n}.d -o {n}.o -c {source}".split())
        for n in range(10)
    }
    files = {"a.cpp": "int a;\n", "misses": "." * 9, "log": logged(earlier + now)}
    cases.write(tmp_path, commands | files)
    results = (tmp_path / "log", len(logged(earlier)))
    lookahead.advance(step.Plan(tmp_path, "cc", "c++", False, False, [], {}, results, 2, []))
    assert len([*tmp_path.glob("*.stream")]) == taken


WARNS = """#include "bulk.h"
#include "noisy.h"
#define HALVE(x) ((x) / 0)
static long unused_here;
long warns(long x) {
  if (x)
    x++;
    x--;
  return HALVE(x) + NUMBER;
}
"""


@pytest.mark.parametrize("compiler", [pytest.param("gcc", marks=pytest.mark.slow), "clang"])
def test_the_users_work_draws_a_plain_builds_warnings_and_errors(user, tmp_path, compiler):
    flags = ["--debug", "--compiler", compiler, "--set", "CXXFLAGS=-Wall"]
    upstream = {**cases.readers("late.h"), "csrc/late.h": "#pragma once\n"}
    tree = cases.checkout(user, tmp_path / "tree", upstream)

    def said(status):
        found = []
        for kind in ("--plain", "--no-plain"):
            assert user.attempt("compile", *flags, kind, "--keep-going").status == status
            (log,) = (
                path
                for path in user.home.glob("logs/*/*/compile.log")
                if ("-plain" in path.parent.name) == (kind == "--plain")
            )
            found.append(messages(log.read_text()))
        assert found[0] == found[1]
        return "\n".join(found[0])

    user("compile", *flags)
    noisy = "#pragma once\ninline long noisy() { long idle; return 1; }\n"
    for number in "12":
        source = WARNS.replace("NUMBER", number)
        cases.write(tree, {"csrc/noisy.h": noisy} if number == "1" else {})
        cases.write(tree, {"csrc/ops/reader0.cpp": source})
        words = said(0)
        assert all(word in words for word in ("idle", "unused_here", "HALVE", "misleading"))
    assert events(user) == {"reader0": "edited"}

    cases.write(tree, {"csrc/late.h": noisy})
    assert "idle" in said(0)
    cases.write(tree, {"csrc/late.h": "#pragma once\ninline long quiet() { return 1; }\n"})
    assert "late.h" not in said(0)
    assert "shared" in events(user).values()
    cases.write(tree, {"csrc/late.h": "#define reader3(x) reader3(Unknown x)\n"})
    assert "Unknown" in said(1)


def test_a_head_repeats_the_warning_that_a_system_header_asks_for(user, tmp_path):
    system = {"system/old.h": "#warning this one is old\ninline void f() { long idle; }\n"}
    cases.write(tmp_path, system)
    flags = [*CLANG, "--set", f"CXXFLAGS=-Wall -isystem {tmp_path}/system"]
    user("compile", *flags)
    file = user.source / "csrc/ops/negate.cpp"
    upstream = file.read_text()
    for number in "12":
        file.write_text(f"#include <old.h>\n{upstream}long probe() {{ return {number}; }}\n")
        user("compile", *flags)
        said = user.log("compile", "debug-clang")
        assert "this one is old" in said
        assert "idle" not in said
    assert user.log("prefixes", "debug-clang").startswith("edited ")


SPOILT_BY_PREPROCESSING = {
    "packed": "#define TIGHT 1\n#pragma pack(push, TIGHT)\nstruct S { char c; long n; };\n"
    "#pragma pack(pop)\nconst double kAnswer = sizeof(S);",
    "undefined": "#undef linux\nconst double linux = 5, kAnswer = linux;",
    "column": "#define NOTHING\nconst double kAnswer =    NOTHING    __builtin_COLUMN();",
}


def test_what_preprocessed_text_would_change_is_kept(user, tmp_path):
    files = cases.readers()
    for name, code in SPOILT_BY_PREPROCESSING.items():
        probe = f'extern "C" double {name}() {{ return kAnswer; }}'
        files[f"csrc/ops/probe_{name}.cpp"] = f'#include "bulk.h"\n{code}\n{probe}\n'
    cases.checkout(user, tmp_path / "tree", files)
    user("compile", *CLANG)
    asked = ", ".join(PROBE.replace("probe", name) for name in SPOILT_BY_PREPROCESSING)
    assert user.evaluate(asked, *CLANG) == "9.0 5.0 38.0"
    assert events(user)["probe_undefined"] == "early"


def test_a_default_arguments_temporary_ends_on_time_where_one_prefix_extends_another(
    user, tmp_path
):
    first = (
        "#pragma once\nextern long alive;\n"
        "struct Held { Held() { alive++; } ~Held() { alive--; } };\n"
        "template <class T> struct Box { static void take(const T& = T()) {} };\n"
        'static_assert(sizeof(Box<Held>), "");\n'
    )
    second = cases.BULK.replace("true", "1") + "inline void early() { Box<Held>::take(); }\n"
    probe = 'long alive;\nextern "C" double probe() { Box<Held>::take(); return alive; }\n'
    top = '#include "bulk.h"\n#include "first.h"\n#include "second.h"\n'
    files = {f"csrc/ops/longer{n}.cpp": top for n in range(3)} | cases.readers("first.h")
    files |= {"csrc/first.h": first, "csrc/second.h": second, "csrc/ops/probe.cpp": top + probe}
    cases.checkout(user, tmp_path / "tree", files)
    user("compile", *CLANG, "--jobs", "1")
    assert [*events(user).values()].count("made") == 2
    assert user.evaluate(PROBE, *CLANG) == "0.0"


def test_a_first_edit_does_not_wait_for_its_head_and_a_header_saved_meanwhile_spoils_that(user):
    user("compile")
    constant, header = (user.source / "csrc" / n for n in ("ops/constant.cpp", "registry.h"))
    edit(constant, "kConstant", "kConstant + 1")
    user("compile")
    (precompiled,) = cases.heads(user.folder(), ".gch")
    remove(precompiled.parents[1])

    edit(constant, "+ 1", "+ 2")
    with step.locked(precompiled.parents[2] / "lock"):
        assert user.evaluate("torch.call('constant', 0)") == "44"
        assert not precompiled.exists()
        edit(header, "42", "50")
    for _ in range(600):
        if precompiled.exists():
            break
        time.sleep(0.1)
    assert precompiled.exists()
    assert not cases.heads(user.folder(), ".warnings")
    edit(header, "50", "42")
    edit(constant, "+ 2", "+ 3")
    assert user.evaluate("torch.call('constant', 0)") == "45"


@pytest.mark.parametrize(("compiler", "folder"), [("gcc", "debug"), ("clang", "debug-clang")])
def test_a_compile_that_began_on_a_head_is_dropped_if_a_header_hides_one(user, compiler, folder):
    flags, constant = ("--debug", "--compiler", compiler), user.source / "csrc/ops/constant.cpp"
    user("compile", *flags)
    for number, old in enumerate(("kConstant", "+ 0")):
        edit(constant, old, f"{old} + {number}")
        assert user.evaluate("torch.call('constant', 0)", *flags) == str(42 + number)
    assert user.log("prefixes", folder).startswith("edited ")

    hidden = (user.source / "csrc/registry.h").read_text()
    constant.with_name("registry.h").write_text(hidden.replace("42", "50"))
    assert user.evaluate("torch.call('constant', 0)", *flags) == "51"


def test_an_edited_files_head_follows_its_headers(user):
    user("compile")
    constant = user.source / "csrc/ops/constant.cpp"
    edit(constant, "kConstant", "kConstant + 1")
    assert user.evaluate("torch.call('constant', 0)") == "43"
    (precompiled,) = cases.heads(user.folder(), ".gch")
    made_at = precompiled.stat().st_mtime_ns

    edit(constant, "+ 1", "+ 2")
    assert user.evaluate("torch.call('constant', 0)") == "44"
    assert user.compiled() == ["constant"]
    assert "install" not in user.log("compile")
    assert user.log("prefixes").startswith("edited ")
    assert precompiled.stat().st_mtime_ns == made_at
    edit(user.source / "csrc/registry.h", "42", "50")
    assert user.evaluate("torch.call('constant', 0)") == "52"

    edit(constant, '"registry.h"', '"missing.h"')
    assert f"{constant}:2:" in user.fails("compile")

    # Only the source itself may find a header beside it.
    (user.source / "csrc/ops/value.h").write_text("#define VALUE 1000\n")
    (user.source / "third_party/tinylib/value.h").write_text("#define VALUE 7\n")
    header = '#include "value.h"\nconstexpr long kConstant = VALUE, USE_OFFSET = 0;\n'
    (user.source / "csrc/missing.h").write_text(header)
    for old, new in (("+ 2", "+ 3"), ("+ 3", "+ 4")):
        edit(constant, old, new)
        assert user.evaluate("torch.call('constant', 0)") == str(7 + int(new[2:]))
