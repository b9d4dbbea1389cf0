"""gridrand inside someone else's CMake project."""

import json
import os
from pathlib import Path

from helpers import BUILD, ROOT, succeed

PROJECT = """
cmake_minimum_required(VERSION 3.24)
project(consumer CXX)
add_subdirectory("{root}" gridrand)
add_executable(app "{root}/examples/bulk_fill.cpp")
target_link_libraries(app PRIVATE gridrand::gridrand)
"""


def configure(folder, *options):
    (folder / "CMakeLists.txt").write_text(PROJECT.format(root=ROOT))
    return succeed("cmake", "-S", folder, "-B", folder / "build", "-GNinja", *options).stdout


def test_fills_stay_exact_and_optimised_under_a_parents_flags(tmp_path):
    options = ["-DCMAKE_CXX_FLAGS=-ffast-math", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"]
    configure(tmp_path, "-DGRIDRAND_CUDA=OFF", *options)
    succeed("cmake", "--build", tmp_path / "build")
    assert succeed(tmp_path / "build/app").stdout == succeed(BUILD / "bin/example-bulk-fill").stdout

    for entry in json.loads((tmp_path / "build/compile_commands.json").read_text()):
        made = Path(entry["directory"], entry["command"].split(" -o ")[1].split()[0])
        ours = any(
            made.is_relative_to(tmp_path / "build/gridrand" / each) for each in ("src", "compat")
        )
        assert ours or entry["file"].endswith("bulk_fill.cpp")
        assert ("-O3" in entry["command"]) == ours
        assert ("-ffp-contract" in entry["command"]) == ours


def test_a_gpu_that_nvcc_does_not_know_is_left_out(nvcc, tmp_path, monkeypatch):
    (tmp_path / "nvidia-smi").write_text("#!/bin/sh\necho 2.1; echo 8.6; echo 8.6\n")
    (tmp_path / "nvidia-smi").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.delenv("CUDAARCHS", raising=False)
    assert " for 86; " in configure(tmp_path)
