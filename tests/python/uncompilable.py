"""Functions that must be refused. A comment on the faulty line has the reason."""

import inspect
import json
import random
import re

import numpy as np
import pytest

import gridrand


def with_no_array(rng, _):
    x = rng.random()
    return x + rng.shuffle(x)  # because: x must be an array


def with_out(rng, values):
    x = 1.0
    return x + rng.normal(out=values)[0]  # because: takes no out


def with_half(rng, _):
    return rng.normal(dtype=np.int32)  # because: numpy.float64, numpy.float32


def with_fraction(rng, _):
    return rng.binomial(2.5, 0.5)  # because: n must be an integer


def with_weights(rng, weights):
    return rng.piecewise_linear(weights)  # because: WeightTable


def with_array(rng, values):
    return gridrand.math.exp(values.reshape(1, 2))[0, 0]  # because: x must be a number


def with_library(rng, _):
    x = rng.random()
    return json.loads(x)  # because: loads|json


def with_other_draws(rng, _):
    x = rng.random()
    return x + np.random.normal()  # because: draw from rng


def with_an_alias(rng, _):
    return np.random.ranf()  # because: draw from rng


def with_pythons_draws(rng, _):
    return max([random.random() for _ in range(2)])  # because: draw from rng


def with_a_handler(rng, _):
    try:
        return 1 / rng.random()  # because: cannot catch exceptions
    except Exception:
        return 0.0


def with_a_tilde(rng, _):
    return ~(rng.random() < 0.5)  # because: write not


def with_typo(rng, _):
    return rng.random() * sclae  # noqa: F821  # because: sclae


def writing(rng, values):
    values[0] = 1  # because: setitem|readonly|read-only
    return 0.0


def returning_nothing(rng, _):  # because: must return a real number
    rng.random()


def calling(rng, values):
    return with_out(rng, values)


def check_complaints(compile_it):
    cases = [each for each in globals().values() if inspect.isfunction(each)][:-1]
    for function in cases:
        lines, first = inspect.getsourcelines(with_out if function is calling else function)
        ((number, line),) = (each for each in enumerate(lines, first) if "because" in each[1])
        with pytest.raises(TypeError) as caught:
            compile_it(function, (np.ones(2),))
        reason, place, shown = str(caught.value).splitlines()
        assert re.search(
            f"{function.__name__} cannot be compiled.*({line.split('because: ')[1].strip()})",
            reason,
        )
        assert (place, shown.strip()) == (f'  File "{__file__}", line {number}', line.strip())
