"""The factor of a covariance, from spec/rows.md."""

import math
from itertools import product


def rotate_in(kept, added):
    """`kept[j]` is column j of the factor."""
    for j, own in enumerate(kept):
        if added[j] != 0:
            scale = max(own[j], abs(added[j]))
            a, b = own[j] / scale, added[j] / scale
            length = math.sqrt(a * a + b * b)
            c, s = a / length, b / length
            for i in range(j, len(kept)):
                own[i], added[i] = c * own[i] + s * added[i], c * added[i] - s * own[i]


def factor(matrix, tolerance=1e-8):
    """Its rows, or None if the matrix is not positive semidefinite."""
    top = max(0, *(row[i] for i, row in enumerate(matrix)))
    noise, most = tolerance * min(top, 1), min(tolerance, 1e-3 * top)
    while (found := factor_within(matrix, tolerance, noise)) is None and 0 < noise < most:
        noise = min(1024 * noise, most)
    return found


def factor_within(matrix, tolerance, noise):
    n = len(matrix)
    rest = {(i, j): float(matrix[max(i, j)][min(i, j)]) for i in range(n) for j in range(n)}
    leeway = [math.sqrt(max(tolerance * rest[i, i], noise)) for i in range(n)]
    floors = [2.0**-50 * n * abs(rest[i, i]) for i in range(n)]
    left, candidates, kept = list(range(n)), range(n), [[0.0] * n for _ in range(n)]
    while candidates := [i for i in candidates if rest[i, i] > floors[i]]:
        pivot = max(candidates, key=lambda i: rest[i, i])
        candidates.remove(pivot)
        others, root = [i for i in left if i != pivot], math.sqrt(rest[pivot, pivot])
        column = [rest[i, pivot] / root if i in others else root * (i == pivot) for i in range(n)]
        if all(column[i] * column[i] <= rest[i, i] + leeway[i] * leeway[i] / 4 for i in others):
            left = others
            for i, j in product(left, left):
                rest[i, j] -= column[i] * column[j]
            rotate_in(kept, column)
    if any(abs(rest[i, j]) > leeway[i] * leeway[j] for i, j in product(left, left)):
        return None
    for i in left:
        if rest[i, i] > 2.0**-10 * abs(matrix[i][i]):
            rotate_in(kept, [math.sqrt(rest[i, i]) * (j == i) for j in range(n)])
        elif matrix[i][i] > 0 and rest[i, i] < -(2.0**-10) * matrix[i][i]:
            for own in kept:
                own[i] *= math.sqrt(matrix[i][i] / (matrix[i][i] - rest[i, i]))
    return [[kept[j][i] for j in range(i + 1)] for i in range(n)]
