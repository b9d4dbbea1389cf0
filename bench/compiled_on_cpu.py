"""Compiled Python on one core of a CPU, beside Numba's loops and Dr.Jit.

Dr.Jit needs LLVM 19, whose library DRJIT_LIBLLVM_PATH names.
"""

import argparse
import statistics
import time
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

import compiled_peers
from compiled_simulations import SIMULATIONS
from compiled_timing import medians, print_first_calls, seconds_of
from gridrand import monte_carlo as mc
from native_table import cpu_name, print_table

Row = tuple[str, ...]
COUNT = 2**23  # of the draws in one of the user's own loops
# Each with its standard deviation.
DRAWS: dict[str, tuple[Callable[[Any], Any], float]] = {
    "random()": (lambda rng: rng.random(), 0.29),
    "uniform(-1, 3)": (lambda rng: rng.uniform(-1.0, 3.0), 1.2),
    "standard_normal()": (lambda rng: rng.standard_normal(), 1),
    "standard_normal(dtype=float32)": (lambda rng: rng.standard_normal(dtype=np.float32), 1),
    "normal(1, 2)": (lambda rng: rng.normal(1.0, 2.0), 2),
    "exponential(2)": (lambda rng: rng.exponential(2.0), 2),
    "integers(0, 100)": (lambda rng: rng.integers(0, 100), 29),
    "gamma(2.5)": (lambda rng: rng.gamma(2.5), 1.6),
    "poisson(4)": (lambda rng: rng.poisson(4.0), 2),
    "poisson(100)": (lambda rng: rng.poisson(100.0), 10),
    "binomial(20, 0.3)": (lambda rng: rng.binomial(20, 0.3), 2.1),
    "binomial(1000, 0.3)": (lambda rng: rng.binomial(1000, 0.3), 15),
    "normal(0, 1 + random())": (lambda rng: rng.normal(0.0, 1 + rng.random()), 1.6),
    "gamma(1 + random())": (lambda rng: rng.gamma(1 + rng.random()), 1.3),
    "poisson(8 * random())": (lambda rng: rng.poisson(8 * rng.random()), 3.1),
}


def nanoseconds(calls: Mapping[str, Callable[[], object]], count: int) -> dict[str, float]:
    timers = {who: partial(seconds_of, call, time.process_time) for who, call in calls.items()}
    return {who: 1e9 * each / count for who, each in medians(timers, 3).items()}


def check(name: str, ours: ArrayLike, theirs: ArrayLike, error: ArrayLike) -> None:
    """Both sides have that standard error."""
    if not np.all(np.abs(np.subtract(ours, theirs)) <= 5 * np.sqrt(2) * np.asarray(error)):
        raise SystemExit(f"{name}: we found {ours!r}, and the peer {theirs!r}")


def estimator(name: str, **how: Any) -> Callable[[], mc.Result]:  # noqa: ANN401
    function, samples, args, bins = SIMULATIONS[name]
    usual: dict[str, Any] = {
        "samples": samples,
        "seed": 1,
        "args": args,
        "threads": 1,
        "tally_bins": bins,
    }
    return partial(mc.estimate, function, on_progress=lambda _: None, **(usual | how))


def beside_numba(names: list[str]) -> Iterator[Row]:
    ratios = []
    for name in names:
        ours, theirs = estimator(name), compiled_peers.numba_loop(SIMULATIONS[name])
        first = seconds_of(estimator(name, samples=1000), time.process_time)
        found, (mean, *bins) = ours(), theirs()
        check(name, found.mean, mean, found.std_error)
        if found.tally is not None and bins:
            check(f"{name}, the tally", found.tally.mean, bins, found.tally.std_error)
        own, peer = nanoseconds({"ours": ours, "Numba": theirs}, found.count).values()
        ratios.append(peer / own)
        yield name, f"{own:.4g}", f"{peer:.4g}", f"{ratios[-1]:.2f}x", f"{first:.2f}"
    yield "geometric mean", "", "", f"{statistics.geometric_mean(ratios):.2f}x", ""


def beside_drjit() -> Iterator[Row]:
    try:
        import compiled_drjit
    except ImportError as error:
        yield "", "", "", f"Dr.Jit is not installed: {error}", ""
        return
    peers: dict[str, dict[str, Callable[..., float]]] = {
        "option": {"Dr.Jit": compiled_drjit.option},
        "slab": {
            "Dr.Jit": compiled_drjit.slab,
            "Dr.Jit, refilled by hand": compiled_drjit.refilled_slab,
        },
    }
    for name, functions in peers.items():
        ours = estimator(name, engine="philox-sfc32")
        found = ours()
        args = found.count, *SIMULATIONS[name].args
        theirs = {who: partial(function, *args) for who, function in functions.items()}
        taken = nanoseconds({"ours": ours, **theirs}, found.count)
        own = taken.pop("ours")
        for who, peer in taken.items():
            check(f"{name}, {who}", found.mean, theirs[who](), found.std_error)
            yield name, f"{own:.4g}", f"{peer:.4g}", who, f"{peer / own:.2f}x"


def own_loops() -> Iterator[Row]:
    for name, (draw, deviation) in DRAWS.items():
        calls = compiled_peers.sums_on_the_cpu(draw, COUNT)
        taken = nanoseconds(calls, COUNT)
        own = taken.pop("philox")
        peer, who = min((each, who) for who, each in taken.items())
        check(name, calls["philox"](), calls[who](), deviation / COUNT**0.5)
        yield name, f"{own:.3g}", f"{peer:.3g}", who, f"{peer / own:.2f}x"
    for draws in 1, 4, 32, 256:
        (own,) = nanoseconds({"": compiled_peers.short_sums(draws, 2**20)}, 2**20).values()
        yield f"normal(), {draws} from each new generator", f"{own:.3g}", "", "", ""


def main() -> None:
    others = ["Dr.Jit", "draws", "first call"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help=f"some of {[*SIMULATIONS, *others]}; else all")
    wanted = parser.parse_args().only or [*SIMULATIONS, *others]
    if unknown := set(wanted) - {*SIMULATIONS, *others}:
        parser.error(f"there is no {unknown.pop()!r}")

    print(cpu_name())
    if "first call" in wanted:
        print_first_calls("cpu")
    if names := [name for name in SIMULATIONS if name in wanted]:
        headings = "ns a sample, Philox", "ours", "Numba on SFC64", "ratio", "first call, s"
        print_table(headings, *beside_numba(names))
    if "Dr.Jit" in wanted:
        print_table(
            ("ns a sample, philox-sfc32", "ours", "peer", "which", "ratio"), *beside_drjit()
        )
    if "draws" in wanted:
        print_table(("ns a draw in njit", "Philox", "NumPy's", "which", "ratio"), *own_loops())


if __name__ == "__main__":
    main()
