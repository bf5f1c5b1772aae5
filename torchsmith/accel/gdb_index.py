"""Shortening mold's index for gdb, which sorts all of its entries on one thread at every start.

mold lists a header's type or constant once for each file that includes it. gdb's own indexes list
only the first, as it finds those of the current file without an index.
"""

import mmap
from pathlib import Path

from elftools.elf.elffile import ELFFile

_VERSIONS = (7, 8)  # whose header is read here
_TYPE, _VARIABLE, _STATIC = 1, 2, 8  # in the top four bits of an entry
_LISTED_ONCE = ({_TYPE}, {_TYPE | _STATIC}, {_VARIABLE | _STATIC})
_FEW = 8  # so few files may each have their own thing of that name


def shorten(debug_file: Path) -> None:
    with debug_file.open("r+b") as stream, mmap.mmap(stream.fileno(), 0) as data:
        if section := ELFFile(stream).get_section_by_name(".gdb_index"):
            start, size = section["sh_offset"], section["sh_size"] & -4
            with memoryview(data)[start : start + size].cast("I") as words:
                _shorten(words)


def _shorten(words: memoryview) -> None:
    """Each slot of the table leads to a name, and to a count that its entries follow."""
    if words[0] not in _VERSIONS:
        return
    table, pool = words[4] // 4, words[5] // 4
    counts = (pool + offset // 4 for offset in {*words[table + 1 : pool : 2]})
    for at in [at for at in counts if words[at] > _FEW]:
        if {entry >> 28 for entry in words[at + 1 : at + 1 + words[at]]} in _LISTED_ONCE:
            words[at] = 1
