"""Each method of the Generator on a GPU, beside CuPy's and PyTorch's, from the least ratio up."""

import time
from collections.abc import Callable, Iterator
from functools import partial

import cupy
import numpy as np
import torch

import gridrand
from native_table import print_table

Call = Callable[[], object]

SIZES = {3001: 50, 30_000_001: 2}  # and the calls in one measurement
REALS = """random uniform,1,3 normal,1,2 lognormal,0,1 exponential,2 gamma,.3,2 beta,.5,7
    chisquare,3 standard_t,4 f,4,9 weibull,1.5 gumbel,0,1 laplace,0,1 logistic,0,1 standard_cauchy
    pareto,3 power,3 rayleigh,2 triangular,0,1,3 vonmises,0,4 wald,1,2 noncentral_chisquare,3,2
    noncentral_f,3,5,2"""
COUNTS = """poisson,300 binomial,500,.2 geometric,.1 negative_binomial,5,.3 hypergeometric,70,90,20
    zipf,2.5 logseries,.7 integers,0,1000000000000"""


def _seconds(call: Call, calls: int) -> float:
    times = []
    for _ in range(6):
        torch.cuda.synchronize()
        start = time.perf_counter()
        for _ in range(calls):
            call()
        torch.cuda.synchronize()
        times.append((time.perf_counter() - start) / calls)
    return float(np.median(times[1:]))


def _jobs(size: int) -> Iterator[tuple[str, Call, list[Call]]]:
    """Each call makes its own array, as the peers' do."""
    rng, peers = gridrand.Generator(1), (cupy.random.default_rng(1), cupy.random)

    def ours(name: str, shape: object, kind: object, *given: object, **named: object) -> Call:
        new = partial(torch.empty, shape, dtype=kind, device="cuda")
        return lambda: getattr(rng, name)(*given, **named, out=new())

    for calls, kind in (REALS, torch.float64), (COUNTS, torch.int64):
        for name, *texts in (each.split(",") for each in calls.split()):
            given = [int(text) if text.isdigit() else float(text) for text in texts]
            theirs = [getattr(peer, name) for peer in peers if hasattr(peer, name)]
            yield (
                f"{name}({', '.join(texts)})",
                ours(name, size, kind, *given),
                [partial(each, *given, size=size) for each in theirs],
            )
    odds = np.random.default_rng(1).dirichlet(np.ones(min(size, 10**6)))
    rows, order = (size // 5, 5), partial(torch.randperm, size, device="cuda")
    yield "permutation", ours("permutation", size, torch.int64, size), [order]
    yield (
        "choice of a tenth, without replacement",
        ours("choice", size // 10, torch.int64, size, replace=False),
        [order],
    )
    yield (
        "choice by a new p, of up to 10^6",
        ours("choice", size, torch.int64, len(odds), p=odds),
        [lambda: torch.multinomial(torch.as_tensor(odds, device="cuda"), size, True)],
    )
    alpha = torch.ones(5, dtype=torch.float64, device="cuda")
    yield (
        "dirichlet of 5",
        ours("dirichlet", rows, torch.float64, alpha),
        [partial(torch.distributions.Dirichlet(alpha).sample, rows[:1])],
    )
    yield (
        "multinomial of 5",
        ours("multinomial", rows, torch.int64, 20, [0.2] * 5),
        [partial(cupy.random.multinomial, 20, [0.2] * 5, rows[0])],
    )


def main() -> None:
    found: dict[str, list[tuple[float, float]]] = {}
    for size, calls in SIZES.items():
        for name, ours, peers in _jobs(size):
            own = _seconds(ours, calls)
            found.setdefault(name, []).append((min(_seconds(x, calls) for x in peers) / own, own))
    print_table(
        ("us a call, and the ratio", *(f"{size:,} values" for size in SIZES)),
        *(
            (name, *(f"{1e6 * own:,.1f}: {ratio:.2f}x" for ratio, own in cells))
            for name, cells in sorted(found.items(), key=lambda row: min(row[1]))
        ),
    )


if __name__ == "__main__":
    main()
