"""Parameters at which a law has only one value."""

import numpy as np
import pytest
from homes import same

from gridrand import Generator
from gridrand import monte_carlo as mc

# A method, parameters with edges, ordinary ones in their place, and the value at each edge.
EDGES = [
    ("gamma", ([0, 1.0, 3], 2), ([7, 1.0, 3], 2), {0: 0}),
    ("gamma", ([0, 1.0, 3], [0, 2, 0]), ([7, 1.0, 3], 2), {0: 0, 2: 0}),
    ("standard_gamma", ([2, 0, 0],), ([2, 2, 2],), {1: 0, 2: 0}),
    ("exponential", ([1, 0, 3],), ([1, 2, 3],), {1: 0}),
    ("weibull", ([1, 2, 0],), ([1, 2, 3],), {2: 0}),
    ("uniform", ([-7.5, 0, 2], [-7.5, 2, 2]), (0, 2), {0: -7.5, 2: 2}),
    ("uniform", (1.25, 1.25), (0, 1), dict.fromkeys(range(3), 1.25)),
    ("gamma", (0,), (1,), dict.fromkeys(range(3), 0)),
]


@pytest.mark.parametrize("dtype", ["float64", "float32"])
@pytest.mark.parametrize(("method", "given", "ordinary", "points"), EDGES)
def test_an_edge_changes_no_other_element(home, method, given, ordinary, points, dtype):
    rng, reference = Generator(1), Generator(1)
    wanted = getattr(reference, method)(*ordinary, size=(40, 3), dtype=dtype)
    wanted[:, list(points)] = list(points.values())
    out = getattr(rng, method)(*given, out=home.zeros((40, 3), dtype) + 9)
    assert same(home.get(out), wanted)
    assert rng.position == reference.position
    assert same(getattr(Generator(1), method)(*given, size=(40, 3), dtype=dtype), wanted)


@pytest.mark.parametrize(("method", "given", "ordinary", "points"), EDGES)
def test_an_edge_may_be_where_the_output_is(home, method, given, ordinary, points):
    placed = [home.put(np.float64(each)) for each in given]
    out = getattr(Generator(1), method)(*placed, out=home.zeros((40, 3)))
    assert same(home.get(out), getattr(Generator(1), method)(*given, size=(40, 3)))
    Generator(2).random()  # no GPU has met a bad parameter


@pytest.mark.parametrize("method", ["quasi", "antithetic"])
def test_the_drivers_sources_keep_each_convention(method):
    def function(rng, n):
        edges = rng.gamma([0, 1], size=(n, 2)), rng.uniform([2, 0], [2, 1], (n, 2))
        scales = rng.exponential([0, 100], (n, 2)), rng.draw("exponential", (n, 1), rate=100)
        counts = rng.geometric(1, (n, 1)), rng.draw("geometric", (n, 1), p=1)
        return np.hstack([*edges, *scales, *counts])

    how = {"dimensions": 16} if method == "quasi" else {}
    found = mc.estimate(function, 2**14, seed=1, vectorized=True, method=method, **how)
    assert found.mean == pytest.approx([0, 1, 2, 0.5, 0, 100, 0.01, 1, 0], rel=0.03, abs=0)


def test_single_values_and_parts():
    rng = Generator(1)
    found = [rng.gamma(0), rng.exponential(0), rng.uniform(1, 1), rng.uniform(1e308, 1e308)]
    assert found == [0, 0, 1, 1e308]
    assert {type(each) for each in found} == {float}
    shapes = np.array([0, 1.0, 2, 0, 4])
    part = np.s_[3::-1]
    assert same(
        Generator(1).gamma(shapes[part], size=5, part=part), Generator(1).gamma(shapes)[part]
    )
    ends = np.array([1.0, 2.0])
    assert rng.uniform(ends, [1, 3], out=ends)[0] == 1


def test_a_shape_of_zero_has_no_share_and_keeps_its_words():
    rng, reference = Generator(1), Generator(1)
    shares = rng.dirichlet([0, 5, 0, 3, 0], 9)
    gammas = reference.gamma([1, 5, 1, 3, 1], size=(9, 5)) * [0, 1, 0, 1, 0]
    assert shares == pytest.approx(gammas / gammas.sum(axis=1, keepdims=True), rel=1e-13, abs=0)
    assert rng.position == reference.position
    assert rng.dirichlet([0, 0]).tolist() == [0, 0]
    assert rng.dirichlet([0, 1e-15]).tolist() == [0, 1]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda rng, out: rng.gamma([0, -1], out=out), r"see shape\[1\]"),
        (lambda rng, out: rng.gamma(0, [1, np.nan], out=out), r"see .*scale\[1\]"),
        (lambda rng, out: rng.gamma(-0.0, out=out), "shape must"),
        (lambda rng, out: rng.exponential(-0.0, out=out), "scale must"),
        (lambda rng, out: rng.uniform([1, 2], 1, out=out), r"below high.*low\[1\]"),
        (lambda rng, out: rng.uniform(1, 1, out=out, interval="open"), "below high"),
        (lambda rng, out: rng.uniform(np.inf, np.inf, out=out), "finite"),
        (lambda rng, out: rng.uniform(1e6, 1e6, dtype="float16"), "finite"),
        (lambda rng, out: rng.dirichlet([0, -1]), r"see alpha\[1\]"),
        (lambda rng, out: rng.draw("gamma", shape=0), "shape must"),
    ],
)
def test_an_edge_hides_no_fault(call, cause):
    rng, out = Generator(1), np.full(2, 9.0)
    with pytest.raises(ValueError, match=cause):
        call(rng, out)
    assert rng.position == 0
    assert out.tolist() == [9, 9]


def test_an_urn_of_no_colours_gives_empty_rows():
    rng = Generator(1)
    assert rng.multivariate_hypergeometric([], 0, 3).shape == (3, 0)
    with pytest.raises(ValueError, match="nsample"):
        rng.multivariate_hypergeometric([], 1)
