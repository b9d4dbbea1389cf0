"""The compiled draws that take or give an array have the Generator's bits, wherever they run."""

import itertools
from typing import NamedTuple

import numpy as np
import pytest

import gridrand
from gridrand import _native
from gridrand import monte_carlo as mc

pytest.importorskip("numba")
from gpu_code_on_host import OnHost
from test_lanes import check

COV = np.array(
    [[2, 1, 0, 0, 1], [1, 2, 0, 0, 0], [0, 0, 1, 1, 0], [0, 0, 1, 1, 0], [1, 0, 0, 0, 3]]
)
TIMES = np.array([0, 0.1, 0.5, 0.6, 2, 2.25, 7])


class Market(NamedTuple):
    rate: float
    cov: np.ndarray
    times: np.ndarray


GIVEN = (
    Market(0.5, np.array([[1, 0.5], [0.5 + 4e-9, 1]]), TIMES[1:4]),
    np.arange(40.0).reshape(20, 2),
)


def mixed(items):
    """A number that depends on each item, and on their order."""
    total = 0.0
    for item in items:
        total = total * 0.75 + float(item)
    return total


def of_normals(rng, market, _):
    turn = rng.on_sphere(rng.integers(1, 5))
    point = rng.multivariate_normal((1, turn[0], 0, 0, -2), COV)
    pair = rng.multivariate_normal(point[:2], market.cov, dtype=np.float32)
    pair = rng.multivariate_normal(pair, market.cov.T)
    path = rng.brownian_motion(TIMES) + rng.normal(size=len(TIMES))
    short = rng.brownian_motion(market.times, dtype=np.float32)
    return mixed(turn), mixed(point), mixed(pair), mixed(path), mixed(short), rng.random()


def of_shares(rng, _, __):
    shares = rng.dirichlet([0.01, rng.random() + 0.5, 0, 3])
    few = rng.dirichlet(shares[:2] + 1, dtype=np.float32)
    counts = rng.multinomial(rng.integers(300), shares)
    rest = rng.multinomial(9, (0.2, 0.1, 0.0))  # the last is what the others leave
    held, total = rng.on_sphere(2, dtype=np.float32), 0
    while rng.random() < 0.7:  # lanes part ways, and hold their arrays meanwhile
        total = 3 * total % 1000 + rng.categorical(counts + 1) + rng.categorical((1, total % 3, 1))
        held = held + rng.on_sphere(2, dtype=np.float32)
    return mixed(shares), mixed(few), mixed(counts), mixed(rest), mixed(held), total, rng.random()


def of_orders(rng, _, table):
    order = rng.permutation(rng.integers(14, 20))
    rng.shuffle(order[:6])
    rows = rng.permutation(table)
    hand = rng.split().choice(52, 5, replace=False)
    one = rng.choice([-1, 1.5]) + rng.choice(table[:, 1], replace=False) + rng.choice(table)[1]
    some = rng.choice((3, 5, 9), 4, p=[0.25, 0.05, 0.7])
    return mixed(order), mixed(rows[:, 0]), mixed(hand), one, mixed(some), rng.random()


each_function = pytest.mark.parametrize("function", [of_normals, of_shares, of_orders])
METHODS = [{}, {"method": "antithetic", "engine": "xorwow"}, {"method": "quasi", "dimensions": 20}]


def mean_of_two(first, second):
    return ((np.array(second) - first) * 0.5 + first).tolist()


@each_function
def test_the_bits_are_the_generators(function, device):
    for seed in range(40):
        found = mc.estimate(function, 2, seed=seed, args=GIVEN, batch_size=1, device=device)
        wanted = (function(gridrand.Generator(seed, which), *GIVEN) for which in range(2))
        assert found.mean.tolist() == mean_of_two(*wanted)


@each_function
def test_lanes_have_the_same_bits(function):
    for lane_set, how in itertools.product(_native.lane_sets.values(), METHODS):
        assert isinstance(check(lane_set, function, 4096, args=GIVEN, threads=1, **how), mc.Result)


@each_function
def test_a_gpu_has_the_same_bits(function, gpu):
    for how in METHODS:
        on_cpu = mc.estimate(function, 2**14, seed=3, args=GIVEN, **how)
        assert mc.estimate(function, 2**14, seed=3, args=GIVEN, device="cuda", **how) == on_cpu


@pytest.mark.rebuilds
@each_function
def test_the_code_for_a_gpu(function, nvcc):
    from test_code_for_a_gpu import code_of

    on_host = OnHost(function, GIVEN)
    for seed in range(40):
        assert on_host(GIVEN, seed).tolist() == [*function(gridrand.Generator(seed), *GIVEN)]
    cubin, name = code_of(function, GIVEN, method="quasi")
    assert name in cubin


@each_function
def test_a_replay_has_the_same_numbers(function):
    how = {"seed": 2, "args": GIVEN, "method": "antithetic"}
    found = mc.estimate(function, 2, batch_size=1, **how).mean
    places = itertools.product(range(2), [0], (False, True))
    again = np.mean([mc.replay(function, mc.SampleAddress(*each), **how) for each in places], 0)
    assert found == pytest.approx(again, rel=1e-14)


def chosen(rng, weights):
    return rng.categorical(weights), rng.bits()


def hard_weights(rng, word):
    """Ties and near ties, extreme sizes, and thresholds that the word all but meets."""
    count = rng.choice([1, 2, 3, 4, 5, 8, 13, 70])
    whole = rng.integers(4, size=count) + (np.arange(count) == rng.integers(count))
    yield rng.exponential(size=count) ** 3
    yield whole * 1.0
    yield whole * (1 + rng.normal(size=count) * 10.0 ** rng.integers(-16, -4))
    yield whole * rng.choice([5e-324, 1e-300, 1e300, 4e307])
    share = (word - word % 2 + rng.uniform(-1, 3) * rng.choice([1, 2**8])) / 2**33
    yield np.array([share, 1 - share])[:: -1 if word % 2 else 1]


def test_weights_that_change_have_their_tables_values(device):
    maker = np.random.default_rng(1)
    for seed in range(150 if device == "cpu" else 20):
        for weights in hard_weights(maker, int(gridrand.Generator(seed).bits())):
            how = {"seed": seed, "args": (weights,), "batch_size": 64, "device": device}
            pairs = gridrand.Generator(seed).categorical(weights, 128)
            assert mc.sample(chosen, 64, **how)[:, 0].tolist() == pairs[::2].tolist(), weights


def test_a_tuple_of_weights_in_a_loop(device):
    def walk(rng):
        place = 0
        for _ in range(20):
            place += rng.categorical((1, abs(place), 0.5)) - 1
        return place

    rng = gridrand.Generator(1)
    found = mc.sample(walk, 50, seed=1, batch_size=64, device=device)
    assert found.tolist() == [walk(rng) for _ in range(50)]


def chosen_by_row(rng, rows):
    return rng.categorical(rows[rng.integers(len(rows))])


def test_lanes_have_those_values():
    maker = np.random.default_rng(2)
    listed = [x for i in range(1, 99) for x in hard_weights(maker, i * 2**25) if len(x) <= 8]
    rows = np.array([np.resize(each, 8) for each in listed])
    for lane_set in _native.lane_sets.values():
        assert isinstance(check(lane_set, chosen_by_row, 10**5, args=(rows,)), mc.Result)


def moments(rng):
    path, order = rng.brownian_motion(TIMES), rng.permutation(20)
    squares = path[2] * path[5], rng.multivariate_normal(np.zeros(5), COV)[4] ** 2
    shares = rng.on_sphere(3)[0] ** 2, rng.dirichlet((1, 3))[0], rng.multinomial(8, (0.25, 0.75))[0]
    return (*squares, *shares, order[0] < order[1], rng.permutation(4)[0], rng.categorical((1, 4)))


@pytest.mark.parametrize("method", ["antithetic", "quasi", "adaptive"])
def test_no_method_is_biased(method):
    how = {} if method == "antithetic" else {"dimensions": 27}
    found = mc.estimate(moments, 2**16, seed=1, method=method, **how)
    known = [0.5, 3, 1 / 3, 0.25, 2, 0.5, 1.5, 0.8]
    assert (abs(found.mean - known) <= 4.5 * found.std_error + 1e-12).all()
    assert (found.std_error < 0.06).all()


def wrong(rng, which, values):
    if which == 0:
        return rng.categorical(values)
    if which == 1:
        return rng.dirichlet(values)[0]
    if which == 2:
        return rng.multinomial(3, values)[0]
    if which == 3:
        return rng.choice(3, p=values)
    if which == 4:
        return rng.multivariate_normal(values, COV)[0]
    if which == 5:
        return rng.choice(values, 4, replace=False)[0]
    return rng.brownian_motion(TIMES[: len(values)])[0]


@pytest.mark.parametrize(
    ("which", "values", "cause"),
    [
        (0, [1, -1], "not negative"),
        (0, [0, 0], "all zero"),
        (0, [1, np.nan], "finite"),
        (0, [], "weights"),
        (1, [1, -1], "alpha must be"),
        (2, [0.7, 0.7, 0], "add up to"),
        (3, [0.5, 0.6, 0], "add up to 1"),
        (3, [0.5, 0.5], "same size"),
        (4, [0, 0], "cov must be"),
        (4, [0, 0, 0, 0, np.inf], "mean must be"),
        (5, [1, 2, 3], "sample is larger"),
        (6, [1, 2], "pass that whole array"),
    ],
)
def test_a_wrong_parameter_ends_the_run_with_its_line(which, values, cause, device):
    line = wrong.__code__.co_firstlineno + min(2 + 2 * which, 13)
    with pytest.raises(mc.SampleError, match=f"ValueError.*{cause}.* at line {line} "):
        mc.estimate(wrong, 10**4, seed=1, args=(which, np.array(values, float)), device=device)


def test_a_covariance_is_checked_before_the_run_and_may_change_between_runs():
    def product(rng, cov):
        return rng.multivariate_normal((0, 0), cov).prod()

    for shared in 0.5, -0.5:
        found = mc.estimate(product, 10**4, seed=1, args=([[1, shared], [shared, 1]],))
        assert found.mean == pytest.approx(shared, abs=0.05)
    with pytest.raises(ValueError, match="positive semidefinite"):
        mc.estimate(product, 10, args=([[1.0, 2], [2, 1]],))


def test_a_part_of_a_global_may_be_read_in_lanes():
    def picked(rng):
        return TIMES[1:][rng.integers(6)] + rng.normal(COV[1])[0]

    for lane_set in _native.lane_sets.values():
        assert isinstance(check(lane_set, picked), mc.Result)


def test_what_is_prepared_is_of_the_array_that_the_draw_is_given():
    cov, times, words = np.ones((1, 1)), np.ones(1), np.ones(1).view(np.int64)

    def of_equal_bytes(rng):
        point = rng.multivariate_normal((0,), cov)
        return point[0], rng.brownian_motion(times)[0], rng.brownian_motion(words)[0]

    assert mc.sample(of_equal_bytes, 1, seed=1).tolist() == [
        [*of_equal_bytes(gridrand.Generator(1))]
    ]
    with pytest.raises(TypeError, match="pass that whole array"):
        mc.sample(lambda rng, given: rng.brownian_motion(given.view(np.int64)), 1, args=(times,))


def test_the_generators_brownian_motion():
    rng = gridrand.Generator(1)
    paths = rng.brownian_motion(TIMES, 10**5)
    assert np.cov(paths.T) == pytest.approx(np.minimum.outer(TIMES, TIMES), rel=0.02, abs=0.01)
    normals = gridrand.Generator(1).standard_normal(paths.shape)
    assert (paths[:, -1] == normals[:, 0] * 7**0.5).all()
    assert rng.position == 2 * paths.size
    assert (gridrand.Generator(1).brownian_motion(TIMES) == paths[0]).all()
    assert rng.brownian_motion([1, 2], (3, 0), np.float32).shape == (3, 0, 2)
    for times in [2, 1], [], [[1]], [-1], [np.nan]:
        with pytest.raises(ValueError, match="times must"):
            rng.brownian_motion(times)
    assert rng.position == 2 * paths.size


def specified_path(times, normals):
    """By spec/rows.md. Index 0 is the start of the path."""
    t, path = [0, *times], {0: 0.0, len(times): normals[0] * times[-1] ** 0.5}

    def middle(first, last):
        a, b = t[first], t[last]
        i = next((i for i in range(first + 1, last) if t[i] >= (a + b) / 2), last - 1)
        i -= i > first + 1 and t[i - 1] - a >= b - t[i]
        share = (t[i] - a) / (b - a)
        return -share * (b - t[i]), i, first, last, share

    for z in normals[1:]:
        gaps = (ends for ends in itertools.pairwise(sorted(path)) if ends[1] - ends[0] > 1)
        negated, i, first, last, share = min(itertools.starmap(middle, gaps))
        later = gridrand.math.fma(path[last], share, z * np.sqrt(-negated))
        path[i] = gridrand.math.fma(path[first], 1 - share, later)
    return [path[i] for i in range(1, len(t))]


@pytest.mark.parametrize("times", [TIMES, np.arange(1.0, 14), np.arange(1, 30) ** 2 / 7, [4.0]])
def test_a_path_is_as_specified(times):
    normals = gridrand.Generator(4).standard_normal(len(times))
    assert gridrand.Generator(4).brownian_motion(times).tolist() == specified_path(times, normals)


def test_a_vectorized_bridge_takes_sobol_points():
    def ends(rng, n):
        return rng.brownian_motion(TIMES, n)[:, -1] > 0.3

    how = {"seed": 1, "vectorized": True}
    on_points = mc.estimate(ends, 2**15, method="quasi", dimensions=7, **how)
    assert on_points.std_error < mc.estimate(ends, 2**15, **how).std_error / 10
