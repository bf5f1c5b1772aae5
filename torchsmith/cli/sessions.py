"""Nox sessions, generated from the recipes. They share Invoke's workspace."""

import itertools
import os
import re
import shlex
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

import nox

from torchsmith.base import secrets
from torchsmith.spec.catalog import Catalog
from torchsmith.spec.recipe import BUILD_TYPES, RecipeId

# Nox would otherwise kill the build 0.3 s after Ctrl-C, before it has stopped its compilers.
_STOP_SECONDS = 30


def add_build_sessions(project: Path) -> None:
    """Register `build-<recipe>` and `build-<recipe>-<type>`. None of them runs by default."""
    recipes = Catalog(project.resolve()).recipe_ids()
    # Any other pair is a session only when it is asked for. `build` derives it, or says why not.
    for recipe in dict.fromkeys([*recipes, *_asked_for()]):
        for build_type in (None, *BUILD_TYPES):
            _add(project.resolve(), recipe, build_type, is_locked=recipe in recipes)


def _asked_for() -> Iterable[RecipeId]:
    """The recipes that this command's session names would stand for."""
    words = [*itertools.takewhile("--".__ne__, sys.argv), os.environ.get("NOXSESSION", "")]
    session = rf"(?:^|[ ,=]|-s)build-([^ ,]+?)(?:-(?:{'|'.join(BUILD_TYPES)}))?(?=$|[ ,])"
    return filter(None, map(RecipeId.parse, re.findall(session, " ".join(words))))


def _with_secrets_apart(given: Sequence[str]) -> tuple[list[str], dict[str, str]]:
    """Nox prints its commands, so an option's secret goes in a variable."""
    words, options = [], []
    for word in given:
        name, _, value = (option := word.removeprefix("--set=")).partition("=")
        shown = secrets.sealed(value, name)
        words.append(word.removesuffix(value) + shown)
        options += [option] if shown != value else []
    joined = f"{os.environ.get('TORCHSMITH_SET', '')} {shlex.join(options)}"
    return words, {"TORCHSMITH_SET": joined} if options else {}


def _add(project: Path, recipe: RecipeId, build_type: str | None, is_locked: bool) -> None:
    def build(session: nox.Session) -> None:
        pair = ["--python", recipe.python, "--cuda", recipe.cuda]
        is_open = not is_locked or any(word.startswith("--torch") for word in session.posargs)
        chosen = pair if is_open and not recipe.label else ["--recipe", str(recipe)]
        chosen += ["--build-type", build_type] if build_type else []
        words, variables = _with_secrets_apart(session.posargs)
        with session.chdir(session.invoked_from):
            session.run(
                *(sys.executable, "-m", "torchsmith", "build", *chosen, *words),
                env={"TORCHSMITH_PROJECT": str(project), **variables},
                stderr=None,
                interrupt_timeout=_STOP_SECONDS,
            )

    build.__doc__ = f"Build and test {recipe} in {build_type or 'its default build type'}."
    tags = ["build", f"py{recipe.python}", *sorted({recipe.cuda_tag[:4], recipe.cuda_tag})]
    nox.session(
        name="-".join(filter(None, ["build", str(recipe), build_type])),
        python=False,
        default=False,
        tags=[build_type] if build_type else tags,
    )(build)
