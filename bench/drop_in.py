"""Runs the benchmark of cuRAND's interface against both libraries, and prints a Markdown table."""

import argparse
import re
from collections import defaultdict
from pathlib import Path

import report
import rows

# The first pattern that matches a measurement gives its aim. Nothing may be slower.
AIMS = {
    "init XORWOW": 8,
    "init MRG32k3a": 4,
    "draw Philox (curand|uniform)$": 2,
    "gpu XORWOW uniform$": 1.5,
    "gpu XORWOW normal$": 4,
    "host .* (bits|uniform)": 3,
    "": 1,
}


def row_of(key: str) -> rows.Row:
    aim = next(aim for pattern, aim in AIMS.items() if re.match(pattern, key))
    return rows.Row(key, key, rows.MILLISECONDS if key.startswith("init") else rows.VALUES, aim)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="NVIDIA's build has -nvidia after its name")
    ours = parser.parse_args().program
    rates: report.Rates = defaultdict(dict)
    for program in (ours, ours.with_name(f"{ours.name}-nvidia")):
        measured, context = report.run_native(program, 5)
        for key, rate in measured.items():
            rates[key] |= rate
    print(f"{context['hardware']}; {report.cpu_name()}")
    lines = [report.cells(row_of(key), rates) for key in sorted(rates)]
    report.print_table(report.HEADINGS, *lines)


if __name__ == "__main__":
    main()
