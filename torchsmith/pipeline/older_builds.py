"""Clearing a folder that an earlier torchsmith built, and keeping all that is the user's."""

from torchsmith.base.files import remove
from torchsmith.base.report import Reporter
from torchsmith.source import edits, folder_version, owned, view_edits
from torchsmith.spec.build import Build
from torchsmith.spec.choices import choices_of, keep_choices
from torchsmith.spec.companion import companions_of


def clear(build: Build, reporter: Reporter) -> None:
    for each in (build, *companions_of(build)):
        if folder_version.is_older(each.paths.folder):
            _clear(each, reporter)


def _clear(build: Build, reporter: Reporter) -> None:
    paths = build.paths
    reporter.warn(
        f"an earlier torchsmith compiled this build of {build.title}, in ways that could change "
        "what code means. It is built again, and your edits and flags are kept."
    )
    view_edits.carry(build, reporter)
    owned.note_logged(paths.folder)
    owned.save_strays(paths.folder, "", paths.workspace, reporter)
    choices = choices_of(paths.folder)
    remove(paths.manifest)
    remove(paths.state)
    keep_choices(paths.folder, choices)
    edits.discard(paths.view, paths.workspace)
