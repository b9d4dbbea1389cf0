"""The C++ functions that compiled Python calls.

A CPU finds each at its address in the native module. On a GPU each is a C++ expression.
"""

import struct
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from .. import _native, math

REALS, WHOLES = 4, 3  # of law_arguments, in draw.hpp
GPU_ROOM = 144  # bytes, which hold a generator of any engine
CHILD = "philox"  # the engine of what split() gives
ADDRESS = "seed", "sequence", "position"
IS_TOO_DEEP = "gridrand_is_too_deep"  # which recursive calls ask, and so only a CPU has
IS_FAULTY = "gridrand_is_faulty"  # of a source, after a draw; program.py defines it


class Foreign(NamedTuple):
    """Types have the library's short names. "source", "tally", "table" and engines are pointers."""

    symbol: str
    result: str
    parameters: tuple[str, ...]
    headers: tuple[str, ...]
    expression: str  # with {0} for the first parameter, and so on
    address: int
    is_pure: bool = False


def cpp_type(kind: str) -> str:
    return {"f64": "double", "f32": "float"}.get(kind, kind.replace("-", "_"))


def cpp_number(number: float) -> str:
    (bits,) = struct.unpack("Q", struct.pack("d", number))
    return f"detail::bit_cast<double>({bits}ULL)"


def _symbol(*parts: str) -> str:
    return "_".join(("gridrand", *parts)).replace("-", "_")


def _own(engine: str, place: int = 0) -> tuple[str, tuple[str, ...]]:
    """A generator that the function has made, which is that parameter; and its headers."""
    headers = "gridrand/generator.hpp", f"gridrand/engines/{cpp_type(engine)}.hpp"
    return f"(*(generator<{cpp_type(engine)}>*){{{place}}})", headers


def draw(distribution: str, type_: str, source: str) -> Foreign:
    """`source` is an engine, or "source" for the driver's, which its kernel calls `rng`."""
    rng, headers = ("rng", ()) if source == "source" else _own(source)
    header = "piecewise" if distribution.startswith("piecewise") else cpp_type(distribution)
    given = "{{{{{1}, {2}, {3}, {4}}}, {{(i64){5}, (i64){6}, (i64){7}}}, (const table_view*){8}}}"
    return Foreign(
        _symbol("draw", distribution, type_, source),
        type_,
        (source, *["f64"] * REALS, *["i64"] * WHOLES, "table"),
        (f"gridrand/distributions/{header}.hpp", "draw.hpp", *headers),
        f"python::draw_from<gridrand::{cpp_type(distribution)}<{cpp_type(type_)}>>"
        f"({rng}, {given}, is_faulty)",
        _native.scalar_laws[distribution, type_].address,
    )


def array_draw(name: str, type_: str, source: str) -> Foreign:
    """One of array_draws.hpp's. `source` is as for a draw."""
    rng, headers = ("rng", ()) if source == "source" else _own(source)
    return Foreign(
        _symbol("array_draw", name, type_, source),
        "i64",
        (source, "items", "i64", "i64", "i64"),
        ("array_draws.hpp", *headers),
        f"python::{name}_draw<{cpp_type(type_)}>::draw"
        f"({rng}, {{{{{{1}}, (int){{2}}, (i64){{3}}, (const void*){{4}}}}}})",
        _native.array_draws[name, type_][1],
    )


def function(name: str, type_: str) -> Foreign:
    count = getattr(math, name).__code__.co_argcount
    return Foreign(
        _symbol("math", name, type_),
        type_,
        (type_,) * count,
        ("gridrand/math/strict.hpp",),
        f"math::{name}({', '.join(f'{{{i}}}' for i in range(count))})",
        _native.functions[name, type_][0],
        is_pure=True,
    )


def room_for(engine: str, *, is_lean: bool) -> int:
    """In bytes, for either device. The driver's generators are lean: they make nothing ahead."""
    return max(_native.scalar_engines[engine][is_lean]["size"], GPU_ROOM)


def start(engine: str, *, is_lean: bool = False) -> Foreign:
    rng, headers = _own(engine)
    return Foreign(
        _symbol("start", engine) + "_lean" * is_lean,
        "void",
        (engine, "u64", "u64", "u64"),
        (*headers, "start.hpp"),
        f"python::start<{GPU_ROOM}>({rng}, {{1}}, {{2}}, {{3}})",
        _native.scalar_engines[engine][is_lean]["start"],
    )


def split(source: str, *, is_lean: bool = False) -> Foreign:
    """The child's room comes first. `source` is as for a draw."""
    child, headers = _own(CHILD)
    parent, more = ("rng", ()) if source == "source" else _own(source, 1)
    return Foreign(
        _symbol("split", source) + "_lean" * is_lean,
        "void",
        (CHILD, source),
        (*headers, *more),
        f"(void)({child} = {parent}.split())",
        _native.scalar_engines[CHILD][is_lean]["split"],
    )


def part_of_address(name: str, engine: str, *, is_lean: bool = False) -> Foreign:
    rng, headers = _own(engine)
    return Foreign(
        _symbol(name, engine) + "_lean" * is_lean,
        "u64",
        (engine,),
        headers,
        f"{rng}.{name}(){'.value' * (name == 'seed')}",
        _native.scalar_engines[engine][is_lean][name],
    )


def _of_generators(*, is_lean: bool) -> Iterator[Foreign]:
    yield split("source", is_lean=is_lean)
    for engine in _native.scalar_engines:
        yield from (start(engine, is_lean=is_lean), split(engine, is_lean=is_lean))
        yield from (part_of_address(name, engine, is_lean=is_lean) for name in ADDRESS)


@cache
def lean_twins() -> dict[Foreign, Foreign]:
    return dict(zip(_of_generators(is_lean=False), _of_generators(is_lean=True), strict=True))


ADD_TO_TALLY = Foreign(
    _symbol("add_to_tally"),
    "void",
    ("tally", "i64", "f64"),
    ("gridrand/monte_carlo/tally.hpp",),
    "((monte_carlo::tally*){0})->add((i64){1}, {2})",
    _native.add_to_tally,
)
LONG_RATIO = Foreign(
    _symbol("long_ratio"),
    "f64",
    ("u64", "u64"),
    ("ratio.hpp",),
    "python::long_ratio({0}, {1})",
    _native.long_ratio,
)


def _each() -> Iterator[Foreign]:
    for source in ("source", *_native.scalar_engines):
        yield from (draw(name, type_, source) for name, type_ in _native.scalar_laws)
        yield from (array_draw(name, type_, source) for name, type_ in _native.array_draws)
    yield from (function(name, type_) for name, type_ in _native.functions)
    yield from (*lean_twins().keys(), *lean_twins().values())
    yield from (ADD_TO_TALLY, LONG_RATIO)


@cache
def by_symbol() -> dict[str, Foreign]:
    return {each.symbol: each for each in _each()}
