"""symbols.py NM LIBRARY STEM: tells Ninja when a change to a library could break another link.

It touches STEM.offers when the library has lost a symbol, and STEM.needs when it wants a new one.
"""

import subprocess
import sys
from pathlib import Path
from typing import Set


def listed(nm: str, library: str) -> Set[bytes]:
    """A program keeps its own copy of a variable, so there the size counts too."""
    text = subprocess.check_output([nm, "--dynamic", "--no-sort", "--format=posix", library])
    rows = (line.split() for line in text.splitlines())
    return {b" ".join(row[:2] + (row[3:] if row[1] in b"BDRVu" else [])) for row in rows}


def main(nm: str, library: str, stem: str) -> None:
    record, offers, needs = (Path(f"{stem}.{name}") for name in ("symbols", "offers", "needs"))
    new = listed(nm, library)
    old = set(record.read_bytes().split(b"\n")) if record.exists() else None
    if old is None or not offers.exists() or any(not s.endswith(b" U") for s in old - new):
        offers.touch()
    if old is None or not needs.exists() or any(s.endswith(b" U") for s in new - old):
        needs.touch()
    if new != old:
        partial = Path(f"{stem}.partial")
        partial.write_bytes(b"\n".join(new))
        partial.replace(record)


if __name__ == "__main__":
    main(*sys.argv[1:])
