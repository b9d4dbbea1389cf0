"""Teaches a compiler the generator's methods, the tally and `gridrand.math`.

The two compilers have one way to do that. A *typer* is called with the types of a call's arguments,
and returns a Python function to inline. Both must have the call's signature, so both are written
here as text.
"""

import inspect
import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from .. import _native
from .. import math as functions
from .._distributions import METHODS, interval_named
from .._generator import Generator
from . import foreign
from .uncompiled import generator

if TYPE_CHECKING:
    from .compiler import Compiler

Function = Callable[..., Any]
Types = dict[str, Any]  # of each argument; one that was left out has its default instead

_NAMES = {"f64": np.float64, "i64": np.int64, "u64": np.uint64, "inf": math.inf}
FILE = "<gridrand>"


def function_from(signature: str, body: str, **names: object) -> Function:
    scope: dict[str, Any] = {"__name__": __name__} | _NAMES | names
    exec(compile(f"def made({signature}):\n    {body}", FILE, "exec"), scope)
    made: Function = scope["made"]
    return made


def _signature_of(function: Function) -> str:
    return ", ".join(
        name if each.default is each.empty else f"{name}={each.default!r}"
        for name, each in inspect.signature(function).parameters.items()
        if name not in ("out", "part")
    )


def typer_from(signature: str, choose: Callable[[str, Types], Function]) -> Function:
    return function_from(signature, "return choose(text, locals())", choose=choose, text=signature)


class Teacher:
    def __init__(self, compiler: "Compiler") -> None:
        self._compiler = compiler
        self._types = compiler.types

    def teach(self) -> None:
        compiler = self._compiler
        for name in METHODS:
            typer = typer_from(_signature_of(getattr(Generator, name)), partial(self._draw, name))
            compiler.add_method("source", name, typer)
        compiler.add_method("tally", "add", typer_from("self, bin, weight", self._add_to_tally))
        compiler.add_position(typer_from("self", self._position))
        compiler.add_function(generator, typer_from(_signature_of(generator), self._start))
        for name in functions.__all__:
            function = getattr(functions, name)
            compiler.add_function(
                function, typer_from(_signature_of(function), partial(self._math, name))
            )

    def _plain(self, given: Types) -> Types:
        """With None, texts and defaults as Python's own values."""

        def plain(each: Any) -> object:  # noqa: ANN401
            if isinstance(each, self._types.Omitted):
                return each.value
            if isinstance(each, self._types.StringLiteral):
                return each.literal_value
            return None if isinstance(each, self._types.NoneType) else each

        return {name: plain(each) for name, each in given.items()}

    def _require(self, condition: bool, complaint: str) -> None:
        if not condition:
            raise self._compiler.typing_error(complaint)

    def _require_number(self, name: str, given: object, *, whole: bool = False) -> None:
        kinds = (int, self._types.Integer, self._types.Boolean)
        reals = () if whole else (float, self._types.Float)
        wanted = "an integer" if whole else "a number"
        self._require(isinstance(given, kinds + reals), f"{name} must be {wanted}, not {given}")

    def _result_type(self, law: str, dtype: Any) -> str:  # noqa: ANN401
        offered = {_native.type_names[own]: own for name, own in _native.scalar_laws if name == law}
        wanted = next(iter(offered)) if dtype is None else str(getattr(dtype, "dtype", dtype))
        listed = ", ".join(f"numpy.{name}" for name in offered)
        self._require(wanted in offered, f"in compiled code, dtype must be one of {listed}")
        return offered[wanted]

    def _draw(self, name: str, signature: str, types: Types) -> Function:
        given = self._plain(types)
        source = given.pop("self").kind
        self._require(given.pop("size") is None, "compiled code draws one value a call: drop size")
        method = METHODS[name]
        type_ = self._result_type(method.distribution, given.pop("dtype"))
        interval = given.pop("interval", "closed-open")
        self._require(isinstance(interval, str), "interval must be written out in the call")

        kinds = _native.scalar_laws[method.distribution, type_].kinds
        expressions = ["ends" if each == "interval" else str(each) for each in method.parameters]
        if name == "integers":
            low, high = ("0", "low") if given["high"] is None else ("low", "high")
            expressions = [low, f"i64({high}) - 1 + i64(endpoint)"]
        reals, wholes, table = [], [], "u64(0)"
        for expression, kind in zip(expressions, kinds, strict=True):
            if kind == "table":
                table = expression
                self._require(
                    given[table] == self._compiler.type_of("table")
                    and given.get("weights") in (None, given[table]),
                    f"compiled code takes {table} as a gridrand.WeightTable, from estimate's args",
                )
            elif kind == "real":
                reals.append(f"f64({expression})")
            else:
                wholes.append(f"i64({expression})")
        for own, each in given.items():
            if own not in (table, "method") and each is not None:
                self._require_number(own, each, whole=name == "integers" or f"i64({own})" in wholes)
        reals += ["0.0"] * (foreign.REALS - len(reals))
        wholes += ["i64(0)"] * (foreign.WHOLES - len(wholes))
        return function_from(
            signature,
            f"return draw({', '.join(['self', *reals, *wholes, table])})",
            draw=self._compiler.declare(foreign.draw(method.distribution, type_, source)),
            ends=interval_named(interval).value,
        )

    def _add_to_tally(self, signature: str, types: Types) -> Function:
        self._require_number("bin", types["bin"], whole=True)
        self._require_number("weight", types["weight"])
        add = self._compiler.declare(foreign.ADD_TO_TALLY)
        return function_from(signature, "add(self, i64(bin), f64(weight))", add=add)

    def _start(self, signature: str, types: Types) -> Function:
        given = self._plain(types)
        engine = given.pop("engine")
        self._require(
            isinstance(engine, str) and engine in _native.scalar_engines,
            f"write engine out in the call, as one of {', '.join(_native.scalar_engines)}",
        )
        for name, each in given.items():
            self._require_number(name, each, whole=True)
        return function_from(
            signature,
            "rng = room(); start(rng, u64(seed), u64(sequence), u64(position)); return rng",
            room=self._compiler.room_for(engine),
            start=self._compiler.declare(foreign.start(engine)),
        )

    def _position(self, signature: str, types: Types) -> Function:
        read = self._compiler.declare(foreign.position(types["self"].kind))
        return function_from(signature, "return read(self)", read=read)

    def _math(self, name: str, signature: str, types: Types) -> Function:
        for own, each in types.items():
            self._require_number(own, each)
        plain = (getattr(each, "literal_type", each) for each in types.values())
        dtypes = (np.dtype(str(each)) for each in plain)
        type_ = functions._width(name, dtypes)
        parts = ("sin", "cos") if name == "sincos" else (name,)
        operands = ", ".join(f"real({own})" for own in types)
        return function_from(
            signature,
            "return " + ", ".join(f"{part}({operands})" for part in parts),
            real=getattr(np, _native.type_names[type_]),
            **{p: self._compiler.declare(foreign.function(p, type_, len(types))) for p in parts},
        )
