"""Shares of a secret, which is a list of rows of 0 and 1."""

import math
from fractions import Fraction
from functools import cache
from itertools import combinations

from .counts import integers
from .source import Source


def matrices_on(weights, n):
    parts = {
        x: Fraction(1, math.comb(n, x) * math.prod(y - x for y in weights if y != x))
        for x in weights
    }
    scale = math.lcm(*(each.denominator for each in parts.values()))
    return [
        [
            column
            for x in weights
            for column in range(2**n)
            if column.bit_count() == x
            for _ in range(int(sign * scale * parts[x]))
        ]
        for sign in (1, -1)
    ]


@cache
def best_matrices(k, n):
    def rank(weights):
        pair = matrices_on(weights, n)
        white, black = (sum(column % 2**k == 0 for column in each) for each in pair)
        size = len(pair[0])
        return -Fraction(white - black, size), size, black, sum(2**x for x in weights)

    return matrices_on(min(combinations(range(n + 1), k + 1), key=rank), n)


def matrix_of(kind, k, n, black, covers):
    if kind == "covers":
        a, b, s = 2 + covers[0], 2 + covers[1], 3 + black
        return ([0] * (4 - s) + [1] * (s - b) + [2] * (s - a) + [3] * 4)[:4]
    matrix = best_matrices(k, n)[black]
    if kind == "same-size":
        return matrix
    return matrix + [2**n - 1] * ((math.isqrt(len(matrix) - 1) + 1) ** 2 - len(matrix))


def dealt_row(source, kind, k, n, row, covers):
    """The columns of each pixel's subpixels."""

    def roll(faces):
        return integers(0, faces - 1)(source)

    for x, black in enumerate(row):
        matrix = list(matrix_of(kind, k, n, black, [cover[x] for cover in covers]))
        if (kind, k, n) == ("blocks", 2, 2):
            if x % 8 == 0:
                digits = roll(6**8)
            digits, d = divmod(digits, 6)
            ink = [(3, 5, 6, 9, 10, 12)[d] >> i & 1 for i in range(4)]
            yield [each + 2 * (each ^ black) for each in ink]
        elif kind == "same-size":
            yield [matrix[roll(len(matrix))]]
        else:
            for i in range(1, len(matrix)):
                j = roll(i + 1)
                matrix[i], matrix[j] = matrix[j], matrix[i]
            yield matrix


def split(key, kind, k, n, secret, covers=()):
    """Each share's subpixels, row after row."""
    cells = []
    for y, row in enumerate(secret):
        source = Source("chacha20", key, y, 0)
        blocks = list(dealt_row(source, kind, k, n, row, [cover[y] for cover in covers]))
        side = math.isqrt(len(blocks[0]))
        for down in range(side):
            cells += [cell for block in blocks for cell in block[down * side : (down + 1) * side]]
    return [[cell >> share & 1 for cell in cells] for share in range(n)]
