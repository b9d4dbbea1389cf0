"""Runs the shell snippets of the manual."""

import os
import re
import sys

import pytest

from helpers import BUILD, ROOT, copy_of_project, program, succeed

IN_A_BUILD = ["docs/command-line.md", "docs/monte-carlo.md", "docs/shares.md"]
IN_A_CLEAN_COPY = [
    "README.md",
    "docs/curand.md",
    "docs/installing.md",
    "docs/tutorial-cpp.md",
    "docs/tutorial-python.md",
    "docs/compiled-python.md",
]

CURAND_PROGRAM = """
#include <curand.h>
int main() {
  curandGenerator_t generator;
  return curandCreateGeneratorHost(&generator, CURAND_RNG_PSEUDO_DEFAULT) + !GRIDRAND_CURAND;
}
"""
MPI_ANYWHERE = {
    "OMPI_ALLOW_RUN_AS_ROOT": "1",
    "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
    "OMPI_MCA_rmaps_base_oversubscribe": "1",
}


def script_of(page):
    return "".join(re.findall(r"```sh\n(.*?)```", page.read_text(), re.DOTALL))


def run(script, folder, programs):
    path = f"{programs}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | MPI_ANYWHERE | {"PATH": path}
    succeed("bash", "-euo", "pipefail", "-c", script, cwd=folder, env=environment)


def test_every_page_with_commands_is_listed():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("spec/*.md")]
    with_commands = {str(page.relative_to(ROOT)) for page in pages if script_of(page)}
    assert with_commands == {*IN_A_BUILD, *IN_A_CLEAN_COPY}


@pytest.mark.parametrize("page", IN_A_BUILD)
def test_commands_that_use_a_build(page, tmp_path):
    script = script_of(ROOT / page)
    if "mpirun" in script:
        program("mpirun")
    if "gridrand shares" in script and not (BUILD / "bin/gridrand-shares").exists():
        pytest.skip("this build has no image commands")
    (tmp_path / "build").symlink_to(BUILD)
    (tmp_path / "weights.csv").write_text("5\n0\n2.5\n")
    (tmp_path / "my.key").write_bytes(bytes(range(32)))
    run(script, tmp_path, BUILD / "bin")


@pytest.mark.slow
@pytest.mark.parametrize("page", IN_A_CLEAN_COPY)
def test_commands_that_build(page, has_gpu, tmp_path):
    script = script_of(ROOT / page).replace("./run-tests\n", "")  # which is running this
    script = script.replace("~/", f"{tmp_path}/")
    if not has_gpu:
        script = script.replace(" -arch=native", "").replace(" && ./first", "")
    if "nvcc" in script:
        program("nvcc")
    copy = copy_of_project(tmp_path / "copy")
    (copy / "program.cu").write_text(CURAND_PROGRAM)
    succeed(sys.executable, "-m", "venv", tmp_path / "venv")
    run(script, copy, tmp_path / "venv/bin")
