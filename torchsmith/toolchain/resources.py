"""How many compilers this machine can run at once."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Iterator
from pathlib import Path

MEMORY_PER_JOB = 2_500_000_000


def job_count(root: Path = Path("/")) -> int:
    memory = free_memory(root)
    return max(1, min(cores(root), cores(root) if memory is None else memory // MEMORY_PER_JOB))


def cores(root: Path = Path("/")) -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    limits = [usable or 1]
    for group in _cgroups(root, "cpu"):
        words = _read(group / "cpu.max").split() or [
            _read(group / f"cpu.cfs_{name}_us").strip() for name in ("quota", "period")
        ]
        if all(word.isdigit() for word in words):
            limits.append(math.ceil(int(words[0]) / int(words[1])))
    return min(limits)


def free_memory(root: Path = Path("/")) -> int | None:
    """Bytes that new processes can take: the least that the machine or any cgroup allows."""
    available = re.search(r"MemAvailable:\s*(\d+)", _read(root / "proc/meminfo"))
    limits = [int(available.group(1)) * 1024] if available else []
    for group in _cgroups(root, "memory"):
        stat = _read(group / "memory.stat")
        # The page cache counts as used, but the kernel gives it up on demand.
        used = re.search(r"^(?:anon|total_rss) (\d+)", stat, re.MULTILINE)
        for name in ("memory.max", "memory.high", "memory.limit_in_bytes"):
            if (limit := _read(group / name).strip()).isdigit():
                limits.append(int(limit) - (int(used.group(1)) if used else 0))
    return min(limits, default=None)


def _cgroups(root: Path, controller: str) -> Iterator[Path]:
    """This process's groups and their parents, in both versions of cgroups."""
    for line in _read(root / "proc/self/cgroup").splitlines():
        _, controllers, path = line.split(":", 2)
        if not controllers or controller in controllers.split(","):
            mount = root / "sys/fs/cgroup" / (controller if controllers else "")
            group = Path(path.lstrip("/"))
            yield from (mount / part for part in (group, *group.parents))


def _read(path: Path) -> str:
    try:
        return path.read_text()
    except OSError:
        return ""
