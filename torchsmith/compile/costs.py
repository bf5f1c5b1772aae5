"""How long a file takes to compile, guessed from its text and from what it includes.

The unit is roughly a second of a debug build. Only the proportions matter.
"""

from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from torchsmith.compile.includes import Survey, members
from torchsmith.compile.ninja_file import Unit, unescape

# Templates are instantiated by these few idioms.
_IDIOMS = (("\n", 0.0007), ("AT_DISPATCH", 0.2), (".impl(", 0.025), (".typed<", 0.03))
_PER_BYTE = 1e-6
_PER_TEMPLATE = 2e-3
_LIBRARY = 1.0  # the C++ library's headers, which a survey leaves out
_BINDINGS = 5.0  # what pybind11 instantiates
_PER_BINDING = 0.12
_WITH_PRELUDE = 0.6  # of the headers' cost remains
# nvcc parses a file three times, and then compiles its kernels.
_BY_SUFFIX = {".c": 0.15, ".S": 0.15, ".cu": 3.0}
# Averages of C++ files, by the top folder. Generated ones are in build/.
_BY_FOLDER = {"aten": 7.0, "torch": 11.0, "functorch": 11.0, "test": 11.0, "build": 20.0}
_WITHOUT_ATEN = 1.5


class Cost(NamedTuple):
    headers: float  # which a batch pays once
    own: float


class Scale:
    """Weighs sets of the files that a survey has read so far."""

    def __init__(self, survey: Survey) -> None:
        outlines = survey.outlines
        self._each = [o.size * _PER_BYTE + o.count("template") * _PER_TEMPLATE for o in outlines]
        self._binding = sum(
            1 << number
            for number, outline in enumerate(outlines)
            if any(include.name.startswith("pybind11/") for include in outline.directives.includes)
        )

    def text(self, files: int) -> float:
        return sum(self._each[file] for file in members(files))

    def bind(self, files: int) -> bool:
        return bool(files & self._binding)

    def libraries(self, files: int) -> float:
        return _LIBRARY + _BINDINGS * self.bind(files)


def of_files(survey: Survey, reach: dict[int, int]) -> dict[int, Cost]:
    weights = Scale(survey)

    def cost(file: int) -> Cost:
        headers = weights.text(reach[file]) + weights.libraries(reach[file])
        scale = _BY_SUFFIX.get(PurePosixPath(survey.names[file]).suffix, 1.0)
        own = 0.4 + sum(survey.outlines[file].count(idiom) * time for idiom, time in _IDIOMS)
        if weights.bind(reach[file]):  # elsewhere, .def only adds a schema
            own += survey.outlines[file].count(".def(") * _PER_BINDING
        return Cost(round(scale * headers, 1), round(scale * own, 1))

    return {file: cost(file) for file in reach}


def together(costs: Iterable[Cost], has_prelude: bool) -> float:
    headers, own = zip(*costs, strict=True)
    return float(round(max(headers) * (_WITH_PRELUDE if has_prelude else 1) + sum(own), 1))


def by_place(units: Mapping[str, Unit]) -> dict[str, float]:
    """For a plain build, which must not spend time on a survey. Both are by object."""

    def cost(unit: Unit) -> float:
        path = PurePosixPath(unit.source)
        is_torchs = path.suffix in (".cpp", ".cu") and not unit.is_vendored
        usual = _BY_FOLDER.get(path.parts[0], _WITHOUT_ATEN) if is_torchs else _WITHOUT_ATEN
        return usual * _BY_SUFFIX.get(path.suffix, 1.0)

    return {unescape(name): cost(unit) for name, unit in units.items()}
