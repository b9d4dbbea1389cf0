"""Makes the polynomials of the logarithm and of the normal quantile.

Each one interpolates its function at the Chebyshev nodes of its piece, which is close to the
minimax fit and, unlike an iteration, has one answer. Coefficients are then rounded to nearest.
"""

from collections.abc import Callable, Sequence
from functools import partial

from mpmath import mp, mpf

import generated_header

mp.dps = 80
PRECISION = {"float": 24, "double": 53}
NORMAL_F64_TAIL_EDGES = (6, 8, 12, 16, 24, 32, 48)


def interpolate(function: Callable[[mpf], mpf], nodes: Sequence[mpf]) -> list[mpf]:
    """The coefficients, constant first, of the polynomial through the function at the nodes."""
    powers = mp.matrix([[node**i for i in range(len(nodes))] for node in nodes])
    return list(mp.lu_solve(powers, mp.matrix([function(node) for node in nodes])))


def fit(function: Callable[[mpf], mpf], low: mpf, high: mpf, terms: int) -> list[mpf]:
    cosines = (mp.cospi(mpf(2 * i + 1) / (2 * terms)) for i in range(terms))
    return interpolate(function, [(low + high + (high - low) * c) / 2 for c in cosines])


def literal(value: mpf, real: str) -> str:
    with mp.workprec(PRECISION[real]):
        fraction, exponent = float(+value).hex().split("p")
    if real == "float":
        return f"{fraction[: fraction.index('.') + 7]}p{exponent}F"
    return f"{fraction}p{exponent}"


def constant(name: str, real: str, coefficients: Sequence[mpf]) -> str:
    items = generated_header.lines((literal(c, real) for c in coefficients), 3, 6)
    return (
        f"GRIDRAND_FN constexpr array<{real}, {len(coefficients)}> {name}() {{\n"
        f"  return {{{{\n{items}  }}}};\n}}\n"
    )


def table(name: str, row_type: str, rows: str) -> str:
    return (
        f"GRIDRAND_FN const {row_type}* {name}() {{\n"
        f"  alignas(128) static constexpr {row_type} table[] = {{\n{rows}  }};\n"
        "  return table;\n}\n"
    )


def log_body() -> str:
    def remainder(f: mpf) -> mpf:
        return (mp.log1p(f) - f) / f**2 if f else mpf(-0.5)

    third = mpf(1) / 3
    return (
        "// (ln(1 + f) - f) / f^2 for f from -1/3 to 1/3.\n"
        + constant("log_f32_coefficients", "float", fit(remainder, -third, third, 8))
        + constant("log_f64_coefficients", "double", fit(remainder, -third, third, 19))
    )


def normal_magnitude(depth: mpf) -> mpf:
    """|z| at a distance of `depth` from an end of the range of 2^32 words."""
    return mp.sqrt(2) * mp.erfinv(1 - depth / 2**31)


def normal_f32_piece(exponent: int, eighth: int) -> list[mpf]:
    def function(t: mpf) -> mpf:
        return normal_magnitude(mp.ldexp(1 + mpf(eighth) / 8 + t, exponent))

    if (exponent, eighth) == (30, 7):
        # This piece ends at z = 0. Passing through that point keeps the last values positive.
        return interpolate(function, [mpf(n) / 128 for n in (1, 6, 12, 16)])
    return fit(function, mpf(0), mpf(1) / 8, 4)


def normal_f32_body() -> str:
    pieces = [normal_f32_piece(e, eighth) for e in range(-1, 31) for eighth in range(8)]
    # The 64 words nearest the middle round up to 2^31. They share the value at their own middle.
    pieces.append([normal_magnitude(mpf(2**31 - 32)), mpf(0), mpf(0), mpf(0)])
    rows = ("{{" + ", ".join(literal(c, "float") for c in piece) + "}}" for piece in pieces)
    return (
        "// Row 8 * (e + 1) + j is |z| at the depth 2^e * (1 + j / 8 + t), for t from 0 to 1/8.\n"
        + table("normal_f32_cubics", "lane::float_row", generated_header.lines(rows, 1, 6))
    )


def normal_f64_piece(low: int, high: int, terms: int) -> list[mpf]:
    def ratio(centre: mpf, t: mpf) -> mpf:
        x = mp.sqrt(-mp.expm1(-(centre + t)))
        return mp.sqrt(2) * mp.erfinv(x) / x

    half = mpf(high - low) / 2
    return fit(partial(ratio, low + half), -half, half, terms)


def normal_f64_body() -> str:
    tail_terms = 16
    rows = ""
    for low, high in zip(NORMAL_F64_TAIL_EDGES, NORMAL_F64_TAIL_EDGES[1:], strict=False):
        items = (literal(c, "double") for c in normal_f64_piece(low, high, tail_terms))
        rows += f"      {{{{  // w from {low} to {high}\n{generated_header.lines(items, 3, 8)}"
        rows += "      }},\n"
    return (
        "// |z| / x as a polynomial in w - 3, for w from 0 to 6.\n"
        + constant("normal_f64_centre", "double", normal_f64_piece(0, 6, 24))
        + "\n// |z| / x as a polynomial in the distance of w from the middle of its piece.\n"
        + table("normal_f64_tails", f"array<double, {tail_terms}>", rows)
    )


def make() -> dict[str, str]:
    bodies = {"log": log_body(), "normal_f32": normal_f32_body(), "normal_f64": normal_f64_body()}
    return {
        f"math/tables/{name}.hpp": generated_header.header(
            "make_math_tables.py", "core/lane.hpp", body
        )
        for name, body in bodies.items()
    }


if __name__ == "__main__":
    generated_header.main(__doc__, make)
