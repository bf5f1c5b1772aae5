import pytest

from support.upstream import git
from support.user import edit
from torchsmith.base.files import read_state, write_state

# The outline cannot see through a macro, so these two look fit to share a batch.
HIDDEN_CLASH = "#define DECLARE(n) static int n\nDECLARE(clash) = 1;\n"


def batches(user, name="release"):
    files = (user.folder(name) / "tree/build").glob("batch-*.cpp")
    return {path.name: path.read_text() for path in files}


def test_files_share_a_batch_only_with_the_same_flags(user):
    user("compile")
    assert user.compiled() == [
        *("Register", "batch-constant", "batch-increment", "batch-increment", "registry")
    ]
    assert (user.folder() / "tree/torch/lib/libtorch_cpu.so").is_symlink()


def test_an_edited_file_leaves_its_batch_and_returns_when_reverted(user):
    user("compile")
    planned, twice = batches(user), user.source / "csrc/ops/twice.cpp"
    edit(twice, "x * 2", "x * 3")
    user("compile")
    assert user.compiled() == ["batch-constant", "twice"]

    edit(twice, "x * 3", "x * 4")
    assert user.evaluate("torch.call('twice', 1)") == "4"
    assert user.compiled() == ["twice"]
    assert "install" not in user.log("compile")

    edit(twice, "x * 4", "kConstant")  # its old neighbours include the header for this
    assert "kConstant" in user.fails("compile")

    edit(twice, "kConstant", "x * 2")
    assert user.evaluate("torch.call('twice', 1)") == "2"
    assert batches(user) == planned

    (user.source / "csrc/ops/added.cpp").write_text("int added;\n")
    user("compile")
    assert user.compiled() == ["added"]


def test_batches_from_older_rules_are_planned_again_and_only_those_that_differ_compile(user):
    user("compile")
    planned, state = batches(user), user.folder() / "state"
    plan = read_state(state / "batches.json")
    (name,) = (name for name in plan["batches"] if "constant" in name)
    plan["batches"][name].reverse()
    write_state(state / "batches.json", plan)
    (state / "compile.json").unlink()
    user("compile")
    assert batches(user) != planned

    for record in (state / "batches.json", state / "compile.json"):
        write_state(record, {k: v for k, v in read_state(record).items() if k != "rules"})
    user("compile")
    assert planned.items() <= batches(user).items()
    assert user.compiled() == ["batch-constant"]
    assert user("compile").stages == []


def test_a_failed_batch_falls_back_and_is_remembered_only_if_its_files_compile(user):
    user("patch")
    for name in ("negate", "twice"):
        edit(
            user.source / f"csrc/ops/{name}.cpp", "namespace at {", HIDDEN_CLASH + "namespace at {"
        )
    git(user.source, "commit", "--all", "--message", "Clash")
    header = user.source / "third_party/tinylib/tinylib.h"
    edit(header, "a * b", "a * undeclared")
    message = user.fails("compile")
    assert "undeclared" in message
    assert "redefinition" not in message

    edit(header, "undeclared", "b")
    assert "failed; compiling 1 of its files alone" in user("build").stderr
    (rest,) = (text for name, text in batches(user).items() if "constant" in name)
    assert ("negate.cpp" in rest) != ("twice.cpp" in rest)

    edit(user.source / "csrc/registry.h", "42", "43")
    assert "failed" not in user("compile").stderr
    assert user.compiled() == ["Register", "batch-constant", "registry"]


def test_initialisers_run_in_a_plain_builds_order_however_files_are_batched(user):
    def order():
        return user("run", "--", "python", "-c", "import torch").stdout.split()

    names, ops = ["constant", "negate", "square", "twice"], user.source / "csrc/ops"
    user("patch")
    for name in names:
        says = f'#include <stdio.h>\nstatic int {name}_said = puts("{name}");\n'
        edit(ops / f"{name}.cpp", "namespace at {", f"{says}namespace at {{")
    git(user.source, "commit", "--all", "--message", "Announce")
    user("compile")
    assert user.compiled().count("batch-constant") == 1
    assert order() == names
    edit(ops / "negate.cpp", "-x", "0 - x")
    assert order() == names


def test_a_registration_that_only_the_object_shows_puts_its_batch_in_order(user):
    user("patch")
    library = "namespace torch { struct Library { Library(const char*); }; }\n"
    says = "#include <stdio.h>\ntorch::Library::Library(const char* name) { puts(name); }\n"
    (user.source / "csrc/library.h").write_text(f"#pragma once\n{library}")
    edit(
        user.source / "csrc/registry.cpp",
        "static int count;",
        f"static int count;\n{library}{says}",
    )
    for name in ("negate", "twice"):
        registers = (
            f'#pragma once\n#include "library.h"\nstatic torch::Library {name}_library("{name}");\n'
        )
        (user.source / f"csrc/{name}.h").write_text(registers)
        edit(
            user.source / f"csrc/ops/{name}.cpp",
            "namespace at {",
            f'#include "{name}.h"\nnamespace at {{',
        )
    # It is linked between them, and its first line keeps it out of their batch.
    between = '#define ALONE\n#include "library.h"\nstatic torch::Library between("square");\n'
    edit(
        user.source / "csrc/ops/square.cpp",
        '#include "Functions.h"',
        f'{between}#include "Functions.h"',
    )
    git(user.source, "add", "--all")
    git(user.source, "commit", "--message", "Register")
    assert "registers something; putting its files in order" in user("compile").stderr
    said = user("run", "--", "python", "-c", "import torch").stdout
    assert said.split() == ["negate", "square", "twice"]


def test_an_edited_files_includes_are_precompiled_and_follow_their_headers(user):
    user("compile")
    constant = user.source / "csrc/ops/constant.cpp"
    edit(constant, "kConstant", "kConstant + 1")
    assert user.evaluate("torch.call('constant', 0)") == "43"
    (precompiled,) = user.folder().glob("tree/build/torchsmith/preambles/*.gch")
    made_at = precompiled.stat().st_mtime_ns

    edit(constant, "+ 1", "+ 2")
    assert user.evaluate("torch.call('constant', 0)") == "44"
    assert precompiled.stat().st_mtime_ns == made_at
    edit(user.source / "csrc/registry.h", "42", "50")
    assert user.evaluate("torch.call('constant', 0)") == "52"

    edit(constant, '"registry.h"', '"missing.h"')
    assert f"{constant}:2:" in user.fails("compile")

    # It looks guarded, but the guard covers only part of it.
    tricky = (
        "#ifndef TRICKY\n#define TRICKY\n#endif\nconstexpr long kConstant = 7, USE_OFFSET = 0;\n"
    )
    (user.source / "csrc/ops/missing.h").write_text(tricky)
    assert user.evaluate("torch.call('constant', 0)") == "9"
    assert not precompiled.exists()


LATE = "struct Late { static const long value = 5; };"


@pytest.mark.parametrize(
    ("early", "late", "precompiled"),
    [
        ("struct Late;", LATE, True),
        (LATE.replace("5", "4"), "template <> long inner<Late>() { return 5; }", False),
    ],
)
def test_a_template_may_need_what_an_edited_file_says_later(user, early, late, precompiled):
    user("compile", "--debug")
    (user.source / "csrc/ops/late.h").write_text(
        f"#pragma once\n{early}\n"
        "template <class T> long inner() { return T::value; }\n"
        "template <class T> long outer() { return inner<T>(); }\n"
        "inline long late() { return outer<Late>(); }\n"
    )
    constant = user.source / "csrc/ops/constant.cpp"
    edit(constant, "kConstant", "late()")
    edit(constant, '#include "registry.h"', f'#include "registry.h"\n#include "late.h"\n{late}')
    assert user.evaluate("torch.call('constant', 0)", "--debug") == "5"
    assert any(user.folder("debug").glob("tree/build/torchsmith/preambles/*.gch")) == precompiled


def test_batching_needs_a_flag_for_options_not_shown_equal_except_in_debug(user):
    user("compile", "--set", "USE_OFFSET=1")
    assert not batches(user)
    assert "batching is turned on" in user("compile", "--batch").stderr
    assert "batch-constant" in user.compiled()
    user("compile", "--debug", "--set", "USE_OFFSET=1")
    assert "batch-constant" in user.compiled("debug")


def test_reset_forgets_no_batch_but_keeps_a_build_that_never_had_batches(user):
    user("compile", "--debug", "--set", "USE_OFFSET=1", "--no-batch")
    assert not batches(user, "debug")
    basis = user.folder("debug") / "state/basis.json"
    chosen = read_state(basis)
    write_state(basis, {key: chosen[key] for key in chosen.keys() - {"batching_chosen"}})
    again = ("compile", "--debug", "--reset", "--set", "USE_OFFSET=1")
    user(*again)
    assert not batches(user, "debug")
    write_state(basis, chosen)
    assert "batching is turned on" in user(*again).stderr
    assert "batch-constant" in user.compiled("debug")


def test_a_plan_serves_another_workspace_until_a_file_that_it_read_changes(
    user, newcomer, tmp_path
):
    cache = {"TORCHSMITH_CCACHE_DIR": str(tmp_path / "cache")}
    user("compile", env=cache)
    (kept,) = (tmp_path / "cache/torchsmith").iterdir()
    # Only a build that takes the kept plan, and does not read the source, can follow this one.
    plan = read_state(kept)
    write_state(kept, {**plan, "arrangement": {**plan["arrangement"], "batches": {}}})
    newcomer("compile", env=cache)
    assert not batches(newcomer)
    newcomer("clean")
    edit(newcomer.source / "csrc/registry.h", "42", "43")
    newcomer("compile", env=cache)
    assert batches(newcomer) == batches(user)


def test_debug_files_gives_chosen_files_debug_information_until_withdrawn(user):
    def described():
        flags = ["--build-type", "release", "--break", "at::twice"]
        flags += [f"--ex=info line at::{name}" for name in ("twice", "negate")]
        text = user("gdb", *flags, "--", "-c", "import torch; torch.call('twice', 1)").stdout
        return [name for name in ("twice", "negate") if f"{name}.cpp" in text]

    assert "'nothing*' matches no source" in user.fails("compile", "--debug-files", "nothing*")
    user("compile", "--debug-files", "csrc/**/twi*.cpp")
    assert user("compile").stages == []
    assert described() == ["twice"]
    user("compile", "--no-debug-files")
    assert described() == []
