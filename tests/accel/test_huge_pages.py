import subprocess
from pathlib import Path

import pytest

from support import cuda
from torchsmith import payload

ASKS_FOR_MEMORY = """
#include <stdio.h>
#include <sys/mman.h>
int main(void) {
  char *heap = mmap(0, 4 << 20, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  heap[0] = 1;
  FILE *maps = fopen("/proc/self/smaps", "r");
  for (int letter; (letter = getc(maps)) != EOF;) putchar(letter);
}
"""


@pytest.mark.skipif(
    not Path("/sys/kernel/mm/transparent_hugepage").exists(), reason="the kernel has no huge pages"
)
@pytest.mark.parametrize(("name", "advised"), [("cc1plus", True), ("mold", False)])
def test_only_the_compilers_heap_is_advised(tmp_path, name, advised):
    library, program = tmp_path / "huge_pages.so", tmp_path / name
    flags = ["-Wall", "-Werror", "-shared", "-fPIC", "-o", library]
    subprocess.run(["cc", *flags, payload.FOLDER / "huge_pages.c"], check=True)
    subprocess.run(["cc", "-xc", "-", "-o", program], input=ASKS_FOR_MEMORY, text=True, check=True)
    maps = subprocess.check_output([program], env={"LD_PRELOAD": library}, text=True)
    assert ("hg" in maps.split()) == advised


@pytest.mark.parametrize("plain", [False, True])
def test_an_accelerated_build_preloads_it_beside_the_guard(user, tmp_path, plain):
    seen, launcher = tmp_path / "seen", tmp_path / "launcher"
    record = f'echo "$LD_PRELOAD $GLIBC_TUNABLES" > "{seen}"'
    cuda.script(launcher, f'#!/bin/sh\n{record}\nexec "$@"\n')
    flags = ["--plain"] * plain + ["--set", f"CMAKE_CXX_COMPILER_LAUNCHER={launcher}"]
    user("compile", *flags)
    words = seen.read_text().split()
    loaded = {word.rpartition("/cache/")[2].split("/")[0] for word in words if Path(word).is_file()}
    assert loaded == {"guard", "budget", *([] if plain else ["huge_pages"])}
    assert ("glibc.malloc.hugetlb=1" in words) != plain
