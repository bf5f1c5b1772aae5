import time

import pytest

from support import cases
from support.user import RECIPE
from torchsmith.base.errors import TorchsmithError
from torchsmith.source import patches

WRITES = "--- /dev/null\n+++ b/{0}\n@@ -0,0 +1 @@\n+{1}\n"
LINKS = "diff --git a/{0} b/{0}\nnew file mode 120000\n" + WRITES + "\\ No newline at end of file\n"


@pytest.mark.parametrize(
    "text",
    [
        WRITES.format("../outside", "x"),
        WRITES.format(".git/hooks/pre-commit", "x"),
        LINKS.format("up", "..")
        + "diff --git a/up/outside b/up/outside\nnew file mode 100644\n"
        + WRITES.format("up/outside", "x"),
    ],
)
def test_a_patch_that_reaches_outside_the_source_is_refused(text, tmp_path):
    (tmp_path / "0001.patch").write_text(text)
    with pytest.raises(TorchsmithError, match=r"outside the source tree|beyond a symbolic link"):
        patches.apply_series([patches.read(tmp_path / "0001.patch")], lambda name: None, tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["0001.patch"]


def test_settings_read_the_same_with_a_bom_crlf_and_capitals(user):
    text = "\ufeffTorchSmith:\r\n  ORIGIN: Debian\r\n  Jobs: 7\r\n"
    (user.project / "invoke.yaml").write_bytes(text.encode())
    plan = user("build", "--dry-run").stdout
    assert "--origin debian --jobs 7" in plan


@pytest.mark.parametrize(
    ("text", "limit"),
    [("a: b\n" * 2_000_000, "256000 bytes"), ("a: " + "[" * 5000 + "]" * 5000, "16 deep")],
    ids=["large", "deep"],
)
@pytest.mark.parametrize("name", ["invoke.yaml", "environments/3.10-cpu-tiny.yaml"])
def test_oversized_or_deeply_nested_yaml_is_refused_quickly(user, name, text, limit):
    (user.project / name).write_text(text)
    started = time.monotonic()
    assert limit in user.fails("recipes")
    assert time.monotonic() - started < 20


def test_values_in_settings_stay_as_they_are_typed(user):
    values = "A: 2.10, B: 0755, C: , D: 1e3, E: on, F: 1:30, G: 2026-01-02, USE_OFFSET: yes"
    (user.project / "invoke.yaml").write_text(f"torchsmith:\n  set: {{{values}}}\n  jobs: 010\n")
    plan = user("build", "--dry-run").stdout
    texts = "A=2.10 B=0755 C= D=1e3 E=on F=1:30 G=2026-01-02 USE_OFFSET=1"
    assert " ".join(f"--set {text}" for text in texts.split()) in plan
    assert "--jobs 10" in plan


def test_aliases_inside_aliases_are_refused_quickly(user):
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 10)]
    text = "\n".join(["a0: &a0 x", *levels, "torchsmith: {set: {A: *a9}}"])
    (user.project / "invoke.yaml").write_text(text)
    assert "once its aliases are written out" in user.fails("recipes")


@pytest.mark.parametrize("name", [f"environments/{RECIPE}.conda-lock.yml", "patches/0.1.0/9.patch"])
def test_a_huge_lock_or_patch_is_refused_unread(user, name):
    with (user.project / name).open("ab") as file:
        file.truncate(3 << 30)
    assert f"{name} is over" in user.fails("patch")


def test_a_newline_becomes_no_command(user, tmp_path):
    tree = cases.checkout(user, tmp_path / "a\ntouch marker\nb")
    plan = user("build", "--dry-run", "--source", tree).stdout
    assert "\n# touch marker\n" in plan
    assert "line break" in user.fails("gdb", "--break", "at::twice\nshell touch marker")


def test_a_source_file_may_have_a_name_that_is_not_utf8(user):
    user("patch")
    text = '#include "registry.h"\nstatic Registration cafe("cafe", [](long) { return 7L; });\n'
    source = user.source / "csrc/ops/caf\udce9.cpp"
    source.write_text(text)
    user("compile")
    for number in "89":
        source.write_text(text.replace("7L", f"{number}L"))
        assert user.evaluate("torch.call('cafe', 0)") == number
