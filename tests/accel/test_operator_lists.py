import pytest

from torchsmith.accel.operator_lists import added_symbols, declared, in_place, included, insertions

OLD = """#pragma once

#include <ATen/ops/add_ops.h>
class Tensor {
  Tensor add() const;
  Tensor sub() const;
};

// aten::add
inline Tensor Tensor::add() const {
  return call();
}
}
"""
DEFINITION = "\n// aten::mul\ninline Tensor Tensor::mul() const {\n  return call();\n}\n"
INCLUDE = "#include <ATen/ops/mul_ops.h>\n"
SYMBOLS = "#define A(_) \\\n_(aten, add) \\\n_(aten, sub)\n\n#define B(_) \\\n_(attr, dim)\n"


def code_lines(text):
    lines = enumerate(text.splitlines())
    return {n: line.strip() for n, line in lines if line.strip()[:1] not in ("", "#", "/")}


@pytest.mark.parametrize("before", ["\n// aten::add", "}\n"])
def test_old_code_keeps_its_lines_and_nothing_is_lost(before):
    start, found, end = OLD.rpartition(before)
    new = (start + DEFINITION + found + end).replace("class", f"{INCLUDE}class")
    new = new.replace("  Tensor sub", "  Tensor mul() const;\n  Tensor sub")
    added = insertions(OLD, new)
    assert included(added) == {"ATen/ops/mul_ops.h"}
    text = in_place(OLD, added, ["mul"])
    assert INCLUDE in text
    assert " ".join(code_lines(text).values()) == " ".join(code_lines(new).values())
    assert all(code_lines(text)[n].endswith(line) for n, line in code_lines(OLD).items())


@pytest.mark.parametrize(
    ("old", "new"), [("sub()", "sub(int)"), ("  Tensor sub() const;\n", ""), ("};", "};\n{")]
)
def test_other_changes_are_no_insertions(old, new):
    assert insertions(OLD, OLD.replace(old, new)) is None


@pytest.mark.parametrize(
    "lines",
    ["  int count_;\n", "#if mul\n#endif\n", "  int mul(); // why\n", INCLUDE],
    ids=["unrelated", "directive", "comment", "no room"],
)
def test_what_cannot_be_fitted_in_is_refused(lines):
    added = insertions(OLD, OLD.replace("  Tensor sub", f"{lines}  Tensor sub"))
    assert added
    assert in_place(OLD, added, ["mul"]) is None


@pytest.mark.parametrize(
    ("old", "new", "added"),
    [
        ("sub)", "sub) \\\n_(aten, zero)", {"aten::zero"}),
        ("_(attr", "_(attr, add) \\\n_(attr", {"attr::add"}),
        ("sub", "mul", None),
        ("B(_)", "C(_)", None),
    ],
)
def test_added_symbols(old, new, added):
    assert added_symbols(SYMBOLS, SYMBOLS.replace(old, new)) == added


def test_the_names_that_generated_code_declares_leave_out_parameters_members_and_calls():
    code = """#define SKIPPED(x)
namespace at { namespace _ops {
struct TORCH_API cube_out : public Base { static Tensor call(int dim); };
}
// aten::cube(Tensor self)
inline Tensor cube(const Tensor & self, int dim=other()) { return _ops::cube::call("}", dim); }
inline Tensor & Tensor::cube_() const { return namespaced(); }
}"""
    assert declared(code) == {"cube_out", "cube", "cube_"}


def test_a_new_operators_derivative_is_fitted_in_and_an_old_ones_is_not():
    old = "struct AddBackward0 {\n  int a;\n};\n\nint last;\n"
    new = old.replace("\n\n", "\nstruct MyOpBackward0 {\n  int a;\n\n};\n\n")
    fitted = in_place(old, insertions(old, new), ["my_op"])
    assert fitted == old.replace("\n\n", "\nstruct MyOpBackward0 { int a; };\n")
    assert in_place(old, insertions(old, new), ["other"]) is None
