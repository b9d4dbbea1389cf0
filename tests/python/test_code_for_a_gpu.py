"""What a GPU is given, as far as NVRTC alone can tell."""

import ctypes
import inspect
import locale
import sys

import numpy as np
import pytest
from models import (
    CALLS,
    MIXED_ARGS,
    TABLE_CALLS,
    TABLES,
    asian_option,
    dose,
    drawing,
    mixed,
    slab,
    walk,
)
from random_functions import RandomFunction
from random_simulations import RandomSimulation

import gridrand
from gridrand import monte_carlo as mc
from helpers import succeed

pytest.importorskip("numba")
gpu = pytest.importorskip("gridrand._compile.gpu")
from gpu_code_on_host import OnHost  # noqa: E402

from gridrand._compile import arguments, nvrtc  # noqa: E402
from gridrand._compile.cuda_source import source_of  # noqa: E402
from gridrand._compile.program import program_for  # noqa: E402

PLAIN = "plain<gridrand::philox>"
EVERY_DRAW = drawing(CALLS[::2] + TABLE_CALLS)
RANDOM = RandomFunction(3)


def code_of(function, given=(), kernel="run_batches", method=PLAIN, capability=90):
    program = program_for(function, arguments.read("args", given), takes_tally=function is dose)
    return gpu.code_of(program, kernel, method, 99, 2048, capability)


def with_its_own(rng):
    own = gridrand.jit.generator(rng.bits(), 3, "xorwow")
    return own.normal() + own.position + own.split().seed + rng.split().split().random()


@pytest.mark.parametrize(
    ("function", "given", "kernel", "method"),
    [
        (asian_option, (), "run_batches", "plain<gridrand::philox_sfc32>"),
        (mixed, MIXED_ARGS, "run_batches", "antithetic<gridrand::xorwow>"),
        (RANDOM.plain, RANDOM.arguments(), "run_watched_batches", "quasi"),
        (dose, (9,), "run_watched_batches", "adaptive"),
        (with_its_own, (), "run_batches", PLAIN),
        (slab, (2.0, 0.5), "run_batches", "antithetic<gridrand::philox>"),
        pytest.param(EVERY_DRAW, (TABLES,), "run_batches", PLAIN, marks=pytest.mark.rebuilds),
    ],
)
def test_the_drivers_kernels(function, given, kernel, method, nvcc):
    cubin, name = code_of(function, given, kernel, method)
    assert name in cubin
    assert b"draw_from" not in cubin, "a draw was not inlined"


@pytest.mark.parametrize(
    ("function", "given", "method"),
    [(walk, (1000,), "antithetic<gridrand::philox>"), (slab, (2.0, 0.5), "quasi")],
)
def test_the_kernel_that_keeps_rows(function, given, method, nvcc):
    program = program_for(function, arguments.read("args", given), takes_tally=False)
    if function is walk:
        program = program.with_length(1000)
        wanted = mc.sample(walk, 1, seed=1, args=given)[0]
        assert OnHost(function, given, length=1000)(given).tolist() == wanted.tolist()
    cubin, name = gpu.code_of(program, "keep_rows", method, 99, 2**14, 90)
    assert b"row_job" in name
    assert name in cubin


def test_a_short_loop_of_draws_is_unrolled_and_means_the_same():
    on_host = OnHost(asian_option)
    assert "#pragma unroll" in on_host.source.text
    first, second = (on_host(sequence=each) for each in range(2))
    found = mc.estimate(asian_option, 2, seed=1, batch_size=1).mean
    assert np.ravel(found).tolist() == ((second - first) * 0.5 + first).tolist()


def test_a_gpu_newer_than_nvrtc_gets_ptx_and_an_older_one_a_reason(nvcc):
    ptx, name = code_of(slab, (2.0, 0.5), capability=990)
    assert b".entry " + name in ptx
    assert b".local" not in ptx, "arguments or outputs are not in registers"
    with pytest.raises(RuntimeError, match=r"compute capability 6\.1"):
        code_of(slab, (2.0, 0.5), capability=61)


def test_a_kernel_is_kept_on_disk_until_its_function_changes(tmp_path, monkeypatch, nvcc):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    program = "from test_code_for_a_gpu import *; code_of(lambda rng: 3 // rng.integers(9))"
    path = {"PYTHONPATH": ":".join(sys.path)}
    succeed("env", *(f"{k}={v}" for k, v in path.items()), sys.executable, "-c", program)
    (kept,) = (tmp_path / "gridrand/kernels").iterdir()

    compiled, original = [], nvrtc.compiled
    monkeypatch.setattr(nvrtc, "compiled", lambda *given: compiled.append(1) or original(*given))
    first = code_of(lambda rng: 3 // rng.integers(9))
    assert not compiled
    assert code_of(lambda rng: 4 // rng.integers(9)) != first
    kept.write_bytes(kept.read_bytes()[:-1])
    assert code_of(lambda rng: 3 // rng.integers(9))[1] == first[1]
    assert len(compiled) == 2

    monkeypatch.setenv("XDG_CACHE_HOME", str(kept))  # where no folder can be made
    assert code_of(lambda rng: 3 // rng.integers(9))[1] == first[1]


def test_an_nvrtc_that_changes_the_locale_leaves_the_users_as_it_was(monkeypatch, nvcc):
    if (before := locale.getencoding()) != "UTF-8":
        pytest.skip("the locale is not one of UTF-8")
    libc, original, seen = ctypes.CDLL(None), nvrtc.nvrtc.nvrtcCompileProgram, []
    libc.newlocale.restype = ctypes.c_void_p

    def as_in_cuda_12_4(*given):
        libc.uselocale(ctypes.c_void_p(libc.newlocale(1 << locale.LC_CTYPE, b"C", None)))
        seen.append(locale.getencoding())
        return original(*given)

    monkeypatch.setattr(nvrtc.nvrtc, "nvrtcCompileProgram", as_in_cuda_12_4)
    nvrtc.compiled("__global__ void f() {}", "sm_90", "f")
    assert seen[0] != before == locale.getencoding()


def printing(rng):
    x = rng.random()
    print("x is", x)  # here
    return x


def solving(rng):
    return np.linalg.det(np.eye(2) * rng.random())  # here


def turning(rng):
    return np.ones((2, 3)).T.reshape(3, 2, 1)[1, 1, 0]  # here


def branching(rng, depth=3):  # here
    if depth == 0:
        return 1.0
    return branching(rng, depth - 1) + rng.random() * branching(rng, depth - 1)


@pytest.mark.parametrize("function", [printing, solving, turning, branching])
def test_what_only_a_cpu_can_run_is_refused_with_its_line(function):
    assert mc.estimate(function, 2, seed=1).mean > 0
    (line,) = (each for each in inspect.getsourcelines(function)[0] if "# here" in each)
    with pytest.raises(TypeError, match="for a GPU: a GPU cannot run") as caught:
        mc.estimate(function, 2, seed=1, device="cuda")
    assert str(caught.value).endswith(line.strip())


@pytest.mark.parametrize(("length", "refills"), [(3, True), (365, False)])
def test_a_function_with_a_long_array_keeps_its_threads_in_step(length, refills):
    def birthdays(rng):
        seen = np.zeros(length, np.bool_)
        day = rng.integers(length)
        while not seen[day]:
            seen[day] = True
            day = rng.integers(length)
        return day

    program = program_for(birthdays, (), takes_tally=False)
    assert ("in_steps" in source_of(program).text) == refills


def in_steps(seed, *, tallies):
    for each in range(seed, 10**6, 1000):
        made = RandomSimulation(each, tallies=tallies, makes_arrays=seed % 3 > 0)
        if "\n  while rng" in made.text:
            given = arguments.read("args", made.arguments())
            if "in_steps" in source_of(program_for(made.function, given, takes_tally=tallies)).text:
                return made
    pytest.fail("none of them refills")


@pytest.mark.parametrize("seed", range(12))
def test_threads_that_refill_have_the_bits_of_a_cpu(seed, has_gpu):
    if not has_gpu:
        pytest.skip("no GPU")
    made = in_steps(seed, tallies=seed % 2)
    how = {"seed": 3, "args": made.arguments(), "tally_bins": 5 * (seed % 2), "batch_size": 9}
    how["method"] = "antithetic" if seed % 4 == 3 else "plain"
    on_cpu, on_gpu = (mc.estimate(made.function, 5000, device=x, **how) for x in ("cpu", "cuda"))
    assert on_gpu == on_cpu, made.text


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(each, marks=pytest.mark.slow) for each in range(3, 60))]
)
def test_a_function_in_steps_means_the_same(seed):
    made = in_steps(seed, tallies=False)
    given = made.arguments()
    on_host = OnHost(made.function, given)
    assert "in_steps" in on_host.source.text
    for key in range(30):
        found = mc.estimate(made.function, 2, seed=key, args=given, batch_size=1).mean
        first, second = (on_host(given, key, sequence) for sequence in range(2))
        assert found.tolist() == ((second - first) * 0.5 + first).tolist(), made.text
