"""How fast each GPU row could go if only issuing its instructions took time."""

import csv
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

# Counting a row's hundreds of launches would take minutes, and some rows time only the launch.
UNCOUNTED = {"launches", "small-fill", "small-run", "start-and-draw"}
UNCOUNTED |= {"adaptive", "tally-200", "tally-1e6"}


def issue_limits(program: Path, keys: Iterable[str], issue_rate: float) -> dict[str, float]:
    """Items a second, from Nsight Compute's count of the warp instructions in one call."""
    if shutil.which("ncu") is None:
        print("ncu is not installed, so the limits are of stores alone", file=sys.stderr)
        return {}
    chosen = "|".join(sorted(set(keys) - UNCOUNTED))
    with tempfile.NamedTemporaryFile("r") as log:
        profiler = ["ncu", "--csv", "--nvtx", "--nvtx-include=regex:counted .*/"]
        profiler += ["--metrics=smsp__inst_executed.sum", "--clock-control=none"]
        profiler += ["--cache-control=none", f"--log-file={log.name}"]
        command = [*profiler, str(program), f"--benchmark_filter=^({chosen})/gridrand/"]
        if subprocess.run(command, capture_output=True, check=False).returncode != 0:
            print(f"ncu failed, so the limits are of stores alone:\n{log.read()}", file=sys.stderr)
            return {}
        kernels = list(csv.DictReader(line for line in log if line.startswith('"')))
    instructions: Counter[tuple[str, float]] = Counter()
    for kernel in kernels:
        if found := re.search(r"counted (\S+) ([\d.]+)", " ".join(kernel.values())):
            instructions[found[1], float(found[2])] += int(kernel["Metric Value"].replace(",", ""))
    return {key: items * issue_rate / count for (key, items), count in instructions.items()}
