"""Each way to move a program from NVIDIA's cuRAND to ours, and the command that tells."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from helpers import BUILD, cmake_setting, program, succeed

# The scrambled Sobol points of the two libraries differ.
CALLER = """
#include <curand.h>
unsigned NAME(void) {
  curandGenerator_t g;
  unsigned word = 0;
  curandCreateGeneratorHost(&g, CURAND_RNG_QUASI_SCRAMBLED_SOBOL32);
  curandGenerate(g, &word, 1);
  return word;
}
"""
NVIDIAS_WORD = "3792201470"
MAIN = CALLER.replace("NAME", "own") + '#include <stdio.h>\nint main(void) { printf("%u", own()); }'
KERNEL = """
#include <curand_kernel.h>
__global__ void kernel(float* out) {
  curandState s;
  curand_init(1, 2, 3, &s);
  *out = curand_uniform(&s);
}
"""


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prefix")
    succeed("cmake", "--install", BUILD, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved")


@pytest.fixture
def cuda(nvcc, tmp_path, monkeypatch):
    toolkit = Path(nvcc[0]).resolve().parent.parent
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LD_LIBRARY_PATH", str(toolkit / "lib64"), prepend=":")
    return toolkit


def library(prefix, name):
    return next(prefix.glob(f"lib*/{name}"))


def whose(prefix, *command, **variables):
    """Whether it printed NVIDIA's value, and whose the host and the device interface were."""
    result = succeed(prefix / "bin/gridrand-which-curand", *command, env=os.environ | variables)
    lines = result.stderr.splitlines()
    assert all(line.startswith(("curand.h: ", "curand_kernel.h: ")) for line in lines), lines
    return result.stdout == NVIDIAS_WORD, *(line.split()[1] for line in lines)


def test_a_program_that_is_already_built(prefix, cuda, nvcc):
    Path("main.cu").write_text(KERNEL + MAIN)
    succeed(*nvcc[:3], "main.cu", "-lcurand", "-o", "main")
    ours = library(prefix, "gridrand/curand/libcurand.so.10")
    assert whose(prefix, "./main") == (True, "NVIDIA's", "NVIDIA's,")
    for variable in {"LD_PRELOAD": str(ours)}, {"LD_LIBRARY_PATH": str(ours.parent)}:
        assert whose(prefix, "./main", **variable) == (False, "gridrand's", "NVIDIA's,")


def test_another_library_keeps_nvidias(prefix, cuda):
    build = [program("gcc"), f"-I{cuda}/include", f"-L{cuda}/lib64"]
    Path("other.c").write_text(CALLER.replace("NAME", "other"))
    succeed(*build, "-shared", "-fPIC", "other.c", "-lcurand", "-o", "libother.so")
    shown = 'unsigned other(void); printf("%u %u", other(), own())'
    Path("main.c").write_text(MAIN.replace('printf("%u", own())', shown))
    ours = library(prefix, "libgridrand_curand.so")
    succeed(*build, "main.c", ours, "./libother.so", f"-Wl,-rpath,{ours.parent}", "-o", "main")
    other, own = succeed("./main").stdout.split()
    assert other == NVIDIAS_WORD != own


MAKEFILE = """
main: main.cu host.c
\t$(CC) -I{cuda}/include -c host.c
\t{nvcc} -I{cuda}/include -L{cuda}/lib64 main.cu host.o -lcurand -o main
"""


def test_a_makefile_that_names_cuda_first(prefix, cuda, nvcc):
    Path("main.cu").write_text(KERNEL + MAIN)
    Path("host.c").write_text("#include <curand.h>\nint ours = GRIDRAND_CURAND;\n")
    Path("Makefile").write_text(MAKEFILE.format(cuda=cuda, nvcc=" ".join(nvcc[:3])))
    found = {"PKG_CONFIG_PATH": str(library(prefix, "pkgconfig"))}
    asked = [program("pkg-config"), "--variable=first_flags", "gridrand-curand"]
    flags = succeed(*asked, env=os.environ | found).stdout.strip()
    succeed(program("make"), f"CC=cc {flags}", env=os.environ | {"NVCC_PREPEND_FLAGS": flags})
    assert whose(prefix, "./main") == (False, "gridrand's", "gridrand's,")


PROJECT = """
cmake_minimum_required(VERSION 3.18)
project(theirs {languages})
enable_language(CUDA)
set(CMAKE_CXX_STANDARD 14)
set(CMAKE_CUDA_STANDARD 14)
find_package(CUDAToolkit REQUIRED)
add_executable(headers-only kernel.cu)
target_include_directories(headers-only BEFORE PRIVATE {cuda}/include)
add_executable(by-target main.cu)
target_link_libraries(by-target CUDA::curand)
add_executable(by-name main.cu)
target_link_directories(by-name PRIVATE {cuda}/lib64)
target_link_libraries(by-name PRIVATE curand)
"""


@pytest.mark.parametrize("languages", ["CUDA", "CXX"])
def test_a_cmake_project_in_cpp14_with_no_edit(languages, prefix, cuda, nvcc):
    Path("main.cu").write_text(KERNEL + MAIN)
    Path("kernel.cu").write_text(KERNEL + "int main() {}")
    Path("CMakeLists.txt").write_text(PROJECT.format(cuda=cuda, languages=languages))
    options = [f"-DCMAKE_PROJECT_INCLUDE={library(prefix, 'cmake/gridrand/use-curand.cmake')}"]
    options += [f"-DCMAKE_CUDA_COMPILER={nvcc[0]}", "-GNinja"]
    options += [f"-DCMAKE_CUDA_ARCHITECTURES={cmake_setting('CMAKE_CUDA_ARCHITECTURES') or 90}"]
    succeed("cmake", "-B", "build", *options)
    succeed("cmake", "--build", "build")
    assert whose(prefix, "build/headers-only") == (False, "no", "gridrand's,")
    for name in "by-target", "by-name":
        assert whose(prefix, f"build/{name}") == (False, "gridrand's", "gridrand's,")


def test_the_command_passes_on_a_failure(prefix):
    which = prefix / "bin/gridrand-which-curand"
    assert subprocess.run([which, "sh", "-c", "exit 7"], capture_output=True).returncode == 7
    assert b"no program absent" in subprocess.run([which, "absent"], capture_output=True).stderr


CUPY = """
import cupy, hashlib
rng = cupy.random.RandomState(7)
values = rng.standard_normal(10**6), rng.random_sample(1001, cupy.float32), rng.lognormal(size=50)
print(*(hashlib.sha256(each.get()).hexdigest() for each in values))
"""


def test_cupy_keeps_its_values(prefix, gpu):
    pytest.importorskip("cupy")
    ours = library(prefix, "gridrand/curand/libcurand.so.10")
    command = [prefix / "bin/gridrand-which-curand", sys.executable, "-c", CUPY]
    before, after = succeed(*command), succeed(*command, env=os.environ | {"LD_PRELOAD": str(ours)})
    assert before.stdout == after.stdout
    assert "curand.h: NVIDIA's" in before.stderr
    assert "curand.h: gridrand's" in after.stderr
    assert "curand.h: NVIDIA's" not in after.stderr
