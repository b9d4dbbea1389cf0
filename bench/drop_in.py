"""Runs the benchmark of cuRAND's interface against both libraries, and prints Markdown tables."""

import argparse
import re
from collections import defaultdict
from pathlib import Path

import native_table
import rows

# The first pattern that matches a measurement gives its aim. Nothing may be slower.
AIMS = {
    "init XORWOW curand_init": 8,
    "init MRG32k3a curand_init": 4,
    "draw Philox (curand|uniform)$": 2,
    "gpu XORWOW uniform$": 1.5,
    "gpu XORWOW normal$": 4,
    "host .* (bits|uniform)": 3,
    "": 1,
}
# By the word that starts a measurement's key. An engine follows it, and then the row's name.
TABLES = {
    "init": "set-up, ms",
    "draw": "draws in a kernel, G/s",
    "gpu": "GPU generators, 2^29 values, G/s",
    "host": "host generators, G/s",
}


def row_of(key: str) -> rows.Row:
    aim = next(aim for pattern, aim in AIMS.items() if re.match(pattern, key))
    return rows.Row(key, key, rows.MILLISECONDS if key.startswith("init") else rows.VALUES, aim)


def table(kind: str, rates: native_table.Rates) -> list[tuple[str, ...]]:
    """Headings, and then lines with a column for each engine."""
    lines: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for key in sorted(rates):
        if found := re.fullmatch(rf"{kind} (\S+(?: dynamic)?) (.*)", key):
            _, _, ours, *_, ratio = native_table.cells(row_of(key), rates)
            lines[found[2]][found[1]] = f"{ours} ({ratio})"
    engines = sorted({engine for line in lines.values() for engine in line})
    return [
        (TABLES[kind], *engines),
        *((name, *(lines[name].get(each, "") for each in engines)) for name in sorted(lines)),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="NVIDIA's build has -nvidia after its name")
    ours = parser.parse_args().program
    rates: native_table.Rates = defaultdict(dict)
    for program in (ours, ours.with_name(f"{ours.name}-nvidia")):
        measured, context = native_table.run_native(program, 5)
        for key, rate in measured.items():
            rates[key] |= rate
    print(f"{context['hardware']}; {native_table.cpu_name()}")
    for headings, *lines in (table(kind, rates) for kind in TABLES):
        if lines:
            native_table.print_table(headings, *lines)


if __name__ == "__main__":
    main()
