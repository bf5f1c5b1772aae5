"""Finding the user's work in a fetched tree, and keeping it. Only what is ours is deleted."""

import os
import re
import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from torchsmith.base.errors import EditsError
from torchsmith.base.files import remove
from torchsmith.base.git import BASELINE, EMAIL, Git
from torchsmith.base.report import Reporter, indented
from torchsmith.base.workspace import Workspace
from torchsmith.source import baseline
from torchsmith.source.files import walk

# A line of a reflog that moved no further than to a commit that already existed.
_HARMLESS = re.compile(rf"<{EMAIL}>|\t(checkout|reset|fetch|pull|branch|clone)\b")


def find(tree: Path) -> list[str]:
    """One line for each edit, untracked file, commit and stash, in submodules too."""
    if not tree.is_dir() or not any(tree.iterdir()):
        return []
    if not (tree / ".git").is_dir() or Git(tree).commit_of(BASELINE) is None:
        return ["files that torchsmith has no baseline to compare with"]
    every = list(baseline.repositories(tree, BASELINE))
    known = {prefix for prefix, _, _ in every}
    found: list[str] = []
    for prefix, git, commit in every:
        found += _work_in(git, commit, prefix)
        for name in git.gitlinks(commit):  # git looks into none that is not checked out
            if f"{prefix}{name}/" not in known:
                found += [f"untracked: {prefix}{name}/{each}" for each in walk(git.folder / name)]
    return found


def _work_in(git: Git, commit: str, prefix: str) -> Iterator[str]:
    """With an index of its own, git reads every file, whatever its times and flags say."""
    differing = ("-z", "--name-only", "--ignore-submodules")
    # A checkout that was cut short has no index, and lacks files.
    whole = bool(git("ls-files"))
    staged = git.names("diff-index", "--cached", *differing, commit) if whole else []
    with git.spare_index(commit) as fresh:
        fresh("update-index", "-q", "--ignore-submodules", "--refresh")
        edited = fresh.names("diff-files", *differing, *([] if whole else ["--diff-filter=d"]))
        # No build writes here, so even a file that git ignores is the user's.
        new = baseline.without_litter(git.folder, fresh.names("ls-files", "-z", "--others"))
    yield from (f"edited: {prefix}{name}" for name in sorted({*staged, *edited} - {*new}))
    yield from (f"untracked: {prefix}{name}" for name in new)
    where = prefix and f" in {prefix[:-1]}".replace("%", "%%")
    not_ours = ["HEAD", "--branches", "--not", "--remotes", commit]
    yield from git.attempt("log", f"--format=commit{where}: %h %s", *not_ours).stdout.splitlines()
    yield from git("stash", "list", f"--format=stash{where}: %gs").splitlines()


def _may_hold_more(tree: Path) -> bool:
    """Whether git keeps anything of the user's that is on no branch: such as a dropped commit."""
    for folder, folders, files in os.walk(tree):
        inside = Path(folder).relative_to(tree).parts
        if ".git" not in inside:
            if inside and ".git" in folders:  # each of our submodules has a file there
                return True
            continue
        folders[:] = set(folders) - {"objects"}
        if inside[-1] in ("hooks", "worktrees", "notes"):
            if folders or not all(name.endswith(".sample") for name in files):
                return True
        elif "logs" in inside:
            logs = (Path(folder, name).read_text("utf-8", "replace") for name in files)
            if not all(_HARMLESS.search(line) for log in logs for line in log.splitlines()):
                return True
    return False


def refuse_unless_forced(tree: Path, action: str, force: bool) -> bool:
    """Whether the tree holds work, which the caller must then save."""
    found = find(tree)
    if found and not force:
        raise EditsError(
            f"{action} would lose your work in {tree}:{indented(found)}",
            "Keep it with `invoke patch --save NAME` there, or add --force to have it saved aside.",
        )
    return bool(found)


def remove_tree(
    tree: Path,
    action: str,
    workspace: Workspace,
    reporter: Reporter,
    force: bool,
    history_is_copied: bool = False,
) -> None:
    """Delete a fetched tree. One with anything of the user's is kept whole instead."""
    if refuse_unless_forced(tree, action, force) or (
        not history_is_copied and _may_hold_more(tree)
    ):
        kept = tree.rename(_new_folder(tree, workspace) / "source")
        reporter.say(f"Saved your work in {kept}")
    discard(tree, workspace)


def move_files(tree: Path, names: list[str], workspace: Workspace, reporter: Reporter) -> None:
    if not names:
        return
    folder = _new_folder(tree, workspace)
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(tree / name, folder / name)
    reporter.say(
        f"No build is known to have made these files, so they are now in {folder}:{indented(names)}"
    )


def copy_files(tree: Path, names: list[str], workspace: Workspace) -> Path:
    """Returns the folder that has the copies."""
    folder = _new_folder(tree, workspace)
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(tree / name, folder / name)
    return folder


def discard(tree: Path, workspace: Workspace) -> None:
    """Delete a tree in one step, so that an interruption leaves no half to pass for edits."""
    if tree.exists():
        remove(tree.rename(Path(tempfile.mkdtemp(dir=workspace.tmp)) / "source").parent)


def save_and_reset(tree: Path, workspace: Workspace, reporter: Reporter) -> None:
    """Return to the baseline, keeping the work as a patch. Branches and stashes stay in place."""
    git, work = Git(tree), baseline.commit_work(tree, ignored=True)
    folder = _new_folder(tree, workspace)
    git("update-ref", f"refs/torchsmith/saved/{folder.name}", work)
    patch = folder / "edits.patch"
    patch.write_bytes(baseline.diff(tree, BASELINE, work).encode(errors="surrogateescape"))
    baseline.check_out(tree, work, git("rev-parse", BASELINE).strip())
    reporter.say(f"Saved your work in {patch}; `git apply` brings it back")


def _new_folder(tree: Path, workspace: Workspace) -> Path:
    workspace.saved.mkdir(exist_ok=True)
    prefix = f"{tree.name}-{time.strftime('%Y%m%d-%H%M%S')}-"
    return Path(tempfile.mkdtemp(prefix=prefix, dir=workspace.saved))
