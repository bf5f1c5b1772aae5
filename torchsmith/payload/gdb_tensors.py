"""Tensors in gdb: `print` shows one by reading memory, and `torch-tensor-repr` asks Python."""

import contextlib
import itertools
import struct
from typing import Any, List, Optional, Tuple

import gdb

_SHOWN = 16
_INLINE_DIMENSIONS = 5
# In the order of c10::ScalarType, each with its code for struct.
_TYPES = (
    *(("uint8", "B"), ("int8", "b"), ("int16", "h"), ("int32", "i"), ("int64", "q")),
    *(("float16", "e"), ("float32", "f"), ("float64", "d")),
    *(("complex32", "ee"), ("complex64", "ff"), ("complex128", "dd"), ("bool", "?")),
)


class TensorPrinter:
    def __init__(self, tensor: Any) -> None:
        self._pointer = tensor["impl_"]["target_"]

    def to_string(self) -> str:
        try:
            return self._describe(self._pointer.dereference())
        except (gdb.error, OverflowError):  # such as a local that is not constructed yet
            return f"Tensor(unreadable, impl={int(self._pointer):#x})"

    def _describe(self, impl: Any) -> str:
        if not int(impl["key_set_"]["repr_"]):
            return "Tensor(undefined)"
        sizes, strides = _shape(impl["sizes_and_strides_"])
        index = int(impl["data_type_"]["index_"])
        name, code = _TYPES[index] if index < len(_TYPES) else (f"ScalarType({index})", "")
        storage = impl["storage_"]["storage_impl_"]["target_"]
        parts = [f"sizes={sizes}", f"strides={strides}", f"dtype={name}"]
        if int(storage):
            pointer = storage["data_ptr_"]
            device = str(pointer["device_"]["type_"]).rpartition(":")[2].lower()
            data = int(pointer["ptr_"]["data_"])
            if device == "cpu" and code and data:
                start = data + int(impl["storage_offset_"]) * struct.calcsize(code)
                parts.insert(0, _values(start, code, sizes, strides))
            parts.append(f"device={device}")
        return f"Tensor({', '.join(parts)})"


def _shape(packed: Any) -> Tuple[List[int], List[int]]:
    count = int(packed["size_"])
    if count > 64:
        raise gdb.error("not a tensor's shape")
    inline = count <= _INLINE_DIMENSIONS
    numbers = packed["inlineStorage_" if inline else "outOfLineStorage_"]
    gap = _INLINE_DIMENSIONS if inline else count
    return [int(numbers[i]) for i in range(count)], [int(numbers[gap + i]) for i in range(count)]


def _values(start: int, code: str, sizes: List[int], strides: List[int]) -> str:
    width, shown = struct.calcsize(code), []
    positions = itertools.product(*(range(min(size, _SHOWN + 1)) for size in sizes))
    for position in itertools.islice(positions, _SHOWN + 1):
        address = start + width * sum(i * stride for i, stride in zip(position, strides))
        fields = struct.unpack(code, gdb.selected_inferior().read_memory(address, width))
        value = complex(*fields) if len(fields) == 2 else fields[0]
        shown.append(str(value) if isinstance(value, int) else f"{value:.6g}")
    return f"[{', '.join(shown[:_SHOWN] + ['...'] * (len(shown) > _SHOWN))}]"


def _lookup(value: Any) -> Optional[TensorPrinter]:
    if value.type.code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF):
        value = value.referenced_value()
    is_tensor = value.type.strip_typedefs().tag in ("at::Tensor", "at::TensorBase")
    return TensorPrinter(value) if is_tensor else None


class TensorRepr(gdb.Command):  # type: ignore[misc]
    """Print a tensor as Python would: torch-tensor-repr EXPRESSION"""

    def __init__(self) -> None:
        super().__init__("torch-tensor-repr", gdb.COMMAND_DATA, gdb.COMPLETE_EXPRESSION)

    def invoke(self, argument: str, from_tty: bool) -> None:
        tensor = gdb.parse_and_eval(argument)
        if _lookup(tensor) is None:
            raise gdb.GdbError(f"{argument} is not a tensor.")
        function = _upstreams_repr()
        enabled = [point for point in gdb.breakpoints() if point.enabled]
        for point in enabled:
            point.enabled = False
        try:
            print(_call_by_value(function, tensor["impl_"]["target_"]))
        finally:
            for point in enabled:
                point.enabled = True


def _upstreams_repr() -> int:
    """Found by its exported name, as a release build has no debug information for it."""
    for parameter in ("N2at6TensorE", "RKN2at6TensorE"):  # by value, and later by reference
        with contextlib.suppress(gdb.error), gdb.with_parameter("language", "c"):
            return int(
                gdb.parse_and_eval(f"(unsigned long) &_ZN5torch3gdb11tensor_reprE{parameter}")
            )
    raise gdb.GdbError("No loaded library has torch::gdb::tensor_repr. Use `print`.")


def _call_by_value(function: int, impl: Any) -> str:
    """gdb cannot copy-construct an at::Tensor, which is one counted pointer, so this does."""
    references = int(impl["refcount_"].address)
    with gdb.with_parameter("language", "c"):
        run = gdb.parse_and_eval
        copy = int(run("(unsigned long) malloc(8)"))
        run(f"*(unsigned long *) {copy} = {int(impl)}, ++*(long *) {references}")
        text = run(f"((char *(*)(void *)) {function})((void *) {copy})")
        if int(run(f"*(unsigned long *) {copy}")) == int(impl):  # else it was moved from
            run(f"--*(long *) {references}")
        shown = text.string() if int(text) else "Python could not print this tensor."
        run(f"(void) free({int(text)}), (void) free({copy})")
    return str(shown)


gdb.pretty_printers.append(_lookup)
TensorRepr()
