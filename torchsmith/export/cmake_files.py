"""Making an SDK's CMake package files look only inside it."""

from __future__ import annotations

import os
import re
from pathlib import Path

from torchsmith import payload
from torchsmith.build import Build
from torchsmith.export.bundle import Bundle

_OURS = payload.FOLDER / "cmake"


def relocate(build: Build, bundle: Bundle) -> None:
    folder = bundle.root / "share" / "cmake"
    # Upstream's versions search the machine for these, and stop if protobuf is not there.
    for name, library in (("protobuf", "libprotobuf.so*"), ("mkl", "libmkl_*")):
        theirs = folder / "Caffe2" / "public" / f"{name}.cmake"
        if theirs.exists() and any(bundle.root.glob(f"lib/{library}")):
            theirs.write_bytes((_OURS / theirs.name).read_bytes())
    # Upstream stops without cuDNN, which no toolkit has, and seeks it by its name for linking.
    if cudnn := next(bundle.root.glob("lib/libcudnn.so.*"), None):
        bundle.link(cudnn.with_name("libcudnn.so"), cudnn)
    copies = {original: path for path, original in bundle.origins.items()}
    for path in sorted(folder.rglob("*.cmake")):
        _repoint(build, bundle, path, copies)
    embed = folder / "TorchPython" / "TorchPythonConfig.cmake"
    embed.parent.mkdir(parents=True, exist_ok=True)
    text = (_OURS / embed.name).read_text("utf-8")
    embed.write_text(text.replace("@PYTHON_VERSION@", build.python_version), "utf-8")


def _repoint(build: Build, bundle: Bundle, path: Path, copies: dict[Path, Path]) -> None:
    """CMake writes the whole path of a library that is not one of its own targets."""

    def inside(found: re.Match[str]) -> str:
        named = Path(found.group())
        folder = "include" if "include" in named.parts else "lib"
        place = copies.get(named.resolve(), bundle.root / folder)
        return f"${{CMAKE_CURRENT_LIST_DIR}}/{os.path.relpath(place, path.parent)}"

    text = path.read_text("utf-8", "surrogateescape")
    workspace = re.compile(rf"{re.escape(str(build.workspace.root))}/[^\s\";,>)]*")
    path.write_text(workspace.sub(inside, text), "utf-8", "surrogateescape")
