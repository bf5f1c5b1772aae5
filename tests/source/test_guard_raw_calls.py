"""Code that has the system call's instruction itself, in a program or in a library."""

import signal

import pytest

from support import cases
from support.cases import cc
from support.guarded import python

# It prints a file and adds to it. Each call's number comes from memory, far from the instruction.
RAW = r"""
static __attribute__((noinline)) long raw(volatile long *call, long a, long b, long c) {
  long result = *call;
  register long size asm("r10") = 8;
  asm volatile("syscall" : "+a"(result) : "D"(a), "S"(b), "d"(c), "r"(size)
               : "rcx", "r11", "memory");
  return result;
}
#define RAW(call, a, b, c) raw(&(volatile long){call}, (long)(a), (long)(b), (long)(c))
enum { READ, WRITE, OPEN, MASK = 14, APPEND = 02001 };
int edit(const char *path) {
  char text[4];
  RAW(WRITE, 1, text, RAW(READ, RAW(OPEN, path, 0, 0), text, 4));
  return RAW(WRITE, RAW(OPEN, path, APPEND, 0), "new", 3) == 3 ? 0 : 9;
}
"""
TOP = "#include <dlfcn.h>\n#include <signal.h>\n#include <stdlib.h>\n#include <unistd.h>\n"
EDIT = 'edit("folder/file")'
AT_ONCE = f"__attribute__((constructor)) static void start(void) {{ {EDIT}; }}"
BY_NAME = 'int (*edit)(char *) = dlsym(dlopen("libraw.so", RTLD_NOW), "edit");'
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


def program(trees, body, *flags, top=RAW):
    folder = trees.view.parent
    cases.write(folder, {"main.c": f"{TOP}{top}int main(void) {{ {body} }}"})
    cc(folder / "main.c", folder / "main", *flags, "-ldl", "-Wl,--enable-new-dtags,-rpath,$ORIGIN")


def library(trees, more="", *flags):
    folder = trees.view.parent
    cases.write(folder, {"raw.c": RAW + more})
    cc(folder / "raw.c", folder / "libraw.so", "-shared", "-fPIC", *flags)
    return folder / "libraw.so"


def assert_guarded_and_seen(trees, script="../main", **variables):
    result = trees.run(script, **variables)
    assert (result.returncode, result.stdout, result.stderr) == (0, "old\n", "")
    assert (trees.view / "folder/file").read_text() == "old\nnew"
    assert trees.reports("read", trees.view / "folder/file")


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


@pytest.mark.parametrize(("load", "flags"), [(BY_NAME, []), (BY_PATH, ["-nostdlib"])])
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
