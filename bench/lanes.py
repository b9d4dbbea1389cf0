"""C++ functions in lanes on one core, beside their plain twins and oneMKL."""

import subprocess
import sys
from pathlib import Path

from native_table import HEADINGS, cells, cpu_name, print_table, run_native
from rows import EACH, Row

LACKS_VECTORS = 77  # the exit status of a program whose instruction set the CPU does not have
AIMS = {"avx2": 1.7, "avx512": 2.2}  # beside oneMKL
TWINS = {
    "option, philox_sfc32": "option-sfc32",
    "option, Philox": "option-philox",
    "option, antithetic pairs": "option-antithetic",
    "option, Sobol": "option-sobol",
    "slab, philox_sfc32": "slab-sfc32",
    "slab, Philox": "slab-philox",
    "thick slab, philox_sfc32": "thick-slab-sfc32",
    "dose, philox_sfc32": "dose-sfc32",
}


def lines_of(program: Path) -> list[tuple[str, ...]]:
    isa = program.name.rpartition("-")[2]
    listed = subprocess.run([program, "--benchmark_list_tests"], capture_output=True, check=False)
    if listed.returncode == LACKS_VECTORS:
        return []

    def beside_mkl(title: str) -> Row:
        return Row(f"{isa}: option, {title}", "option-sfc32", EACH, AIMS.get(isa), peer="oneMKL")

    rates, _ = run_native(program, 3)
    table = [Row(f"{isa}: {title}", key, EACH, peer="a plain") for title, key in TWINS.items()]
    lines = [cells(row, rates) for row in [*table, beside_mkl("oneMKL's own choice of code")]]
    if b"oneMKL" in listed.stdout:
        chosen = "--benchmark_filter=^option-sfc32/(gridrand|oneMKL)"
        rates, _ = run_native(program, 3, chosen, "--as-on-intel")
        lines.append(cells(beside_mkl("oneMKL's code for Intel"), rates))
    return lines


def main() -> None:
    programs = sorted(Path(sys.argv[1]).glob("bench-lanes-*"), reverse=True)
    print(cpu_name())
    print_table(HEADINGS, *(line for program in programs for line in lines_of(program)))


if __name__ == "__main__":
    main()
