"""What differs among the arrays of NumPy, PyTorch and CuPy. It imports neither of the last two."""

import contextlib
import sys
from contextlib import AbstractContextManager

import numpy as np

from . import private
from .arguments import Array, Shape, type_name

# A copy may come before the library can refuse a capture, and would spoil it.
_REPEATS = "every replay of this graph would repeat the same values"
_FREED = "a replay of this graph would use a freed copy: pass contiguous arrays, and an out"


class Framework:
    """NumPy's ways, from which the others differ. The array is the one that work is done beside."""

    def __init__(self, array: Array) -> None:
        self.array = array

    @property
    def on_host(self) -> bool:
        return True

    @property
    def gpu(self) -> int:
        """-1 for the host."""
        return -1

    def check_reach(self, values: Array) -> None:
        """Refuses a parameter on a GPU that is not this array's."""
        own = framework_of(values)
        if own and not own.on_host and (type(own) is not type(self) or own.gpu != self.gpu):
            raise TypeError(
                "a parameter on a GPU needs an out of the same framework, on the same GPU"
            )

    def address(self, array: Array) -> int:
        return int(array.__array_interface__["data"][0])

    def is_plain(self, array: Array) -> bool:
        """Whether its memory holds its values as C++ would read them."""
        return bool(array.flags.aligned)

    def laid_out(self, values: Array, dtype: str, shape: Shape) -> Array:
        """`values`, of this framework or NumPy's, broadcast and in one run beside the array.

        It refuses to make a copy that a CUDA graph could not hold.
        """
        return np.require(np.broadcast_to(values, shape), dtype, ["C", "A"])

    def strides(self, array: Array) -> Shape:
        """In elements."""
        return tuple(stride // array.itemsize for stride in array.strides)

    def writable(self) -> Array:
        if not self.array.flags.writeable:
            raise ValueError("out is read-only")
        if not self.array.flags.aligned:
            raise ValueError("out is not aligned for its type")
        return np.asarray(self.array)

    def stream(self) -> int:
        return 0

    def wait(self) -> None:
        """For the work that is queued on that stream."""

    def device(self) -> AbstractContextManager[object]:
        return contextlib.nullcontext()

    def empty(self, shape: Shape, dtype: str) -> Array:
        return np.empty(shape, dtype)

    def flipped(self, array: Array, axes: tuple[int, ...]) -> Array:
        """The axes are counted from the last."""
        if not axes:
            return array
        return array[tuple(np.s_[:: -1 if i in axes else 1] for i in range(-array.ndim, 0))]

    def row_tops(self, array: Array) -> Array:
        return array.max(-1, keepdims=True)

    def refuse_capture(self, reason: str = _REPEATS) -> None:
        pass

    def wants_gradient(self) -> bool:
        return False

    def refuse_gradient(self, name: str) -> None:
        """For a parameter through which the caller may expect a gradient."""

    def to_numpy(self) -> Array:
        return np.asarray(self.array)

    def note_written(self) -> None:
        pass


class Torch(Framework):
    def __init__(self, array: Array) -> None:
        super().__init__(array)
        self.torch = sys.modules["torch"]
        if array.layout != self.torch.strided or not (array.is_cpu or array.is_cuda):
            raise TypeError("a tensor must be dense, and on the host or on a CUDA GPU")

    def _check_memory(self, array: Array) -> None:
        if private.is_wrapper(self.torch, array):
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

    @property
    def gpu(self) -> int:
        return int(self.array.get_device())

    def address(self, array: Array) -> int:
        return int(array.data_ptr())

    def is_plain(self, array: Array) -> bool:
        self._check_memory(array)
        return not array.is_neg()

    def laid_out(self, values: Array, dtype: str, shape: Shape) -> Array:
        if isinstance(values, np.ndarray):
            self.refuse_capture()
            values = self.torch.from_numpy(np.array(values, dtype))
        self._check_memory(values)
        moved = values.detach().resolve_neg().to(self.array.device, getattr(self.torch, dtype))
        return moved.expand(shape).contiguous()

    def device(self) -> AbstractContextManager[object]:
        if self.on_host or self.array.get_device() == self.torch.cuda.current_device():
            return super().device()
        # PyTorch's own scope does not start a context on the GPU that it returns to.
        scope: AbstractContextManager[object] = self.torch.cuda.device(self.array.device)
        return scope

    def strides(self, array: Array) -> Shape:
        return tuple(array.stride())

    def writable(self) -> Array:
        self._check_memory(self.array)
        if self.wants_gradient():
            raise RuntimeError("out requires a gradient: fill it under torch.no_grad()")
        if self.array.is_neg():
            raise ValueError("out is a negated view")
        return self.array.detach()

    def stream(self) -> int:
        return 0 if self.on_host else int(private.stream_reader(self.torch)(self.gpu))

    def wait(self) -> None:
        if not self.on_host:
            self.torch.cuda.current_stream(self.array.device).synchronize()

    def empty(self, shape: Shape, dtype: str) -> Array:
        return self.torch.empty(shape, dtype=getattr(self.torch, dtype), device=self.array.device)

    def flipped(self, array: Array, axes: tuple[int, ...]) -> Array:
        return self._signed(array).flip(axes).view(array.dtype) if axes else array

    def row_tops(self, array: Array) -> Array:
        return array.detach().amax(-1, keepdim=True)

    def refuse_capture(self, reason: str = _REPEATS) -> None:
        with self.device():
            if not self.on_host and self.torch.cuda.is_current_stream_capturing():
                raise RuntimeError(reason)

    def wants_gradient(self) -> bool:
        return bool(self.array.requires_grad and self.torch.is_grad_enabled())

    def refuse_gradient(self, name: str) -> None:
        if self.wants_gradient():
            raise RuntimeError(
                f"{name} requires a gradient, and a draw passes none on: draw standard values and "
                f"transform them in PyTorch, as in loc + scale * noise, or pass {name}.detach()"
            )

    def to_numpy(self) -> Array:
        self._check_memory(self.array)
        is_unknown_to_numpy = type_name(self.array.dtype) == "bfloat16"
        return (self.array.float() if is_unknown_to_numpy else self.array).numpy(force=True)

    def _signed(self, array: Array) -> Array:
        """PyTorch can do little in the wider unsigned types."""
        return array.view(getattr(self.torch, type_name(array.dtype).removeprefix("u")))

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

    @property
    def gpu(self) -> int:
        return int(self.array.device.id)

    def address(self, array: Array) -> int:
        return int(array.data.ptr)

    def is_plain(self, array: Array) -> bool:
        return bool(array.data.ptr % array.itemsize == 0)

    def laid_out(self, values: Array, dtype: str, shape: Shape) -> Array:
        is_ready = values.shape == shape and type_name(values.dtype) == dtype
        if is_ready and not isinstance(values, np.ndarray) and values.flags.c_contiguous:
            return values
        self.refuse_capture(_FREED)
        with self.device():
            spread = self.cupy.broadcast_to(self.cupy.asarray(values, dtype), shape)
            return self.cupy.ascontiguousarray(spread)

    def to_numpy(self) -> Array:
        return self.array.get()

    def writable(self) -> Array:
        return self.array

    def stream(self) -> int:
        return int(self.cupy.cuda.get_current_stream(self.array.device.id).ptr)

    def wait(self) -> None:
        with self.device():
            self.cupy.cuda.get_current_stream().synchronize()

    def device(self) -> AbstractContextManager[object]:
        scope: AbstractContextManager[object] = self.cupy.cuda.Device(self.array.device.id)
        return scope

    def empty(self, shape: Shape, dtype: str) -> Array:
        self.refuse_capture(_FREED)
        return self.cupy.empty(shape, dtype)

    def refuse_capture(self, reason: str = _REPEATS) -> None:
        with self.device():
            if self.cupy.cuda.get_current_stream().is_capturing():
                raise RuntimeError(reason)


def framework_of(array: object) -> Framework | None:
    if isinstance(array, np.ndarray):
        return Framework(array)
    if isinstance(array, getattr(sys.modules.get("torch"), "Tensor", ())):
        return Torch(array)
    if isinstance(array, getattr(sys.modules.get("cupy"), "ndarray", ())):
        return CuPy(array)
    return None
