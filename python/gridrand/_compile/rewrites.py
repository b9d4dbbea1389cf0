"""Changes to Numba's own form of a function, before it has types, that keep Python's meaning."""

import contextlib
import operator
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from types import ModuleType
from typing import Any

import numba
from numba import extending, types
from numba.core import analysis, ir, ir_utils

from .arguments import Record
from .faults import Place, Refusal
from .kinds import is_whole, number_in

_MAY_BE_NONE = types.Optional, types.Omitted
_POWERS = operator.pow, operator.ipow
# These only read a list: a generator's methods, and NumPy's functions.
_DRAWS = {"categorical", "choice", "dirichlet", "multinomial", "multivariate_normal"}
_OF_NUMPY = {"concatenate", "hstack", "vstack", "stack", "zeros", "ones", "empty"}
_OF_NUMPY |= {"max", "min", "sum", "prod", "mean", "argmax", "argmin"}
_KEEP_LOW_BITS = (
    operator.add,
    operator.sub,
    operator.mul,
    operator.lshift,
    operator.xor,
    operator.or_,
)


@extending.intrinsic
def _as_real(_: Any, value: Any) -> Any:
    """It leaves all but integers as they are."""
    kind = types.float64 if is_whole(number_in(value)) else value

    def generate(context: Any, builder: Any, _: Any, given: Any) -> Any:
        context.nrt.incref(builder, kind, given[0])
        return given[0]

    return kind(kind), generate


@extending.intrinsic
def _require_value(_: Any, has_value: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, given: Any) -> Any:
        builder.raise_if(builder.not_(given[0]), UnboundLocalError, "a variable has no value yet")
        return context.get_dummy_value()

    return types.none(types.boolean), generate


def _calling(function: Any, argument: Any, scope: Any, loc: Any) -> list[Any]:
    """Statements, of which the last assigns the result."""
    callee = ir.Assign(ir.Global(function.__name__, function, loc), scope.make_temp(loc), loc)
    call = ir.Expr.call(callee.target, [argument], (), loc)
    return [callee, ir.Assign(call, scope.make_temp(loc), loc)]


def _looks_negative(function: Any, variable: Any, depth: int = 0) -> bool:
    """As -n, -2 * n and -n - 1 do."""
    made = ir_utils.guard(ir_utils.get_definition, function, variable)
    if isinstance(made, ir.Const | ir.Global | ir.FreeVar):
        return type(made.value) is int and made.value < 0
    if not isinstance(made, ir.Expr) or made.op not in ("unary", "binop") or depth > 3:
        return False
    sides = {operator.sub: ["lhs"], operator.mul: ["lhs", "rhs"]}
    return made.fn is operator.neg or any(
        _looks_negative(function, getattr(made, side), depth + 1) for side in sides.get(made.fn, [])
    )


def _with_real_powers(function: Any, block: Any) -> Iterator[Any]:
    """In Python, n's sign says whether 2 ** n is an integer. Here, how n is written does."""
    for statement in block.body:
        value = statement.value if isinstance(statement, ir.Assign) else None
        is_power = isinstance(value, ir.Expr) and value.op.endswith("binop") and value.fn in _POWERS
        if value is not None and is_power and _looks_negative(function, value.rhs):
            conversion = _calling(_as_real, value.lhs, block.scope, statement.loc)
            value.lhs = conversion[-1].target
            yield from conversion
        yield statement


def _with_checked_reads(flags: dict[str, Any], block: Any) -> Iterator[Any]:
    """Numba reads 0 from a variable that has no value. `flags` says which have one."""
    for statement in block.body:
        target = statement.target if isinstance(statement, ir.Assign) else None
        used = statement.list_vars()
        for name in sorted({each.name for each in used if each is not target} & flags.keys()):
            yield from _calling(_require_value, flags[name], block.scope, statement.loc)
        yield statement
        if target is not None and target.name in flags:
            yield ir.Assign(ir.Const(True, statement.loc), flags[target.name], statement.loc)


def _read_before_written(function: Any) -> list[str]:
    uses = analysis.compute_use_defs(function.blocks)
    live = {label: set(names) for label, names in uses.usemap.items()}
    before = -1
    while before != (before := sum(map(len, live.values()))):
        for label, block in reversed(function.blocks.items()):
            for later in block.terminator.get_targets():
                live[label] |= live[later] - uses.defmap[label]
    return sorted(name for name in live[min(live)] if not name.startswith("$"))


def masked_operations(function: Any, of_wholes: set[Any], type_of: Any) -> set[str]:
    """The temporaries of which only low bits are kept, as in `(a * b + c) & mask` or `% 2**32`.

    Those bits are right even if the others overflow. `of_wholes` has the operations on integers.
    """
    found: set[str] = set()

    def mark(variable: Any) -> None:
        made = ir_utils.guard(ir_utils.get_definition, function, variable)
        is_own = variable.is_temp and isinstance(made, ir.Expr) and made.op == "binop"
        if is_own and made in of_wholes and made.fn in _KEEP_LOW_BITS:
            found.add(variable.name)
            mark(made.lhs)
            if made.fn is not operator.lshift:
                mark(made.rhs)

    for each in of_wholes:
        if each.op == "binop" and (mask := getattr(type_of(each.rhs.name), "literal_value", 0)) > 0:
            is_modulus = each.fn is operator.mod and mask.bit_count() == 1 and mask < 2**63
            if each.fn is operator.and_ or is_modulus:
                mark(each.lhs)
    return found


def _refuse_try(function: Any) -> None:
    """A handler would miss what gives NaN here, and catch what only compiled code raises."""
    for block in function.blocks.values():
        for statement in block.find_insts(ir.Assign):
            if isinstance(statement.value, ir.Global) and statement.value.name == "mark_try_block":
                place = Place(statement.loc.filename, statement.loc.line)
                raise Refusal("compiled code cannot catch exceptions: test with if", place)


def expressions(function: Any, *ops: str) -> Iterator[Any]:
    """The statements that assign one."""
    for block in function.blocks.values():
        yield from (x for x in block.find_insts(ir.Assign) if getattr(x.value, "op", None) in ops)


def _lists_to_tuples(function: Any) -> None:
    """Those written out in a call that only reads them, as in `rng.choice([-1, 1])`.

    A list would keep the function out of lanes.
    """
    definition_of = partial(ir_utils.guard, ir_utils.get_definition, function)
    lists = {each.target.name: each.value for each in expressions(function, "build_list")}
    for call in (each.value for each in expressions(function, "call")):
        callee = definition_of(call.func)
        if getattr(callee, "op", None) != "getattr":
            continue
        owner = definition_of(callee.value)
        module = owner.value if isinstance(owner, ir.Global | ir.FreeVar) else None
        is_numpy = isinstance(module, ModuleType) and module.__name__ == "numpy"
        if callee.attr not in (_OF_NUMPY if is_numpy else _DRAWS if module is None else ()):
            continue
        for given in [*call.args, *dict(call.kws).values()]:
            if given.is_temp and given.name in lists:
                lists[given.name].op = "build_tuple"


def _settle_nones(function: Any, kinds: Sequence[Any], attribute: Callable[..., Any]) -> None:
    """Numba drops the dead branch of `x is None` for a parameter, but not for a part of one."""

    def type_of(variable: Any) -> Any:
        made = ir_utils.guard(ir_utils.get_definition, function, variable)
        if isinstance(made, ir.Arg):
            return kinds[made.index]
        if isinstance(made, ir.Const) and made.value is None:
            return types.none
        if isinstance(made, ir.Global | ir.FreeVar) and isinstance(made.value, Record | tuple):
            return numba.typeof(made.value)
        op = getattr(made, "op", None)
        if op not in ("getattr", "exhaust_iter", "static_getitem", "getitem"):
            return None
        owner = type_of(made.value)
        if not (isinstance(owner, types.BaseTuple) or hasattr(owner, "record")):
            return None
        if op in ("getattr", "exhaust_iter"):
            return attribute(owner, made.attr) if op == "getattr" else owner
        index = made.index
        index = ir_utils.guard(ir_utils.find_const, function, index) if op == "getitem" else index
        is_item = isinstance(owner, types.BaseTuple) and index in range(len(owner))
        return owner[index] if is_item and type(index) is int else None

    for statement in expressions(function, "binop"):
        test = statement.value
        if test.fn in (operator.is_, operator.is_not):
            with contextlib.suppress(numba.TypingError, ValueError):  # typing will name the line
                own, other = type_of(test.lhs), type_of(test.rhs)
                if other == types.none and own is not None and not isinstance(own, _MAY_BE_NONE):
                    holds = test.fn(None if own == types.none else 0, None)
                    statement.value = ir.Const(holds, statement.loc)


def rewrite(function: Any, kinds: Sequence[Any], attribute: Callable[..., Any]) -> None:
    """`kinds` are the types of its arguments, and `attribute` gives that of a type's attribute."""
    _refuse_try(function)
    _lists_to_tuples(function)
    _settle_nones(function, kinds, attribute)
    first = function.blocks[min(function.blocks)]
    unset = _read_before_written(function)
    flags = {name: first.scope.redefine(f"$has_{name}", first.loc) for name in unset}
    for block in function.blocks.values():
        block.body = list(_with_real_powers(function, block))
        block.body = list(_with_checked_reads(flags, block))
    first.body[:0] = [ir.Assign(ir.Const(False, first.loc), x, first.loc) for x in flags.values()]
