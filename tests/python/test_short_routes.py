"""Where a short or a new call spares some work, it has the values of the general route."""

import threading

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import gridrand.math
from gridrand import Generator, WeightTable, _native
from gridrand._distributions import tables

SHAPES = {
    "flat": lambda chance, n: chance.random(n),
    "peaked": lambda chance, n: np.exp(chance.normal(0, 6, n)),
    "sparse": lambda chance, n: chance.random(n) * (np.arange(n) % 7 == 0),
    "equal": lambda chance, n: np.ones(n),
    "whole": lambda chance, n: chance.integers(1, 4, n).astype(float),
    "nearly equal": lambda chance, n: 1 + chance.normal(0, 1, n) * 10 ** chance.uniform(-16, -2, n),
    "rising": lambda chance, n: np.arange(1.0, n + 1),
    "falling": lambda chance, n: 1 / np.arange(1.0, n + 1),
    "one": lambda chance, n: 1.0 * (np.arange(n) == n // 3),
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("count", [1, 2, 9, 63, 64, 65, 200, 256, 1000, 4097, 70_000])
def test_a_few_choices_are_those_of_the_table(shape, count):
    weights = SHAPES[shape](np.random.default_rng(count), count)
    odds = weights / weights.sum()
    rng, alone = Generator(count), Generator(count)
    # A call goes over to the table at its first doubt, so the calls are short.
    calls, length = (1000, 4) if count < 2000 else (20, 200)
    few = [_native.few_choices(rng._cursor, odds, length) for _ in range(calls)]
    assert_array_equal(few, alone.categorical(WeightTable(odds), (calls, length)))
    assert rng.position == alone.position


def test_a_word_on_its_columns_threshold_goes_to_the_retry_stream():
    count, seen = 1024, set()
    for seed in range(100):
        word = int(Generator(seed).bits())
        odds = np.random.default_rng(seed).random(count)
        own = ((word >> 10) + 0.5) / 2**22 / count
        odds[word % count] = 0
        odds *= (1 - own) / odds.sum()
        odds[word % count] = own
        made = Generator(seed).choice(count, p=odds)
        assert made == Generator(seed).categorical(odds)
        seen.add(made == word % count)
    assert seen == {False, True}


def test_weights_that_repeat_get_their_table_and_keep_their_values():
    odds = np.random.default_rng(1).dirichlet(np.ones(5000))
    rng = Generator(1)
    made = [rng.choice(5000, p=odds)]
    assert tables._last[1] is None
    made += [rng.choice(5000, p=odds) for _ in range(29)]
    assert tables._last[1] is not None
    assert {type(each) for each in made} == {int}
    assert_array_equal(made, Generator(1).categorical(odds, 30))


@pytest.mark.parametrize("trials", [0, 1, 3, 100, 10**6, 9 * 10**15])
@pytest.mark.parametrize("columns", [1, 3, 50, 6000])
@pytest.mark.parametrize("shape", ["flat", "peaked", "sparse"])
def test_one_row_of_counts_is_that_of_a_tile(trials, columns, shape):
    weights = SHAPES[shape](np.random.default_rng(columns), columns)
    odds = weights / weights.sum()
    rows = 200 if columns < 100 else 4
    for given in (odds, odds.tolist()):
        rng, alone = Generator(1), Generator(1)
        single = [rng.multinomial(trials, given) for _ in range(rows)]
        assert_array_equal(single, alone.multinomial(trials, odds, rows), strict=True)
        assert rng.position == alone.position


@pytest.mark.parametrize("dtype", ["u1", "f4", "f8", "c16", "U3", "T", object])
@pytest.mark.parametrize("length", [0, 1, 16, 17, 52, 200, 255, 256, 257])
def test_each_line_has_the_next_permutation(dtype, length):
    items = np.arange(6 * length).reshape(2, length, 3).astype(dtype)
    rng, alone = Generator(1), Generator(1)
    wanted = items.copy()
    for i, j in np.ndindex(2, 3):
        twin = Generator.from_string(alone.to_string())
        halves = [
            twin.permutation(length, part=np.s_[: length // 2]),
            alone.permutation(length, part=np.s_[length // 2 :]),
        ]
        wanted[i, :, j] = items[i, np.concatenate(halves), j]
    assert_array_equal(rng.permuted(items, axis=1), wanted, strict=True)
    assert rng.position == alone.position
    line = items[0, :, 0].copy()
    Generator(1).shuffle(line)
    assert_array_equal(line, wanted[0, :, 0])


@pytest.mark.parametrize("dtype", ["int64", "int32", "uint8"])
def test_a_fill_of_negative_binomials_equals_single_draws(dtype):
    rng = Generator(1)
    single = [rng.negative_binomial(2.5, 0.6) for _ in range(300)]
    assert_array_equal(Generator(1).negative_binomial(2.5, 0.6, 300, dtype), single)
    part = Generator(1).negative_binomial(2.5, 0.6, (6, 50), dtype, part=np.s_[1::2, 7:40])
    assert_array_equal(part, np.reshape(single, (6, 50))[1::2, 7:40])


def test_a_function_of_numbers_is_that_of_arrays():
    for name, width in _native.functions:
        function = getattr(gridrand.math, name)
        count = function.__code__.co_argcount
        for x in (0.3, -0.0, -2.5, 5e-324, 1e300, np.inf, np.nan) if width == "f64" else ():
            made = function(*[x] * count)
            assert type(made) is np.float64
            assert_array_equal(made, function(*[np.array([x])] * count)[0])


def test_raw_bits_wait_for_numpys_lock():
    bits = Generator(1).bit_generator
    with bits.lock:
        other = threading.Thread(target=bits.random_raw, args=(4,))
        other.start()
        other.join(0.2)
        assert other.is_alive()
    other.join()


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("axis", [0, 1])
def test_permuted_gives_an_array_of_its_own(axis, order):
    made = Generator(1).permuted(np.zeros((5, 7), order=order), axis=axis)
    assert made.flags.owndata
    assert made.flags[order]
