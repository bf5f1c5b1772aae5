"""Choosing preludes: the headers that many compile steps have in common, to be parsed once.

A step gets a prelude only if it includes all of those headers anyway, so that nothing but
their order changes. Sets of files, and sets of steps, are integers as in a survey.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from torchsmith.compile.costs import Scale
from torchsmith.compile.includes import Survey, members, union
from torchsmith.compile.ninja_file import Unit

MOST = 12  # with gcc, each takes about 500 MB while the build runs

# Making a prelude takes as long as this many of its uses save.
_PRICE = 2.7
_LEAST_SECONDS = 2.0  # that it saves beyond that
# These only add macros to the C library's headers, so a file that misses them does not compile.
_HARMLESS = re.compile(r"__STDC_\w+_MACROS|_USE_MATH_DEFINES")


class Prelude(NamedTuple):
    headers: tuple[str, ...]  # as an #include names them
    users: tuple[str, ...]  # objects, of which a batch has several


@dataclass(eq=False)
class _Step:
    units: Mapping[str, Unit]  # by object
    sources: list[int]
    sure: int
    reach: int
    saved: float = 0
    prelude: tuple[str, ...] = ()

    @property
    def unit(self) -> Unit:
        return next(iter(self.units.values()))


class _Offer(NamedTuple):
    seconds: float  # that each user saves
    headers: int
    users: list[_Step]

    @property
    def gain(self) -> float:
        return sum(max(0, self.seconds - step.saved) for step in self.users) - _PRICE * self.seconds


def choose(survey: Survey, compiled: Iterable[Mapping[str, Unit]]) -> tuple[Prelude, ...]:
    """`compiled` has the units of each step."""
    steps = [step for units in compiled if (step := _step(survey, units))]
    scale, macros = Scale(survey), _Macros(survey, steps)
    alike = defaultdict(list)
    for step in filter(macros.are_understood, steps):
        alike[step.unit.flags].append(step)
    offers = [offer for group in alike.values() for offer in _offers(group, scale)]
    made: list[tuple[str, ...]] = []
    checked = {}
    while offers and len(made) < MOST:
        best = max(offers, key=lambda offer: offer.gain)
        if best.gain < _LEAST_SECONDS:
            break
        offers.remove(best)
        if id(best) not in checked:
            # Checking is slow, and can only lower the gain.
            names, offer = _checked(survey, scale, macros, best)
            checked[id(offer)] = names, offer
            offers.append(offer)
            continue
        made.append(checked[id(best)][0])
        for step in (step for step in best.users if step.saved < best.seconds):
            step.saved, step.prelude = best.seconds, made[-1]
    return tuple(
        Prelude(names, tuple(key for step in steps if step.prelude is names for key in step.units))
        for names in made
    )


def _step(survey: Survey, units: Mapping[str, Unit]) -> _Step | None:
    files = {key: survey.number(f"{survey.paths.view}/{u.source}") for key, u in units.items()}
    found = [(file, units[key]) for key, file in files.items() if file is not None]
    if not found or not found[0][1].edge.rule.startswith("CXX"):
        return None
    sure, reach = (union(survey.reach(*pair, surely) for pair in found) for surely in (True, False))
    return _Step(units, [file for file, _ in found], sure, reach)


def _offers(steps: Sequence[_Step], scale: Scale) -> Iterator[_Offer]:
    """For each set of steps that share some header, all that they share."""
    including: dict[int, int] = defaultdict(int)
    for number, step in enumerate(steps):
        for header in members(step.sure):
            including[header] |= 1 << number
    shared: dict[int, int] = defaultdict(int)
    for header, users in including.items():
        if users.bit_count() > _PRICE:
            shared[users] |= 1 << header
    seconds = {users: scale.text(headers) for users, headers in shared.items()}
    for users in shared:
        wider = [others for others in shared if others & users == users]
        headers = union(shared[others] for others in wider)
        saved = sum(seconds[others] for others in wider) + scale.libraries(headers)
        yield _Offer(saved, headers, [steps[number] for number in members(users)])


def _checked(
    survey: Survey, scale: Scale, macros: "_Macros", offer: _Offer
) -> tuple[tuple[str, ...], _Offer]:
    """The includes that bring in an offer's headers, and what is left of the offer with them."""
    first, names, seen = offer.users[0], [], set()
    sure = reach = 0
    waiting = [pair for file in first.sources for pair in survey.leading(file, first.unit)][::-1]
    while waiting:
        header, name = waiting.pop()
        if header in seen or sure >> header & 1:
            continue
        seen.add(header)
        if name and offer.headers >> header & 1 and survey.outlines[header].directives.guarded:
            names.append(name)
            sure |= survey.reach(header, first.unit, surely=True)
            reach |= survey.reach(header, first.unit)
        else:
            waiting += survey.leading(header, first.unit)[::-1]
    ahead = macros.affecting(reach) & ~reach
    users = [step for step in offer.users if names and not step.reach & ahead]
    return tuple(names), _Offer(scale.text(sure) + scale.libraries(sure), sure, users)


class _Macros:
    """A header must not move ahead of a macro that it would have seen."""

    def __init__(self, survey: Survey, steps: Sequence[_Step]) -> None:
        self._outlines = survey.outlines
        sources = {file for step in steps for file in step.sources}
        self._setting: dict[str, int] = defaultdict(int)
        self._tested: set[str] = set()  # by headers
        for file, outline in enumerate(survey.outlines):
            found = outline.directives
            for name in found.early if file in sources else found.certain:
                self._setting[name] |= 1 << file
            self._tested |= set() if file in sources else found.tested

    def are_understood(self, step: _Step) -> bool:
        """One that no header of PyTorch's tests is meant for the system's, which are not read."""
        early = (name for file in step.sources for name in self._outlines[file].directives.early)
        return all(_HARMLESS.fullmatch(n) or (n in self._tested and n[0] != "_") for n in early)

    def affecting(self, headers: int) -> int:
        tested = {n for file in members(headers) for n in self._outlines[file].directives.tested}
        return union(self._setting.get(n, 0) for n in tested if not _HARMLESS.fullmatch(n))
