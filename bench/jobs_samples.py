"""Three programs of docs/monte-carlo.md, beside what their users would write in Numba and NumPy.

Usage: jobs_samples.py cpu|cuda. The peers run on one core, and so do we on a CPU.
"""

import importlib
import math
import os
import sys
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

from compiled_timing import seconds_of
from gridrand import monte_carlo as mc
from native_table import print_table

sys.path.append(str(Path(__file__).parents[1] / "examples/python"))
put, barrier, multilevel = map(
    importlib.import_module, ("american_put", "barrier_delta", "multilevel")
)
Reals = NDArray[np.float64]
Job = Callable[[], Any]
compiled: Callable[[Callable[..., Any]], Callable[..., Any]] = numba.njit
growth, payoff = compiled(multilevel.growth), compiled(lambda price: max(price - 100, 0.0))


def numpy_paths(rng: np.random.Generator, count: int) -> Reals:
    paths = rng.normal(put.DRIFT, put.SPREAD, (count, put.DATES))
    np.exp(np.cumsum(paths, 1, out=paths), out=paths)
    paths *= put.SPOT
    return paths


def numpy_put(rng: np.random.Generator, cubics: Reals, count: int) -> float:
    """Paths that are exercised drop out, and a block of them stays in the cache."""
    total = 0.0
    for _ in range(count // 20_000):
        prices = np.full(20_000, put.SPOT)
        for date, c in enumerate(cubics):
            prices *= np.exp(rng.normal(put.DRIFT, put.SPREAD, len(prices)))
            gain = put.STRIKE - prices
            stops = gain > np.maximum(c[0] + gain * (c[1] + gain * (c[2] + gain * c[3])), 0)
            total += gain[stops].sum() * put.DISCOUNT ** (date + 1)
            prices = prices[~stops]
    return total / count


@compiled
def numba_paths(rng: np.random.Generator, count: int) -> Reals:
    paths = np.empty((count, put.DATES))
    for i in range(count):
        price = put.SPOT
        for date in range(put.DATES):
            price *= math.exp(rng.normal(put.DRIFT, put.SPREAD))
            paths[i, date] = price
    return paths


@compiled
def numba_put(rng: np.random.Generator, cubics: Reals, count: int) -> float:
    total = 0.0
    for _ in range(count):
        price, discount = put.SPOT, 1.0
        for c in cubics:
            price *= math.exp(rng.normal(put.DRIFT, put.SPREAD))
            discount *= put.DISCOUNT
            gain = put.STRIKE - price
            if gain > max(c[0] + gain * (c[1] + gain * (c[2] + gain * c[3])), 0.0):
                total += gain * discount
                break
    return total / count


def peer_price(paths: Callable[..., Reals], price: Callable[..., float]) -> float:
    rng = np.random.default_rng(1)
    return price(rng, put.fit(paths(rng, 100_000)), 4_000_000)


@compiled
def numba_calls(rng: np.random.Generator, spot: float) -> Reals:
    """A path that is lost still draws, so that two runs stay in step."""
    paid = np.zeros(10**6)
    for i in range(len(paid)):
        lowest = height = math.log(spot / barrier.BARRIER)
        for _ in range(barrier.DAYS):
            height += rng.normal(barrier.DRIFT, barrier.SPREAD)
            lowest = min(lowest, height)
        if lowest > 0:
            paid[i] = payoff(barrier.BARRIER * math.exp(height)) * math.exp(-barrier.RATE)
    return paid


def numba_delta() -> float:
    up, down = (numba_calls(np.random.default_rng(1), spot) for spot in (100.5, 99.5))
    return float((up - down).mean())


def both_spots(rng: Any) -> float:  # noqa: ANN401
    """One path serves both spots, which a user can do only by rewriting the pricer."""
    lowest = height = math.log(100.5 / barrier.BARRIER)
    for _ in range(barrier.DAYS):
        height += rng.normal(barrier.DRIFT, barrier.SPREAD)
        if height <= 0:
            return 0.0
        lowest = min(lowest, height)
    up = barrier.BARRIER * math.exp(height)
    down = up * (99.5 / 100.5) if lowest > math.log(100.5 / 99.5) else 0.0
    return float(payoff(up) - payoff(down)) * math.exp(-barrier.RATE)


compiled_spots = compiled(both_spots)


@compiled
def numba_both_spots(rng: np.random.Generator) -> float:
    total = 0.0
    for _ in range(10**6):
        total += compiled_spots(rng)
    return total / 10**6


@compiled
def numba_level(rng: np.random.Generator, steps: int, count: int) -> tuple[float, float]:
    total, squares, step = 0.0, 0.0, 1 / steps
    spread = math.sqrt(step)
    for _ in range(count):
        fine = coarse = multilevel.SPOT
        if steps == 1:
            fine, coarse = fine * growth(1.0, rng.standard_normal()), 0.0
        for _ in range(steps // 2):
            first, second = spread * rng.standard_normal(), spread * rng.standard_normal()
            fine *= growth(step, first) * growth(step, second)
            coarse *= growth(2 * step, first + second)
        paid = (payoff(fine) - payoff(coarse)) * math.exp(-multilevel.RATE)
        total, squares = total + paid, squares + paid * paid
    return total / count, squares / count - (total / count) ** 2


def numba_multilevel(error: float) -> float:
    rng, costs = np.random.default_rng(1), 2 ** np.arange(multilevel.LEVELS)
    variances = np.array([numba_level(rng, steps, 4096)[1] for steps in costs])
    counts = np.sqrt(variances * costs).sum() / error**2 * np.sqrt(variances / costs)
    pairs = zip(costs, np.maximum(counts, 100).astype(int), strict=True)
    return float(sum(numba_level(rng, steps, count)[0] for steps, count in pairs))


def row(
    name: str, known: float, leeway: float, jobs: Mapping[str, Job], device: str
) -> tuple[str, ...]:
    """The first job is ours, and the quickest of the others is the peer."""
    for who, job in jobs.items():
        if abs((found := job()) - known) > leeway:
            raise SystemExit(f"{name}: {who} found {found}, not {known}")
    clock = time.process_time if device == "cpu" else time.perf_counter
    turns = [[seconds_of(job, clock) for job in jobs.values()] for _ in range(3)]
    (ours, _), *peers = zip(np.min(turns, 0), jobs, strict=True)
    peer, who = min(peers)
    return name, f"{1e3 * ours:.4g}", f"{1e3 * peer:.4g}", who, f"{peer / ours:.2f}x"


def main(device: str = "cpu") -> None:
    if device == "cpu":
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    rng = np.random.default_rng(1)

    def calls(batch_size: int) -> float:
        how: dict[str, Any] = {"seed": 1, "batch_size": batch_size, "device": device}
        samples = 2 * 10**6 if device == "cpu" else 10**9  # enough batches to fill a GPU
        return float(mc.estimate(barrier.call, samples, args=(100.0,), **how).mean)

    jobs: dict[str, tuple[float, float, dict[str, Job]]] = {
        "100,000 paths of 50 dates, into a NumPy array": (38.23, 0.15, {
            "ours": lambda: mc.sample(put.path, 100_000, seed=1, device=device)[:, -1].mean(),
            "NumPy": lambda: numpy_paths(rng, 100_000)[:, -1].mean(),
            "Numba": lambda: numba_paths(rng, 100_000)[:, -1].mean(),
        }),
        "American put, with its fit in NumPy": (4.478, 0.012, {
            "ours": lambda: put.price(device).mean,
            "NumPy": partial(peer_price, numpy_paths, numpy_put),
            "Numba": partial(peer_price, numba_paths, numba_put),
        }),
        "barrier's delta, in two runs": (0.8073, 0.015, {
            "ours": lambda: barrier.delta(1, device)[0],
            "Numba": numba_delta,
        }),
        "barrier's delta, with both spots on one path": (0.8073, 0.015, {
            "ours": lambda: mc.estimate(both_spots, 10**6, seed=1, device=device).mean,
            "Numba": partial(numba_both_spots, rng),
        }),
        "barrier's price with batch_size=1": (barrier.known_price(100.0), 0.06, {
            "ours": partial(calls, 1),
            "our usual batches": partial(calls, 0),
        }),
        "multilevel call, to 0.002": (10.4506, 0.01, {
            "ours": lambda: multilevel.price(0.002, device)[0],
            "Numba": partial(numba_multilevel, 0.002),
        }),
    }  # fmt: skip
    print_table(
        ("", "ours, ms", "peer, ms", "which", "ratio"),
        *(row(name, *job, device) for name, job in jobs.items()),
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
