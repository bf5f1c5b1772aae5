"""What ccache runs on a miss: with_prelude.py COMPILER ARGS, beside the plan.json of one build.

The first step that needs a prelude precompiles it, and the others do not wait for that. A prelude
only saves time, so a step goes without if it is not ready, is out of date, or leads to an error.
"""

import hashlib
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any, Dict, List, Optional

FOLDER = Path(__file__).parent

_OUTPUT_FLAGS = {"-o", "-MF", "-MT"}
_WORD = re.compile(rb"(?:\\ |[^\s\\])+")


def main(args: List[str]) -> None:
    plan = json.loads((FOLDER / "plan.json").read_bytes())
    number = plan["users"].get(_value(args, "-o"))
    prelude = _ready(plan, number, args) if number in plan["texts"] else None
    if prelude and _is_current(prelude):
        using = [args[0], "-include", str(prelude / "prelude.h"), *args[1:]]
        result = subprocess.run(using, stderr=subprocess.PIPE, check=False)
        _note("refused" if result.returncode else "used", args)
        if result.returncode == 0:
            sys.stderr.buffer.write(result.stderr)
            _complete(Path(_value(args, "-MF")), prelude)
            return
    os.execvp(args[0], args)


def _value(args: List[str], flag: str) -> str:
    return args[args.index(flag) + 1] if flag in args else ""


def _ready(plan: Dict[str, Any], number: str, args: List[str]) -> Optional[Path]:
    """The prelude's folder, made now unless another step has begun it.

    It serves only the flags that it was made with. When a header is saved during a step, ccache
    runs that step again with its flags spelt otherwise, which is not worth a second prelude.
    """
    text = plan["texts"][number]
    pairs = zip(["", *args], args[:-1])  # the source comes last
    flags = [a for before, a in pairs if not {before, a} & _OUTPUT_FLAGS and a != plan["guards"]]
    prelude = FOLDER / hashlib.sha256(repr([number, text]).encode()).hexdigest()[:12]
    served = prelude / hashlib.sha256(repr(flags).encode()).hexdigest()[:12]
    try:
        prelude.mkdir()
    except FileExistsError:
        return prelude if served.exists() else None
    header = prelude / "prelude.h"
    header.write_text(text, "utf-8")
    made = ["-MF", str(prelude / "read"), "-o", str(header) + plan["suffix"], str(header)]
    command = [flags[0], plan["guards"], *flags[1:], *plan["make"], *made]
    with (prelude / "log").open("wb") as log:
        status = subprocess.call(command, stdout=log, stderr=log)
    _note("failed" if status else "made", args)
    if status:
        return None
    (prelude / "versions").write_text(_versions(prelude), "ascii")
    served.touch()
    return prelude


def _inputs(depfile: Path) -> List[bytes]:
    """In the file's own spelling. Ours are left out, as they go when the build ends."""
    words = _WORD.findall(depfile.read_bytes().partition(b": ")[2])
    return [word for word in words if not word.startswith(bytes(FOLDER))]


def _is_current(prelude: Path) -> bool:
    """After a header is saved during the build, ccache would file old code under its new text."""
    made_from = (prelude / "versions").read_text("ascii")
    return bool(made_from) and made_from == _versions(prelude)


def _versions(prelude: Path) -> str:
    """What tells each header from another text of it. Empty if one is newer than the prelude."""
    begun = (prelude / "prelude.h").stat().st_ctime_ns
    names = (word.replace(b"\\ ", b" ") for word in _inputs(prelude / "read"))
    try:
        found = [os.stat(name) for name in names]  # noqa: PTH116
    except FileNotFoundError:
        return ""
    if any(_written(info) >= begun for info in found):
        return ""
    return repr([(info.st_ino, info.st_size, info.st_mtime_ns) for info in found])


def _written(info: os.stat_result) -> int:
    """An older environment shares its headers by links, and a new link changes a ctime."""
    return min(info.st_mtime_ns, info.st_ctime_ns) if info.st_nlink > 1 else info.st_ctime_ns


def _complete(depfile: Path, prelude: Path) -> None:
    """Ninja and ccache must learn of the headers that the compiler did not have to open."""
    output = depfile.read_bytes().partition(b": ")[0]
    inputs = dict.fromkeys([*_inputs(depfile), *_inputs(prelude / "read")])
    depfile.write_bytes(output + b": " + b" \\\n ".join(inputs) + b"\n")


def _note(event: str, args: List[str]) -> None:
    with (FOLDER / "events").open("a", encoding="utf-8") as events:
        events.write(f"{event} {_value(args, '-o')}\n")


if __name__ == "__main__":
    main(sys.argv[1:])
