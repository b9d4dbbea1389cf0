"""Gives one answer where machines have several, before anything is folded.

Calls of the C library's functions become calls of gr::math. A sum, a shift or a conversion that is
out of range, which LLVM leaves undefined, gets a value.
"""

import re
from typing import Any

from llvmlite import ir

from .. import _native
from . import foreign

_SPELLING = re.compile(r"(?:llvm\.|numba_)?([a-z0-9]+?)(?:\.f32|\.f64|f)?")
_EXACT = {"abs", "add", "div", "floor", "fma", "max", "min", "mul", "sqrt", "sub"}
_REALS = {"double": ("f64", ir.DoubleType()), "float": ("f32", ir.FloatType())}


def names_of(symbol: str) -> set[str]:
    """What C may call the function, whose own name may end in f."""
    found = _SPELLING.fullmatch(symbol)
    return {found[1], f"{found[1]}f"} if found else set()


def settle_integers(module: Any) -> None:
    """As in NumPy, a sum or a product wraps round, and bits that are shifted out are gone."""
    for block in (block for function in module.functions for block in function.blocks):
        for step in block.instructions:
            step.flags = [each for each in step.flags if each != "nsw"]
        builder = ir.IRBuilder(block)
        for step in [x for x in block.instructions if x.opname in ("shl", "lshr", "ashr")]:
            builder.position_before(step)
            (value, count), kind = step.operands, step.type
            fits = builder.icmp_unsigned("<", count, kind(kind.width))
            value = value if step.opname == "ashr" else builder.select(fits, value, kind(0))
            step.operands = value, builder.select(fits, count, kind(kind.width - 1))


def within(builder: Any, real: Any, integer: Any) -> Any:
    """The real if that type of Numba's can hold it, and else the type's least value."""
    least, end = real.type(integer.minval), real.type(integer.maxval + 1)
    fits = builder.fcmp_ordered(">=", real, least), builder.fcmp_ordered("<", real, end)
    return builder.select(builder.and_(*fits), real, least)


def _define(module: Any, symbol: str, name: str, type_: str, real: Any) -> None:
    ours = foreign.function(name, type_)
    shape = ir.FunctionType(real, [real] * len(ours.parameters))
    if ours.symbol not in module.globals:
        callee = ir.Function(module, shape, ours.symbol)
        callee.attributes.add("nounwind")
        callee.attributes.add("readnone")
    function = ir.Function(module, shape, symbol)
    builder = ir.IRBuilder(function.append_basic_block())
    if name == "pow":  # these two are exact, and far quicker
        x, y = function.args
        with builder.if_then(builder.fcmp_ordered("==", y, real(2))):
            builder.ret(builder.fmul(x, x))
        is_root = builder.fcmp_ordered("==", y, real(0.5))
        with builder.if_then(builder.and_(is_root, builder.fcmp_ordered(">", x, real(0)))):
            builder.ret(
                builder.call(
                    module.declare_intrinsic("llvm.sqrt", [real], ir.FunctionType(real, [real])),
                    [x],
                )
            )
    builder.ret(builder.call(module.globals[ours.symbol], function.args))


def redirect(module: Any) -> Any:
    """Renames its declarations, and returns a module that defines the new names."""
    ours = {name: name for name, _ in _native.functions if name not in _EXACT} | {"gamma": "tgamma"}
    bridges = ir.Module()
    bridges.triple, bridges.data_layout = module.triple, module.data_layout
    for function in module.functions:
        names = names_of(function.name) & ours.keys() if function.is_declaration else None
        real = names and _REALS.get(str(function.global_value_type.get_function_return()))
        if names and real:
            function.name = f"same.{function.name}"
            _define(bridges, function.name, ours[names.pop()], *real)
    return bridges
