"""lldb's side of `values`: its `Value`, and its summaries."""

from __future__ import annotations

import re
from typing import Any

import lldb
from torch_gdb import values

_STRING = re.compile(r"std::(__cxx11::)?basic_string<char.*")
_CHARACTERS = 200
_described: dict[tuple[int, str], Any] = {}  # by process and name


def _kind(raw: Any) -> Any:
    return raw.GetType().GetCanonicalType().GetUnqualifiedType()


def _whole(kind: Any, target: Any) -> Any:
    """Only one library describes a class such as TensorImpl, and lldb looks in no other."""
    kind = kind.GetCanonicalType().GetUnqualifiedType()
    if kind.IsTypeComplete() or not kind.IsAggregateType():
        return kind
    if (key := (target.GetProcess().GetUniqueID(), kind.GetName())) not in _described:
        whole = (each for each in target.FindTypes(kind.GetName()) if each.IsTypeComplete())
        _described[key] = next(whole, kind)
    return _described[key]


class Value:
    def __init__(self, raw: Any) -> None:
        if not raw.IsValid():
            raise values.Unreadable
        raw = raw.GetNonSyntheticValue().GetStaticValue()
        if _kind(raw).IsReferenceType():
            kind = _whole(_kind(raw).GetDereferencedType(), raw.GetTarget())
            raw = raw.CreateValueFromAddress("each", raw.GetValueAsUnsigned(), kind)
        elif not _kind(raw).IsTypeComplete():
            kind = _whole(_kind(raw), raw.GetTarget())
            raw = raw.CreateValueFromAddress("each", raw.GetLoadAddress(), kind)
        self.raw = raw.GetNonSyntheticValue()
        self.type = _kind(self.raw)
        self.type_name: str = "" if self.type.IsPointerType() else self.type.GetName() or ""

    def __getitem__(self, path: str) -> Value:
        value = self
        for name in path.split("."):
            value = Value(value._member(name))
        return value

    def _member(self, name: str) -> Any:
        if (found := self.raw.GetChildMemberWithName(name)).IsValid():
            return found
        is_pointer = self.type.GetPointeeType().IsAggregateType()  # and not to void or a function
        owner = self.at(0) if is_pointer else self
        start, found = owner.raw.GetLoadAddress(), owner.raw.GetChildMemberWithName(name)
        for base in owner.type.bases:
            if not found.IsValid():
                found = owner._from(start + base.GetOffsetInBytes(), base.GetType())._member(name)
        return found

    def __int__(self) -> int:
        error, is_signed = lldb.SBError(), self.type.GetTypeFlags() & lldb.eTypeIsSigned
        number = (self.raw.GetValueAsSigned if is_signed else self.raw.GetValueAsUnsigned)(error)
        if error.Fail():
            raise values.Unreadable
        return int(number)

    def has(self, member: str) -> bool:
        return bool(self._member(member).IsValid())

    def at(self, index: int) -> Value:
        if self.type.IsArrayType():
            start, kind = self.raw.GetLoadAddress(), self.type.GetArrayElementType()
        else:
            start, kind = int(self), self.type.GetPointeeType()
        kind = _whole(kind, self.raw.GetTarget())
        return self._from(start + index * kind.GetByteSize(), kind)

    def _from(self, address: int, kind: Any) -> Value:
        return Value(self.raw.CreateValueFromAddress("each", address % (1 << 64), kind))

    def as_element_of(self, container: Value) -> Value:
        return Value(self.raw.Cast(container.type.GetTemplateArgumentType(0).GetPointerType()))

    def real(self) -> Value:
        found = self.raw.GetTarget().FindFirstType(self.at(0).class_name())
        return self._from(int(self), found) if found.IsValid() else self.at(0)

    def class_name(self) -> str:
        process, error = self.raw.GetProcess(), lldb.SBError()
        table = process.ReadPointerFromMemory(self.raw.GetLoadAddress(), error)
        symbol = process.GetTarget().ResolveLoadAddress(table).GetSymbol().GetName() or ""
        return symbol.partition("vtable for ")[2] or self.type_name

    def count_to(self, end: Value) -> int:
        count, rest = divmod(int(end) - int(self), self.type.GetPointeeType().GetByteSize() or 1)
        return -1 if rest else int(count)

    def read(self, offset: int, length: int) -> bytes:
        address = (int(self) + offset) % (1 << 64)
        if (data := self.raw.GetProcess().ReadMemory(address, length, lldb.SBError())) is None:
            raise values.Unreadable
        return bytes(data)

    def enumerators(self, enum: str) -> dict[str, int]:
        members = self.raw.GetTarget().FindFirstType(enum).GetEnumMembers()
        return {member.GetName(): member.GetValueAsUnsigned() for member in members}

    def plain(self) -> str:
        if _STRING.fullmatch(self.type_name):
            return self["_M_dataplus._M_p"].plain()
        if self.type.IsPointerType() and self.type.GetPointeeType().GetByteSize() == 1:
            error = lldb.SBError()
            text = self.raw.GetProcess().ReadCStringFromMemory(int(self), _CHARACTERS, error)
            if error.Fail():
                raise values.Unreadable
            return f'"{text}"'
        if self.raw.GetError().Fail():
            raise values.Unreadable
        return str(self.raw.GetValue() or self.raw.GetSummary() or "{...}")


def summary(raw: Any, session: Any) -> str:
    try:
        value = Value(raw)
        if value.type.IsPointerType():
            return str(values.describe(value.real())) if int(value) else ""
        return str(values.describe(value))
    except values.Unreadable:
        return "<unreadable>"


def install(debugger: Any) -> None:
    category = debugger.CreateCategory("torch")
    options = lldb.eTypeOptionCascade | lldb.eTypeOptionHideChildren
    shown = lldb.SBTypeSummary.CreateWithFunctionName(f"{__name__}.summary", options)
    for pattern in values.described_types():
        category.AddTypeSummary(
            lldb.SBTypeNameSpecifier(f"^({pattern})$".replace(r"\w", "[[:alnum:]_]"), True), shown
        )
    category.SetEnabled(True)
