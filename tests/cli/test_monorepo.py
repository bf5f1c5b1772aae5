import json
import shutil
import subprocess
import sys

import pytest

from support.upstream import FIXTURE, git
from support.user import RECIPE, REPOSITORY, edit

OWN_TASKS = 'from invoke import task\n\n@task\ndef build(c):\n    print("their own build")\n'
OWN_SESSION = "import nox\n\n@nox.session(python=False)\ndef docs(session): ...\n"


@pytest.fixture
def monorepo(user):
    """It has tasks and sessions of its own, and PyTorch's files in a subfolder."""
    lines = "from torchsmith.cli.monorepo import with_tasks\nnamespace = with_tasks(globals())\n"
    (user.project / "tasks.py").write_text(OWN_TASKS + lines)
    lines = "from torchsmith.cli.monorepo import add_sessions\nadd_sessions(__file__)\n"
    (user.project / "noxfile.py").write_text(OWN_SESSION + lines)
    (user.project / "invoke.yaml").write_text("torchsmith:\n  source: vendor/pytorch\n")
    (user.project / ".gitignore").write_text("__pycache__\n.nox\n")
    shutil.copytree(FIXTURE / "tinytorch", user.project / "vendor/pytorch")
    (user.project / "app").mkdir()
    for words in (["init"], ["add", "--all"], ["commit", "--message", "All"]):
        git(user.project, *words)
    return user


def test_it_builds_its_own_subfolder_from_any_folder(monorepo):
    user, app = monorepo, monorepo.project / "app"
    assert user("build", cwd=app).stdout == "their own build\n"
    assert "`invoke torch.build --recipe" in user.fails("torch.run", "--", "true", cwd=app)
    user("-f", "../noxfile.py", "-s", f"build-{RECIPE}", program="nox", cwd=app)
    assert user("torch.build", cwd=app).stages == []
    assert git(user.project, "status", "--porcelain") == b""

    edit(user.project / "vendor/pytorch/csrc/ops/twice.cpp", "x * 2", "x * 3")
    code = "import torch; print(torch.call('twice', 5), torch.call('square', 5))"
    assert user("torch.run", "--", "python", "-c", code, cwd=app).stdout == "15 25\n"
    (manifest,) = user.home.glob("builds/*/*/manifest.json")
    assert json.loads(manifest.read_text())["source"]["edited"] == ["csrc/ops/twice.cpp"]


def test_its_own_collection_and_a_file_argument_work(monorepo):
    own = "ns = __import__('invoke').Collection(build)\nfrom torchsmith"
    edit(monorepo.project / "tasks.py", "from torchsmith", own)
    (monorepo.project / "log").write_text("No space left on device")
    assert monorepo("torch.explain", "log").stdout.startswith("disk-full")
    assert monorepo("build").stdout == "their own build\n"


@pytest.mark.slow
def test_an_installed_wheel_has_the_recipes_and_patches(user, tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, REPOSITORY], check=True)
    site = tmp_path / "site"
    subprocess.run(
        [*pip, "install", "--no-deps", "--target", site, *tmp_path.glob("*.whl")], check=True
    )
    options = {"program": "torchsmith", "env": {"PYTHONPATH": str(site)}}
    plan = user("build", "--recipe", "3.9-cuda112", "--dry-run", cwd=tmp_path, **options).stdout
    assert f"{site}/torchsmith/data/patches/1.13.1/0001-" in plan
    assert user("build", **options).stages[-1] == "test"
