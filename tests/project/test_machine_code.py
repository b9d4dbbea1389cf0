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
    assert len(kernels) == 7
    for name, *sizes in kernels:
        assert (sizes == ["0", "0", "0"]) == ("needs_a_stack" not in name), report


WRITTEN_TWICE = """
#include <gridrand/gridrand.hpp>
using namespace gridrand::math;
extern "C" __global__ void step(float* x, float drift, float spread) {
#if STRICT
  strict<float> price = x[0];
  x[0] = max(price * exp(drift + strict<float>{spread} * x[1]) - 100, 0);
#else
  namespace m = gridrand::math;
  x[0] = m::max(m::sub(m::mul(x[0], m::exp(m::add(drift, m::mul(spread, x[1])))), 100.0F), 0.0F);
#endif
}
"""


def test_strict_costs_nothing_over_the_named_calls(nvcc, tmp_path):
    source, binary = tmp_path / "step.cu", tmp_path / "step.ptx"
    source.write_text(WRITTEN_TWICE)

    def instructions(strict):
        succeed(*nvcc, "-ptx", f"-DSTRICT={strict}", source, "-o", binary)
        return sorted(re.findall(r"^\s+([a-z]+\.[\w.]+)", binary.read_text(), re.MULTILINE))

    named = instructions(0)
    assert len(named) > 20
    assert instructions(1) == named


@pytest.mark.skipif(platform.machine() != "x86_64", reason="only x86-64 has flags for each file")
@pytest.mark.parametrize("isa", ["avx2", "avx512"])
def test_no_function_built_for_an_instruction_set_can_replace_another(isa):
    (path,) = BUILD.glob(f"src/**/{isa}.cpp.o")
    symbols = succeed(program("nm"), "--defined-only", "-C", path).stdout
    assert f"{isa}_loops" in symbols
    assert not re.findall(r"^\w+ [WT] .*", symbols, re.MULTILINE)


@pytest.mark.skipif(platform.machine() != "x86_64", reason="only x86-64 has flags for each file")
@pytest.mark.parametrize(("isa", "number"), [("avx2", 2), ("avx512", 3)])
def test_nor_can_one_of_the_python_modules(isa, number):
    """Each of their entries has its set in its name."""
    paths = [*BUILD.glob(f"python/**/gridrand_{isa}_lanes.dir/**/*.o")]
    if not paths:
        pytest.skip("this build has no Python module")
    symbols = succeed(program("nm"), "--defined-only", "-C", *paths).stdout
    shared = re.findall(r"^\w+ [WT] .*", symbols, re.MULTILINE)
    assert shared
    assert [each for each in shared if f"<(gridrand::isa){number}>" not in each] == []
