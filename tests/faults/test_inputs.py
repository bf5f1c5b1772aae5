"""A stage's inputs are what it was seen to read."""

import os
import signal
import socketserver
import subprocess
import sys
import threading

import pytest

from support import cases
from support.user import RECIPE, edit
from torchsmith.pipeline.resolve import resolve
from torchsmith.source import seen
from torchsmith.source.files import SourceFiles
from torchsmith.spec.request import Request

OPERATOR = """#include "registry.h"
{}
static Registration probe("probe", [](long) -> long {{ return {}; }});
"""
PROBE = "torch.call('probe', 0)"


def probing(user, top, value, cmake=""):
    user("patch")
    (user.source / "csrc/ops/probe.cpp").write_text(OPERATOR.format(top, value))
    with (user.source / "CMakeLists.txt").open("a") as file:
        file.write(cmake)


def quietly(path, old, new):
    """With its time as it was."""
    before = path.stat().st_mtime_ns
    edit(path, old, new)
    os.utime(path, ns=(before, before))


def test_cmake_starts_from_nothing_when_anything_that_it_read_changes(user, tmp_path):
    cmake = """
option(FLAVOUR "" OFF)
find_package(Absent QUIET CONFIG PATHS ${CMAKE_SOURCE_DIR})
file(STRINGS number.txt number)
set(NUMBER ${number} CACHE STRING "")
if(EXISTS ${CMAKE_SOURCE_DIR}/cmake/later/more.txt)
  set(MORE 1 CACHE STRING "")
endif()
set_property(SOURCE csrc/ops/probe.cpp PROPERTY COMPILE_DEFINITIONS
  ALL=$<BOOL:${FLAVOUR}>${NUMBER}$<BOOL:${MORE}>${USE_LEVEL}${HOOKED})
"""
    top = "#include <stdlib.h>\n#define TEXT(x) #x\n#define AS(x) TEXT(x)"
    probing(user, top, "atol(AS(ALL))", cmake)
    edit(user.source / "setup.py", "options.update(", "options.update(USE_LEVEL=1, ")
    (user.source / "number.txt").write_text("1")
    (hook := tmp_path / "hook.cmake").write_text('set(HOOKED 1 CACHE STRING "")\n')
    user("compile", "--set", f"CMAKE_PROJECT_INCLUDE={hook}")
    assert user.evaluate(PROBE) == "1011"
    for name in ("repro.py", "csrc/ops/.twice.cpp.swp", "csrc/ops/ignored.so"):
        (user.source / name).touch()
    assert "configure" not in user("compile").stages

    quietly(user.source / "number.txt", "1", "2")
    assert user.evaluate(PROBE) == "2011"
    cases.write(user.source, {"cmake/later/more.txt": ""})
    assert user.evaluate(PROBE) == "2111"
    quietly(user.source / "setup.py", "USE_LEVEL=1", "USE_LEVEL=2")
    assert user.evaluate(PROBE) == "2121"
    quietly(hook, "HOOKED 1", "HOOKED 2")
    assert user.evaluate(PROBE) == "2122"
    shown = user.folder() / "tree/CMakeLists.txt"
    text = shown.read_text().replace('FLAVOUR "" OFF', 'FLAVOUR "" ON')
    shown.unlink()
    shown.write_text(text)
    assert user.evaluate(PROBE) == "12122"
    assert user("compile").stages == []


@pytest.mark.parametrize("kind", ["--no-plain", pytest.param("--plain", marks=pytest.mark.slow)])
def test_a_generated_module_goes_with_whatever_generated_it(user, kind):
    user("patch")
    files = {name: (user.source / name).read_text() for name in ("CMakeLists.txt", "tools/gen.py")}
    cmake = """
file(WRITE torch/configured.py "")
add_custom_command(OUTPUT ${CMAKE_SOURCE_DIR}/torch/commanded.py
  COMMAND cp version.txt torch/commanded.py WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
add_custom_command(OUTPUT commanded.h COMMAND touch commanded.h)
add_custom_target(commanded ALL DEPENDS torch/commanded.py commanded.h)
install(FILES tools/gen.py DESTINATION . RENAME installed.py)
"""
    side = 'Path("torch/aside.py").write_text(Path("tools/undeclared.txt").read_text())\n'
    branch = dict(zip(files, map(str.__add__, files.values(), [cmake, side]), strict=True))
    cases.write(user.source, {**branch, "tools/undeclared.txt": "N = 1"})
    user("compile", kind)
    quietly(user.source / "tools/undeclared.txt", "1", "2")
    names = ["configured", "commanded", "installed", "aside"]
    found = f"[n for n in {names} if __import__('importlib.util').util.find_spec('torch.' + n)]"
    assert user.evaluate(f"{found}, __import__('torch.aside').aside.N") == f"{names} 2"
    (header,) = user.home.glob("builds/*/*/tree/build/commanded.h")
    cases.write(user.source, files)
    assert user.evaluate(found) == "[]"
    assert not header.exists()


def test_nothing_that_cmake_wrote_outlives_the_lines_that_wrote_it(user):
    top = """
#if __has_include("configured.h")
#include "configured.h"
#else
#define CONFIGURED 0
#endif
#include "setting.h"
"""
    probing(user, top, "CONFIGURED * 100 + SETTING * 10 + INCLUDED")
    (user.source / "csrc/setting.h").write_text("#define SETTING 0\n")
    rules = user.source / "CMakeLists.txt"
    usual = f"""{rules.read_text()}
set(INCLUDED 0)
include(${{CMAKE_BINARY_DIR}}/written.cmake OPTIONAL)
set_property(SOURCE csrc/ops/probe.cpp PROPERTY COMPILE_DEFINITIONS INCLUDED=${{INCLUDED}})
"""
    branch = """
file(WRITE ${CMAKE_BINARY_DIR}/configured.h "#define CONFIGURED 1")
file(WRITE ${CMAKE_BINARY_DIR}/written.cmake "set(INCLUDED 1)")
file(WRITE csrc/setting.h "#define SETTING 1")
set(INCLUDED 0)"""
    rules.write_text(on_branch := usual.replace("set(INCLUDED 0)", branch))
    user("compile")
    assert user.evaluate(PROBE) == "111"
    rules.write_text(f"a typo\n{on_branch}")
    user.fails("compile")
    rules.write_text(f"# A remark.\n{on_branch}")
    user("compile")
    assert user.compiled() == []
    rules.write_text(usual)
    assert user.evaluate(PROBE) == "0"


def test_a_glob_at_the_top_of_the_source_sees_a_file_of_any_kind(user):
    cmake = "file(GLOB notes *.note)\nlist(LENGTH notes count)\n"
    cmake += "set_property(SOURCE csrc/ops/probe.cpp PROPERTY COMPILE_DEFINITIONS NOTES=${count})\n"
    probing(user, "", "NOTES", cmake)
    user("compile")
    (user.source / "one.note").touch()
    assert user.evaluate(PROBE) == "1"


def test_an_edit_to_generated_code_runs_and_is_kept_when_that_is_generated_again(user):
    user("compile")
    generated = user.folder() / "tree/build/Register.cpp"
    quietly(generated, '"twice", at::twice', '"twice", at::square')
    assert user.evaluate("torch.call('twice', 5)") == "25"
    assert user("compile").stages == []
    edit(user.source / "tools/gen.py", "import sys", "import sys  # again")
    assert user.evaluate("torch.call('twice', 5)") == "10"
    (copy,) = user.home.glob("saved/*/build/Register.cpp")
    assert '"twice", at::square' in copy.read_text()


def test_the_users_own_library_wrapper_and_headers_are_followed(user, tmp_path):
    top = '#include <extra.h>\nextern "C" long archived();'
    probing(user, top, "WRAPPED * 100 + EXTRA * 10 + archived()")
    (cxx,) = user.home.glob(f"envs/{RECIPE}/bin/*-conda-linux-gnu-g++")
    extra = user.home / "extras" / RECIPE / "include"
    cases.write(extra, {"extra.h": "#define EXTRA 1\n"})
    wrapper = f'#!/bin/sh\n. {tmp_path}/flags.sh\nexec {cxx} $flags "$@"\n'
    cases.write(tmp_path, {"flags.sh": "flags=-DWRAPPED=1", "bin/g++": wrapper})
    (tmp_path / "bin/g++").chmod(0o755)

    def archive(number):
        code = f'extern "C" long archived() {{ return {number}; }}'.encode()
        compile_ = [cxx, "-fPIC", "-c", "-xc++", "-", "-o", tmp_path / "own.o"]
        subprocess.run(compile_, input=code, check=True)
        ar = [str(cxx).replace("g++", "ar"), "r", tmp_path / "libown.a", tmp_path / "own.o"]
        subprocess.run(ar, check=True, capture_output=True)

    archive(1)
    with (user.source / "CMakeLists.txt").open("a") as file:
        file.write(f'target_link_libraries(torch_cpu "-L{tmp_path} -lown")\n')
        file.write(f"target_include_directories(torch_cpu PRIVATE {tmp_path}/first {extra})\n")
    user("compile", "--set", f"CXX={tmp_path}/bin/g++")
    assert user.evaluate(PROBE) == "111"
    archive(2)
    assert user.evaluate(PROBE) == "112"
    assert user.compiled() == []
    quietly(extra / "extra.h", "1", "2")
    assert user.evaluate(PROBE) == "122"
    cases.write(tmp_path, {"first/extra.h": "#define EXTRA 3\n"})
    assert user.evaluate(PROBE) == "132"
    quietly(tmp_path / "flags.sh", "=1", "=2")
    assert user.evaluate(PROBE) == "232"
    assert user("compile").stages == []


def test_a_header_that_is_only_asked_for_counts_when_it_comes_and_goes(user):
    top = """
#define HAVE(x) __has_include(x)
#define NAME "sub/named.h"
#if HAVE(<asked.h>)
constexpr long asked = 1;
#else
constexpr long asked = 0;
#endif
#if __has_include(NAME)
constexpr long named = 10;
#else
constexpr long named = 0;
#endif
"""
    probing(user, top, "asked + named")
    user("compile")
    (user.source / "csrc/asked.h").touch()
    assert user.evaluate(PROBE) == "1"
    assert user.compiled() == ["probe"]
    cases.write(user.folder() / "tree", {"csrc/ops/sub/named.h": "// A new folder of the view.\n"})
    assert user.evaluate(PROBE) == "11"
    (user.source / "csrc/asked.h").unlink()
    user("clean")
    user("compile")
    assert user.evaluate(PROBE) == "10"


@pytest.mark.slow
def test_a_new_file_in_a_large_linked_folder_is_built(user, tmp_path):
    cases.write(large := tmp_path / "large", {f"data/{n}": "" for n in range(20_001)})
    cmake = "file(GLOB more large/*.cpp)\ntarget_sources(torch_cpu PRIVATE ${more})\n"
    probing(user, "long more() __attribute__((weak));", "more ? more() : 0", cmake)
    (user.source / "large").symlink_to(large)
    user("compile")
    (large / "more.cpp").write_text("long more() { return 7; }\n")
    assert user.evaluate(PROBE) == "7"


def test_a_folder_of_the_users_in_memory_is_watched(settings):
    build = resolve(settings, Request("3.10-cpu"))
    watch = seen.Watch.begin(build, SourceFiles(str(build.paths.source), {}, {}))
    looked_for = seen.Accesses(probed={"/dev/shm/mine/libmine.a", "/dev/null", "/usr/lib/libm.a"})
    assert {n: f.probed for n, f in watch.inputs(looked_for).folders.items()} == {
        "/dev/shm": ["mine"]
    }


# As a generator it prints its file and marks a source as done. As a launcher it adds its flag.
STATIC_TOOL = r"""
#include <stdio.h>
#include <string.h>
#include <unistd.h>
int main(int count, char **words) {
  char line[99], *longer[count + 1];
  int launches = count > 2;
  fscanf(fopen(launches ? FOLDER "/flag" : FOLDER "/number", "r"), "%s", line);
  if (!launches) return puts(line) < 0 || fputs("# done\n", fopen(words[1], "a")) < 0;
  memcpy(longer, words + 1, (count - 1) * sizeof *words);
  longer[count - 1] = line, longer[count] = NULL;
  return execv(*longer, longer);
}
"""


def test_a_statically_linked_generator_and_launcher_are_followed(user, tmp_path):
    cases.write(tmp_path, {"tool.c": STATIC_TOOL, "number": "1", "flag": "-DLAUNCHED=1"})
    cases.cc(tmp_path / "tool.c", tmp_path / "tool", "-static", f'-DFOLDER="{tmp_path}"')
    cmake = f"""
add_custom_command(OUTPUT number.h COMMAND {tmp_path}/tool ../notes.txt > number.h)
target_sources(torch_cpu PRIVATE number.h)
"""
    probing(user, "const long number =\n#include <number.h>\n;", "LAUNCHED * 10 + number", cmake)
    (user.source / "notes.txt").write_text("mine\n")
    user("compile", "--set", f"CMAKE_CXX_COMPILER_LAUNCHER={tmp_path}/tool")
    assert user.evaluate(PROBE) == "11"
    quietly(tmp_path / "number", "1", "2")
    assert user.evaluate(PROBE) == "12"
    quietly(tmp_path / "flag", "1", "2")
    assert user.evaluate(PROBE) == "22"
    assert (user.source / "notes.txt").read_text() == "mine\n"
    assert user("compile").stages == []


def test_a_listing_by_a_program_that_cmake_starts_is_followed(user):
    cmake = """
execute_process(COMMAND find ${CMAKE_SOURCE_DIR}/optional -name *.note COMMAND wc -l
                OUTPUT_VARIABLE count OUTPUT_STRIP_TRAILING_WHITESPACE)
set_property(SOURCE csrc/ops/probe.cpp PROPERTY COMPILE_DEFINITIONS NOTES=${count})
"""
    probing(user, "", "NOTES", cmake)
    user("compile")
    (user.source / "optional/one.note").touch()
    assert user.evaluate(PROBE) == "1"
    assert user("compile").stages == []


def test_cmakes_trial_of_the_address_sanitizer_runs_as_it_does_without_the_guard(user):
    cmake = """
include(CheckCXXSourceRuns)
set(CMAKE_REQUIRED_FLAGS -fsanitize=address)
check_cxx_source_runs("int main() {}" RUNS)
set_property(SOURCE csrc/ops/probe.cpp PROPERTY COMPILE_DEFINITIONS RUNS=0${RUNS})
"""
    probing(user, "", "RUNS", cmake)
    user("compile")
    assert user.evaluate(PROBE) == "1"


@pytest.mark.parametrize(
    "rule",
    [
        "add_custom_command(OUTPUT number.h COMMAND {ask} > number.h)",
        "execute_process(COMMAND {ask} OUTPUT_FILE ${{CMAKE_BINARY_DIR}}/number.h)",
    ],
    ids=["generator", "configure"],
)
def test_a_step_that_asks_a_running_server_gets_its_latest_answer(user, tmp_path, rule):
    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            self.request.sendall((tmp_path / "number").read_bytes())

    with socketserver.TCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        client = (
            f"from socket import *\nprint(int(create_connection({server.server_address}).recv(9)))"
        )
        cases.write(tmp_path, {"ask.py": client, "number": "1"})
        cmake = rule.format(ask=f"{sys.executable} -S {tmp_path}/ask.py")
        cmake += "\ntarget_sources(torch_cpu PRIVATE ${CMAKE_BINARY_DIR}/number.h)\n"
        probing(user, "const long number =\n#include <number.h>\n;", "number", cmake)
        user("compile")
        assert user.evaluate(PROBE) == "1"
        (tmp_path / "number").write_text("2")
        assert user.evaluate(PROBE) == "2"
        server.shutdown()


def test_a_step_that_reads_a_named_pipe_gets_its_latest_answer(user, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    cmake = f"add_custom_command(OUTPUT number.h COMMAND head -n 1 {pipe} > number.h)\n"
    cmake += "target_sources(torch_cpu PRIVATE number.h)\n"
    probing(user, "const long number =\n#include <number.h>\n;", "number", cmake)
    for number in "12":
        answers = ["sh", "-c", 'while :; do yes "$0" > "$1"; done', number, pipe]
        with subprocess.Popen(answers, start_new_session=True) as server:
            try:
                user("compile")
                assert user.evaluate(PROBE) == number
            finally:
                os.killpg(server.pid, signal.SIGKILL)
