"""gdb's `py-bt`, for any CPython. The one that ships with gdb knows only gdb's own version."""

import json
import linecache
import re
import tempfile

import gdb


class PythonBacktrace(gdb.Command):  # type: ignore[misc]
    """Show the Python call stack of each thread, innermost call first."""

    def __init__(self) -> None:
        super().__init__("py-bt", gdb.COMMAND_STACK)

    def invoke(self, argument: str, from_tty: bool) -> None:
        if gdb.selected_thread() is None:
            raise gdb.GdbError("py-bt needs a running program.")
        for line in self._dump().splitlines():
            print(line)
            frame = re.match(r'\s+File "(.*)", line (\d+)', line)
            if frame:
                linecache.checkcache(frame.group(1))
                source = linecache.getline(frame.group(1), int(frame.group(2))).strip()
                if source:
                    print("   ", source)

    @staticmethod
    def _dump() -> str:
        """faulthandler's routine: it takes no lock and allocates nothing, so it is safe here."""
        with tempfile.NamedTemporaryFile("r") as file, gdb.with_parameter("language", "c"):
            path = json.dumps(file.name, ensure_ascii=False)
            # Not open and close: gdb would read every C++ unit with a method of that name.
            descriptor = int(gdb.parse_and_eval(f"(int) creat({path}, 0600)"))
            try:
                gdb.parse_and_eval(f"(void) _Py_DumpTracebackThreads({descriptor}, 0, 0)")
            finally:
                gdb.parse_and_eval(f"(int) __close({descriptor})")
            return file.read()


PythonBacktrace()
