"""Calls of odd shapes and parameters beside NumPy's, on one thread, from the least ratio up."""

import itertools
import re
import time
import timeit

import numpy as np

import gridrand
import gridrand.math
from native_table import print_table

# `odds(n)` gives n other probabilities at each call, and `reals(...)` an array of that shape.
CALLS = [
    "rng.choice(1000, p=odds(1000))",
    "rng.choice(50_000, p=odds(50_000))",
    "rng.choice(50_000, 100, p=odds(50_000))",
    "rng.choice(50_000, 1000, p=odds(50_000))",
    "rng.choice(50_000, 10_000, p=odds(50_000))",
    "rng.choice(50_000, 5, False, odds(50_000))",
    "rng.multinomial(1, odds(5))",
    "rng.multinomial(20, odds(3), 5)",
    "rng.multinomial(100, odds(1000))",
    "rng.multinomial(10**6, odds(1000))",
    "rng.multinomial(1, odds(50_000))",
    "rng.multinomial(1, many_odds)",
    "rng.dirichlet(reals(500))",
    "rng.permuted(reals(2000, 200), axis=1)",
    "rng.permuted(reals(2000, 200), axis=0)",
    "rng.permuted(reals(5000, 40), axis=1)",
    "rng.permuted(reals(30_000, 10), axis=1)",
    "rng.shuffle(reals(30))",
    "rng.shuffle(cards)",
    "rng.shuffle(objects)",
    "rng.random(3)",
    "rng.integers(0, 2, 50_000, bool)",
    "rng.negative_binomial(1, 0.9, 20_000)",
    "rng.gamma(1, 1, 20_000)",
    "rng.vonmises(0, 0, 20_000)",
    "rng.bit_generator.random_raw(20_000)",
    "np.random.Generator(rng.bit_generator).random(20_000)",
    "rng.spawn(10)",
    "random.default_rng(5)",
    "random.default_rng([1, 2, 3])",
    "math.exp(1.5)",
    "math.exp(reals(300_000))",
]


def _timers(call: str) -> list[timeit.Timer]:
    """Ours and NumPy's. A call's inputs are made before the clock starts."""
    chance = np.random.default_rng(1)
    names: dict[str, object] = {
        "np": np,
        "cards": list(range(52)),
        "objects": np.arange(500).astype(object),
        "many_odds": chance.dirichlet(np.ones(6), 2000),
    }
    if found := re.search(r"\bodds\((.*?)\)", call):
        names["odds"] = itertools.cycle(list(chance.dirichlet(np.full(int(found[1]), 0.3), 23)))
        call = call.replace(found[0], "next(odds)")
    if found := re.search(r"\breals\((.*?)\)", call):
        names["reals"] = chance.random([int(each) for each in found[1].split(",")])
        call = call.replace(found[0], "reals")
    sides = [
        {"rng": gridrand.Generator(1, threads=1), "random": gridrand, "math": gridrand.math},
        {"rng": np.random.default_rng(1), "random": np.random, "math": np},
    ]
    return [timeit.Timer(call, timer=time.thread_time, globals=names | side) for side in sides]


def _microseconds(call: str) -> tuple[float, float]:
    timers = _timers(call)
    slowest = max(min(timer.repeat(2, 1)) for timer in timers)
    calls = int(5e-3 / max(slowest, 1e-6)) + 1
    rounds = [[timer.timeit(calls) for timer in timers] for _ in range(15)]
    ours, theirs = 1e6 * np.median(rounds, 0) / calls
    return ours, theirs


def main() -> None:
    found = sorted(
        ((call, *_microseconds(call)) for call in CALLS), key=lambda row: row[2] / row[1]
    )
    print_table(
        ("us a call", "ours", f"NumPy {np.__version__}", "ratio"),
        *(
            (f"`{call}`", f"{ours:.4g}", f"{theirs:.4g}", f"{theirs / ours:.2f}x")
            for call, ours, theirs in found
        ),
    )


if __name__ == "__main__":
    main()
