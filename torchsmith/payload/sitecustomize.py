"""Makes `import torch` find the build even from the source folder, whose torch is unbuilt.

In a sanitised build it also starts Python again with the runtime, which no other program gets.
"""

import os
import sys
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Optional

_SITE = Path(__file__).parent


class _BuildFirst:
    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> Optional[ModuleSpec]:
        if name == "numpy" and (_SITE / "blas.so").exists():
            import ctypes

            # The lock's NumPy loads MKL for the whole process, where it would take torch's calls.
            ctypes.CDLL(str((_SITE / "blas.so").resolve()), ctypes.RTLD_GLOBAL)
        if path is None and (_SITE / name).is_symlink():
            return PathFinder.find_spec(name, [str(_SITE)])
        return None


def _load_sanitizers(record: Path) -> None:
    import json

    if "TORCHSMITH_PRELOAD" in os.environ:  # this is the second start
        os.environ["LD_PRELOAD"] = os.environ.pop("TORCHSMITH_PRELOAD")
        return
    wanted = json.loads(record.read_bytes())
    for name, ours in wanted["variables"].items():
        if not os.environ.get(name, "").startswith(ours):
            os.environ[name] = f"{ours}:{os.environ.get(name, '')}"
    if wanted["preload"]:
        os.environ["TORCHSMITH_PRELOAD"] = earlier = os.environ.get("LD_PRELOAD", "")
        os.environ["LD_PRELOAD"] = " ".join([*wanted["preload"], earlier])
        words = Path("/proc/self/cmdline").read_bytes().split(b"\0")[:-1]
        os.execv(os.path.realpath("/proc/self/exe"), words)


if (_SITE / "sanitizers.json").exists():
    _load_sanitizers(_SITE / "sanitizers.json")
sys.meta_path.insert(0, _BuildFirst)
# Each companion's own locked packages come last.
sys.path += [str(folder.resolve()) for folder in sorted(_SITE.glob("*.packages"))]
