"""What a debugger must supply for its values to be read."""

from __future__ import annotations

from typing import Protocol


class Value(Protocol):
    type_name: str  # without typedefs, references and qualifiers

    def __getitem__(self, path: str) -> Value:
        """A member, or a path such as `a.b`. Pointers are followed."""

    def __int__(self) -> int: ...

    def has(self, member: str) -> bool: ...

    def at(self, index: int) -> Value:
        """What an array holds, or a pointer points at."""

    def as_element_of(self, container: Value) -> Value:
        """This pointer, as one to the container's first template argument."""

    def real(self) -> Value:
        """What this pointer points at, as the class that it really is."""

    def class_name(self) -> str:
        """From its vtable, which names even a class that has no debug information."""

    def count_to(self, end: Value) -> int: ...

    def read(self, offset: int, length: int) -> bytes:
        """The memory at this pointer."""

    def enumerators(self, enum: str) -> dict[str, int]:
        """Those of any enum. Empty if the program has none of that name."""

    def plain(self) -> str:
        """As the debugger would show a number, an enumerator or a string."""
