"""A fission chain and dissipative particles, beside what a user of Numba or NumPy would write.

Usage: jobs_streams.py cpu|cuda, with GRIDRAND_BUILD naming a build that has the examples.
A CPU's rows are for one thread. Compilers would take annotations for types, so peers have none.
"""

# ruff: noqa: ANN001, ANN202
# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators

import math
import os
import resource
import runpy
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numba
import numpy as np

import native_table
from compiled_timing import seconds_of
from gridrand import monte_carlo as mc

ROOT = Path(__file__).resolve().parent.parent
K, DT, DENSITY = 0.8, 0.01, 3
TURNS = 3


@numba.njit(fastmath=True)
def _chains(rng, count):
    """Numba cannot spawn, so all neutrons share one stream."""
    sizes, reaches, waiting = 0, 0.0, np.empty(80)
    for _ in range(count):
        waiting[0], left, reach = 0.0, 1, 0.0
        while left > 0:
            left -= 1
            place = waiting[left] + rng.laplace()
            sizes, reach = sizes + 1, max(reach, abs(place))
            for _ in range(rng.poisson(K)):
                waiting[left] = place
                left += 1
        reaches += reach
    return sizes / count, reaches / count


def _spawning_chains(count: int) -> float:
    root, sizes = np.random.default_rng(1), 0
    for _ in range(count):
        waiting = [(root.spawn(1)[0], 0.0)]
        while waiting:
            own, place = waiting.pop()
            place += own.laplace()
            sizes += 1
            waiting += [(child, place) for child in own.spawn(own.poisson(K))]
    return sizes / count


def _least(call: Callable[[], object], device: str = "cpu") -> float:
    clock = time.process_time if device == "cpu" else time.perf_counter
    call()
    return min(seconds_of(call, clock) for _ in range(TURNS))


def _fission_rows(device: str) -> list[tuple[str, float, float, str]]:
    example = runpy.run_path(str(ROOT / "examples/python/fission.py"))
    count = 10**6 if device == "cpu" else 10**8

    def ours(name: str) -> float:
        how: dict[str, Any] = {"seed": 1, "args": (K,), "device": device, "threads": 1}
        return count / _least(partial(mc.estimate, example[name], count, **how), device)

    shared = 10**6 / _least(partial(_chains, np.random.Generator(np.random.SFC64(1)), 10**6))
    spawning = 1000 / _least(partial(_spawning_chains, 1000))
    in_a_list = ours("chain")
    return [
        ("chains, children in a list", in_a_list, spawning, "NumPy's spawn"),
        ("chains, children in a list", in_a_list, shared, "Numba, with no children"),
        ("chains, children in arrays", ours("chain_in_arrays"), shared, "Numba, with no children"),
    ]


@numba.njit(fastmath=True, inline="always")
def _noise(step, i, j):
    """SplitMix64's mixer, on labels that are packed by hand."""
    z = np.uint64(step << 44 | min(i, j) << 22 | max(i, j)) * np.uint64(0x9E3779B97F4A7C15)
    z = (z ^ z >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ z >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return (np.int64(z >> np.uint64(40)) * 2.0**-23 - 1) * math.sqrt(3)


@numba.njit(fastmath=True, error_model="numpy", parallel=True)
def _fluid(x, v, side, steps):
    first, later = np.empty((side, side, side), np.int32), np.empty(len(x), np.int32)
    for step in range(steps):
        first[:] = -1
        for i in range(len(x)):
            cell = int(x[i, 0]) % side, int(x[i, 1]) % side, int(x[i, 2]) % side
            later[i], first[cell] = first[cell], i
        moved = v.copy()
        for turn in numba.prange(len(x)):
            i = numba.int64(turn)
            for shift in range(27):
                a = int(x[i, 0]) + shift % 3 - 1
                b = int(x[i, 1]) + shift // 3 % 3 - 1
                c = int(x[i, 2]) + shift // 9 - 1
                j = first[a - side * (a >= side), b - side * (b >= side), c - side * (c >= side)]
                near_a = x[i, 0] + side * ((a < 0) - (a >= side))
                near_b = x[i, 1] + side * ((b < 0) - (b >= side))
                near_c = x[i, 2] + side * ((c < 0) - (c >= side))
                while j >= 0:
                    p, q, s = near_a - x[j, 0], near_b - x[j, 1], near_c - x[j, 2]
                    square = p * p + q * q + s * s
                    if 0 < square < 1:
                        r = math.sqrt(square)
                        parting = p * (v[i, 0] - v[j, 0]) + q * (v[i, 1] - v[j, 1])
                        parting += s * (v[i, 2] - v[j, 2])
                        drag = 4.5 * (1 - r) * parting / r
                        kick = (1 - r) * (25 - drag + 30 * _noise(step, i, j)) * DT / r
                        moved[i, 0] += kick * p
                        moved[i, 1] += kick * q
                        moved[i, 2] += kick * s
                    j = later[j]
        v = moved
        x = (x + v * DT) % side
    return np.mean(v * v)


def _particle_row(device: str) -> tuple[str, float, float, str]:
    build = ROOT / os.environ.get("GRIDRAND_BUILD", "build")
    side, steps = (16, 50) if device == "cpu" else (64, 200)
    command = [str(build / "bin/example-dissipative-particles"), device, str(side), str(steps + 1)]

    def seconds() -> float:
        """On a CPU it is the whole program's CPU time, and on a GPU what the program says."""
        before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        one = os.environ | {"OMP_NUM_THREADS": "1"}
        said = subprocess.run(command, capture_output=True, check=True, env=one).stderr
        used = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before
        return used if device == "cpu" else float(said.split()[0])

    ours = DENSITY * side**3 * steps / min(seconds() for _ in range(TURNS))
    numba.set_num_threads(1)
    places = np.random.default_rng(1).uniform(0, 16, (DENSITY * 16**3, 3))
    peer = len(places) * 50 / _least(partial(_fluid, places, np.zeros_like(places), 16, 50))
    return "steps of a particle", ours, peer, "Numba, with a hash for noise"


def main() -> None:
    device = sys.argv[1] if len(sys.argv) > 1 else "cpu"
    lines = (
        (job, f"{ours / 1e6:.3g}", f"{peer / 1e6:.3g}", which, f"{ours / peer:.2f}x")
        for job, ours, peer, which in (*_fission_rows(device), _particle_row(device))
    )
    native_table.print_table(("M/s", "ours", "peer, on one core", "which", "ratio"), *lines)


if __name__ == "__main__":
    main()
