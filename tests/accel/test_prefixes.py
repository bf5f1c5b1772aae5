import re

import pytest

from support import cases
from support.cases import PROBE, READERS, events
from support.upstream import FIXTURE

COST = (FIXTURE / "cases/early-instance/base/csrc/cost.h").read_text()
PLANNER = (FIXTURE / "cases/early-instance/base/csrc/ops/planner.cpp").read_text()
# Its answer is 50, or 10 if a template of cost.h's is instantiated early.
TELLTALE = {
    **cases.readers("cost.h"),
    "csrc/cost.h": COST,
    "csrc/late.h": "#pragma once\n",
    "csrc/ops/planner.cpp": f'#include "bulk.h"\n{PLANNER}#include "late.h"\n',
}
CLANG = ("--debug", "--compiler", "clang")


def messages(text):
    """The compiler's, without the folders that differ between builds."""
    lines = re.sub(r"\x1b\[[\d;]*[mK]", "", text).splitlines()
    found = (re.sub(r"\S*/csrc/", "", line) for line in lines)
    return sorted(line for line in found if re.search(r"^\S+:\d+:\d+: |^ +\d* \| ", line))


@pytest.mark.parametrize(
    ("flags", "event", "answer"),
    [
        (CLANG, "early", "10.0"),
        (("--compiler", "clang"), "shared", "50.0"),
        (("--debug",), "shared", "50.0"),
    ],
)
def test_only_a_debug_build_with_clang_takes_the_liberty(user, tmp_path, flags, event, answer):
    cases.checkout(user, tmp_path / "tree", TELLTALE)
    user("compile", *flags, "--jobs", "1")
    made = events(user)
    assert made["planner"] == event or made["planner"] == "plain" != event != "early"
    assert sum(made[f"reader{n}"] == event for n in range(READERS)) >= READERS - 2
    assert user.evaluate(PROBE, *flags) == answer
    assert not list(cases.folder_of(user).rglob("*.pch"))
