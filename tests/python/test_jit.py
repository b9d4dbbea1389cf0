"""gridrand.jit.generator in the user's own functions and kernels."""

import inspect
import sys
from pathlib import Path

import numpy as np
import pytest
from models import CALLS, TABLE_CALLS, defined

import gridrand
from helpers import ROOT, SEEDED_ENGINES, succeed

numba = pytest.importorskip("numba")
jit = pytest.importorskip("gridrand.jit")
HERE = Path(__file__).parent


def filling(calls, engine):
    # numba-cuda-mlir takes an unsigned integer for a signed one when it stores it in a matrix, and
    # its len() of a matrix counts every item.
    stores = "".join(f"  out[row, {i}] = np.float64(rng.{call})\n" for i, call in enumerate(calls))
    return defined(
        "def made(seed, out):\n"
        f" rng = gridrand.jit.generator(seed, 5, {engine!r}, position=1021)\n"
        f" for row in range(out.shape[0]):\n{stores}  out[row, -1] = rng.position"
    )


def run(function, device, *given):
    if device == "cpu":
        return numba.njit(function)(*given)
    cuda = pytest.importorskip("numba_cuda_mlir.cuda")
    *others, out = given
    on_gpu = cuda.to_device(out)
    cuda.jit(function)[1, 1](*others, on_gpu)
    on_gpu.copy_to_host(out)


@pytest.mark.parametrize("engine", SEEDED_ENGINES)
def test_it_has_the_generators_values(engine, device):
    calls = CALLS if engine == "philox" else ["bits()", "normal()", "gamma(0.3)"]
    function = filling(calls, engine)
    found, wanted = np.zeros((2, 30, len(calls) + 1))
    function(2**64 - 3, wanted)
    run(function, device, np.uint64(2**64 - 3), found)
    assert [
        call for i, call in enumerate([*calls, "position"]) if (found != wanted)[:, i].any()
    ] == []


def first_difference(body, rows, engine="philox", position=1021):
    """Of a loop's values and positions, compiled and not. The body sets `x` in turn `i`."""
    function = defined(
        "def made(first, out):\n"
        f" rng = gridrand.jit.generator(3, 5, {engine!r}, position=first)\n"
        " for i in range(out.shape[0]):\n"
        + "".join(f"  {line}\n" for line in body)
        + "  out[i, 0], out[i, 1] = np.float64(x), rng.position % np.uint64(2**32)"
    )
    found, wanted = np.zeros((2, rows, 2))
    function(position, wanted)
    numba.njit(function)(np.uint64(position), found)
    differ = np.flatnonzero((found != wanted).any(axis=1))
    return differ[0] if len(differ) else None


def test_values_that_are_made_ahead_are_the_generators():
    body = [
        f"{'el' * (n > 0)}if i // 500 == {n}: x = np.float64(rng.{call})"
        for n, call in enumerate(CALLS)
    ]
    assert first_difference(["x = 0.0", *body], 500 * len(CALLS)) is None


# Each takes over for 2,000 turns. They share shelves, since there are more draws than those.
MIXTURES = [
    "rng.normal() + rng.random()",
    "rng.normal(1, 2) if rng.random() < 0.6 else rng.exponential(3)",
    "rng.standard_normal() + (rng.bits() if i % 97 == 0 else 0)",
    "rng.gamma(0.7) + (rng.random() if i % 61 == 0 else 0)",
    "rng.normal(i, 1 + i % 3) + rng.exponential(i % 5)",
    "rng.normal(0, 1 + i // 700) + rng.exponential(1 + i // 30)",
    "np.float64(rng.normal(i, 2, dtype=np.float32)) + rng.exponential(i, dtype=np.float32)",
    "rng.poisson(3.0 * (i // 150 % 12)) + rng.binomial(i // 400 * 9, 0.5)",
    "rng.integers(0, 2 ** (i // 100 % 50), endpoint=i % 400 < 250)",
    "rng.gamma(i // 200 % 2) + rng.uniform(1, 1 + i // 300 % 2)",
]


@pytest.mark.parametrize("engine", SEEDED_ENGINES)
def test_values_stay_when_draws_mix_and_arguments_change(engine):
    mixtures = MIXTURES if engine == "philox" else MIXTURES[:4]
    body = [f"if i // 2000 == {n}: x = {each}" for n, each in enumerate(mixtures)]
    assert first_difference(["x = 0.0", *body], 2000 * len(mixtures), engine) is None


def test_values_are_made_ahead_across_the_last_word():
    @numba.njit
    def function(first):
        rng = jit.generator(1, position=first)
        return [rng.normal() for _ in range(900)]

    ends = (
        jit.generator(1, position=2**64 - 1000).normal(size=500),
        gridrand.Generator(1).normal(size=400),
    )
    assert function(np.uint64(2**64 - 1000)) == np.concatenate(ends).tolist()


def test_a_bad_parameter_marks_every_value_of_a_long_loop():
    @numba.njit
    def function():
        rng = jit.generator(1)
        return [(rng.normal(i, 1 - i % 2 * 2), rng.poisson(-1)) for i in range(500)]

    normals, counts = np.transpose(function())
    assert np.isnan(normals).tolist() == [False, True] * 250
    assert set(counts) == {-1}


def test_a_generator_frees_what_it_made_ahead():
    @numba.njit
    def function(generators):
        for i in range(generators):
            rng = jit.generator(1, i)
            for _ in range(100):
                rng.random()

    def pages():
        return int(Path("/proc/self/statm").read_text().split()[0])

    function(1)
    before = pages()
    function(20_000)  # which have 500 MB of shelves in all
    assert pages() - before < 10_000


def test_the_calls_above_are_all_the_methods_that_give_one_number():
    scalar = set()
    for name in dir(gridrand.Generator):
        method = getattr(gridrand.Generator, name)
        if name[0] != "_" and callable(method) and "part" in inspect.signature(method).parameters:
            scalar.add(name)
    others = {"draw", "permutation", "on_sphere", "dirichlet", "multinomial"}
    others |= {"multivariate_normal", "multivariate_hypergeometric"}
    assert scalar - others == {call.split("(")[0] for call in CALLS + TABLE_CALLS}


def test_a_helper_moves_its_callers_generator(device):
    def helper(rng):
        return gridrand.math.exp(rng.normal())

    if device == "cpu":
        step = numba.njit(helper)
    else:
        step = pytest.importorskip("numba_cuda_mlir.cuda").jit(helper, device=True)

    def function(out):
        first, second = jit.generator(1), jit.generator(1, sequence=1)
        for i in range(len(out)):
            out[i] = step(first) - step(second)

    out = np.zeros(9)
    run(function, device, out)
    first, second = (gridrand.math.exp(gridrand.Generator(1, i).normal(size=9)) for i in range(2))
    assert out.tolist() == (first - second).tolist()


def test_on_the_cpu_it_outlives_the_function_that_made_it():
    @numba.njit
    def made(i):
        return jit.generator(1, i)

    @numba.njit
    def function():
        kept = [made(i) for i in range(100)]
        return [rng.random() for rng in kept]

    assert function() == [gridrand.Generator(1, i).random() for i in range(100)]


def test_each_turn_of_a_parallel_loop_has_its_own():
    @numba.njit(parallel=True)
    def function(out):
        for i in numba.prange(len(out)):
            rng = jit.generator(1, 0, "philox-sfc32")
            for _ in range(200):
                out[i] = rng.random()

    out = np.zeros(20_000)
    function(out)
    assert set(out) == {gridrand.Generator(1, 0, "philox-sfc32").random(200)[-1]}


def test_it_wraps_round_after_the_last_word(device):
    def function(first, out):
        rng = jit.generator(1, position=first)
        for i in range(len(out)):
            out[i] = rng.bits()

    out = np.zeros(5)
    run(function, device, np.uint64(2**64 - 3), out)
    ends = jit.generator(1, position=2**64 - 3).bits(3), gridrand.Generator(1).bits(2)
    assert out.tolist() == np.concatenate(ends).tolist()


def test_a_bad_parameter_marks_the_value(device):
    def function(out):
        rng = jit.generator(1)
        out[0], out[1] = rng.normal(0, -1), rng.poisson(-1)

    out = np.zeros(2)
    run(function, device, out)
    assert np.array_equal(out, [np.nan, -1], equal_nan=True)


CACHED = """
import gridrand, numba
@numba.njit(cache=True)
def function():
    return gridrand.math.exp(gridrand.jit.generator(1).normal())
print(function(), sum(function.stats.cache_hits.values()))
"""


def test_it_needs_no_import_of_its_own_and_may_be_cached(tmp_path):
    (tmp_path / "cached.py").write_text(CACHED)
    wanted = gridrand.math.exp(gridrand.Generator(1).normal())
    for hits in 0, 1:
        assert succeed(sys.executable, tmp_path / "cached.py").stdout == f"{wanted} {hits}\n"


def test_the_example(device):
    pytest.importorskip("numba" if device == "cpu" else "numba_cuda_mlir")
    name = "in_numba" if device == "cpu" else "in_a_kernel"
    printed = succeed(sys.executable, ROOT / f"examples/python/{name}.py").stdout
    assert printed == "the spread after 100 steps is 9.92\n"


@pytest.mark.rebuilds
def test_kernels_compile_with_no_gpu(nvcc):
    pytest.importorskip("numba_cuda_mlir")
    succeed(sys.executable, "-m", "pytest", HERE / "compiling_kernels.py", cwd=ROOT)
