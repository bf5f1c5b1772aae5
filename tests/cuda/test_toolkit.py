import sys

import pytest

from support import cuda


def planned(user, name, *flags, **options):
    """One variable of the configure command."""
    lines = user("build", "--dry-run", *flags, **options).stdout.splitlines()
    assignments = (line.strip(" '\\").partition("=") for line in lines)
    return next(value for variable, _, value in assignments if variable == name)


def test_the_flag_beats_the_host_and_the_host_beats_a_download(user, tmp_path):
    given, on_host = cuda.toolkit(tmp_path / "given"), cuda.toolkit(tmp_path / "host")
    env = {"CUDA_HOME": str(on_host)}
    assert planned(user, "CUDA_HOME", "--cuda-home", given, env=env) == str(given)
    assert planned(user, "CUDA_HOME", env=env) == str(on_host)
    assert planned(user, "CUDA_HOME") == str(user.home / "toolkits/cuda-11.1")


def test_a_host_toolkit_of_another_version_is_passed_over(user, tmp_path):
    other = cuda.toolkit(tmp_path / "other", "13.0")
    env = {"CUDA_HOME": str(other), "PATH": f"{other}/bin:{user.env['PATH']}"}
    assert str(other) not in user("build", "--dry-run", env=env).stdout


def test_a_lock_with_nvcc_beats_the_host(user, tmp_path):
    env = {"CUDA_HOME": str(cuda.toolkit(tmp_path / "host", "12.4"))}
    nvcc = planned(user, "CUDACXX", "--recipe", "3.12-cuda124", env=env)
    assert nvcc == str(user.home / "envs/3.12-cuda124/bin/nvcc")


def test_another_version_is_refused_unless_allowed(user, tmp_path):
    other = cuda.toolkit(tmp_path / "other", "11.2")
    assert "is CUDA 11.2, and the recipe" in user.fails("build", "--cuda-home", other)
    assert planned(user, "CUDA_HOME", "--cuda-home", other, "--allow-cuda-mismatch") == str(other)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda home: (home / "bin/nvcc").unlink(), "has no bin/nvcc"),
        (lambda home: (home / "bin/nvcc").write_text("#!/bin/sh\n"), "does not report its version"),
        (lambda home: (home / "include/cusolverDn.h").unlink(), "is not a whole toolkit"),
        (lambda home: (home / "include/stdlib.h").touch(), "would replace the locked ones"),
    ],
)
def test_a_flawed_toolkit_is_refused(user, tmp_path, spoil, message):
    spoil(cuda.toolkit(tmp_path / "flawed"))
    assert message in user.fails("build", "--cuda-home", tmp_path / "flawed")


@pytest.mark.parametrize("flag", ["--arch=8.0", "--quick-kernels"])
def test_cuda_flags_are_refused_for_a_cpu_recipe(user, flag):
    assert "is for the CPU" in user.fails("build", "--recipe", "3.10-cpu", flag)


def test_a_build_keeps_the_toolkit_and_gpus_that_it_found(user, tmp_path):
    gpus = cuda.with_gpus(tmp_path / "gpus", ("Tesla T4", "7.5"))
    home = cuda.toolkit(tmp_path / "host")
    user("build", env={**gpus, "CUDA_HOME": str(home)})
    assert user("build", env={"CUDA_VISIBLE_DEVICES": ""}).stages == []
    assert user.evaluate("torch.version.cuda, torch.version.arch") == "11.1 7.5"

    said = user("build", "--arch", "sm_86").stderr
    assert "TORCH_CUDA_ARCH_LIST changes from 7.5 to 8.6" in said
    assert user.evaluate("torch.version.arch") == "8.6"
    # The table lists 8.0, and this nvcc does not.
    assert "cannot compile for compute capability 8.0" in user.fails("build", "--arch", "8.0")


def test_extensions_get_the_builds_nvcc_compiler_and_architectures(user, tmp_path):
    home = cuda.toolkit(tmp_path / "host")
    user("build", "--cuda-home", home, "--arch", "7.5,8.6")
    shown = ["run", "--", "sh", "-c", 'command -v nvcc; echo "$CUDAHOSTCXX" $TORCH_CUDA_ARCH_LIST']
    nvcc, compiler, architectures = user(*shown).stdout.split()
    assert (nvcc, architectures) == (f"{home}/bin/nvcc", "7.5;8.6")
    assert compiler == planned(user, "CXX", "--arch", "7.5")
    assert user(*shown, env={"TORCH_CUDA_ARCH_LIST": "6.1"}).stdout.split()[2] == "6.1"

    doctor = ["run", "--", sys.executable, "-m", "invoke", "doctor"]
    assert "ARCH_LIST" not in user.attempt(*doctor).stdout
    assert "ARCH_LIST" in user.attempt(*doctor, env={"TORCH_CUDA_ARCH_LIST": "6.1"}).stdout


def test_quick_kernels_add_to_the_users_nvcc_flags_until_withdrawn(user):
    user("env", "--set", "TORCH_NVCC_FLAGS=-lineinfo", "--quick-kernels")
    assert planned(user, "TORCH_NVCC_FLAGS") == "-lineinfo -Xcicc=-O1 -Xptxas=-O1"
    assert planned(user, "TORCH_NVCC_FLAGS", "--no-quick-kernels") == "-lineinfo"
