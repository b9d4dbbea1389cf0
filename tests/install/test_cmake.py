"""gridrand inside someone else's build, outside the checkout."""

import json
import os
import re
import shlex
from pathlib import Path

import pytest
from consumer import ADD_GRIDRAND, KERNEL_TARGET, configure

from helpers import BUILD, ROOT, cmake_setting, program, succeed

pytestmark = pytest.mark.rebuilds

TARGETS = """
add_executable(app bulk_fill.cpp)
target_link_libraries(app PRIVATE gridrand::gridrand)
"""
FETCH = """
include(FetchContent)
FetchContent_Declare(gridrand GIT_REPOSITORY "{url}" GIT_TAG main)
FetchContent_MakeAvailable(gridrand)
"""
EXTRAS = ["CLI11", "fmt", "GTest", "benchmark", "OpenSSL", "PkgConfig", "Python", "nanobind"]


def assert_fills_rightly(app):
    assert succeed(app).stdout == succeed(BUILD / "bin/example-bulk-fill").stdout


def installed_and_moved(build, folder):
    succeed("cmake", "--install", build, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved")


@pytest.fixture(scope="module")
def fetched(repository_url, tmp_path_factory):
    """A project without CUDA or a build type, and with flags that would change values."""
    folder = tmp_path_factory.mktemp("fetched")
    options = ["CMAKE_CXX_FLAGS=-ffast-math", "CMAKE_EXPORT_COMPILE_COMMANDS=ON"]
    options += ["GRIDRAND_CUDA=OFF", "GRIDRAND_INSTALL=ON"]
    options += [f"CMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in EXTRAS]
    configure(folder, FETCH.format(url=repository_url) + TARGETS, *(f"-D{x}" for x in options))
    succeed("cmake", "--build", folder / "build")
    return folder / "build"


def test_fetch_content_builds_only_the_libraries_and_keeps_them_exact(fetched):
    assert_fills_rightly(fetched / "app")
    for entry in json.loads((fetched / "compile_commands.json").read_text()):
        made = Path(entry["directory"], entry["command"].split(" -o ")[1].split()[0])
        ours = any(
            made.is_relative_to(fetched / "_deps/gridrand-build" / x)
            for x in ("src", "compat", "c")
        )
        assert ours or entry["file"].endswith("bulk_fill.cpp")
        assert ("-O3" in entry["command"]) == ours
        assert ("-ffp-contract" in entry["command"]) == ours


@pytest.mark.slow
def test_fetch_content_with_cuda(nvcc, repository_url, tmp_path):
    said = configure(tmp_path, FETCH.format(url=repository_url) + TARGETS)
    assert "CUDA OFF" not in said
    succeed("cmake", "--build", tmp_path / "build", "--target", "app")
    assert_fills_rightly(tmp_path / "build/app")


@pytest.fixture(scope="module", params=["this build", "without CUDA"])
def prefix(request, tmp_path_factory):
    build = BUILD if request.param == "this build" else request.getfixturevalue("fetched")
    return installed_and_moved(build, tmp_path_factory.mktemp("prefix"))


def test_find_package(prefix, tmp_path):
    configure(
        tmp_path, "find_package(gridrand 0.1 REQUIRED)" + TARGETS, f"-DCMAKE_PREFIX_PATH={prefix}"
    )
    succeed("cmake", "--build", tmp_path / "build")
    assert_fills_rightly(tmp_path / "build/app")
    for path in [*prefix.rglob("*.cmake"), *prefix.rglob("*.pc")]:
        for gone in (str(ROOT), "_deps", str(prefix.with_name("first"))):
            assert gone not in path.read_text()


def flags_of(prefix, name):
    environment = os.environ | {"PKG_CONFIG_PATH": str(next(prefix.rglob("pkgconfig")))}
    return shlex.split(
        succeed(program("pkg-config"), "--cflags", "--libs", name, env=environment).stdout
    )


def test_pkg_config(prefix, tmp_path):
    source = ROOT / "examples/bulk_fill.cpp"
    succeed("c++", "-std=c++17", source, *flags_of(prefix, "gridrand"), "-o", tmp_path / "app")
    assert_fills_rightly(tmp_path / "app")


def test_kernels_and_the_drop_in_build_against_a_prefix(nvcc, has_gpu, tmp_path):
    prefix = installed_and_moved(BUILD, tmp_path)
    lines = """
        find_package(gridrand REQUIRED COMPONENTS curand)
        add_executable(start-in-kernel start_in_kernel.cu)
        target_link_libraries(start-in-kernel PRIVATE gridrand::core)
        add_executable(curand-flights curand/flights.cu)
        target_link_libraries(curand-flights PRIVATE gridrand::curand)
    """
    architectures = cmake_setting("CMAKE_CUDA_ARCHITECTURES") or "90"
    options = [f"-DCMAKE_CUDA_COMPILER={nvcc[0]}", f"-DCMAKE_CUDA_ARCHITECTURES={architectures}"]
    project = tmp_path / "project"
    configure(project, lines, f"-DCMAKE_PREFIX_PATH={prefix}", *options, languages="CXX CUDA")
    succeed("cmake", "--build", project / "build")
    ours = "gridrand-curand/curand_kernel.h"
    assert ours in succeed("ninja", "-C", project / "build", "-t", "deps").stdout
    flags = flags_of(prefix, "gridrand-curand")
    assert ours in succeed(nvcc[0], "-M", project / "curand/flights.cu", *flags).stdout
    succeed(*nvcc[:3], ROOT / "examples/curand/uniforms.cu", *flags, "-o", project / "uniforms")
    for name in ("start-in-kernel", "curand-flights") if has_gpu else ():
        wanted = succeed(BUILD / f"bin/example-{name}").stdout
        assert succeed(project / "build" / name).stdout == wanted


def test_the_command_line_runs_from_a_prefix(tmp_path):
    installed = installed_and_moved(BUILD, tmp_path) / "bin/gridrand"
    call = ["generate", "normal", "--seed", "1", "--count", "3"]
    assert succeed(installed, *call).stdout == succeed(BUILD / "bin/gridrand", *call).stdout
    if (BUILD / "bin/gridrand-shares").exists():
        assert "split" in succeed(installed, "shares", "--help").stdout


def test_a_project_of_cuda_alone_finds_the_package_and_gets_its_standard(nvcc, tmp_path):
    prefix = installed_and_moved(BUILD, tmp_path)
    lines = "set(CMAKE_CUDA_STANDARD 14)\nfind_package(gridrand REQUIRED)" + KERNEL_TARGET
    options = [f"-DCMAKE_PREFIX_PATH={prefix}", f"-DCMAKE_CUDA_COMPILER={nvcc[0]}"]
    configure(tmp_path, lines.replace("::core", "::gridrand"), *options, languages="CUDA")
    succeed("cmake", "--build", tmp_path / "build")


def test_a_project_of_cuda_alone_may_add_the_folder(nvcc, tmp_path):
    lines = ADD_GRIDRAND + KERNEL_TARGET.replace("::core", "::gridrand")
    options = ["-DGRIDRAND_CUDA=OFF", f"-DCMAKE_CUDA_COMPILER={nvcc[0]}"]
    configure(tmp_path, lines, *options, languages="CUDA")


@pytest.mark.parametrize(("language", "compiler"), [("C", "cc"), ("Fortran", "gfortran")])
def test_a_project_of_c_or_fortran_alone_may_add_the_folder(language, compiler, tmp_path):
    program(compiler)
    name = language.lower()
    source = next((ROOT / "examples" / name).glob("walks.*"))
    lines = f'{ADD_GRIDRAND}\nadd_executable(app "{source}")\n'
    lines += f"target_link_libraries(app PRIVATE gridrand::{name})"
    configure(tmp_path, lines, "-DGRIDRAND_CUDA=OFF", languages=language)
    steps = succeed("ninja", "-C", tmp_path / "build", "-t", "commands", "app").stdout.splitlines()
    assert re.search(r"libgridrand_c\.a.*libgridrand\.a.*-lstdc\+\+", steps[-1])


def test_a_parent_without_cuda_may_link_a_library_that_has_it(nvcc, tmp_path):
    assert "CUDA OFF" not in configure(tmp_path, ADD_GRIDRAND + TARGETS)


def test_the_version_is_the_same_for_the_preprocessor_and_the_command_line():
    macros = "GRIDRAND_VERSION_MAJOR GRIDRAND_VERSION_MINOR GRIDRAND_VERSION_PATCH"
    header = ROOT / "include/gridrand/core/version.hpp"
    parts = succeed("c++", "-E", "-P", "-include", header, "-", input=macros).stdout.split()
    assert succeed(BUILD / "bin/gridrand", "--version").stdout == f"gridrand {'.'.join(parts)}\n"
