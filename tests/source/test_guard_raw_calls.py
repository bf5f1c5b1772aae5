"""Code that has the system call's instruction itself, in a program or in a library."""

import signal

import pytest

from support.cases import cc
from support.guarded import python
from support.raw_calls import AT_ONCE, BY_NAME, EDIT, RAW, assert_guarded_and_seen, library, program

BY_PATH = BY_NAME.replace("libraw", "../libraw")
# A goroutine has a small stack, and Rust has a small one for signals.
CRAMPED = f"""
char *low = calloc(1, 1 << 16);
stack_t small = {{low + (1 << 16) - 16384, 0, 16384}};
sigaltstack(&small, 0);
int status = {EDIT};
for (char *byte = low; byte < (char *)small.ss_sp; byte++) status |= !!*byte;
return status;
"""
BLOCKS_BY_ITSELF = f"""
long all = -1, now = 0;
RAW(MASK, SIG_BLOCK, &all, 0), RAW(MASK, SIG_BLOCK, 0, &now);
return {EDIT} || !(now >> (SIGUSR1 - 1) & 1);
"""


@pytest.mark.parametrize(
    "body",
    [
        f"return {EDIT};",
        f"sigset_t all; sigfillset(&all); sigprocmask(SIG_BLOCK, &all, 0); return {EDIT};",
        f"signal(SIGSYS, SIG_IGN); return {EDIT};",
        f"sigaction(SIGSYS, &(struct sigaction){{.sa_handler = _exit}}, 0); return {EDIT};",
        BLOCKS_BY_ITSELF,
        CRAMPED,
    ],
    ids=range(6),
)
def test_a_programs_own_call_is_guarded_whatever_it_does_with_signals(trees, body):
    program(trees, body)
    assert_guarded_and_seen(trees)


def test_a_linked_librarys_call_is_guarded(trees):
    program(trees, f"return {EDIT};", library(trees), top="int edit(const char *);")
    assert_guarded_and_seen(trees)


def test_a_call_from_a_constructor_that_runs_before_the_guards_is_guarded(trees):
    program(trees, "return 0;", "-Wl,--no-as-needed", library(trees, AT_ONCE), top="")
    assert_guarded_and_seen(trees)


@pytest.mark.parametrize("load", [BY_NAME, BY_PATH])
@pytest.mark.parametrize("flags", [[], ["-nostdlib"]])
def test_a_call_from_a_library_that_is_loaded_later_is_guarded(trees, load, flags):
    library(trees, "", *flags)
    program(trees, f"{load} return {EDIT};", top="")
    assert_guarded_and_seen(trees)


def test_large_code_is_guarded_from_what_was_kept_of_it_and_after_it_changes(trees):
    call = python("import ctypes; sys.exit(ctypes.CDLL('../libraw.so').edit(path.encode()))")
    for lookalikes in (3000, 9000):
        library(trees, f'asm(".text; .fill {lookalikes}, 2, 0x050F; .fill 200000, 1, 0x90");')
        for _ in range(2):
            (trees.view / "folder/file").unlink()
            (trees.view / "folder/file").symlink_to(trees.source / "folder/file")
            assert_guarded_and_seen(trees, call, F="folder/file")


def test_the_signal_still_ends_a_program_that_is_sent_it(trees):
    assert trees.run("ulimit -c 0; kill -SYS $$").returncode == -signal.SIGSYS


@pytest.mark.parametrize("runtime", [[], ["-static-libasan"]])
def test_a_sanitizer_still_looks_for_leaks(trees, runtime):
    options = {"ASAN_OPTIONS": "verify_asan_link_order=0"}
    leaks = "for (int n = 0; n < 99; n++) *(volatile char *)malloc(9) = 1;"
    program(trees, leaks, "-fsanitize=address", *runtime, top="")
    assert "detected memory leaks" in trees.run("../main", **options).stderr


def test_data_among_a_librarys_code_takes_no_room_in_the_filters(trees):
    """NVIDIA's have more lookalikes there than the kernel has room for."""
    data = 'asm(".section .rodata; .fill 99000, 2, 0x050F; .text");'
    linked = library(trees, data, "-Wl,-z,noseparate-code")
    program(trees, f"return {EDIT} || is_traced();", linked, top="int edit(const char *);")
    assert_guarded_and_seen(trees)


def test_unloading_libraries_takes_no_room_in_the_filters(trees):
    library(trees, 'asm(".text; .fill 3000, 2, 0x050F");')
    again = 'for (int n = 0; n < 50; n++) dlclose(dlopen("libraw.so", RTLD_NOW));'
    program(trees, f"{again} {BY_NAME} return {EDIT} || is_traced();", top="")
    assert_guarded_and_seen(trees)


@pytest.mark.parametrize("load", [None, "libraw.so", "../libraw.so", "libouter.so"])
@pytest.mark.parametrize("flag", ["-nostdlib", "-Wl,-init,edit_nothing", "-Wl,-z,initfirst"])
def test_a_constructor_is_guarded_however_its_library_was_linked(trees, load, flag):
    linked = library(trees, f"{AT_ONCE} void edit_nothing(void) {{}}", flag)
    cc(linked, linked.with_name("libouter.so"), "-shared", "-Wl,--no-as-needed", linked)
    loading = f'dlopen("{load}", RTLD_NOW);' if load else ""
    flags = [] if load else ["-Wl,--no-as-needed", linked]
    program(trees, f"{loading} _exit(is_traced());", *flags, top="")
    assert_guarded_and_seen(trees)
    assert trees.reports("read", linked)


@pytest.mark.parametrize("sanitizer", ["address", "thread", "leak"])
def test_a_constructor_is_guarded_in_a_program_with_a_sanitizer(trees, sanitizer):
    linked = library(trees, AT_ONCE, "-nostdlib")
    program(trees, "return 0;", f"-fsanitize={sanitizer}", "-Wl,--no-as-needed", linked, top="")
    assert_guarded_and_seen(trees, "setarch -R ../main", ASAN_OPTIONS="verify_asan_link_order=0")


def test_what_a_program_starts_before_its_libraries_is_guarded(trees):
    first = f"static void early(void) {{ {EDIT}; }}"
    first += '__attribute__((section(".preinit_array"), used)) static void (*first)(void) = early;'
    program(trees, "return 0;", top=RAW + first)
    assert_guarded_and_seen(trees)


# It copies `raw` to memory of its own, and calls that in its place.
GENERATES = """
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
enum { ALL = PROT_READ | PROT_WRITE | PROT_EXEC, OWN = MAP_PRIVATE | MAP_ANONYMOUS };
""" + RAW.replace(
    "#define RAW(call, a, b, c) raw(",
    "static typeof(raw) *copy = raw;\n#define RAW(call, a, b, c) copy(",
)
COPY = "memcpy(room, raw, 256);"


@pytest.mark.parametrize(
    "making",
    [
        f"room = mmap(0, 256, ALL, OWN, -1, 0); {COPY}",
        f"room = (void *)syscall(SYS_mmap, 0L, 256L, (long)ALL, (long)OWN, -1L, 0L); {COPY}",
        f"{COPY} mprotect(room, 1, PROT_READ | PROT_EXEC);",
        f"{COPY} RAW(SYS_mprotect, room, 256, ALL);",
        f"room = mremap(mmap(0, 256, ALL, OWN, -1, 0), 256, 256, 3, room); {COPY}",
        f"room = mmap((void *)0x1233FFFFF000, 8192, ALL, OWN, -1, 0) + 4096; {COPY}",
    ],
    ids=range(6),
)
def test_a_call_from_generated_code_is_guarded(trees, making):
    room = "void *room = mmap(0, 256, PROT_READ | PROT_WRITE, OWN, -1, 0);"
    program(trees, f"{room} {making} copy = room; return {EDIT};", top=GENERATES)
    assert_guarded_and_seen(trees)
