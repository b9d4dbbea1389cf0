"""The logarithms, the exponential and the angles."""

import math

from .reals import F32, clamp, table


def polynomial(real, family, x):
    (coefficients,) = table(f"{family}_{real.name}_coefficients")
    q = x * x
    return real.fma(real.horner(coefficients[1::2], q), x, real.horner(coefficients[::2], q))


def log_of(real, family, e, x):
    return real.fma(e, math.log(2), real.fma(polynomial(real, family, x), x * x, x))


def split_for_log(real, x):
    m, e = math.frexp(x)
    if m < float.fromhex("0x1.555556p-1" if real is F32 else "0x1.55555p-1"):
        m, e = 2 * m, e - 1
    return real.of(m), e


def log(real, x):
    m, e = split_for_log(real, x)
    return log_of(real, "log", e, m - 1)


def log1p_minus(real, y, subtrahend):
    _, e = split_for_log(real, y + 1)
    scale = real.of(2.0**-e)
    x = real.fma(y, scale, scale - 1)
    return real.fma(polynomial(real, "log", x), x * x, real.fma(e, math.log(2), x - subtrahend))


def exp_parts(real, x):
    reach, rest = (175, "-0x1.05C61p-29") if real is F32 else (1416, "0x1.ABC9E3B39803Fp-56")
    x = clamp(x, -reach, reach)
    carrier = 3 << real.fraction_bits - 1
    k = int(real.fma(x, math.log2(math.e), carrier)) - carrier
    r = real.fma(k, -float.fromhex(rest), real.fma(k, -math.log(2), x))
    excess = real.fma(polynomial(real, "exp", r), r * r, r)
    return excess, real.of(2.0 ** (k // 2)), real.of(2.0 ** (k - k // 2))


def exp_times(real, factor, x):
    excess, first, second = exp_parts(real, x)
    return real.fma(excess, factor, factor) * first * second


def expm1(real, x):
    excess, first, second = exp_parts(real, x)
    return real.fma(excess, first, first - 1 / second) * second


def sin_pi(real, x):
    return real.horner(table(f"sine_{real.name}_coefficients")[0], x * x) * x


def angle_of(real, x, y):
    if y < x * 0.4142:
        t, nearest = y / x, 0
    elif x < y * 0.4142:
        t, nearest = -x / y, math.pi / 2
    else:
        t, nearest = (y - x) / (y + x), math.pi / 4
    (coefficients,) = table(f"arctangent_{real.name}_coefficients")
    return real.fma(real.horner(coefficients, t * t), t, nearest)
