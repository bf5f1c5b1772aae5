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
    program(trees, f"return {EDIT};", linked, top="int edit(const char *);")
    assert_guarded_and_seen(trees)
    assert " opaque " not in trees.seen.read_text()


def test_unloading_libraries_takes_no_room_in_the_filters(trees):
    library(trees, 'asm(".text; .fill 3000, 2, 0x050F");')
    again = 'for (int n = 0; n < 50; n++) dlclose(dlopen("libraw.so", RTLD_NOW));'
    program(trees, f"{again} {BY_NAME} return {EDIT};", top="")
    assert_guarded_and_seen(trees)
    assert " opaque " not in trees.seen.read_text()


def test_code_that_the_filters_have_no_room_for_is_reported(trees):
    program(trees, "return 0;", top='asm(".text; .fill 99000, 2, 0x050F");')
    assert trees.run("../main").returncode == 0
    assert trees.reports("opaque", "../main")


@pytest.mark.parametrize("load", [None, BY_NAME, BY_PATH, 'dlopen("libraw.so", RTLD_NOW);'])
def test_a_constructor_that_nothing_announces_is_reported(trees, load):
    reads = AT_ONCE.replace(EDIT, 'RAW(OPEN, "folder/file", 0, 0)')
    linked = library(trees, reads, "-nostdlib")
    program(trees, load or "", *([] if load else ["-Wl,--no-as-needed", linked]), top="")
    assert trees.run("../main").returncode == 0
    assert trees.reports("opaque", "../libraw.so" if load == BY_PATH else linked)


# It copies `raw` to memory of its own, and calls that in its place.
GENERATES = """
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
enum { ALL = PROT_READ | PROT_WRITE | PROT_EXEC, OWN = MAP_PRIVATE | MAP_ANONYMOUS };
void *mremap(void *, size_t, size_t, int, ...);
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


WITHOUT_FILTERS = """
struct sock_filter rules[] = {
    BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0), BPF_JUMP(BPF_JMP | BPF_JEQ, 317, 0, 1),
    BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | 38), BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW)};
prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L);
prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){4, rules});
execl("../editor", "editor", NULL);
"""


def test_a_step_stops_where_the_kernel_has_no_filters(trees):
    program(trees, f"return {EDIT};")
    (trees.view.parent / "main").rename(trees.view.parent / "editor")
    headers = ("linux/filter.h", "linux/seccomp.h", "sys/prctl.h")
    program(trees, WITHOUT_FILTERS, top="".join(f"#include <{name}>\n" for name in headers))
    result = trees.run("../main")
    assert (result.returncode, result.stdout) == (126, "")
    assert "refuses a seccomp filter (Function not implemented)" in result.stderr
