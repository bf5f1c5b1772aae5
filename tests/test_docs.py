"""The manual's links, commands and examples are held against the product."""

import re
import shlex

import pytest

from support.user import REPOSITORY
from torchsmith.cli.program import collection
from torchsmith.spec.catalog import Catalog

PAGES = [*sorted(REPOSITORY.glob("*.md")), *sorted(REPOSITORY.glob("docs/**/*.md"))]
TASKS = collection(REPOSITORY).tasks


def blocks(page, language):
    text = (REPOSITORY / "docs" / page).read_text()
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def anchors(page):
    titles = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_commands_name_real_tasks_and_flags():
    text = "\n".join(page.read_text() for page in PAGES)
    commands = re.findall(r"\./smith ((?!nox|TASK)[a-z][^`#)\n]*?)(?: -- |[`#)\n])", text)
    assert len(commands) > 40
    for name, *words in map(shlex.split, commands):
        known = {f"--{flag.name}" for flag in TASKS[name].definition.flags}
        assert {word for word in words if word.startswith("--")} <= known, (name, words)


def test_every_task_and_flag_is_in_the_manual():
    text = "\n".join(page.read_text() for page in PAGES)
    names = {f"--{flag.name}" for task in TASKS.values() for flag in task.definition.flags}
    positional = {"--file", "--log"}
    assert [name for name in names - positional if not re.search(rf"{name}\b(?!-)", text)] == []
    assert [name for name in TASKS if f"`{name}`" not in text] == []


def test_the_example_recipes_have_all_that_a_build_needs(tmp_path):
    (tmp_path / "environments").mkdir()
    names = ("3.10-cpu-mine", "3.9-cpu")
    for name, text in zip(names, blocks("how-to/write-a-recipe.md", "yaml"), strict=True):
        (tmp_path / f"environments/{name}.yaml").write_text(text)
        recipe = Catalog(tmp_path).recipe(name)
        release = Catalog(tmp_path).release(recipe.torch)
        named = {re.split("[<=>]", spec)[0] for spec in recipe.requirements.conda}
        assert {*release.requires, "gxx_linux-64", "libprotobuf"} <= named


def test_the_example_release_file_changes_only_what_it_names(tmp_path):
    (tmp_path / "environments/releases").mkdir(parents=True)
    (text,) = blocks("reference/releases.md", "yaml")
    (tmp_path / "environments/releases/2.6.0.yaml").write_text(text)
    theirs, ours = (Catalog(root).release("2.6.0") for root in (tmp_path, REPOSITORY))
    assert (theirs.supports["gcc"].newest, "cudnn" in theirs.supports) == ("15", False)
    assert theirs.requires == (*ours.requires, "scipy")
    assert (theirs.archive, theirs.tarball) == (ours.archive, ours.tarball)
