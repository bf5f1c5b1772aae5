import builtins
import io
import os
import shutil
from dataclasses import replace

import pytest

from support.user import REPOSITORY
from torchsmith.env import lockfile
from torchsmith.pipeline.resolve import resolve
from torchsmith.spec.build import Build
from torchsmith.spec.choices import Ref, Request


def test_a_resolved_build_reads_no_files(settings, monkeypatch):
    request = Request("3.9-cuda112", features="mpi", arch="8.6")
    build = replace(resolve(settings, request))  # with nothing cached
    with monkeypatch.context() as patch:
        for module, name in ((builtins, "open"), (io, "open"), (os, "stat"), (os, "scandir")):
            patch.setattr(module, name, lambda path, *_, **__: pytest.fail(f"it read {path}"))
        values = {name: getattr(build, name) for name in vars(Build) if name[0] != "_"}
    assert values["asked"].items() >= {"USE_CUDNN": "1", "USE_MAGMA": "1"}.items()
    assert values["paths"].prefix.name == "3.9-cuda112+distributed+mpi"


@pytest.mark.parametrize(
    ("recipe", "compared"),
    [("3.10-cpu", True), ("3.9-cuda112", True), ("3.12-cpu", True), ("3.13-cpu", False)],
)
def test_a_compared_release_is_batched_whatever_its_type_and_options(settings, recipe, compared):
    cuda = {"arch": "8.6"} if "cuda" in recipe else {}
    build = resolve(settings, Request(recipe, options=["USE_OPENMP=0"], **cuda))
    assert (build.build_type, build.batched) == ("release", compared)
    assert replace(build, build_type="debug").batched
    assert not replace(build, compiled_singly=True).batched
    assert not replace(build, ref=Ref("main", "abcdef0")).batched


@pytest.mark.parametrize(("recipes", "locks"), [("recipes", "locks"), (".", ".")])
def test_a_project_may_keep_recipes_in_a_folder_or_not(settings, recipes, locks):
    for kind, folder, suffix in (("recipes", recipes, "yaml"), ("locks", locks, "conda-lock.yml")):
        copy = settings.project / "environments" / folder / f"3.10-cpu-mine.{suffix}"
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(REPOSITORY / f"environments/{kind}/3.10-cpu.{suffix}", copy)
    wanted = settings.catalog.recipe("3.10-cpu-mine").requirements
    assert wanted.lock == copy
    assert lockfile.versions(wanted, settings.workspace)["cmake"].startswith("3.22")
