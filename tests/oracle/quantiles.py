"""The standard exponential and normal values of an input."""

import math

from .functions import log_of
from .reals import F32, F64, table


def unit_exponential(real, w):
    n = real.width
    g = real.fma(real.of(w - (w >> (n - 1) << n)), -(2.0**-n), -(2.0 ** -(n + 1)))
    m, e = math.frexp(g)
    return -log_of(real, "exponential", *((0, g) if g < 0 else (e, real.of(m - 1))))


def normal_magnitude_f32(depth):
    m, e = math.frexp(F32.of(depth) + 0.5)
    j, t = divmod(2 * m - 1, 1 / 8)
    return F32.horner(table("normal_f32_cubics", 4)[8 * e + int(j)], t)


def normal_magnitude_f64(depth):
    x = float(depth)
    if x < 2**47 + 2**40:
        v = unit_exponential(F64, 2**64 - 1 - depth)
        edges = (8, 12, 16, 24, 32, 48)
        piece = sum(v >= edge for edge in edges) - 1
        middle = (edges[piece] + edges[piece + 1]) / 2
        return F64.horner(table("normal_f64_tails", 16)[piece], v - middle)
    step = 1 << int(x).bit_length() - 7
    node = float((int(x) + step // 2) // step * step)
    z0, slope = table("normal_f64_nodes", 2)[F64.bits(node) >> 46 & 1023]
    s = (x - node) * slope
    y = z0 * s
    q = s * s
    a = F64.horner((1, 1 / 2, 1 / 3, 1 / 4, 1 / 5, 1 / 6), y)
    b = F64.horner((1 / 6, 7 / 24, 23 / 60, 163 / 360), y)
    c = F64.horner((7 / 120, 127 / 720), y)
    return F64.fma(F64.fma(F64.fma(c, q, b), q, a), s, z0)


def folded(real, w):
    """The sign and the depth."""
    return (1, 2**real.width - 1 - w) if w >> (real.width - 1) else (-1, w)


def distances(real, w):
    """The sign, and the midpoint's distances from 1/2 and from the nearer end."""
    sign, depth = folded(real, w)
    return sign, real.midpoint(2 ** (real.width - 1) - 1 - depth), real.midpoint(depth)


def unit_normal(real, w):
    sign, depth = folded(real, w)
    return sign * (normal_magnitude_f32 if real is F32 else normal_magnitude_f64)(depth)
