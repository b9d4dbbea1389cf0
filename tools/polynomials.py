"""Fits polynomials, and writes their coefficients as C++.

Each polynomial interpolates its function at the Chebyshev nodes of its piece, which is close to
the minimax fit and, unlike an iteration, has one answer. Coefficients are rounded to nearest.
"""

from collections.abc import Callable, Sequence
from functools import partial

from mpmath import mp, mpf

import generated_header

mp.dps = 80
PRECISION = {"float": 24, "double": 53}


def interpolate(function: Callable[[mpf], mpf], nodes: Sequence[mpf]) -> list[mpf]:
    """The coefficients, constant first, of the polynomial through the function at the nodes."""
    powers = mp.matrix([[node**i for i in range(len(nodes))] for node in nodes])
    return list(mp.lu_solve(powers, mp.matrix([function(node) for node in nodes])))


def fit(function: Callable[[mpf], mpf], low: mpf, high: mpf, terms: int) -> list[mpf]:
    cosines = (mp.cospi(mpf(2 * i + 1) / (2 * terms)) for i in range(terms))
    return interpolate(function, [(low + high + (high - low) * c) / 2 for c in cosines])


def shorten(coefficients: list[mpf], low: mpf, high: mpf, count: int) -> list[mpf]:
    """Rounds the last `count` coefficients to the 21 bits that fit inside a GPU instruction.

    Each change is made by adding a Chebyshev polynomial, so that the lower terms absorb it.
    """
    for degree in range(len(coefficients) - 1, len(coefficients) - 1 - count, -1):
        with mp.workprec(21):
            rounded = +coefficients[degree]
        power = fit(partial(pow, exp=degree), low, high, degree)
        change = coefficients[degree] - rounded
        absorbed = [c + change * p for c, p in zip(coefficients, power, strict=False)]
        coefficients = [*absorbed, rounded, *coefficients[degree + 1 :]]
    return coefficients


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
        f"  alignas(128) GRIDRAND_TABLE {row_type} table[] = {{\n{rows}  }};\n"
        "  return table;\n}\n"
    )
