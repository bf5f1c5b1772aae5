"""Reading the dispatcher's kernels and key sets, in either debugger."""

from __future__ import annotations

import re
from typing import Iterable

from .protocol import Value


def entry_points(kernel: Value, boxed: bool) -> list[int]:
    """Where a call enters a KernelFunction."""
    names, other = ("unboxed_kernel_func_", "sym_unboxed_kernel_func_"), "boxed_kernel_func_"
    addresses = [int(kernel[name]) for name in names if kernel.has(name)]
    if boxed or not any(addresses):
        addresses = [int(kernel[f"{other}.{other}" if kernel[other].has(other) else other])]
    return [address for address in addresses if address]


def dispatch_keys(keys: Value) -> list[str]:
    """Lowest priority first. From 1.12, the low bits are back ends that the others combine with."""
    bits, known = int(keys["repr_"]), keys.enumerators("c10::DispatchKey")
    components = keys.enumerators("c10::BackendComponent")
    count = components.get("EndOfBackendKeys", 0)

    def named(enum: dict[str, int], numbers: Iterable[int]) -> list[str]:
        real = {
            n: name for name, n in reversed(enum.items()) if not re.match("StartOf|EndOf", name)
        }
        return [real.get(number, f"key {number}") for number in numbers]

    backends = named(components, (bit + 1 for bit in range(count) if bits >> bit & 1))
    found = []
    for name in named(known, (bit + 1 - count for bit in range(count, 64) if bits >> bit & 1)):
        stem = re.sub("Dense|Functionality", "", name)
        each = [stem + backend.removesuffix("Bit") for backend in backends]
        found += each if each and f"{stem}CPU" in known else [name]
    return found
