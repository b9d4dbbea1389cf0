"""A function for each distribution of single values."""

import functools
import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from .. import _addressed, _native
from .._addressed import FAMILIES, STANDARD, TABLES, Family
from .._arrays.arguments import Array, DType, Parameter, Shape, type_name
from .._arrays.untraced import untraced
from .._distributions import METHODS, WeightTable
from ._operators import (
    CONSTANT,
    address_for,
    checked,
    checked_address,
    is_plain_call,
    needs_gradient,
    needs_operator,
    packed,
    place_of,
    pointer_to,
    register_operator,
    unpacked,
)

_NAMES = {getattr(torch, name): name for each in FAMILIES.values() for name in each.types}
_MOST_KNOWN = 256  # calls of one function
_TYPES = {name: dtype for dtype, name in _NAMES.items()}


class Table:
    """A `WeightTable` on a device. Make it outside compiled code and graphs, and pass it in."""

    @untraced
    def __init__(self, table: WeightTable, device: torch.device | str | None = None) -> None:
        entries, self._header = _addressed.table_parts("categorical", {"weights": table})
        self._entries = torch.tensor(entries, device=device)


class _Call(NamedTuple):
    method: str
    size: Shape
    dtype: torch.dtype
    device: torch.device
    options: list[int]  # the family's one, and then a table's header


class _Plan(NamedTuple):
    words: bytes
    stored: torch.dtype
    tensors: dict[int, tuple[str, Tensor]]  # by their places among native code's parameters


def _plan(call: _Call, given: Sequence[Parameter]) -> _Plan:
    """`given` is the numeric parameters, or a table's entries."""
    family, name, method = FAMILIES[call.method], _NAMES[call.dtype], METHODS[call.method]
    option, *header = call.options
    numbers, has_arrays = {}, False
    tensors = {0: ("the table", given[0])} if header else {}
    for key, each in zip(family.numeric, given, strict=False):
        if isinstance(each, Tensor):
            is_narrow = each.is_floating_point() and each.itemsize < 8
            real = torch.float32 if is_narrow else torch.float64
            wanted = torch.int64 if key in family.whole else real
            kept, spread = _addressed.spread(tuple(each.shape), call.size, is_narrow)
            has_arrays = has_arrays or each.ndim > 0
            if each.dtype is not wanted or each.shape != kept or each.is_neg():
                each = each.detach().resolve_neg().to(wanted).expand(kept)
            tensors[method.parameters.index(key)] = key, each.contiguous()
            each = spread
        numbers[key] = each
    count = math.prod(call.size)
    words = _addressed.plan(family, name, count, numbers, option, tuple(header), has_arrays)
    return _Plan(words, _TYPES[_addressed.stored_type(name)], tensors)


def _run(call: _Call, plan: _Plan, address: Sequence[Parameter]) -> Tensor:
    """An `address` that is a tuple holds only numbers."""
    out = torch.empty(call.size, dtype=plan.stored, device=call.device)
    if out.is_meta:
        return out.to(call.dtype)
    held: list[Tensor] = []
    if type(address) is not tuple:
        address = address_for(out, address, held)
    method = METHODS[call.method]
    arrays = [0] * len(method.parameters)
    for index, (name, tensor) in plan.tensors.items():
        arrays[index] = pointer_to(name, tensor, out)
    gpu, stream = place_of(out)
    scratch = 0
    if gpu >= 0 and out.numel() >= _native.long_row:
        held.append(out.new_empty(_native.scratch_bytes, dtype=torch.uint8))
        scratch = held[-1].data_ptr()
    threads = torch.get_num_threads()
    _native.draw_into(
        method.native, plan.words, address, arrays, out.data_ptr(), scratch, gpu, stream, threads
    )
    return out if plan.stored is call.dtype else out.to(call.dtype)


# fmt: off
def _draw(method: str, size: Sequence[int], dtype: torch.dtype, device: torch.device,
          options: Sequence[int], halves: Sequence[int], reals: Sequence[float],
          seed: Tensor | None, sequence: Tensor | None, position: Tensor | None,
          first: Tensor | None, second: Tensor | None, third: Tensor | None,
          fourth: Tensor | None) -> Tensor:
    given = unpacked(halves, reals, seed, sequence, position, first, second, third, fourth)
    call = _Call(method, tuple(size), dtype, device, list(options))
    return _run(call, _plan(call, given[3:]), given[:3])
# fmt: on


_draw_operator = register_operator("draw")(_draw)
# For calls with no tensor of reals. A gradient's rule would double the operator's overhead.
_constant_operator = register_operator("draw_without_gradient")(_draw)


@torch.library.register_fake(_draw_operator)
@torch.library.register_fake(_constant_operator)
def _fake_draw(
    method: str, size: Shape, dtype: DType, device: torch.device, *rest: object
) -> Tensor:
    return torch.empty(size, dtype=dtype, device=device)


def _recorded_draw(call: _Call, given: Sequence[Parameter]) -> Tensor:
    halves, reals, tensors = packed(given)
    padding = [None] * (7 - len(tensors))
    has_reals = any(each is not None and each.is_floating_point() for each in tensors)
    chosen = _draw_operator if has_reals else _constant_operator
    return chosen(*call, halves, reals, *tensors, *padding)


def _remember_draw(ctx: Any, inputs: Sequence[Any], output: Tensor) -> None:
    ctx.constants = inputs[:7]
    ctx.save_for_backward(output if inputs[0] == "lognormal" else None, *inputs[7:])


def _draw_backward(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
    call, (values, *tensors) = _Call(*ctx.constants[:5]), ctx.saved_tensors
    given = unpacked(*ctx.constants[5:], *tensors)
    named = dict(zip(FAMILIES[call.method].numeric, given[3:], strict=False))
    computed = torch.float64 if call.dtype == torch.float64 else torch.float32

    @functools.cache
    def standard(method: str) -> Tensor:
        own = named | STANDARD.get(method, {})
        parameters = [own[name] for name in FAMILIES[method].numeric]
        return _recorded_draw(call._replace(method=method, dtype=computed), given[:3] + parameters)

    found: list[Tensor | None] = [None] * 14
    for place, (name, each) in enumerate(named.items(), 10):
        if ctx.needs_input_grad[place]:
            _addressed.require_gradient(call.method, name, CONSTANT)
            term = gradient.to(computed) * _addressed.slope(call.method, name, values, standard)
            found[place] = term.sum_to_size(each.shape).to(each.dtype)
    return tuple(found)


torch.library.register_autograd(_draw_operator, _draw_backward, setup_context=_remember_draw)


def _table_for(family: Family, given: dict[str, Any], device: torch.device | None) -> Table:
    first = given["weights" if family.name == "categorical" else "edges"]
    if isinstance(first, Table) and (family.name == "categorical" or given["weights"] is None):
        return first
    return _new_table(family, given, first, device)


@untraced
def _new_table(family: Family, given: dict[str, Any], first: Any, device: Any) -> Table:
    if any(isinstance(each, Tensor) for each in given.values()):
        raise TypeError(
            f"{family.name} makes its table on the host, so its weights cannot be a tensor: pass "
            "a gridrand.torch.Table, or give their logarithms to sample_logits"
        )
    if not isinstance(first, WeightTable) or given.get("weights") is not None:
        weights = given["weights"]
        is_ready = isinstance(weights, WeightTable) and family.name == "categorical"
        first = weights if is_ready else WeightTable(weights, edges=given.get("edges"))
    return Table(first, device)


def _text_of(*settings: object, given: dict[str, Parameter]) -> str | None:
    """Tells apart eager calls on plain numbers, even by 1 and 1.0 or 0.0 and -0.0."""
    for each in given.values():
        if type(each) not in (float, int):
            return None
    return repr((settings, given))


def function_of(family: Family) -> Callable[..., Array]:
    # Checking and planning take five times as long as a short draw, and loops repeat their calls.
    known: dict[str, tuple[_Call, _Plan]] = {}

    def draw(
        seed: Parameter,
        sequence: Parameter,
        size: int | Sequence[int] | None = None,
        dtype: DType = None,
        *,
        position: Parameter = 0,
        device: torch.device | str | int | None = None,
        **given: Parameter,
    ) -> Tensor:
        text = None
        if is_plain_call(seed, sequence, position):
            text = _text_of(size, dtype, device, torch.get_default_dtype(), given=given)
            if text and (found := known.get(text)):
                return _run(*found, (seed, sequence, position))
        given = family.arguments(given)
        asked = (
            dtype if dtype is None or type(dtype) is str else _NAMES.get(dtype) or type_name(dtype)
        )
        name = family.chosen_type(asked, _NAMES[torch.get_default_dtype()], "int64")
        listed, shapes, wants_gradient = checked_address(seed, sequence, position), {}, False
        for key in family.numeric:
            listed.append(each := checked(key, given[key], key in family.whole))
            if isinstance(each, Tensor):
                shapes[key] = tuple(each.shape)
                if family.name == "integers":
                    _addressed.check_end(key, _NAMES[each.dtype], name)
                if needs_gradient(key, each):
                    _addressed.require_gradient(family.name, key, CONSTANT)
                    wants_gradient = True
        if size is None:
            whole = next(iter(shapes.values()), ())
            if len(shapes) > 1:
                whole = tuple(torch.broadcast_shapes(*shapes.values()))
        else:
            whole = tuple(size) if isinstance(size, (tuple, list)) else (size,)
        _addressed.check_fit(whole, shapes)
        for each in listed:
            if device is None and isinstance(each, Tensor):
                device = each.device
        options = [family.option(given)]
        if family.name in TABLES:
            table = _table_for(family, given, device)
            listed.append(table._entries)
            options += table._header
            device = table._entries.device if device is None else device
        # PyTorch cannot compile get_default_device().
        place = torch.empty(0).device if device is None else torch.device(device)
        call = _Call(family.name, whole, _TYPES[name], place, options)
        if wants_gradient or needs_operator(listed):
            return _recorded_draw(call, listed)
        plan = _plan(call, listed[3:])
        # A length that is a tensor or an array may be changed in place.
        if text and not plan.tensors and all(type(each) is int for each in whole):
            if len(known) >= _MOST_KNOWN:
                known.clear()
            known[text] = call, plan
        return _run(call, plan, listed[:3])

    return _addressed.publish(draw, family, __name__.rpartition(".")[0])
