"""A function for each distribution of single values."""

import functools
import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from .. import _addressed, _native
from .._addressed import FAMILIES, STANDARD, TABLES, Family
from .._arrays.arguments import Array, DType, Parameter, Shape, Size, shape_of
from .._arrays.untraced import untraced
from .._distributions import METHODS, WeightTable
from .._distributions.methods import Method
from ._operators import (
    CONSTANT,
    TENSORS,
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
_MOST_KNOWN = 256  # forms of call of one function
_TABLE = "the table"
_TYPES = {name: dtype for dtype, name in _NAMES.items()}


class Table:
    """A `WeightTable` on a device. Make it outside compiled code and graphs, and pass it in."""

    @untraced
    def __init__(self, table: WeightTable, device: torch.device | str | None = None) -> None:
        entries, self._header = _addressed.table_parts("categorical", {"weights": table})
        self._entries, self._table = torch.tensor(entries, device=device), table

    def __getstate__(self) -> tuple[WeightTable, Tensor]:
        """The entries' layout is not a stored format. The tensor obeys `map_location`."""
        return self._table, self._entries.new_empty(0)

    def __setstate__(self, state: tuple[WeightTable, Tensor]) -> None:
        Table.__init__(self, state[0], state[1].device)


class _Call(NamedTuple):
    method: str
    size: Shape
    dtype: torch.dtype
    device: torch.device
    options: list[int]  # the family's one, and then a table's header


class _Layout(NamedTuple):
    """How native code will read a tensor."""

    name: str
    place: int  # among its parameters
    converted: tuple[torch.dtype, Shape] | None  # unless it has that type and shape already


class _Plan(NamedTuple):
    """It holds no tensor and no pointer. Its `words` suit any values of the floats in the call."""

    method: Method
    words: bytes
    size: Shape
    dtype: torch.dtype
    stored: torch.dtype
    device: torch.device
    layouts: list[_Layout]


def _plan(call: _Call, given: Mapping[str, Parameter]) -> _Plan:
    """`given` is the numeric parameters, or a table's entries."""
    family, name, method = FAMILIES[call.method], _NAMES[call.dtype], METHODS[call.method]
    option, *header = call.options
    numbers, has_arrays = {}, False
    layouts = [_Layout(_TABLE, 0, None)] if header else []
    for key in family.numeric:
        if isinstance(each := given[key], Tensor):
            is_narrow = each.is_floating_point() and each.itemsize < 8
            real = torch.float32 if is_narrow else torch.float64
            wanted = torch.int64 if key in family.whole else real
            kept, spread = _addressed.spread(tuple(each.shape), call.size, is_narrow)
            has_arrays = has_arrays or each.ndim > 0
            is_ready = each.dtype is wanted and each.numel() == spread.period
            converted = None if is_ready else (wanted, kept)
            layouts.append(_Layout(key, method.parameters.index(key), converted))
            each = spread
        numbers[key] = each
    count = math.prod(call.size)
    words = _addressed.plan(family, name, count, numbers, option, tuple(header), has_arrays)
    stored = _TYPES[_addressed.stored_type(name)]
    return _Plan(method, words, call.size, call.dtype, stored, call.device, layouts)


def _run(plan: _Plan, address: Sequence[Parameter], given: Mapping[Any, Parameter]) -> Tensor:
    """`given` has tensors of the planned shapes and types. A tuple for `address` has none."""
    method, words, size, dtype, stored, device, layouts = plan
    out = torch.empty(size=size, dtype=stored, device=device)
    gpu, stream, scratch = -1, 0, 0
    held: list[Tensor] = []
    if not out.is_cpu:
        if out.is_meta:
            return out.to(dtype)
        gpu, stream = place_of(out)
        if out.numel() >= _native.long_row:
            held.append(out.new_empty(_native.scratch_bytes, dtype=torch.uint8))
            scratch = held[-1].data_ptr()
    if type(address) is not tuple:
        address = address_for(out, address, held)
    values = [given.get(name) for name in method.parameters] if given else []
    for name, place, converted in layouts:
        each = given[name]
        if each.is_neg():
            each = each.resolve_neg()
        if converted:
            each = each.detach().to(converted[0]).expand(converted[1])
        held.append(each := each.contiguous())
        values[place] = (pointer_to(name, each, out),)
    threads = torch.get_num_threads()
    _native.draw_into(
        method.native, words, address, values, out.data_ptr(), scratch, gpu, stream, threads
    )
    return out if stored is dtype else out.to(dtype)


def _by_name(method: str, parameters: Sequence[Parameter]) -> dict[str, Parameter]:
    names = (_TABLE,) if method in TABLES else FAMILIES[method].numeric
    return dict(zip(names, parameters, strict=True))


# fmt: off
def _draw(method: str, size: Sequence[int], dtype: torch.dtype, device: torch.device,
          options: Sequence[int], halves: Sequence[int], reals: Sequence[float],
          seed: Tensor | None, sequence: Tensor | None, position: Tensor | None,
          first: Tensor | None, second: Tensor | None, third: Tensor | None,
          fourth: Tensor | None) -> Tensor:
    given = unpacked(halves, reals, seed, sequence, position, first, second, third, fourth)
    call = _Call(method, tuple(size), dtype, device, list(options))
    named = _by_name(method, given[3:])
    return _run(_plan(call, named), given[:3], named)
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
    named = _by_name(call.method, given[3:])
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


def _form_of(size: object, dtype: DType, device: object, given: dict[str, Parameter]) -> object:
    """All that the checks and the plan of an eager call depend on, or None for a rare kind."""
    if size is not None and type(size) is not int:
        if not isinstance(size, tuple) and type(size) is not list:
            return None
        for length in (size := tuple(size)):
            if type(length) is not int:
                return None
    form: tuple[object, ...] = size, dtype, device, torch.get_default_dtype()
    for name in given:
        kind = type(each := given[name])
        if kind is float:
            form += name, kind
        elif kind in TENSORS and not (each.requires_grad and torch.is_grad_enabled()):
            form += name, each.shape, each.dtype, each.device
        elif kind in (int, bool, str):
            form += name, kind, each
        else:
            return None
    return form


def _lengths_of(size: Size) -> Shape:
    """As `shape_of`, but a compiler's lengths stay symbols."""
    lengths = tuple(size) if isinstance(size, (tuple, list)) else (size,)
    is_ready = all(isinstance(each, (int, torch.SymInt)) for each in lengths)
    return lengths if is_ready else shape_of(size)


def function_of(family: Family) -> Callable[..., Array]:
    # Checking and planning take five times as long as a short draw, and loops repeat their forms.
    known: dict[object, _Plan] = {}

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
        form = None
        if is_plain_call(seed, sequence, position):
            form = _form_of(size, dtype, device, given)
            try:
                plan = known.get(form)
            except TypeError:  # the checks will name what has no hash
                form = plan = None
            if plan is not None:
                return _run(plan, (seed, sequence, position), given)
        keywords, given = given, family.arguments(given)
        if isinstance(dtype, torch.dtype) and dtype in _NAMES:
            dtype = _NAMES[dtype]
        asked = dtype if dtype is None or type(dtype) is str else _addressed.name_of(dtype)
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
        whole = _addressed.common_size(shapes) if size is None else _lengths_of(size)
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
        named = _by_name(family.name, listed[3:])
        plan = _plan(call, named)
        # `integers` may have taken its one end for the other.
        if form is not None and all(each.name in keywords for each in plan.layouts):
            if len(known) >= _MOST_KNOWN:
                known.clear()
            known[form] = plan
        return _run(plan, listed[:3], named)

    return _addressed.publish(draw, family, __name__.rpartition(".")[0])
