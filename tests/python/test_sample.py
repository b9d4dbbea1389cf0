"""monte_carlo.sample, and the functions that return an array or nothing."""

import pickle
import re
import sys

import numpy as np
import pytest
from homes import same
from models import walk

import gridrand
from gridrand import _native
from gridrand import monte_carlo as mc
from helpers import ROOT, succeed

pytest.importorskip("numba")
from test_lanes import only_in

METHODS = [
    {"method": "plain", "engine": "philox-sfc32"},
    {"method": "antithetic"},
    {"method": "quasi", "dimensions": 3, "replicates": 4},
]
each_method = pytest.mark.parametrize("how", METHODS, ids=lambda how: how["method"])


def renewal(rng):
    total, steps = 0.0, 0
    while total <= 1:
        total += rng.random()
        steps += 1
    return steps, total


def fragile(rng, kind):
    z = rng.normal(3.5, 1)
    if kind == 0:
        return np.array([1.0, np.log(z)])
    return np.array([1.0, rng.poisson(z) if kind == 1 else 1 // int(z > 0)])


def test_each_batch_has_its_sequence(device):
    wanted = [renewal(rng) for b in range(15) for rng in [gridrand.Generator(3, b)] * 7]
    for count in 1, 100:
        found = mc.sample(renewal, count, seed=3, batch_size=7, device=device)
        assert same(found, np.array(wanted[:count]))
    one = mc.sample(lambda rng: rng.random(), 5, seed=3, batch_size=5, device=device)
    assert same(one, gridrand.Generator(3).random(5))


@each_method
@pytest.mark.parametrize(("function", "given"), [(renewal, ()), (walk, (40,))])
def test_they_are_the_samples_of_estimate_wherever_they_are_taken(function, given, how, device):
    how = how | {"seed": 2, "args": given}
    rows = mc.sample(function, 2**13, device=device, **how)
    found = mc.estimate(function, 2**13, device=device, **how)
    assert found == only_in(None, mc.estimate, function, 2**13, **how)
    np.testing.assert_allclose(rows.mean(0), found.mean, rtol=0, atol=1e-12)
    np.testing.assert_allclose(rows.var(0, ddof=1), found.variance, rtol=1e-12)
    for lane_set in None, *_native.lane_sets.values():
        assert same(only_in(lane_set, mc.sample, function, 2**13, threads=3, **how), rows)


def test_sobol_points_go_by_replicate_whatever_the_batches():
    how = METHODS[2] | {"seed": 2}
    rows = mc.sample(renewal, 64, batch_size=2, **how).reshape(4, 16, 2)
    for where in np.ndindex(4, 16):
        assert tuple(rows[where]) == mc.replay(renewal, where, **how)


def test_a_row_may_be_as_long_as_a_path(device):
    steps = 2000
    rows = mc.sample(walk, 70, seed=1, args=(steps,), batch_size=1, device=device)
    assert same(
        rows, np.array([gridrand.Generator(1, b).normal(size=steps).cumsum() for b in range(70)])
    )
    with pytest.raises(ValueError, match="1 to 256 outputs, not 2000: sample keeps"):
        mc.estimate(walk, 9, args=(steps,), device=device)


def test_a_row_too_long_for_lanes_or_a_gpu():
    rows = mc.sample(walk, 40, seed=1, args=(200_000,), batch_size=1, threads=1)
    assert same(rows[-1], gridrand.Generator(1, 39).normal(size=200_000).cumsum())
    pytest.importorskip("gridrand._compile.gpu")
    with pytest.raises(TypeError, match="for a GPU: a row may have up to 8000 values"):
        mc.sample(walk, 9, args=(200_000,), device="cuda")


def test_any_array_of_one_axis_may_be_returned(device):
    table = np.arange(12, dtype=np.int16).reshape(3, 4)
    picks = gridrand.Generator(1).integers(3, size=50)
    how = {"seed": 1, "args": (table,), "batch_size": 50, "device": device}
    rows = mc.sample(lambda rng, x: x[rng.integers(3), ::-2], 50, **how)
    assert same(rows, table[picks, ::-2].astype(float))
    rows = mc.sample(lambda rng, x: x[:, 0] == 4 * rng.integers(3), 50, **how)
    assert same(rows, np.eye(3)[picks])


def test_the_adaptive_method_takes_an_array_as_it_does_a_tuple():
    how = {"seed": 1, "method": "adaptive", "dimensions": 1}
    found = mc.estimate(lambda rng: np.array([rng.random(), 1.0]), 4096, **how)
    assert found == mc.estimate(lambda rng: (rng.random(), 1.0), 4096, **how)


@pytest.mark.parametrize("kind", range(3))
def test_a_fault_is_that_of_estimate(kind, device):
    said = []
    for call in mc.sample, mc.estimate:
        with pytest.raises(mc.SampleError) as caught:
            call(fragile, 10**5, seed=1, args=(kind,), device=device)
        said.append(str(caught.value))
    assert said[0] == said[1]
    assert ["output 1 is NaN", "ValueError", "ZeroDivisionError"][kind] in said[0]


def test_an_array_must_keep_its_length(device):
    def uneven(rng):
        return np.zeros(2 + (rng.random() < 0.01))

    with pytest.raises(mc.SampleError, match="an array of length 2, as its first") as caught:
        mc.sample(uneven, 1000, seed=1, device=device)
    assert len(mc.replay(uneven, caught.value.where, seed=1)) == 3
    with pytest.raises(mc.SampleError, match=r"negative dimensions.*sequence 0, position 0"):
        mc.sample(walk, 9, args=(-1,), device=device)
    with pytest.raises(ValueError, match="values, not 0"):
        mc.sample(walk, 9, args=(0,), device=device)
    with pytest.raises(TypeError, match="with one axis"):
        mc.sample(lambda rng: np.zeros((2, 2)), 9, device=device)


def test_out_is_filled_where_it_lives(home, device):
    wanted = mc.sample(renewal, 1000, seed=1)
    out = home.zeros((1000, 2))
    assert mc.sample(renewal, 1000, seed=1, out=out) is out
    assert same(home.get(out), wanted)
    wide = home.zeros((3, 1000))
    mc.sample(renewal, 1000, seed=1, out=wide[::2].T, device=device)
    assert same(home.get(wide).T, np.insert(wanted, 1, 0, axis=1))


def test_out_may_be_an_argument():
    def moved(rng, states):
        return states[rng.integers(len(states))] + 1

    states = np.zeros(1000)
    assert mc.sample(moved, 1000, args=(states,), out=states).tolist() == [1] * 1000


def test_a_vectorized_function_may_read_out():
    def moved(rng, n):
        return rng.choice(states, n) + 1

    states = np.zeros(1000)
    assert mc.sample(moved, 1000, vectorized=True, out=states).tolist() == [1] * 1000


def test_a_fault_in_the_first_row_is_not_taken_for_another_length():
    def shares(rng):
        return rng.dirichlet((1, 1, -1))

    with pytest.raises(mc.SampleError, match=r"alpha.* sequence 0, position 0"):
        mc.sample(shares, 7, out=np.zeros((7, 3)))
    with pytest.raises(mc.SampleError, match="alpha"):
        mc.estimate(shares, 2**12, method="adaptive", dimensions=3, histogram=(0, 1, 9, 2))


@pytest.mark.parametrize(
    ("how", "kind", "cause"),
    [
        ({"method": "adaptive", "dimensions": 1}, ValueError, "adaptive method weighs"),
        ({"method": "quasi", "dimensions": 1}, ValueError, "replicates times a power of two"),
        ({"tally_bins": 3}, TypeError, "tally_bins"),
        ({"samples": 0}, ValueError, "samples must be from 1"),
        ({"batch_size": 2**23}, ValueError, "batch_size"),
        ({"samples": 8}, ValueError, r"out must have shape \(8, 2\)"),
        ({"out": np.zeros((9, 2), np.float32)}, TypeError, "float64"),
        ({"out": []}, TypeError, "out must be a NumPy"),
    ],
)
def test_what_is_refused_writes_nothing(how, kind, cause):
    out = np.zeros((9, 2))
    with pytest.raises(kind, match=cause):
        mc.sample(renewal, **{"samples": 9, "out": out} | how)
    assert not out.any()


@each_method
def test_a_vectorized_function(how):
    def paths(rng, n, steps):
        return rng.normal(size=(n, steps)).cumsum(1)

    how = how | {"seed": 1, "vectorized": True}
    rows = mc.sample(paths, 1024, args=(3,), **how)
    found = mc.estimate(paths, 1024, args=(3,), **how)
    np.testing.assert_allclose(rows.mean(0), found.mean, rtol=0, atol=1e-12)
    np.testing.assert_allclose(rows.var(0, ddof=1), found.variance, rtol=1e-12)
    assert mc.sample(paths, 8, args=(300,), **how).shape == (8, 300)


def on_grid(rng, tally, reach):
    tally.add((rng.integers(3), np.int8(rng.integers(reach))), rng.random())


def in_one_row(rng, tally, reach):
    tally.add(4 * rng.integers(3) + rng.integers(reach), rng.random())
    return 1.0


def test_a_tally_of_two_axes_by_a_function_that_returns_nothing(device):
    how = {"seed": 1, "args": (4,)}
    found = mc.estimate(on_grid, 10**4, tally_bins=(3, 4), device=device, **how)
    wanted = mc.estimate(in_one_row, 10**4, tally_bins=12, **how).tally
    assert found.tally == mc.Tally(*(each.reshape(3, 4) for each in vars(wanted).values()))
    assert found.tally[2, 1] == wanted[9]
    assert (found.mean.shape, found.covariance.shape, found.convergence) == ((0,), (0, 0), ())
    assert str(found) == "10,000 samples, seed 1\na tally of 3 by 4 bins, of which 12 are reliable"
    assert pickle.loads(pickle.dumps(found)) == found
    for lane_set in _native.lane_sets.values():
        assert only_in(lane_set, mc.estimate, on_grid, 10**4, tally_bins=(3, 4), **how) == found
    pytest.importorskip("matplotlib").use("agg")
    assert same(found.plot_tally().images[0].get_array().data, found.tally.mean.T)


def test_each_index_is_checked_against_its_own_axis(device):
    def one_bin(rng, tally, i, j):
        tally.add((i, j), 1.0)

    for bin, cause in [
        ((0, 4), "axis 1 .* 4 bins: none is 4"),
        ((1, -1), "axis 1"),
        ((3, 0), "axis 0"),
    ]:
        with pytest.raises(
            mc.SampleError,
            match=f"IndexError.*{cause}.* at line {one_bin.__code__.co_firstlineno + 1} ",
        ):
            mc.estimate(one_bin, 9, args=bin, tally_bins=(3, 4), device=device)
    for bin, bins in ((0, 0), (3, 4, 5)), ((0, 0.5), (3, 4)):
        with pytest.raises(TypeError, match=f"tuple of {len(bins)} integers"):
            mc.estimate(one_bin, 9, args=bin, tally_bins=bins)
    with pytest.raises(mc.SampleError, match=r"the weight for bin \(2, 1\) is NaN"):
        mc.estimate(lambda rng, tally: tally.add((2, 1), np.nan), 9, tally_bins=(3, 4))
    with pytest.raises(TypeError, match="weight must be a number"):
        mc.estimate(lambda rng, tally: tally.add((2, 1), (1, 1)), 9, tally_bins=(3, 4))
    with pytest.raises(TypeError, match="bin must be an integer"):
        mc.estimate(one_bin, 9, args=(0, 0), tally_bins=12)


@pytest.mark.parametrize(
    ("how", "cause"),
    [
        ({"tally_bins": (3, 0)}, r"\(3, 0\) does not"),
        ({"tally_bins": (2**32, 2**32)}, r"1 to 2\^24 bins"),
        ({"target_error": 1}, "returns nothing"),
        ({"method": "adaptive", "dimensions": 3}, "returns nothing"),
    ],
)
def test_what_such_a_tally_refuses(how, cause):
    with pytest.raises(ValueError, match=cause):
        mc.estimate(on_grid, 4096, args=(4,), **{"tally_bins": (3, 4)} | how)


@pytest.mark.parametrize("label", [None, "mine"])
def test_a_checkpoint_knows_the_axes(label, tmp_path):
    how = {"seed": 1, "args": (3,), "checkpoint": tmp_path / "run", "label": label}
    found = mc.estimate(on_grid, 1000, tally_bins=(3, 4), **how)
    with pytest.raises(mc.CheckpointError, match="its label is") as caught:
        mc.estimate(on_grid, 1000, tally_bins=(4, 3), **how)
    how["label"] = re.search(r'its label is "(.*?)"', str(caught.value))[1]
    assert mc.estimate(on_grid, 1000, tally_bins=(3, 4), **how) == found


@pytest.mark.parametrize(
    ("name", "greatest_error"),
    [
        ("american_put", 0.002),
        ("barrier_delta", 0.003),
        ("multilevel", 0.0022),
        ("gillespie", 0.0125),
    ],
)
def test_whole_jobs_meet_their_known_values(name, greatest_error, device):
    printed = succeed(sys.executable, ROOT / f"examples/python/{name}.py", device).stdout
    for mean, error, known in re.findall(r"(\S+) \+- (\S+), known (\S+)", printed):
        assert abs(float(mean) - float(known)) < 4 * float(error)
    assert float(error) < greatest_error
    page = "compiled-python.md" if name == "gillespie" else "monte-carlo.md"
    assert f"```text\n{printed}```" in (ROOT / "docs" / page).read_text()
