"""Breakpoints by an operator's name or a C++ one, and saying which of them never resolved.

A callback may not step, so an operator's breakpoint leaves a trail of others: where the
dispatcher's lookup returns, and then in the kernel that it has chosen.
"""

import re
from typing import Any, Dict, Set

import lldb
from torch_gdb import dispatcher, names, values

from .printers import Value

BUILD: Dict[str, Any] = {}  # its source, view and nm

# The dispatcher's wrapper has the kernel as a template argument.
_WRAPPED = re.compile(r"CompileTimeFunctionPointer<.*?, &\(?((?:\(anonymous namespace\)|[\w:])+)")
_operators: Dict[int, str] = {}  # by breakpoint
_waiting: Dict[str, Any] = {}  # by what the user wrote
_seen: Set[str] = set()
_in_fallback: Set[int] = set()  # threads whose operator is about to be dispatched again


def add(debugger: Any, place: str, result: Any, session: Any) -> None:
    """Stop at an operator, a C++ function or FILE:LINE: torch-break aten::add.Tensor"""
    target, place = debugger.GetSelectedTarget(), place.strip()
    if names.is_operator(place):
        point = target.BreakpointCreateByName(names.lookup(BUILD))
        point.SetScriptCallbackFunction(f"{__name__}.at_lookup")
        _operators[point.GetID()] = place
    elif line := re.fullmatch(r"(.*):(\d+)", place):
        point = target.BreakpointCreateByLocation(_as_compiled(line[1]), int(line[2]))
    else:
        point = target.BreakpointCreateByName(place)
    _waiting[place] = point
    result.AppendMessage(f"Breakpoint {point.GetID()} is set for {place}.")


def _as_compiled(path: str) -> str:
    return path.removeprefix(f"{BUILD['source']}/").removeprefix(f"{BUILD['view']}/")


def _once(frame: Any, address: int) -> Any:
    point = frame.GetThread().GetProcess().GetTarget().BreakpointCreateByAddress(address)
    point.SetThreadID(frame.GetThread().GetThreadID())
    point.SetOneShot(True)
    return point


def at_lookup(frame: Any, location: Any, session: Any) -> bool:
    place, caller = _operators[location.GetBreakpoint().GetID()], frame.get_parent_frame()
    _seen.add(name := values.describe(Value(frame.FindVariable("this")).at(0)))
    thread = frame.GetThread().GetThreadID()
    is_first = thread in _in_fallback or "redispatch" not in (caller.GetFunctionName() or "")
    if is_first and names.stands_for(place, name):
        _in_fallback.discard(thread)
        _once(frame, caller.GetPC()).SetScriptCallbackFunction(f"{__name__}.at_choice")
    return False


def at_choice(frame: Any, location: Any, session: Any) -> bool:
    target = frame.GetThread().GetProcess().GetTarget()
    location.GetBreakpoint().SetEnabled(False)
    returned = frame.FindRegister("rax" if target.GetTriple().startswith("x86") else "x0")
    kind = frame.GetModule().FindFirstType("c10::KernelFunction")
    chosen = lldb.SBAddress(returned.GetValueAsUnsigned(), target)
    kernel = Value(target.CreateValueFromAddress("kernel", chosen, kind))
    entries = dispatcher.entry_points(kernel, boxed=False)
    wrapper = target.ResolveLoadAddress(entries[0])
    function, symbol = wrapper.GetFunction(), wrapper.GetSymbol().GetName() or ""
    # A fallback serves every operator, so it has only the boxed entry.
    if "fallback" in symbol.lower() and entries == dispatcher.entry_points(kernel, boxed=True):
        _in_fallback.add(frame.GetThread().GetThreadID())
        return False
    if wrapped := _WRAPPED.search(symbol):
        found = wrapper.GetModule().FindFunctions(
            values.short(wrapped[1]), lldb.eFunctionNameTypeBase
        )
        same = (
            each.GetFunction()
            for each in found
            if each.GetCompileUnit() == wrapper.GetCompileUnit()
        )
        function = next((f for f in same if f"{wrapped[1]}(" in (f.GetName() or "")), function)
    start = function.GetStartAddress() if function.IsValid() else wrapper
    body = start.GetLoadAddress(target) + function.GetPrologueByteSize()
    if start.GetLineEntry().IsValid():  # gcc does not mark where a prologue ends
        body = max(body, start.GetLineEntry().GetEndAddress().GetLoadAddress(target))
    _once(frame, body)
    return False


def check(debugger: Any, argument: str, result: Any, session: Any) -> None:
    """Once the program has ended, fail if a breakpoint never resolved."""
    if debugger.GetSelectedTarget().GetProcess().GetState() != lldb.eStateExited:
        return
    known = names.operators(BUILD, _seen)
    for place, point in _waiting.items():
        if not point.GetNumLocations() or (names.is_operator(place) and place not in known):
            result.SetError(names.never_resolved(place, BUILD, _seen))
