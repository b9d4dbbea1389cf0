"""The filters of sample_logits, and its log-probabilities."""

import itertools
import sys

import numpy as np
import pytest
from homes import same

from gridrand import Generator, sample_logits
from helpers import ROOT, succeed
from oracle import logits as specified
from oracle.source import Source

GREATEST = np.finfo("float32").max


def shaped_rows(columns):
    """Rows that lead a search different ways: steep, flat, tied, ordered, offset and sparse."""
    noise = Generator(columns).normal(0, 1, columns, "float32")
    places = np.arange(columns)
    rows = [
        *(3 * noise, noise / 1000, 40 * noise, noise - 1e4, 1e-42 * noise),
        *(np.round(2 * noise), np.copysign(0, noise), np.sort(noise), -places / 300),
        np.where(places % 97 == 0, noise, -np.inf),
        np.where(places == columns // 2, 9, noise / 50),
        np.where(noise > 0, GREATEST, -GREATEST),
    ]
    return np.array(rows, "float32")


def settings(rows, columns):
    """For each row: the temperature and the filters. Every shape meets many in turn."""
    rng = Generator(rows, columns)
    choices = {
        "temperature": [1, 1, 0.7, 0.7, 5, 0, 1e-35, 1e30],
        "top_k": [0, 0, 0, 1, 2, 50, 50, 255, 257, 1000, columns - 1, columns, 2**40],
        "top_p": [1, 1, 0.9, 0.9, 0.5, 0.999, 1 - 2**-24, 1e-30, 0],
        "min_p": [0, 0, 0, 0, 0.05, 1e-6, 1e-44, 1],
    }
    return {name: rng.choice(each, rows) for name, each in choices.items()}


def kept_by_sorting(row, temperature=1.0, top_k=0, top_p=1.0, min_p=0.0):
    """The columns that are kept, and their probabilities, in doubles."""
    order = np.argsort(-row, kind="stable")
    odds = np.exp((row[order].astype(float) - row.max()) / temperature)
    odds = odds[odds >= min_p][: top_k or None]
    if top_p < 1:
        odds = odds[: np.searchsorted(np.cumsum(odds), top_p * odds.sum()) + 1]
    return order[: len(odds)], odds / odds.sum()


@pytest.mark.parametrize(("columns", "rows"), [(1, 12), (7, 360), (300, 48), (1100, 48)])
def test_indices_and_log_probabilities_are_the_specifications(columns, rows):
    logits, given = np.resize(shaped_rows(columns), (rows, columns)), settings(rows, columns)
    source = Source("philox", 4, 0, 0)
    each_row = zip(logits, *given.values(), strict=True)
    indices, logs = zip(*(specified.pick_and_log(source, *each) for each in each_row), strict=True)
    for found in (
        Generator(4).sample_logits(logits, **given, return_log_prob=True),
        sample_logits(logits, 4, np.arange(rows), **given, return_log_prob=True),
    ):
        assert found[0].tolist() == list(indices)
        assert found[1].tobytes() == np.array(logs, "float32").tobytes()


@pytest.mark.parametrize(
    "given",
    [
        {},
        {"top_k": 50},
        {"top_k": 3000, "temperature": 2},
        {"top_p": 0.9},
        {"min_p": 0.01},
        {"top_k": 50, "top_p": 0.9, "temperature": 0.8},
        {"top_k": 40_000, "top_p": 0.8, "min_p": 1e-4},
    ],
)
def test_a_long_row_gives_what_it_gives_when_sorted_and_masked(home, given):
    row, steps = Generator(3).normal(0, 3, 128_256, "float32"), np.arange(40)
    kept, odds = kept_by_sorting(row, **given)
    masked, logs = np.full_like(row, -np.inf), np.zeros(len(row))
    masked[kept], logs[kept] = row[kept], np.log(odds)
    rows = home.put(np.tile(row, (40, 1)))
    found = [
        home.get(each) for each in sample_logits(rows, 1, steps, **given, return_log_prob=True)
    ]
    heat = given.get("temperature", 1)
    wanted = sample_logits(np.tile(masked, (40, 1)), 1, steps, heat, return_log_prob=True)
    assert all(map(same, found, wanted))
    assert found[1] == pytest.approx(logs[found[0]], abs=1e-5)


@pytest.mark.parametrize("columns", [5, 513, 9000, 70_000])
@pytest.mark.parametrize("dtype", ["float32", "float16"])
def test_a_row_gives_the_same_bits_alone_in_any_batch_and_anywhere(home, columns, dtype):
    rows = 600 if columns < 10_000 else 60
    logits = np.resize(shaped_rows(columns), (rows, columns))
    if dtype == "float16":
        logits = np.where(logits > -np.inf, logits.clip(-6e4, 6e4), logits).astype(dtype)
    given = {"seeds": np.arange(rows), **settings(rows, columns)}
    wide = np.pad(logits.astype("float32"), [(0, 0), (0, 700)], constant_values=-np.inf)
    wanted = sample_logits(wide, steps=3, **given, return_log_prob=True, threads=1)
    there = home.put(logits)
    for part in (np.s_[:], np.s_[10:50], *(np.s_[i : i + 1] for i in range(24))):
        own = {name: home.put(each[part]) for name, each in given.items()}
        found = sample_logits(there[part], steps=3, **own, return_log_prob=True)
        for mine, whole in zip(found, wanted, strict=True):
            assert home.get(mine).tobytes() == whole[part].tobytes()


@pytest.mark.parametrize(
    ("columns", "given", "count"),
    [
        *((10, {"top_p": tenths / 10}, max(tenths, 1)) for tenths in range(11)),
        (10, {"top_p": 0.31}, 4),
        (10, {"top_p": 1e-40}, 1),
        (10, {"top_k": 1}, 1),
        (10, {"top_k": 11}, 10),
        (10, {"top_k": 6, "top_p": 0.5}, 3),
        (10, {"min_p": 1}, 10),
        (5000, {"top_k": 700}, 700),
        (100_000, {"top_p": 0.999}, 99_900),
    ],
)
def test_of_equal_logits_the_first_are_kept(home, columns, given, count):
    rng, logits = Generator(1), home.zeros((200, columns), "float32")
    indices, logs = map(home.get, rng.sample_logits(logits, **given, return_log_prob=True))
    assert 0.95 * count - 1 <= indices.max() < count
    assert np.exp(-logs.astype(float)) == pytest.approx(count, rel=2e-6)


def test_the_filters_come_in_their_order_and_after_the_temperature(home):
    logits = home.put(np.tile(np.log(np.float32([0.1, 0.4, 0.2, 0.3])), (500, 1)))

    def seen(**given):
        return set(home.get(Generator(1).sample_logits(logits, **given)).tolist())

    assert seen(top_p=0.75) == seen(top_k=3) == seen(min_p=0.4) == {1, 2, 3}
    assert seen(top_p=0.75, top_k=3) == seen(top_p=0.75, min_p=0.4) == {1, 3}
    assert seen(min_p=0.4, temperature=0.5) == seen(top_p=0.75, temperature=0.5) == {1, 3}


@pytest.mark.parametrize("bad", [np.nan, np.inf, None])
def test_no_filter_hides_a_bad_row(home, bad):
    filters = [{"top_k": 1}, {"top_k": 900}, {"top_p": 0.1}, {"min_p": 0.9}, {"top_k": [1, 0]}]
    for columns, given in itertools.product((3, 40_000), filters):
        logits = np.tile(-np.arange(columns, dtype="float32") * 50, (2, 1))
        logits[1, -1:] = bad or 0
        if bad is None:
            logits[1] = -np.inf
        rng = Generator(1)
        if home.on_gpu:
            found = rng.sample_logits(home.put(logits), **given, return_log_prob=True)
            assert home.get(found[0]).tolist() == [0, -(2**31)]
            assert np.array_equal(home.get(found[1]), [0, np.nan], equal_nan=True)
        else:
            with pytest.raises(ValueError, match="row 1 of the logits"):
                rng.sample_logits(home.put(logits), **given)
            assert rng.position == 0


@pytest.mark.parametrize(
    ("name", "bad"),
    [("top_k", -1), *itertools.product(("top_p", "min_p"), (-0.1, 1.1, np.nan))],
)
def test_a_bad_filter_is_refused_by_name_or_marks_its_row(home, name, bad):
    rng, logits = Generator(1), home.put(np.float32([[0, 90], [0, 90]]))
    with pytest.raises(ValueError, match=f"{name} must be from 0"):
        rng.sample_logits(logits, **{name: bad})
    given = {name: home.put(np.array([1, bad]))}
    if home.on_gpu:
        assert home.get(rng.sample_logits(logits, **given)).tolist() == [1, -(2**31)]
    else:
        with pytest.raises(ValueError, match=rf"{name}\[1\]"):
            rng.sample_logits(logits, **given)
        assert rng.position == 0


def test_filters_of_a_wrong_kind_or_shape_are_refused():
    with pytest.raises(ValueError, match="top_k must be a whole"):
        sample_logits([0, 1], 1, 0, top_k=1.5)
    with pytest.raises(ValueError, match="top_p"):
        sample_logits(np.eye(2), [1, 2], 0, top_p=[0.1, 0.2, 0.3])


def test_log_probabilities_come_beside_the_indices(home):
    logits, out = home.zeros((2, 3, 4), "float32"), home.zeros((2, 3), "int32")
    indices, logs = Generator(1).sample_logits(
        logits, top_k=[1, 2, 0], return_log_prob=True, out=out
    )
    assert indices is out
    assert type(logs) is type(logits)
    assert np.exp(home.get(logs)) == pytest.approx(np.tile([1, 0.5, 0.25], (2, 1)))
    assert Generator(1).sample_logits(logits[:0], top_p=0.5, return_log_prob=True)[1].shape == (
        0,
        3,
    )
    assert sample_logits([1, 5, 5], 1, 0, 0, top_p=0.9, return_log_prob=True) == (1, 0)


@pytest.mark.slow
def test_a_real_models_text_does_not_depend_on_the_batch():
    """It downloads the model."""
    pytest.importorskip("transformers")
    shown = succeed(sys.executable, ROOT / "examples/python/generate_text.py").stdout.splitlines()
    assert len(set(shown[:4])) == 4
    assert [line.split(": ")[-1] for line in shown[4:]] == ["True", "True"]
