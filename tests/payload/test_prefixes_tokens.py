import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from torchsmith.payload.prefixes import halves, names, tokens


def stream(source, *parts):
    """Each part is a header's name and its text."""
    included = (f'# 1 "{name}" 1\n{text}\n# 2 "{source}" 2\n' for name, text in parts)
    return f'# 1 "{source}"\n{"".join(included)}int own;\n'.encode()


def keys(text):
    return [cut.key for cut in tokens.cuts(text)]


def test_the_route_to_a_header_and_headers_of_macros_make_no_difference():
    direct = stream("a.cpp", ("x.h", "\nint x;"))
    through = '# 1 "macros.h" 1\n\n# 2 "all.h" 2\n# 1 "x.h" 1\n\nint x;\n# 3 "all.h" 2'
    assert keys(direct) == keys(stream("b.cpp", ("all.h", through))) != []


@pytest.mark.parametrize("other", [("x.h", "\nint y;"), ("x.h", "int x;"), ("y.h", "\nint x;")])
def test_another_token_line_or_file_parts_the_streams_for_good(other):
    after = ("z.h", "int z;")
    one, two = (keys(stream("a.cpp", first, after)) for first in (("x.h", "\nint x;"), other))
    assert len(one) == 2
    assert not {*one} & {*two}


@pytest.mark.parametrize(
    ("first", "second", "count"),
    [
        ("namespace a { int x;", "}", 1),
        ('auto s = "{"; auto c = \'{\'; auto r = R"x("{)x";', "int y;", 2),
        ("#pragma GCC visibility push(default)\nint x;", "#pragma GCC visibility pop\nint y;", 1),
        ("#pragma clang diagnostic push\nint x;", "#pragma clang diagnostic pop\nint y;", 1),
        ("#pragma clang diagnostic push\nint x;", "int y;", 2),
        ("namespace n { char c = '}';", "}", 1),
        ('namespace n { auto s = "}";', "}", 1),
    ],
)
def test_no_cut_falls_where_a_brace_or_a_pragma_is_open(first, second, count):
    assert len(keys(stream("a.cpp", ("1.h", first), ("2.h", second)))) == count


@pytest.mark.parametrize(
    "pragma", ["pack(1)", "pack(push, N)", "unroll N", 'GCC diagnostic error "-Wall"', "weak f"]
)
def test_a_pragma_that_is_not_known_to_be_safe_rules_out_the_file(pragma):
    assert tokens.cuts(stream("a.cpp", ("1.h", "int x;"), ("2.h", f"#pragma {pragma}"))) is None


def test_the_rest_opens_the_files_that_were_open_at_the_cut():
    text = b'# 1 "a.cpp"\n\n# 1 "b.h" 1 3\n\n\n# 1 "c.h" 1 3\nint c;\n# 4 "b.h" 2 3\nint b;\n'
    (cut,) = tokens.cuts(text)
    assert tokens.after(text, cut) == b'# 2 "a.cpp"\n# 4 "b.h" 1 3\nint b;\n'
    halves = text[: cut.offset] + tokens.after(text, cut)
    assert tokens.signature(halves) == tokens.signature(text)


@pytest.mark.parametrize(
    ("top", "rest"),
    [
        (
            "/* a\n*/\r\n// b\n#define A \\\n 1\n#include <x>\r\n",
            "#define B\nint a;\n#include <y>\n",
        ),
        ("#include <x>\n#if A\n#include <y>\n#endif\n", "#if B\n#include <z>\nint a;\n#endif\n"),
        ("", "/* a */ int a; /* b */\n#include <x>\n"),
    ],
)
def test_a_head_ends_after_the_leading_includes(top, rest):
    assert halves.split((top + rest).encode()) == len(top)


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.lists(st.from_regex(r"[a-z_][a-zA-Z0-9_]{0,30}", fullmatch=True), min_size=1))
def test_a_record_of_names_misses_none(tmp_path_factory, words):
    (path := tmp_path_factory.mktemp("names") / "a.o").write_bytes(b"code")
    assert names.may_hold(path, ["Absent"])
    names.append(path, names.of_text("::(".join(words).encode()))
    assert all(names.may_hold(path, [word]) for word in words)
    assert not names.may_hold(path, ["Absent"])
