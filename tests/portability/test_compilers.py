"""Draws are compiled with the user's flags, and must meet the known answers under any."""

import platform
import subprocess
from pathlib import Path

import pytest

from helpers import BUILD, INCLUDES, ROOT, program, succeed

pytestmark = pytest.mark.rebuilds

HERE = Path(__file__).parent
WARNINGS = ["-Wall", "-Wextra", "-Werror"]


def expect_all_answers(*command):
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode == 77:
        pytest.skip("it compiled, but there is no GPU to run it")
    assert result.returncode == 0, result.stdout + result.stderr
    assert "known answers; traps sprung: 0" in result.stdout


def build_for_host(compiler, flags, folder):
    binary = folder / "on-host"
    source = HERE / "on_host.cpp"
    succeed(
        program(compiler), "-std=c++17", *INCLUDES, *WARNINGS, *flags.split(), source, "-o", binary
    )
    return binary


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
@pytest.mark.parametrize(
    "flags",
    [
        "-O0",
        "-O3 -march=native -ffp-contract=fast",
        "-O3 -ffast-math",
        "-O3 -march=native -ffast-math",
    ],
)
def test_host(compiler, flags, tmp_path):
    expect_all_answers(build_for_host(compiler, flags, tmp_path))


@pytest.mark.parametrize(
    "flags", ["-O3 -ffast-math -fhonor-nans -stdlib=libc++", "-O3 -march=native -ffast-math"]
)
def test_a_later_clang_which_assumes_more_of_finite_math(flags, tmp_path):
    expect_all_answers(build_for_host("clang++-19", flags, tmp_path))


def test_gcc_13_which_makes_known_infinities_finite(tmp_path):
    expect_all_answers(build_for_host(BUILD / "gcc-13/bin/g++", "-O3 -ffast-math", tmp_path))


@pytest.mark.parametrize("compiler", ["g++", "clang++", "clang++-19"])
def test_varying_numbers_under_fast_math(compiler, tmp_path):
    """It is linked without the flag, since a run does not flush subnormals."""
    source, binary = ROOT / "tests/monte_carlo/varying_test.cpp", tmp_path / "varying"
    flags = ["-std=c++17", "-O2", "-march=native", "-ffast-math", f"-I{ROOT / 'tests'}"]
    succeed(program(compiler), *flags, *INCLUDES, "-c", source, "-o", f"{binary}.o")
    succeed(compiler, f"{binary}.o", "-lgtest_main", "-lgtest", "-pthread", "-o", binary)
    succeed(binary)


@pytest.mark.skipif(platform.machine() != "x86_64", reason="needs an x86-64 compiler")
@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_a_cpu_without_fma(compiler, tmp_path):
    emulator = program("qemu-x86_64")
    binary = build_for_host(compiler, "-O2 -ffast-math", tmp_path)
    expect_all_answers(emulator, "-cpu", "Nehalem", binary)


@pytest.mark.slow
@pytest.mark.parametrize("flags", ["-O0", "-O3", "-O3 -ffast-math"])
def test_aarch64(flags, tmp_path):
    emulator = program("qemu-aarch64")
    binary = build_for_host("aarch64-linux-gnu-g++", flags + " -static", tmp_path)
    expect_all_answers(emulator, binary)


@pytest.mark.parametrize("flags", [[], ["--use_fast_math"]], ids=["plain", "fast"])
def test_nvcc(flags, nvcc, tmp_path):
    binary = tmp_path / "under-nvcc"
    succeed(*nvcc, "-Werror=all-warnings", *flags, HERE / "under_nvcc.cu", "-o", binary)
    expect_all_answers(binary)


@pytest.mark.parametrize("flags", [[], ["--use_fast_math"]], ids=["plain", "fast"])
def test_nvrtc(flags, built):
    expect_all_answers(built("under-nvrtc"), "-std=c++17", *INCLUDES, f"-I{HERE}", *flags)


DRAWS_WRONGLY = """
#include <gridrand/gridrand.hpp>
[[gnu::visibility("default")]] int draw(void* rng) {
  return static_cast<gridrand::generator<>*>(rng)->draw(gridrand::poisson<int>{-1});
}
"""
LISTENS = """
#include <gridrand/generator.hpp>
using namespace gridrand;
int draw(void* rng);
int main() {
  generator<> rng{seed{1}};
  detail::listener ear;
  detail::first_complaint::of(rng).to_run() = detail::listener::line{ear};
  generator<> child = rng.split();
  draw(&child);
  return ear.is_heard() ? 0 : 1;
}
"""


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_a_child_is_heard_from_a_library_that_hides_its_names(compiler, tmp_path):
    build = [program(compiler), "-std=c++17", "-fvisibility=hidden", *WARNINGS, *INCLUDES]
    library, main = tmp_path / "libdraw.so", tmp_path / "main"
    succeed(*build, "-shared", "-fPIC", "-o", library, "-xc++", "-", input=DRAWS_WRONGLY)
    succeed(*build, "-o", main, "-xc++", "-", "-xnone", library, input=LISTENS)
    succeed(main)
