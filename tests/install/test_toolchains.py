"""The oldest compilers that are supported, and what older ones are told."""

import ctypes
import os
import subprocess
from concurrent.futures import ProcessPoolExecutor

import pytest
from consumer import ADD_GRIDRAND, KERNEL_TARGET, configure

from helpers import BUILD, INCLUDES, ROOT, generate, program, succeed

OLDEST = BUILD / "oldest"
NVCC, GCC = OLDEST / "bin/nvcc", OLDEST / "bin/x86_64-conda-linux-gnu-g++"
PORTABILITY = ROOT / "tests/portability"


@pytest.fixture
def gpus(tmp_path, monkeypatch):
    """Sets the compute capabilities that nvidia-smi reports."""

    def report(*capabilities):
        lines = "".join(f"echo {each}\n" for each in capabilities)
        (tmp_path / "nvidia-smi").write_text(f"#!/bin/sh\n{lines}")
        (tmp_path / "nvidia-smi").chmod(0o755)

    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.delenv("CUDAARCHS", raising=False)
    report()
    return report


@pytest.fixture
def oldest(monkeypatch, tmp_path_factory):
    """CMake 3.22 is the one on the path, and it chooses CUDA 12.0, GCC 10 and fmt 8."""
    if not NVCC.exists():
        pytest.skip("./run-tests --slow installs the oldest tools, if it finds micromamba")
    for name, value in {"CXX": GCC, "CUDACXX": NVCC, "CUDAHOSTCXX": GCC}.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.setenv("CMAKE_PREFIX_PATH", str(OLDEST))
    programs = tmp_path_factory.mktemp("programs")
    (programs / "cmake").symlink_to(OLDEST / "bin/cmake")
    monkeypatch.setenv("PATH", str(programs), prepend=os.pathsep)


@pytest.mark.parametrize(
    ("present", "named", "summary"),
    [
        (["2.1", "8.6", "8.6"], "", " for 86; "),
        (["6.1"], "", "CUDA OFF (gridrand needs compute capability 7.0"),
        ([], "61;80-real", " for 80-real; "),
        ([], "61", "CUDA OFF (gridrand needs compute capability 7.0"),
    ],
)
def test_a_gpu_that_is_too_old_is_left_out(present, named, summary, nvcc, gpus, tmp_path):
    gpus(*present)
    options = [f"-DCMAKE_CUDA_ARCHITECTURES={named}"] if named else []
    assert summary in configure(tmp_path, ADD_GRIDRAND, *options)


def test_an_nvcc_that_is_too_old_is_left_out(nvcc, tmp_path):
    old = tmp_path / "nvcc"
    flags = f"-std=c++17 -D__CUDACC_VER_MAJOR__=11 '-I{ROOT}/include'"
    old.write_text(f"#!/bin/sh\nexec c++ -E {flags} '{ROOT}/include/gridrand/core/config.hpp'\n")
    old.chmod(0o755)
    said = configure(tmp_path, ADD_GRIDRAND, f"-DCMAKE_CUDA_COMPILER={old}")
    assert "CUDA OFF (nvcc says: gridrand needs CUDA 12.0 or later)" in said


@pytest.mark.parametrize(
    ("compiler", "flags", "line"),
    [
        ("g++", "-std=c++14", "C++17"),
        ("g++", "-U__GNUC__ -D__GNUC__=9", "GCC 10"),
        ("clang++", "-U__clang_major__ -D__clang_major__=13", "Clang 14"),
        ("g++", "-D__CUDA_ARCH__=610", "compute capability 7.0"),
    ],
)
def test_the_headers_say_what_they_need(compiler, flags, line):
    header = ROOT / "include/gridrand/core/counters.hpp"
    call = [program(compiler), "-std=c++17", "-w", *flags.split(), *INCLUDES, "-E", header]
    errors = subprocess.run(call, capture_output=True, text=True).stderr
    assert errors.count("error:") == 1
    assert f"gridrand needs {line}" in errors


def expect_answers(has_gpu, *command):
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == (0 if has_gpu else 77), result.stdout + result.stderr


@pytest.mark.slow
def test_the_oldest_build_a_parent_that_names_no_architecture(oldest, gpus, has_gpu, tmp_path):
    options = [
        "GRIDRAND_CLI=ON",
        "GRIDRAND_IMAGES=OFF",
        "GRIDRAND_EXAMPLES=OFF",
        "GRIDRAND_MPI=OFF",
    ]
    lines = ADD_GRIDRAND + KERNEL_TARGET
    said = configure(tmp_path, lines, *(f"-D{each}" for each in options), languages="CXX CUDA")
    assert "CUDA 12.0.76 for 70;" in said
    succeed("cmake", "--build", tmp_path / "build")
    built = tmp_path / "build/gridrand/cli/gridrand"
    assert ("self-check cuda" in succeed(built, "info").stdout) == has_gpu
    call = "categorical --weights 0.1,2e3,700 --seed 1 --count 99"
    assert succeed(built, "generate", *call.split()).stdout == generate(call).decode()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("option", "summary"),
    [
        ("GRIDRAND_ALL_GPUS=ON", " for 70-real;75-real;80-real;87-real;90; "),
        ("CMAKE_CUDA_ARCHITECTURES=all-major", " for 70-real;75-real;80-real;90; "),
    ],
)
def test_all_gpus_are_those_that_nvcc_knows(option, summary, oldest, tmp_path):
    assert summary in configure(tmp_path, ADD_GRIDRAND, f"-D{option}")


@pytest.mark.slow
def test_the_oldest_nvcc_keeps_the_known_answers(oldest, has_gpu, tmp_path):
    flags = ["-std=c++17", "-arch=sm_70", f"-ccbin={GCC}", "-Werror=all-warnings", *INCLUDES]
    succeed(NVCC, *flags, PORTABILITY / "under_nvcc.cu", "-o", tmp_path / "on-gpu")
    expect_answers(has_gpu, tmp_path / "on-gpu")


@pytest.mark.slow
@pytest.mark.parametrize(
    "flags",
    [
        "-O2",
        "-O2 -funsafe-math-optimizations",
        "-O3 -ffast-math",
        "-O3 -ffast-math -fgpu-flush-denormals-to-zero",
    ],
)
def test_clang_as_a_cuda_compiler_keeps_the_known_answers(flags, oldest, has_gpu, tmp_path):
    toolkit = OLDEST / "targets/x86_64-linux"
    for part in (OLDEST / "bin", OLDEST / "nvvm", toolkit / "include", toolkit / "lib"):
        (tmp_path / part.name).symlink_to(part)  # as NVIDIA lays a toolkit out
    (tmp_path / "curand_mtgp32_kernel.h").touch()  # Clang includes it, and needs nothing in it
    clang = [program("clang++-19"), "-std=c++17", "-Wall", "-Wextra", "-Werror", *flags.split()]
    clang += [f"--cuda-path={tmp_path}", "--cuda-gpu-arch=sm_70", "--cuda-include-ptx=sm_70"]
    clang += ["-isystem", tmp_path / "include", "-isystem", tmp_path]
    clang += [*INCLUDES, PORTABILITY / "under_nvcc.cu"]
    succeed(*clang, f"-L{tmp_path}/lib", "-lcudart_static", "-o", tmp_path / "on-gpu")
    expect_answers(has_gpu, tmp_path / "on-gpu")


@pytest.mark.slow
def test_the_oldest_gcc_keeps_the_known_answers(oldest, tmp_path):
    flags = ["-std=c++17", "-O2", "-ffast-math", "-Wall", "-Wextra", "-Werror", *INCLUDES]
    succeed(GCC, *flags, PORTABILITY / "on_host.cpp", "-o", tmp_path / "on-host")
    assert "traps sprung: 0" in succeed(tmp_path / "on-host").stdout


def status_and_log_of_the_oldest_nvrtc():
    nvrtc = ctypes.CDLL(OLDEST / "lib/libnvrtc.so.12")
    source = ctypes.c_void_p()
    nvrtc.nvrtcCreateProgram(ctypes.byref(source), b"#include <kernels.cuh>", None, 0, None, None)
    flags = [
        each.encode() for each in ("-std=c++17", "-arch=compute_70", *INCLUDES, f"-I{PORTABILITY}")
    ]
    status = nvrtc.nvrtcCompileProgram(source, len(flags), (ctypes.c_char_p * len(flags))(*flags))
    size = ctypes.c_size_t()
    nvrtc.nvrtcGetProgramLogSize(source, ctypes.byref(size))
    log = ctypes.create_string_buffer(size.value)
    nvrtc.nvrtcGetProgramLog(source, log)
    return status, log.value.decode()


@pytest.mark.slow
def test_the_oldest_nvrtc_compiles_every_draw(oldest):
    """In this process it would change the locale, and later tests would take it for their NVRTC."""
    with ProcessPoolExecutor(1) as other:
        assert other.submit(status_and_log_of_the_oldest_nvrtc).result() == (0, "")
