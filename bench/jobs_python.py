"""Gillespie's method and the compiled draws of arrays, beside what users would write in Numba.

Usage: jobs_python.py cpu|cuda. The peers run on one core, and so do we on a CPU.
"""

import importlib
import math
import os
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from gridrand import monte_carlo as mc
from jobs_samples import Job, Reals, compiled, row
from native_table import print_table

gillespie = importlib.import_module("gillespie")  # jobs_samples has put its folder on the path
Rng = Any
RATES = gillespie.Rates(1.0, 1.1, 0.7)
TIMES = np.arange(1, 65) / 64
COV = 0.5 + 0.5 * np.eye(8)
MEAN, FACTOR = np.zeros(8), np.linalg.cholesky(COV)
ALPHA, ODDS = np.arange(1.0, 6), np.arange(1, 6) / 15


def numba_population(rng: Rng, rates: Any, count: int, end: float) -> int:  # noqa: ANN401
    time = 0.0
    while True:
        deaths = rates.death * count
        total = rates.birth * count + deaths + rates.arrival
        time += rng.standard_exponential() / total
        if time > end:
            return count
        count += -1 if rng.random() * total < deaths else 1


def bridged(rng: Rng, times: Reals) -> float:
    return float(rng.brownian_motion(times).max())


def stepped(rng: Rng, times: Reals) -> float:
    """For even steps, with no bridge and no array."""
    place, top, spread = 0.0, -math.inf, math.sqrt(times[0])
    for _ in times:
        place += spread * rng.standard_normal()
        top = max(top, place)
    return top


def correlated(rng: Rng) -> float:
    return float(rng.multivariate_normal(MEAN, COV).max())


def by_factor(rng: Rng, normals: Reals) -> float:
    top = -math.inf
    for i in range(8):
        normals[i], value = rng.standard_normal(), MEAN[i]
        for j in range(i + 1):
            value += FACTOR[i, j] * normals[j]
        top = max(top, value)
    return top


def direction(rng: Rng) -> float:
    return float(abs(rng.on_sphere(3)[0]))


def by_normals(rng: Rng) -> float:
    x, y, z = rng.standard_normal(), rng.standard_normal(), rng.standard_normal()
    return float(abs(x) / math.sqrt(x * x + y * y + z * z))


def share(rng: Rng) -> float:
    return float(rng.dirichlet(ALPHA)[0])


def by_gammas(rng: Rng) -> float:
    first = total = rng.standard_gamma(ALPHA[0])
    for alpha in ALPHA[1:]:
        total += rng.standard_gamma(alpha)
    return float(first / total)


def counts(rng: Rng) -> int:
    return int(rng.multinomial(100, ODDS)[0])


def numbas_counts(_: Rng) -> int:
    """Numba's Generator has no multinomial."""
    return int(np.random.multinomial(100, ODDS)[0])


def matches(rng: Rng, size: int) -> int:
    order, found = rng.permutation(size), 0
    for i in range(size):
        found += order[i] == i
    return found


def in_numba(function: Callable[..., Any]) -> Callable[..., float]:
    one = compiled(function)

    @compiled
    def mean(rng: Rng, count: int, *given: object) -> float:
        total = 0.0
        for _ in range(count):
            total += one(rng, *given)
        return total / count

    return partial(mean, np.random.default_rng(1))


def main(device: str = "cpu") -> None:
    if device == "cpu":
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])

    def jobs(
        count: int, ours: Callable[..., Any], peer: Callable[..., Any], *given: object
    ) -> dict[str, Job]:
        own = (np.empty(8),) if peer is by_factor else given
        return {
            "ours": lambda: mc.estimate(ours, count, seed=1, args=given, device=device).mean,
            "Numba": partial(in_numba(peer), count, *own),
        }

    start = RATES, 10, 3.0
    table = {
        "Gillespie's method, 500,000 histories": (
            gillespie.known_mean(*start), 0.05,
            jobs(500_000, gillespie.population, numba_population, *start),
        ),
        "a million paths of 64 times": (0.727, 0.01, jobs(10**6, bridged, stepped, TIMES)),
        "4 million rows of 8 normals": (1.007, 0.01, jobs(4 * 10**6, correlated, by_factor)),
        "10 million directions": (0.5, 0.001, jobs(10**7, direction, by_normals)),
        "2 million rows of 5 shares": (1 / 15, 0.001, jobs(2 * 10**6, share, by_gammas)),
        "a million rows of 5 counts": (100 / 15, 0.02, jobs(10**6, counts, numbas_counts)),
        "a million orders of 10": (1, 0.01, jobs(10**6, matches, matches, 10)),
        "200,000 orders of 52": (1, 0.02, jobs(200_000, matches, matches, 52)),
    }  # fmt: skip
    print_table(
        ("", "ours, ms", "peer, ms", "which", "ratio"),
        *(row(name, *job, device) for name, job in table.items()),
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
