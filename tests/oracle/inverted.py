"""Real laws that map one input. Each function returns that map."""

import numpy as np

from .functions import exp_times, expm1, log, log1p_minus, sin_pi
from .quantiles import distances, folded, unit_exponential, unit_normal
from .reals import F32, clamp

INTERVALS = ("closed-open", "open-closed", "open")


def uniform(real, low=0.0, high=1.0, interval="closed-open", half=None):
    spare = real.width - real.fraction_bits - 1
    offset = 0.0
    if interval == "open":
        offset = real.neighbour(2.0 ** -(real.fraction_bits + 2), -1)
    elif interval == "open-closed":
        spare, offset = (0, 2.0**-33) if real is F32 else (spare, 2.0**-53)
    first = real.neighbour(low, 0 if interval == "closed-open" else 1)
    last = real.neighbour(high, 0 if interval == "open-closed" else -1)
    if half:
        first, last = half.up(first), half.down(last)

    def value(w):
        u = real.fma(real.of(w >> spare << spare), 2.0**-real.width, offset)
        if (low, high) == (0, 1) and not half:
            return u
        return clamp(real.fma(u, high - low, low + 0.0), first, last)

    return value


def normal(real, mean=0.0, stddev=1.0):
    return lambda w: real.fma(unit_normal(real, w), stddev, mean)


def exponential(real, rate=1.0):
    return lambda w: unit_exponential(real, w) * (1 / rate)


def lognormal(real, mean, stddev):
    return lambda w: exp_times(real, 1, normal(real, mean, stddev)(w))


def weibull(real, shape, scale):
    return lambda w: real.positive(
        exp_times(real, scale, log(real, unit_exponential(real, w)) * (1 / shape))
    )


def gumbel(real, location, scale):
    top = 2**real.width - 1
    return lambda w: real.fma(-log(real, unit_exponential(real, top - w)), scale, location)


def laplace(real, location, scale):
    def value(w):
        sign, depth = folded(real, w)
        size = unit_exponential(real, 2**real.width - 1 - 2 * depth)
        return real.fma(sign * size, scale, location)

    return value


def cauchy(real, location, scale):
    def value(w):
        sign, near, far = distances(real, w)
        return real.fma(sign * (sin_pi(real, near) / sin_pi(real, far)), scale, location)

    return value


def logistic(real, location, scale):
    def value(w):
        sign, near, far = distances(real, w)
        return real.fma(sign * log1p_minus(real, near * 2 / far, 0), scale, location)

    return value


def rayleigh(real, scale):
    return lambda w: np.sqrt(unit_exponential(real, w) * 2) * scale


def pareto(real, a):
    return lambda w: real.positive(expm1(real, unit_exponential(real, w) * (1 / a)))


def power(real, a):
    top = 2**real.width - 1
    return lambda w: real.positive(exp_times(real, 1, -unit_exponential(real, top - w) * (1 / a)))


def triangular(real, left, mode, right):
    left, mode, right = left + 0.0, mode + 0.0, right + 0.0
    width = right - left
    below, above = (mode - left) / width, (right - mode) / width

    def value(w):
        if below < real.midpoint(w):
            rest = real.midpoint(2**real.width - 1 - w)
            x = real.fma(np.sqrt(rest), -np.sqrt(above) * width, right)
        else:
            x = real.fma(np.sqrt(real.midpoint(w)), np.sqrt(below) * width, left)
        return clamp(x, left, right)

    return value


LAWS = (uniform, normal, exponential, lognormal, weibull, gumbel, laplace, cauchy)
LAWS += (logistic, rayleigh, pareto, power, triangular)
