"""A build's batches: planned once, then kept, so that one change disturbs only one of them."""

import functools
import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
from msgspec.structs import asdict, replace

from torchsmith.base.files import digest, read_state, sha256_of, write_state
from torchsmith.base.git import Git
from torchsmith.compile import packing, plan_cache
from torchsmith.compile.ninja_file import Unit, matches
from torchsmith.compile.outline import Outline
from torchsmith.compile.planning import Arrangement
from torchsmith.spec.build import Build, Paths
from torchsmith.spec.release import BATCHING_RULES

# More new or changed files than this, none of them being edited, means another branch.
REPLAN_OVER = 24

# The first release's plans do not know the order of initialisers, and keep these ahead instead.
_FIRST_PROVIDERS = ("VmapModeRegistrations.cpp", "BatchRulesBinaryOps.cpp", "cpu/fbgemm_utils.cpp")


class Plan(Arrangement, frozen=True):
    contents: dict[str, str] = msgspec.field(default_factory=dict)  # each source's hash back then
    failed: tuple[str, ...] = ()  # sources that compile only alone
    groups: str | None = None
    method: str = "lists"  # or "rules", or "none" while the build is not batched
    rules: int = 1


@dataclass(frozen=True)
class Batch:
    name: str
    members: list[Unit]
    text: str


@dataclass(frozen=True)
class Layout:
    batches: Sequence[Batch] = ()
    initialising: frozenset[str] = frozenset()  # objects whose order in a link must not change
    providers: frozenset[str] = frozenset()  # objects that stay ahead of all that follow them
    guards: Sequence[str] = ()


def read(paths: Paths) -> Plan:
    state = paths.state("batches")
    return _parsed(state, _mark(state))


@functools.lru_cache(maxsize=1)
def _parsed(state: Path, mark: str) -> Plan:
    """One edit asks for the plan several times."""
    return msgspec.convert(read_state(state), Plan)


def _mark(state: Path) -> str:
    return sha256_of(state) if state.exists() else ""


def _write(paths: Paths, plan: Plan) -> None:
    write_state(paths.state("batches"), msgspec.to_builtins(plan, order="deterministic"), None)


def changed(paths: Paths) -> list[str]:
    """The files that differ from when the plan was made. Each compiles alone."""
    return [name for name, old in read(paths).contents.items() if _content(paths, name) != old]


def fingerprint(paths: Paths, differing: Iterable[str]) -> str:
    """Changes with the plan, and when an edit gives a file its first initialiser, or takes it."""
    return digest(_mark(paths.state("batches")), sorted(_inert(paths, differing)))


def is_outdated(build: Build, units: Mapping[str, Unit], differing: Iterable[str]) -> bool:
    """`differing` is what `changed` gave."""
    plan = read(build.paths)
    sources = {unit.source for unit in units.values() if unit.batchable}
    strays = (sources - _edited(build.paths)) - (plan.contents.keys() - differing)
    if plan == Plan() or len(strays) > REPLAN_OVER:
        return True
    if plan.method == "lists":
        regrouped = bool(build.release.batching.groups) and plan.groups != _groups(build)
        return build.batched and (regrouped or not any(build.paths.cmake_dir.glob("batch-*.cpp")))
    wanted = ("rules", BATCHING_RULES, _groups(build))
    return build.batched and (plan.method, plan.rules, plan.groups) != wanted


def make_plan(
    build: Build, units: Mapping[str, Unit], links: Sequence[Sequence[str]], jobs: int
) -> None:
    """A build without batches has one too, to tell what files cost and which are edited."""
    paths, edited = build.paths, _edited(build.paths)
    sources = sorted({unit.source for unit in units.values() if unit.batchable})
    contents = {name: "edited" if name in edited else _content(paths, name) for name in sources}
    found = plan_cache.arrangement(build, units, links, jobs)
    plan = Plan(**asdict(found), contents=contents, groups=_groups(build), rules=BATCHING_RULES)
    _write(paths, replace(plan, method="rules" if build.batched else "none"))


def current(
    build: Build, units: Mapping[str, Unit], links: Sequence[Sequence[str]], differing: list[str]
) -> Layout:
    if not build.batched:
        return Layout()
    plan, batching, choices = read(build.paths), build.release.batching, build.choices
    providers, initialising = batching.providers, set[str]()
    if plan.method == "lists":
        plan, providers = _as_first_compiled(build.paths, plan, units), providers + _FIRST_PROVIDERS
    else:
        initialising = _initialising(build.paths, plan, units, differing)
    in_order = (key for link in links for key in link if key in initialising)
    rank = {key: at for at, key in enumerate(in_order)}
    gone = {*differing, *plan.failed}
    alone = (*batching.alone, *providers, *choices.debug_files, *choices.sanitize_files)
    batches = []
    for name, keys in plan.batches.items():
        keys = [key for key in keys if key in units and units[key].batchable]
        keys = [key for key in keys if units[key].source not in gone]
        keys = [key for key in keys if not matches(units[key].source, alone)]
        keys = [key for key in keys if units[key].flags == units[keys[0]].flags]
        for number, part in enumerate(packing.unbroken(keys, rank)):
            if len(members := [units[key] for key in part]) > 1:
                own = name.replace(".cpp", f"-{number + 1}.cpp") if number else name
                batches.append(Batch(own, members, _text(members, plan.macros)))
    return Layout(
        batches,
        frozenset(initialising),
        frozenset(key for key, unit in units.items() if matches(unit.source, providers)),
        (*plan.guards, *batching.unguarded),
    )


def prelude_users(plan: Plan, batches: Sequence[Batch]) -> dict[str, int]:
    """By object, each unit's prelude. One that has left its batch may not include all of it."""
    planned = {key for keys in plan.batches.values() for key in keys}
    left = planned - {member.edge.outputs[0] for batch in batches for member in batch.members}
    return {k: n for n, prelude in enumerate(plan.preludes) for k in prelude.users if k not in left}


def set_failed(paths: Paths, sources: Iterable[str]) -> None:
    """Remember that these files compile alone and not in their batch."""
    plan = read(paths)
    _write(paths, replace(plan, failed=(*plan.failed, *sources)))


def set_initialising(paths: Paths, sources: Iterable[str]) -> None:
    plan = read(paths)
    _write(paths, replace(plan, inert=plan.inert - set(sources)))


def _initialising(
    paths: Paths, plan: Plan, units: Mapping[str, Unit], differing: list[str]
) -> set[str]:
    """The objects that may run code at start-up. New and generated files are taken to."""
    inert = plan.inert - {*differing} | _inert(paths, differing)
    return {key for key, unit in units.items() if unit.source not in inert}


def _inert(paths: Paths, sources: Iterable[str]) -> set[str]:
    files = {name: paths.view / name for name in sources if (paths.view / name).is_file()}
    return {n for n in files if not Outline(files[n].read_text("utf-8", "replace")).initialises}


def _as_first_compiled(paths: Paths, plan: Plan, units: Mapping[str, Unit]) -> Plan:
    """The first release took exceptions from lists, so only its batch files say what is safe."""
    files = (paths.cmake_dir / name for name in plan.batches)
    text = "".join(file.read_text("utf-8") for file in files if file.is_file())
    safe = set(re.findall(r'^#include "\.\./(.*)"$', text, re.MULTILINE))
    kept = {
        name: [key for key in keys if key in units and units[key].source in safe]
        for name, keys in plan.batches.items()
    }
    return replace(plan, batches=kept)


def _groups(build: Build) -> str:
    return digest(build.release.batching.groups)


def _edited(paths: Paths) -> set[str]:
    return set(Git(paths.source).edited("--untracked-files=all"))


def _content(paths: Paths, source: str) -> str:
    try:
        return hashlib.sha256((paths.view / source).read_bytes()).hexdigest()[:16]
    except FileNotFoundError:
        return "deleted"


def _text(members: list[Unit], macros: Mapping[str, Sequence[str]]) -> str:
    lines = []
    for member in members:
        lines.append(f'#include "../{member.source}"')
        lines += [f"#undef {name}" for name in macros.get(member.source, ())]
    return "\n".join([*lines, ""])
