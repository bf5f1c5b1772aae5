"""The text of the generated headers that list every operator, before and after some are added."""

import re
from collections.abc import Collection, Iterator, Mapping

Insertions = Mapping[int, list[str]]  # by the number of the old line that follows, from 0

_INCLUDE = re.compile(r"#include <(ATen/ops/\w+\.h)>")
_SYMBOL = re.compile(r"^_\(((?:aten|attr), \w+)\)(?: \\)?\n", re.MULTILINE)
_NO_CODE = re.compile(
    r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\])*"|^[ \t]*#[^\n]*', re.DOTALL | re.MULTILINE
)
_PART = re.compile(
    r"\bnamespace\b[\w: ]*\{|\b(?:struct|class)(?: \w+)*? (\w+) ?(?=[:;{])|(\w+) ?\(|[(){}]"
)


def declared(code: str) -> set[str]:
    """The functions and classes that generated code declares, outside any class or function."""
    names = set()
    opened: list[bool] = []  # for each open bracket, whether it is a namespace's
    for part in _PART.finditer(_NO_CODE.sub("", code)):
        if (name := part[1] or part[2]) and all(opened):
            names.add(name)
        if part[0] in (")", "}"):
            del opened[-1:]
        elif not part[1]:
            opened.append(part[0].startswith("namespace") and not part[2])
    return names


def added_symbols(old: str, new: str) -> set[str] | None:
    """Such as aten::cross. None if aten_interned_strings.h has changed in any other way."""
    before, after = (set(_SYMBOL.findall(text)) for text in (old, new))
    if before <= after and _SYMBOL.sub("", old) == _SYMBOL.sub("", new):
        return {symbol.replace(", ", "::") for symbol in after - before}
    return None


def insertions(old: str, new: str) -> Insertions | None:
    """None unless the new text is the old one with more lines, whose braces pair up."""
    found: dict[int, list[str]] = {}
    kept, at, depth = old.split("\n"), 0, 0
    for line in new.split("\n"):
        if not depth and kept[at : at + 1] == [line]:
            at += 1
        else:
            found.setdefault(at, []).append(line)
            depth += 0 if _is_spare(line) else line.count("{") - line.count("}")
    return found if at == len(kept) and at not in found else None


def included(added: Insertions) -> set[str]:
    """The headers of single operators."""
    lines = (line for block in added.values() for line in block)
    return {include[1] for line in lines if (include := _INCLUDE.fullmatch(line))}


def in_place(old: str, added: Insertions, operators: Collection[str]) -> str | None:
    """The new text with each old line of code at its old number, which debug information holds.

    Comments and blank lines give way. None if they are too few, or if what is added is not
    about these operators.
    """
    if not all(_is_about(block, operators) for block in added.values()):
        return None
    done: list[str] = []
    gap: list[str] = []
    for number, line in enumerate(old.split("\n")):
        gap += _joined(added.get(number, []))
        if _is_spare(line) or line.startswith("#"):
            gap.append(line)
            continue
        while len(done) + len(gap) > number:
            if spare := [at for at, other in enumerate(gap) if _is_spare(other)]:
                del gap[spare[-1]]
            elif not gap[-1].startswith("#"):
                line = f"{gap.pop()} {line.lstrip()}"
            else:
                return None
        done += [*gap, line]
        gap = []
    return "\n".join(done + gap)


def _is_spare(line: str) -> bool:
    return line.lstrip()[:2] in ("", "//")


def _code(block: list[str]) -> list[str]:
    return [line for line in block if not (_is_spare(line) or _INCLUDE.fullmatch(line))]


def _is_about(block: list[str], operators: Collection[str]) -> bool:
    code = "\n".join(_code(block))
    can_be_joined = "#" not in code and "//" not in code
    names = (_letters(name) for name in operators)  # my_op's derivative is MyOpBackward0
    return not code or (can_be_joined and any(name in _letters(code) for name in names))


def _letters(text: str) -> str:
    return text.replace("_", "").lower()


def _joined(block: list[str]) -> Iterator[str]:
    yield from filter(_INCLUDE.fullmatch, block)
    if code := _code(block):
        yield " ".join(map(str.strip, code))
