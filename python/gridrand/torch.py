"""Random values inside PyTorch's compiler, graphs and checkpoints, as pure functions of an address.

    noise = gridrand.torch.normal(seed, sequence, (1024,), scale=0.1, position=0, device="cuda")

is what `gridrand.Generator(seed, sequence).normal(0, 0.1, 1024, "float32")` gives, on a CPU and on
a GPU. Each of the generator's distributions of single values has such a function. The seed, the
sequence, the position and the parameters may be tensors. docs/frameworks.md has the rest.
"""

import functools
import operator
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from . import _addressed, _native
from ._addressed import ADDRESS, FAMILIES, STANDARD, TABLES, Family
from ._arrays import private
from ._arrays.arguments import Array, DType, Parameter, Shape, type_name
from ._arrays.untraced import untraced
from ._distributions import METHODS, WeightTable
from ._generator.logits import sample_logits as _sample_eagerly

__all__ = ["Table", "dropout", "sample_logits", *FAMILIES]

_CONSTANT = "{}.detach()"
_NAMES = {getattr(torch, name): name for each in FAMILIES.values() for name in each.types}
_TYPES = {name: dtype for dtype, name in _NAMES.items()}
_CODES = {torch.float32: "f32", torch.float64: "f64", torch.float16: "f16", torch.bfloat16: "bf16"}
_PLAIN = (Tensor, int, float, torch.nn.Parameter)
_current_stream = private.stream_reader(torch)
_is_watched = private.watcher(torch)
_is_in_forward_mode = private.forward_mode_reader(torch)


class Table:
    """A `WeightTable` on a device. Make it outside compiled code and graphs, and pass it in."""

    @untraced
    def __init__(self, table: WeightTable, device: torch.device | str | None = None) -> None:
        entries, self._header = _addressed.table_parts("categorical", {"weights": table})
        self._entries = torch.tensor(entries, device=device)


def _operator(name: str) -> Callable[[Callable[..., Any]], Any]:
    """Registers a pure function. `custom_op` would add checks that outlast a short draw."""

    def register(function: Callable[..., Any]) -> Any:
        schema = torch.library.infer_schema(function, mutates_args=())
        torch.library.define(f"gridrand::{name}", schema, tags=(torch.Tag.pt2_compliant_tag,))
        torch.library.impl(f"gridrand::{name}", "default", function)
        return getattr(torch.ops.gridrand, name).default

    return register


def _needs_operator(arguments: Iterable[Parameter]) -> bool:
    """Whether anything traces or transforms this call. If not, it spares the dispatcher's time."""
    is_recorded = torch.compiler.is_compiling() or _is_watched()
    return bool(is_recorded) or any(type(each) not in _PLAIN for each in arguments)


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


def _wants_gradient(name: str, given: Parameter) -> bool:
    if not isinstance(given, Tensor) or not given.is_floating_point():
        return False
    if _is_in_forward_mode():
        _refuse_tangent(name, given)
    return bool(given.requires_grad and torch.is_grad_enabled())


def _checked(name: str, given: Parameter, is_whole: bool) -> Parameter:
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
    if isinstance(given, (complex, str, np.complexfloating)):  # NumPy's have a __float__
        raise TypeError(f"{name} must be a real number or a tensor")
    if not is_whole and hasattr(given, "__float__") and not getattr(given, "ndim", 0):
        return float(given)
    raise TypeError(f"{name} must be {'an integer' if is_whole else 'a number'} or a tensor")


def _word(name: str, given: Parameter) -> Parameter:
    given = _checked(name, given, is_whole=True)
    if not isinstance(given, Tensor) and (given < 0 or given // 2**32 >= 2**32):
        raise ValueError(f"{name} must be from 0 to 2**64 - 1")
    return given


def _address(*parts: Parameter) -> list[Parameter]:
    made = [_word(name, each) for name, each in zip(ADDRESS, parts, strict=True)]
    for name, each in zip(ADDRESS, made, strict=True):
        if isinstance(each, Tensor) and each.numel() != 1:
            raise ValueError(f"{name} must be one integer")
    return made


def _packed(given: Sequence[Parameter]) -> tuple[list[int], list[float], list[Tensor | None]]:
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


def _unpacked(halves: Sequence[int], reals: Sequence[float], *tensors: Tensor | None) -> list[Any]:
    given, rest = [], iter(reals)
    for high, low, tensor in zip(halves[::2], halves[1::2], tensors, strict=False):
        if tensor is not None:
            given.append(tensor)
        else:
            given.append(next(rest) if isinstance(low, int) and low < 0 else high * 2**32 + low)
    return given


def _pointer(name: str, tensor: Tensor, out: Tensor) -> int:
    if tensor.device != out.device:
        raise TypeError(f"{name} is on {tensor.device}, and the result on {out.device}")
    pointer: int = tensor.data_ptr()
    if not pointer and tensor.numel():
        raise ValueError(f"{name} has no memory")
    return pointer


def _address_for(out: Tensor, address: Sequence[Parameter], held: list[Tensor]) -> tuple[Any, ...]:
    """For native code. `held` keeps the tensors that it points to."""
    parts = []
    for name, each in zip(ADDRESS, address, strict=True):
        if isinstance(each, Tensor):
            held.append(each.resolve_neg().long())
            each = (_pointer(name, held[-1], out),)
        parts.append(each)
    return tuple(parts)


def _place_of(out: Tensor) -> tuple[int, int]:
    if out.is_cuda:
        gpu = out.get_device()
        return gpu, _current_stream(gpu)
    if not out.is_cpu:
        raise TypeError(f"gridrand draws on a CPU or a CUDA GPU, not on {out.device}")
    return -1, 0


class _Call(NamedTuple):
    method: str
    size: Shape
    dtype: torch.dtype
    device: torch.device
    options: list[int]  # the family's one, and then a table's header


def _run(call: _Call, given: Sequence[Parameter]) -> Tensor:
    """`given` is the address, and then the numeric parameters or a table's entries."""
    family, name = FAMILIES[call.method], _NAMES[call.dtype]
    out = torch.empty(call.size, dtype=_TYPES[_addressed.stored_type(name)], device=call.device)
    if out.is_meta:
        return out.to(call.dtype)
    held: list[Tensor] = []
    address = _address_for(out, given[:3], held)
    numbers, pointers, has_arrays = {}, {}, False
    for key, each in zip(family.numeric, given[3:], strict=False):
        if isinstance(each, Tensor):
            is_narrow = each.is_floating_point() and each.itemsize < 8
            wanted = torch.int64 if key in family.whole else torch.float32 if is_narrow else float
            kept, spread = _addressed.spread(tuple(each.shape), call.size, is_narrow)
            held.append(each.detach().resolve_neg().to(wanted).expand(kept).contiguous())
            pointers[key], has_arrays = _pointer(key, held[-1], out), has_arrays or each.ndim > 0
            each = spread
        numbers[key] = each
    method, (option, *header) = METHODS[call.method], call.options
    if header:
        arrays = [_pointer("the table", given[3], out)]
    else:
        arrays = [pointers.get(key, 0) for key in method.parameters]  # type: ignore[arg-type]
    plan = _addressed.plan(family, name, out.numel(), numbers, option, tuple(header), has_arrays)
    scratch = 0
    if out.is_cuda and out.numel() >= _native.long_row:
        held.append(out.new_empty(_native.scratch_bytes, dtype=torch.uint8))
        scratch = held[-1].data_ptr()
    place, threads = _place_of(out), torch.get_num_threads()
    _native.draw_into(
        method.native, plan, address, arrays, out.data_ptr(), scratch, *place, threads
    )
    return out if out.dtype is call.dtype else out.to(call.dtype)


# fmt: off
def _draw(method: str, size: Sequence[int], dtype: torch.dtype, device: torch.device,
          options: Sequence[int], halves: Sequence[int], reals: Sequence[float],
          seed: Tensor | None, sequence: Tensor | None, position: Tensor | None,
          first: Tensor | None, second: Tensor | None, third: Tensor | None,
          fourth: Tensor | None) -> Tensor:
    given = _unpacked(halves, reals, seed, sequence, position, first, second, third, fourth)
    return _run(_Call(method, tuple(size), dtype, device, list(options)), given)
# fmt: on


_draw_operator = _operator("draw")(_draw)
# For calls with no tensor of reals. A gradient's rule would double the operator's overhead.
_constant_operator = _operator("draw_without_gradient")(_draw)


@torch.library.register_fake(_draw_operator)
@torch.library.register_fake(_constant_operator)
def _fake_draw(
    method: str, size: Shape, dtype: DType, device: torch.device, *rest: object
) -> Tensor:
    return torch.empty(size, dtype=dtype, device=device)


def _recorded_draw(call: _Call, given: Sequence[Parameter]) -> Tensor:
    halves, reals, tensors = _packed(given)
    padding = [None] * (7 - len(tensors))
    has_reals = any(each is not None and each.is_floating_point() for each in tensors)
    chosen = _draw_operator if has_reals else _constant_operator
    return chosen(*call, halves, reals, *tensors, *padding)


def _remember_draw(ctx: Any, inputs: Sequence[Any], output: Tensor) -> None:
    ctx.constants = inputs[:7]
    ctx.save_for_backward(output if inputs[0] == "lognormal" else None, *inputs[7:])


def _draw_backward(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
    call, (values, *tensors) = _Call(*ctx.constants[:5]), ctx.saved_tensors
    given = _unpacked(*ctx.constants[5:], *tensors)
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
            _addressed.require_gradient(call.method, name, _CONSTANT)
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


def _function(family: Family) -> Callable[..., Array]:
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
        given = family.arguments(given)
        asked = (
            dtype if dtype is None or type(dtype) is str else _NAMES.get(dtype) or type_name(dtype)
        )
        name = family.chosen_type(asked, _NAMES[torch.get_default_dtype()], "int64")
        listed, shapes, wants_gradient = _address(seed, sequence, position), {}, False
        for key in family.numeric:
            listed.append(each := _checked(key, given[key], key in family.whole))
            if isinstance(each, Tensor):
                shapes[key] = tuple(each.shape)
                if family.name == "integers":
                    _addressed.check_end(key, _NAMES[each.dtype], name)
                if _wants_gradient(key, each):
                    _addressed.require_gradient(family.name, key, _CONSTANT)
                    wants_gradient = True
        if size is None:
            whole = tuple(torch.broadcast_shapes(*shapes.values())) if shapes else ()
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
        if wants_gradient or _needs_operator(listed):
            return _recorded_draw(call, listed)
        return _run(call, listed)

    return _addressed.publish(draw, family, __name__)


globals().update({name: _function(family) for name, family in FAMILIES.items()})
if TYPE_CHECKING:

    def __getattr__(name: str) -> Callable[..., Array]: ...


def _drop(x: Tensor, p: float, address: Sequence[Parameter]) -> Tensor:
    x = x.resolve_neg() if x.is_neg() else x
    x = x.contiguous()
    out = torch.empty_like(x)
    held: list[Tensor] = []
    if type(address) is not tuple:
        address = _address_for(out, address, held)
    source, count = x.data_ptr(), x.numel()
    if count and not source:
        raise ValueError("x has no memory")
    _native.drop_into(_CODES[x.dtype], address, 1 - p, source, out.data_ptr(), count, *_place_of(x))
    return out


# fmt: off
@_operator("dropout")
def _dropout_operator(x: Tensor, p: float, halves: Sequence[int], seed: Tensor | None,
                      sequence: Tensor | None, position: Tensor | None) -> Tensor:
    return _drop(x, p, _unpacked(halves, (), seed, sequence, position))
# fmt: on


@torch.library.register_fake(_dropout_operator)
def _fake_dropout(x: Tensor, *rest: object) -> Tensor:
    return x.new_empty(x.shape)


def _remember_dropout(ctx: Any, inputs: Sequence[Any], output: Tensor) -> None:
    ctx.constants = inputs[1:3]
    ctx.save_for_backward(*inputs[3:])


def _dropout_backward(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
    _wants_gradient("the gradient of dropout", gradient)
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
    if (type(p) is not float and isinstance(p, Tensor)) or not 0 <= p <= 1:
        raise ValueError("p must be a number from 0 to 1")
    if not isinstance(x, Tensor):
        raise TypeError("x must be a tensor")
    if x.dtype not in _CODES:
        raise TypeError(f"x must be of float32, float64, float16 or bfloat16, not {x.dtype}")
    if (
        not (torch.compiler.is_compiling() or _is_watched())
        and type(x) in _PLAIN
        and type(seed) is type(sequence) is type(position) is int
        and (seed | sequence | position) >> 64 == 0
        and not x.is_meta
    ):
        run = _drop_with_gradient if x.requires_grad else _drop
        return run(x, float(p), (seed, sequence, position))
    _wants_gradient("x", x)
    halves, _, tensors = _packed(_address(seed, sequence, position))
    return _dropout_operator(x, float(p), halves, *tensors)


_SETTINGS = ("temperature", "top_k", "top_p", "min_p")


def _pick(logits: Tensor, wants_logs: bool, given: Sequence[Parameter]) -> tuple[Tensor, Tensor]:
    seeds, steps, *settings = given
    if isinstance(seeds, Tensor) and seeds.is_cpu:  # where the eager call would refuse a sign
        seeds = seeds.long().view(torch.uint64)
    named = dict(zip(_SETTINGS, settings, strict=True))
    threads = torch.get_num_threads()
    made = _sample_eagerly(
        logits, seeds, steps, **named, return_log_prob=wants_logs, threads=threads
    )
    return made if wants_logs else (made, logits.new_empty(0, dtype=torch.float32))


# fmt: off
@_operator("sample_logits")
def _pick_operator(logits: Tensor, wants_logs: bool, halves: Sequence[int], reals: Sequence[float],
                   seeds: Tensor | None, steps: Tensor | None, temperature: Tensor | None,
                   top_k: Tensor | None, top_p: Tensor | None,
                   min_p: Tensor | None) -> tuple[Tensor, Tensor]:
    given = _unpacked(halves, reals, seeds, steps, temperature, top_k, top_p, min_p)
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
    names = ("logits", "", "", "", "seeds", "steps", *_SETTINGS)
    _addressed.require_gradient("sample_logits", names[ctx.needs_input_grad.index(True)], _CONSTANT)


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
    given = [logits, _word("seeds", seeds), _word("steps", steps)]
    for name, each in zip(_SETTINGS, (temperature, top_k, top_p, min_p), strict=True):
        given.append(_checked(name, each, name == "top_k"))
    is_recorded = _needs_operator(given) or logits.is_meta
    for place, name in enumerate(("logits", "seeds", "steps", *_SETTINGS)):
        each = given[place]
        if return_log_prob:
            if _wants_gradient(name, each):
                _addressed.require_gradient("sample_logits", name, _CONSTANT)
        elif isinstance(each, Tensor) and (is_recorded or each.requires_grad):
            given[place] = each.detach()
    if is_recorded:
        halves, reals, tensors = _packed(given[1:])
        made = _pick_operator(given[0], return_log_prob, halves, reals, *tensors)
    else:
        made = _pick(given[0], return_log_prob, given[1:])
    return made if return_log_prob else made[0]
