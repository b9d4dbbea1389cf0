"""Piecewise densities. Each function returns the map from an input to a value."""

import math
from bisect import bisect_right
from itertools import accumulate, pairwise

from .choices import masses_of
from .reals import F64


def inverse(real, edges, areas, share_of_width):
    masses = masses_of(areas)
    starts = [0, *accumulate(masses)]

    def value(w):
        w = w if real is F64 else w << 32 | 1 << 31
        i = bisect_right(starts, w) - 1
        t = share_of_width(i, (float(w - starts[i]) + 0.5) * (1 / float(masses[i])))
        x = F64.fma(t, edges[i + 1] - edges[i], edges[i])
        return real.of(x if x < edges[i + 1] else F64.neighbour(edges[i + 1], -1))

    return value


def piecewise_constant(real, edges, weights):
    return inverse(real, edges, weights, lambda _, share: share)


def piecewise_linear(real, edges, weights):
    heaviest = max(weights)
    ends = list(pairwise(weight / heaviest for weight in weights))
    areas = [(a + b) * (y - x) for (a, b), (x, y) in zip(ends, pairwise(edges), strict=True)]

    def share_of_width(i, share):
        d = ends[i][0] * 2 / (ends[i][0] + ends[i][1])
        square = F64.fma(d * d, max(1 - share, 0), (2 - d) * (2 - d) * share)
        return 2 * share / (math.sqrt(square) + d)

    return inverse(real, edges, areas, share_of_width)


LAWS = (piecewise_constant, piecewise_linear)
