"""A `step` that passes over the standard library, and through the dispatcher to the kernel."""

import contextlib
from typing import Any, Dict, Iterator, List

import gdb

from . import frames

MOST_STEPS = 2000
# gdb steps over these by itself. It would also step over whatever they call.
_PASSED_OVER = (
    r"^(__cxa_|__(asan|ubsan)|_+interceptor_|operator.(new|delete)|_?Py[A-Z_])",
    r"^(__cxxabiv1|__gnu_cxx|pybind11::detail|c10::(detail|raw)|detail)::",
    r"^c10::(intrusive_ptr|ArrayRef|SmallVector|optional|Optional|MaybeOwned|DispatchKeySet|irange"
    r"|integer_|Scalar::to|ExclusivelyOwned|impl::(DispatchKeyExtractor|OperatorEntry|tls_|computeDispatch)"
    r"|DispatchKeyExtractor|Dispatcher::singleton|impl::(In|Ex)cludeDispatchKeyGuard)",
)
_CALLING = ("function<", "_Function_handler<", "__invoke", "apply<", "__apply", "invoke<")
_state: Dict[str, Any] = {"skips": [], "from": None, "stop": None}
gdb.events.stop.connect(lambda event: _state.update(stop=event))


def _none_of(words: List[str]) -> str:
    """A pattern for text that starts with none of these. gdb's patterns cannot look ahead."""
    firsts = sorted({word[0] for word in words})
    rests = {first: [word[1:] for word in words if word[0] == first] for first in firsts}
    deeper = [first + _none_of(rest) for first, rest in rests.items() if all(rest)]
    return f"({'|'.join(['[^' + ''.join(firsts) + ']', *deeper])})"


def switch(argument: str) -> None:
    """Say whether `step` passes over the standard library and the dispatcher: torch-skip on|off"""
    if argument not in ("on", "off"):
        raise gdb.GdbError("Give torch-skip on or off.")
    if not _state["skips"]:
        for pattern in (*_PASSED_OVER, f"^std::{_none_of(list(_CALLING))}"):
            gdb.execute(f"skip -rfunction {pattern}", to_string=True)
            _state["skips"].append(
                gdb.execute("info skip", to_string=True).splitlines()[-1].split()[0]
            )
    _state["on"] = argument == "on"
    gdb.execute(f"skip {'enable' if _state['on'] else 'disable'} {' '.join(_state['skips'])}")


@contextlib.contextmanager
def quietly() -> Iterator[None]:
    with gdb.with_parameter("suppress-cli-notifications", True):
        yield


def move(command: str) -> bool:
    """Returns whether only that stopped the program, and no breakpoint, signal or exit."""
    _state["stop"] = None
    with gdb.with_parameter("print finish", False):
        gdb.execute(command, to_string=True)
    return was_undisturbed()


def was_undisturbed() -> bool:
    stop = _state["stop"]
    return bool(stop) and not (isinstance(stop, gdb.SignalEvent) or any(p.visible for p in hit()))


def hit() -> List[Any]:
    """The breakpoints of the last stop."""
    return [point for point in getattr(_state["stop"], "breakpoints", ()) if point.is_valid()]


def through_carriers() -> bool:
    """Step on to code that matters. Returns whether nothing else stopped the program."""
    for _ in range(MOST_STEPS):
        frame = gdb.newest_frame()
        if frames.carries(frame):
            command = "step"
        elif frames.supports(frame) and frame.older() and frames.carries(frame.older()):
            command = "finish"
        else:
            break
        if not move(command) or hit():
            return False
    return True


def show_stop() -> None:
    """What gdb would have said, had it not been told to be quiet."""
    if not gdb.selected_thread():
        print("The program has ended.")
        return
    if isinstance(_state["stop"], gdb.SignalEvent):
        print(f"The program received {_state['stop'].stop_signal}.")
    for point in (point for point in hit() if point.visible):
        print(f"Breakpoint {point.number}, ", end="")
    frames.show_stop()


def before(argument: str) -> None:
    """The hook that runs before `step`."""
    if _state["on"] and not gdb.parameter("suppress-cli-notifications"):  # else it is our own step
        _state["from"] = gdb.newest_frame()
        gdb.execute("set suppress-cli-notifications on")


def after(argument: str) -> None:
    """The hook that runs after `step`."""
    start, _state["from"] = _state["from"], None
    if start is None:
        return
    try:
        if was_undisturbed():
            through_carriers()
    finally:
        gdb.execute("set suppress-cli-notifications off")
    if was_undisturbed() and gdb.selected_thread() and gdb.newest_frame() == start:
        with gdb.with_parameter("print frame-info", "source-line"):
            gdb.execute("frame")
    else:
        show_stop()
