"""How long a file takes to compile, guessed from its folder and its language.

The unit is roughly a second of a debug build. Only the proportions matter.
"""

from collections.abc import Mapping
from pathlib import PurePosixPath

from torchsmith.compile.ninja_file import Unit, unescape

# nvcc parses a file three times, and then compiles its kernels.
_BY_SUFFIX = {".c": 0.15, ".S": 0.15, ".cu": 3.0}
# Averages of C++ files, by the top folder. Generated ones are in build/.
_BY_FOLDER = {"aten": 7.0, "torch": 11.0, "functorch": 11.0, "test": 11.0, "build": 20.0}
_WITHOUT_ATEN = 1.5


def by_place(units: Mapping[str, Unit]) -> dict[str, float]:
    """Both are by object."""

    def cost(unit: Unit) -> float:
        path = PurePosixPath(unit.source)
        is_torchs = path.suffix in (".cpp", ".cu") and not unit.is_vendored
        usual = _BY_FOLDER.get(path.parts[0], _WITHOUT_ATEN) if is_torchs else _WITHOUT_ATEN
        return usual * _BY_SUFFIX.get(path.suffix, 1.0)

    return {unescape(name): cost(unit) for name, unit in units.items()}
