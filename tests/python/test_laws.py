"""The values, against the command line; the conventions, against NumPy."""

import collections
import inspect
import io
import re
import sys

import numpy as np
import pytest
from homes import LAWS, WITH_NUMBERS, each_law, same
from scipy import stats

import gridrand
from gridrand import Generator, _native
from helpers import SEEDED_ENGINES, generate


def from_command_line(flags, *more):
    return np.load(io.BytesIO(generate(f"{flags} --device cpu --format npy", *more)))


@pytest.mark.parametrize(
    "law",
    sorted(_native.catalogue.keys() - {"categorical", "piecewise-constant", "piecewise-linear"}),
)
def test_every_law_of_the_library_can_be_drawn_by_name(law):
    assert same(Generator(1).draw(law, 99), from_command_line(f"{law} --seed 1 --count 99"))


def test_a_law_drawn_by_name_takes_the_command_lines_parameters():
    for law, given, flags in [
        ("uniform", {"high": 3, "interval": "open"}, "--high 3 --interval open"),
        ("piecewise-linear", {"edges": [0, 2], "weights": [1, 3]}, "--edges 0,2 --weights 1,3"),
        ("integers", {"low": 250, "dtype": "uint8"}, "--low 250 --type u8"),
        ("exponential", {"rate": [4] * 99}, "--rate 4"),
        ("categorical", {"weights": [1, 2]}, "--weights 1,2"),
    ]:
        wanted = from_command_line(f"{law} {flags} --seed 1 --count 99")
        assert same(Generator(1).draw(law, 99, **given), wanted)


@each_law
@pytest.mark.parametrize("engine", SEEDED_ENGINES)
def test_values_are_the_command_lines(method, given, flags, engine):
    for short in list(_native.catalogue[flags.split()[0]])[:2]:
        wanted = from_command_line(
            f"{flags} --type {short} --seed 7 --sequence 3 --count 5000 --engine {engine}"
        )
        rng = Generator(7, 3, engine)
        pieces = [getattr(rng, method)(*given, size=n, dtype=wanted.dtype) for n in (7, 0, 4993)]
        assert same(np.concatenate(pieces), wanted + 1 if method == "geometric" else wanted)


def test_chacha20_orders_and_points_are_the_command_lines(tmp_path):
    key = bytes(range(32))
    (tmp_path / "key").write_bytes(key)
    words = from_command_line("bits --engine chacha20 --count 9", "--key-file", tmp_path / "key")
    assert Generator(key=key, engine="chacha20").bytes(35) == words.tobytes()[:35]
    assert same(Generator(5).permutation(999), from_command_line("permutation --size 999 --seed 5"))
    points = from_command_line("sobol --dimensions 5 --seed 7 --sequence 2 --offset 3 --count 64")
    assert same(gridrand.Sobol(5, 7, 2).random(64, first=3), points)


def test_plain_sobol_points_are_scipys():
    points = gridrand.Sobol(9, scramble=False)
    assert same(points.random(128), stats.qmc.Sobol(9, scramble=False).random(128))
    assert same(points.bits(128) / 2**32, points.random(128))
    scrambled = gridrand.Sobol(3, seed=1)
    assert stats.norm.cdf(scrambled.standard_normal(64)) == pytest.approx(scrambled.random(64))


LACKING = ["multivariate_hypergeometric", "multivariate_normal"]
SHARED = [law for law in LAWS if hasattr(np.random.Generator, law[0])]


@pytest.mark.parametrize(("method", "given", "flags"), SHARED, ids=[law[0] for law in SHARED])
def test_laws_and_shapes_are_numpys(method, given, flags):
    ours, theirs = getattr(Generator(1), method), getattr(np.random.default_rng(1), method)
    a, b = ours(*given, 20000), theirs(*given, 20000)
    assert a.dtype == b.dtype
    assert stats.ks_2samp(a, b).pvalue > 1e-5
    assert np.isscalar(ours(*given))
    for size in [(), 0, np.int64(2), [2, 0, 3], np.array([2, 3])]:
        assert np.shape(ours(*given, size=size)) == np.shape(theirs(*given, size=size))


def test_arguments_have_numpys_names_and_order():
    for name in set(dir(Generator)) & set(vars(np.random.Generator)):
        if name.startswith("_") or name == "bit_generator" or name in LACKING:
            continue
        theirs = getattr(np.random.Generator, name)
        first_line = theirs.__doc__.strip().split(")")[0].split("(")[1]
        wanted = [each.split("=")[0].strip() for each in first_line.replace("*,", "").split(",")]
        ours = list(inspect.signature(getattr(Generator, name)).parameters)[1:]
        assert ours[: len(wanted)] == wanted, name
        assert getattr(Generator, name).__doc__


@pytest.mark.parametrize(("method", "given"), [law for law in WITH_NUMBERS if law[0] != "integers"])
def test_an_array_of_equal_parameters_gives_the_values_of_the_number(method, given):
    for dtype in [
        None,
        np.float32 if isinstance(getattr(Generator(1), method)(*given), float) else np.uint32,
    ]:
        wanted = getattr(Generator(1), method)(*given, size=(4, 50), dtype=dtype)
        arrays = [np.full(50, each) for each in given]
        assert same(getattr(Generator(1), method)(*arrays, size=(4, 50), dtype=dtype), wanted)
        many = getattr(Generator(1), method)(*arrays, size=(100, 50), dtype=dtype)
        assert same(many[:4], wanted)


@pytest.mark.parametrize("shape", [(4,), (3, 1), (2, 1, 1), (2, 1, 4), (1, 3, 1), (2, 3, 4), (1,)])
def test_parameters_broadcast_as_a_loop_of_draws_would(shape):
    shapes = np.random.default_rng(1).uniform(0.1, 9, shape)
    scales = np.float32([1, 2, 3, 4])[::-1]
    rng, loop = Generator(2), Generator(2)
    wanted = [loop.gamma(a, b) for a, b, _ in np.broadcast(shapes, scales, np.empty((2, 3, 4)))]
    assert same(rng.gamma(shapes, scales, (2, 3, 4)).ravel(), wanted)
    assert rng.position == loop.position
    assert rng.gamma(shapes, scales).shape == np.broadcast_shapes(shape, (4,))


def test_integers_keep_numpys_ends_in_every_type():
    rng = Generator(3)
    assert set(rng.integers(3, size=200)) == {0, 1, 2}
    assert set(rng.integers(-1, 1, 200, endpoint=True)) == {-1, 0, 1}
    assert [set(column) for column in rng.integers([0, 5], [2, 6], (200, 2)).T] == [{0, 1}, {5}]
    for dtype in "bBhHiIlL":
        least, greatest = np.iinfo(dtype).min, np.iinfo(dtype).max
        for low in (least, [least] * 999):
            values = rng.integers(low, greatest + 1, 999, dtype)
            assert values.dtype == dtype
            assert values.max() > 0.9 * greatest
        assert (
            Generator(3).integers(100, size=50, dtype=dtype) == Generator(3).integers(100, size=50)
        ).all()
    assert set(rng.integers(2, size=99, dtype=bool)) == {False, True}


def test_single_values_have_numpys_types():
    for call in (
        lambda rng: rng.integers(5),
        lambda rng: rng.integers(5, dtype="uint8"),
        lambda rng: rng.integers(5, dtype=int),
        lambda rng: rng.choice(5),
        lambda rng: rng.poisson(5),
        lambda rng: rng.normal(),
        lambda rng: rng.multinomial(1e3, [0.5, 0.5]),
    ):
        assert type(call(Generator(1))) is type(call(np.random.default_rng(1)))


def test_parameters_may_have_the_other_byte_order():
    means = np.arange(9000.0)
    assert same(Generator(1).poisson(means.astype(">f8")), Generator(1).poisson(means))


def test_choice():
    letters = np.array([list("abc"), list("def")])
    assert same(
        Generator(1).choice(letters, 5, axis=1), letters[:, Generator(1).integers(3, size=5)]
    )
    assert same(
        Generator(1).choice(3, 50, p=[0.5, 0, 0.5]), Generator(1).categorical([1, 0, 1], 50)
    )
    assert same(Generator(1).choice(99, (2, 3), False).ravel(), Generator(1).permutation(99)[:6])
    assert len(set(Generator(1).choice(10**18, 1000, replace=False))) == 1000
    assert Generator(1).choice(["only"]) == "only"
    assert Generator(1).choice([], 0).size == 0

    rng = Generator(1)
    p = [0.6, 0, 0.3, 0.1]
    pairs = [tuple(rng.choice(4, 2, replace=False, p=p)) for _ in range(2000)]
    orders = [(a, b) for a in (0, 2, 3) for b in (0, 2, 3) if a != b]
    expected = [2000 * p[a] * p[b] / (1 - p[a]) for a, b in orders]
    assert stats.chisquare([pairs.count(each) for each in orders], expected).pvalue > 1e-5


def test_a_weighted_sample_is_the_start_of_a_stable_sort():
    chance = np.random.default_rng(1)
    for count in (1, 2, 50, 3000):
        p = chance.random(count) ** 9 * (np.arange(count) % 3 != 1)
        p /= p.sum()
        with np.errstate(divide="ignore"):
            order = np.argsort(Generator(count).standard_exponential(count) / p, kind="stable")
        for size in (0, 1, count // 9, np.count_nonzero(p)):
            assert same(Generator(count).choice(count, size, False, p), order[:size])


@pytest.mark.parametrize("tiny", [np.exp(-720), 5e-324, 5e-309])
def test_weights_near_zero_keep_their_shares(tiny):
    rng = Generator(1)
    p = [1, tiny, -0.0, tiny, 2 * tiny]
    seconds = np.bincount([rng.choice(5, 2, False, p)[1] for _ in range(2000)])
    assert seconds[0] == seconds[2] == 0
    assert stats.chisquare(seconds[[1, 3, 4]], [500, 500, 1000]).pvalue > 1e-5


def test_lists_are_judged_by_their_numbers_and_not_by_numpys_guess():
    def both(low, high, dtype):
        found = Generator(1).integers(low, high, 2, dtype)
        last = np.array([int(each) - 1 for each in high], dtype)
        return same(found, Generator(1).integers(np.array(low, dtype), last, 2, dtype, True))

    assert both([0, 1], [5, 2**63], np.int64)
    assert both([0], [2**64], np.uint64)
    assert both([0, 2**63], [5, 2**64], np.uint64)
    assert both([-9, -9], [np.uint64(5), -1], np.int8)
    assert both([0, 1], np.array([5, 2**63], object), np.int64)
    assert same(Generator(1).normal([2**64, 1]), Generator(1).normal([2.0**64, 1.0]))


def test_no_integers_need_no_range():
    rng = Generator(1)
    assert same(rng.integers(0, 0, size=0), np.empty(0, np.int64))
    assert same(rng.integers(0, size=(3, 0), dtype=np.uint8), np.empty((3, 0), np.uint8))
    assert rng.position == 0


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda rng: rng.normal(0, [1, -1]), "scale must be from 0 to 1e306; see scale[1]"),
        (lambda rng: rng.normal([1, 2], -1), "scale must be from 0 to 1e306"),
        (lambda rng: rng.normal(np.ones((3, 2)), [[1], [1], [-1]], (9, 3, 2)), "; see scale[2, 0]"),
        (lambda rng: rng.uniform([0, 5], [[9], [3]]), "; see low[1] and high[1, 0]"),
        (lambda rng: rng.exponential([1, 1, -1]), "1e287; see 1 / scale[2]"),
        (lambda rng: rng.integers(0, [256, 300], dtype="uint8"), "for uint8; see high[1]"),
        (lambda rng: rng.choice(3, p=[0.5, -1, 1.5]), "; see p[1]"),
        (lambda rng: rng.multinomial(3, [0.5, -1, 0.5]), "; see pvals[1]"),
        (
            lambda rng: rng.dirichlet([1, -1]),
            "alpha must be 0, or from 1e-15 to 1e15; see alpha[1]",
        ),
        (lambda rng: rng.integers([1, 9], 5), "low >= high; see low[1]"),
        (lambda rng: rng.integers([1, 9], 5, endpoint=True), "be above high; see low[1]"),
    ],
)
def test_a_bad_element_is_named(call, message):
    with pytest.raises(ValueError, match=re.escape(message) + "$"):
        call(Generator(1))


def test_shuffles_follow_the_permutation():
    order = Generator(4).permutation(30)
    items, table = list(range(30)), np.arange(60).reshape(2, 30)
    assert same(Generator(4).permutation(table, axis=1), table[:, order])
    Generator(4).shuffle(items)
    Generator(4).shuffle(table, axis=-1)
    assert items == table[0].tolist() == order.tolist()
    assert same(Generator(4).permutation(30, part=np.s_[5:9]), order[5:9])


@pytest.mark.parametrize("count", [0, 1, 16, 17, 100, 257, 3000])
def test_every_kind_of_sequence_is_shuffled_alike(count):
    order = Generator(4).permutation(count, part=...)
    numbers = np.arange(count)
    for items in (
        numbers.tolist(),
        collections.deque(numbers.tolist()),
        *(numbers.astype(dtype) for dtype in ("i2", "f4", "i8", "U5", "T", object)),
        numbers.repeat(6).reshape(count, 2, 3),
        numbers.repeat(2)[::2],
    ):
        rng, wanted = Generator(4), np.array(items)[order]
        rng.shuffle(items)
        assert np.array_equal(items, wanted)
        assert rng.position == 4


@pytest.mark.parametrize("axis", [0, 1, -1])
def test_each_line_of_permuted_takes_the_next_permutation(axis):
    block = np.arange(3 * 20 * 4).reshape(3, 20, 4)
    rng, loop = Generator(1), Generator(1)
    wanted = np.apply_along_axis(loop.permutation, axis, block)
    assert same(rng.permuted(block, axis=axis), wanted)
    assert rng.position == loop.position
    assert same(rng.permuted(block.T), loop.permutation(block.T.ravel()).reshape(4, 20, 3))
    assert Generator(1).permuted(block, axis=axis, out=block) is block
    assert same(block, wanted)


def test_choice_sees_probabilities_that_change_in_place():
    rng, p = Generator(1), np.array([1.0, 0.0])
    assert rng.choice(2, p=p) == rng.choice(2, p=p) == 0
    p[:] = 0, 1
    assert rng.choice(2, p=p) == 1


def test_multinomial_broadcasts_as_a_loop_would():
    trials, odds = np.array([[5], [0], [900]]), np.array([[0.2, 0.3, 0.5], [0.5, 0.1, 0]])
    loop = Generator(1)
    wanted = [[[loop.multinomial(n, p) for p in odds] for n in trials.flat] for _ in range(4)]
    assert same(Generator(1).multinomial(trials, odds, (4, 3, 2)), wanted)
    assert same(Generator(1).multinomial(trials, odds), wanted[0])
    assert same(Generator(1).multinomial([7, 7], odds[0]), Generator(1).multinomial(7, odds[0], 2))


def test_vectors():
    shares = Generator(1).dirichlet([1, 3], 5000)
    assert shares.sum(axis=1) == pytest.approx(1)
    assert stats.kstest(shares[:, 0], stats.beta(1, 3).cdf).pvalue > 1e-5
    counts = Generator(1).multinomial(40, [0.25, 0.5, 0], (50, 100))
    assert (counts.sum(axis=-1) == 40).all()
    assert counts.mean(axis=(0, 1)) == pytest.approx([10, 20, 10], abs=0.25)
    assert Generator(1).categorical(gridrand.poisson_table(10), 9999).mean() == pytest.approx(
        10, abs=0.15
    )


@pytest.mark.parametrize(
    ("call", "kind", "cause"),
    [
        (lambda rng: rng.normal(0, -1), ValueError, "scale must"),
        (lambda rng: rng.normal(0, [1, np.nan], (9000, 2)), ValueError, "scale must"),
        (lambda rng: rng.normal([1, 2], -1), ValueError, "scale must"),
        (lambda rng: rng.normal([1, 2], size=3), ValueError, "broadcast"),
        (lambda rng: rng.normal([[1], [2]], size=2), ValueError, "broadcast"),
        (lambda rng: rng.weibull([1, 2], size=3), ValueError, "from shape"),
        (lambda rng: rng.standard_exponential(2, None, np.zeros(2)), ValueError, "method"),
        (lambda rng: rng.draw("integers", low=5, high=None), TypeError, "high must"),
        (lambda rng: rng.draw("gauss"), ValueError, "one of bernoulli"),
        (lambda rng: rng.draw("normal", loc=1), TypeError, "mean, stddev, not loc"),
        (lambda rng: rng.draw("normal", stddev=-1), ValueError, "stddev must"),
        (lambda rng: rng.draw("categorical"), ValueError, "weight"),
        (lambda rng: rng.normal("1"), TypeError, "loc must be a real"),
        (lambda rng: rng.normal(1j), TypeError, "loc must be a real"),
        (lambda rng: rng.normal(None), TypeError, "loc must be a real"),
        (lambda rng: rng.normal(size=-1), ValueError, "negative"),
        (lambda rng: rng.normal(size=2.5), TypeError, "integer"),
        (lambda rng: rng.normal(dtype=int), TypeError, "not as int64"),
        (lambda rng: rng.normal(dtype="bfloat16"), TypeError, "NumPy has no"),
        (lambda rng: rng.choice(4, 12, [0, 0.5, 0, 0.5]), TypeError, "replace must be True or"),
        (lambda rng: rng.choice(4, shuffle="no"), TypeError, "shuffle must be True or"),
        (lambda rng: rng.integers(4, endpoint="False"), TypeError, "endpoint must be True or"),
        (lambda rng: gridrand.Sobol(4, scramble=[]), TypeError, "scramble must be True or"),
        (lambda rng: rng.integers([0], [2**64 + 1], dtype="uint64"), ValueError, "out of bounds"),
        (lambda rng: rng.integers([0, 1], [5, 2**63 + 1]), ValueError, "out of bounds"),
        (lambda rng: rng.binomial([1, 2**70], 0.5), ValueError, "n is out of bounds"),
        (lambda rng: rng.integers(0, [None, 3]), TypeError, "high must be a real"),
        (lambda rng: rng.spawn(2**63 + 1), ValueError, "at most 2"),
        (lambda rng: rng.exponential([1, -1]), ValueError, "1 / scale must"),
        (lambda rng: rng.poisson(1e30), ValueError, "lam must"),
        (lambda rng: rng.poisson([1, 300], dtype="uint8"), ValueError, "type"),
        (lambda rng: rng.binomial(-1, 0.5), ValueError, "n "),
        (lambda rng: rng.binomial([1, -1], 0.5), ValueError, "n must"),
        (lambda rng: rng.binomial(2.5, 0.5), ValueError, "whole"),
        (lambda rng: rng.binomial([2.5], 0.5), TypeError, "integers"),
        (lambda rng: rng.integers(5, 5), ValueError, "low >= high"),
        (lambda rng: rng.integers([1, 9], 5), ValueError, "low >= high"),
        (lambda rng: rng.integers(0, [1, 300], dtype="uint8"), ValueError, "out of bounds"),
        (lambda rng: rng.integers(3, dtype=bool), ValueError, "out of bounds"),
        (lambda rng: rng.choice(3, p=[1, 1, 1]), ValueError, "add up to 1"),
        (lambda rng: rng.choice(3, 4, replace=False), ValueError, "larger"),
        (lambda rng: rng.choice(3, 2, False, [1, 0, 0]), ValueError, "larger"),
        (lambda rng: rng.choice([]), ValueError, "empty"),
        (lambda rng: rng.choice([1, 2], axis=1), ValueError, "axis"),
        (lambda rng: rng.categorical([1, -1]), ValueError, "weight"),
        (lambda rng: rng.permutation(300, dtype="uint8"), ValueError, "cannot hold"),
        (lambda rng: rng.shuffle((1, 2)), TypeError, "list"),
        (lambda rng: rng.permuted([1, 2], axis=1), ValueError, "axis"),
        (lambda rng: rng.permuted([1, 2], out=[0, 0]), TypeError, "NumPy array"),
        (lambda rng: rng.permuted([1, 2], out=np.zeros(3)), ValueError, "same shape"),
        (lambda rng: rng.permuted([1.5], out=np.zeros(1, int)), TypeError, "Cannot cast"),
        (lambda rng: rng.multinomial([5, -1], [0.5, 0.5]), ValueError, r"see n\[1\]"),
        (lambda rng: rng.multinomial([5, 2**60], [0.5, 0.5]), ValueError, "9e15"),
        (lambda rng: rng.multinomial([5, 1], [0.5, 0.5], 1), ValueError, "broadcast"),
        (lambda rng: rng.dirichlet([1, -1]), ValueError, "must"),
        (lambda rng: rng.multinomial(5, [0.7, 0.7, 0]), ValueError, "at most 1"),
        (lambda rng: rng.random(2**63, part=np.s_[:1]), OverflowError, "last position"),
    ],
)
def test_a_wrong_call_raises_and_consumes_nothing(call, kind, cause, monkeypatch):
    monkeypatch.delitem(sys.modules, "ml_dtypes", raising=False)
    rng = Generator(1)
    rng.position = 5
    with pytest.raises(kind, match=cause):
        call(rng)
    assert rng.position == 5
