"""Runs bench-adaptive, and Lepage's vegas on the same peaks with as many calls."""

import argparse
import subprocess
import time
from pathlib import Path

import gvar
import numpy as np
import vegas
from numpy.typing import NDArray

Reals = NDArray[np.float64]

CALLS = 2**22
ITERATIONS = 20  # of which the first half only adapt, as its manual advises


def by_vegas(dimensions: int, count: int, width: float, seed: int) -> tuple[float, float, float]:
    """The estimate, its error and the seconds."""

    def peaks(x: Reals) -> Reals:
        squares = [((x - (i + 1) / (count + 1)) ** 2).sum(axis=1) for i in range(count)]
        heights = np.exp(np.array(squares) / -(width**2)).sum(axis=0)
        return np.asarray(heights / count / (width * np.sqrt(np.pi)) ** dimensions)

    gvar.ranseed(seed + 1)
    start = time.perf_counter()
    integrator = vegas.Integrator(
        dimensions * [[0, 1]], nitn=ITERATIONS // 2, neval=CALLS // ITERATIONS
    )
    integrator(vegas.lbatchintegrand(peaks))
    found = integrator(vegas.lbatchintegrand(peaks))
    return found.mean, found.sdev, time.perf_counter() - start


def cells(runs: Reals) -> str:
    means, errors, seconds = runs.T
    rate = CALLS / np.median(seconds) / 1e6
    return f"{np.median(errors):.1e} | {np.median(abs(means - 1)):.1e} | {rate:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    runs = np.loadtxt(
        subprocess.check_output([parser.parse_args().program], text=True).splitlines()
    )
    print("| peaks | method | error bar | true error | M calls/s |\n|---|---|---|---|---|")
    for own in runs.reshape(-1, 8, 6):
        dimensions, count, width = int(own[0, 0]), int(own[0, 1]), own[0, 2]
        theirs = np.array([by_vegas(dimensions, count, width, seed) for seed in range(len(own))])
        print(f"| {count} in {dimensions}-D, a = {width} | gridrand | {cells(own[:, 3:])} |")
        print(f"| | vegas {vegas.__version__} | {cells(theirs)} |")


if __name__ == "__main__":
    main()
