"""Records, None and functions among the arguments, and advice for what cannot be compiled."""

import dataclasses
import functools
import inspect
import math
from collections.abc import Callable
from functools import partial
from typing import ClassVar, NamedTuple

import numpy as np
import pytest

import gridrand
from gridrand import _native
from gridrand import monte_carlo as mc
from gridrand.monte_carlo._label import label_of

numba = pytest.importorskip("numba")
from gpu_code_on_host import OnHost  # noqa: E402
from test_lanes import check  # noqa: E402

from gridrand._compile import arguments  # noqa: E402
from gridrand._compile.program import program_for  # noqa: E402

pytestmark = pytest.mark.filterwarnings("error::numba.NumbaWarning")
JUMPS = gridrand.WeightTable([1, 2, 3])


def call(price, strike=1.0, *, cap):
    return min(max(price - strike, 0.0), cap)


def put(price, strike=1.0, *, cap):
    return min(max(strike - price, 0.0), cap)


class Market(NamedTuple):
    spot: float
    spreads: np.ndarray
    steps: int = 2

    def moved(self, rng):
        return self.spot + rng.normal(0, self.spreads).sum()


@dataclasses.dataclass(frozen=True)
class Contract:
    market: Market
    payoff: Callable
    barrier: float | None = None
    name: str = "never read"
    LOT: ClassVar = 10

    @property
    def size(self):
        return self.LOT * self.market.steps

    def __call__(self, price):
        if self.barrier is not None and price > self.barrier:
            return 0.0
        return self.size * self.payoff(price)

    def sample(self, rng):
        return self(self.market.moved(rng))


MARKET = Market(1.0, np.array([0.5, 0.25]))
CONTRACT = Contract(MARKET, partial(call, strike=0.75, cap=9), 1.5)
FIXED = Contract(MARKET, partial(put, cap=0.5))


def priced(rng, contract, others):
    bend, scale, table = others
    price = contract.market.moved(rng) + rng.categorical(JUMPS) / 8 - rng.categorical(table) / 8
    return contract(price), FIXED(price), bend(price) if scale is None else bend(price) * scale


GIVEN = CONTRACT, (lambda x: x * x, None, gridrand.WeightTable([3, 1]))


def uncompiled(function, *given):
    rng = gridrand.Generator(1)
    return np.array([function(rng, *given) for _ in range(50)]).tolist()


def compiled(function, *given, device="cpu"):
    return mc.sample(function, 50, seed=1, args=given, batch_size=64, device=device).tolist()


def program_of(function, *given):
    return program_for(function, arguments.read("args", given), takes_tally=False)


def test_they_mean_what_they_do_uncompiled(device):
    assert compiled(priced, *GIVEN, device=device) == uncompiled(priced, *GIVEN)
    others = numba.vectorize(lambda x: -x), 2, JUMPS
    assert compiled(priced, FIXED, others, device=device) == uncompiled(priced, FIXED, others)
    first = mc.replay(priced, mc.SampleAddress(0, 0), seed=1, args=GIVEN)
    assert [*first] == uncompiled(priced, *GIVEN)[0]


def test_in_lanes():
    for lane_set in _native.lane_sets.values():
        assert isinstance(check(lane_set, priced, 5000, args=GIVEN), mc.Result)


@pytest.mark.rebuilds
def test_the_code_for_a_gpu():
    assert OnHost(priced, GIVEN)(GIVEN).tolist() == uncompiled(priced, *GIVEN)[0]


def shifted(shift, rng, *, scale):
    return shift + scale * rng.random()


@pytest.mark.parametrize("function", [partial(shifted, 2, scale=3.0), CONTRACT.sample])
def test_the_function_may_be_a_partial_or_a_method(function, device):
    assert compiled(function, device=device) == uncompiled(function)


def test_a_checkpoint_knows_a_partial(tmp_path):
    def run(scale, samples):
        function = partial(shifted, 2, scale=scale)
        return mc.estimate(function, samples, seed=1, batch_size=8, checkpoint=tmp_path / "run")

    assert run(3.0, 64).mean != run(3.0, 128).mean
    with pytest.raises(mc.CheckpointError, match="label"):
        run(4.0, 256)


def test_a_partial_with_a_tally():
    found = mc.estimate(partial(lambda _, tally, at: tally.add(at, 2.0), at=1), 99, tally_bins=2)
    assert found.tally.mean.tolist() == [0, 2]


def changed(**fields):
    return dataclasses.replace(CONTRACT, **fields), GIVEN[1]


OTHER_NUMBERS = [
    changed(barrier=1.25),
    changed(market=MARKET._replace(steps=3)),
    changed(market=MARKET._replace(spreads=np.ones(3))),
    changed(payoff=partial(call, strike=0.5, cap=9)),
    (CONTRACT, (*GIVEN[1][:2], gridrand.WeightTable([1, 1]))),
]
OTHER_CODE = [
    changed(barrier=None),
    changed(payoff=partial(put, strike=0.75, cap=9)),
    (CONTRACT, (lambda x: x + x, *GIVEN[1][1:])),
    (CONTRACT, (abs, *GIVEN[1][1:])),
]


def test_only_other_code_compiles_again_and_the_label_sees_all():
    first, label = program_of(priced, *GIVEN), label_of(priced, GIVEN)
    for given in OTHER_NUMBERS + OTHER_CODE:
        assert (program_of(priced, *given) is first) == any(given is x for x in OTHER_NUMBERS)
        assert compiled(priced, *given) == uncompiled(priced, *given) != uncompiled(priced, *GIVEN)
        assert label_of(priced, given) != label
    assert label_of(priced, changed(name="another")) == label
    assert label_of(partial(shifted, 2, scale=3), ()) != label_of(partial(shifted, 2, scale=4), ())


@pytest.mark.parametrize(
    ("owner", "name", "value"),
    [
        (None, "JUMPS", gridrand.WeightTable([3, 2, 1])),
        (None, "FIXED", Contract(MARKET, partial(put, cap=0.25))),
        (Contract, "LOT", 11),
        (Market, "moved", lambda self, rng: self.spot + rng.random()),
    ],
)
def test_a_change_in_a_global_or_a_class_is_seen(owner, name, value, monkeypatch):
    before, label = compiled(priced, *GIVEN), label_of(priced, GIVEN)
    monkeypatch.setattr(owner or inspect.getmodule(priced), name, value)
    assert compiled(priced, *GIVEN) == uncompiled(priced, *GIVEN) != before
    assert label_of(priced, GIVEN) != label


def test_a_named_tuple_that_the_code_makes_has_its_methods_and_defaults():
    rates = np.ones(1)

    class Leg(NamedTuple):
        size: float
        curve: np.ndarray = rates
        payoff: Callable = lambda price: price * price

        def worth(self):
            return self.size * self.curve[0]

    def worth(rng):
        return Leg(2.0).worth(), Leg(2.0).payoff(3.0)

    assert compiled(worth)[0] == [2, 9]
    rates[0] = 3
    assert compiled(worth)[0] == [6, 9]


def test_a_function_that_is_made_again_compiles_once():
    def program(factor):
        return program_of(lambda rng, bend: bend(rng.random()), lambda x: factor * x)

    assert program(2) is program(2) is not program(3)


class Vector(NamedTuple):
    x: float

    def __add__(self, other):
        return Vector(self.x + other.x)


class Scaled(Market):
    @property
    def spot(self):
        return 100 * self[0]


class Positive(Market):
    rate = 0.0

    def __new__(cls, spot, spreads):
        return super().__new__(cls, abs(spot), spreads)


class Ordered(Market):
    def __le__(self, other):
        return self.steps <= other.steps


WITH_RATE, ORDERED = Positive(1.0, ()), Ordered(1.0, ())
WITH_RATE.rate = 0.05


@pytest.mark.parametrize(
    ("function", "own"),
    [(lambda rng: ORDERED <= ORDERED, "__le__"), (lambda rng: Positive(-1.0, 0).spot, "__new__")],
)
def test_a_named_tuple_that_is_no_argument_must_be_plain_too(function, own):
    with pytest.raises(TypeError, match=f"its own {own}"):
        mc.estimate(function, 2)


def test_a_cached_property_keeps_its_value():
    @dataclasses.dataclass
    class Model:
        rate: float
        twice = functools.cached_property(lambda self: 2 * self.rate)

    def twice(rng, model):
        return model.twice

    model = Model(1.0)
    assert compiled(twice, model)[0] == model.twice == 2
    model.rate = 5.0
    assert compiled(twice, model)[0] == model.twice == 2


def test_the_label_sees_a_partial_that_has_its_functions_name():
    first, second = (functools.update_wrapper(partial(call, cap=x), call) for x in (1, 2))
    assert label_of(priced, (first,)) != label_of(priced, (second,))


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ("call", r"args\[0\] is a str: pass a bool"),
        ({"spot": 1}, "named tuples and dataclasses"),
        (Vector(1.0), "its own __add__"),
        (Scaled(1.0, ()), "its own spot"),
        (2**64, "does not fit 64 bits"),
        (WITH_RATE, "its own rate"),
        (partial(call, cap="none"), r"args\[0\].cap is a str"),
    ],
)
def test_arguments_that_are_refused(given, reason):
    with pytest.raises(TypeError, match=reason):
        mc.estimate(lambda rng, given: 0.0, 2, args=(given,))


WEIGHTS = np.array([0.2, 0.3, 0.5])


def everyday(rng):
    x = rng.normal()
    clipped = np.clip(x, -1, 1), np.clip(x, 0, None), np.clip(x, max=0.5), np.where(x > 0, x, 0.0)
    listed = (
        sum((1, x)),
        np.max([x, 0]),
        np.mean([x, 1.0]),
        np.concatenate([WEIGHTS, WEIGHTS * x])[4],
    )
    arrays = gridrand.math.exp(WEIGHTS * x)[1], np.ones([2, 2], dtype=int)[1, 1]
    draws = rng.poisson(9 * WEIGHTS)[2], rng.uniform(size=(2, 2), interval="open")[1, 0]
    return (*clipped, *listed, *arrays, *draws, Market(x, WEIGHTS).steps, math.log(8, 2) > 2.9)


def test_what_numba_lacks(device):
    assert compiled(everyday, device=device) == uncompiled(everyday)
    for lane_set in _native.lane_sets.values():
        check(lane_set, everyday)


def greatest(*prices, least=0.0):
    return max(max(prices), least)


REFUSED = {
    "NUMPYS.normal()": "from outside the run: draw from rng",
    "np.random.default_rng(1).normal()": "makes a generator: draw from rng",
    "scipy.stats.norm.cdf(x)": "write gridrand.math.normal_cdf",
    "norm.ppf(x)": "inverse_normal_cdf for its ppf",
    "scipy.special.gammaln(x)": "write gridrand.math.lgamma",
    "scipy.special.expit(x)": "scipy's expit cannot be compiled: write it out",
    "math.factorial(3)": "math's factorial cannot be compiled: write it out",
    "SETTINGS['rate']": "make it a named tuple or a dataclass",
    "LISTED[0]": "make it a tuple or an array",
    "cached(3)": "drop the decorator",
    "contract.name == 'a'": r"args\[0\].name is a str: pass a bool",
    "contract.strike": "Contract has no field or method strike",
    "contract.barrier = x": "keep what changes in variables",
    "contract.market.spreads[0] = x": r"change a copy\(\)",
    "contract.market._replace(spot=x)": r"write Market\(...\) with every field",
    "Contract(MARKET, call)": "make Contract a named tuple",
    "partial(call, cap=x)(x)": "write a lambda",
    "x = contract.payoff is call": "only with None: tell them apart by a bool",
    "x = rng.split() is not rng": "only with None",
    "greatest(x, 1.0)": "has a parameter after its \\*: put that one first",
    "x = contract == contract": "cannot compare .*Contract",
    "x = 1.0 if contract.payoff else x": "test it with `is None`",
    "rng.split().derive(1)": "a child has no derive",
    "rng.integers(5, size=3, dtype=np.uint8)": "dtype must be",
    "rng.randn()": "write rng.normal",
    "rng.on_sphere(3, size=2)": "takes no size: drop it",
    "rng.shuffle(WEIGHTS)": "shuffle a copy",
    "rng.choice(3, p=WEIGHTS, replace=False)": "call rng.categorical",
    "rng.multivariate_normal(WEIGHTS, np.eye(3) * x)": "cov .* make it outside the function",
    "rng.brownian_motion(WEIGHTS[1:])": "times .* pass that whole array",
    "sum(x * w for w in WEIGHTS)": "write a loop in place of a generator expression",
    "np.std(WEIGHTS, ddof=1)": "takes no ddof: drop it, or write a loop",
    "np.maximum.accumulate(WEIGHTS)": "no accumulate: write a loop",
    "WEIGHTS[x]": r"write int\(...\)",
}


@pytest.mark.parametrize("line", REFUSED)
def test_a_refusal_names_the_line_and_what_to_write(line, tmp_path):
    import scipy.special
    import scipy.stats

    scope = globals() | {"scipy": scipy, "norm": scipy.stats.norm, "cached": functools.cache(put)}
    scope |= {"NUMPYS": np.random.default_rng(1), "SETTINGS": {"rate": 1}, "LISTED": [1.0]}
    path = tmp_path / "model.py"
    path.write_text(f"def model(rng, contract):\n    x = rng.random()\n    {line}\n    return x\n")
    exec(compile(path.read_text(), path, "exec"), scope)
    with pytest.raises(TypeError) as caught:
        mc.estimate(scope["model"], 2, args=(CONTRACT,))
    assert caught.match(f"^model cannot be compiled: .*{REFUSED[line]}")
    assert str(caught.value).splitlines()[1:] == [f'  File "{path}", line 3', f"    {line}"]
