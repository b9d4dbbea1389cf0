"""Programs built as users build them, against NVIDIA's cuRAND and against the replacement."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from helpers import BUILD, ROOT, program, succeed

HERE = Path(__file__).parent
OURS = [f"-I{ROOT}/compat/curand/include", f"-L{BUILD}/lib", "-lgridrand_curand"]


@pytest.fixture
def both(nvcc, tmp_path, monkeypatch):
    """Builds a command against each library, and returns the lines that the two programs print."""
    cuda = Path(nvcc[0]).resolve().parent.parent
    monkeypatch.setenv("LD_LIBRARY_PATH", f"{BUILD}/lib:{cuda}/lib64", prepend=":")
    toolkit = ["-isystem", cuda / "include", f"-L{cuda}/lib64", "-lcudart"]

    def lines(name, command, arguments):
        succeed(*command, *toolkit, "-o", tmp_path / name)
        headers = succeed(*command, *toolkit, "-M").stdout
        assert ("compat/curand" in headers) == (name == "ours")
        return succeed(tmp_path / name, *arguments).stdout.splitlines()

    def build_and_run(command, *arguments):
        commands = [[*command, *OURS], [*command, "-lcurand"]]
        with ThreadPoolExecutor() as pool:
            return list(pool.map(lines, ["ours", "nvidia"], commands, [arguments] * 2))

    return build_and_run


def expect_same(ours, nvidia, least):
    assert len(ours) == len(nvidia) >= least
    assert [f"{a} | {b}" for a, b in zip(ours, nvidia, strict=True) if a != b][:20] == []


def test_device_functions_on_the_host(both):
    command = [program("g++"), "-std=c++17", "-O1", "-ffp-contract=off", "-w"]
    expect_same(*both([*command, HERE / "curand_device_calls.cpp"]), 75)


@pytest.mark.parametrize("flags", [[], ["--use_fast_math"], ["-fmad=false"]], ids=str)
def test_device_functions_on_the_gpu(both, nvcc, gpu, flags):
    expect_same(*both([*nvcc[:3], *flags, "-w", "-x", "cu", HERE / "curand_device_calls.cpp"]), 90)


@pytest.mark.parametrize("side", ["cpu", "gpu"])
def test_generators(both, side, request):
    if side == "gpu":
        request.getfixturevalue("gpu")
    command = [program("gcc"), "-std=c99", "-O2", "-Wall", "-Wextra", "-Werror"]
    expect_same(*both([*command, HERE / "curand_host_calls.c"], side), 650)


@pytest.mark.parametrize("name", ["uniforms", "noise", "flights"])
def test_ordinary_programs_on_the_gpu(both, nvcc, gpu, name):
    ours, nvidia = both([*nvcc[:3], ROOT / f"examples/curand/{name}.cu"])
    expect_same(ours, nvidia, 1)
    if name == "uniforms":
        assert ours[0::9] == [
            "0.145468 0.820181 0.550399 0.294830",
            "0.366787 0.377424 0.096621 0.495483",
        ]


def test_nvrtc_compiles_the_header_without_a_word(built):
    assert succeed(built("curand-under-nvrtc"), OURS[0]).stdout == "NVRTC_SUCCESS\n"


def exports(library):
    listing = succeed("nm", "-D", "--defined-only", library).stdout
    return {line.split()[-1].split("@")[0] for line in listing.splitlines() if " A " not in line}


def test_the_library_exports_what_curand_does_and_is_small(nvcc):
    ours = BUILD / "lib/libgridrand_curand.so"
    assert exports(ours) == exports(Path(nvcc[0]).resolve().parent.parent / "lib64/libcurand.so")
    assert len(exports(ours)) == 27
    assert ours.stat().st_size < 15e6


SHORT_MACROS = """
#define N 1024
#define F 0.5
#define Real float
#define State int
#define A1 0.31938153
#define steps 100
#define u32 unsigned
#include <curand_philox4x32_x.h>
#include <curand_kernel.h>
struct mine : curandState { int ctr; };
struct holder { mine s; operator curandState*() { return &s; } };
int main() {
  holder h;
  curand_init(1234, 1, 2, h);
  return curand_uniform_double(&h.s) == 0x1.133f7dd830edap-1 && N * F == 512 ? 0 : 1;
}
"""


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_the_header_needs_no_cuda_and_no_library_and_minds_no_macros(compiler, tmp_path):
    (tmp_path / "main.cpp").write_text(SHORT_MACROS)
    flags = ["-std=c++17", "-Wall", "-Wextra", "-Wpedantic", "-Werror", OURS[0], "-nostdinc"]
    listing = succeed(program(compiler), "-E", "-v", "-xc++", "/dev/null").stderr
    folders = listing.split("<...> search starts here:")[1].split("End of search")[0].split()
    flags += [f"-isystem{each}" for each in folders if not Path(each, "cuda_runtime.h").exists()]
    succeed(program(compiler), *flags, tmp_path / "main.cpp", "-o", tmp_path / "main")
    succeed(tmp_path / "main")


def test_what_is_absent_says_so():
    command = [program("g++"), "-fsyntax-only", "-xc++", OURS[0], "-"]
    for flag, header, cause in ("17", "mtgp32_host", "no MTGP32"), ("11", "kernel", "needs C++17"):
        source = f"#include <curand_{header}.h>"
        refused = subprocess.run(
            [*command, f"-std=c++{flag}"], input=source, capture_output=True, text=True
        )
        assert cause in refused.stderr
