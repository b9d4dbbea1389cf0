"""Compiled Python beside the C++ driver and other peers. The sides take turns."""

import argparse
import importlib.util
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np

import compiled_jobs
import compiled_peers
from gridrand import monte_carlo as mc
from report import cpu_name, print_table

Key = TypeVar("Key")
ENGINES = ("philox-sfc32", "philox")
# The samples of each job are two to these powers.
BITS = {"cpu": {"asian": 19, "slab": 22, "dart": 24}, "cuda": {"asian": 31, "slab": 32, "dart": 37}}
RATES = {"cpu": ("M", 1e6), "cuda": ("G", 1e9)}

FIRST_CALL = """
import time, compiled_jobs
from gridrand import _native, monte_carlo as mc
if {0!r} == "cuda":
    _native.start_gpu(-1)
for _ in range(2):
    start = time.perf_counter()
    mc.estimate(compiled_jobs.asian, 1000, device={0!r})
    print(f"{{time.perf_counter() - start:.2g}}")
"""


def seconds_of(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def medians(timers: Mapping[Key, Callable[[], float]], turns: int = 7) -> dict[Key, float]:
    """After a turn to warm up."""
    taken = [{key: timer() for key, timer in timers.items()} for _ in range(1 + turns)]
    return {key: statistics.median(turn[key] for turn in taken[1:]) for key in timers}


def driver_rows(device: str, peer: "subprocess.Popen[str]") -> list[tuple[str, ...]]:
    def in_cpp(job: str, engine: str, samples: int, wanted: float) -> float:
        assert peer.stdin and peer.stdout
        print(job, engine, device, samples, file=peer.stdin, flush=True)
        mean, seconds = peer.stdout.readline().split()
        if float.fromhex(mean) != wanted:
            raise SystemExit(f"{job} on {engine}: C++ and Python have other bits")
        return float(seconds)

    rows: list[tuple[str, ...]] = []
    for job, bits in BITS[device].items():
        for engine in ENGINES:
            function, samples = getattr(compiled_jobs, job), 2**bits
            how = {"seed": 1, "device": device, "engine": engine, "on_progress": lambda _: None}
            ours = partial(mc.estimate, function, samples, **how)  # type: ignore[arg-type]
            timers = {"Python": partial(seconds_of, ours)}
            timers["C++"] = partial(in_cpp, job, engine, samples, np.ravel(ours().mean)[0])
            if (job, engine, device) == ("asian", ENGINES[0], "cuda") and importlib.util.find_spec(
                "triton"
            ):
                timers["Triton"] = partial(seconds_of, compiled_peers.triton_asian(samples))
            rates = {
                who: samples / RATES[device][1] / each for who, each in medians(timers, 5).items()
            }
            own = rates.pop("Python")
            rows += [
                (f"{job}, {engine}", f"{own:.3g}", f"{rate:.3g}", who, f"{own / rate:.2f}x")
                for who, rate in rates.items()
            ]
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("device", choices=BITS)
    parser.add_argument("peer", type=Path)
    arguments = parser.parse_args()
    device = arguments.device

    print(cpu_name())
    with tempfile.TemporaryDirectory() as cache:
        for which in "A process's", "The next process's":
            first, second = subprocess.check_output(
                [sys.executable, "-c", FIRST_CALL.format(device)],
                cwd=Path(__file__).parent,
                env=os.environ | {"XDG_CACHE_HOME": cache},
                text=True,
            ).split()
            print(f"{which} first call takes {first} s, and its second {second} s.")
    pipe = subprocess.PIPE
    with subprocess.Popen([arguments.peer], stdin=pipe, stdout=pipe, text=True) as peer:
        headings = f"{RATES[device][0]} samples/s", "Python", "peer", "which", "ratio"
        print_table(headings, *driver_rows(device, peer))

    if device == "cpu":
        count = 10**7
        calls = compiled_peers.sums_on_the_cpu(count)
        taken = medians({key: partial(seconds_of, call) for key, call in calls.items()})
        rows = [(*key, f"{1e9 * each / count:.3g}") for key, each in taken.items()]
        print_table(("f64, in njit", "who", "ns a value"), *rows)
    elif importlib.util.find_spec("numba_cuda_mlir"):
        kernels = compiled_peers.sums_on_a_gpu(2**20, 2048)
        timed = medians({who: partial(seconds_of, call) for who, call in kernels.items()}, 3)
        print_table(
            ("2^20 threads draw 2,048 f32 normals", "ms"),
            *((who, f"{1e3 * each:.4g}") for who, each in timed.items()),
        )


if __name__ == "__main__":
    main()
