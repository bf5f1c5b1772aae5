"""What every stage, check and tool is given."""

from dataclasses import dataclass

from torchsmith.base.errors import InputError
from torchsmith.base.report import Reporter
from torchsmith.spec.build import Build


@dataclass(frozen=True)
class Context:
    """A build, and how this one command works on it. None of the rest affects the result."""

    build: Build
    reporter: Reporter
    jobs: int = 1
    force: bool = False
    targets: tuple[str, ...] = ()
    keep_going: bool = False
    accept_licence: bool = False
    was_reset: bool = False  # whether the command forgot the remembered flags
    is_aside: bool = False  # whether later commands go on meaning another build
    with_all_symbols: bool = False  # whether no new operator's symbol may be left out
    snapshot: str | None = None  # the file or address to start from
    from_scratch: bool = False  # whether a new build may not start from another
    doctor: bool | None = None  # None: only before configuring
    problems: tuple[tuple[str, InputError], ...] = ()  # found while resolving, by doctor's check
