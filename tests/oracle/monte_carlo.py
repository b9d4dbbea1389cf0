"""The driver on Philox, with at most one control, for functions whose spread is no noise."""

import math
from functools import reduce
from itertools import count, product
from typing import NamedTuple

from .quasi import Point
from .reals import F64
from .source import Source


class Moments(NamedTuple):
    n: float
    mean: list
    m: dict


def pairs(outputs):
    return [(i, j) for i in range(outputs) for j in range(i + 1)]


def moments_of(samples):
    first, *rest = ([float(x) for x in sample] for sample in samples)
    n, s, p = 1.0 + len(rest), [0.0] * len(first), dict.fromkeys(pairs(len(first)), 0.0)
    for x in rest:
        d = [a - b for a, b in zip(x, first, strict=True)]
        s = [a + b for a, b in zip(s, d, strict=True)]
        p = {(i, j): F64.fma(d[i], d[j], old) for (i, j), old in p.items()}
    mean = [a + b / n for a, b in zip(first, s, strict=True)]
    return Moments(n, mean, {(i, j): F64.fma(-(s[i] / n), s[j], v) for (i, j), v in p.items()})


def merge(a, b):
    share = b.n / (a.n + b.n)
    e = [y - x for x, y in zip(a.mean, b.mean, strict=True)]
    return Moments(
        a.n + b.n,
        [F64.fma(d, share, x) for d, x in zip(e, a.mean, strict=True)],
        {(i, j): F64.fma(e[i] * (a.n * share), e[j], a.m[i, j] + b.m[i, j]) for i, j in a.m},
    )


def tree(batches):
    if len(batches) == 1:
        return batches[0]
    half = 1 << (len(batches) - 1).bit_length() - 1
    return merge(tree(batches[:half]), tree(batches[half:]))


class Mirrored(Source):
    def inputs(self, how_many, width):
        inputs, retries = super().inputs(how_many, width)
        return [2**width - 1 - w for w in inputs], lambda j: [2**32 - 1 - w for w in retries(j)]


def samples_of(method, seed, function, sequence):
    position = 0
    while True:
        kinds = (Source, Mirrored) if method == "antithetic" else (Source,)
        sources = [kind("philox", seed, sequence, position) for kind in kinds]
        calls = [[float(x) for x in function(source)] for source in sources]
        position = max(source.position for source in sources)
        yield [sum(each) / len(each) for each in zip(*calls, strict=True)]


def weighted(moments, a, b):
    total = 0.0
    for i, j in product(range(len(a)), repeat=2):
        total += a[i] * b[j] * moments.m[max(i, j), min(i, j)]
    return total


def first_output(roots, control):
    everything = seen = reduce(merge, roots)
    if len(roots) > 1:
        seen = reduce(merge, (Moments(1.0, r.mean, dict.fromkeys(r.m, 0.0)) for r in roots))
    t, y, q, leverage = [1.0] + [0.0] * (len(seen.mean) - 1), seen.mean[0], 0, 0.0
    unit = t.copy()
    if control:
        c, known = control
        excess, q = seen.mean[c] - known, 1
        t[c] = -seen.m[c, 0] / seen.m[c, c]
        y, leverage = y + t[c] * excess, excess * excess / seen.m[c, c]
    h = (1 / seen.n + leverage) / (seen.n - 1 - q)
    return {
        "count": everything.n,
        "mean": y,
        "variance": weighted(everything, *[unit if len(roots) > 1 else t] * 2) / (everything.n - 1),
        "std_error": math.sqrt(weighted(seen, t, t) * math.sqrt(h * h)),
    }


def estimate(method, seed, function, samples, dimensions=0, control=None, target=0.0):
    replicates = 32 if method == "sobol" else 1
    size = 2 ** min(max(samples.bit_length() // 2 - 4, 0), 8 if target else 14)
    size = min(size, samples // replicates)
    last = -(-samples // size)

    def batch(replicate, number):
        indices = range(number * size, min(number * size + size, samples))
        if method == "sobol":
            return moments_of(function(Point(i, dimensions, (seed, replicate))) for i in indices)
        stream = samples_of(method, seed, function, number)
        return moments_of([next(stream) for _ in indices])

    goal = next(replicates << k for k in count() if (replicates << k) * size >= 4096)
    goal = min(goal, last) if target else last
    done = [[] for _ in range(replicates)]
    while True:
        for r, batches in enumerate(done):
            batches += [batch(r, n) for n in range(len(batches), goal // replicates)]
        found = first_output([tree(batches) for batches in done], control)
        if goal == last or 0 < found["std_error"] <= target:
            return found
        z = found["std_error"] / target
        goal = min(last, math.ceil(goal * (2 if replicates > 1 else min(16, 1.03125 * (z * z)))))
