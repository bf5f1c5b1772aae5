import shutil

import pytest

from support.upstream import FIXTURE, git
from support.user import RECIPE


@pytest.fixture
def tinyvision(user, tmp_path):
    """The source of a companion which the project adds with data alone."""
    repository = shutil.copytree(FIXTURE / "tinyvision", tmp_path / "tinyvision")
    for args in (["init"], ["add", "--all"], ["commit", "--message", "All"]):
        git(repository, *args)
    commit = git(repository, "rev-parse", "HEAD").decode().strip()
    (folder := user.project / "environments/companions").mkdir()
    (folder / "check.py").write_text(
        "import tinyvision\nif tinyvision.blur(1) != 44: raise SystemExit('FAILED blur')\n"
    )
    (folder / "tinyvision.yaml").write_text(
        f"git: {repository}\nfolders: [tinyvision, absent]\npackages: [zlib]\n"
        "options: {CODECS: '{prefix}/lib'}\ncopied: [setup.py]\nchecks: check.py\n"
        f"releases: {{0.1.0: {{version: 0.7.0, commit: '{commit}'}}}}\n"
    )
    return user.home / f"sources/{RECIPE}+tinyvision"
