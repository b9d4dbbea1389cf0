"""What the host works out once for a run: a covariance's factor, and the plan of a bridge.

Compiled code asks for one by a call that takes the array. Once all is inlined, the call shows
which of the arguments or globals that is. It then becomes a load of one more argument, or
gives 0 if the array turns out to be only the start of that one.
"""

import itertools
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np
from llvmlite import binding
from llvmlite.binding import ValueKind
from numpy.typing import NDArray

from .._distributions import rows
from . import instructions
from .arguments import Argument, leaves_of

_PREFIX = "gridrand_prepared."


class Need(NamedTuple):
    symbol: str
    origin: int | str  # the array's first word among the arguments, or its own symbol


class NotFixed(Exception):
    """Its argument is the symbol of a call whose array is neither."""


def symbol_for(name: str, dtype: str, array: Any) -> str:
    """`dtype` is that of the results, and `array` is Numba's type."""
    return f"{_PREFIX}{name}.{dtype}.{array.layout}.{array.dtype}_{array.ndim}"


def complaint_about(name: str) -> str:
    name = name.removeprefix(_PREFIX).partition(".")[0]
    other = "; or multiply normals by a factor of your own" if name == "cov" else ""
    return (
        f"{name} is prepared before the run, so make it outside the function, and pass that whole "
        f"array in args or a global{other}"
    )


def is_asked_in(module: Any) -> bool:
    return any(each.name.startswith(_PREFIX) for each in module.functions)


def _word_of(value: Any, steps: Mapping[str, Any], block: str | None) -> int | None:
    """Which of the arguments' words it is. `block` is the name of their address."""
    step = steps.get(value.name) if value.value_kind == ValueKind.instruction else None
    if step is None or step.opcode not in ("inttoptr", "load"):
        return None
    (inner,) = step.operands
    if step.opcode == "inttoptr":
        return _word_of(inner, steps, block)
    if inner.name == block:
        return 0
    if (step := steps.get(inner.name)) is None or step.opcode != "getelementptr":
        return None
    base, offset, *more = step.operands
    if more or base.name != block or offset.value_kind != ValueKind.constant_int:
        return None
    size = instructions.size_of(instructions.indexed_type(step))
    return int(offset.get_constant_value() * size // 8)


def _calls_in(
    module: Any, root: str, arrays: Mapping[str, NDArray[Any]]
) -> Iterator[tuple[str, Need]]:
    for function in module.functions:
        steps = {step.name: step for block in function.blocks for step in block.instructions}
        block = [*function.arguments][2].name if function.name == root else None
        for step in steps.values():
            *given, callee = step.operands if step.opcode == "call" else [step]
            if not (given and callee.name.startswith(_PREFIX)):
                continue
            data = given[0]
            origin = data.name if data.name in arrays else _word_of(data, steps, block)
            if origin is None:
                raise NotFixed(callee.name)
            yield step.name, Need(callee.name, origin)


def needs_of(module: Any, root: str, arrays: Mapping[str, NDArray[Any]]) -> list[Need]:
    return [*dict.fromkeys(need for _, need in _calls_in(module, root, arrays))]


def with_loads(
    module: Any, root: str, arrays: Mapping[str, NDArray[Any]], needs: list[Need], first: int
) -> Any:
    """What is prepared is an array of bytes for each need, from the word `first` on."""
    block = [*module.get_function(root).arguments][2].name
    asked = dict(_calls_in(module, root, arrays))
    names = (f"%prepared.{i}" for i in itertools.count())

    def loaded(call: re.Match[str]) -> str:
        need, lines = asked[call[1].strip('"')], []

        def word(place: int) -> str:
            at, value = next(names), next(names)
            lines.append(f'{at} = getelementptr i64, ptr %"{block}", i64 {place}')
            lines.append(f"{value} = load i64, ptr {at}, align 8")
            return value

        origin, is_whole = need.origin, next(names)
        length = len(arrays[origin]) if isinstance(origin, str) else word(origin + 1)
        address = word(first + 2 * needs.index(need))
        lines.append(f"{is_whole} = icmp eq i64 {call[2]}, {length}")
        return "\n".join([*lines, f"%{call[1]} = select i1 {is_whole}, i64 {address}, i64 0"])

    pattern = rf"%(\S+) = (?:tail )?call i64 @{re.escape(_PREFIX)}.* (\S+)\).*"
    return binding.parse_assembly(re.sub(pattern, loaded, str(module)))


def made_for(
    need: Need, arguments: tuple[Argument, ...], arrays: Mapping[str, NDArray[Any]]
) -> NDArray[np.uint8]:
    """It raises what the Generator's method would."""
    _, name, dtype, layout, form = need.symbol.split(".")
    origin = need.origin
    given = arrays[origin] if isinstance(origin, str) else dict(leaves_of(arguments))[origin]
    if form != f"{given.dtype}_{given.ndim}":  # a view that starts where it does
        raise TypeError(complaint_about(name))
    if name == "times":
        return rows.plan_of(given, dtype)
    if given.flags.c_contiguous != (layout == "C"):
        given = given.T  # which starts at the same address
    factor = rows.factors(np.empty(len(given)), given, dtype, rows.TOLERANCE)
    return factor.reshape(-1).view(np.uint8)
