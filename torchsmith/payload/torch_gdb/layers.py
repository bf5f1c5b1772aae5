"""Following an operator from layer to layer: autograd, the back end, and the kernel for this CPU.

The dispatcher and each kernel's stub choose in one function apiece, which returns what will run.
"""

import itertools
import linecache
import re
from typing import Any, Callable, List, Optional

import gdb

from . import dispatcher, frames, names, stepping, values
from .printers import Value, breakpoints_off

_STUB = "at::native::DispatchStubImpl::get_call_ptr"
_LAYERS = {
    "autograd": "VariableType",
    "composite": "/RegisterComposite",
    "back end": r"/Register\w*(CPU|CUDA|Meta)|/native/",
}
_HAND_WRITTEN = re.compile(r"\bop\.(impl)\(|\b(?:at|native)::(?:native::)?(\w+)\(")


class Trap(gdb.Breakpoint):  # type: ignore[misc]
    """An unlisted breakpoint in the selected thread."""

    def __init__(self, place: str, wanted: Callable[[], bool] = lambda: True) -> None:
        super().__init__(place, internal=True, qualified=True)
        self.wanted, self.silent, self.thread = wanted, True, gdb.selected_thread().global_num

    def stop(self) -> bool:
        return self.wanted()


def lookup() -> str:
    return names.lookup(frames.BUILD)


def looked_up() -> str:
    """The operator's name, for a program that is in `lookup`."""
    return values.describe(Value(gdb.newest_frame().read_var("this").dereference()))


def _running(frame: Any) -> Optional[str]:
    """The operator whose kernel a frame belongs to."""
    for each in frames.outwards(frame):
        if re.fullmatch(r"c10::Dispatcher::(call|redispatch)\w*", frames.name_of(each)):
            return values.describe(Value(each.read_var("op"))["operatorDef_.op"])
    return None


def _flags(frame: Any) -> str:
    """Those that its file was compiled with, where the compiler records them."""
    return frame.find_sal().symtab.producer or ""


def _run_to(traps: List[Any]) -> Optional[int]:
    """Which of them the program reached. None if something else stopped it."""
    try:
        if not stepping.move("continue"):
            return None
        return next((at for at, trap in enumerate(traps) if trap in stepping.hit()), None)
    finally:
        for trap in traps:
            if trap.is_valid():
                trap.delete()


def _returned() -> Optional[Any]:
    return gdb.history(0) if stepping.move("finish") else None


def _into_kernel() -> Optional[str]:
    """From `lookup`. Returns the layer's description, unless something else stopped the program."""
    frame, operator = gdb.newest_frame(), looked_up()
    # Under gcc's sanitizer, a function's first line moves its arguments to where gdb reads them.
    if "-fsanitize=address" in _flags(frame) and not stepping.move("next"):
        return None
    given = Value(next(s for s in frame.block() if s.is_argument and s.name != "this").value(frame))
    key = dispatcher.dispatch_keys(given)[-1] if given.has("repr_") else values.label(given)
    if (chosen := _returned()) is None:
        return None
    addresses = dispatcher.entry_points(
        Value(chosen), "Boxed" in frames.name_of(gdb.newest_frame())
    )
    if _run_to([Trap(f"*{address:#x}") for address in addresses]) is None:
        return None
    # A fallback, which serves every operator, only hands this one back to the dispatcher.
    again = Trap(lookup(), lambda: looked_up() == operator)
    arrived = stepping.through_carriers()
    is_fallback = again in stepping.hit()
    if again.is_valid():
        again.delete()
    if not arrived:
        return _into_kernel() if is_fallback else None
    path = frames.file_of(gdb.newest_frame())
    kind = next((kind for kind, files in _LAYERS.items() if re.search(files, path)), "layer")
    return f"{operator}, {kind} ({key})" if _past_wrapper() else None


def _past_wrapper() -> bool:
    """A generated wrapper prepares the outputs, and then calls the code that someone wrote."""
    wrapper = gdb.newest_frame()
    path, first = frames.file_of(wrapper), wrapper.find_sal().line
    if not re.search(r"/ATen/Register(?!Functionalization|BackendSelect)\w+\.cpp$", path):
        return True
    for number in range(first, first + 60):
        if (line := linecache.getline(path, number)).startswith("}"):
            break
        if (
            call := re.search(_HAND_WRITTEN, line)
            if re.match(r"\s*(return|op\.|at::n)", line)
            else None
        ):
            moved = True
            while moved and gdb.newest_frame() == wrapper and wrapper.find_sal().line != number:
                moved = stepping.move("next")
            while moved and gdb.newest_frame() == wrapper and wrapper.find_sal().line == number:
                moved = stepping.move("step")
                if moved and gdb.newest_frame().older() == wrapper:
                    if frames.name_of(gdb.newest_frame()).endswith(f"::{call[1] or call[2]}"):
                        return stepping.through_carriers()
                    moved = stepping.move("finish")
            return moved
    return True


def _into_stub(operator: Optional[str]) -> Optional[str]:
    if (address := _returned()) is None or _run_to([Trap(f"*{int(address):#x}")]) is None:
        return None
    flags = _flags(gdb.newest_frame())
    named = [name for name in ("avx512", "avx2", "avx", "vsx") if f" -m{name}" in flags]
    kind = f"kernel for {named[0].upper()}" if named else "kernel"
    return f"{operator or 'The operator'}, {kind}" if stepping.move("next") else None


def _into_loop(stub: Any) -> Optional[str]:
    """From a kernel to the code that it runs for each element."""
    for _ in range(stepping.MOST_STEPS):
        inner = [*itertools.takewhile(stub.__ne__, frames.outwards())] if stub.is_valid() else []
        if not inner:
            return "The kernel has returned, with no further layer"
        is_own = not (frames.carries(inner[0]) or frames.supports(inner[0]))
        if is_own and any(frames.file_of(frame).endswith("/Loops.h") for frame in inner):
            return "The body of the kernel's loop"
        if not stepping.move("step" if is_own or frames.carries(inner[0]) else "finish"):
            break
    return None


def _announce(layer: Optional[str]) -> None:
    if layer:
        print(f"{layer}:")
    stepping.show_stop()


def enter(argument: str) -> None:
    """Go from the dispatcher's choice into the kernel. An operator's breakpoint does this."""
    with stepping.quietly():
        layer = _into_kernel()
    _announce(layer)


def go_on(argument: str) -> None:
    """Run to the operator's next layer: autograd, the back end, the kernel, or its loop."""
    operator = _running(gdb.newest_frame())
    outer = [frame for frame in frames.outwards() if not frames.is_system(frame)]
    kernel = next((frame for frame in outer if "/boxing/" in frames.file_of(frame)), None)
    inside = outer[: outer.index(kernel) if kernel else None]
    if stub := next(
        (f for f in inside[1:] if frames.name_of(f).endswith("DispatchStub::operator()")), None
    ):
        with stepping.quietly():
            layer = _into_loop(stub)
        _announce(layer)
        return
    # A composite operator has no layer of its own below it, but those of the ones that it calls.
    is_composite = any(_LAYERS["composite"] in frames.file_of(frame) for frame in inside)

    def is_next() -> bool:
        return is_composite or operator in (None, looked_up())

    traps = [Trap(lookup(), is_next), Trap(_STUB, lambda: _running(gdb.newest_frame()) == operator)]
    if kernel:
        stack = int(kernel.read_register("sp"))
        traps.append(Trap(f"*{kernel.pc():#x}", lambda: int(gdb.parse_and_eval("$sp")) >= stack))
    with stepping.quietly(), breakpoints_off(lookup()):
        reached = _run_to(traps)
        layer = _into_kernel() if reached == 0 else _into_stub(operator) if reached == 1 else None
    _announce(f"{operator} has returned, with no further layer" if reached == 2 else layer)
