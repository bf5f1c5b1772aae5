"""Ninja's record of the files that each compiler read. `ninja -t deps` is far too slow."""

import os
from collections.abc import Collection
from pathlib import Path

from torchsmith.base.files import remove
from torchsmith.spec.build import Paths


def files(paths: Paths) -> list[str]:
    """Each input and output, by its whole path."""
    return [name for log in _logs(paths) for name in _read(paths, log)[0]]


def remove_readers(paths: Paths, changed: Collection[str], since: int = 0) -> None:
    """Delete the objects that were compiled from any of these files, at or after that time."""
    for log in _logs(paths) if changed else ():
        names, inputs = _read(paths, log)
        numbers = {number for number, name in enumerate(names) if name in changed}
        for output in (output for output in inputs if not numbers.isdisjoint(inputs[output])):
            if (path := Path(names[output])).exists() and path.stat().st_mtime_ns >= since:
                remove(path)


def _logs(paths: Paths) -> list[Path]:
    logs = (paths.cmake_dir / folder / ".ninja_deps" for folder in ("", "torchsmith"))
    return [log for log in logs if log.exists()]


def _read(paths: Paths, log: Path) -> tuple[list[str], dict[int, memoryview]]:
    """Ninja's paths, and the numbers of each output's inputs."""
    data, at, folder = memoryview(log.read_bytes()), 16, f"{paths.cmake_dir}/"
    names, inputs = [], {}
    time_words = 1 if bytes(data[12:16]) == b"\3\0\0\0" else 2
    while at + 4 <= len(data):
        is_inputs, size = divmod(data[at : at + 4].cast("I")[0], 1 << 31)
        record, at = data[at + 4 : at + 4 + size], at + 4 + size
        if len(record) < size or size % 4 or not size:
            break  # Ninja was killed here
        if is_inputs:
            inputs[record.cast("i")[0]] = record.cast("i")[1 + time_words :]
        else:
            name = os.fsdecode(bytes(record[:-4]).rstrip(b"\0"))
            names.append(os.path.normpath(os.path.join(folder, name)))  # noqa: PTH118
    return names, inputs
