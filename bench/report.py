"""Runs a native benchmark program and the Python peers, and prints a Markdown table."""

import argparse
import os
from pathlib import Path

import binding
import floors
import loops
import python_peers
import row_jobs
import rows
import sizes
from native_table import HEADINGS, ISSUE, Rates, cells, cpu_name, print_table, run_native

# The peers' documented switches. OpenSSL's clears the bits of AVX512F and AVX512VL.
HELD_TO_AVX2 = {"MKL_ENABLE_INSTRUCTIONS": "AVX2", "OPENSSL_ia32cap": ":~0x80010000"}


def cpu_lines(program: Path, rates: Rates) -> list[tuple[str, ...]]:
    """Our AVX2 is measured again on a CPU with AVX-512, beside peers that are held to AVX2 too."""
    sets = [isa for isa in ("avx512", "avx2", "neon") if f"gridrand {isa}" in rates["bits"]]
    measured = dict.fromkeys(sets or ["scalar"], rates)
    if "avx512" in sets:
        os.environ.update(HELD_TO_AVX2)
        held, _ = run_native(program, 9, "--benchmark_filter=/(gridrand avx2|oneMKL|OpenSSL)")
        measured["avx2"] = Rates(dict, {key: rates[key] | held[key] for key in rates})
    lines = [cells(row, own) for isa, own in measured.items() for row in rows.cpu_rows(isa)]
    return lines + [cells(row, rates) for row in rows.CPU_RUNS]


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
        lines = [cells(row, rates) for row in table]
    else:
        lines = cpu_lines(arguments.program, rates)

    print(context["hardware"] if on_gpu else cpu_name())
    # A row with two aims is listed twice, and printed once.
    print_table(HEADINGS, *dict.fromkeys(lines))
    print_table(*(loops.table(rates) if on_gpu else binding.host_table(rates)))
    if not on_gpu:
        print_table(*binding.array_table(rates))
    print_table(*sizes.table(rates, rows.MICROSECONDS if on_gpu else rows.NANOSECONDS))


if __name__ == "__main__":
    main()
