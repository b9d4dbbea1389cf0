"""Draws of several numbers at once."""

import numpy as np

from .counts import binomial, hypergeometric
from .functions import exp_times, log
from .quantiles import unit_normal
from .reals import F64
from .rejected import gamma_parts


def dirichlet(real, source, shapes):
    shapes = [real.of(shape) for shape in shapes]
    parts = [gamma_parts(real, shape)(source)[0] for shape in shapes]
    logs = [log(real, base / max(1, *shapes)) + exponent for base, exponent in parts]
    shares = [real.positive(exp_times(real, 1, each - max(logs))) for each in logs]
    total = real.of(sum(map(np.float64, shares)))
    return [real.positive(share / total) for share in shares]


def on_sphere(real, source, dimensions):
    point = [unit_normal(real, w) for w in source.inputs(dimensions, real.width)[0]]
    squares = 0.0
    for x in point:
        squares = F64.fma(x, x, squares)
    return [x / real.of(np.sqrt(squares)) for x in point]


def multinomial(source, trials, weights):
    total = error = 0.0

    def include(x):
        nonlocal total, error
        new = total + x
        part = new - total
        total, error = new, error + ((total - (new - part)) + (x - part))

    for weight in weights:
        include(weight)
    for i, weight in enumerate(weights):
        include(-weight)
        others = max(total + error, 0.0) if any(weights[i + 1 :]) else 0.0
        drawn = binomial(trials, min(others, weight) / (others + weight) if weight else 0.0)(source)
        taken = trials - drawn if others < weight else drawn
        trials -= taken
        yield taken


def multivariate_normal(real, source, mean, factor):
    normals = [unit_normal(real, w) for w in source.inputs(len(mean), real.width)[0]]
    for total, row in zip(mean, factor, strict=True):
        for z, entry in zip(normals, row, strict=False):
            total = real.fma(z, real.of(entry), real.of(total))
        yield total


def multivariate_hypergeometric(source, sample, colors):
    for i, own in enumerate(colors):
        taken = hypergeometric(own, sum(colors[i + 1 :]), sample)(source)
        sample -= taken
        yield taken
