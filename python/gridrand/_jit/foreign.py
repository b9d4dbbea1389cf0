"""The C++ functions that compiled Python calls.

A CPU finds each at its address in the native module. For a GPU, NVRTC compiles its body.
"""

from collections.abc import Iterator
from typing import NamedTuple

from .. import _native

REALS, WHOLES = 4, 3  # of law_arguments, in draw.hpp
GPU_ROOM = 128  # bytes, which hold a generator of any engine

# By the library's short names. The others are pointers, and an engine's name is one too.
CPP_TYPES = {"f64": "double", "f32": "float", "void": "void"}
CPP_TYPES |= {name: f"gridrand::{name}" for name in ("i64", "u64", "u32", "u8")}


class Foreign(NamedTuple):
    symbol: str
    result: str
    parameters: tuple[str, ...]
    headers: tuple[str, ...]
    body: str  # the parameters are a0, a1 and so on

    def definition(self) -> str:
        listed = (f"{CPP_TYPES.get(kind, 'void*')} a{i}" for i, kind in enumerate(self.parameters))
        return (
            "".join(f"#include <{header}>\n" for header in self.headers)
            + f'extern "C" __device__ __inline_hint__ {CPP_TYPES[self.result]}\n'
            f"{self.symbol}({', '.join(listed)}) {{\n"
            f"  using namespace gridrand;\n  {self.body}\n}}\n"
        )


def _symbol(*parts: str) -> str:
    return "_".join(("gridrand", *parts)).replace("-", "_")


def cpp_name(name: str) -> str:
    return f"gridrand::{name.replace('-', '_')}"


def _engine_headers(engine: str) -> tuple[str, ...]:
    return "gridrand/generator.hpp", f"gridrand/engines/{engine.replace('-', '_')}.hpp"


def takes_table(law: str) -> bool:
    return None in next(iter(_native.catalogue[law].values())).values()


def draw(law: str, type_: str, source: str) -> Foreign:
    """`source` is an engine, for a generator of the function's own, or "source" for the driver's.

    The driver's is a lent_source of the `method` that the file names.
    """
    given = "{{{a1, a2, a3, a4}}, {{a5, a6, a7}}, (const table_view*)a8}"
    call = f"python::draw_from<{cpp_name(law)}<{CPP_TYPES[type_]}>>(rng, {given}"
    header = "piecewise" if law.startswith("piecewise") else law.replace("-", "_")
    headers: tuple[str, ...] = (f"gridrand/distributions/{header}.hpp", "draw.hpp")
    if source == "source":
        body = f"auto& rng = *(python::lent_source<method>*)a0; return {call}, rng.is_faulty);"
    else:
        headers += _engine_headers(source)
        body = f"auto& rng = *(generator<{cpp_name(source)}>*)a0; bool lost; return {call}, lost);"
    parameters = (source, *["f64"] * REALS, *["i64"] * WHOLES)
    return Foreign(
        _symbol("draw", law, type_, source),
        type_,
        (*parameters, "table" if takes_table(law) else "u64"),
        headers,
        body,
    )


def function(name: str, type_: str, operands: int) -> Foreign:
    return Foreign(
        _symbol("math", name, type_),
        type_,
        (type_,) * operands,
        ("gridrand/math/strict.hpp",),
        f"return math::{name}({', '.join(f'a{i}' for i in range(operands))});",
    )


def room_for(engine: str) -> int:
    """In bytes, on the CPU."""
    return _native.scalar_engines[engine][0]


def start(engine: str) -> Foreign:
    made = f"generator<{cpp_name(engine)}>"
    return Foreign(
        _symbol("start", engine),
        "void",
        (engine, "u64", "u64", "u64"),
        _engine_headers(engine),
        f"static_assert(sizeof({made}) <= {GPU_ROOM}); "
        f"*({made}*)a0 = {made}{{seed{{a1}}, sequence{{a2}}, position{{a3}}}};",
    )


def position(engine: str) -> Foreign:
    return Foreign(
        _symbol("position", engine),
        "u64",
        (engine,),
        _engine_headers(engine),
        f"return ((generator<{cpp_name(engine)}>*)a0)->position();",
    )


ADD_TO_TALLY = Foreign(
    _symbol("add_to_tally"),
    "void",
    ("tally", "i64", "f64"),
    ("gridrand/monte_carlo/tally.hpp",),
    "((monte_carlo::tally*)a0)->add(a1, a2);",
)


def addresses() -> Iterator[tuple[str, int]]:
    """Of every symbol on the CPU, since code from Numba's cache may ask for any."""
    for source in ("source", *_native.scalar_engines):
        for (law, type_), found in _native.scalar_laws.items():
            yield _symbol("draw", law, type_, source), found.address
    for (name, type_), (address, _) in _native.functions.items():
        yield _symbol("math", name, type_), address
    for engine, (_, starter, reader) in _native.scalar_engines.items():
        yield start(engine).symbol, starter
        yield position(engine).symbol, reader
    yield ADD_TO_TALLY.symbol, _native.add_to_tally
