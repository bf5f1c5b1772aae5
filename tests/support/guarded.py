"""A source and a view of it, in which commands run under the guard."""

import os
import subprocess
import sys


def snapshot(folder):
    """Everything about a tree that a write, a touch or a chmod would change."""
    paths = [folder, *(p for p in folder.rglob("*") if ".git" not in p.parts)]
    return {
        path: (path.lstat().st_mtime_ns, path.lstat().st_mode, path.is_file() and path.read_bytes())
        for path in paths
    }


class Trees:
    """A source with one file, and a view of it in which commands are guarded."""

    def __init__(self, guard, top):
        self.source, self.view, self.journal = top / "source", top / "view", top / "journal"
        for tree in (self.source, self.view):
            (tree / "folder").mkdir(parents=True)
        (self.source / "folder/file").write_text("old\n")
        (self.source / "linked").symlink_to("folder")
        for name in ("folder/file", "linked"):
            (self.view / name).symlink_to(self.source / name)
        self.seen = top / "seen"
        self.env = {
            "PATH": os.defpath,
            "LD_PRELOAD": guard / "library.so",
            "TORCHSMITH_GUARD_TRACER": guard / "tracer",
            "TORCHSMITH_GUARD_VIEW": self.view,
            "TORCHSMITH_GUARD_FOLDERS": f"{self.source}\n{self.view}",
            "TORCHSMITH_GUARD_JOURNAL": self.journal,
            "TORCHSMITH_SEEN_JOURNAL": self.seen,
            "TORCHSMITH_SEEN_STEP": "step",
            "TORCHSMITH_SEEN_UNWATCHED": "/proc",
        }

    def run(self, script, **variables):
        before = snapshot(self.source)
        options = {"cwd": self.view, "env": self.env | variables, "timeout": 60}
        result = subprocess.run(["sh", "-ec", script], capture_output=True, text=True, **options)
        assert snapshot(self.source) == before
        return result

    def reports(self, kind, path):
        entries = (entry.split(" ", 2) for entry in self.seen.read_text().split("\0")[:-1])
        return ("step", kind, str(path)) in {(s, k, os.path.normpath(p)) for s, k, p in entries}


def python(code):
    return f'{sys.executable} -Sc "import os, sys; path = sys.argv[1]; {code}" $F'


def through_libc(call):
    return python(f"import ctypes; c = ctypes.CDLL(None); path = path.encode(); c.{call}")
