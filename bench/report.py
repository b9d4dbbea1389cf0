"""Runs a native benchmark program and the Python peers, and prints a Markdown table."""

import argparse
import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import binding
import floors
import loops
import python_peers
import row_jobs
import rows
import sizes

Rates = defaultdict[str, dict[str, float]]  # items a second, by key and then by who

HEADINGS = ("", "unit", "ours", "peer", "which", "limit", "ratio")
ISSUE = "issue"  # rates[ISSUE][key] is what floors.py allows


def run_native(program: Path, repetitions: int) -> tuple[Rates, dict[str, str]]:
    """Medians of repetitions in a random order, so that drift favours nobody."""
    finished = subprocess.run(
        [
            program,
            f"--benchmark_repetitions={repetitions}",
            "--benchmark_enable_random_interleaving=true",
            "--benchmark_format=json",
        ],
        stdout=subprocess.PIPE,
        check=False,
    )
    if finished.returncode != 0:
        raise SystemExit(finished.returncode)
    results = json.loads(finished.stdout)
    rates: Rates = defaultdict(dict)
    for result in results["benchmarks"]:
        if result.get("aggregate_name") == "median":
            key, who = result["run_name"].split("/")[:2]
            rates[key][who] = result["items_per_second"]
    return rates, results["context"]


def note_shortfall(row: rows.Row, ours: float, peer: float | None, limit: float | None) -> None:
    if row.aim is None:
        return
    base, aim = {
        "peer": (peer, f"{row.aim:.3g}x"),
        "limit": (limit, f"{row.aim:.0%} of the limit"),
        "nothing": (1.0, row.unit.show(row.aim)),
    }[row.against]
    if base is None:
        print(f"{row.title}: its peer is not installed", file=sys.stderr)
    elif ours / base < row.aim:
        print(f"{row.title}: short of its aim, {aim}", file=sys.stderr)


def cells(row: rows.Row, rates: Rates) -> tuple[str, ...]:
    ours = rates[row.key][row.ours]
    peers = [
        (rate, who)
        for who, rate in rates[row.peer_key or row.key].items()
        if (who.startswith(row.peer) if row.peer else not who.startswith("gridrand"))
    ]
    peer, who = max(peers) if peers else (None, "")
    limit = rates["store"]["limit"] / row.item_bytes if row.item_bytes else None
    issue = rates[ISSUE].get(row.key) if row.ours == "gridrand" else None
    shown_limit = row.unit.show(limit) if limit else ""
    if issue and not (limit and limit < issue):
        shown_limit = f"{row.unit.show(issue)} (issue)"
    note_shortfall(row, ours, peer, limit)
    return (
        row.title,
        row.unit.name,
        row.unit.show(ours),
        row.unit.show(peer) if peer else "",
        "private generators" if who == "gridrand" else re.sub(r"^gridrand .*", "our Philox", who),
        shown_limit,
        f"{ours / peer:.2f}x" if peer else "",
    )


def print_table(headings: tuple[str, ...], *lines: tuple[str, ...]) -> None:
    print()
    for line in (headings, ("---",) * len(headings), *lines):
        print("|", " | ".join(line), "|")


def cpu_name() -> str:
    fields = dict(re.findall(r"^(.*?)\s*: (.*)$", Path("/proc/cpuinfo").read_text(), re.MULTILINE))
    return ", ".join(
        f"{name} {fields[name]}" for name in ("model name", "cpu family", "model") if name in fields
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("device", choices=["cpu", "gpu"])
    parser.add_argument("program", type=Path)
    arguments = parser.parse_args()

    on_gpu = arguments.device == "gpu"
    rates, context = run_native(arguments.program, 5 if on_gpu else 9)
    for key, who, rate in python_peers.gpu_peers() if on_gpu else python_peers.numpy_peers():
        rates[key][who] = rate
    for key, who, rate in binding.gpu_fills() if on_gpu else binding.host_calls():
        rates[key][who] = rate
    if on_gpu:
        for key, who, rate in row_jobs.measurements():
            rates[key][who] = rate
        table = loops.ROWS + rows.gpu_rows() + row_jobs.ROWS
        keys = (row.key for row in table)
        rates[ISSUE] = floors.issue_limits(arguments.program, keys, float(context["issue_rate"]))
        table += rows.through_python(row for row in table if rows.PYTHON in rates[row.key])
    else:
        sets = [isa for isa in ("avx512", "avx2", "neon") if f"gridrand {isa}" in rates["bits"]]
        table = [row for isa in sets or ["scalar"] for row in rows.cpu_rows(isa)]
        table += rows.CPU_RUNS

    print(context["hardware"] if on_gpu else cpu_name())
    # A row with two aims is listed twice, and printed once.
    print_table(HEADINGS, *dict.fromkeys(cells(row, rates) for row in table))
    print_table(*(loops.table(rates) if on_gpu else binding.host_table(rates)))
    if not on_gpu:
        print_table(*binding.array_table(rates))
    print_table(*sizes.table(rates, rows.MICROSECONDS if on_gpu else rows.NANOSECONDS))


if __name__ == "__main__":
    main()
