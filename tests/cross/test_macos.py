"""Nothing here can run a program for macOS, so these tests only read what Zig makes of it."""

import shutil
import struct
import sysconfig
from pathlib import Path

import pytest

from helpers import INCLUDES, ROOT, succeed

pytestmark = pytest.mark.cross

# Mach-O's number for each processor, Zig's name, and the flags of its narrowest vectors.
TARGETS = {
    "macos-arm64": (0x100000C, "aarch64-macos", []),
    "macos-x86-64": (0x1000007, "x86_64-macos", ["-mavx2", "-mfma"]),
}


@pytest.mark.parametrize("preset", TARGETS)
def test_the_command_line_is_linked(preset):
    program = ROOT / f"build-{preset}/bin/gridrand"
    if not program.exists():
        pytest.skip(f"./run-tests --cross {preset} builds it")
    magic, processor, _, kind = struct.unpack_from("<4I", program.read_bytes())
    assert (magic, processor, kind) == (0xFEEDFACF, TARGETS[preset][0], 2)


@pytest.fixture(scope="module")
def python_headers(tmp_path_factory):
    """The host's own. Debian's pyconfig.h only chooses among others, by Linux's processors."""
    folder = tmp_path_factory.mktemp("python") / "include"
    own = Path(sysconfig.get_path("include"))
    shutil.copytree(own, folder)
    chosen = own.parent / (sysconfig.get_config_var("MULTIARCH") or "") / own.name / "pyconfig.h"
    if chosen.exists():
        shutil.copy(chosen, folder)
    (folder / "endian.h").write_text("#include <machine/endian.h>\n")  # for Linux's NumPy
    modules = [pytest.importorskip(name) for name in ("nanobind", "numpy")]
    return [folder, modules[0].include_dir(), modules[1].get_include()]


@pytest.mark.parametrize("preset", TARGETS)
def test_pythons_module_compiles(preset, python_headers, tmp_path):
    zig = Path(pytest.importorskip("ziglang").__file__).with_name("zig")
    _, target, vector_flags = TARGETS[preset]
    native = ROOT / "python/native"
    flags = ["-target", target, "-std=c++17", "-Wall", "-Wextra", "-Werror", '-DVERSION_TEXT="0"']
    flags += [*INCLUDES, f"-I{native}", *(f"-isystem{folder}" for folder in python_headers)]
    flags += ["-Wno-unused-private-field"]  # some serve only a build with CUDA
    # Zig has no -fsyntax-only. To stop at LLVM's first form costs little more.
    flags += ["-c", "-O1", "-g0", "-emit-llvm", "-Xclang", "-disable-llvm-passes"]
    flags += ["-o", tmp_path / "unused.bc"]
    # A folder's files are read as one, since most of the time goes on the headers they share.
    for folder in {source.parent for source in native.rglob("*.cpp")}:
        if folder.name == "lanes":
            for source in folder.glob("*.cpp"):
                succeed(zig, "c++", *flags, *vector_flags, source)
        else:
            joined = tmp_path / "joined.cpp"
            joined.write_text(
                "".join(f'#include "{each}"\n' for each in sorted(folder.glob("*.cpp")))
            )
            succeed(zig, "c++", *flags, "-DHOLDS_NUMPYS_TABLE=", joined)
