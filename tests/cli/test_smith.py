import hashlib
import shutil
import subprocess
import sys

from support.user import REPOSITORY

AS_OLD_PYTHON = (
    "import runpy, sys; sys.version_info = (3, 7); runpy.run_path('smith', None, '__main__')"
)


def test_an_old_python_can_start_it_and_cannot_install_it(tmp_path):
    def start():
        command = [sys.executable, "-c", AS_OLD_PYTHON, "status"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    shutil.copy(REPOSITORY / "smith", tmp_path)
    (tmp_path / "pyproject.toml").touch()
    assert "needs Python 3.10" in start().stderr
    assert not (tmp_path / ".venv").exists()

    (tmp_path / ".venv/bin").mkdir(parents=True)
    (tmp_path / ".venv/bin/python").symlink_to(shutil.which("echo"))
    (tmp_path / ".venv/installed").write_text(hashlib.sha256(bytes(tmp_path)).hexdigest())
    assert start().stdout == f"-m invoke --search-root {tmp_path} status\n"
