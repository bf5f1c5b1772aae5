import subprocess
import zipfile

import pytest

from support.user import edit


def wheel(folder, name, version):
    path = folder / f"{name}-{version}-py3-none-any.whl"
    info = f"{name}-{version}.dist-info"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr(f"{name}/__init__.py", "FROM_WHEEL = True\n")
        archive.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        )
        archive.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        archive.writestr(f"{info}/RECORD", "")
    return path


def test_using_a_build_never_starts_a_cold_one(user):
    for task in (["run", "--", "true"], ["shell"], ["gdb"]):
        assert "Build it with `invoke build" in user.fails(*task)
    assert not user.source.exists()


def test_run_and_shell_keep_the_users_folder_variables_arguments_and_status(user, tmp_path):
    user("compile")
    (folder := user.project / "elsewhere").mkdir()
    code = "import os, sys; print(os.getcwd(), os.environ['MINE'], sys.argv[1:]); sys.exit(7)"
    words = ["a b", "$HOME", "--debug", "--"]
    ran = user.attempt("run", "--", "python", "-c", code, *words, cwd=folder, env={"MINE": "kept"})
    assert (ran.status, ran.stdout) == (7, f"{folder} kept {words}\n")
    assert "Cannot run no-such-program" in user.fails("run", "--", "no-such-program")

    # There, `torch` is also the name of an unbuilt folder.
    from_source = {"cwd": user.source, "env": {"TORCHSMITH_PROJECT": str(user.project)}}
    assert user.evaluate("torch.call('twice', 4)", program="torchsmith", **from_source) == "8"

    with user.start("shell", stdin=subprocess.PIPE, env={"SHELL": "/bin/sh"}) as shell:
        typed = "python -c 'import torch; print(torch.GREETING)'\n"
        assert shell.communicate(typed)[0] == "hello\n"


def test_what_pip_installs_persists_beside_the_lock_and_cannot_replace_torch(user, tmp_path):
    user("compile")
    pip = ("run", "--", "pip", "install", "--no-index")
    user(*pip, wheel(tmp_path, "extra", "1.0"))
    assert not list(user.home.glob("envs/*/lib/python*/site-packages/extra"))
    assert "constraint" in user.attempt(*pip, wheel(tmp_path, "torch", "9.0")).stdout
    user(*pip, "--ignore-installed", wheel(tmp_path, "torch", "0.1.0"))

    user("clean")
    user("compile")
    assert user.evaluate("torch.GREETING, __import__('extra').FROM_WHEEL") == "hello True"


def test_the_only_build_is_used_and_its_python_works_by_its_path_alone(user):
    edit(user.release, "  full:", "  fast:\n    missed: no operator 'cube'\n  full:")
    user("compile", "--debug")
    ran = user("run", "--", "python", "-c", "import sys; print(sys.executable)")
    assert "Using the only finished build: 3.10-cpu-tiny debug" in ran.stderr
    assert "finished, add --recipe 3.10-cpu-tiny --debug" in user.fails("test", "--", "absent.py")
    assert "There is no finished release" in user.fails(
        "run", "--build-type", "release", "--", "true"
    )

    code = "import torch; print(torch.version.debug); raise ValueError(\"no operator 'cube'\")"
    alone = subprocess.run([ran.stdout.strip(), "-c", code], env={}, capture_output=True, text=True)
    assert alone.stdout == "True\n"
    assert alone.stderr.endswith("--debug --features fast`.\n")
    assert (user.source / "torch/version.py").readlink().parent == user.folder(
        "debug"
    ) / "tree/torch"


@pytest.mark.slow
def test_pip_keeps_to_what_the_build_was_compiled_against(user, tmp_path):
    user("env")
    (packages,) = user.home.glob("envs/3.10-cpu-tiny/lib/python3.10/site-packages")
    (locked := packages / "numpy-1.0.dist-info").mkdir()
    try:
        user("build")
        install = ("run", "--", "pip", "install", "--no-index", wheel(tmp_path, "numpy", "2.0"))
        assert "constraint" in user.attempt(*install).stdout
        extras = user.home / "extras/3.10-cpu-tiny/lib/python3.10/site-packages"
        (extras / "numpy-2.0.dist-info").mkdir()
        assert "numpy 2.0 in front of the build's own 1.0" in user.fails("build", "--no-doctor")
        assert "pip uninstall numpy" in user.attempt("doctor").stdout
    finally:
        locked.rmdir()

    (extras / "vision").mkdir()
    library = f"-L{user.folder()}/tree/torch/lib", "-Wl,--no-as-needed", "-lc10"
    args = ["cc", "-shared", "-fPIC", "-xc", "-", "-o", extras / "vision/_C.so", *library]
    subprocess.run(args, input=b"void newer(); void use() { newer(); }", check=True)
    assert "vision was compiled for another torch: undefined symbol: newer" in user("test").stderr
