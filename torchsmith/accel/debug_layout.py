"""Correcting the layout that mold's separate debug file gives for its library.

mold 2.40 moves the data sections there, and adds one section without renumbering the symbols'.
gdb then shows other memory for a global variable, and cannot tell an object's real type.
So mold writes it in a folder apart, and it moves beside the library once it is right.
This file also runs as a script, with the debug files' paths.
"""

import array
import contextlib
import os
import struct
import sys
import zlib
from pathlib import Path
from typing import BinaryIO

from elftools.elf.elffile import ELFFile

_ADDED = "PHDR"
_TYPE_AT, _ADDRESS_AT = 4, 16  # in Elf64_Shdr
_SYMBOLS_SECTIONS = slice(3, None, 12)  # st_shndx, among the 16-bit words of a symbol table
_RESERVED = 0xFF00  # from here, a section's number has a special meaning
_CRC32 = 0xEDB88320


def finish(unfinished: Path) -> bool:
    """Returns whether it is whole and in its place. Several processes may try at once."""
    placed = unfinished.parent.parent / unfinished.name
    with contextlib.suppress(FileNotFoundError):  # another has moved it, or a new link has begun
        return _finish(unfinished, placed)
    with contextlib.suppress(FileNotFoundError):
        return _finish(placed, placed)
    return False


def _finish(debug_file: Path, placed: Path) -> bool:
    """One that is left half corrected fails its checksum next time."""
    library = placed.with_suffix("")
    with library.open("rb") as stream:
        sections = {each.name: each for each in ELFFile(stream).iter_sections()}
        link = sections.get(".gnu_debuglink")
        wanted = int.from_bytes(link.data()[-4:] if link else b"", "little")
    with debug_file.open("r+b") as writable:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(writable, fcntl.LOCK_EX)  # mold holds the file until it is done
        if _checksum(writable) != wanted:
            return False
        if _correct(writable, {name: each["sh_addr"] for name, each in sections.items()}):
            writable.write(_ending(_checksum(writable), wanted))
        writable.flush()
        if not os.path.samestat(os.fstat(writable.fileno()), debug_file.stat()):
            return False
        debug_file.replace(placed)
    return True


def _checksum(stream: BinaryIO) -> int:
    stream.seek(0)
    checksum = 0
    while chunk := stream.read(1 << 20):
        checksum = zlib.crc32(chunk, checksum)
    return checksum


def _correct(debug_file: BinaryIO, real: dict[str, int]) -> bool:
    """`real` has each section's address in the library. Returns whether anything changed."""
    file = ELFFile(debug_file)
    sections = list(file.iter_sections())
    changes: dict[int, bytes] = {}
    for number, each in enumerate(sections):
        header = file["e_shoff"] + number * file["e_shentsize"]
        if each["sh_addr"] != real.get(each.name, each["sh_addr"]):
            changes[header + _ADDRESS_AT] = struct.pack("<Q", real[each.name])
        if each.name == _ADDED and each["sh_type"] != "SHT_NULL":
            changes[header + _TYPE_AT] = bytes(4)
            for table in (table for table in sections if table["sh_type"] == "SHT_SYMTAB"):
                changes[table["sh_offset"]] = _renumbered(table.data(), number)
    for offset, data in changes.items():
        debug_file.seek(offset)
        debug_file.write(data)
    return bool(changes)


def _renumbered(symbols: bytes, added: int) -> bytes:
    words = array.array("H", symbols)
    moved = (old + (added <= old < _RESERVED) for old in words[_SYMBOLS_SECTIONS])
    words[_SYMBOLS_SECTIONS] = array.array("H", moved)
    return words.tobytes()


def _ending(checksum: int, wanted: int) -> bytes:
    """Four bytes that take a file's CRC-32 to the one by which its library knows it."""
    for_wanted = wanted ^ 0xFFFFFFFF
    for _ in range(32):
        for_wanted = (for_wanted ^ _CRC32) << 1 | 1 if for_wanted >> 31 else for_wanted << 1
    return (for_wanted ^ checksum ^ 0xFFFFFFFF).to_bytes(4, "little")


if __name__ == "__main__":
    os.nice(10)
    for name in sys.argv[1:]:
        if not finish(Path(name)):
            print(f"{name} is incomplete. torchsmith's gdb task links it again.", file=sys.stderr)
