"""Operators' breakpoints, torch-next, step and bt, on a small dispatcher."""

import re
import subprocess

import pytest

from support.debuggers import lldb
from support.upstream import FIXTURE
from support.user import RECIPE
from torchsmith import payload


@pytest.fixture
def debug(request, user, tmp_path):
    user("env")
    text = (FIXTURE / "layers.cpp").read_text()
    lines = text.splitlines()
    for at, line in enumerate(lines):
        if line.startswith("// in "):
            (path := tmp_path / line.removeprefix("// in ")).parent.mkdir(
                parents=True, exist_ok=True
            )
            path.write_text(text)
            lines[at] = f'#line {at + 2} "{path}"'
    (tmp_path / "all.cpp").write_text("\n".join(lines))
    (compiler,) = user.home.glob(f"envs/{RECIPE}/bin/*-conda-linux-gnu-g++")
    flags = getattr(request, "param", [])
    subprocess.run([compiler, "-g", *flags, "all.cpp"], cwd=tmp_path, check=True)

    def run(*commands):
        setup = f"import sys; sys.path.append({str(payload.FOLDER)!r}); import torch_gdb.setup as s"
        steps = [f"python {setup}; s.install(dict(view='{tmp_path}/autograd'))", *commands]
        args = [user.home / "tools/accelerators/bin/gdb", "--batch", "--nx", "a.out"]
        args += [word for step in steps for word in ("--ex", step)]
        return subprocess.check_output(args, cwd=tmp_path, text=True, timeout=100)

    return run


@pytest.mark.parametrize("debug", [[], ["-fsanitize=address"]], indirect=True)
def test_an_operator_is_followed_from_layer_to_layer(debug):
    said = debug("torch-break aten::twice", "run", *["torch-next"] * 3, "bt")
    assert re.findall(r"(?m)^(.*):\n(\S+) at ", said) == [
        ("aten::twice.int, autograd (AutogradCPU)", "recorded"),
        ("aten::twice.int, back end (CPU)", "at::native::twice"),
        ("aten::twice.int, kernel", "at::native::twice_kernel"),
        ("The body of the kernel's loop", "lambda"),
    ]
    assert re.findall(r"(?m)^#\d+ +(.*) \(\) at (.*):", said) == [
        ("lambda", "ATen/native/Twice.cpp"),
        ("at::native::twice_kernel", "ATen/native/Twice.cpp"),
        ("at::native::twice", "ATen/native/Twice.cpp"),
        ("wrapper", "ATen/RegisterCPU.cpp"),
        ("[generated] recorded", "autograd/VariableType.cpp"),
        ("main", "main.cpp"),
    ]


@pytest.mark.parametrize(
    "commands",
    [("torch-break mine::twice.default", "run"), ("break main.cpp:MARK", "run", "torch-next")],
)
def test_a_fallback_is_passed_for_the_operators_own_kernel(debug, commands):
    last = len((FIXTURE / "layers.cpp").read_text().splitlines()) - 1
    said = debug(*(command.replace("MARK", str(last)) for command in commands))
    assert "mine::twice, back end (CPU):\nat::native::twice at " in said


@pytest.mark.parametrize(("skip", "function"), [("on", "recorded"), ("off", "std::")])
def test_step_goes_through_the_dispatcher_until_that_is_turned_off(debug, skip, function):
    said = debug("break main", "run", f"torch-skip {skip}", "step", "frame")
    assert f"#0  {function}" in said


@pytest.mark.slow
@pytest.mark.parametrize(
    ("operator", "kernel"),
    [("aten::twice", "recorded(x=1)"), ("mine::twice.default", "wrapper(x=2)")],
)
def test_lldb_stops_in_an_operators_first_kernel(user, debug, tmp_path, operator, kernel):
    said = lldb(user, tmp_path, [f"torch-break {operator}", "process launch", "bt 1"])
    assert "frame #0" in said
    assert f"`{kernel}" in said.rpartition("frame #0")[2]
