"""Runs the dose, basket and peak examples, and draws what they print into docs/."""

import argparse
import re
import subprocess
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

from pictures import save


def columns(output: str, name: str) -> NDArray[np.float64]:
    """The numbers on the lines that start with `name`."""
    lines = (line for line in output.splitlines() if line.startswith(name))
    return np.array([re.findall(r" (-?\d\S*)", line) for line in lines], float).T


def plot_dose(figure: Figure, output: str) -> None:
    depth, dose, error = columns(output, "depth")[:, :-1]
    axes = figure.add_subplot(xlabel="depth, in mean free paths", ylabel="weight left in a bin")
    axes.errorbar(depth + 0.125, dose, 2 * error, fmt=".")
    axes.set_yscale("log")


def plot_basket(figure: Figure, output: str) -> None:
    left = figure.add_subplot(1, 2, 1, xlabel="share", ylabel="vega")
    share, vega, error, exact = columns(output, "vega")
    left.plot(share, exact, color="0.6", label="exact")
    left.errorbar(share, vega, 2 * error, fmt=".", label="estimate")
    left.legend()
    right = figure.add_subplot(
        1, 2, 2, xlabel="chance of a greater loss", ylabel="loss", xscale="log"
    )
    for name, label in {"shortfall": "expected shortfall", "risk": "value at risk"}.items():
        level, loss, error, exact = columns(output, name)
        right.plot(1 - level, exact, color="0.6")
        right.errorbar(1 - level, loss, 2 * error, fmt="o", label=label)
    right.legend()


def plot_peak(figure: Figure, output: str) -> None:
    axes = figure.add_subplot(xlabel="iteration", yscale="log", ylim=(1e-5, 3))
    mean, error = np.hstack([columns(output, "iteration"), columns(output, "adaptive")])
    steps = np.arange(1, len(mean) + 1)
    axes.plot(steps, abs(mean - 1), "o", label="distance from the truth")
    axes.plot(steps, error, label="error bar")
    axes.set_xticks([1, 8, 16, steps[-1]], ["1", "8", "16", "result"])
    axes.legend()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", type=Path, help="the folder of the built examples")
    folder = parser.parse_args().programs
    for name, plot in {"dose": plot_dose, "basket": plot_basket, "peak": plot_peak}.items():
        figure = Figure(figsize=(6, 3), layout="constrained")
        plot(figure, subprocess.check_output([folder / f"example-{name}"], text=True))
        save(figure, f"{name}.svg")


if __name__ == "__main__":
    main()
