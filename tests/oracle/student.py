"""The half-width of an interval, in standard errors."""

import math
from itertools import count

from .functions import exp_times, log
from .quantiles import unit_normal
from .reals import F64


def incomplete_beta(x, a, b):
    total = term = 1.0
    for j in count():
        if term <= 2**-56 * total:
            return exp_times(F64, 1, a * log(F64, x) + b * log(F64, 1 - x)) * total / a
        term *= (a + b + j) / (a + 1 + j) * x
        total += term


def bound(c, d):
    if d >= 500:
        z = -unit_normal(F64, math.floor((1 - c) * 2**63))
        s = z * z
        g1 = (s + 1) / 4
        g2 = ((5 * s + 16) * s + 3) / 96
        g3 = (((3 * s + 19) * s + 17) * s - 15) / 384
        g4 = ((((79 * s + 776) * s + 1482) * s - 1920) * s - 945) / 92160
        return z * (1 + (g1 + (g2 + (g3 + g4 / d) / d) / d) / d)

    whole = math.pi if d % 2 else 2.0
    for j in range(2 - d % 2, d - 1, 2):
        whole *= j / (j + 1)
    low, high = F64.bits(0.5), F64.bits(2.0**20)
    while high - low > 1:
        middle = (low + high) // 2
        s = F64.from_bits(middle) * F64.from_bits(middle)
        if s < d:
            covers = incomplete_beta(s / (d + s), 0.5, d / 2) >= c * whole
        else:
            covers = incomplete_beta(d / (d + s), d / 2, 0.5) <= (1 - c) * whole
        low, high = (low, middle) if covers else (middle, high)
    return F64.from_bits(high)
