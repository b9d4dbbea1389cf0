"""A compiled function means what Python means, on either device, or the run names its line."""

import inspect
import math
import random
import re

import numpy as np
import pytest
from models import defined
from random_functions import RandomFunction

import gridrand
from gridrand import monte_carlo as mc

numba = pytest.importorskip("numba")


@pytest.mark.parametrize(
    "seed", [*range(12), *(pytest.param(each, marks=pytest.mark.slow) for each in range(12, 200))]
)
def test_random_functions_agree_with_python(seed, outputs):
    function = RandomFunction(seed)
    for _ in range(40):
        given = function.arguments()
        if (wanted := function.meaning(given)) is not None:
            assert outputs(function.plain, *given) == wanted, (function.text, given)


def test_the_random_functions_mostly_have_values_and_sometimes_fail():
    functions = [RandomFunction(seed) for seed in range(12)]
    meanings = [each.meaning(each.arguments()) for each in functions for _ in range(40)]
    assert sum(isinstance(each, list) for each in meanings) > len(meanings) / 2
    assert meanings.count("fails") > 20


TABLE = np.arange(256.0)
WORD = np.uint64(2**63 + 5)


@pytest.mark.parametrize(
    ("text", "given", "wanted"),
    [
        ("TABLE[a], a ** 2, a - b, a / b", (np.uint8(200), np.uint8(250)), [200, 40000, -50, 0.8]),
        ("sum(a), sum([True, False, True]), a.sum()", ([True, False, True],), [2, 2, 2]),
        ("a, b, 0.5", (np.int8(-1), np.uint32(2**32 - 1)), [-1, 2**32 - 1, 0.5]),
        ("10 ** -a, 2 ** (-a - 1), 3 ** a, a ** -1", (2,), [0.01, 0.125, 9, 0.5]),
        ("a * a, a + a, (a >> 1) - 2**62 - 9, a % 10 - 9", (WORD,), [25, 10, -7, -6]),
        ("(a * 4000000007) >> 32, (a << 32) | a", (np.uint32(2**32 - 1),), [4000000006, 2**64]),
        ("min(1 / a, 5), max(math.log(a), -9), np.sqrt(a - 1) > 0", (0.0,), [5, -9, 0]),
        (
            "(a + a) - (a + a + b), (a ^ a) - (a | 1), (a + a) ** 2",
            (np.uint32(7), 1),
            [-1, -7, 196],
        ),
        ("(a * a * a + 1) & 255, (a * 2**62 - a) % 2**32", (2**40 + 3,), [28, 2**32 - 3]),
        ("a > b, a == b, min(b, a - b)", (np.uint64(2**62 + 1), 2**62), [1, 0, 1]),
        (
            "float(a) ** 2 / 2.0**200, 1.0001 ** b == 1.0001 ** float(b)",
            (np.float32(2**100), 3000),
            [1, 1],
        ),
        ("a.flat[-1], a.T.flat[1], np.diff(a[0])[0]", ([[1.0, 2], [3, 4]],), [4, 3, 1]),
        ("a.reshape(3, 2)[1, 0], a.reshape((-1, 1, 3))[1, 0, 1]", (np.arange(6.0),), [2, 4]),
        ("(a >> b)[0], (-a >> b)[0], np.left_shift(a, b)[0]", ([12345], 70), [0, -1, 0]),
        ("np.full(1, a, np.int32)[0], np.full(1, b, np.uint8)[0]", (1e12, 255.5), [-(2**31), 255]),
        ("a << np.uint32(31), a << 31", (np.uint32(3),), [2**31, 3 * 2**31]),
        ("np.clip(a, 1.5, 2.5)[0], a.clip(max=2.5, out=None)[1]", ([1, 3],), [1.5, 2.5]),
        ("np.clip(a, b, None)[0], a.clip(0, 2)[0]", (np.ones(1, np.float32), [1.1]), [1.1, 1]),
        ("TABLE[2:][a], TABLE[::-1][a]", (3,), [5, 252]),
        ("(1, 2, 3)[a], len(b), b.size", (-1, np.zeros((2, 5))), [3, 2, 10]),
        ("a ** b, b ** 0.5, math.pow(2, -1), math.sqrt(a)", (9, 2.0), [81, 2**0.5, 0.5, 3]),
        ("math.log10(a), math.log2(b), math.gamma(6.0)", (1000, 8.0), [3, 3, 120]),
        ("np.zeros(8).sum(), (np.arange(a) * 2).max()", (5,), [0, 8]),
        ("np.sort(a)[0], np.cumsum(a)[-1], a.mean(), a[a > 1][0]", ([3.0, 1, 2],), [1, 6, 2, 3]),
        ("1 if 'call' == ('put', 'call')[a] else 0", (1,), [1]),
        ("(lambda x: x * x)(a), max([x * a for x in range(9)])", (3,), [9, 24]),
    ],
)
def test_a_value_is_pythons(text, given, wanted, outputs):
    parameters = ", ".join("ab"[: len(given)])
    function = defined(f"def made(rng, {parameters}): return {text}", math=math, TABLE=TABLE)
    assert outputs(function, *given) == wanted


def product(rng, n):
    total = 1
    for _ in range(n):
        total *= rng.integers(5, 7)  # because: OverflowError
    return total


def quotient(rng, n):
    return 10 // (n - 30)  # because: ZeroDivisionError


def ratio(rng, n):
    return min(1 / (n - 30), 5)  # because: ZeroDivisionError


def root(rng, n):
    return max(0.0, math.sqrt(rng.normal()))  # because: ValueError


def complex_power(rng, n):
    return abs(rng.normal() ** 0.3) > 1  # because: ValueError


def past_the_flat_end(rng, n):
    return TABLE.flat[9 * n]  # because: IndexError


def into_a_list(rng, n):
    prices = [100] * n
    prices[1] = prices[0] * 1.015  # because: holds only int64
    return prices[1]


def truncation(rng, n):
    return min(int(1e300 * n), 9)  # because: OverflowError


def shift(rng, n):
    return 1 << (n + 40)  # because: OverflowError


def negative_power(rng, n):
    return 2 ** (1 - n)  # because: make the base a float


def past_the_end(rng, n):
    return TABLE[:20][rng.integers(21)]  # because: IndexError


def unset(rng, n):
    if n < 0:
        x = 1.0
    return x  # because: UnboundLocalError


def of_nothing(rng, n):
    return TABLE[n:n].max()  # because: ValueError


def total_of_words(rng, n):
    total = 0
    for _ in range(n):
        total += rng.bits(dtype=np.uint64)  # because: OverflowError
    return total


def wrong_parameter(rng, n):
    return rng.poisson(-n) > 0  # because: ValueError


def by_way_of_a_helper(rng, n):
    return 1 + shift(rng, n)


@pytest.mark.parametrize(
    "function",
    [
        *(product, quotient, truncation, shift, negative_power, past_the_end, unset, of_nothing),
        past_the_flat_end,
        into_a_list,
        *(ratio, root, complex_power, total_of_words, wrong_parameter, by_way_of_a_helper),
    ],
)
def test_a_fault_names_its_line(function, device):
    lines, first = inspect.getsourcelines(shift if function is by_way_of_a_helper else function)
    ((number, line),) = (each for each in enumerate(lines, first) if "because" in each[1])
    wanted = f"{line.split('because: ')[1].strip()}.* at line {number} of {re.escape(__file__)}"
    with pytest.raises(mc.SampleError, match=wanted):
        mc.estimate(function, 1000, seed=1, args=(30,), device=device)


def test_the_bits_of_a_word_have_no_sign(device):
    found = mc.estimate(lambda rng: rng.bits() < 0.25 * 2**32, 10**5, seed=1, device=device)
    assert found.mean == pytest.approx(0.25, abs=0.006)


NAMES = {"asin": "arcsin", "acos": "arccos", "atan": "arctan", "atan2": "arctan2", "pow": "power"}
NAMES |= {"asinh": "arcsinh", "acosh": "arccosh", "atanh": "arctanh"}
INEXACT = """exp exp2 expm1 log log2 log10 log1p sin cos tan asin acos atan sinh cosh tanh asinh
    acosh atanh cbrt erf erfc lgamma tgamma atan2 hypot pow"""


@pytest.mark.parametrize("dtype", [np.float64, np.float32])
def test_ordinary_functions_are_those_of_gr_math(dtype, outputs):
    calls = {"x ** y": "pow(x, y)", "np.exp(np.full(2, x))[1]": "exp(x)"}
    for name in INEXACT.split():
        given = (
            "(x, y)" if name in ("atan2", "hypot", "pow") else "(y)" if name == "acosh" else "(x)"
        )
        if hasattr(math, spelled := name.replace("tgamma", "gamma")):
            calls[f"math.{spelled}{given}"] = name + given
        if hasattr(np, NAMES.get(name, name)):
            calls[f"np.{NAMES.get(name, name)}{given}"] = name + given
    function = defined(f"def made(rng, x, y): return {', '.join(calls)}", math=math)
    chance = random.Random(1)
    for _ in range(30):
        x, y = dtype(chance.random()), dtype(1 + 9 * chance.random())
        wanted = {k: eval(v, vars(gridrand.math), {"x": x, "y": y}) for k, v in calls.items()}
        assert dict(zip(calls, outputs(function, x, y), strict=True)) == wanted


def test_a_function_of_a_constant_is_not_worked_out_by_the_c_library():
    constants = [x / 64 for x in range(1, 200)]
    assert [math.exp(x) for x in constants] != gridrand.math.exp(constants).tolist()
    listed = ", ".join(f"math.exp({x})" for x in constants)
    found = mc.estimate(defined(f"def made(rng): return {listed}", math=math), 2, seed=1)
    assert found.mean.tolist() == gridrand.math.exp(constants).tolist()


def walk(rng, length):
    place = np.zeros(length)
    for _ in range(50):
        place = place * 0.5 + 1
    steps = [0.0]
    for i in range(length // 10):
        steps.append(place[i])
    return place.sum() + sum(steps)


@pytest.mark.parametrize("length", [3, 200, 1500])
def test_a_function_may_make_arrays_and_lists(length, outputs):
    assert outputs(walk, length) == pytest.approx([walk(None, length)], rel=1e-13)


def test_arrays_too_large_for_a_gpu_are_refused(gpu):
    with pytest.raises(MemoryError, match="64 KiB"):
        mc.estimate(walk, 2, seed=1, args=(10**5,), device="cuda")


def overlapping(rng):
    line, square = np.arange(6.0), np.arange(4.0).reshape(2, 2)
    line[1:] += line[:-1]
    square += square.T
    return line[5], square[1, 0]


def growing(rng):
    line = np.zeros(0)
    for i in range(300):
        line = np.append(line, i)
    return line.sum()


def generated(rng):
    total = 0
    for each in steps(5):
        total += each
    return total


def steps(n):
    for i in range(n):
        yield i * i


@numba.vectorize(["float64(float64, float64)"])
def payoff(price, strike):
    return price - strike if price > strike else 0.0


def mapped(rng):
    return payoff(TABLE[:4], 1).sum(), payoff(np.ones((2, 1)), TABLE[:3]).sum(), payoff(5, 2)


@numba.njit("float64(float64[:], int64)")
def scaled_total(items, by=2):
    return by * items.sum()


def declared(rng):
    return scaled_total(TABLE, 3.9), scaled_total(TABLE[:3])


@pytest.mark.parametrize(
    ("function", "wanted"),
    [
        (overlapping, [9, 3]),
        (growing, [44850]),
        (generated, [30]),
        (mapped, [3, 2, 3]),
        (declared, [97920, 6]),
    ],
)
def test_a_program_gives_pythons_values(function, wanted, outputs):
    assert outputs(function) == wanted


def depth_of(level):
    return 1 if level == 0 else 1 + depth_of(level - 1)


def test_recursion_works_until_the_stack_is_half_full():
    assert mc.estimate(lambda rng: depth_of(4), 2, seed=1).mean == 5
    with pytest.raises(mc.SampleError, match="RecursionError"):
        mc.estimate(lambda rng: depth_of(-1), 2, seed=1)


def test_a_helper_keeps_its_signature():
    def tenfold(x):
        return 10 * x

    for helper in (
        numba.njit("int64(float64)")(tenfold),
        numba.vectorize(["int64(float64)"])(tenfold),
    ):
        assert mc.estimate(lambda rng: helper(0.37), 2, seed=1).mean == helper(0.37) == 3  # noqa: B023


RATE = 1.0


def overloaded(function):
    def stub(x):
        raise NotImplementedError

    numba.extending.overload(stub)(lambda x: function)
    return stub


@pytest.mark.parametrize(
    "decorate", [numba.njit, numba.vectorize, numba.extending.register_jitable, overloaded]
)
def test_a_helper_sees_a_changed_global(decorate, monkeypatch):
    helper = decorate(lambda x: RATE * x)
    listed = (numba.njit(lambda x: helper(x)),)
    for rate in 1.0, 5.0:
        monkeypatch.setitem(globals(), "RATE", rate)
        assert mc.estimate(lambda rng: helper(2.0), 2, seed=1).mean == 2 * rate
        assert mc.estimate(lambda rng: listed[0](2.0), 2, seed=1).mean == 2 * rate


def test_arrays_that_mean_more_than_their_items_are_refused():
    class Labelled(dict):
        def __array__(self, dtype=None, copy=None):
            return np.array(list(self.values()))

    masked = np.ma.array([1.0, 2, 3, -9999], mask=[0, 0, 0, 1])
    for given in masked, [masked], Labelled({5: 1.0, 0: 2.0}), np.ones(2).view(np.recarray):
        with pytest.raises(TypeError, match=r"args\[0\] is a .*: pass"):
            mc.estimate(lambda rng, a: a[0], 2, args=(given,))
    with pytest.raises(TypeError, match="masked array"):
        mc.estimate(lambda rng: masked.mean(), 2)


def test_the_users_own_njit_keeps_numbas_meaning():
    def function(rng, n):
        return np.arange(n).sum() * np.prod(np.full(2, n))

    for _ in range(2):
        assert mc.estimate(function, 2, seed=1, args=(4,)).mean == numba.njit(function)(0, 4) == 96
    assert numba.njit(lambda n: n * n)(2**32) == 0
