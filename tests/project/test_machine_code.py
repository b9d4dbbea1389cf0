import platform
import re
from pathlib import Path

import pytest

from helpers import BUILD, program, succeed


def test_generators_stay_in_registers(nvcc, tmp_path):
    source = Path(__file__).with_name("nested_draws.cu")
    report = succeed(*nvcc, "-cubin", "-Xptxas=-v", source, "-o", tmp_path / "out").stderr
    kernels = re.findall(
        r"properties for (\w+)\s+(\d+) bytes stack frame, (\d+) bytes spill stores, (\d+) bytes",
        report,
    )
    assert len(kernels) == 6
    for name, *sizes in kernels:
        assert (sizes == ["0", "0", "0"]) == ("needs_a_stack" not in name), report


@pytest.mark.skipif(platform.machine() != "x86_64", reason="only x86-64 has flags for each file")
@pytest.mark.parametrize("isa", ["avx2", "avx512"])
def test_no_function_built_for_an_instruction_set_can_replace_another(isa):
    (path,) = BUILD.glob(f"src/**/{isa}.cpp.o")
    symbols = succeed(program("nm"), "--defined-only", "-C", path).stdout
    assert f"{isa}_backend" in symbols
    assert not re.findall(r"^\w+ [WT] .*", symbols, re.MULTILINE)
