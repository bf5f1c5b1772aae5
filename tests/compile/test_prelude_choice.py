from types import SimpleNamespace

import pytest

from torchsmith.compile.includes import Survey
from torchsmith.compile.ninja_file import Edge, Unit
from torchsmith.compile.prelude_choice import choose

ONCE = "#pragma once\n"
HEAVY = ONCE + "template <class T> struct A;\n" * 2000
USES = "#include <p/heavy.h>\n"


@pytest.fixture
def chosen(tmp_path):
    """Six files that include heavy.h, and then the test's own."""

    def run(*texts, usual=USES, flags=(), **headers):
        for folder in ("a", "p"):
            (tmp_path / folder).mkdir()
        for name, text in {"heavy": HEAVY, **headers}.items():
            (tmp_path / f"p/{name}.h").write_text(text)
        steps = []
        for key, text in enumerate([usual] * 6 + [*texts]):
            (tmp_path / f"a/{key}.cpp").write_text(text)
            variables = {"INCLUDES": f"-I{tmp_path}", "FLAGS": "-mavx2" * (key in flags)}
            edge = Edge("CXX", [str(key)], variables=variables)
            steps.append({str(key): Unit(edge, f"a/{key}.cpp", generated=False, batchable=True)})
        survey = Survey(SimpleNamespace(view=tmp_path, cmake_dir=tmp_path / "build"))
        return {p.headers: "".join(p.users) for p in choose(survey, steps)}

    return run


@pytest.mark.parametrize(
    "text",
    [
        "#include <p/outer.h>\n",
        "#define ONLY_METHODS\n" + USES,  # for a header that it does not include
        "#define __STDC_FORMAT_MACROS\n" + USES,
        "#ifdef _MSC_VER\n#undef copysign\n#endif\n" + USES,
        USES + "#define WIDE 1\n",
    ],
)
def test_a_file_that_includes_the_same_headers_shares_their_prelude(chosen, text):
    heavy = HEAVY + "#ifdef WIDE\n#endif\n"
    found = chosen(text, "#include <p/all.h>", heavy=heavy, outer=USES, all="#if ONLY_METHODS\n")
    assert found == {("p/heavy.h",): "0123456"}


@pytest.mark.parametrize(
    "text",
    [
        "int unrelated;\n",
        f"#if USE_THIS\n{USES}#endif\n",
        "#define WIDE\n" + USES,
        "#include <p/wide.h>\n" + USES,
        "#define PY_SSIZE_T_CLEAN\n" + USES,  # for a header that the survey does not read
        "#pragma GCC visibility push(default)\n" + USES,
    ],
)
def test_no_file_gains_a_header_or_loses_a_macro_that_came_first(chosen, text):
    found = chosen(text, heavy=HEAVY + "#ifdef WIDE\n#endif\n", wide=ONCE + "#define WIDE\n")
    assert found == {("p/heavy.h",): "012345"}


def test_files_with_other_flags_do_not_share_one(chosen):
    assert chosen(USES, flags=[6]) == {("p/heavy.h",): "012345"}


def test_a_header_without_a_guard_is_not_repeated(chosen):
    found = chosen(usual="#include <p/table.h>\n", table=USES + "int table;\n")
    assert found == {("p/heavy.h",): "012345"}


def test_files_that_share_much_more_get_a_second_prelude(chosen):
    found = chosen(*[USES + "#include <p/more.h>\n"] * 8, more=HEAVY + HEAVY)
    assert found == {("p/heavy.h",): "012345", ("p/heavy.h", "p/more.h"): "678910111213"}


def test_too_few_users_do_not_repay_one(chosen):
    assert chosen(USES, USES, usual="int unrelated;\n") == {}
