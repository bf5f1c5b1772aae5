"""Keeping a program's copies of libstdc++'s inline functions out of an exported library.

gcc 11 moved the base class that holds a hash table node's value, and kept the names of its
methods. Unoptimised code calls those through the loader, which gives all callers the first copy
that it finds. So a debug library from one side of that change crashes in a program from the other.
"""

from __future__ import annotations

import struct
from pathlib import Path

from elftools.elf.elffile import ELFFile

from torchsmith.export import elf

_CLASHING = (b"_ZNSt8__detail21_Hash_node_value_base", b"_ZNKSt8__detail21_Hash_node_value_base")
_SYMBOL = struct.Struct("<IxBH16x")  # Elf64_Sym's name, visibility and section
_VISIBILITY_AT, _HIDDEN = 5, 2


def hide_clashing(library: Path) -> None:
    """A hidden symbol binds within its own file. pyelftools is too slow for a table this long."""
    elf.make_writable(library)
    with library.open("r+b") as stream:
        file = ELFFile(stream)
        for table in list(file.iter_sections("SHT_DYNSYM")):
            names = file.get_section(table["sh_link"]).data()
            for index, (name, visibility, section) in enumerate(_SYMBOL.iter_unpack(table.data())):
                if section and not visibility and names.startswith(_CLASHING, name):
                    stream.seek(table["sh_offset"] + index * _SYMBOL.size + _VISIBILITY_AT)
                    stream.write(bytes([_HIDDEN]))
