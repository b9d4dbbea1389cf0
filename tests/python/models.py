"""Functions to compile. Those with the name of a C++ example have its arithmetic."""

import math as stdlib
from math import sqrt

import numpy as np

import gridrand
from gridrand import math
from gridrand.math import exp, fma

f32 = np.float32
TABLES = (
    gridrand.WeightTable([1, 0, 2.5, 7]),
    gridrand.WeightTable([1, 3], edges=[0, 1, 5]),
    gridrand.WeightTable([1, 3, 0], edges=[0, 1, 5]),
)
METHODS = {
    "plain": {},
    "antithetic": {"method": "antithetic"},
    "quasi": {"method": "quasi", "dimensions": 64},
    "adaptive": {"method": "adaptive", "dimensions": 3},
}

REAL_CALLS = [
    "random(",
    "uniform(-1, 2.5, ",
    "uniform(3, 3, ",
    "uniform(interval='open', ",
    "normal(",
    "normal(1, scale=0.3, ",
    "standard_normal(",
    "truncated_normal(0, 2, low=3, ",
    "lognormal(0.1, 0.5, ",
    "exponential(",
    "exponential(0.3, ",
    "exponential(0, ",
    "standard_exponential(",
    "weibull(1.5, scale=3, ",
    "weibull(0, ",
    "gumbel(1, 2, ",
    "laplace(1, 2, ",
    "cauchy(1, 2, ",
    "standard_cauchy(",
    "logistic(1, 2, ",
    "triangular(1, 2, 4, ",
    "rayleigh(2, ",
    "pareto(3, ",
    "power(2.5, ",
    "wald(2, 3, ",
    "vonmises(1, 4, ",
    "gamma(0.3, 2, ",
    "gamma(0, ",
    "standard_gamma(1.1, ",
    "beta(0.5, 3, ",
    "chisquare(5, ",
    "standard_t(3, ",
    "f(5, 7, ",
    "noncentral_chisquare(0.5, 2, ",
    "noncentral_f(3, 20, 2, ",
]
COUNT_CALLS = [
    "bits()",
    "bits(dtype=np.uint8)",
    "bits(dtype=np.uint64)",
    "integers(10)",
    "integers(-5, 5, endpoint=True)",
    "integers(0, 2**52)",
    "integers(3, 2**40, dtype=np.uint64)",
    "bernoulli(0.3)",
    "geometric(0.1)",
    "poisson(3)",
    "poisson(1000)",
    "binomial(1000, 0.3)",
    "negative_binomial(5, 0.3)",
    "hypergeometric(300, 200, 120)",
    "zipf(2.0)",
    "logseries(0.6)",
]
TABLE_CALLS = [
    "categorical(tables[0])",
    "piecewise_constant(tables[1])",
    "piecewise_linear(tables[2], dtype=np.float32)",
]
CALLS = [f"{call}dtype={dtype})" for call in REAL_CALLS for dtype in ("None", "np.float32")]
CALLS += COUNT_CALLS


def defined(text, **names):
    scope = {"np": np, "gridrand": gridrand, "math": math} | names
    exec(text, scope)
    return scope["made"]


def drawing(calls):
    return defined(f"def made(rng, tables): return {''.join(f'rng.{each}, ' for each in calls)}")


def pi(rng):
    x, y = rng.random(), rng.random()
    return 4 if fma(x, x, y * y) < 1 else 0


def walk(rng, steps):
    path, place = np.empty(steps), 0.0
    for i in range(steps):
        place += rng.normal()
        path[i] = place
    return path


def slab(rng, thickness=2.0, albedo=0.5):
    depth, cosine, first = 0.0, 1.0, True
    while True:
        depth = fma(cosine, rng.exponential(), depth)
        if depth > thickness:
            return True, False, False, first
        if depth < 0:
            return False, True, False, False
        if rng.random() >= albedo:
            return False, False, True, False
        cosine, first = rng.uniform(-1, 1), False


RATE, VOLATILITY = f32(0.05), f32(0.2)
DRIFT, SPREAD = (RATE - VOLATILITY * VOLATILITY / f32(2)) / f32(64), VOLATILITY / f32(8)


def payoff(growth):
    return math.max(fma(growth, 100, -100), 0) * exp(-RATE)


def asian_option(rng):
    logarithm = total = total_of_logarithms = f32(0)
    for _ in range(64):
        logarithm += rng.normal(DRIFT, SPREAD, dtype=f32)
        total += exp(logarithm)
        total_of_logarithms += logarithm
    return payoff(total / f32(64)), payoff(exp(total_of_logarithms / f32(64)))


def dose(rng, tally, bins):
    depth, cosine, weight = 0.0, 1.0, 1.0
    while True:
        depth += cosine * rng.exponential()
        if depth < 0:
            return weight
        tally.add(int(min(depth * 4, bins - 1)), weight * 0.5)
        weight *= 0.5
        if weight < 0.01:
            if rng.random() >= 0.1:
                return 0.0
            weight *= 10
        cosine = 2 * rng.random() - 1


def mixed(rng, grid, pair, tables):
    """Each kind of argument, and arithmetic that a compiler would fuse or approximate."""
    x, y = rng.normal(dtype=f32), rng.random()
    row = rng.integers(grid.shape[0])
    total = 0.0
    for entry in grid[row]:
        total += entry * y + x
    narrow = x * x + x / pair[0] - sqrt(x * x + f32(3))
    return total / (y + 1), narrow, rng.categorical(tables[0]) % pair[1], pair[2], abs(x) > y**2


MIXED_ARGS = (np.arange(6, dtype=np.int16).reshape(2, 3), (f32(0.3), 3, True), TABLES)


def ordinary(rng, n, x, narrow, grid):
    """Python as people write it, on which two compilers might disagree."""
    powers = 2 * sqrt(n), 100 * stdlib.exp(-1), stdlib.pow(2, x), stdlib.hypot(n, 1), x**2, n**3
    signs = -n // 8, -n % 8, -x // 0.1, -x % 0.1, int(-x * 10), abs(-n), stdlib.floor(-x), n / 5
    lengths = len(grid), len(grid[1]), len(grid[1, 2]), len(grid.shape), grid.size
    widths = (x < 1) + (x < 2), sqrt(narrow), narrow * 0.1, narrow * n
    return (*powers, *signs, *lengths, *widths, min(n, x))


ORDINARY_ARGS = (252, 0.252, f32(0.3), np.zeros((2, 5, 4)))


def checked(x):
    if x > 0.9999:
        raise ValueError("too near 1")
    return x


def raising(rng):
    return checked(rng.random())


class Enough(Exception):
    pass


def stop_part_way(now):
    if now.done > 0:
        raise Enough
