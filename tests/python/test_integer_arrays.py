"""Compiled Python on arrays of integers gives what NumPy gives."""

import numpy as np
import pytest
from models import defined


def operands(dtype):
    most = np.iinfo(dtype).max
    return np.array([most // 5 * 4, most - 1, 7], dtype), np.array([most, most // 3, 10], dtype)


def agrees(outputs, texts, given, before=""):
    listed = "".join(f"float(({each})[{i}]), " for each in texts for i in (0, -1))
    function = defined(f"def made(rng, a, b):\n {before}\n return {listed}")
    with np.errstate(over="ignore"):
        assert outputs(function, *given) == [*function(None, *given)]


@pytest.mark.parametrize("dtype", ["uint8", "int16", "uint32", "int64"])
def test_an_expression_has_numpys_types(dtype, outputs):
    texts = ["a / b", "a / b[2]", "a[2] / b", "np.divide(a, b)", "(np.divide(a[2], b[2]),)"]
    texts += [
        "(a - b) / 2",
        "(a + b) / 2",
        "a * b * 1.0",
        "a ** b[2] % 100",
        "((a > 3) + (b > 3)) * 1.0",
        "a + b > b",
    ]
    agrees(outputs, texts, operands(dtype))


@pytest.mark.parametrize("dtype", ["uint8", "int32", "int64"])
def test_averages_do_not_overflow(dtype, outputs):
    texts = ["(np.average(a[:2], weights=b[:2]),)", "(np.median(a[:2]),)"]
    agrees(outputs, texts, operands(dtype))


def test_words_stay_whole_beside_an_integer(outputs):
    texts = ["a % 6", "np.mod(a, len(b))", "(31 * a + 7) % 1000", "a ** 3 // 7 % 9", "c & 255"]
    texts += ["np.where(a > 7, a, 0) % 10", "(a * b + a ^ b) % 11", "a + np.arange(3)"]
    agrees(outputs, texts, operands("uint64"), before="c = a.copy(); c *= 31; c += len(b)")


def test_words_beside_a_signed_integer_count_as_a_single_word_does(outputs):
    def made(rng, a, n):
        return (a - 2)[0], (n - a)[1], np.subtract(a, n)[0], (a * -n)[1], (a + -n)[1] % 10

    assert outputs(made, np.uint64([1, 2**60 + 1]), 3) == [-1, 2 - 2.0**60, -2, -3 * 2.0**60, 4]
    assert outputs(made, np.uint64([1, 2**63]), 0) == "fails"


@pytest.mark.parametrize("dtype", ["int8", "int64"])
def test_fmod_keeps_the_sign(dtype, outputs):
    given = np.array([-7, 0, np.iinfo(dtype).min], dtype), np.array([3, 1, -1], dtype)
    agrees(outputs, ["np.fmod(a, b)", "np.fmod(a, -5)", "(np.fmod(a[0], b[0]),)"], given)


@pytest.mark.parametrize("dtype", ["uint8", "int64", "uint64"])
def test_signs_and_multiples_of_large_items(dtype, outputs):
    texts = [
        "np.sign(a)",
        "np.sign(a - a)",
        "np.lcm(a, b)",
        "np.lcm(b, -a)",
        "np.lcm(a - a, a - a)",
    ]
    agrees(outputs, texts, operands(dtype))


def test_an_array_may_be_written_out(outputs):
    agrees(outputs, ["np.array([990, 10, 0])", "np.array([len(a), 1]) * 2"], operands("int64"))


@pytest.mark.parametrize("text", ["(a ** -2)[0]", "np.power(10, -len(a))", "(2 ** (a - 9))[2]"])
def test_a_negative_power_ends_the_run(text, outputs):
    assert outputs(defined(f"def made(rng, a): return {text}"), np.arange(1, 4)) == "fails"


def test_a_high_power_of_an_array_is_accurate(outputs):
    def powers(rng, base, n):
        return (base**n)[0], (base**30_000)[0], (1.0001 ** np.full(1, n))[0]

    base = np.float32([1.0001])
    wanted = [float(np.float32(float(base[0]) ** 30_000))] * 2 + [1.0001**30_000]
    assert outputs(powers, base, 30_000) == pytest.approx(wanted, rel=3e-16, abs=0)
