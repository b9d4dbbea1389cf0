"""Categorical laws and permutations."""

import math
from fractions import Fraction
from itertools import accumulate, pairwise

from .counts import below, reach
from .engines import WORD


def masses_of(weights):
    unit = Fraction(math.ulp(max(weights))) / 2**48
    sums = [0, *accumulate(math.floor(Fraction(weight) / unit) for weight in weights)]
    dropped = max(sums[-1].bit_length() - 64, 0)
    ends = [(each >> dropped << 64) // (sums[-1] >> dropped) for each in sums]
    return [end - start for start, end in pairwise(ends)]


def categorical(weights, first=0):
    columns = max(2 ** (len(weights) - 1).bit_length(), 2)
    capacity = 2**64 // columns
    masses = masses_of(weights) + [0] * (columns - len(weights))
    aliases = list(range(columns))
    light = [i for i in aliases if masses[i] < capacity]
    heavy = [i for i in aliases if masses[i] >= capacity]
    while light:
        column = light.pop()
        alias = aliases[column] = heavy[-1]
        masses[alias] -= capacity - masses[column]
        if masses[alias] < capacity:
            light.append(heavy.pop())

    def draw(source):
        (w,), retries = source.inputs(1, 32)
        top, column = divmod(w, columns)
        rest = retries(0)[0] if top == masses[column] // WORD else 0
        return first + (column if top * WORD + rest < masses[column] else aliases[column])

    return draw


def poisson_table(mean):
    mode, span = math.floor(mean), reach(math.sqrt(mean))
    first = max(mode - span, 0)
    lower = accumulate(range(mode, first, -1), lambda w, k: w * k / mean, initial=1.0)
    upper = accumulate(range(mode + 1, mode + span + 1), lambda w, k: w * mean / k, initial=1.0)
    return categorical([*reversed(list(lower)), *list(upper)[1:]], first)


def mix(x, first_key, second_key):
    x = (x + first_key) * 0x9E3779B1 % WORD
    x = (x ^ x >> 16 ^ second_key) * 0x7FEB352D % WORD
    return (x ^ x >> 15) * 0x846CA68B % WORD


def permutation(source, size):
    """Returns the map from an index to its entry."""
    if size <= 16:
        choice = below(math.factorial(size), 64)(source)
        source.inputs(2, 32)
        entries = list(range(size))
        for i in range(1, size):
            choice, j = divmod(choice, i + 1)
            entries[i], entries[j] = entries[j], entries[i]
        return entries.__getitem__

    key, _ = source.inputs(4, 32)
    width = (size - 1).bit_length()
    columns = 2 ** (width // 2)
    rows = (size - 1) // columns + 1

    def entry(index):
        row, column = divmod(index, columns)
        for pair in range(max(math.ceil(128 / width), 8)):
            k = [(word + pair * 0xBB67AE85) % WORD for word in key]
            row = (row - mix(column, *k[:2]) * rows // WORD) % rows
            column = (column + mix(row, *k[2:]) * columns // WORD) % columns
        index = row * columns + column
        return index if index < size else entry(index)

    return entry
