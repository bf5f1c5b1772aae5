import os
import random
import shutil
import subprocess

import pytest

from support.user import RECIPE, User, edit
from torchsmith.base.files import link, remove


def edited(user):
    user("patch")
    edit(user.source / "csrc/ops/negate.cpp", "-x", "-x - 1")
    return user


def assert_correct(user):
    user("build")
    assert user.evaluate("torch.call('negate', 1), torch.call('square', 3)") == "-2 9"


def spoil(path, chance):
    data = path.read_bytes()
    at = chance.choice([i for i, byte in enumerate(data) if chr(byte).isalpha()])
    flipped = data[:at] + bytes([data[at] ^ 32]) + data[at + 1 :]  # still JSON, as a rule
    path.write_bytes(chance.choice([flipped, flipped, data[:at], b"\0" * len(data)]))


def records(user):
    found = [user.source / ".git/torchsmith.json", user.home / "workspace.json"]
    return [*found, *user.home.glob("builds/*/*.json"), *sorted(user.folder().glob("state/*.json"))]


def test_every_record_damaged_at_once(user):
    assert_correct(edited(user))
    chance = random.Random(1)
    for path in records(user):
        spoil(path, chance)
    assert_correct(user)


@pytest.mark.slow
def test_each_record_damaged_alone(user):
    assert_correct(edited(user))
    chance = random.Random(2)
    for number, path in enumerate(records(user)):
        spoil(path, chance)
        edit(user.source / "csrc/ops/twice.cpp", "namespace at {", f"namespace at {{ // {number}")
        assert_correct(user)


def test_a_download_that_was_cut_short_or_altered_in_the_cache_is_fetched_again(user):
    user("fetch", "--origin", "debian")
    cut, altered = sorted(user.home.glob("cache/downloads/*/tiny*.tar.gz"))
    cut.write_bytes(cut.read_bytes()[:100])
    altered.write_bytes(altered.read_bytes()[::-1])
    remove(user.source)
    user.env["TORCHSMITH_ORIGIN"] = "debian"
    assert_correct(edited(user))


@pytest.mark.parametrize(
    "lost", ["lib/gcc", pytest.param("include/python3.10/pyport.h", marks=pytest.mark.slow)]
)
@pytest.mark.slow
def test_a_half_deleted_environment_is_installed_again(user, lost):
    edited(user)
    remove(user.home / "envs" / RECIPE / lost)
    assert_correct(user)


@pytest.mark.slow
def test_a_workspace_that_was_moved_to_a_path_in_chinese(newcomer, tmp_path):
    assert_correct(edited(newcomer))
    newcomer.home = newcomer.home.rename(tmp_path / "工作区")
    newcomer.env["TORCHSMITH_HOME"] = str(newcomer.home)
    assert_correct(newcomer)
    assert newcomer.evaluate("torch.__file__").startswith(str(newcomer.home))
    shutil.rmtree(newcomer.home)


def test_a_path_with_a_space_is_refused_before_anything_is_written(user, tmp_path):
    home = tmp_path / "my builds"
    assert "cannot quote" in user.fails("build", env={"TORCHSMITH_HOME": str(home)})
    assert not home.exists()


@pytest.mark.slow
@pytest.mark.skipif(os.geteuid() != 0, reason="only root can mount a small disk")
def test_a_full_disk_in_each_stage(upstream, shared_home, tmp_path):
    home, ballast = tmp_path / "disk", tmp_path / "disk/ballast"
    home.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=3g", "tmpfs", home], check=True)
    try:
        link(home / "cache/conda", (shared_home / "cache/conda").resolve())
        user = User(tmp_path / "project", home, upstream)
        for stage in ("env", "fetch", "patch", "configure", "compile", "test"):
            failures = 0
            for free in (0, 12_000, 40_000, 100_000, 300_000):
                size = shutil.disk_usage(home).free - free
                subprocess.run(["fallocate", "--length", str(size), ballast], check=True)
                output = user.attempt(stage, "--no-doctor")
                ballast.unlink()
                if not output.status:
                    break
                failures += 1
                assert output.status == 1
                assert "disk" in output.stderr.partition("error:")[2].replace(str(home), ""), stage
            assert failures
            user(stage)
            if stage == "patch":
                edited(user)
        assert_correct(user)
    finally:
        subprocess.run(["umount", "--lazy", home], check=True)
