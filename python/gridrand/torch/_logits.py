"""`gridrand.sample_logits`, as an operator."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from .. import _addressed
from .._addressed import LOGIT_SETTINGS
from .._arrays.arguments import Array, Parameter
from .._generator.logits import sample_logits as _sample_eagerly
from ._operators import (
    CONSTANT,
    checked,
    checked_word,
    needs_gradient,
    needs_operator,
    packed,
    register_operator,
    unpacked,
)


def _pick(logits: Tensor, wants_logs: bool, given: Sequence[Parameter]) -> tuple[Tensor, Tensor]:
    seeds, steps, *settings = given
    if isinstance(seeds, Tensor) and seeds.is_cpu:  # where the eager call would refuse a sign
        seeds = seeds.long().view(torch.uint64)
    named = dict(zip(LOGIT_SETTINGS, settings, strict=True))
    threads = torch.get_num_threads()
    made = _sample_eagerly(
        logits, seeds, steps, **named, return_log_prob=wants_logs, threads=threads
    )
    return made if wants_logs else (made, logits.new_empty(0, dtype=torch.float32))


# fmt: off
@register_operator("sample_logits")
def _pick_operator(logits: Tensor, wants_logs: bool, halves: Sequence[int], reals: Sequence[float],
                   seeds: Tensor | None, steps: Tensor | None, temperature: Tensor | None,
                   top_k: Tensor | None, top_p: Tensor | None,
                   min_p: Tensor | None) -> tuple[Tensor, Tensor]:
    given = unpacked(halves, reals, seeds, steps, temperature, top_k, top_p, min_p)
    return _pick(logits, wants_logs, given)
# fmt: on


@torch.library.register_fake(_pick_operator)
def _fake_pick(logits: Tensor, wants_logs: bool, *rest: object) -> tuple[Tensor, Tensor]:
    rows = logits.shape[:-1]
    logs = logits.new_empty(rows if wants_logs else 0, dtype=torch.float32)
    return logits.new_empty(rows, dtype=torch.int64), logs


def _remember_pick(ctx: Any, inputs: Sequence[Any], output: Sequence[Tensor]) -> None:
    pass


def _pick_backward(ctx: Any, *gradients: Tensor) -> None:
    """Reached where a transform has hidden from `sample_logits` that a gradient is wanted."""
    names = ("logits", "", "", "", "seeds", "steps", *LOGIT_SETTINGS)
    _addressed.require_gradient("sample_logits", names[ctx.needs_input_grad.index(True)], CONSTANT)


torch.library.register_autograd(_pick_operator, _pick_backward, setup_context=_remember_pick)


def sample_logits(
    logits: Tensor,
    seeds: Parameter,
    steps: Parameter,
    temperature: Parameter = 1.0,
    *,
    top_k: Parameter = 0,
    top_p: Parameter = 1.0,
    min_p: Parameter = 0.0,
    return_log_prob: bool = False,
) -> Array:
    """`gridrand.sample_logits`, as an operator."""
    if not isinstance(logits, Tensor):
        raise TypeError("logits must be a tensor")
    given = [logits, checked_word("seeds", seeds), checked_word("steps", steps)]
    for name, each in zip(LOGIT_SETTINGS, (temperature, top_k, top_p, min_p), strict=True):
        given.append(checked(name, each, name == "top_k"))
    is_recorded = needs_operator(given) or logits.is_meta
    for place, name in enumerate(("logits", "seeds", "steps", *LOGIT_SETTINGS)):
        each = given[place]
        if return_log_prob:
            if needs_gradient(name, each):
                _addressed.require_gradient("sample_logits", name, CONSTANT)
        elif isinstance(each, Tensor) and (is_recorded or each.requires_grad):
            given[place] = each.detach()
    if is_recorded:
        halves, reals, tensors = packed(given[1:])
        made = _pick_operator(given[0], return_log_prob, halves, reals, *tensors)
    else:
        made = _pick(given[0], return_log_prob, given[1:])
    return made if return_log_prob else made[0]
