"""Cutting a file of PyTorch's into definitions: functions, macros, YAML entries and OpInfos.

This goes by patterns, as it must be quick on megabytes, and read a file that is half edited.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from torchsmith.source.files import COMPILED

OPERATORS = "aten/src/ATen/native/native_functions.yaml"
DERIVATIVES = "tools/autograd/derivatives.yaml"
TESTING = "torch/testing/_internal/"
CPP = (*COMPILED, ".mm")

# An `info` is an OpInfo, a ModuleInfo or an OptimizerInfo.
Kind = Literal["code", "declaration", "import", "operator", "derivative", "info"]

_NOT_IN_A_WORD = {code: " " for code in range(128) if not re.match(r"\w", chr(code))}

_QUOTED = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_CPP_TEXT = re.compile(rf'//[^\n]*|/\*.*?\*/|R"(\w*)\(.*?\)\1"|{_QUOTED}', re.DOTALL)
_CPP_TOKEN = re.compile(r"#(?:.*\\\n)*.*|[{}();]")
_OTHER_BRANCH = re.compile(r"#\s*el(?:se|if).*\n([^#]*)")
_OPEN_SCOPE = re.compile(r'(inline\s+)?namespace\b|extern\s*" *"\s*$|TORCH_LIBRARY')
_CLASS = re.compile(r"\s*(?:class|struct|union)\s+(?:[A-Z_\d]+\s+)*(?:\w+::)*(\w+)[^(=]*$")
_MACRO_CALL = re.compile(r"\s*(?:static\s+)?[A-Z][A-Z\d_]+\s*\(([^()]*)")
_ATTRIBUTE = re.compile(
    r"\b(?:__attribute__|__launch_bounds__|decltype|alignas)\s*\((?:[^()]|\([^()]*\))*\)|\[\[.*?\]\]"
)

_PYTHON_TEXT = re.compile(rf"""#[^\n]*|\"\"\".*?\"\"\"|'''.*?'''|{_QUOTED}""", re.DOTALL)
_BLOCK = re.compile(r"(?:@.*?\n\s*)?(?:class (\w+)|(?:if|elif|else|try|except)\b)", re.DOTALL)
_INFO = re.compile(
    r"""\b(\w+Info|make_\w+_opinfo)\(\s*(?:name=)?"""
    r"""(?:["']([\w.]+)["']|(?:torch\.[\w.]+\.)?([A-Z]\w+),)"""
)


@dataclass(frozen=True, eq=False)
class Definition:
    file: str
    line: int
    names: tuple[str, ...]
    code: str  # without comments
    kind: Kind = "code"
    owner: str = ""  # the class that it is a member of
    is_local: bool = False  # to its file

    @cached_property
    def words(self) -> set[str]:
        return words_in(self.code)

    @cached_property
    def identifiers(self) -> set[str]:
        """Its words outside strings. In YAML, a string is code."""
        return self.words if self.kind == "derivative" else words_in(re.sub(_QUOTED, "", self.code))

    @property
    def title(self) -> str:
        if self.kind == "derivative":
            return f"the derivative of {self.names[0]}"
        return ".".join(filter(None, (self.owner, *self.names[:1]))) or f"line {self.line}"


def words_in(text: str) -> set[str]:
    return set(text.translate(_NOT_IN_A_WORD).split())


def operator_name(spelling: str) -> str:
    """One name for all overloads, and for the variant that works in place."""
    name = spelling.rpartition("::")[2].partition(".")[0]
    return name if name.endswith("__") else name.removesuffix("_")


def read(file: str, text: str) -> list[Definition] | None:
    """None for a kind of file that is not understood."""
    if file in (OPERATORS, DERIVATIVES):
        return list(_entries(file, text))
    if file.endswith(CPP):
        return list(_cpp(file, text))
    return list(_python(file, text)) if file.endswith(".py") else None


def _entries(file: str, text: str) -> Iterator[Definition]:
    line = 1
    for code in re.split(r"(?m)^(?=- )", re.sub(r"(?m)(^| )#.*", "", text)):
        if found := re.match(r"- \w+: *([\w:.]+)", code):
            kind: Kind = "operator" if file == OPERATORS else "derivative"
            yield Definition(file, line, (operator_name(found[1]),), code, kind)
        line += code.count("\n")


def _blank(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))


def _without_text(text: str, pattern: re.Pattern[str]) -> tuple[str, str]:
    """The code less its comments and docstrings, and that with its strings emptied too."""
    code, bare, end = [], [], 0
    for found in pattern.finditer(text):
        before, piece, end = text[end : found.start()], found[0], found.end()
        is_docstring = piece[:3] in ('"""', "'''") and re.search(r"(^|\n) *r?\Z", before[-40:])
        if is_docstring:
            before = before[:-1] + " " if before.endswith("r") else before
        if is_docstring or piece[0] in "#/":
            code += [before, _blank(piece)]
            bare += code[-2:]
        else:
            code += [before, piece]
            bare += [before, f'"{" " * (len(piece) - 2)}"']
    return "".join([*code, text[end:]]), "".join([*bare, text[end:]])


def _cpp(file: str, text: str) -> Iterator[Definition]:
    code, bare = _without_text(text, _CPP_TEXT)
    # Each branch of an #if may open the same brace.
    bare = _OTHER_BRANCH.sub(lambda m: _blank(m[0]) if _is_uneven(m[1]) else m[0], bare)
    is_header = not file.endswith((".c", ".cc", ".cpp", ".cu", ".mm"))
    scopes: list[tuple[str, bool]] = []  # each one's class, and whether it hides its names
    start, depth, line = 0, 0, 1
    for token in _CPP_TOKEN.finditer(bare):
        mark, end = token[0][0], token.end()
        if depth:
            depth += (mark in "({") - (mark in ")}")
            if depth or not _ends_statement(bare[start:end], bare[end : end + 400]):
                continue
        head = bare[start : token.start()].strip()
        owner, is_hidden = scopes[-1] if scopes else ("", False)
        if mark == "{" and _OPEN_SCOPE.match(head):
            scopes.append(("", is_hidden or head == "namespace"))
        elif mark == "{" and (found := _CLASS.match(_plain(head))):
            scopes.append((found[1], is_hidden))
        elif mark in "({" or (mark == "#" and head):
            depth += mark in "({"
            continue
        elif mark == "}" and "{" not in head:
            del scopes[-1:]
        piece = code[start:end]
        if piece.strip(" \t\r\n;}"):
            names, qualifier, kind = _cpp_names(bare[start:end].strip(), piece)
            is_static = not owner and re.search(r"\bstatic\b", head.partition("(")[0])
            is_local = not (is_header or _MACRO_CALL.match(head)) and (is_hidden or is_static)
            first = line + piece.count("\n", 0, len(piece) - len(piece.lstrip()))
            owner = qualifier or owner
            yield Definition(file, first, names, piece.strip(), kind, owner, bool(is_local))
        start, line = end, line + piece.count("\n")


def _is_uneven(code: str) -> bool:
    return code.count("{") != code.count("}") or code.count("(") != code.count(")")


def _ends_statement(statement: str, after: str) -> bool:
    """A function's body or a macro's call does so with no semicolon."""
    if after.lstrip().startswith((",", ";", "(", "{")):
        return False
    return statement.endswith("}") or bool(
        _MACRO_CALL.match(statement) and re.match(r"\s*\n", after)
    )


def _plain(head: str) -> str:
    """Without attributes, access labels and templates' arguments."""
    head = _ATTRIBUTE.sub(" ", re.sub(r"\b(public|private|protected)\s*:", " ", head))
    for _ in range(5):
        head = re.sub(r"(\btemplate\s*)?<[^<>]*>", "", head)
    return head


def _cpp_names(bare: str, code: str) -> tuple[tuple[str, ...], str, Kind]:
    """What a statement defines, and the class that it gives for that."""
    if found := re.match(r"#\s*define\s+(\w+)", bare):
        return (found[1],), "", "code"
    if re.match(r"#\s*(include|pragma)|(inline\s+)?namespace\b|using\b[^=]*$", bare):
        return (), "", "import"
    if bare.startswith("#"):
        return (), "", "code"
    if found := re.match(r'\s*m\.(?:impl|def)\([^"]*"([\w:]+)', code):
        return (operator_name(found[1]),), "", "code"
    head = _plain(bare.partition("{")[0])
    if found := _MACRO_CALL.match(head):  # such as REGISTER_DISPATCH(cross_stub, &cross_kernel)
        words = re.findall(r"(?:^|,)\s*(?:\w+::)*(\w*[a-z]\w*)\s*(?=,|$)", found[1])
        words = [word for word in words if not word.endswith("_fn")]  # a stub's type
        return (*words[:1], *filter(str.islower, words[1:])), "", "code"
    if found := _CLASS.match(head):
        return (found[1],), "", "code" if "{" in bare else "declaration"
    kind: Kind = "declaration" if "{" not in bare and re.match(r"[^=]*\(", head) else "code"
    if found := re.search(r"(?:([A-Z]\w*)::)?\boperator\b", head):
        return (), found[1] or "", kind
    found = re.search(r"(?:([A-Z]\w*)::)?~?(\w+)\s*(?:[(=\[;]|$)", head)
    return ((found[2],), found[1] or "", kind) if found else ((), "", kind)


def _python(file: str, text: str) -> Iterator[Definition]:
    code, bare = _without_text(text, _PYTHON_TEXT)
    if file.startswith(TESTING):
        rest, end = [], 0
        for found in _INFO.finditer(code):
            if found.start() >= end:
                rest.append(code[end : found.start()])
                start, end = found.start(), _after_bracket(bare, found.end(1))
                name = ("_foreach_" if "Foreach" in found[1] else "") + (found[2] or found[3])
                line = code.count("\n", 0, start) + 1
                yield Definition(file, line, (name,), code[start:end], "info")
                end += code[end : end + 1] == ","
                rest.append(_blank(code[start:end]))
        code = "".join([*rest, code[end:]])
    yield from _statements(file, code, bare, 1, "")


def _after_bracket(bare: str, start: int) -> int:
    depth = 0
    for bracket in re.compile(r"[()]").finditer(bare, start):
        depth += 1 if bracket[0] == "(" else -1
        if not depth:
            return bracket.end()
    return len(bare)


def _statements(file: str, code: str, bare: str, line: int, owner: str) -> Iterator[Definition]:
    """Those at one depth, with the members of each class and the branches of each `if`."""
    if not (first := re.search(r"(?m)^( *)\S", bare)):
        return
    starts, is_decorated = [], False
    for found in re.finditer(rf"\n{first[1]}([\w@])", f"\n{bare}"):
        if not is_decorated:
            starts.append(found.start())
        is_decorated = found[1] == "@"
    line += code.count("\n", 0, starts[0] if starts else 0)
    for start, end in zip(starts, [*starts[1:], len(bare)], strict=False):
        piece, shape = code[start:end], bare[start:end]
        function = re.search(rf"(?m)^{first[1]}(?:async )?def (\w+)", shape)
        block = None if function else _BLOCK.match(shape, len(first[1]))
        colon = block and re.compile(r": *\r?\n").search(shape, block.end())
        if block and colon:
            cut, name = colon.end(), block[1]
            yield Definition(file, line, (name,) if name else (), piece[:cut], owner=owner)
            inner = line + piece.count("\n", 0, cut)
            yield from _statements(file, piece[cut:], shape[cut:], inner, owner or name or "")
        elif re.match(r" *(import|from) ", shape):
            yield Definition(file, line, (), piece, "import", owner)
        elif not re.match(r" *([\w.]+\.__doc__ =|if .*__doc__)", shape):
            named = function or re.match(r" *(?:class )?(\w+) *(?:[:\[]|\+?=)", shape)
            yield Definition(file, line, (named[1],) if named else (), piece, owner=owner)
        line += piece.count("\n")
