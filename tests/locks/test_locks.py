import re

import yaml
from conda_lock.lockfile import parse_conda_lock_file

from support.servers import closed_port
from support.user import RECIPE, edit
from torchsmith.files import link, remove


def lock_of(user):
    return user.recipe.with_suffix(".conda-lock.yml")


def test_the_environment_is_exactly_the_lock(user):
    user("env")
    prefix = user.home / "envs" / RECIPE
    locked = yaml.safe_load(lock_of(user).read_text())["package"]
    files = [entry["url"].rpartition("/")[2] for entry in locked if entry["manager"] == "conda"]
    installed = {path.stem for path in prefix.glob("conda-meta/*.json")}
    assert installed == {re.sub(r"\.(conda|tar\.bz2)$", "", name) for name in files}
    assert list(prefix.glob("lib/python3.10/site-packages/six-1.16.0.dist-info"))
    assert user("env").stages == []


def test_a_package_with_another_checksum_is_refused(newcomer, tmp_path):
    lock = yaml.safe_load(lock_of(newcomer).read_text())
    lock["package"] = [entry for entry in lock["package"] if entry["name"] == "libzlib"]
    lock["metadata"]["custom_metadata"]["torchsmith_packages"] = "1"
    lock["package"][0]["hash"]["sha256"] = "ab" * 32
    lock_of(newcomer).write_text(yaml.safe_dump(lock))
    remove(newcomer.home / "cache/conda")
    assert re.search("hash mismatch|checksum", newcomer.fails("env"), re.IGNORECASE)
    assert not list(newcomer.home.glob("envs/*/lib/libz*"))


def test_check_finds_a_stale_or_damaged_lock_with_the_network_down(user):
    down = f"http://127.0.0.1:{closed_port()}"
    user.env |= {"TORCHSMITH_MIRRORS_CONDA": down, "TORCHSMITH_MIRRORS_PIP": down}
    assert "3.10-cpu: the lock is current" in user("lock", "--check").stderr

    edit(user.recipe, "cmake=3.22", "cmake=3.23")
    for task in (["lock", "--check"], ["build"]):
        assert f"Run `invoke lock --recipe {RECIPE}`" in user.fails(*task)

    edit(user.recipe, "cmake=3.23", "cmake=3.22")
    whole = lock_of(user).read_text()
    for damaged in (whole[:5000], whole.replace("manager: pip", "manager: npm")):
        lock_of(user).write_text(damaged)
        assert "is damaged" in user.fails("lock", "--check")


def test_a_solved_lock_names_no_server_and_renders_for_stock_conda_lock(user, pytestconfig):
    link(user.home / "cache/solver", pytestconfig.cache.mkdir("solver"))
    user.recipe.write_text("python: 3.10\ntorch: 0.1.0\npackages: [zlib]\npip: [six==1.16.0]\n")
    user("lock")
    solved = lock_of(user).read_text()
    assert "://" not in solved
    assert str(user.home) not in solved
    user("lock", "--check")

    rendered = parse_conda_lock_file(user.project / user("lock", "--render").stdout.strip())
    addresses = {package.name: package.url for package in rendered.package}
    assert {"python", "zlib", "six"} <= addresses.keys()
    assert all("://" in address for address in addresses.values())

    edit(user.recipe, "[zlib]", "[zlib=999]")
    assert "zlib" in user.fails("lock").partition("Cannot solve")[2]
    assert lock_of(user).read_text() == solved
