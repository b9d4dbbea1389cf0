"""Makes the polynomials and tables of the functions in gr::math that no distribution uses."""

from collections.abc import Callable
from functools import partial

from mpmath import mp, mpf

import generated_header
from polynomials import PRECISION, constant, fit, literal, table

REALS = {"f32": "float", "f64": "double"}


def in_squares(name: str, function: Callable[[mpf], mpf], reach: mpf, *terms: int) -> str:
    """The f32 and f64 polynomials in x^2 for an even function of x from 0 to `reach`."""
    return "".join(
        constant(
            f"{name}_{width}_coefficients",
            real,
            fit(lambda square: function(mp.sqrt(square)), mpf(0), reach**2, count),
        )
        for (width, real), count in zip(REALS.items(), terms, strict=True)
    )


def past_cube(function: Callable[[mpf], mpf]) -> Callable[[mpf], mpf]:
    return lambda x: (function(x) - x) / x**3


def trigonometry_body() -> str:
    words = 20
    with mp.workprec(64 * words + 64):
        bits = int(mp.ldexp(2 / mp.pi, 64 * (words - 1)))
    listed = (f"0x{bits >> 64 * i & 2**64 - 1:016X}" for i in reversed(range(words)))
    reach = mpf("0.788")
    return (
        "// (sin x - x) / x^3 and (cos x - 1) / x^2 in powers of x^2, a little past pi / 4.\n"
        + in_squares("sin", past_cube(mp.sin), reach, 3, 6)
        + in_squares("cos", lambda x: (mp.cos(x) - 1) / x**2, reach, 4, 7)
        + "\n// (atan x - x) / x^3 in powers of x^2, up to 1.\n"
        + in_squares("atan", past_cube(mp.atan), mpf(1), 9, 21)
        + "\n// 2 / pi, from 64 bits before its point.\n"
        + table("two_over_pi_bits", "u64", generated_header.lines(listed, 4, 6))
    )


def pow_body() -> str:
    def remainder(u: mpf) -> mpf:
        return (2 * mp.atanh(u / 2) - u - u**3 / 12) / u**5

    return (
        "// (2 atanh(u / 2) - u - u^3 / 12) / u^5 in powers of u^2, up to 0.3432.\n"
        + in_squares("atanh", remainder, mpf("0.3432"), 3, 8)
    )


def tanh_body() -> str:
    return "// (tanh x - x) / x^3 in powers of x^2, up to 5/8.\n" + in_squares(
        "tanh", past_cube(mp.tanh), mpf(5) / 8, 5, 12
    )


def arcsine_body() -> str:
    return "// (asin x - x) / x^3 in powers of x^2, up to 1/2.\n" + in_squares(
        "asin", past_cube(mp.asin), mpf(1) / 2, 6, 13
    )


def hyperbolic_body() -> str:
    return "// (sinh x - x) / x^3 in powers of x^2, up to 1.\n" + in_squares(
        "sinh", past_cube(mp.sinh), mpf(1), 4, 7
    )


def gamma_body() -> str:
    def past_slope(t: mpf) -> mpf:
        return (mp.loggamma(2 + t) - (1 - mp.euler) * t) / t**2

    def past_stirling(inverse: mpf) -> mpf:
        x = 1 / inverse
        return x * (mp.loggamma(x) - (x - 0.5) * mp.log(x) + x - mp.log(2 * mp.pi) / 2)

    half = mpf(1) / 2
    return (
        "// (ln Gamma(2 + t) - (1 - Euler's constant) t) / t^2 in powers of t, from -1/2 to 1/2.\n"
        + constant("log_gamma_f32_coefficients", "float", fit(past_slope, -half, half, 10))
        + constant("log_gamma_f64_coefficients", "double", fit(past_slope, -half, half, 20))
        + "\n// x (ln Gamma(x) - Stirling's formula) in powers of 1 / x^2, from 8 on.\n"
        + in_squares("stirling", past_stirling, mpf(1) / 8, 2, 6)
    )


def erfc_polynomial(width: str, k: int, reach: int, terms: int) -> str:
    def excess(q: mpf) -> mpf:
        x = k * (1 + q) / (1 - q)
        return (1 + 2 * x) * mp.exp(x * x) * mp.erfc(x) - 1

    # A root at q = -1 makes erfc(0) exactly 1.
    rest = fit(lambda q: excess(q) / (1 + q), mpf(-1), mpf(reach - k) / (reach + k), terms - 1)
    coefficients = [a + b for a, b in zip([*rest, 0], [0, *rest], strict=True)]
    return constant(f"erfc_{width}_coefficients", REALS[width], coefficients)


def probit_tails(width: str, pieces: int, terms: int) -> str:
    def magnitude(middle: mpf, t: mpf) -> mpf:
        return mp.findroot(lambda z: mp.log(mp.ncdf(-z)) + middle + t, mp.sqrt(2 * (middle + t)))

    real = REALS[width]
    rows = ""
    for piece in range(pieces):
        half = mp.ldexp(1, piece // 2 - 2)
        middle = half * (5 + piece % 2 * 2)
        first, *rest = fit(partial(magnitude, middle), -half, half, terms)
        with mp.workprec(PRECISION[real]):
            high = +first
        items = (literal(c, real) for c in (high, first - high, *rest))
        rows += f"      {{{{  // w from {float(middle - half):g} to {float(middle + half):g}\n"
        rows += generated_header.lines(items, 3, 8) + "      }},\n"
    return table(f"probit_{width}_tails", f"array<{real}, {terms + 1}>", rows)


def normal_cdf_body() -> str:
    return (
        "// (1 + 2x) e^(x^2) erfc(x) - 1 in powers of (x - k) / (x + k), where k is 2 or 3.\n"
        + erfc_polynomial("f32", 2, 11, 11)
        + erfc_polynomial("f64", 3, 28, 24)
        + "\n// erf(x) / x - 1 in powers of x^2, up to 1.\n"
        + in_squares("erf", lambda x: mp.erf(x) / x - 1, mpf(1), 7, 13)
        + "\n// The normal quantile of 1/2 + q, over q and less 2.5, in powers of q^2, up to 1/4.\n"
        + in_squares("probit", lambda q: mp.sqrt(2) * mp.erfinv(2 * q) / q - 2.5, mpf(0.25), 7, 14)
        + "\n// |z| at a tail of e^-w, in powers of the distance of w from its piece's middle.\n"
        + "// The constant term takes two entries.\n"
        + probit_tails("f32", 14, 8)
        + probit_tails("f64", 19, 17)
    )


def make() -> dict[str, str]:
    bodies = {
        "trigonometry": trigonometry_body(),
        "pow": pow_body(),
        "tanh": tanh_body(),
        "arcsine": arcsine_body(),
        "hyperbolic": hyperbolic_body(),
        "gamma": gamma_body(),
        "normal_cdf": normal_cdf_body(),
    }
    return {
        f"math/tables/{name}.hpp": generated_header.header(
            "make_function_tables.py", "core/lane.hpp", body
        )
        for name, body in bodies.items()
    }


if __name__ == "__main__":
    generated_header.main(__doc__, make)
