"""A record of the names among an object's tokens, which tells whom a new operator can affect.

It is a Bloom filter: it may claim a name that was not there, and never misses one. It stands at
the end of the object, where linkers ignore it and caches keep it.
"""

from __future__ import annotations

import zlib
from pathlib import Path
from typing import Iterable

_LISTS = b"ATen/"
_BITS = 1 << 20
_ENDING = b"torchsmith names 1"
_LENGTH_BYTES = 4
_SPACED = bytes(c if bytes([c]).isalnum() or c == ord("_") else ord(" ") for c in range(256))


def of_text(text: bytes) -> int:
    """The filter of a whole is its parts' filters, joined by `|`."""
    return _filter(set(text.translate(_SPACED).split()))


def record_of(text: bytes, start: int = 0, before: int = 0) -> int | None:
    """`before` is the filter up to `start`. A file that reads no list of operators needs none."""
    return before | of_text(text[start:]) if _LISTS in text else None


def packed(names: int) -> bytes:
    return zlib.compress(names.to_bytes(_BITS // 8, "little"), 1)


def unpacked(data: bytes) -> int:
    return int.from_bytes(zlib.decompress(data), "little")


def append(output: Path, names: int | None) -> None:
    if names is None:
        return
    data = packed(names)
    with output.open("ab") as file:
        file.write(data + len(data).to_bytes(_LENGTH_BYTES, "little") + _ENDING)


def may_hold(output: Path, words: Iterable[str]) -> bool:
    """An object with no record may hold any name."""
    with output.open("rb") as file:
        file.seek(max(0, output.stat().st_size - _BITS // 4))
        tail = file.read()
    if not tail.endswith(_ENDING):
        return True
    end = len(tail) - len(_ENDING) - _LENGTH_BYTES
    length = int.from_bytes(tail[end : end + _LENGTH_BYTES], "little")
    names = unpacked(tail[end - length : end])
    return any(not _filter([word.encode()]) & ~names for word in words)


def _filter(words: Iterable[bytes]) -> int:
    bits = bytearray(_BITS // 8)
    for word in words:
        first, step = zlib.crc32(word), zlib.crc32(word[::-1]) >> 7
        for place in (first, first + step, first + 2 * step, first + 3 * step):
            bits[place % _BITS >> 3] |= 1 << (place & 7)
    return int.from_bytes(bits, "little")
