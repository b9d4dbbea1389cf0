"""Whatever the package needs of another's private names. Each has a bound on the version.

Beyond the bound a public way serves, which is slower or knows less.
"""

import importlib
import inspect
import sys
from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import Any

import numpy as np

from .. import _native
from .arguments import Array

FIRST_UNKNOWN_TORCH = 3  # major versions
FIRST_UNKNOWN_NUMPY = 3


def _major(package: ModuleType) -> int:
    return int(package.__version__.partition(".")[0])


def _of_torch(torch: ModuleType, name: str) -> Callable[..., int] | None:
    return getattr(torch._C, name, None) if _major(torch) < FIRST_UNKNOWN_TORCH else None


def stream_reader(torch: ModuleType) -> Callable[[int], int]:
    """From a GPU's number to its current stream. The public way takes as long as a short fill."""
    return _of_torch(torch, "_cuda_getCurrentRawStream") or (
        lambda gpu: torch.cuda.current_stream(gpu).cuda_stream
    )


def pass_reader(torch: ModuleType) -> Callable[[], int]:
    """The number of the running backward pass, or -1. The public way calls every pass 0."""
    if found := _of_torch(torch, "_current_graph_task_id"):
        return found
    tracker = importlib.import_module("torch.utils.module_tracker").ModuleTracker()
    return lambda: 0 if tracker.is_bw else -1


def watcher(torch: ModuleType) -> Callable[[], object]:
    """Whether a mode, a transform or a tracer sees the operators. The public way must assume so."""
    modes = _of_torch(torch, "_len_torch_dispatch_stack")
    transforms = _of_torch(torch, "_are_functorch_transforms_active")
    tracing = _of_torch(torch, "_is_tracing")
    functions = _of_torch(torch, "_is_torch_function_mode_enabled")
    duals = importlib.import_module("torch.autograd.forward_ad")
    if not (modes and transforms and tracing and functions and hasattr(duals, "_current_level")):
        return lambda: True
    return lambda: modes() or transforms() or tracing() or functions() or duals._current_level >= 0


def forward_mode_reader(torch: ModuleType) -> Callable[[], bool]:
    """Whether tensors may have tangents. The public way assumes so, except in compiled code."""
    duals = importlib.import_module("torch.autograd.forward_ad")
    if _major(torch) < FIRST_UNKNOWN_TORCH and hasattr(duals, "_current_level"):
        return lambda: duals._current_level >= 0
    return lambda: not torch.compiler.is_compiling()


def applier(torch: ModuleType, function: Any) -> Any:  # noqa: ANN401
    """An autograd function's `apply`, where no transform is active. The public way is slower."""
    if _major(torch) < FIRST_UNKNOWN_TORCH:
        function = super(torch.autograd.Function, function)
    return function.apply


def is_wrapper(torch: ModuleType, tensor: Array) -> bool:
    """Whether its class keeps the values elsewhere. The public way sees only a null address."""
    if _major(torch) < FIRST_UNKNOWN_TORCH:
        return type(tensor).__torch_dispatch__ is not torch.Tensor.__torch_dispatch__
    return type(tensor) is not torch.Tensor and tensor.numel() > 0 and tensor.data_ptr() == 0


def is_running_forward() -> bool:
    """In a backward pass: whether a checkpoint is a nearer caller than the engine of the hooks."""
    if sys.modules["torch"].is_grad_enabled():
        return True
    frame = inspect.currentframe()
    while frame and (module := frame.f_globals.get("__name__")) != "torch.autograd.graph":
        if module == "torch.utils.checkpoint":
            return True
        frame = frame.f_back
    return False


def generator_base() -> tuple[type, Callable[[object], None]]:
    """The base for a subclass of NumPy's Generator, and what to call before NumPy's `__init__`.

    The public way cannot load the first release's pickles of protocols 0 and 1.
    """
    parent = np.random.Generator
    if _major(np) < FIRST_UNKNOWN_NUMPY:
        return _native.plain_subclass_of(parent), partial(_native.clear_fields, parent)
    return parent, lambda _: None


def bits_of(state: np.random.RandomState) -> np.random.BitGenerator:
    """The public way came with NumPy 2.2."""
    if _major(np) < FIRST_UNKNOWN_NUMPY:
        return state._bit_generator
    return np.random.default_rng(state).bit_generator
