"""Compiled Python on integers that a float cannot hold, whichever way they reach an operator."""

import enum
import itertools
import math
import random

import numpy as np
import pytest
from models import defined

SIGNED = [0, 3, -25, 15, 2**53, 2**53 + 1, 2**62, -(2**62), -(2**63), 2**63 - 1]
WORDS = [np.uint64(each) for each in (0, 3, 2**53 + 1, 2**63 + 5, 2**64 - 1)]
HALVES = [np.int32(each) for each in (3, -(2**31), 2**31 - 1)]


class Count(enum.IntEnum):
    THREE = 3


@pytest.mark.parametrize("first", [np.int64, np.uint64])
@pytest.mark.parametrize("second", [np.int64, np.uint64])
def test_a_ratio_is_rounded_once(first, second, outputs):
    chance = random.Random(1)

    def some(kind):
        least, most = np.iinfo(kind).min, np.iinfo(kind).max
        ends = [least, most, most - 1024, 1, 3, 2**53, 2**53 + 1, 2**54 + 2, 3 * 2**54 + 6]
        return ends + [chance.randint(least, most) >> chance.choice([0, 9, 40]) for _ in range(9)]

    def ratios(rng, a, b):
        return a / b, math.copysign(1, a / b), a / 2**63, a / (2**61 - 1)

    for a, b in itertools.product(some(first), filter(None, some(second))):
        assert outputs(ratios, first(a), second(b)) == [*ratios(None, a, b)], (a, b)


def agrees(outputs, text, values, *, may_be_none=False):
    """Each result is Python's, or else the run fails. Most must be Python's."""
    choice = " if is_given else None" * may_be_none
    function = defined(
        f"def made(rng, is_given, x, y):\n a = x{choice}\n b = y{choice}\n r = {text}\n"
        " return float(r), float(r % 1000)",
        math=math,
        Count=Count,
    )
    found = {pair: outputs(function, True, *pair) for pair in itertools.product(*values)}
    kept = {pair: each for pair, each in found.items() if each != "fails"}
    assert kept == {pair: [*function(None, True, *map(int, pair))] for pair in kept}
    assert len(kept) > len(found) / 3


@pytest.mark.parametrize("text", ["a * b", "a - b", "a // b", "a / b", "round(a)", "3 ** (b % 9)"])
def test_an_integer_that_may_be_none(text, outputs):
    agrees(outputs, text, (SIGNED, SIGNED), may_be_none=True)


@pytest.mark.parametrize("text", ["int(a)", "a ** b > 1"])
def test_a_float_that_may_be_none(text, outputs):
    function = defined(
        f"def made(rng, is_given, x, y):\n a = x if is_given else None\n"
        f" b = y if is_given else None\n return {text}"
    )
    assert outputs(function, True, 1.5, 0.5) == [1]
    assert outputs(function, True, -1e30, 0.5) == "fails"


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("a * Count.THREE", (SIGNED, [0])),
        ("a / Count.THREE", (SIGNED, [0])),
        ("(a in (b, 1)) + 2 * ((a, 1) == (b, 1)) + 4 * (a in [b])", (WORDS, SIGNED)),
        ("((a, 1) < (b, 1)) + 2 * ([a] == [b])", (SIGNED, WORDS)),
        ("round(a, b)", (SIGNED, [1, -1, -2, -17])),
        ("round(a, ndigits=b)", (WORDS, [0, -1])),
        ("math.gcd(a, b)", (SIGNED, SIGNED)),
        ("math.gcd(a, b)", (HALVES, HALVES)),
        ("math.hypot(a, b)", (WORDS, WORDS[:1])),
        ("len(range(a, b))", (SIGNED, SIGNED)),
        ("len(range(a, b, -1))", (SIGNED, SIGNED)),
        ("len(range(a, b))", (HALVES, HALVES)),
        ("len(range(a))", (WORDS, [0])),
    ],
)
def test_a_result_is_pythons_or_the_run_fails(text, values, outputs):
    agrees(outputs, text, values)


@pytest.mark.parametrize("exponent", [30_000, np.uint16(30_000), np.uint64(30_000)], ids=repr)
@pytest.mark.parametrize("base", [1.0001, np.float32(1.0001)], ids=repr)
def test_a_high_power_is_accurate(base, exponent, outputs):
    wanted = type(base)(float(base) ** 30_000)
    found = outputs(lambda rng, a, b: a**b, base, exponent)
    assert found == pytest.approx([wanted], rel=3e-16, abs=0)
