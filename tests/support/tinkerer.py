"""Someone who does to the fixture's files whatever people and their tools do, by a seed.

Each file that matters holds one number of three digits, so a change keeps its size.
"""

import os
import re
import shutil
import subprocess
import sys
import time

from support import cases
from support.upstream import git
from support.user import RECIPE, edit
from torchsmith.spec.build import checkout_label

OPERATOR = """#include "registry.h"
{include}
static Registration {name}_op("{name}", [](long) -> long {{ return {value}; }});
"""
LIBRARY = "#pragma once\ninline long tiny_multiply(long, long) { return 100; }\n"
REGISTRY = "#pragma once\n#include <macros.h>\nconstexpr long kConstant = 100;\n"
REGISTRY += "struct Registration { Registration(const char*, long (*)(long)); };\n"
SHARED = "#pragma once\ninline long shared() { return 100; }\n"
# Each is a header, the top of a neighbour, and the top and value of a file. The value changes, or
# the file stops compiling, if it is read with the neighbour, in another order, or twice.
TRAPS = [
    ("#include <cstdlib>", "#include <math.h>", '#include "trap.h"', "abs(-2.5) * 2"),
    (
        "inline long pick(double) { return 1; }",
        "long pick(long) { return 2; }",
        '#include "trap.h"',
        "pick(0L)",
    ),
    (
        "static long next() { static long n; return ++n; }",
        "long used = next();",
        '#include "trap.h"',
        "next()",
    ),
    (
        "#define WIDE",
        "",
        '#ifdef WIDE\n#define LANES 8\n#else\n#define LANES 4\n#endif\n#include "trap.h"',
        "LANES",
    ),
    (
        "struct N {}; template <class T> long weight(T) { return 1; }\n"
        "template <class T> long total(T t) { return weight(t); }\n"
        "inline long cost() { return total(N()); }",
        "",
        '#include "trap.h"\nlong weight(N) { return 5; }',
        "cost()",
    ),
]
# These come and go. The first three hide another header.
OPTIONAL = {
    "csrc/tinylib.h": LIBRARY,
    "csrc/ops/registry.h": REGISTRY,
    "csrc/macros.h": "#pragma once\n#define USE_OFFSET 100\n",
    "csrc/asked.h": "// 100, and only __has_include looks for it.\n",
    "csrc/ops/crème.cpp": OPERATOR.format(include="", name="creme", value=100),
    "torch/personal.py": "NUMBER = 100\n",
}
ALWAYS = {
    "csrc/registry.h": REGISTRY,
    "third_party/tinylib/tinylib.h": LIBRARY,
    "third_party/tinylib/untracked.h": "#define UNTRACKED 100\n",
    "csrc/linked/value.h": "#define LINKED 100\n",
    "csrc/ops/own.cpp": OPERATOR.format(include="", name="own", value=100),
    "csrc/shared.h": SHARED,
    "cmake/number.txt": "100\n",
    "cmake/Default.cmake": 'set(DEFAULT 100 CACHE STRING "")\n',
    "tools/helper.py": "NUMBER = 100\n",
    "torch/number.py": "NUMBER = 100\n",
}
GENERATOR = "tools/gen.py"
CMAKE = """
include(cmake/Default.cmake)
file(STRINGS cmake/number.txt number)
set(NUMBER ${number} CACHE STRING "")
set_property(SOURCE csrc/ops/decided.cpp PROPERTY COMPILE_DEFINITIONS DECIDED=${DEFAULT}${NUMBER})
"""
ASKING = "#if __has_include(<asked.h>)\n#define SIGN -\n#else\n#define SIGN +\n#endif"
REPORT = """
import importlib.util, torch, torch.number
print(sorted((name, torch.call(name, 3)) for name in torch._names()), torch.number.NUMBER)
print(importlib.util.find_spec("torch.personal") and __import__("torch.personal").personal.NUMBER)
"""
MAIN = """#include <stdio.h>
extern "C" const char* op_name(int);
extern "C" bool op_call(const char*, long*);
int main() {
  for (int i = 0; op_name(i); i++) {
    long value = 3;
    op_call(op_name(i), &value);
    printf("%s %ld\\n", op_name(i), value);
  }
}
"""


def in_worktrees(user, upstream, folder, chance):
    """Two more, who share a repository and the first one's workspace."""
    git(folder, "clone", upstream.git_url, "main")
    git(folder / "main", "worktree", "add", folder / "fix")
    for name in ("main", "fix"):
        git(folder / name, "submodule", "update", "--init")
        (folder / f"beside-{name}").mkdir()
        own = user.standing_in(folder / name)
        yield Tinkerer(own, folder / f"beside-{name}", chance, folder / name)


class Tinkerer:
    def __init__(self, user, folder, chance, checkout=None):
        self.user, self.folder, self.chance, self.checkout = user, folder, chance, checkout
        self.source = checkout or user.source
        self.build = user.folder(
            f"release-{checkout_label(str(checkout))}" if checkout else "release"
        )
        self.origin, self.keepsakes, self.backups, self.count = "git", [], {}, 0
        (folder / "linked").mkdir()
        (folder / "ignore").write_text("personal.py\n")
        (folder / "gitconfig").write_text(f"[core]\nexcludesFile = {folder}/ignore\n")
        user.env["GIT_CONFIG_GLOBAL"] = str(folder / "gitconfig")
        if checkout:
            git(checkout, "apply", user.patches / "0000-readers.patch")
        else:
            self._add_readers()
        user("patch")
        with (self.source / "CMakeLists.txt").open("a") as file:
            file.write(CMAKE)
        decided = OPERATOR.format(include=ASKING, name="decided", value="SIGN DECIDED")
        (self.source / "csrc/ops/decided.cpp").write_text(decided)
        (self.source / "csrc/linked").symlink_to(folder / "linked")
        self.outside = folder / "outside.h"
        for name, text in {**ALWAYS, self.outside: "#define OUTSIDE 100\n"}.items():
            (self.source / name).write_text(text)
        includes = f'#include <untracked.h>\n#include "linked/value.h"\n#include "{self.outside}"'
        value = "(UNTRACKED * 1000L + LINKED) * 1000 + OUTSIDE"
        others = OPERATOR.format(include=includes, name="others", value=value)
        (self.source / "csrc/ops/others.cpp").write_text(others)
        made = "f'static Registration made(\"made\", [](long) {{ return {100}{NUMBER}L; }});'"
        more = f"from helper import NUMBER\nregistered.append({made})\nfiles = {{"
        edit(self.source / GENERATOR, "files = {", more)
        self.numbers = dict.fromkeys([*ALWAYS, GENERATOR, str(self.outside)], 100)
        user("compile")

    def step(self):
        """Do one thing, and return what it was."""
        weights = {
            self.change: 10,
            self.change_in_view: 3,
            self.add_or_remove: 5,
            self.restore: 3,
            self.set_trap: 4,
            self.forget_include: 1,
            self.touch: 1,
            self.hide_in_git: 0 if self.checkout else 1,
            self.leave_keepsake: 2,
            self.write_during_build: 2,
            self.build_in_part: 1,
            self.fail_to_build: 1,
            self.clean: 0.5,
            self.save_and_fetch: 0 if self.checkout else 0.5,
        }
        self.count += 1
        (action,) = self.chance.choices([*weights], [*weights.values()])
        return f"{action.__name__} {action() or ''}"

    def change(self, name=None, how=None):
        name = name or self.chance.choice(sorted(self.numbers))
        how = how or self.chance.choice(["in place", "rename", "same time", "past", "future"])
        path = self.source / name
        before = path.stat().st_mtime_ns
        self.backups[name] = path.read_bytes(), before, self.numbers[name]
        self._write(path, name, how == "rename")
        when = {"same time": before, "past": 10**18, "future": time.time_ns() + 10**15}.get(how)
        if when:
            os.utime(path, ns=(when, when))
        return f"{name} {how}"

    def change_in_view(self):
        """It is built at once: a second change, to the source, would rightly be refused."""
        self.user("compile")
        name = self.chance.choice(sorted(self.numbers.keys() - {str(self.outside)}))
        self._write(self.build / "tree" / name, name, rename := self.chance.random() < 0.7)
        self.user("compile")
        return f"{name} {rename}"

    def add_or_remove(self, name=None):
        name = name or self.chance.choice(sorted(OPTIONAL))
        if self.numbers.pop(name, None):
            (self.source / name).unlink()
            self.backups.pop(name, None)
            return f"remove {name}"
        (self.source / name).write_text(OPTIONAL[name])
        self.numbers[name] = 100
        return f"add {self.change(name)}"

    def restore(self):
        """As `cp -p` does."""
        if not self.backups:
            return None
        name = self.chance.choice(sorted(self.backups))
        data, when, self.numbers[name] = self.backups[name]
        (self.source / name).write_bytes(data)
        os.utime(self.source / name, ns=(when, when))
        return name

    def set_trap(self, number=None):
        number = self.chance.randrange(len(TRAPS)) if number is None else number
        header, neighbour, top, value = TRAPS[number]
        files = {
            "csrc/trap.h": f"#pragma once\n{header}\n",
            "csrc/ops/trap_a.cpp": f'#include "trap.h"\n{neighbour}\n',
        }
        for remark in ("", "// The second edit uses the precompiled head.\n"):
            trap = OPERATOR.format(include=top, name="trap", value=value) + remark
            cases.write(self.source, {**files, "csrc/ops/trap_b.cpp": trap})
            files = {}
            self.user("compile")
        return number

    def forget_include(self):
        files = {
            "csrc/ops/forgot_a.cpp": "#include <array>\n",
            "csrc/ops/forgot_b.cpp": "std::array<long, 2> forgot;\n",
        }
        cases.write(self.source, files)
        assert "forgot_b.cpp:1" in self.user.fails("compile")
        for name in files:
            (self.source / name).unlink()

    def touch(self):
        name = self.chance.choice(sorted(self.numbers))
        os.utime(self.source / name, self.chance.choice([None, (5, 5)]))
        return name

    def hide_in_git(self):
        """A stash, or a commit that is then dropped, in the tree or its submodule."""
        top = self.source / self.chance.choice(["", "third_party/tinylib"])
        (top / "hidden.txt").write_text(text := f"keepsake {self.count}.")
        git(top, "add", "hidden.txt")
        if self.chance.random() < 0.5:
            git(top, "stash", "push", "--", "hidden.txt")
        else:
            git(top, "commit", "--message", "Mine", "hidden.txt")
            git(top, "reset", "--keep", "HEAD~")
        self.keepsakes.append(text)

    def leave_keepsake(self, top=None):
        places = ["", ".cache", "build", "third_party/tinylib", "third_party/tinylib/build"]
        folder = (
            top or self.chance.choice([self.source, self.build / "tree"])
        ) / self.chance.choice(places)
        folder.mkdir(parents=True, exist_ok=True)
        name = f"{self.source.name} {len(self.keepsakes)}"
        path = folder / f"naïve {name}{self.chance.choice(['.txt', '.o', '.gdb'])}"
        path.write_text(text := f"keepsake {name}.")
        path.chmod(self.chance.choice([0o644, 0o755]))
        self.keepsakes.append(text)
        return path

    def write_during_build(self):
        name = self.change()
        with self.user.start("compile") as build:
            while build.poll() is None:
                self.leave_keepsake(self.build / "tree")
                time.sleep(0.25)
            assert build.returncode == 0, build.stderr.read()
        return name

    def build_in_part(self):
        self.user("compile", "--target", "c10")

    def fail_to_build(self):
        (self.source / "csrc/ops/broken.cpp").write_text("broken")
        self.user.fails("compile")
        (self.source / "csrc/ops/broken.cpp").unlink()

    def clean(self):
        self.user("clean")
        self.user("compile")

    def save_and_fetch(self):
        self.change("csrc/ops/own.cpp")
        before = self._tree()
        self.user("patch", "--save", f"step-{self.count}")
        self.origin = "debian" if self.origin == "git" else "git"
        self.user("compile", "--origin", self.origin, "--force")
        assert self._tree() == before

    def check(self):
        """The source holds every edit, and the build does what one from nothing would."""
        found = self.user("run", "--", "python", "-c", REPORT).stdout
        assert {name: self._number(name) for name in self.numbers} == self.numbers
        python = self.numbers["torch/number.py"], self.numbers.get("torch/personal.py")
        assert found == "{} {}\n{}\n".format(self._from_nothing(), *python)

    def check_keepsakes(self):
        tops = [self.user.home / name for name in ("saved", "sources", "builds")]
        files = [path for top in (*tops, self.source) for path in top.rglob("naïve *")]
        texts = [path.read_text() for path in files if path.exists()]
        for head in (path for top in tops[:2] for path in top.rglob("logs/HEAD")):
            every = ["log", "--all", "--reflog", "--patch", "--cc", "--", "*hidden.txt"]
            texts.append(git(head.parent.parent, *every).decode())
        assert [text for text in self.keepsakes if text not in "".join(texts)] == []

    def _add_readers(self):
        """Files that count as upstream's, and so share a prefix that holds one of the numbers."""
        top = '#include "bulk.h"\n#include "shared.h"\n'
        files = {"csrc/bulk.h": cases.BULK} | {
            f"csrc/ops/reader{n}.cpp": top
            + OPERATOR.format(include="", name=f"r{n}", value="shared()")
            for n in range(cases.READERS)
        }
        patch = "Why: to share a prefix\nApplies: always\n\n"
        for name, text in files.items():
            lines = [f"+{line}\n" for line in text.splitlines()]
            patch += f"--- /dev/null\n+++ b/{name}\n@@ -0,0 +1,{len(lines)} @@\n{''.join(lines)}"
        (self.user.patches / "0000-readers.patch").write_text(patch)
        edit(self.user.release, "checks:", 'build_fixes: ["*-readers.patch"]\nchecks:')

    def _write(self, path, name, by_renaming):
        self.numbers[name] = self.chance.choice([*{*range(101, 120)} - {self.numbers[name]}])
        text = re.sub(r"\b1\d\d\b", str(self.numbers[name]), path.read_text())
        if by_renaming:
            (partial := path.with_name("sed.tmp")).write_text(text)
            partial.replace(path)
        else:
            path.write_text(text)

    def _number(self, name):
        return int(re.search(r"\b1\d\d\b", (self.source / name).read_text())[0])

    def _tree(self):
        paths = [path.relative_to(self.source) for path in self.source.rglob("*")]
        kept = [p for p in paths if not {".git", "build", "compile_commands.json"} & {*p.parts}]
        return {
            name: path.readlink() if path.is_symlink() else (path.read_bytes(), path.stat().st_mode)
            for name in kept
            if (path := self.source / name).is_symlink() or path.is_file()
        }

    def _from_nothing(self):
        """With the generator and the compiler alone, and nothing of torchsmith's."""
        shutil.rmtree(made := self.folder / "made", ignore_errors=True)
        made.mkdir()
        (made / "macros.h").write_text("#define USE_OFFSET 0\n")
        (made / "main.cpp").write_text(MAIN)
        subprocess.run([sys.executable, "-SB", GENERATOR, made], cwd=self.source, check=True)
        (compiler,) = self.user.home.glob(f"envs/{RECIPE}/bin/*-conda-linux-gnu-g++")
        files = ["csrc/registry.cpp", *self.source.glob("csrc/ops/*.cpp"), *made.glob("*.cpp")]
        includes = ["-Icsrc", "-Ithird_party/tinylib", f"-I{made}"]
        includes += [
            f"-DDECIDED={self._number('cmake/Default.cmake')}{self._number('cmake/number.txt')}"
        ]
        subprocess.run([compiler, *includes, *files, "-o", made / "a"], cwd=self.source, check=True)
        lines = subprocess.check_output(made / "a", text=True).splitlines()
        return sorted((name, int(value)) for name, value in map(str.split, lines))
