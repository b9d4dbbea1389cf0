"""Sobol points. The data is SciPy's copy, not the project's."""

from functools import cache
from importlib.resources import files

import numpy as np

from .engines import WORD, halves, philox_block

SCRAMBLE_TAG = 0xC0000000


@cache
def joe_kuo():
    with (files("scipy") / "stats/_sobol_direction_numbers.npz").open("rb") as source:
        arrays = np.load(source)
        return arrays["poly"].tolist(), arrays["vinit"].tolist()


@cache
def directions(dimension):
    polynomial, start = (each[dimension] for each in joe_kuo())
    degree = polynomial.bit_length() - 1
    m = start[:degree] if dimension else [1] * 64
    while len(m) < 64:
        value = m[-degree]
        for k in range(1, degree + 1):
            value ^= (polynomial >> degree - k & 1) * m[-k] << k
        m.append(value)
    return [value << 63 - j for j, value in enumerate(m)]


def reverse(x):
    return int(f"{x:064b}"[::-1], 2)


def keys(w):
    return w + [sum(halves(word << turn)) for turn in (11, 22) for word in w[2:]]


def coordinate(index, dimension, scrambling):
    x = 0
    for bit, number in enumerate(directions(dimension)):
        x ^= number * ((index ^ index >> 1) >> bit & 1)
    if scrambling is None:
        return x
    seed, sequence = scrambling
    w, v = (
        philox_block((2 * dimension + i, SCRAMBLE_TAG, *halves(sequence)), seed) for i in (0, 1)
    )
    k = [low + WORD * high for low, high in zip(keys(w), keys(v), strict=True)]
    x = reverse(x)
    for r in range(4):
        x = ((x ^ x << 1 if r else x) * (k[2 * r] | 1) + k[2 * r + 1]) % 2**64
    return reverse(x)


class Point:
    """A source whose draws are successive dimensions. `scrambling` is a seed and a sequence."""

    def __init__(self, index, dimensions, scrambling):
        self.index, self.dimensions, self.scrambling = index, dimensions, scrambling
        self.drawn = 0

    def inputs(self, how_many, width):
        assert how_many == 1
        if self.drawn < self.dimensions:
            x = coordinate(self.index, self.drawn, self.scrambling)
        else:
            seed, sequence = self.scrambling
            key = philox_block((WORD - 1, SCRAMBLE_TAG, *halves(sequence)), seed)
            u = philox_block((*halves(self.drawn), *halves(self.index)), key[0] + WORD * key[1])
            x = reverse(u[0] + WORD * u[1])
        self.drawn += 1
        return [x >> 64 - width], None
