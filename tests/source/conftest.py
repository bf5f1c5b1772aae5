import pytest

from support.cases import cc
from support.guarded import Trees
from torchsmith import payload
from torchsmith.env.toolchain import preloads


@pytest.fixture(scope="session")
def guard(tmp_path_factory):
    folder, code = tmp_path_factory.mktemp("guard"), payload.FOLDER / "guard"
    flags = [*preloads.FLAGS, "-Wall", "-Werror"]
    cc(code / "library.c", folder / "library.so", *flags, "-shared", "-ldl")
    cc(code / "tracer.c", folder / "tracer", *flags)
    return folder


@pytest.fixture
def trees(guard, tmp_path):
    return Trees(guard, tmp_path)
