"""The Python package, installed by pip into fresh virtual environments."""

import os
import random
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from helpers import ROOT, cmake_setting, copy_of_project, generate, program, succeed

JOB = """
import gridrand, importlib.metadata as about, pathlib
assert pathlib.Path(gridrand.get_include(), "gridrand/gridrand.hpp").exists()
assert gridrand.__version__ == about.version("gridrand")
assert {"NOTICE", "py.typed", "_native.pyi"} <= {file.name for file in about.files("gridrand")}
print(gridrand.has_cuda, *gridrand.Generator(1234).gamma([2.5] * 3))
"""


def environment_without_nvcc():
    """CMake is told to look nowhere, which it cannot tell from a machine that has none."""
    folders = [each for each in os.get_exec_path() if not Path(each, "nvcc").exists()]
    hidden = {"/usr/local/cuda/bin", *set(os.get_exec_path()).difference(folders)}
    kept = {name: value for name, value in os.environ.items() if not name.startswith("CUDA")}
    return kept | {"CMAKE_ARGS": "-DCMAKE_IGNORE_PATH=" + "\\;".join(sorted(hidden))}


def fresh_python(folder):
    succeed(sys.executable, "-m", "venv", folder / "venv")
    python = folder / "venv/bin/python"
    if subprocess.run([python, "-m", "pip", "install", "-q", "--retries=1", "numpy"]).returncode:
        pytest.skip("pip cannot reach a package index")
    return python


def install_and_run(python, source, *, has_cuda):
    environment = None if has_cuda else environment_without_nvcc()
    succeed(python, "-m", "pip", "install", "--no-cache-dir", source, env=environment)
    elsewhere = {"cwd": python.parent, "env": {}}
    said, *values = succeed(python, "-c", JOB, **elsewhere).stdout.split()
    assert said == str(has_cuda)
    assert values == generate("gamma --shape 2.5 --seed 1234 --count 3").decode().split()
    succeed(python, ROOT / "examples/arrays.py", **elsewhere)


def built(python, kind, source, folder):
    """`python` gets the tool, so it must not be the one that the result is tried in."""
    succeed(python, "-m", "pip", "install", "build")
    succeed(python, "-m", "build", f"--{kind}", "--outdir", folder / "dist", source)
    return next((folder / "dist").iterdir())


@pytest.mark.rebuilds
def test_an_sdist_without_nvcc_gives_the_cpu_package(tmp_path):
    checkout = copy_of_project(tmp_path / "checkout")
    (checkout / "noise.npy").write_bytes(random.Random(1).randbytes(6_000_000))  # a user's output
    sdist = built(fresh_python(tmp_path / "maker"), "sdist", checkout, tmp_path)
    assert sdist.stat().st_size < 5_000_000
    with tarfile.open(sdist) as packed:
        assert "CITATION.cff" in {Path(name).name for name in packed.getnames()}
    install_and_run(fresh_python(tmp_path), sdist, has_cuda=False)


@pytest.mark.slow
def test_the_manylinux_wheel_runs_in_a_later_python_with_no_compiler(tmp_path):
    micromamba, checkout = program("micromamba"), copy_of_project(tmp_path / "checkout")
    gpus = cmake_setting("CMAKE_CUDA_ARCHITECTURES") or "90"
    succeed(checkout / "tools/wheel", env=os.environ | {"CUDAARCHS": gpus})
    (wheel,) = (checkout / "build/wheels").glob("gridrand-*-cp312-abi3-manylinux_2_28_*.whl")
    later = ["--prefix", tmp_path / "later", "--override-channels", "--channel", "conda-forge"]
    succeed(micromamba, "create", "--yes", *later, "python=3.13", "pip")
    python = tmp_path / "later/bin/python"
    install_and_run(python, wheel, has_cuda=bool(cmake_setting("CMAKE_CUDA_COMPILER")))
    printed = succeed(python, ROOT / "examples/python/first.py", env={"PATH": ""}).stdout
    (module,) = (tmp_path / "later").glob("lib/python3.13/site-packages/gridrand/_native*.so")
    assert "libgcc_s" in succeed("readelf", "--dynamic", module).stdout  # see tools/wheel
    assert f"```text\n{printed}```" in (ROOT / "README.md").read_text()


@pytest.mark.slow
def test_a_git_url(repository_url, tmp_path):
    install_and_run(fresh_python(tmp_path), f"git+{repository_url}", has_cuda=False)
