import sys
import tracemalloc

import numpy as np
import pytest
from models import CALLS, METHODS, TABLE_CALLS, TABLES, defined, drawing

import gridrand
from gridrand import monte_carlo as mc
from helpers import ROOT, succeed

KINDS = ["plain", "antithetic", "quasi"]


def estimate(function, samples=2**14, method="plain", **how):
    return mc.estimate(function, samples, **{"seed": 1, "vectorized": True} | METHODS[method] | how)


def growth(rng, n):
    x = rng.random(n)
    return gridrand.math.exp(x), x


def test_batch_b_fills_from_sequence_b():
    found = estimate(lambda rng, n, scale: scale * rng.random(n), 1000, args=(3,), batch_size=300)
    values = 3 * np.concatenate([gridrand.Generator(1, b).random(300) for b in range(4)])[:1000]
    assert (found.mean, found.variance) == pytest.approx((values.mean(), values.var(ddof=1)), 1e-14)


@pytest.mark.parametrize("method", ["plain", "quasi"])
def test_it_has_the_bits_of_the_scalar_function(method):
    pytest.importorskip("numba")

    def scalar(rng):
        x = rng.random()
        return gridrand.math.exp(x), x

    how = {"batch_size": 64, "controls": {1: 0.5}, "quantiles": [0.9], "histogram": (1, 3, 5)}
    how |= {"samples": 2**30, "target_error": 1e-4}
    assert estimate(growth, method=method, **how) == mc.estimate(
        scalar, seed=1, **METHODS[method] | how
    )


def test_each_method_beats_the_one_before():
    found = [estimate(growth, method=method) for method in KINDS]
    errors = [each.std_error[0] for each in found]
    assert errors[0] > 5 * errors[1] > 25 * errors[2] > 0
    for each in found:
        assert abs(each.mean[0] - (np.e - 1)) < 4 * each.std_error[0]


@pytest.mark.parametrize("method", ["antithetic", "quasi"])
def test_a_row_of_any_law_comes_from_its_own_samples_source(method):
    calls = CALLS + TABLE_CALLS
    sized = "".join(f"rng.{call[:-1]}, size=n), ".replace("(, ", "(") for call in calls)
    of_rows = defined(f"def made(rng, n, tables): return {sized}")
    how = {"seed": 1, "args": (TABLES,), "samples": 256} | METHODS[method]
    # Row 3 of batch 2. It is sample 11 of the pairs, and point 3 of replicate 2.
    mirrored = method == "antithetic"
    found = mc.replay(of_rows, (2, 3, mirrored), vectorized=True, batch_size=4, **how)
    wanted = mc.replay(drawing(calls), (11, 0, True) if mirrored else (2, 3), **how)
    assert found.tolist() == np.array(wanted, float).tolist()


def test_columns_are_dimensions_and_parameters_broadcast():
    def function(rng, n):
        first = rng.normal([0, 10], np.full((n, 1), 2.0))
        return np.column_stack([first, rng.integers(0, 8, (n, 1, 2), np.int8)[:, 0]])

    found = estimate(function, method="quasi")
    assert found.dimensions_drawn == 4
    assert found.mean == pytest.approx([0, 10, 3.5, 3.5], abs=1e-3)


@pytest.mark.parametrize("method", KINDS)
def test_any_framework_gives_one_result(method, home):
    def function(rng, n):
        return rng.normal(1.0, out=home.put(np.empty((n, 2), np.float32))) * 2

    wanted = estimate(lambda rng, n: rng.normal(1.0, 1, (n, 2), np.float32) * 2, method=method)
    assert estimate(function, method=method) == wanted


@pytest.mark.parametrize("method", KINDS)
def test_rows_and_choices_work_under_any_method(method):
    def function(rng, n):
        return rng.dirichlet([1, 3], n)[:, 0], rng.choice([1, 5], n), rng.choice(2, n, p=[0.2, 0.8])

    found = estimate(function, method=method)
    assert (abs(found.mean - [0.25, 3, 0.8]) <= 4 * found.std_error + 1e-3).all()


def test_the_functions_own_array_is_left_alone():
    kept = np.arange(512.0)
    estimate(lambda rng, n: kept[:n], method="antithetic")
    assert np.array_equal(kept, np.arange(512))


def test_memory_does_not_grow_with_the_samples():
    tracemalloc.start()
    estimate(lambda rng, n: rng.random(n), 2**24)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2**22


@pytest.mark.parametrize("method", KINDS)
def test_a_broken_run_resumes(method, tmp_path):
    calls = []

    def function(rng, n):
        calls.append(n)
        if len(calls) == 20:
            raise KeyboardInterrupt
        return growth(rng, n)

    how = {"method": method, "quantiles": [0.5]}
    with pytest.raises(KeyboardInterrupt):
        estimate(function, checkpoint=tmp_path / "run", **how)
    assert estimate(function, checkpoint=tmp_path / "run", **how) == estimate(growth, **how)
    assert len(calls) < 20 + (64 if method == "antithetic" else 32)


@pytest.mark.parametrize("method", KINDS)
def test_a_nan_names_its_row(method):
    def function(rng, n):
        x = rng.random(n)
        return np.where(x > 0.9995, np.nan, x), x

    with pytest.raises(mc.SampleError, match="output 0 is NaN") as caught:
        estimate(function, method=method)
    how = {"seed": 1, "samples": 2**14, "vectorized": True} | METHODS[method]
    assert mc.replay(function, caught.value.where, **how)[1] > 0.9995


def test_an_exception_names_its_batch():
    def function(rng, n):
        return rng.random(n) * (1 // (rng.sequence - 5))

    with pytest.raises(mc.SampleError, match=r"ZeroDivisionError.* in batch 5") as caught:
        estimate(function)
    with pytest.raises(ZeroDivisionError):
        mc.replay(function, caught.value.where, seed=1, samples=2**14, vectorized=True)


@pytest.mark.parametrize(
    ("function", "how", "cause"),
    [
        (lambda rng, n: rng.random(), {}, r"shape \(n,\)"),
        (lambda rng, n: rng.random((2, n)), {}, r"float64 of \(2, 3\)"),
        (lambda rng, n: rng.random(n) * 1j, {}, "real numbers"),
        (lambda rng, n: rng.random((n, 300)), {}, "1 to 256 outputs"),
        (lambda rng, n: rng.random((n, n % 2 + 1)), {}, "same outputs"),
        (lambda rng, n: rng.random((2, n))[0], {"method": "quasi"}, "a row for each"),
        (lambda rng, n: rng.random(n, np.float16), {"method": "quasi"}, "float64, float32"),
        (lambda rng, n: rng.normal(0, 3 - n, n), {"method": "antithetic"}, "scale"),
        (growth, {"method": "adaptive"}, "scalar function"),
        (growth, {"tally_bins": 3}, "scalar function"),
        (growth, {"device": "cuda"}, "drop device"),
    ],
)
def test_misuse_is_named(function, how, cause):
    with pytest.raises((TypeError, ValueError, mc.SampleError), match=cause):
        estimate(function, **how)


def test_the_example():
    printed = succeed(sys.executable, ROOT / "examples/python/vectorized.py").stdout
    mean, error = map(float, printed.splitlines()[2].split()[1:3])
    assert abs(mean - np.sqrt(np.pi)) < 4 * error < 1e-3
