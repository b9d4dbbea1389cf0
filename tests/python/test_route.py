"""Calls that the native route reads by itself, against those that `part=...` has it ask about."""

import gc
import inspect
import sys

import numpy as np
import pytest
from homes import WITH_NUMBERS, each_law, same

from gridrand import Generator, _native
from gridrand._distributions import METHODS
from helpers import SEEDED_ENGINES


@each_law
@pytest.mark.parametrize("engine", SEEDED_ENGINES)
def test_single_values_are_those_of_a_fill(method, given, flags, engine):
    is_real = isinstance(getattr(Generator(1), method)(*given), float)
    for dtype in (None, np.float32 if is_real else np.uint32):
        rng, planned = Generator(1, engine=engine), Generator(1, engine=engine)
        wanted = getattr(planned, method)(*given, size=300, dtype=dtype, part=...)
        assert [getattr(rng, method)(*given, dtype=dtype) for _ in wanted] == wanted.tolist()
        assert rng.position == planned.position


@each_law
def test_one_value_of_any_type_is_that_of_a_fill(method, given, flags):
    for dtype in sorted(set(METHODS[method].native.types) - {"bfloat16"}):
        own = (0, 2) if (method, dtype) == ("integers", "bool") else given
        rng, planned = Generator(1), Generator(1)
        wanted = getattr(planned, method)(*own, size=40, dtype=dtype, part=...)
        out = np.zeros(21, dtype)
        for i in reversed(range(20)):  # so that a store that is too wide shows
            getattr(rng, method)(*own, out=out[i : i + 1])
        assert same(out[19::-1], wanted[:20])
        assert [getattr(rng, method)(*own, dtype=dtype) for _ in range(20)] == list(wanted[20:])
        assert rng.position == planned.position


@pytest.mark.parametrize(("method", "given"), WITH_NUMBERS)
@pytest.mark.parametrize("shape", [(), (1,), (4,), (3, 1), (2, 1, 1), (2, 1, 4), (2, 3, 4)])
def test_parameters_of_every_kind(method, given, shape):
    steps = np.arange(np.prod(shape, dtype=int)).reshape(shape) % 2
    for place, number in enumerate(given):
        array = np.asarray(
            number * (1 - steps / 64) if isinstance(number, float) else number + steps
        )
        narrow = array.astype(array.dtype.kind + "4")
        for kind in (array, narrow, narrow[()], array.tolist(), array.T.copy().T):
            mixed = (*given[:place], kind, *given[place + 1 :])
            rng, planned = Generator(1), Generator(1)
            wanted = getattr(planned, method)(*mixed, size=(2, 3, 4), part=...)
            assert same(getattr(rng, method)(*mixed, size=(2, 3, 4)), wanted)
            assert rng.position == planned.position
            assert same(getattr(Generator(1), method)(*mixed, out=np.empty_like(wanted)), wanted)


@pytest.mark.parametrize(("method", "given"), WITH_NUMBERS)
@pytest.mark.parametrize("count", [5, 50_000])
def test_one_wrong_element_among_many_is_found(method, given, count):
    for place, number in enumerate(given):
        is_whole = method in ("integers", "hypergeometric") or (method, place) == ("binomial", 0)
        array = np.full(count, number, np.int64 if is_whole else np.float64)
        array[-2] = np.nan if not is_whole else 999 if (method, place) == ("integers", 0) else -9
        mixed = (*given[:place], array, *given[place + 1 :])
        rng, out = Generator(1), np.zeros_like(getattr(Generator(1), method)(*given, size=count))
        for keywords in ({}, {"out": out}):
            with pytest.raises(ValueError, match=rf"\[{count - 2}\]"):
                getattr(rng, method)(*mixed, **keywords)
        assert rng.position == 0
        assert not out.any()


@pytest.mark.parametrize(
    ("given", "keywords", "cause"),
    [
        ((), {}, "missing 1 required"),
        ((1, 1, 2, None, None, ...), {}, "positional arguments"),
        ((1,), {"shape": 1}, "multiple values"),
        ((1,), {"loc": 1}, "unexpected keyword"),
    ],
)
def test_a_call_that_fits_no_signature_is_refused_as_by_python(given, keywords, cause):
    with pytest.raises(TypeError, match=rf"gamma\(\).*{cause}"):
        Generator(1).gamma(*given, **keywords)


def test_arguments_may_come_by_name_in_any_order():
    wanted = Generator(1).weibull(2, 5, np.float32, scale=3)
    assert same(Generator(1).weibull(scale=3, dtype="float32", size=5, a=2), wanted)


def test_the_table_names_the_arguments_of_each_method():
    for name, method in METHODS.items():
        own = inspect.signature(getattr(Generator, name)).parameters
        assert all(each in own for each in method.parameters if isinstance(each, str))
        first = next(iter(_native.catalogue[method.distribution]))
        assert len(_native.scalar_laws[method.distribution, first].kinds) == len(method.parameters)


def test_a_value_that_looks_like_a_mark_is_kept():
    assert Generator(1).integers(np.full(9, -1), 0).tolist() == [-1] * 9


def test_calls_keep_no_reference():
    rng, means, out, items = Generator(1), np.ones(3), np.ones(3), [object()] * 20
    watched = means, out, out.dtype, items[0], rng._cursor
    gc.collect()  # other tests' garbage holds the dtype too
    before = [sys.getrefcount(each) for each in watched]
    for _ in range(100):
        rng.normal(means), rng.normal(means, out=out), rng.normal(means, size=3, part=...)
        rng.shuffle(items), rng.shuffle(out)
    assert [sys.getrefcount(each) for each in watched] == before
