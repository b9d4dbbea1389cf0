"""Runs a native benchmark program, and turns its rates into the lines of a Markdown table."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import rows

Rates = defaultdict[str, dict[str, float]]  # items a second, by key and then by who

HEADINGS = ("", "unit", "ours", "peer", "which", "limit", "ratio")
ISSUE = "issue"  # rates[ISSUE][key] is what floors.py allows


def run_native(program: Path, repetitions: int, *flags: str) -> tuple[Rates, dict[str, str]]:
    """Medians of repetitions in a random order, so that drift favours nobody."""
    finished = subprocess.run(
        [
            program,
            f"--benchmark_repetitions={repetitions}",
            "--benchmark_enable_random_interleaving=true",
            "--benchmark_format=json",
            *flags,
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
