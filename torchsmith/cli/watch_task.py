"""The task that compiles on each save."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from torchsmith.base.errors import InputError, TorchsmithError
from torchsmith.base.git import Git
from torchsmith.cli import flags
from torchsmith.cli.binding import task
from torchsmith.cli.built import finished
from torchsmith.cli.call import Call
from torchsmith.cli.exits import explained
from torchsmith.pipeline import readiness
from torchsmith.source.files import CODE, scan
from torchsmith.spec.build import Build
from torchsmith.spec.companion import companions_of

_QUIET_MS = 100  # after which a save, or a switch of branch, counts as over
_IDLE_MS = 500


@task(*flags.WHICH_BUILD, flags.JOBS, flags.KEEP_GOING)
def watch(call: Call) -> None:
    """Compile each time that you save, until stopped: watch --debug"""
    build = finished(call).build
    trees, tried = [build, *companions_of(build)], None
    call.console.say(f"Watching {build.paths.source} for its {build.name} build")
    for _ in _stirrings([tree.paths.source for tree in trees], build.paths.workspace.root):
        try:
            # Taken first, so that a save in mid-compile leads to another.
            if (now := [_marks(tree) for tree in trees]) == tried:
                continue
            tried = now
            readiness.refresh(finished(call))  # found anew, as a branch may want another build
        except TorchsmithError as error:
            call.console.error(error)
        except BrokenPipeError:
            raise
        except OSError as error:  # git may have taken a file from under the build
            call.console.error(explained(error))
        else:
            call.console.say("Waiting for a save. The build is up to date.")


def _marks(tree: Build) -> dict[str, str]:
    """Of the files that git tracks, and of new code. A log that grows in the tree is neither."""
    listed = Git(tree.paths.source).attempt("ls-files", "-z", "--recurse-submodules")
    tracked, marks = set(listed.stdout.split("\0")), scan(tree).marks
    return {name: marks[name] for name in marks if name in tracked or name.endswith(CODE)}


def _stirrings(folders: Sequence[Path], workspace: Path) -> Iterator[None]:
    """Yields once the folders are watched, and then whenever something in them may have changed."""
    import watchfiles  # slow to import

    ours = tuple(f"{workspace / name}/" for name in ("builds", "cache", "locks", "logs", "tmp"))

    def matters(change: object, path: str) -> bool:
        return not path.startswith(ours) and {".git", "__pycache__"}.isdisjoint(Path(path).parts)

    while True:
        watched = _identities(folders)
        batches = watchfiles.watch(
            *folders,
            watch_filter=matters,
            step=_QUIET_MS,
            rust_timeout=_IDLE_MS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        try:
            next(batches)  # the watch begins only now
        except OSError as error:
            raise InputError(
                f"Cannot watch {folders[0]}: {error}",
                "Raise the system's fs.inotify limits, or set WATCHFILES_FORCE_POLLING=1.",
            ) from None
        yield
        for changes in batches:
            if _identities(folders) != watched:  # a tree that is fetched again is another folder
                break
            if changes:
                yield


def _identities(folders: Sequence[Path]) -> list[int]:
    try:
        return [folder.stat().st_ino for folder in folders]
    except FileNotFoundError as error:
        raise InputError(f"{error.filename} has gone.", "Start `invoke watch` again.") from None
