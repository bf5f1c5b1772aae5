"""The flags that tasks share. Values stay text, so that a bad one gets our message."""

from dataclasses import dataclass, replace
from pathlib import Path

from torchsmith.spec.choices import OPTIONS, REMEMBERED


@dataclass(frozen=True)
class Flag:
    name: str
    help: str
    kind: type = str  # or bool, or list for one that may be repeated
    short: str = ""
    positional: bool = False
    optional: bool = False  # whether its value may be left out, which gives True
    hidden: bool = False  # accepted, and left out of the task's help


def file(name: str) -> Flag:
    return Flag(name, "The file to read. Default: stdin, as with -.", positional=True)


JOBS = Flag("jobs", "How many compilers to run. Default: from cores and free memory.", short="j")
KEEP_GOING = Flag("keep-going", "Compile all that can be compiled, and show every error.", bool)
NO_BUILD = Flag("no-build", "Use the build as it is, without compiling your edits.", bool)
JSON = Flag("json", "Print JSON.", bool)

# By the first stage that they affect. None stands for those that name the build.
_BY_STAGE = {
    None: [Flag("debug", "Short for --build-type debug.", bool)],
    "env": [],
    "fetch": [
        Flag("accept-nvidia-license", "Accept NVIDIA's licence, to download a toolkit.", bool),
        Flag("force", "Save your edits aside where going on would lose them.", bool),
    ],
    "configure": [Flag("no-doctor", "Go on without doctor's checks.", bool)],
    "compile": [JOBS],
}
for _name, _option in OPTIONS.items():
    _help = _option.help + " Remembered." * bool(
        _name in REMEMBERED.keys() - {"source"} or _option.stage
    )
    _BY_STAGE[_option.stage] += [
        Flag(_option.flag, _help, str if _option.kind is Path else _option.kind),
        *([Flag(f"no-{_option.flag}", _option.off, bool)] if _option.off else []),
    ]

WHICH_BUILD = tuple(_BY_STAGE[None])
RECIPE = tuple(flag for flag in WHICH_BUILD if flag.name in ("recipe", "torch", "python", "cuda"))


def through(stage: str | None, *shown: str) -> tuple[Flag, ...]:
    """Every build flag. Help has those that matter up to this stage, and those in `shown`."""
    stages = list(_BY_STAGE)
    return tuple(
        replace(flag, hidden=stages.index(first) > stages.index(stage) and flag.name not in shown)
        for first, flags in _BY_STAGE.items()
        for flag in flags
    )


BUILD = through("compile")
USE = (*through(None, "jobs"), NO_BUILD)
