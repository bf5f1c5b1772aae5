import os
import shlex
import signal
import sys

import pytest

from support import cases
from support.cases import cc
from support.guarded import python, snapshot, through_libc
from support.upstream import git
from support.user import edit
from torchsmith.base.files import remove


@pytest.mark.parametrize("flags", [[], ["--plain"], ["--compiler", "clang"]])
def test_a_build_that_rewrites_its_tree_leaves_the_checkout_alone(user, upstream, tmp_path, flags):
    remove(user.home / "cache/guard")  # which the first build compiles, with its own compiler
    checkout = tmp_path / "my checkout"
    git(tmp_path, "clone", "--recurse-submodules", upstream.git_url, checkout)
    before, flags = snapshot(checkout), ["--source", checkout, *flags]
    user("build", *flags, "--set", "BUILD_IN_PLACE=1")
    assert snapshot(checkout) == before
    (tree,) = user.folder().parent.glob("*/tree")
    assert (tree / "optional/settings.txt").read_text() == "link with pthread\n"
    assert "by the shell" in (tree / "third_party/tinylib/tinylib.h").read_text()
    assert (tree / "generated/notes.txt").read_text() == "by Python\n"
    assert (tree / "version.txt").read_text().endswith("installed")

    # The view's copies are not taken for the user's edits, and they follow the source.
    (checkout / "tools/build_pytorch_libs.sh").unlink()
    edit(checkout / "torch/version.py.in", "debug =", "edited = True\ndebug =")
    assert user.evaluate("torch.version.edited", *flags) == "True"
    user("clean", *flags)


SPAWNS = (
    "opens = [(os.POSIX_SPAWN_OPEN, 1, path, os.O_WRONLY, 0)]; "
    "os.posix_spawnp('echo', ['echo', 'new'], os.environ, file_actions=opens); os.wait()"
)
# What each does to the file $F, which holds "old", and a test that the view's file then passes.
CHANGES = {
    "echo new > $F": "grep -qx new $V",
    "echo new >> $F": "grep -qx old $V && grep -qx new $V",
    "echo new | tee $F": "grep -qx new $V",
    "cp /dev/null $F": "test -f $V -a ! -s $V",
    "sed -i s/old/new/ $F": "grep -qx new $V",
    "touch -d @5 $F": "test $(stat -Lc %Y $V) = 5 && grep -qx old $V",
    "chmod 700 $F": "test -x $V",
    "rm $F": "test ! -e $V",
    "mv $F $F.moved": "grep -qx old $V.moved",
    "ln -s x $F.link": "test -L $V.link",
    "ln -L $F hard && echo new > hard": "grep -qx new hard",
    "ln -s $PWD/$F ../alias && echo new > ../alias": "grep -qx new $V",
    "mkdir $F.d && echo new > $F.d/inner": "grep -qx new $V.d/inner",
    "cd $(dirname $F) && touch -d @5 .": "test $(stat -c %Y folder) = 5",
    python("open(path, 'r+').write('new')"): "grep -qx new $V",
    python(SPAWNS): "grep -qx new $V",
    "mkfifo $F.pipe": "test -p $V.pipe",
    python("os.truncate(path, 1)"): "grep -qx o $V",
    python("os.fchmod(os.open(path, os.O_RDONLY), 0o700)"): "test -x $V",
    python("os.unlink('file', dir_fd=os.open(path[:-4], os.O_RDONLY))"): "test ! -e $V",
}


@pytest.mark.parametrize("path", ["folder/file", "../source/folder/file", "linked/file"])
@pytest.mark.parametrize("change", CHANGES, ids=range(len(CHANGES)))
def test_every_change_lands_in_the_view(trees, change, path):
    result = trees.run(f"({change}); {CHANGES[change]}", F=path, V="folder/file")
    assert result.returncode == 0, result.stderr
    if (trees.view / "folder/file").is_file() and not (trees.view / "folder/file").is_symlink():
        assert b"folder/file\0" in trees.journal.read_bytes()


@pytest.mark.parametrize("path", ["folder/file", "../source/folder/file", "linked/file"])
@pytest.mark.parametrize("change", CHANGES, ids=range(len(CHANGES)))
def test_with_no_library_a_change_lands_in_the_view_or_is_refused(trees, change, path):
    script = f'env -i PATH=$PATH F=$F sh -ec "$CHANGE"; {CHANGES[change]}'
    result = trees.run(script, F=path, V="folder/file", CHANGE=change)
    if path == "folder/file" and "fchmod" not in change:
        assert result.returncode == 0, result.stderr
    else:
        assert result.returncode and "which is in the source" in result.stderr


# It makes its own system calls, from a thread, to print a file and then add to it.
EDITOR = r"""
#include <fcntl.h>
#include <pthread.h>
#include <sys/syscall.h>
#include <unistd.h>
static void *edit(void *path) {
  char text[4];
  int in = syscall(SYS_openat, AT_FDCWD, path, O_RDONLY);
  if (write(1, text, read(in, text, 4)) < 0) return 0;
  return write(syscall(SYS_openat, AT_FDCWD, path, O_WRONLY | O_APPEND), "new", 3) < 0 ? 0 : path;
}
int main(int count, char **words) {
  pthread_t thread;
  pthread_create(&thread, 0, edit, words[count - 1]);
  pthread_join(thread, 0);
  return 7;
}
"""
AS_GO_DOES = r"""
asm(".section .note.go.buildid, \"a\"; .balign 4; .long 4, 4, 4; .ascii \"Go\\0\\0name\"; .text");
"""
# It is linked dynamically, and has the instruction itself.
AS_RUST_DOES = r"""
#include <unistd.h>
#define syscall(number, at, path, flags) ({ long result = number; \
  asm volatile("syscall" : "+a"(result) : "D"((long)at), "S"(path), "d"((long)(flags)) \
               : "rcx", "r11", "memory"); result; })
"""


@pytest.fixture(scope="module")
def editors(tmp_path_factory):
    folder = tmp_path_factory.mktemp("editors")
    cases.write(folder, {"static.c": EDITOR, "go.c": EDITOR + AS_GO_DOES})
    cc(folder / "static.c", folder / "static", "-static", "-pthread")
    cc(folder / "go.c", folder / "go", "-pthread")
    cases.write(folder, {"rust.c": AS_RUST_DOES + EDITOR})
    cc(folder / "rust.c", folder / "rust", "-O2", "-pthread")
    cc(folder / "static.c", folder / "by-number", "-pthread")
    (folder / "interpreted").write_text(f"#! {folder}/static --\n")
    (folder / "interpreted").chmod(0o755)
    return folder


STARTS = [
    "static $F",
    "go $F",
    "rust $F",
    "by-number $F",
    "interpreted $F",
    "env static $F",
    "env -i $E/static $F",
    python("import subprocess; sys.exit(subprocess.call(['static', path]))"),
    python("sys.exit(os.waitpid(os.posix_spawnp('static', ['x', path], os.environ), 0)[1] >> 8)"),
    python("os.execve(os.open('$E/static', os.O_RDONLY), ['x', path], os.environ)"),
    python("os.environ.clear(); sys.exit(os.system(f'$E/static {path!r}') >> 8)"),
    through_libc("execl(b'$E/static', b'x', path, None)"),
    through_libc("execlp(b'static', b'x', path, None)"),
    through_libc("execle(b'$E/static', b'x', path, None, (ctypes.c_char_p * 1)())"),
]


@pytest.mark.parametrize("start", STARTS, ids=range(len(STARTS)))
def test_a_program_that_goes_to_the_kernel_by_itself_is_guarded_and_seen(trees, editors, start):
    result = trees.run(start, F="folder/file", E=editors, PATH=f"{os.defpath}:{editors}")
    assert (result.returncode, result.stdout, result.stderr) == (7, "old\n", "")
    assert (trees.view / "folder/file").read_text() == "old\nnew"
    assert b"folder/file\0" in trees.journal.read_bytes()
    assert trees.reports("read", trees.view / "folder/file")
    program = name if (name := start.split()[0]) in ("go", "rust", "by-number") else "static"
    assert trees.reports("read", editors / program)


@pytest.mark.parametrize("program", ["rust", "by-number"])
def test_a_raw_call_by_a_real_path_in_the_source_is_refused(trees, editors, program):
    result = trees.run(f"{editors / program} {trees.source}/folder/file")
    assert "may not change" in result.stderr


def test_what_a_traced_program_lists_and_looks_for_is_seen(trees):
    assert trees.run("env -i /bin/sh -c 'test -e absent || echo folder/*'").returncode == 0
    assert trees.reports("probed", trees.view / "absent")
    assert trees.reports("listed", trees.view / "folder")


def test_a_traced_program_gets_its_signals_and_its_children_go_back_to_the_library(trees):
    restored = " ".join(shlex.quote(f"{name}={value}") for name, value in trees.env.items())
    inner = "echo new > ../source/folder/file; grep TracerPid /proc/$$/status"
    script = f"env {restored} sh -c '{inner}'; trap 'echo caught' USR1; kill -USR1 $$; kill $$"
    result = trees.run('exec env -i /bin/sh -c "$SCRIPT"', SCRIPT=script)
    assert result.stdout.split() == ["TracerPid:", "0", "caught"]
    assert result.returncode == -signal.SIGTERM
    assert (trees.view / "folder/file").read_text() == "new\n"


def test_a_server_that_a_traced_program_leaves_holds_up_no_step(trees):
    server = "read _ < ../go; grep TracerPid /proc/$$/status > ../answer"
    script = f"setsid -f sh -c '{server}' > /dev/null 2>&1"
    for name in ("go", "answer"):
        os.mkfifo(trees.view.parent / name)
    assert trees.run('env -i PATH=$PATH sh -c "$SCRIPT"', SCRIPT=script).returncode == 0
    (trees.view.parent / "go").write_text("\n")
    assert (trees.view.parent / "answer").read_text().split() == ["TracerPid:", "0"]


def test_a_program_that_cannot_be_traced_is_not_run(trees, editors):
    already = "import ctypes; ctypes.CDLL(None).ptrace(0, 0, 0, 0); "  # by its parent, as in gdb
    child = f"{already}os.execv('{editors}/static', ['x', path])"
    parent = (
        "import ctypes, os, sys\n"
        "path = sys.argv[1]\n"
        f"if not (child := os.fork()): {child}\n"
        "while os.WIFSTOPPED(status := os.waitpid(child, 0)[1]):\n"
        "    ctypes.CDLL(None).ptrace(7, child, 0, 0)\n"
        "sys.exit(status >> 8)\n"
    )
    result = trees.run(f'{sys.executable} -Sc "$PARENT" folder/file', PARENT=parent)
    assert (result.returncode, result.stdout) == (126, "")
    assert "cannot trace" in result.stderr and "Allow ptrace" in result.stderr


def test_a_library_that_the_loader_opens_is_seen(trees, tmp_path):
    cases.write(
        tmp_path, {"own.c": "int own;", "main.c": "extern int own; int main() { return own; }"}
    )
    for name in ("first.so", "later.so"):
        cc(tmp_path / "own.c", tmp_path / name, "-shared", "-fPIC")
    cc(tmp_path / "main.c", tmp_path / "main", tmp_path / "first.so")
    later = python("import ctypes; ctypes.CDLL(path)")
    assert trees.run(f"../main; {later}", F=tmp_path / "later.so").returncode == 0
    assert trees.reports("read", tmp_path / "first.so")
    assert trees.reports("read", tmp_path / "later.so")
