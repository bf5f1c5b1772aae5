"""A user's project, as the first release laid it out, wherever the built-in files now are."""

import json
import shutil

import pytest

from support.released import FIRST, recorded
from support.user import edit

pytestmark = pytest.mark.parametrize("released", [FIRST], indirect=True)

LATER = ("3.12-cuda131-backport", "3.13-cuda128", "3.13-cuda132")
RECIPES = {name: build for name, build in recorded("recipes").items() if name not in LATER}


@pytest.fixture
def keep(veteran, released):
    """Copies one of the released files into the user's project."""

    def copy(name, to=None):
        path = veteran.project / (to or name)
        path.parent.mkdir(parents=True, exist_ok=True)
        return shutil.copy(released / name, path)

    return copy


def keep_recipe(keep, name):
    keep(f"environments/{name}.conda-lock.yml", f"environments/{name}-mine.conda-lock.yml")
    return keep(f"environments/{name}.yaml", f"environments/{name}-mine.yaml")


def plan(user, recipe, *flags):
    cuda = ["--arch", "7.0"] if "cuda" in recipe else []
    return user("build", "--dry-run", "--recipe", recipe, *cuda, *flags).stdout


def test_recipes_and_their_locks_are_current(veteran, keep, released):
    for name in RECIPES:
        keep_recipe(keep, name)
    for lock in released.glob("environments/*.pip-lock.txt"):
        keep(lock, f"environments/{lock.name.replace('.pip-lock', '-mine.pip-lock')}")
    said = veteran("lock", "--check").stderr
    assert all(f"{name}-mine: the lock is current" in said for name in RECIPES)


def test_a_stored_lock_stays_current_when_its_recipe_extends_a_built_in_one(veteran, keep):
    for name in RECIPES:
        keep_recipe(keep, name).write_text(f"format: 1\nextends: {name}\n")
    said = veteran("lock", "--check").stderr
    assert all(f"{name}-mine: the lock is current" in said for name in RECIPES)

    lock = veteran.project / "environments/3.10-cpu-mine.conda-lock.yml"
    keep("environments/3.12-cpu.conda-lock.yml", lock)
    assert f"{lock} is stale" in veteran.fails("lock", "--check", "--recipe", "3.10-cpu-mine")


def test_a_recipes_feature_packages_serve_its_features(veteran, keep):
    assert "feature_packages:" in keep_recipe(keep, "3.7-cuda92").read_text()
    assert "USE_MPI=1" in plan(veteran, "3.7-cuda92-mine", "--features", "mpi")


@pytest.mark.parametrize("release", sorted({torch for _, _, torch in RECIPES.values()}))
def test_a_release_file_replaces_the_built_in_one(veteran, keep, release):
    path = keep(f"environments/releases/{release}.yaml")
    edit(path, "      BLAS: MKL\n", "      BLAS: MKL\n      MINE: 7\n")
    recipe = max(name for name, (_, _, torch) in RECIPES.items() if torch == release)
    assert "MINE=7" in plan(veteran, recipe, "--origin", "git")


def test_replacing_one_release_file_changes_no_other_release(veteran, keep):
    before = plan(veteran, "3.12-cpu", "--origin", "git")
    edit(keep("environments/releases/1.13.1.yaml"), "USE_NNPACK: 0", "USE_NNPACK: 1")
    assert plan(veteran, "3.12-cpu", "--origin", "git") == before


def test_a_patch_replaces_the_built_in_one_of_its_name(veteran, keep, released):
    mine = [keep(path.relative_to(released)) for path in released.glob("patches/1.13.1/*")]
    script = plan(veteran, "3.10-cpu", "--origin", "debian")
    assert mine
    assert all(
        str(path) in script and script.count(path.name) == script.count(str(path)) for path in mine
    )


def test_a_tool_replaces_the_built_in_one(veteran, keep, released):
    for path in released.glob("environments/tools/*"):
        keep(path.relative_to(released))
    veteran("lock", "--check")
    edit(veteran.project / "environments/tools/venv.yaml", "uv>=0.9", "uv>=0.8")
    said = veteran.fails("lock", "--check", "--tool", "venv")
    assert f"{veteran.project}/environments/tools/venv.conda-lock.yml is stale" in said


def test_tables_add_to_the_built_in_ones(veteran, keep, tmp_path):
    edit(keep("environments/causes.yaml"), "disk-full:", "my-disk:")
    with (veteran.project / "environments/causes.yaml").open("a") as causes:
        causes.write("  mine:\n    says: It is mine.\n    fix: Mend it.\n    patterns: [my own]\n")
    (tmp_path / "log").write_text("a failure of my own\n")
    assert json.loads(veteran("explain", tmp_path / "log", "--json").stdout)["cause"] == "mine"

    flags = ["build", "--dry-run", "--recipe", "3.9-cuda112", "--arch", "4.2"]
    assert "cannot compile for compute capability 4.2" in veteran.fails(*flags)
    edit(keep("environments/cuda.yaml"), "5.0,", "4.2, 5.0,")
    assert "TORCH_CUDA_ARCH_LIST=4.2" in veteran(*flags).stdout


@pytest.mark.parametrize("version", [1, 2])
def test_a_release_file_with_keys_for_batching_opens(veteran, version):
    edit(veteran.release, "format: 1", f"format: {version}")
    edit(veteran.release, "batching:\n", "batching:\n  compared: 0.1.0\n  groups: {a: [b]}\n")
    assert "path_headers" in veteran.release.read_text()
    assert "0.1.0" in veteran("build", "--dry-run").stdout
