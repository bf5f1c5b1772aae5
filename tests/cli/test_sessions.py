import json

from support.user import RECIPE


def test_a_session_builds_in_invokes_workspace_and_forwards_arguments(user):
    user("-s", f"build-{RECIPE}-debug", "--", "--origin", "debian", program="nox")
    assert user("build", "--debug").stages == []
    manifest = json.loads((user.folder("debug") / "manifest.json").read_text())
    assert manifest["source"]["origin"] == "debian"


def test_a_session_that_cannot_build_fails(user):
    user.recipe.with_suffix(".conda-lock.yml").unlink()
    assert "has no lock beside it" in user.fails("-s", f"build-{RECIPE}", program="nox")


def test_a_bare_nox_selects_no_build(user):
    lines = user("--list", program="nox").stdout.splitlines()
    assert [line.split()[1] for line in lines if line[:2] == "* "] == ["tests", "lint", "typecheck"]
    assert any(line.startswith("- build-3.10-cpu-debug ") for line in lines)
