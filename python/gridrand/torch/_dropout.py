"""Dropout that stores no mask."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from .. import _native
from .._arrays import private
from .._arrays.arguments import Parameter
from ._operators import (
    PLAIN,
    address_for,
    checked_address,
    is_plain_call,
    needs_gradient,
    packed,
    place_of,
    register_operator,
    unpacked,
)

_CODES = {torch.float32: "f32", torch.float64: "f64", torch.float16: "f16", torch.bfloat16: "bf16"}


def _drop(x: Tensor, p: float, address: Sequence[Parameter]) -> Tensor:
    x = x.resolve_neg() if x.is_neg() else x
    x = x.contiguous()
    out = torch.empty_like(x)
    held: list[Tensor] = []
    if type(address) is not tuple:
        address = address_for(out, address, held)
    source, count = x.data_ptr(), x.numel()
    if count and not source:
        raise ValueError("x has no memory")
    _native.drop_into(_CODES[x.dtype], address, 1 - p, source, out.data_ptr(), count, *place_of(x))
    return out


# fmt: off
@register_operator("dropout")
def _dropout_operator(x: Tensor, p: float, halves: Sequence[int], seed: Tensor | None,
                      sequence: Tensor | None, position: Tensor | None) -> Tensor:
    return _drop(x, p, unpacked(halves, (), seed, sequence, position))
# fmt: on


@torch.library.register_fake(_dropout_operator)
def _fake_dropout(x: Tensor, *rest: object) -> Tensor:
    return x.new_empty(x.shape)


def _remember_dropout(ctx: Any, inputs: Sequence[Any], output: Tensor) -> None:
    ctx.constants = inputs[1:3]
    ctx.save_for_backward(*inputs[3:])


def _dropout_backward(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
    needs_gradient("the gradient of dropout", gradient)
    return _dropout_operator(gradient, *ctx.constants, *ctx.saved_tensors), *[None] * 5


torch.library.register_autograd(
    _dropout_operator, _dropout_backward, setup_context=_remember_dropout
)


class _EagerDropout(torch.autograd.Function):
    """For an address of numbers, with less overhead than the operator."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, p: float, address: tuple[int, ...]) -> Tensor:
        ctx.constants = p, address
        return _drop(x, p, address)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        p, (seed, sequence, position) = ctx.constants
        return dropout(gradient, seed, sequence, p, position=position), None, None


_drop_with_gradient = private.applier(torch, _EagerDropout)


def dropout(
    x: Tensor, seed: Parameter, sequence: Parameter, p: float = 0.5, *, position: Parameter = 0
) -> Tensor:
    """`x * (1 / (1 - p))` where `bernoulli(seed, sequence, x.shape, p=1 - p)` is 1, and else 0.

    It takes one pass, and stores no mask for the backward one.
    """
    is_number = type(p) is float or (hasattr(p, "__float__") and not isinstance(p, Tensor))
    if not is_number or not 0 <= p <= 1:
        raise ValueError("p must be a number from 0 to 1")
    if not isinstance(x, Tensor):
        raise TypeError("x must be a tensor")
    if x.dtype not in _CODES:
        raise TypeError(f"x must be of float32, float64, float16 or bfloat16, not {x.dtype}")
    if is_plain_call(seed, sequence, position) and type(x) in PLAIN and not x.is_meta:
        run = _drop_with_gradient if x.requires_grad else _drop
        return run(x, float(p), (seed, sequence, position))
    needs_gradient("x", x)
    halves, _, tensors = packed(checked_address(seed, sequence, position))
    return _dropout_operator(x, float(p), halves, *tensors)
