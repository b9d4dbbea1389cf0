"""No result depends on the user's units."""

import math
from statistics import NormalDist

import numpy as np
import pytest

import gridrand
from gridrand import monte_carlo as mc
from gridrand.math import exp


def normal(rng, mean, deviation):
    return mean + deviation * rng.normal()


def exponential(rng, scale):
    return scale * rng.exponential()


OF_ARRAYS = {
    normal: lambda rng, n, mean, deviation: mean + deviation * rng.normal(size=n),
    exponential: lambda rng, n, scale: scale * rng.exponential(size=n),
}


@pytest.fixture(params=["cpu", "cuda", "vectorized"])
def estimate(request):
    """A GPU's result must be the CPU's too."""
    if request.param == "cuda":
        request.getfixturevalue("gpu")
        pytest.importorskip("numba")
    if request.param != "vectorized":
        pytest.importorskip("numba")

    def run(function, samples, **how):
        if request.param == "vectorized":
            return mc.estimate(OF_ARRAYS[function], samples, seed=1, vectorized=True, **how)
        found = mc.estimate(function, samples, seed=1, device=request.param, **how)
        assert found == mc.estimate(function, samples, seed=1, threads=1, **how)
        return found

    return run


def deposit(rng, tally, scale):
    tally.add(0, scale * rng.exponential())
    return 0.0


@pytest.mark.parametrize("scale", [2e-18, 1e-300, -1e300])
def test_a_tally_takes_weights_of_any_size(scale, device):
    how = {"seed": 1, "args": (scale,), "tally_bins": 1, "batch_size": 1000}
    found = mc.estimate(deposit, 10**5, device=device, **how)
    drawn = [gridrand.Generator(1, batch).exponential(size=1000) for batch in range(100)]
    assert found.tally.mean[0] / scale == pytest.approx(np.mean(drawn), rel=1e-9)
    assert found.tally.std_error[0] / abs(scale) == pytest.approx(10**-2.5, rel=0.4)
    assert found.tally.reliable[0]
    assert found == mc.estimate(deposit, 10**5, threads=1, **how)


def fading(rng, tally):
    weight = 1.0
    for layer in range(42):
        tally.add(layer, weight)
        weight *= exp(-rng.uniform(0.8, 1.2))
    return weight


def test_bins_of_very_different_sizes_lie_side_by_side(device):
    found = mc.estimate(fading, 10**5, seed=1, tally_bins=42, device=device).tally[1:]
    wanted = ((math.exp(-0.8) - math.exp(-1.2)) / 0.4) ** np.arange(1, 42)
    assert wanted[-1] / 2.05e-18 == pytest.approx(1, abs=0.005)
    assert (abs(found.mean - wanted) < 4 * found.std_error).all()
    assert (found.std_error < 0.005 * wanted).all()
    assert found.reliable.all()


def test_a_tally_sums_what_the_uncompiled_function_adds():
    pytest.importorskip("numba")

    class Sums(list):
        def add(self, layer, weight):
            self[layer] += weight

    sums, rng = Sums([0.0] * 42), gridrand.Generator(1)
    for _ in range(200):
        fading(rng, sums)
    found = mc.estimate(fading, 200, seed=1, tally_bins=42, batch_size=200)
    assert 200 * found.tally.mean / sums == pytest.approx(1, rel=1e-9)
    assert mc.replay(deposit, (0, 0), seed=1, args=(1e300,), tally_bins=1) == 0


def test_a_quantile_far_from_zero(estimate):
    (found,) = estimate(normal, 10**6, args=(1e6, 100.0), quantiles=[0.99]).quantiles
    z = NormalDist().inv_cdf(0.99)
    assert abs(found.value - (1e6 + 100 * z)) < found.high - found.low < 2
    assert abs(found.tail_mean - (1e6 + 100 * NormalDist().pdf(z) / 0.01)) < 4 * found.tail_error
    assert 0.3 < found.tail_error < 0.7
    assert found.reliable


def test_a_quantile_of_tiny_values(estimate):
    (found,) = estimate(exponential, 10**6, args=(1e-42,), quantiles=[0.5]).quantiles
    assert abs(found.value - 1e-42 * math.log(2)) < found.high - found.low < 5e-45
    assert found.reliable


@pytest.mark.parametrize("deviation", [1e-160, 1e-300, 1e300])
def test_an_error_whose_square_no_double_holds(estimate, deviation):
    found, usual = (estimate(normal, 10**5, args=(0.0, each)) for each in (deviation, 1.0))
    assert usual.std_error == pytest.approx(10**-2.5, rel=0.01)
    for name in "mean", "std_error", "low", "high":
        assert getattr(found, name) / deviation == pytest.approx(getattr(usual, name), rel=1e-9)
    assert found.reliable
    assert f"{found.std_error:.2g}" in str(found)
