"""What draws, dropout and logits share: their arguments' way to an operator and to native code."""

import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor

from .._addressed import ADDRESS
from .._arrays import private
from .._arrays.arguments import Parameter
from .._arrays.untraced import untraced

CONSTANT = "{}.detach()"
TENSORS = (Tensor, torch.nn.Parameter)
PLAIN = (*TENSORS, int, float)
_current_stream = private.stream_reader(torch)
is_watched = private.watcher(torch)
_is_in_forward_mode = private.forward_mode_reader(torch)


def register_operator(name: str) -> Callable[[Callable[..., Any]], Any]:
    """Registers a pure function. `custom_op` would add checks that outlast a short draw."""

    def register(function: Callable[..., Any]) -> Any:
        schema = torch.library.infer_schema(function, mutates_args=())
        torch.library.define(f"gridrand::{name}", schema, tags=(torch.Tag.pt2_compliant_tag,))
        torch.library.impl(f"gridrand::{name}", "default", function)
        return getattr(torch.ops.gridrand, name).default

    return register


def needs_operator(arguments: Iterable[Parameter]) -> bool:
    """Whether anything traces or transforms this call. If not, it spares the dispatcher's time."""
    is_recorded = torch.compiler.is_compiling() or is_watched()
    return bool(is_recorded) or any(type(each) not in PLAIN for each in arguments)


def is_plain_call(seed: Parameter, sequence: Parameter, position: Parameter) -> bool:
    """Whether nothing traces or transforms this call, and its address is of right numbers."""
    return (
        not (torch.compiler.is_compiling() or is_watched())
        and type(seed) is type(sequence) is type(position) is int
        and (seed | sequence | position) >> 64 == 0
    )


class _NoTangent(torch.autograd.Function):
    """An operator would drop a tangent. `unpack_dual` sees only the innermost transform's."""

    generate_vmap_rule = True

    @staticmethod
    def forward(name: str, given: Tensor) -> Tensor:
        return given.new_empty(0)

    @staticmethod
    def setup_context(ctx: Any, inputs: Sequence[Any], output: Tensor) -> None:
        ctx.label = inputs[0]

    @staticmethod
    def jvp(ctx: Any, *tangents: object) -> Tensor:
        raise TypeError(
            f"{ctx.label} has a forward-mode tangent, and gridrand has only reverse mode"
        )


@untraced
def _refuse_tangent(name: str, given: Tensor) -> None:
    _NoTangent.apply(name, given)


def needs_gradient(name: str, given: Parameter) -> bool:
    if not isinstance(given, Tensor) or not given.is_floating_point():
        return False
    if _is_in_forward_mode():
        _refuse_tangent(name, given)
    return bool(given.requires_grad and torch.is_grad_enabled())


def checked(name: str, given: Parameter, is_whole: bool) -> Parameter:
    """A Python number or a tensor."""
    if isinstance(given, Tensor):
        if given.is_complex() or (is_whole and given.is_floating_point()):
            raise TypeError(f"{name} must be {'whole' if is_whole else 'real'}, not {given.dtype}")
        return given
    if isinstance(given, (int, torch.SymInt)):
        return given if is_whole else float(given)
    if isinstance(given, float) and not is_whole:
        return float(given)
    if is_whole and hasattr(given, "__index__"):
        return operator.index(given)
    is_real = not isinstance(given, (complex, str, np.complexfloating))  # NumPy's have a __float__
    if is_real and not is_whole and hasattr(given, "__float__") and not getattr(given, "ndim", 0):
        return float(given)
    kind = "an integer" if is_whole else "a number" if is_real else "a real number"
    raise TypeError(f"{name} must be {kind} or a tensor")


def checked_word(name: str, given: Parameter) -> Parameter:
    given = checked(name, given, is_whole=True)
    if not isinstance(given, Tensor) and (given < 0 or given // 2**32 >= 2**32):
        raise ValueError(f"{name} must be from 0 to 2**64 - 1")
    return given


def checked_address(*parts: Parameter) -> list[Parameter]:
    made = [checked_word(name, each) for name, each in zip(ADDRESS, parts, strict=True)]
    for name, each in zip(ADDRESS, made, strict=True):
        if isinstance(each, Tensor) and each.numel() != 1:
            raise ValueError(f"{name} must be one integer")
    return made


def packed(given: Sequence[Parameter]) -> tuple[list[int], list[float], list[Tensor | None]]:
    """As an operator's arguments. Its integers are signed, so each of ours takes two halves.

    A negative low half stands for the next real.
    """
    halves, reals, tensors = [], [], []
    for each in given:
        tensors.append(each if isinstance(each, Tensor) else None)
        if isinstance(each, float):
            halves += [0, -1]
            reals.append(each)
        else:
            halves += [0, 0] if isinstance(each, Tensor) else [each // 2**32, each % 2**32]
    return halves, reals, tensors


def unpacked(halves: Sequence[int], reals: Sequence[float], *tensors: Tensor | None) -> list[Any]:
    given, rest = [], iter(reals)
    for high, low, tensor in zip(halves[::2], halves[1::2], tensors, strict=False):
        if tensor is not None:
            given.append(tensor)
        else:
            given.append(next(rest) if isinstance(low, int) and low < 0 else high * 2**32 + low)
    return given


def pointer_to(name: str, tensor: Tensor, out: Tensor) -> int:
    if tensor.device != out.device:
        raise TypeError(f"{name} is on {tensor.device}, and the result on {out.device}")
    pointer: int = tensor.data_ptr()
    if not pointer and tensor.numel():
        raise ValueError(f"{name} has no memory")
    return pointer


def address_for(out: Tensor, address: Sequence[Parameter], held: list[Tensor]) -> tuple[Any, ...]:
    """For native code. `held` keeps the tensors that it points to."""
    parts = []
    for name, each in zip(ADDRESS, address, strict=True):
        if isinstance(each, Tensor):
            held.append(each.resolve_neg().long())
            each = (pointer_to(name, held[-1], out),)
        parts.append(each)
    return tuple(parts)


def place_of(out: Tensor) -> tuple[int, int]:
    if out.is_cuda:
        gpu = out.get_device()
        return gpu, _current_stream(gpu)
    if not out.is_cpu:
        raise TypeError(f"gridrand draws on a CPU or a CUDA GPU, not on {out.device}")
    return -1, 0
