"""Whichever way a step looks for a file, lists a folder or asks a server, that is reported."""

import contextlib
import socket
import zlib

import pytest

from support import cases
from support.guarded import python, through_libc

UNDER_THE_TRACER = 'env -i PATH=$PATH F=$F sh -ec "$SCRIPT"'
ROOM = "ctypes.create_string_buffer(999)"
VISITOR = "ctypes.CFUNCTYPE(ctypes.c_int)(int)"
LISTINGS = [
    "ls $F",
    "find . -name '*.c'",
    "grep -r word . || true",
    python("list(os.scandir(os.open(path, os.O_RDONLY)))"),
    through_libc(f"scandir(path, {ROOM}, None, None)"),
    through_libc(f"glob(path + b'/*.c', 0, None, {ROOM})"),
    through_libc(f"glob(b'*/*.c', 0, None, {ROOM})"),
    through_libc(f"nftw(b'.', {VISITOR}, 4, 1)"),
    through_libc(f"ftw(b'.', {VISITOR}, 4)"),
    through_libc("fts_open((ctypes.c_char_p * 2)(b'.'), 0x10, None)"),
]
PROBES = [
    "realpath -e $F || true",
    "readlink $F || true",
    "cd ./$F || true",
    "env ./$F || true",
    through_libc("eaccess(path, 0)"),
    through_libc("realpath(path, None)"),
    through_libc(f"glob(path, 0, None, {ROOM})"),
    through_libc("dlopen(b'./' + path, 1)"),
]


@pytest.mark.parametrize("script", LISTINGS, ids=range(len(LISTINGS)))
def test_a_listing_is_seen(trees, script):
    assert trees.run(script, F="folder").returncode == 0
    assert any(trees.reports(kind, trees.view / "folder") for kind in ("listed", "searched"))


@pytest.mark.parametrize("script", PROBES, ids=range(len(PROBES)))
def test_a_search_for_a_missing_file_is_seen(trees, script):
    assert trees.run(script, F="absent").returncode == 0
    assert trees.reports("probed", trees.view / "absent")


AS_AN_OLD_MAKE_DOES = """
#define _GNU_SOURCE
#include <glob.h>
#include <sys/stat.h>
asm(".symver glob, glob@GLIBC_2.2.5");
int main(void) {
  glob_t found = {.gl_stat = stat};
  return glob("folder/file", GLOB_ALTDIRFUNC, 0, &found);
}
"""


def test_a_program_for_an_older_libc_can_still_match_a_pattern(trees, tmp_path):
    cases.write(tmp_path, {"make.c": AS_AN_OLD_MAKE_DOES})
    cases.cc(tmp_path / "make.c", tmp_path / "make")
    assert trees.run("../make").returncode == 0


@contextlib.contextmanager
def server(family, folder):
    """Its address in Python's words, and in the guard's."""
    with socket.socket(family) as listener:
        listener.bind("socket" if family == socket.AF_UNIX else ("127.0.0.1", 0))
        listener.listen()
        address = listener.getsockname()
        yield address, folder / address if family == socket.AF_UNIX else f"localhost:{address[1]}"


@pytest.mark.parametrize("start", ['sh -ec "$SCRIPT"', UNDER_THE_TRACER])
@pytest.mark.parametrize("family", [socket.AF_UNIX, socket.AF_INET])
def test_asking_a_server_is_seen_unless_that_is_for_a_compile(trees, monkeypatch, family, start):
    monkeypatch.chdir(trees.view)
    with server(family, trees.view) as (address, name):
        client = python(f"import socket; socket.socket({family:d}).connect({address!r})")
        assert trees.run(start, SCRIPT=f"{client} -c a.c -o a.o", F="cc").returncode == 0
        assert not trees.reports("opaque", name)
        assert trees.run(start, SCRIPT=client, F="generate").returncode == 0
        assert trees.reports("opaque", name)


@pytest.mark.parametrize("shell", ["sh", "bash"])
def test_all_of_a_steps_programs_report_under_its_name_whichever_shell_ninja_starts(trees, shell):
    command = "cat folder/file; cat linked/file; true"
    ninja = {"TORCHSMITH_SEEN_STEP": "ninja", "COMMAND": command}
    assert trees.run(f'{shell} -c "$COMMAND"', **ninja).stdout == "old\n" * 2
    names = {entry.split()[0] for entry in trees.seen.read_text().split("\0")[:-1]}
    assert names == {f"{zlib.crc32(command.encode()):08x}"}
