"""Real laws by rejection. Each function returns one that draws a value from a Source."""

import numpy as np

from .functions import exp_times, log1p_minus
from .quantiles import unit_exponential, unit_normal
from .reals import clamp


def unit_gamma(real, shape):
    """Maps two inputs to (base, exponent), or to None if they are rejected."""
    d = shape + (2 / 3 if shape < 1 else -1 / 3)
    c = 1 / np.sqrt(d * 9)
    decay = -1 / shape if shape < 1 else 0
    lowest = real.neighbour(-1, 1)

    def attempt(first, second):
        y = max(unit_normal(real, first) * c, lowest)
        remainder = real.fma(y * y, real.fma(y, -1 / 3, 0.5), log1p_minus(real, y, y))
        spare = real.fma(remainder, d * 3, unit_exponential(real, second))
        u = y + 1
        base = (u * u) * (u * d) if y < -0.25 else real.fma(y * d, real.fma(y + 3, y, 3), d)
        return (base, spare * decay) if spare > 0 else None

    return attempt


def gamma_parts(real, *shapes, more_inputs=0):
    """Draws the parts for each shape, from one attempt in which all are accepted."""
    units = [unit_gamma(real, shape) for shape in shapes]

    def attempt(*w):
        parts = [unit(*w[2 * i : 2 * i + 2]) for i, unit in enumerate(units)]
        return [*parts, *w[2 * len(units) :]] if all(parts) else None

    return lambda source: source.accepted(attempt, 2 * len(units) + more_inputs, real.width)


def gamma(real, shape, scale):
    parts = gamma_parts(real, shape)

    def draw(source):
        ((base, exponent),) = parts(source)
        return max(exp_times(real, base * scale, exponent), real.least_normal)

    return draw


def chi_squared(real, df):
    return gamma(real, df * 0.5, 2)


def beta(real, a, b):
    parts = gamma_parts(real, a, b)

    def draw(source):
        (x, s), (y, t) = parts(source)
        x, y = x * 2.0**-8, exp_times(real, y * 2.0**-8, t - s)
        share = min(x, y) / (x + y)
        return clamp(1 - share if y < x else share, real.least_normal, real.neighbour(1, -1))

    return draw


def student_t(real, df):
    parts = gamma_parts(real, df * 0.5, more_inputs=1)

    def draw(source):
        (base, exponent), w = parts(source)
        t = exp_times(real, unit_normal(real, w) * np.sqrt(df * 0.5 / base), exponent * -0.5)
        return clamp(t, -real.greatest, real.greatest)

    return draw


def fisher_f(real, df1, df2):
    parts = gamma_parts(real, df1 * 0.5, df2 * 0.5)

    def draw(source):
        (x, s), (y, t) = parts(source)
        return real.positive(exp_times(real, x / y * (df2 / df1), s - t))

    return draw


def truncated_normal(real, mean, stddev, low, high, half=None):
    first, last = low + 0.0, high + 0.0
    if half:
        first = half.up(max(low, -half.sizes[-1]))
        last = half.down(min(high, half.sizes[-1]))
    beyond, far = real.of(1e37 if real.width == 32 else 1e307), real.of(1e18)
    low, high = max(low, -beyond), min(high, beyond)
    a, b, width = (clamp(x / stddev, -far, far) for x in (low - mean, high - mean, high - low))
    sign, gap, end = (-1, -b, high) if b < -a else (1, a, low)
    rate = (gap + np.sqrt(real.fma(gap, gap, 4))) * 0.5

    if gap < 0 and width >= 2.5:
        propose, least, most, origin, step, penalty = unit_normal, a, b, mean, stddev, None
    elif gap < 0 or width * rate < 1.25:
        propose, least, most, origin, step = type(real).midpoint, -64, 64, end, sign * (high - low)
        penalty = (gap * gap * 0.5 if gap < 0 else 0, gap * width, width * width * 0.5)
    else:
        propose, least, most, origin = unit_exponential, -64, width * rate, end
        step, curve = sign * stddev / rate, 0.5 / (rate * rate)
        penalty = (curve, curve * -2, curve)

    def attempt(w, judge):
        x = propose(real, w)
        passes = not penalty or real.horner(penalty, x) < unit_exponential(real, judge)
        return (
            clamp(real.fma(x, step, origin), first, last) if least < x < most and passes else None
        )

    return lambda source: source.accepted(attempt, 2, real.width)


LAWS = (gamma, chi_squared, beta, student_t, fisher_f, truncated_normal)
