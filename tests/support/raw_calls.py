"""Programs and libraries in C that edit a file, for the guard to catch."""

from support import cases
from support.cases import cc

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
HEADERS = ("dlfcn", "fcntl", "pthread", "signal", "stdio", "stdlib", "sys/prctl", "unistd")
TOP = "#define _GNU_SOURCE\n" + "".join(f"#include <{name}.h>\n" for name in HEADERS)
# It says whether the tracer has the program.
TOP += """static int is_traced(void) {
  char line[99];
  int tracer = 0;
  for (FILE *status = fopen("/proc/self/status", "r"); fgets(line, sizeof line, status);)
    sscanf(line, "TracerPid: %d", &tracer);
  return !!tracer;
}
"""
EDIT = 'edit("folder/file")'
AT_ONCE = f"__attribute__((constructor)) static void start(void) {{ {EDIT}; }}"
BY_NAME = 'int (*edit)(char *) = dlsym(dlopen("libraw.so", RTLD_NOW), "edit");'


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
