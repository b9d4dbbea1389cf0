"""Real laws of several inputs. Each function returns one that draws a value from a Source."""

import math

import numpy as np

from .functions import angle_of, exp_times, log1p_minus, sin_pi
from .quantiles import distances, unit_exponential, unit_normal
from .reals import F64, clamp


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


def wald(real, mean, scale):
    def attempt(w, choice):
        h = abs(unit_normal(real, w)) * (np.sqrt(mean) / np.sqrt(scale) * 0.5)
        root = np.sqrt(real.fma(h, h, 1)) + h
        r, v = root * root, real.midpoint(choice)
        return real.positive(r * mean if real.fma(v, r, v) < 1 else mean / r)

    return lambda source: source.accepted(attempt, 2, real.width)


def von_mises(real, mu, kappa):
    pi = real.of(math.pi)
    if abs(mu) >= pi:
        turns = math.floor(float(mu) / math.tau + 0.5)
        rest = float.fromhex("0x1.1A62633145C07p-52")
        mu = real.of(F64.fma(turns, -rest, F64.fma(turns, -math.tau, mu)))
    b = 1 / real.fma(kappa, 8, 2) + 0.5
    c = np.sqrt(b / real.fma(kappa, 2, b))

    def attempt(w, judge):
        sign, near, far = distances(real, w)
        x, y = sin_pi(real, far), sin_pi(real, near) * c
        excess = b / real.fma(y, y, x * x) - 1
        if -log1p_minus(real, excess, excess) >= unit_exponential(real, judge):
            return None
        angle = real.fma(sign * angle_of(real, x, y), 2, mu)
        return angle + (2 * pi if angle < -pi else -2 * pi if angle > pi else 0)

    return lambda source: source.accepted(attempt, 2, real.width)


def noncentral_gamma(real, shape, nonc):
    """Maps five inputs to (base, exponent), or to None."""
    central = unit_gamma(real, shape)

    def attempt(*w):
        parts = central(*w[:2])
        left = real.fma(unit_exponential(real, w[2]), -2, nonc)
        if parts is None or left <= 0:
            return parts
        x, y = unit_normal(real, w[3]) + np.sqrt(left), unit_normal(real, w[4])
        return real.fma(real.fma(x, x, y * y), 0.5, exp_times(real, *parts)), 0

    return attempt


def noncentral_chi_squared(real, df, nonc):
    half = noncentral_gamma(real, df * 0.5, nonc)

    def draw(source):
        base, exponent = source.accepted(half, 5, real.width)
        return real.positive(exp_times(real, base * 2, exponent))

    return draw


def noncentral_f(real, df1, df2, nonc):
    above, below = noncentral_gamma(real, df1 * 0.5, nonc), unit_gamma(real, df2 * 0.5)

    def attempt(*w):
        parts = above(*w[:5]), below(*w[5:])
        if not all(parts):
            return None
        (x, s), (y, t) = parts
        ratio = real.positive(x * (1 / df1) / (y * (1 / df2)))
        return real.positive(exp_times(real, ratio, s - t))

    return lambda source: source.accepted(attempt, 7, real.width)


LAWS = (gamma, chi_squared, beta, student_t, fisher_f, truncated_normal)
LAWS += (wald, von_mises, noncentral_chi_squared, noncentral_f)
