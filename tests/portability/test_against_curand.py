"""Programs built as users build them, against NVIDIA's cuRAND and against the replacement."""

import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from helpers import BUILD, ROOT, cmake_setting, program, succeed

HERE = Path(__file__).parent
OURS = [f"-I{BUILD}/compat/curand/include", f"-L{BUILD}/lib", "-lgridrand_curand"]


@pytest.fixture
def both(nvcc, tmp_path, monkeypatch):
    """Builds a command against each library, and returns the lines that the two programs print."""
    cuda = Path(nvcc[0]).resolve().parent.parent
    monkeypatch.setenv("LD_LIBRARY_PATH", f"{BUILD}/lib:{cuda}/lib64", prepend=":")
    toolkit = ["-isystem", cuda / "include", f"-L{cuda}/lib64", "-lcudart"]

    def build(name, command):
        succeed(*command, *toolkit, "-o", tmp_path / name)
        headers = succeed(*command, *toolkit, "-M").stdout
        assert ("compat/curand" in headers) == (name == "ours")
        return tmp_path / name

    def build_and_run(command, *arguments):
        commands = [[*command, *OURS], [*command, "-lcurand"]]
        with ThreadPoolExecutor() as pool:
            programs = list(pool.map(build, ["ours", "nvidia"], commands))
        return [succeed(each, *arguments).stdout.splitlines() for each in programs]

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


def test_mtgp32s_device_functions_on_the_host(both):
    command = [program("g++"), "-std=c++17", "-O1", "-ffp-contract=off", "-w"]
    expect_same(*both([*command, HERE / "curand_mtgp32_calls.cpp"]), 6)


@pytest.mark.parametrize("flags", [[], ["--use_fast_math"]], ids=str)
def test_mtgp32s_device_functions_on_the_gpu(both, nvcc, gpu, flags):
    expect_same(*both([*nvcc[:3], *flags, "-w", "-x", "cu", HERE / "curand_mtgp32_calls.cpp"]), 33)


@pytest.mark.parametrize(
    ("trouble", "status", "calls"),
    # A full GPU would stop the tests that run beside this one.
    [("broken", "202", 24), pytest.param("full", "102", 7, marks=pytest.mark.slow)],
)
def test_statuses_in_trouble(trouble, status, calls, both, nvcc, gpu):
    """cuRAND's vary with the generator and the call. Ours is the one that names the cause."""
    ours, nvidia = (
        [line.split()[-1] for line in lines if line.startswith("status")]
        for lines in both([*nvcc[:3], HERE / "curand_in_trouble.cu"], trouble)
    )
    assert ours == [status] * calls
    assert status in nvidia


@pytest.mark.parametrize("side", ["cpu", "gpu"])
def test_generators(both, side, request):
    if side == "gpu":
        request.getfixturevalue("gpu")
    command = [program("gcc"), "-std=c99", "-O2", "-Wall", "-Wextra", "-Werror"]
    expect_same(*both([*command, HERE / "curand_host_calls.c"], side), 1100)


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


def test_nvidias_curand_discrete_reads_our_table(nvcc, tmp_path):
    toolkit = Path(nvcc[0]).resolve().parent.parent
    sources = [HERE / "curand_foreign_table.cpp", HERE / "device_memory_on_host.cpp"]
    sources += BUILD.glob("compat/curand/CMakeFiles/gridrand_curand_code.dir/**/*.o")
    libraries = [
        BUILD / "src/libgridrand.a",
        f"-L{toolkit}/lib64",
        "-lcudart_static",
        "-ldl",
        "-lrt",
    ]
    flags = ["-std=c++17", "-O1", f"-I{toolkit}/include", f"-I{ROOT}/include", "-pthread"]
    for name, headers in ("theirs", []), ("ours", OURS[:1]):
        succeed(program("g++"), *headers, *flags, *sources, *libraries, "-o", tmp_path / name)
        for mean, state in (0.3, "xorwow"), (17.5, "philox"), (2500, "xorwow"), (4e5, "philox"):
            counts, seen = np.loadtxt(
                succeed(tmp_path / name, str(mean), state).stdout.splitlines()
            ).T
            assert fit(counts, seen, mean) > 1e-6 > fit(counts, seen, mean + 0.01 * mean**0.5)


def fit(counts, seen, mean):
    """Pearson's test, on cells that reach into both tails."""
    edges = np.unique(stats.poisson.ppf(stats.norm.cdf(np.linspace(-4, 4, 30)), mean))
    wanted = np.diff(stats.poisson.cdf([-1, *edges, np.inf], mean)) * seen.sum()
    cells = np.bincount(np.searchsorted(edges, counts), seen, len(wanted))
    return stats.chisquare(cells, wanted).pvalue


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


def names_in_the_sources():
    """But for the language's, CUDA's and the states' fields, which NVIDIA's header needs too."""
    made = (BUILD / "compat/curand/include/gridrand_curand/functions.h").read_text()
    names = set(re.findall(r"\bgr_(\w+)", made))
    assert {"B", "Real", "radius", "clamp"} <= names
    return sorted(names | {"g", "f32", "made", "type", "out", "n"})


def test_no_macro_of_a_program_meets_a_name_of_ours(built, tmp_path):
    macros = "".join(f"#define {name} !\n" for name in names_in_the_sources())
    # The platform's headers have rules of their own.
    platform = "".join(
        f"#include <{name}>\n" for name in ("cuda_runtime.h", "math.h", "type_traits")
    )
    source = f"{macros}#include <curand_kernel.h>\n"
    (tmp_path / "macros.h").write_text(source + re.sub(r"#define (\w+) !", r"#undef \1", macros))
    shown = succeed(built("curand-under-nvrtc"), OURS[0], f"--pre-include={tmp_path}/macros.h")
    assert shown.stdout == "NVRTC_SUCCESS\n"
    toolkit = Path(cmake_setting("CMAKE_CUDA_COMPILER")).resolve().parent.parent
    command = [program("g++"), "-std=c++17", "-fsyntax-only", OURS[0], f"-I{toolkit}/include"]
    succeed(*command, "-xc++", "-", input=platform + "#include <string.h>\n" + source)


def test_constants_have_curands_values(both, tmp_path):
    names = re.findall(
        r"#define (\w+)", (ROOT / "compat/curand/include/gridrand_curand/constants.h").read_text()
    )
    names += ["sizeof(curandStateTest_t)", "sizeof(*curandDistribution_t{})"]
    lines = "".join(
        f'printf("{name} %a %zu\\n", double({name}), sizeof({name}));' for name in names
    )
    source = f"#include <curand_kernel.h>\n#include <stdio.h>\nint main() {{ {lines} }}"
    (tmp_path / "main.cpp").write_text(source)
    expect_same(*both([program("g++"), "-std=c++17", "-w", tmp_path / "main.cpp"]), 30)


def test_an_old_standard_is_refused_by_name():
    command = [program("g++"), "-fsyntax-only", "-std=c++11", "-xc++", OURS[0], "-"]
    source = "#include <curand_kernel.h>"
    refused = subprocess.run(command, input=source, capture_output=True, text=True)
    assert "needs C++17" in refused.stderr
