"""Long arrays of parameters are drawn in vector lanes. Single calls are not, and must agree."""

import numpy as np
import pytest
from homes import WITH_NUMBERS, same

from gridrand import Generator
from helpers import SEEDED_ENGINES

COUNT = 203  # several calls of the widest lanes, and part of another


def spread(chance, least, most, zeros=0.0):
    values = np.exp(chance.uniform(np.log(least), np.log(most), COUNT))
    return np.where(chance.random(COUNT) < zeros, 0, values)


def parameters(method, how_many):
    """Neighbours lie on both sides of each change of method, and some allow only one value."""
    chance = np.random.default_rng(1)
    shapes = [spread(chance, 0.05, 300) for _ in range(3)]
    places, share = chance.normal(0, 3, COUNT), spread(chance, 1e-3, 0.999)
    counts = [spread(chance, 1, 1e4, 0.1).astype(int) for _ in range(2)]
    sizes = spread(chance, 0.01, 4, 0.1)
    own = {
        "uniform": [places, places + sizes],
        "truncated_normal": [places, shapes[0], -shapes[1], shapes[2] - shapes[1]],
        "triangular": [places - shapes[0], places, places + sizes],
        "exponential": [sizes],
        "gamma": [spread(chance, 0.05, 300, 0.1), sizes],
        "weibull": [sizes],
        "hypergeometric": [*counts, (sum(counts) * share).astype(int)],
        "zipf": [1 + shapes[0]],
        "logseries": [1 - spread(chance, 1e-12, 1)],
        "integers": [-counts[0], 2**32 + chance.integers(2**63 - 2**33, size=COUNT)],  # two words
        "bernoulli": [share],
        "geometric": [spread(chance, 1e-12, 1)],
        "binomial": [counts[0], share],
        "negative_binomial": [shapes[0], share],
    }
    located = ("normal", "lognormal", "gumbel", "laplace", "cauchy", "logistic", "vonmises")
    return [places, sizes] if method in located else own.get(method, shapes[:how_many])


each_method = pytest.mark.parametrize(
    ("method", "given"),
    [(method, parameters(method, len(numbers))) for method, numbers in WITH_NUMBERS],
    ids=[method for method, _ in WITH_NUMBERS],
)


def loop_of(rng, method, given, **options):
    draw = getattr(rng, method)
    return [draw(*(each.item() for each in row), **options) for row in np.broadcast(*given)]


@each_method
@pytest.mark.parametrize("engine", SEEDED_ENGINES)
def test_an_array_call_is_a_loop_of_single_calls(method, given, engine):
    rng, loop = Generator(3, engine=engine), Generator(3, engine=engine)
    first = getattr(rng, method)(*given)
    assert same(first, np.array(loop_of(loop, method, given), first.dtype))
    dtype = np.float32 if first.dtype.kind == "f" else np.int64
    wanted = np.array(loop_of(loop, method, given, dtype=dtype), dtype)
    assert same(getattr(rng, method)(*given, dtype=dtype), wanted)
    assert rng.position == loop.position


@pytest.mark.parametrize("dtype", [np.uint8, np.int32, np.uint32, np.uint64])
def test_counts_of_other_types_are_cut_from_64_bits_and_checked_for_their_own(dtype):
    means = np.linspace(0, 100, COUNT)
    assert same(Generator(3).poisson(means, dtype=dtype), Generator(3).poisson(means).astype(dtype))
    lows = np.arange(COUNT) - (100 if dtype == np.int32 else 0)
    wanted = Generator(3).integers(lows, 256).astype(dtype)
    assert same(Generator(3).integers(lows, 256, dtype=dtype), wanted)
    means[150] = np.iinfo(dtype).max
    with pytest.raises(ValueError, match=r"lam\[150\]"):
        Generator(3).poisson(means, dtype=dtype)


def test_narrow_ranges_take_two_words_in_long_calls_as_in_short_ones():
    highs = np.arange(1, COUNT + 1)
    rng, loop = Generator(3), Generator(3)
    assert same(rng.integers(0, highs), np.concatenate([loop.integers(0, [n]) for n in highs]))


@pytest.mark.parametrize("shape", [(70,), (3, 1), (2, 1, 1), (2, 1, 70), (2, 3, 70), (1,)])
@pytest.mark.parametrize("kind", [np.float32, np.float64])
def test_lanes_follow_broadcasts_and_parts(shape, kind):
    whole = (2, 3, 70)
    means = np.random.default_rng(1).uniform(0, 60, shape).astype(kind)
    wanted = np.reshape(loop_of(Generator(2), "poisson", [np.broadcast_to(means, whole)]), whole)
    assert same(Generator(2).poisson(means, whole), wanted)
    own = np.broadcast_to(means, whole)[1:, :, 5:]
    assert same(Generator(2).poisson(own, whole, part=np.s_[1:, :, 5:]), wanted[1:, :, 5:])


def test_threads_share_a_long_call():
    shapes = np.linspace(0.1, 9, 300_001)
    alone = Generator(2, threads=1).gamma(shapes)
    assert same(Generator(2, threads=3).gamma(shapes), alone)
    rng = Generator(2)
    rng.gamma(shapes[:-9])
    assert same(loop_of(rng, "gamma", [shapes[-9:]]), alone[-9:])


@each_method
@pytest.mark.parametrize("place", [0, 77, COUNT - 1])
def test_the_first_bad_element_is_named_and_nothing_is_written(method, given, place):
    spoiled = [each.copy() for each in given]
    spoiled[0][place:] = np.nan if spoiled[0].dtype.kind == "f" else 2**63 - 1
    rng = Generator(1)
    out = np.full_like(getattr(Generator(1), method)(*given), 1)
    with pytest.raises(ValueError, match=rf"\[{place}\]"):
        getattr(rng, method)(*spoiled, out=out)
    assert (out == 1).all()
    assert rng.position == 0
