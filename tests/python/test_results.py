"""What a run returns, and gridrand.math outside compiled code."""

import math
import pickle
from pathlib import Path

import numpy as np
import pytest

import gridrand
from gridrand import monte_carlo as mc
from helpers import FROZEN


def with_a_rare_output(rng, tally):
    x = rng.random()
    tally.add(int(3 * x), x)
    return 1000 + x, x < 1e-4


@pytest.fixture(scope="module")
def found():
    pytest.importorskip("numba")
    how = {"tally_bins": 3, "quantiles": [0.5], "histogram": (1000, 1001, 4), "target_error": 1e-9}
    return mc.estimate(with_a_rare_output, 20_000, seed=1, **how)


def test_it_prints_as_a_table_that_warns(found):
    lines = str(found).splitlines()
    assert lines[0] == "20,000 samples, seed 1"
    assert lines[2].split()[:3] == ["0", f"{found.mean[0]:.4f}", f"{found.std_error[0]:.2g}"]
    assert [line.endswith("not reliable") for line in lines[2:4]] == [False, True]
    assert [line.split()[1:4] for line in lines if line.startswith("warning")] == [
        ["output", "1:", "a"],
        ["the", "samples", "ran"],
    ]


def test_a_sound_result_has_plain_numbers_and_no_warning():
    found = mc.estimate(lambda rng, n: rng.random(n), 10**4, seed=1, vectorized=True)
    assert (type(found.mean), found.reliable, found.met_target, found.tally) == (
        float,
        True,
        None,
        None,
    )
    assert "warning" not in repr(found)


def test_it_pickles(found):
    assert pickle.loads(pickle.dumps(found)) == found
    error = pickle.loads(pickle.dumps(mc.SampleError("bad", mc.SampleAddress(1, 2), 3)))
    assert (str(error), error.where.position) == ("bad, with seed 3", 2)


def test_a_pickle_of_version_0_2_opens(found):
    stored = pickle.loads(Path(__file__).with_name("result.pickle").read_bytes())
    for name in vars(found).keys() - {"doubt", "tally", "quantiles"}:
        assert np.all(getattr(stored, name) == getattr(found, name)), FROZEN
    assert stored.tally.mean == pytest.approx(found.tally.mean, rel=1e-12)
    # That version rounded each value to 11 bits.
    assert stored.quantiles[0].value == 1000.5
    batches = range(found.count // found.batch_size)
    drawn = [gridrand.Generator(1, batch).random(found.batch_size) for batch in batches]
    assert found.quantiles[0].value == pytest.approx(1000 + np.median(drawn), abs=2e-4)
    assert [bool(each) for each in stored.doubt] == [False, True]
    assert f"warning: output 1: {stored.doubt[1]}" in str(stored)


@pytest.mark.parametrize("how", [{}, {"method": "quasi", "dimensions": 1}])
def test_convergence_has_the_results_of_shorter_runs(how):
    def run(samples):
        settings = {"seed": 1, "vectorized": True, "batch_size": 16} | how
        return mc.estimate(lambda rng, n: rng.normal(size=n), samples, **settings)

    steps = run(4096).convergence
    assert [each.count for each in steps][-4:] == [512, 1024, 2048, 4096]
    for each in steps:
        assert (each.mean, each.std_error) == (run(each.count).mean, run(each.count).std_error)


def test_plots_show_its_figures(found):
    pytest.importorskip("matplotlib").use("Agg")
    assert found.plot_tally().lines[0].get_ydata().tolist() == found.tally.mean.tolist()
    counts, edges, _ = found.plot_histogram().patches[0].get_data()
    assert (counts.sum(), edges[1]) == (20_000, 1000.25)
    axes = found.plot_convergence()
    assert found.plot_convergence(axes) is axes
    assert tuple(axes.lines[1].get_xydata()[-1]) == (20_000, found.mean[0])
    with pytest.raises(ValueError, match="give estimate tally_bins"):
        mc.estimate(lambda rng: 1.0, 2).plot_tally()


REFERENCES = {
    "abs": abs,
    "add": lambda a, b: a + b,
    "sub": lambda a, b: a - b,
    "mul": lambda a, b: a * b,
    "div": lambda a, b: a / b,
    "fma": lambda a, b, c: a * b + c,
    "tgamma": math.gamma,
    "min": min,
    "max": max,
    "normal_cdf": lambda x: math.erfc(-x / math.sqrt(2)) / 2,
    "inverse_normal_cdf": lambda p: 0.6744897501960817,
    "sincos": lambda x: (math.sin(x), math.cos(x)),
}


@pytest.mark.parametrize("name", gridrand.math.__all__)
def test_each_function_is_what_its_name_says(name):
    function = getattr(gridrand.math, name)
    given = (1.75 if name == "acosh" else 0.75, 2.5, -3.0)[: function.__code__.co_argcount]
    wanted = (REFERENCES.get(name) or getattr(math, name))(*given)
    assert function(*given) == pytest.approx(wanted, rel=1e-15)
    narrow = np.array(function(*(np.full((2, 4), x, np.float32)[:, ::2] for x in given)))
    assert narrow.dtype == np.float32
    assert narrow[..., 1, 1].tolist() == pytest.approx(wanted, rel=1e-6)


@pytest.mark.parametrize("dtype", [np.float64, np.float32])
def test_a_long_array_has_the_values_of_its_numbers(dtype):
    operands = gridrand.Generator(1).uniform(-1, 3, (3, 150)).astype(dtype)[:, 1:]
    for name in set(gridrand.math.__all__) - {"sincos"}:
        function = getattr(gridrand.math, name)
        given = operands[: function.__code__.co_argcount]
        wanted = [function(*each) for each in given.T]
        assert np.array_equal(function(*given), wanted, equal_nan=True), name


def test_only_float32_and_integers_give_float32():
    x = np.float32(1)
    made = [gridrand.math.max(*pair) for pair in [(x, x), (x, 2), (x, 2.0), (1, 2), (True, [x])]]
    assert [each.dtype.name[5:] for each in made] == ["32", "32", "64", "64", "32"]
    with pytest.raises(TypeError, match="not complex128"):
        gridrand.math.exp(1j)
