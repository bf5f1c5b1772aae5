import re
import subprocess

import pytest

from support import cases

HEADER = (
    "struct Shared { long held; };\nenum Colour { kRed = 4 };\ninline long one() { return 1; }\n"
)
FILE = """#include "shared.h"
static long own = N;
namespace { struct Own { long fieldN; }; }
extern "C" long functionN() {
  Colour colour = kRed;
  Shared shared{colour};
  Own mine{own};
  return shared.held + mine.fieldN + one();
}
"""
FILES = 12


def times_listed(debug_file, name):
    listing = ["readelf", "--debug-dump=gdb_index,no-follow-links", debug_file]
    text = subprocess.run(listing, capture_output=True, text=True).stdout
    return re.search(rf"\] {name}:((?:\s+\d+ \[.*\])+)", text)[1].count("[")


@pytest.mark.parametrize(("compiler", "folder"), [("gcc", "debug"), ("clang", "debug-clang")])
@pytest.mark.warm_ccache
def test_gdb_reads_a_headers_type_once_and_still_finds_each_files_own(user, compiler, folder):
    user("patch")
    files = {f"file{n}.cpp": FILE.replace("N", str(n)) for n in range(FILES)}
    cases.write(user.source / "csrc/ops", {"shared.h": HEADER, **files})
    user("compile", "--debug", "--compiler", compiler)
    commands = (
        "p own",
        "ptype Own",
        "p 'file3.cpp'::own",
        "p shared",
        "p sizeof(Shared)",
        "p kRed",
    )
    words = [f"--ex={command}" for command in (*commands, "tbreak one", "continue")]
    code = (
        "import ctypes, torch; ctypes.CDLL(torch.__path__[0] + '/lib/libtorch_cpu.so').function7()"
    )
    shown = user("gdb", "--break", "file7.cpp:8", *words, "--", "-c", code).stdout
    assert re.findall(r"\$\d = (.*)", shown) == ["7", "3", "{held = 4}", "8", "kRed"]
    assert "long field7;" in shown and "one () at " in shown

    library = user.folder(folder) / "tree/build/lib/libtorch_cpu.so"
    assert times_listed(f"{library}.dbg", "Shared") == FILES
    assert times_listed(f"{library}.gdb", "Shared") == 1
    assert times_listed(f"{library}.gdb", "one") == FILES
