"""Writing a finished build as one file, or uploading that to the project's store."""

from pathlib import Path

from torchsmith.base.errors import InputError
from torchsmith.base.files import remove
from torchsmith.base.git import Git
from torchsmith.base.report import indented
from torchsmith.base.store import Store
from torchsmith.pipeline import fit, readiness, runner
from torchsmith.pipeline.reuse import archive, parts, restore
from torchsmith.source import shown
from torchsmith.spec.context import Context


def write(context: Context, to: Path) -> None:
    """The file appears only when it is whole."""
    build, paths = context.build, context.build.paths
    restore.check_kind(build)
    if build.secret_options:
        raise InputError(
            f"This build was given a secret in {next(iter(build.secret_options))}, which any of "
            "its files could hold.",
            "Make the snapshot from a build without that option.",
        )
    if not (fit.of(paths.folder) and shown.settled_at(paths.folder)):
        runner.run(context, "compile", repeat=["compile"])
    readiness.finish_debug_files(context)
    with paths.workspace.hold(paths.folder, context.reporter):
        if not ((own := fit.of(paths.folder)) and shown.settled_at(paths.folder)):
            raise InputError("Another command has changed this build.", "Run this one again.")
        try:
            made = parts.of(paths.folder, shown.built_from(paths.folder)[0])
        except InputError as error:
            raise InputError(f"This build cannot be a snapshot: {error.cause}", error.fix) from None
        parts.drop_what_links_quickly(made)
        made.links = {
            n: each for n, each in made.links.items() if restore.leads_inside(own, n, each)
        }
        partial = to.with_name(f".{to.name}.partial")
        try:
            archive.write(paths.folder, own, made, partial, context.jobs, context.reporter)
            partial.replace(to)
        finally:
            remove(partial)


def upload(context: Context, store: Store) -> str:
    """Returns its name there."""
    build = context.build
    own = "Commit them, or write a file with --output."
    if not build.commit:
        raise InputError("A store names each snapshot by its commit, and this tree has none.", own)
    if edited := Git(build.paths.source).edited("--untracked-files=no"):
        raise InputError(
            f"A store's snapshot is of a commit, and these are edited:{indented(edited)}", own
        )
    name, file = restore.name_in_store(build, build.commit), build.paths.state / "uploading"
    try:
        write(context, file)
        store.put(name, file)
    finally:
        remove(file)
    return name
