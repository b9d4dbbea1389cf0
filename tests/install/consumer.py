"""Someone else's CMake project."""

import shutil

from helpers import ROOT, succeed

ADD_GRIDRAND = f'add_subdirectory("{ROOT}" gridrand)'
KERNEL_TARGET = """
add_executable(start-in-kernel start_in_kernel.cu)
target_link_libraries(start-in-kernel PRIVATE gridrand::core)
"""


def configure(folder, lines, *options, languages="CXX"):
    (folder / "curand").mkdir(parents=True)
    for example in ("bulk_fill.cpp", "start_in_kernel.cu", "managed.cuh", "curand/flights.cu"):
        shutil.copy(ROOT / "examples" / example, folder / example)
    start = f"cmake_minimum_required(VERSION 3.22)\nproject(consumer {languages})\n"
    (folder / "CMakeLists.txt").write_text(start + lines)
    return succeed("cmake", "-S", folder, "-B", folder / "build", "-GNinja", *options).stdout
