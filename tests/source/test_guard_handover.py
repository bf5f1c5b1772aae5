"""Programs that the library gives to the tracer while they run."""

import pytest

from support.guarded import python
from support.raw_calls import EDIT, RAW, assert_guarded_and_seen, library, program

THROUGH_LIBC = """#include <fcntl.h>
#include <unistd.h>
int copy(const char *path) {
  char text[4];
  write(1, text, read(open(path, O_RDONLY), text, 4));
  return write(open(path, O_WRONLY | O_APPEND), "new", 3) != 3;
}
"""
DEEPLY = 'dlopen("libraw.so", RTLD_NOW | RTLD_DEEPBIND)'
FILTERS = "#include <linux/filter.h>\n#include <linux/seccomp.h>\n"
SECCOMP, PTRACE = 317, 101


def refusing(*calls):
    """Has the kernel refuse these system calls from then on."""
    rules = "".join(
        f"BPF_JUMP(BPF_JMP | BPF_JEQ, {call}, 0, 1), BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | 38),"
        for call in calls
    )
    return f"""
    struct sock_filter rules[] = {{
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0), {rules} BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW)}};
    prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L);
    prctl(PR_SET_SECCOMP, 2L, &(struct sock_fprog){{sizeof rules / sizeof *rules, rules}});
    """


def editor_after(trees, preparation):
    program(trees, f"return {EDIT};")
    (trees.view.parent / "main").rename(trees.view.parent / "editor")
    program(trees, f'{preparation} execl("../editor", "editor", NULL);', top=FILTERS)


@pytest.mark.parametrize("load", [DEEPLY, 'dlmopen(LM_ID_NEWLM, "../libraw.so", RTLD_NOW)'])
@pytest.mark.parametrize("before", ["", "signal(SIGCHLD, SIG_IGN);", "clearenv();", "close(0);"])
def test_a_library_that_goes_straight_to_libc_is_guarded(trees, load, before):
    library(trees, THROUGH_LIBC)
    calls = f'{before} int (*edit)(char *) = dlsym({load}, "copy"); return {EDIT};'
    program(trees, calls, top="")
    assert_guarded_and_seen(trees)


def test_a_function_that_is_taken_from_libcs_handle_is_guarded(trees):
    code = (
        "import ctypes; opens = ctypes.CDLL('libc.so.6').open; path = path.encode(); "
        "os.write(1, os.read(opens(path, 0), 4)); os.write(opens(path, 0o2001), b'new')"
    )
    assert_guarded_and_seen(trees, python(code), F="folder/file")


def test_other_lookups_leave_a_program_untraced_and_with_no_error(trees):
    library(trees)
    finds = 'dlsym(dlopen("libc.so.6", RTLD_NOW), "puts"); dlsym(dlopen(0, RTLD_NOW), "open");'
    finds += 'dlsym(dlopen("libraw.so", RTLD_NOW), "edit");'
    program(trees, f"{finds} return dlerror() || is_traced();", top="")
    assert trees.run("../main").returncode == 0


def test_a_thread_that_was_running_already_is_traced_too(trees):
    library(trees, THROUGH_LIBC)
    waits = f"""static int (*volatile edit)(char *);
    static void *wait_and_edit(void *none) {{ while (!edit); exit({EDIT}); }}"""
    starts = "pthread_t thread; pthread_create(&thread, 0, wait_and_edit, 0);"
    program(trees, f'{starts} edit = dlsym({DEEPLY}, "copy"); pause();', "-pthread", top=waits)
    assert_guarded_and_seen(trees)


def test_what_a_traced_program_writes_and_starts_is_still_guarded(trees):
    library(trees, THROUGH_LIBC)
    starts = 'system("cat folder/file; printf ne >> folder/file");'
    writes = 'return write(open("folder/file", O_WRONLY | O_APPEND), "w", 1) != 1;'
    program(trees, f"{DEEPLY}; {starts} {writes}", top="")
    assert_guarded_and_seen(trees)


def test_code_that_the_filters_have_no_room_for_is_guarded(trees):
    program(trees, f"return {EDIT};", top='asm(".text; .fill 99000, 2, 0x050F");' + RAW)
    assert_guarded_and_seen(trees)


def test_a_program_is_guarded_where_the_kernel_has_no_filters(trees):
    editor_after(trees, refusing(SECCOMP))
    assert_guarded_and_seen(trees)


def test_a_step_stops_where_the_kernel_neither_filters_nor_traces(trees):
    editor_after(trees, refusing(SECCOMP, PTRACE))
    result = trees.run("../main")
    assert (result.returncode, result.stdout) == (126, "")
    assert "cannot trace editor (Function not implemented)" in result.stderr


def test_a_step_stops_where_a_program_may_not_change_code(trees):
    editor_after(trees, "if (prctl(65, 1L, 0L, 0L, 0L)) return 77;")  # MemoryDenyWriteExecute
    result = trees.run("../main")
    if result.returncode == 77:
        pytest.skip("this kernel has no such limit")
    assert (result.returncode, result.stdout) == (126, "")
    assert "cannot change its loader's code" in result.stderr
