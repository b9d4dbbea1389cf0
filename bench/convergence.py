"""Runs bench-convergence, prints its table, and draws docs/convergence.svg."""

import argparse
import csv
import subprocess
from pathlib import Path

from matplotlib.figure import Figure

from pictures import save


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    table = subprocess.check_output([parser.parse_args().program], text=True)
    print(table, end="")
    rows = list(csv.DictReader(table.splitlines()))

    figure = Figure(figsize=(6, 3.6), layout="constrained")
    axes = figure.add_subplot(xlabel="calls of the function", ylabel="root-mean-square error")
    calls = [int(row["calls"]) for row in rows]
    for method, marker in {"plain": "o", "antithetic": "s", "quasi": "^"}.items():
        axes.loglog(calls, [float(row[method]) for row in rows], marker=marker, label=method)
    axes.set_xscale("log", base=2)
    axes.grid(alpha=0.3)
    axes.legend()
    save(figure, "convergence.svg")


if __name__ == "__main__":
    main()
