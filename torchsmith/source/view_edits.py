"""What becomes of a file that is saved in a build's view, and not in the source."""

from __future__ import annotations

import shutil
from pathlib import Path

from torchsmith.base import host
from torchsmith.base.errors import EditsError
from torchsmith.base.report import Reporter, indented
from torchsmith.source import additions, edits, survey
from torchsmith.source.files import SourceFiles, mark_of
from torchsmith.source.owned import Owned
from torchsmith.source.shown import built_contents, files_of, holds_what_was_built
from torchsmith.spec.build import Build, Paths


def stranded(folder: Path) -> list[str]:
    """Files that were edited or made in a build folder's view, and not in the source.

    sed, and an editor that saves by renaming, replace a link.
    """
    return [] if host.is_windows() else _unrecorded(files_of(folder), Owned.of(folder))


def carry(build: Build, reporter: Reporter) -> None:
    if not host.is_windows():
        shown, copies = files_of(build.paths.folder), Owned.of(build.paths.folder)
        _carry(build, _unrecorded(shown, copies), shown, copies, reporter)


def take_in(
    build: Build, shown: SourceFiles, copies: Owned, doubts: survey.Doubts, reporter: Reporter
) -> bool:
    """See to every edit in the view, before that is laid again. Returns whether it has any."""
    names = _unrecorded(shown, copies, doubts)
    if host.is_windows():
        _keep_in_view(build.paths, names, copies, reporter)
    else:
        _carry(build, names, shown, copies, reporter)
    _copy_edited_outputs(build.paths, shown, copies, reporter)
    return bool(names)


def _unrecorded(
    shown: SourceFiles, copies: Owned, within: survey.Doubts | None = None
) -> list[str]:
    """Without a record nothing shows who wrote a file, so `sync` and `clean` only save it."""
    foreign = survey.differences(shown, copies, within)[1] if copies.is_recorded else []
    return survey.unlike_source(shown, copies.folder / "tree", foreign)


def _keep_in_view(paths: Paths, names: list[str], copies: Owned, reporter: Reporter) -> None:
    """With no guard, the build may have made these changes, so none may reach the source."""
    if not names:
        return
    folder = edits.copy_files(paths.view, names, paths.workspace)
    copies.rewritten.update(filter(copies.note, names))
    reporter.say(
        f"You or the build changed these files in the build's view. That lasts until they change "
        f"in the source, so there is a copy in {folder}:{indented(names)}"
    )


def _carry(
    build: Build, names: list[str], shown: SourceFiles, copies: Owned, reporter: Reporter
) -> None:
    """Write to the source what the user saved in the view, where nothing else is lost by it."""
    paths = build.paths
    supplied = tuple(f"{name}/" for name in additions.submodules(paths).folders)

    def is_safe(name: str) -> bool:
        original = paths.source / name
        if name in shown.elsewhere or name in copies.rewritten or name.startswith(supplied):
            return False
        if name not in shown.marks:
            return not original.exists()
        return original.exists() and is_unchanged(name, original)

    def is_unchanged(name: str, original: Path) -> bool:
        same_mark = shown.marks[name] == mark_of(original.stat())
        return same_mark or holds_what_was_built(contents, name, str(original))

    contents = built_contents(paths) if names else {}
    if unsafe := [name for name in names if not is_safe(name)]:
        raise EditsError(
            f"These files were edited in the build's view, {paths.view}, and cannot simply "
            f"replace those of the source:{indented(unsafe)}",
            f"Make your changes under {paths.source}, and delete these files. "
            "For one of an empty submodule's, first check that out with git.",
        )
    for name in names:
        (paths.source / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(paths.view / name, paths.source / name)
        reporter.say(f"You saved {name} in the build's view; it is now in {paths.source}")


def _copy_edited_outputs(
    paths: Paths, shown: SourceFiles, copies: Owned, reporter: Reporter
) -> None:
    """An edit to generated code is compiled, as it is plainly, until its generator undoes it."""
    if not (names := copies.edited_outputs(shown.marks)):
        return
    folder = edits.copy_files(paths.view, names, paths.workspace)
    for name in names:
        (paths.view / name).touch()
        copies.note(name)
    copies.edited.update(names)
    reporter.say(
        f"You have edited generated code. That lasts until it is generated again, "
        f"so there is a copy in {folder}:{indented(names)}"
    )
