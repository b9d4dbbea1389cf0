"""What differs among the arrays of NumPy, PyTorch and CuPy. It imports neither of the last two."""

import contextlib
import sys
from contextlib import AbstractContextManager

import numpy as np

from . import _native
from ._arguments import Array, Shape, type_name


class Framework:
    """NumPy's ways, from which the others differ. The array is the one that work is done beside."""

    def __init__(self, array: Array) -> None:
        self.array = array

    @property
    def on_host(self) -> bool:
        return True

    def memory(self, array: Array) -> _native.Memory:
        return _native.Memory(np.asarray(array))

    def writable(self) -> Array:
        if not self.array.flags.writeable:
            raise ValueError("out is read-only")
        if not self.array.flags.aligned:
            raise ValueError("out is not aligned for its type")
        return np.asarray(self.array)

    def stream(self) -> int:
        return 0

    def device(self) -> AbstractContextManager[object]:
        return contextlib.nullcontext()

    def empty(self, shape: Shape, dtype: str) -> Array:
        return np.empty(shape, dtype)

    def packed(self, values: Array, dtype: str, shape: Shape) -> Array:
        """`values`, of this framework or NumPy's, broadcast and in one run beside the array."""
        return np.require(np.broadcast_to(values, shape), dtype, ["C", "A"])

    def to_numpy(self) -> Array:
        return np.asarray(self.array)

    def add_one(self) -> None:
        with self.device():
            self.writable()[...] += 1

    def note_written(self) -> None:
        pass


class Torch(Framework):
    def __init__(self, array: Array) -> None:
        super().__init__(array)
        self.torch = sys.modules["torch"]
        if array.layout != self.torch.strided or not (array.is_cpu or array.is_cuda):
            raise TypeError("a tensor must be dense, and on the host or on a CUDA GPU")

    def _check_memory(self, array: Array) -> None:
        if type(array).__torch_dispatch__ is not self.torch.Tensor.__torch_dispatch__:
            raise TypeError(
                f"a {type(array).__name__} has no memory of its own: use the tensor inside it, "
                "such as to_local()"
            )
        steps = zip(array.shape, array.stride(), strict=True)
        last = array.storage_offset() + sum((length - 1) * stride for length, stride in steps)
        if array.numel() and last * array.itemsize >= array.untyped_storage().nbytes():
            raise ValueError("the tensor's storage has been freed or shrunk")

    @property
    def on_host(self) -> bool:
        return bool(self.array.is_cpu)

    def device(self) -> AbstractContextManager[object]:
        if self.on_host or self.array.get_device() == self.torch.cuda.current_device():
            return super().device()
        # PyTorch's own scope does not start a context on the GPU that it returns to.
        scope: AbstractContextManager[object] = self.torch.cuda.device(self.array.device)
        return scope

    def memory(self, array: Array) -> _native.Memory:
        return _native.Memory(self.torch.utils.dlpack.to_dlpack(array))

    def writable(self) -> Array:
        self._check_memory(self.array)
        if self.array.requires_grad and self.torch.is_grad_enabled():
            raise RuntimeError("out requires a gradient: fill it under torch.no_grad()")
        if self.array.is_neg():
            raise ValueError("out is a negated view")
        return self.array.detach()

    def stream(self) -> int:
        if self.on_host:
            return 0
        return int(self.torch.cuda.current_stream(self.array.get_device()).cuda_stream)

    def empty(self, shape: Shape, dtype: str) -> Array:
        return self.torch.empty(shape, dtype=getattr(self.torch, dtype), device=self.array.device)

    def packed(self, values: Array, dtype: str, shape: Shape) -> Array:
        if isinstance(values, np.ndarray):
            values = self.torch.from_numpy(np.array(values, dtype))
        self._check_memory(values)
        moved = values.detach().resolve_neg().to(self.array.device, getattr(self.torch, dtype))
        return moved.expand(shape).contiguous()

    def to_numpy(self) -> Array:
        self._check_memory(self.array)
        is_unknown_to_numpy = type_name(self.array.dtype) == "bfloat16"
        return (self.array.float() if is_unknown_to_numpy else self.array).numpy(force=True)

    def add_one(self) -> None:
        # PyTorch cannot add in the wider unsigned types.
        signed = getattr(self.torch, type_name(self.array.dtype).removeprefix("u"))
        self.array.view(signed).add_(1)

    def note_written(self) -> None:
        # So that autograd notices if it has saved the old values.
        if not self.array.is_inference():
            self.torch.autograd.graph.increment_version(self.array)


class CuPy(Framework):
    def __init__(self, array: Array) -> None:
        super().__init__(array)
        self.cupy = sys.modules["cupy"]

    @property
    def on_host(self) -> bool:
        return False

    def memory(self, array: Array) -> _native.Memory:
        # -1 asks for no synchronisation: the fill goes on CuPy's own stream.
        return _native.Memory(array.__dlpack__(stream=-1))

    def writable(self) -> Array:
        return self.array

    def stream(self) -> int:
        return int(self.cupy.cuda.get_current_stream(self.array.device.id).ptr)

    def device(self) -> AbstractContextManager[object]:
        scope: AbstractContextManager[object] = self.cupy.cuda.Device(self.array.device.id)
        return scope

    def empty(self, shape: Shape, dtype: str) -> Array:
        return self.cupy.empty(shape, dtype)

    def packed(self, values: Array, dtype: str, shape: Shape) -> Array:
        with self.device():
            spread = self.cupy.broadcast_to(self.cupy.asarray(values, dtype), shape)
            return self.cupy.ascontiguousarray(spread)


def framework_of(array: object) -> Framework | None:
    if isinstance(array, np.ndarray):
        return Framework(array)
    if isinstance(array, getattr(sys.modules.get("torch"), "Tensor", ())):
        return Torch(array)
    if isinstance(array, getattr(sys.modules.get("cupy"), "ndarray", ())):
        return CuPy(array)
    return None
