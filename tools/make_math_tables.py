"""Makes the polynomials and tables that the distributions use."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import pairwise

from mpmath import mp, mpf

import generated_header
from polynomials import constant, fit, interpolate, literal, shorten, table

NORMAL_F64_TAIL_EDGES = (8, 12, 16, 24, 32, 48)


def log_body(name: str, low: Fraction, high: Fraction) -> str:
    def remainder(f: mpf) -> mpf:
        return (mp.log1p(f) - f) / f**2 if f else mpf(-0.5)

    a, b = (mpf(end.numerator) / end.denominator for end in (low, high))
    return (
        f"// (ln(1 + f) - f) / f^2 for f from {low} to {high}.\n"
        + constant(f"{name}_f32_coefficients", "float", fit(remainder, a, b, 8))
        + constant(f"{name}_f64_coefficients", "double", shorten(fit(remainder, a, b, 19), a, b, 7))
    )


def exp_body() -> str:
    def remainder(r: mpf) -> mpf:
        return (mp.expm1(r) - r) / r**2 if r else mpf(0.5)

    edge = mpf("0.3467")
    doubles = shorten(fit(remainder, -edge, edge, 11), -edge, edge, 4)
    return (
        "// (e^r - 1 - r) / r^2 for r within ln(2) / 2 of zero.\n"
        + constant("exp_f32_coefficients", "float", fit(remainder, -edge, edge, 6))
        + constant("exp_f64_coefficients", "double", doubles)
    )


def sine_body() -> str:
    def quotient(square: mpf) -> mpf:
        return mp.sinpi(mp.sqrt(square)) / mp.sqrt(square)

    return (
        "// sin(pi x) / x as a polynomial in x^2, for x from 0 to 1/2.\n"
        + constant("sine_f32_coefficients", "float", fit(quotient, mpf(0), mpf(0.25), 5))
        + constant("sine_f64_coefficients", "double", fit(quotient, mpf(0), mpf(0.25), 9))
    )


def arctangent_body() -> str:
    def quotient(square: mpf) -> mpf:
        return mp.atan(mp.sqrt(square)) / mp.sqrt(square)

    edge = mpf("0.1716")
    return (
        "// atan(t) / t as a polynomial in t^2, for t up to tan(pi / 8).\n"
        + constant("arctangent_f32_coefficients", "float", fit(quotient, mpf(0), edge, 5))
        + constant("arctangent_f64_coefficients", "double", fit(quotient, mpf(0), edge, 12))
    )


def stirling_body() -> str:
    def error(k: int) -> mpf:
        return mp.loggamma(k + 1) - (k + 0.5) * mp.log(k) + k - mp.log(2 * mp.pi) / 2

    items = (literal(error(k), "double") for k in range(1, 17))
    return "// Entry k - 1 is ln k! less Stirling's formula.\n" + table(
        "stirling_errors", "double", generated_header.lines(items, 3, 6)
    )


def row(real: str, values: Sequence[mpf]) -> str:
    return "{{{" + ", ".join(literal(value, real) for value in values) + "}}}"


def normal_magnitude(depth: mpf, width: int = 32) -> mpf:
    """|z| at a distance of `depth` from an end of the range of 2^width words."""
    return mp.sqrt(2) * mp.erfinv(1 - mp.ldexp(depth, 1 - width))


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
    rows = (row("float", piece) for piece in pieces)
    return (
        "// Row 8 * (e + 1) + j is |z| at the depth 2^e * (1 + j / 8 + t), for t from 0 to 1/8.\n"
        + table("normal_f32_cubics", "lane::row<float>", generated_header.lines(rows, 1, 6))
    )


def normal_f64_node(index: int) -> list[mpf]:
    """|z| and its slope at the node whose double has `index` in bits 46 to 55."""
    exponent = 47 + (index // 64 - (1023 + 47)) % 16
    depth = mp.ldexp(1 + mpf(index % 64) / 64, exponent)
    # The node 2^63 takes the row of 2^47. The 512 words that round up to it share the value at
    # their own middle, which keeps them positive.
    z = normal_magnitude(mpf(2**63 - 256) if depth == 2**47 else depth + 0.5, 64)
    return [z, -mp.ldexp(1 / mp.npdf(z), -64)]


def normal_f64_tail(low: int, high: int, terms: int) -> list[mpf]:
    def magnitude(centre: mpf, t: mpf) -> mpf:
        return normal_magnitude(mp.exp(-(centre + t)), 0)

    half = mpf(high - low) / 2
    return fit(partial(magnitude, low + half), -half, half, terms)


def normal_f64_body() -> str:
    nodes = (row("double", normal_f64_node(index)) for index in range(1024))
    tail_terms = 16
    tails = ""
    for low, high in pairwise(NORMAL_F64_TAIL_EDGES):
        items = (literal(c, "double") for c in normal_f64_tail(low, high, tail_terms))
        tails += f"      {{{{  // w from {low} to {high}\n{generated_header.lines(items, 3, 8)}"
        tails += "      }},\n"
    return (
        "// |z| and its slope at the depths above 2^47, up to 2^63, that have seven significant\n"
        "// bits. A depth's row is bits 46 to 55 of its double.\n"
        + table("normal_f64_nodes", "lane::row<double>", generated_header.lines(nodes, 1, 6))
        + "\n// |z| as a polynomial in the distance of w from the middle of its piece.\n"
        + table("normal_f64_tails", f"array<double, {tail_terms}>", tails)
    )


def make() -> dict[str, str]:
    bodies = {
        "log": log_body("log", Fraction(-1, 3), Fraction(1, 3)),
        "exponential": log_body("exponential", Fraction(-1, 2), Fraction(0)),
        "exp": exp_body(),
        "sine": sine_body(),
        "arctangent": arctangent_body(),
        "stirling": stirling_body(),
        "normal_f32": normal_f32_body(),
        "normal_f64": normal_f64_body(),
    }
    return {
        f"math/tables/{name}.hpp": generated_header.header(
            "make_math_tables.py", "core/lane.hpp", body
        )
        for name, body in bodies.items()
    }


if __name__ == "__main__":
    generated_header.main(__doc__, make)
