"""Random values inside JAX's transformations, as pure functions of an address.

    noise = gridrand.jax.normal(seed, sequence, (1024,), "float32", scale=0.1, position=0)

is what `gridrand.Generator(seed, sequence).normal(0, 0.1, 1024, "float32")` gives, on a CPU and on
a GPU. Each of the generator's distributions of single values has such a function. The seed, the
sequence, the position and the parameters may be traced. docs/frameworks.md has the rest.
"""

import functools
import math
import operator
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jax.sharding import NamedSharding, PartitionSpec

from . import _addressed, _native
from ._addressed import ADDRESS, FAMILIES, LOGIT_SETTINGS, STANDARD, TABLES, Family
from ._arrays.arguments import (
    Array,
    DType,
    Parameter,
    Shape,
    Size,
    flag,
    shape_of,
    type_name,
    word64,
)
from ._generator.logits import sample_logits as _sample_on_host

__all__ = ["Wide", "sample_logits", "wide", *FAMILIES]

for _platform in ("cpu", "CUDA") if _native.has_cuda else ("cpu",):
    for _target, _handler in _native.xla_handlers(_platform == "CUDA").items():
        jax.ffi.register_ffi_target(_target, _handler, _platform)

_CONSTANT = "jax.lax.stop_gradient({})"


class Wide(NamedTuple):
    """Integers of 64 bits as two arrays of uint32, which JAX traces whole in its 32-bit mode."""

    high: Array
    low: Array


def wide(numbers: Parameter) -> Wide:
    """A seed, sequence, position or step from 0 to 2**64 - 1, or a list or NumPy array of them."""
    words = _words("numbers", numbers, is_address=True)
    return Wide(words[..., 1], words[..., 0])


def _refuse_mask(name: str, given: Parameter) -> None:
    if np.ma.is_masked(given):
        raise TypeError(f"{name} must not be masked: pass {name}.filled(...)")


def _check_halves(name: str, given: Wide) -> None:
    if any(getattr(half, "dtype", None) != np.uint32 for half in given):
        raise TypeError(f"the halves of {name} must be of uint32, as gridrand.jax.wide makes them")


def _is_on_device(given: Parameter) -> bool:
    if isinstance(given, Wide):
        return any(map(_is_on_device, given))
    return isinstance(given, jax.Array)


def _words(name: str, given: Parameter, is_address: bool = False) -> Array:
    """64-bit integers as pairs of uint32 along a new last axis, in the order of memory."""
    if isinstance(given, Wide):
        _check_halves(name, given)
        home = jnp if _is_on_device(given) else np
        return home.stack(home.broadcast_arrays(given.low, given.high), -1)
    if not isinstance(given, jax.Array):
        _refuse_mask(name, given)
        if is_address:
            exact = np.array(given, object)
            given = np.array([word64(name, each) for each in exact.flat], np.uint64)
            given = given.reshape(exact.shape)
        return np.asarray(given).astype(np.uint64, "C")[..., None].view(np.uint32)
    if not jnp.issubdtype(given.dtype, jnp.integer):
        raise TypeError(f"{name} must be an integer, not {given.dtype}")
    if given.dtype.itemsize == 8:
        return jax.lax.bitcast_convert_type(given, np.uint32)
    low = given.astype(np.uint32)
    return jnp.stack([low, jnp.where(given < 0, np.uint32(2**32 - 1), np.uint32(0))], -1)


def _one_integer(name: str, given: Parameter) -> Array:
    words = _words(name, given, is_address=True)
    if words.ndim != 1:
        raise ValueError(f"{name} must be one integer: use jax.vmap for several")
    return words


def _split_address(*parts: Parameter) -> tuple[Array, dict[str, Parameter]]:
    """The parts that the host knows, in one array, since each takes its own trip to a GPU. Then
    the others by name. The array's fourth part is the number of values skipped.
    """
    known, others = np.zeros(4, np.uint64), {}
    for place, (name, each) in enumerate(zip(ADDRESS, parts, strict=True)):
        if type(each) is int:
            known[place] = word64(name, each)
        elif not _is_on_device(each):
            known[place] = _one_integer(name, each).view(np.uint64)[0]
        else:
            if isinstance(each, Wide):
                _check_halves(name, each)  # before jit narrows them
            others[name] = each
    return known.view(np.uint32), others


def _is_number(given: Parameter) -> bool:
    return not isinstance(given, jax.Array) and np.ndim(given) == 0


def _as_array(name: str, given: Parameter, is_whole: bool) -> Array:
    if isinstance(given, Wide):
        raise TypeError(f"{name} cannot be Wide: only an address can")
    if not isinstance(given, jax.Array):
        _refuse_mask(name, given)
        given = np.asarray(given)
    is_real = not is_whole and jnp.issubdtype(given.dtype, jnp.floating)
    if given.dtype.kind not in "iub" and not is_real:
        raise TypeError(f"{name} must be {'whole' if is_whole else 'real'}, not {given.dtype}")
    return given


def _operand(name: str, given: Array, is_whole: bool) -> Array:
    """Floats, or else 64 bits as two words. A last axis holds them."""
    if is_whole:
        return _words(name, given)
    if not isinstance(given, jax.Array):
        return given.astype(np.float64, "C")[..., None].view(np.uint32)
    if not jnp.issubdtype(given.dtype, jnp.floating):
        with jax.enable_x64(True):  # float32 would round an integer past 2**24
            return jax.lax.bitcast_convert_type(given.astype(np.float64), np.uint32)
    return given.astype(np.float32 if given.dtype.itemsize < 8 else float)[..., None]


class _Call(NamedTuple):
    """What a draw's program depends on."""

    method: str
    size: Shape
    dtype: str
    numbers: tuple[tuple[str, Any], ...]
    signs: tuple[float, ...]  # of the numbers, since -0.0 == 0.0
    option: int
    header: tuple[int, ...]
    has_arrays: bool
    sharding: NamedSharding | None


def _local(call: _Call, size: Shape, address: list[Array], arrays: dict[str, Array]) -> Array:
    """The one foreign call. `arrays` has each operand's words along its last axis."""
    family, given, operands = FAMILIES[call.method], dict(call.numbers), []
    for name in family.numeric:
        if name in arrays:
            own = arrays[name]
            kept, given[name] = _addressed.spread(own.shape[:-1], size, own.dtype == np.float32)
            operands.append(jnp.broadcast_to(own, (*kept, own.shape[-1])))
    if call.header:
        operands.append(arrays["table"])
    settings = (given, call.option, call.header, call.has_arrays)
    plan = _addressed.plan(family, call.dtype, math.prod(size), *settings)
    if not operands:
        _addressed.try_on_host(family, _addressed.plan(family, call.dtype, 1, *settings))
    scratch = _native.scratch_bytes if math.prod(size) >= _native.long_row else 0
    results = (
        jax.ShapeDtypeStruct(size, jnp.dtype(_addressed.stored_type(call.dtype))),
        jax.ShapeDtypeStruct((scratch,), np.uint8),
    )
    values, _ = _foreign("gridrand_draw", results, "expand_dims", *address, *operands)(
        labels=family.labels, plan=np.frombuffer(plan, np.uint64)
    )
    return values.astype(call.dtype)


def _varying(array: Array) -> frozenset[str]:
    """The axes of a shard_map along which it differs."""
    kind = jax.typeof(array)
    manual = getattr(kind, "manual_axis_type", None)
    return frozenset(getattr(kind, "vma", ()) if manual is None else manual.varying)


def _foreign(
    target: str, results: Sequence[Any], batching: str, *operands: Array
) -> Callable[..., list[Array]]:
    """Inside a shard_map, the results differ along each axis that an operand does."""
    axes = frozenset().union(*map(_varying, operands))

    def widened(array: Array) -> Array:
        missing = tuple(axes - _varying(array))
        return jax.lax.pcast(array, missing, to="varying") if missing else array

    def call(**constants: object) -> list[Array]:
        function = jax.ffi.ffi_call(target, results, vmap_method=batching)
        return [widened(each) for each in function(*map(widened, operands), **constants)]

    return call


def _sharded(
    call: _Call, sharding: NamedSharding, address: list[Array], arrays: dict[str, Array]
) -> Any:
    """Each device makes its own part: a run of values for each index before the last cut axis."""
    size, part = call.size, sharding.shard_shape(call.size)
    spec = (*sharding.spec, *(None,) * (len(size) - len(sharding.spec)))
    cut = max((axis for axis, names in enumerate(spec) if names), default=0)
    run = math.prod(part[cut:])
    starts = (np.arange(math.prod(size) // run) * run).reshape(*size[:cut], -1)
    arrays = {
        name: each if name == "table" else each[(None,) * (len(size) + 1 - each.ndim)]
        for name, each in arrays.items()
    }
    specs = {
        name: PartitionSpec()
        if name == "table"
        else PartitionSpec(*(spec[i] if each.shape[i] != 1 else None for i in range(len(size))))
        for name, each in arrays.items()
    }

    def make(skipped: Array, start: list[Array], own: dict[str, Array]) -> Array:
        if skipped.ndim == 2:
            return _local(call, part[cut:], [*start[:3], skipped[0]], own)
        shared = {name for name, each in own.items() if name == "table" or len(each) == 1}
        axes = {name: None if name in shared else 0 for name in own}
        own = {name: own[name][0] if name in shared - {"table"} else own[name] for name in own}
        return jax.vmap(make, (0, None, axes))(skipped, start, own)

    in_specs = (PartitionSpec(*spec[: cut + 1]), PartitionSpec(), specs)
    operands = (_words("starts", starts), address, arrays)
    if any(kind == jax.sharding.AxisType.Explicit for kind in sharding.mesh.axis_types):
        placed = jax.tree.map(functools.partial(NamedSharding, sharding.mesh), in_specs)
        operands = jax.device_put(operands, placed)
    mapped = jax.shard_map(make, mesh=sharding.mesh, in_specs=in_specs, out_specs=sharding.spec)
    return mapped(*operands)


@functools.partial(jax.custom_jvp, nondiff_argnums=(0,))
def _draw(call: _Call, address: list[Array], arrays: dict[str, Array]) -> Array:
    if call.sharding is None or not call.size or 0 in call.size:
        return _local(call, call.size, address, arrays)
    return _sharded(call, call.sharding, address, arrays)


def _is_zero(tangent: Array) -> bool:
    return isinstance(tangent, jax.custom_derivatives.SymbolicZero)


def _draw_with_tangent(call: _Call, primals: Sequence[Any], tangents: Sequence[Any]) -> Any:
    address, arrays = primals
    moved = {name: each[..., 0] for name, each in tangents[1].items() if not _is_zero(each)}
    for name in moved:
        _addressed.require_gradient(call.method, name, _CONSTANT)
    values = _draw(call, address, arrays)
    if not moved:
        return values, jax.custom_derivatives.zero_from_primal(values, symbolic_zeros=True)
    computed = "float64" if call.dtype == "float64" else "float32"

    @functools.cache
    def standard(method: str) -> Array:
        fixed = STANDARD.get(method, {})
        numbers = {name: each for name, each in call.numbers if name in FAMILIES[method].numeric}
        rest = {name: each for name, each in arrays.items() if name not in STANDARD[call.method]}
        plain = call._replace(method=method, dtype=computed, numbers=(*(numbers | fixed).items(),))
        return _draw(plain, address, rest)

    terms = [
        jnp.broadcast_to(each.astype(computed), call.size)
        * _addressed.slope(call.method, name, values, standard)
        for name, each in moved.items()
    ]
    total = functools.reduce(operator.add, terms, jnp.zeros_like(values, computed))
    return values, total.astype(values.dtype)


_draw.defjvp(_draw_with_tangent, symbolic_zeros=True)


@functools.partial(jax.jit, static_argnums=0)
def _compiled_draw(
    call: _Call, known: Array, ready: dict[str, Array], raw: dict[str, Parameter]
) -> Array:
    """JAX's own arrays come `raw`. Outside, each step of laying them out would be a program."""
    family = FAMILIES[call.method]
    *parts, skipped = known.reshape(4, 2)
    address = [
        _one_integer(name, raw[name]) if name in raw else part
        for name, part in zip(ADDRESS, parts, strict=True)
    ]
    own = {key: _operand(key, raw[key], key in family.whole) for key in raw if key not in ADDRESS}
    return _draw(call, [*address, skipped], ready | own)


def _chosen_type(family: Family, dtype: DType) -> str:
    def usual(kind: type) -> str:
        return type_name(jax.dtypes.canonicalize_dtype(kind))

    real, whole = usual(float), usual(int)
    if dtype is float or dtype is int:
        dtype = real if dtype is float else whole
    name = family.chosen_type(None if dtype is None else _addressed.name_of(dtype), real, whole)
    if jax.dtypes.canonicalize_dtype(jnp.dtype(name)) != jnp.dtype(name):
        raise TypeError(f"{name} needs JAX's 64-bit mode: set jax_enable_x64")
    return name


def _function(family: Family) -> Callable[..., Array]:
    def draw(
        seed: Parameter,
        sequence: Parameter,
        size: Size = None,
        dtype: DType = None,
        *,
        position: Parameter = 0,
        out_sharding: NamedSharding | None = None,
        **given: Parameter,
    ) -> Array:
        given, name = family.arguments(given), _chosen_type(family, dtype)
        known, raw = _split_address(seed, sequence, position)
        if out_sharding is not None and not isinstance(out_sharding, NamedSharding):
            raise TypeError("out_sharding must be a NamedSharding")
        numbers, arrays, shapes = {}, {}, {}
        for key in family.numeric:
            is_whole = key in family.whole
            # A whole number may be 2**64.
            if isinstance(given[key], int) if is_whole else type(given[key]) is float:
                numbers[key] = given[key]
                continue
            own = _as_array(key, given[key], is_whole)
            if _is_number(own):
                numbers[key] = int(own) if is_whole else float(own)
                continue
            if family.name == "integers":
                _addressed.check_end(key, own.dtype.name, name)
            shapes[key] = own.shape
            if isinstance(own, jax.Array):
                raw[key] = own
            else:
                arrays[key] = _operand(key, own, is_whole)
        whole = _addressed.common_size(shapes) if size is None else shape_of(size)
        _addressed.check_fit(whole, shapes)
        header: tuple[int, ...] = ()
        if family.name in TABLES:
            if any(isinstance(each, jax.core.Tracer) for each in jax.tree.leaves(given)):
                raise TypeError(
                    f"{family.name} makes its table on the host, so its weights cannot be traced: "
                    "sample_logits takes their logarithms"
                )
            arrays["table"], header = _addressed.table_parts(family.name, given)
        signs = tuple(math.copysign(1, each) for each in numbers.values())
        listed, option = (*numbers.items(),), family.option(given)
        has_arrays = any(shapes.values())
        call = _Call(
            family.name, whole, name, listed, signs, option, header, has_arrays, out_sharding
        )
        return _compiled_draw(call, known, arrays, raw)

    return _addressed.publish(draw, family, __name__)


globals().update({name: _function(family) for name, family in FAMILIES.items()})
if TYPE_CHECKING:

    def __getattr__(name: str) -> Callable[..., Array]: ...


@functools.partial(jax.custom_jvp, nondiff_argnums=(0, 1))
def _pick(numbers: tuple[float | None, ...], wants_logs: bool, arrays: dict[str, Array]) -> Any:
    logits = arrays["logits"]
    rows = logits.shape[:-1]
    each_row = (arrays[name] for name in ("seeds", "steps", *LOGIT_SETTINGS) if name in arrays)
    operands = [jnp.broadcast_to(each, (*rows, each.shape[-1])) for each in each_row]
    results = [jax.ShapeDtypeStruct(rows, kind) for kind in (np.int32, np.float32)]
    plan = np.array([math.nan if each is None else each for each in numbers]).view(np.uint64)
    target = "gridrand_sample_logits"
    return _foreign(target, results[: 1 + wants_logs], "broadcast_all", logits, *operands)(
        plan=plan
    )


def _pick_with_tangent(numbers: Any, wants_logs: bool, primals: Any, tangents: Any) -> Any:
    for name, each in tangents[0].items():
        if wants_logs and not _is_zero(each):
            _addressed.require_gradient("sample_logits", name, _CONSTANT)
    made = _pick(numbers, wants_logs, *primals)
    return made, jax.custom_derivatives.zero_from_primal(made, symbolic_zeros=True)


_pick.defjvp(_pick_with_tangent, symbolic_zeros=True)
_compiled_pick = jax.jit(_pick, static_argnums=(0, 1))


def sample_logits(
    logits: Array,
    seeds: Parameter,
    steps: Parameter,
    temperature: Parameter = 1.0,
    *,
    top_k: Parameter = 0,
    top_p: Parameter = 1.0,
    min_p: Parameter = 0.0,
    return_log_prob: bool = False,
) -> Array:
    """`gridrand.sample_logits` on the logits' device, with indices of int32. All may be traced."""
    logits = _as_array("logits", logits, is_whole=False)
    if not logits.shape or not 0 < logits.shape[-1] <= 2**24:
        raise ValueError("logits must have from 1 to 2**24 entries along their last axis")
    if logits.dtype not in (jnp.float32, jnp.float16, jnp.bfloat16):
        with np.errstate(over="ignore", invalid="ignore"), jax.enable_x64(True):
            logits = logits.astype(np.float64)  # float32 would lose what follows a large offset
            logits = (logits - logits.max(-1, keepdims=True)).astype(np.float32)
    given = dict(zip(LOGIT_SETTINGS, (temperature, top_k, top_p, min_p), strict=True))
    numbers = {name: each for name, each in given.items() if _is_number(each)}
    arrays = {"seeds": _words("seeds", seeds, True), "steps": _words("steps", steps, True)}
    is_known = isinstance(arrays["steps"], np.ndarray)
    last_step = int(arrays["steps"].view(np.uint64).max(initial=0)) if is_known else 0
    _sample_on_host(np.zeros(1, np.float32), 0, last_step, **numbers)  # which checks them
    if "top_k" in numbers:
        numbers["top_k"] = min(int(numbers["top_k"]), logits.shape[-1])
    for name in given.keys() - numbers.keys():
        own = _as_array(name, given[name], name == "top_k")
        arrays[name] = _words(name, own) if name == "top_k" else own.astype(np.float32)[..., None]
    shapes = {name: each.shape[:-1] for name, each in arrays.items()}
    _addressed.check_fit(logits.shape[:-1], shapes)
    addresses = math.prod(np.broadcast_shapes(shapes["seeds"], shapes["steps"]))
    if addresses < math.prod(logits.shape[:-1]) and numbers.get("temperature") != 0:
        raise ValueError(
            "rows with one seed and one step would get the same words: give each row its own seed "
            "or step"
        )
    listed = tuple(float(numbers[name]) if name in numbers else None for name in LOGIT_SETTINGS)
    wants_logs = flag("return_log_prob", return_log_prob)
    made = _compiled_pick(listed, wants_logs, arrays | {"logits": logits})
    return tuple(made) if wants_logs else made[0]
