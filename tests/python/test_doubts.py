"""A result that is not reliable says why."""

import numpy as np
import pytest
from models import METHODS

from gridrand import monte_carlo as mc
from gridrand.math import exp
from helpers import ROOT


@pytest.fixture(params=["cpu", "cuda", "vectorized"])
def estimate(request):
    """It takes a function of one uniform number, or of an array of them."""
    if request.param == "cuda":
        request.getfixturevalue("gpu")
        pytest.importorskip("numba")
    if request.param != "vectorized":
        pytest.importorskip("numba")

    def run(of, samples=2**16, **how):
        how["seed"] = 2
        if request.param != "vectorized":
            how["device"] = request.param
            return mc.estimate(lambda rng: of(rng.random()), samples, **how)
        return mc.estimate(lambda rng, n: of(rng.random(n)), samples, vectorized=True, **how)

    return run


def warnings_of(found):
    return [line for line in str(found).splitlines() if line.startswith("warning")]


def rare(u):
    return u < 1.9e-8


def growth(u):
    return exp(u), u


def test_one_output_has_a_text(estimate):
    sound, doubted = estimate(lambda u: u), estimate(rare)
    assert (type(sound.doubt), sound.doubt, sound.reliable, warnings_of(sound)) == (
        str,
        "",
        True,
        [],
    )
    assert (type(doubted.doubt), type(doubted.reliable)) == (str, bool)
    assert warnings_of(doubted) == [f"warning: {doubted.doubt}"]


def test_the_manual_shows_a_doubt():
    pytest.importorskip("numba")
    found = mc.estimate(lambda rng: rng.random() < 1.9e-8, 10**6, seed=1)
    assert f"```text\n{found}\n```" in (ROOT / "docs/monte-carlo-trust.md").read_text()


def test_many_outputs_have_an_array_of_texts(estimate):
    found = estimate(lambda u: (u, rare(u), u < 5e-5, rare(u)))
    assert (type(found.doubt), found.doubt.shape, found.doubt.dtype.kind) == (np.ndarray, (4,), "U")
    assert (found.doubt == "").tolist() == found.reliable.tolist() == [True, False, False, False]
    assert "a few samples make most of the spread" in found.doubt[2]
    assert warnings_of(found) == [
        f"warning: outputs 1, 3: {found.doubt[1]}",
        f"warning: output 2: {found.doubt[2]}",
    ]


@pytest.mark.parametrize("method", ["plain", "antithetic", "quasi"])
def test_a_run_that_has_seen_one_value_is_not_reliable(estimate, method):
    found = estimate(rare, 2**20, **METHODS[method])
    assert (found.mean, found.std_error, found.reliable) == (0, 0, False)
    assert "every sample had the same value" in found.doubt


def test_a_target_may_stop_such_a_run(estimate):
    found = estimate(rare, 2**30, target_error=1e-3)
    assert (found.count, found.mean, found.met_target, found.reliable) == (2**20, 0, True, False)


def test_a_heavy_tail_is_not_reliable(estimate):
    found = estimate(lambda u: 0.2 * (1 - u) ** -0.8)
    assert not found.reliable
    assert "take more samples" in found.doubt


def test_a_wrong_control_is_left_out(estimate):
    alone, right, wrong = (estimate(growth, controls=x) for x in ({}, {1: 0.5}, {1: 0.55}))
    assert right.reliable.all()
    assert right.std_error[0] < alone.std_error[0] / 5
    assert not wrong.reliable.any()
    assert "the mean of 0.55 stated for output 1" in wrong.doubt[0]
    assert wrong.mean.tolist() == alone.mean.tolist()
    assert abs(wrong.mean[0] - (np.e - 1)) < 4 * wrong.std_error[0]


def test_a_vectorized_draw_that_forgets_its_size_is_caught():
    def runs(function):
        return [mc.estimate(function, 2**16, seed=seed, vectorized=True) for seed in range(100)]

    forgetful = runs(lambda rng, n: rng.normal(size=n) + rng.normal())
    assert not any(each.reliable for each in forgetful)
    assert all("size=n" in each.doubt for each in forgetful)
    assert sum(each.low < 0 < each.high for each in forgetful) >= 88
    sound = runs(lambda rng, n: rng.normal(size=n) + rng.normal(size=n))
    assert sum(each.reliable for each in sound) >= 95


@pytest.mark.parametrize("method", ["antithetic", "quasi"])
def test_other_methods_refuse_such_a_draw(method):
    how = {"seed": 1, "vectorized": True} | METHODS[method]
    with pytest.raises(mc.SampleError, match="a row for each"):
        mc.estimate(lambda rng, n: rng.normal(size=n) + rng.normal(), 2**16, **how)
