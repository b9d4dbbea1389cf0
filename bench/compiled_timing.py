"""How the benchmarks of compiled Python take their times."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

Key = TypeVar("Key")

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


def seconds_of(call: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    start = clock()
    call()
    return clock() - start


def medians(timers: Mapping[Key, Callable[[], float]], turns: int) -> dict[Key, float]:
    """The sides take turns, after one to warm up."""
    taken = [{key: timer() for key, timer in timers.items()} for _ in range(1 + turns)]
    return {key: statistics.median(turn[key] for turn in taken[1:]) for key in timers}


def print_first_calls(device: str) -> None:
    with tempfile.TemporaryDirectory() as cache:
        for which in "A process's", "The next process's":
            first, second = subprocess.check_output(
                [sys.executable, "-c", FIRST_CALL.format(device)],
                cwd=Path(__file__).parent,
                env=os.environ | {"XDG_CACHE_HOME": cache},
                text=True,
            ).split()
            print(f"{which} first call takes {first} s, and its second {second} s.")
