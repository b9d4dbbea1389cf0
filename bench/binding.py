"""The Python package beside NumPy on the host, and beside PyTorch on a GPU."""

import importlib.util
import itertools
import statistics
import sys
import time
import timeit
from collections.abc import Callable, Iterator, Mapping
from functools import partial

import numpy as np

import gridrand
from python_peers import GPU_BYTES, LAW_VALUES, Measurement, Tensor, calls_per_second
from rows import ARRAY_AIM, MICROSECONDS, NANOSECONDS, PYTHON, python_aim

SIZES = (1, 100, 100_000)
LONG_ARRAY = 400_000  # parameters
NUMPY = f"NumPy {np.__version__}"

# Each law's method, and the parameters that it is timed with.
LAWS: dict[str, tuple[float, ...]] = {
    "random": (),
    "uniform": (-1.0, 2.0),
    "standard_normal": (),
    "normal": (1.0, 2.0),
    "lognormal": (1.0, 0.5),
    "standard_exponential": (),
    "exponential": (2.0,),
    "standard_gamma": (0.5,),
    "gamma": (2.5, 2.0),
    "beta": (2.0, 3.0),
    "chisquare": (5.0,),
    "standard_t": (5.0,),
    "f": (5.0, 7.0),
    "weibull": (1.5,),
    "gumbel": (1.0, 2.0),
    "laplace": (1.0, 2.0),
    "standard_cauchy": (),
    "logistic": (1.0, 2.0),
    "triangular": (1.0, 2.0, 4.0),
    "rayleigh": (2.0,),
    "pareto": (3.0,),
    "power": (2.5,),
    "wald": (2.0, 3.0),
    "vonmises": (1.0, 4.0),
    "noncentral_chisquare": (3.0, 2.0),
    "noncentral_f": (3.0, 20.0, 2.0),
    "integers": (0, 1000),
    "geometric": (0.1,),
    "poisson": (10.0,),
    "binomial": (100, 0.3),
    "negative_binomial": (5.0, 0.3),
    "hypergeometric": (300, 200, 120),
    "zipf": (2.0,),
    "logseries": (0.6,),
}

# The other calls. `n` is the size, and `size` is too, but None for one value. `next` gives
# other probabilities at each call.
OTHERS = [
    "random(out=reals)",
    "standard_normal(size, np.float32)",
    "integers(0, 100, size, np.int8)",
    "poisson(means)",
    "bytes(n)",
    "choice(1000, size)",
    "choice(100_000, size, replace=False)",
    "choice(100, size, p=next(few_odds))",
    "choice(32_000, size, p=next(many_odds))",
    "choice(32_000, size, p=same_odds)",
    "choice(4 * n, size, replace=False, p=own_odds)",
    "permutation(n)",
    "permuted(reals)",
    "shuffle(reals)",
    "shuffle(items)",
    "dirichlet([1.0, 2.0, 3.0], size)",
    "multinomial(20, [0.2, 0.3, 0.5], size)",
    "multinomial(1000, sixteenths, size)",
    "multivariate_normal(means3, cov3, size)",
    "multivariate_hypergeometric([160, 80, 40], 60, size)",
]


def _calls() -> Iterator[tuple[str, str]]:
    """Each call's title and text. An array as the first parameter has a row of its own."""
    for method, given in LAWS.items():
        numbers = [repr(each) for each in given]
        yield (
            f"{method}({', '.join(numbers)})",
            f"{method}({', '.join([*numbers, 'size'])})",
        )
        if given:
            yield (
                f"{method}({', '.join(['array', *numbers[1:]])})",
                f"{method}({', '.join([f'arrays[{method!r}]', *numbers[1:]])})",
            )
    yield from zip(OTHERS, OTHERS, strict=True)


CALLS = dict(_calls())
ARRAY_CALLS = {title: call for title, call in CALLS.items() if "(array" in title}


def _names(n: int) -> dict[str, object]:
    chance = np.random.default_rng(1)

    def odds(count: int) -> object:
        weights = chance.random(count)
        return weights / weights.sum()

    def near(number: float) -> object:
        """Unequal, as real data is, so that neither side can keep a law's constants."""
        if isinstance(number, int):
            return number + np.arange(n) % 7
        return number * np.linspace(0.95, 1.05, n)

    return {
        "np": np,
        "n": n,
        "size": None if n == 1 else n,
        "arrays": {method: near(given[0]) for method, given in LAWS.items() if given},
        "reals": np.zeros(n),
        "items": list(range(n)),
        "means": np.linspace(1, 30, n),
        "sixteenths": np.full(16, 1 / 16),
        "means3": np.zeros(3),
        "cov3": np.eye(3) + 0.5,
        "few_odds": itertools.cycle([odds(100) for _ in range(97)]),
        "many_odds": itertools.cycle([odds(32_000) for _ in range(97)]),
        "same_odds": odds(32_000),
        "own_odds": odds(4 * n),
    }


def host_calls() -> Iterator[Measurement]:
    """Calls a second on one thread, in rounds that take turns with NumPy's, so drift is shared."""
    generators = {PYTHON: gridrand.Generator(1, threads=1), NUMPY: np.random.default_rng(1)}
    for n in (*SIZES, LONG_ARRAY):
        names = _names(n)
        for title, call in (CALLS if n in SIZES else ARRAY_CALLS).items():
            timers = {
                who: timeit.Timer(
                    f"rng.{call}", timer=time.thread_time, globals=names | {"rng": rng}
                )
                for who, rng in generators.items()
            }
            slowest = max(min(timer.repeat(2, 1)) for timer in timers.values())
            calls = int(2e-3 / max(slowest, 1e-6)) + 1
            rounds = [
                {who: timer.timeit(calls) for who, timer in timers.items()} for _ in range(15)
            ]
            for who in timers:
                yield f"{title}, {n}", who, calls / float(np.median([each[who] for each in rounds]))


def host_table(rates: Mapping[str, Mapping[str, float]]) -> list[tuple[str, ...]]:
    """Microseconds a call: ours, NumPy's, and how many times as fast we are."""

    def cell(title: str, n: int) -> str:
        ours, theirs = (rates[f"{title}, {n}"][who] for who in (PYTHON, NUMPY))
        if ours / theirs < python_aim(n):
            print(f"{title}, {n}: short of its aim, {python_aim(n):.2g}x", file=sys.stderr)
        times = f"{MICROSECONDS.show(ours)} / {MICROSECONDS.show(theirs)}"
        return f"{times}: {ours / theirs:.2f}x"

    sizes = (f"{n:,} value{'s' * (n > 1)}" for n in SIZES)
    lines = [(f"`{title}`", *(cell(title, n) for n in SIZES)) for title in CALLS]
    return [(f"Python, us a call: ours / {NUMPY}", *sizes), *lines]


def array_table(rates: Mapping[str, Mapping[str, float]]) -> list[tuple[str, ...]]:
    """Nanoseconds a value, where each has a parameter of its own."""
    lines: list[tuple[str, ...]] = []
    ratios = []
    for title in ARRAY_CALLS:
        ours, theirs = (
            rates[f"{title}, {LONG_ARRAY}"][who] * LONG_ARRAY for who in (PYTHON, NUMPY)
        )
        ratios.append(ours / theirs)
        if ours < theirs:
            print(f"{title}, {LONG_ARRAY}: short of its aim, 1x", file=sys.stderr)
        times = (NANOSECONDS.show(ours), NANOSECONDS.show(theirs))
        lines.append((f"`{title}`", *times, f"{ours / theirs:.2f}x"))
    mean = statistics.geometric_mean(ratios)
    if mean < ARRAY_AIM:
        print(f"arrays of parameters: short of their aim, {ARRAY_AIM}x", file=sys.stderr)
    heading = (f"Python, {LONG_ARRAY:,} parameters, ns a value", "ours", NUMPY, "ratio")
    return [heading, *lines, ("geometric mean", "", "", f"{mean:.2f}x")]


def gpu_fills() -> Iterator[Measurement]:
    """Under the keys of the native fills, so that they meet the same peers."""
    if importlib.util.find_spec("torch") is None:
        return
    import torch

    rng = gridrand.Generator(1234)
    memory = torch.empty(GPU_BYTES, dtype=torch.uint8, device="cuda")
    calls = {"bits": partial(rng.bits, out=memory.view(torch.uint32))}
    methods: dict[str, Callable[..., Tensor]] = {
        "uniform": rng.random,
        "normal": rng.normal,
        "exponential": rng.exponential,
    }
    for law, method in methods.items():
        calls[f"{law}-f32"] = partial(method, out=memory.view(torch.float32))
        calls[f"{law}-f64"] = partial(method, out=memory.view(torch.float64))
    for key, call in calls.items():
        yield key, PYTHON, GPU_BYTES * calls_per_second(call, 5, torch.cuda.synchronize)

    def out(dtype: object) -> Tensor:
        return memory.view(dtype)[:LAW_VALUES]

    def same(value: float, dtype: object = torch.float32) -> Tensor:
        return torch.full((LAW_VALUES,), value, dtype=dtype, device="cuda")

    counts = out(torch.int32)
    calls = {
        "normal-bf16": partial(rng.normal, out=out(torch.bfloat16)),
        "integers": partial(rng.integers, 1000, out=counts),
        "gamma-f32": partial(rng.gamma, 2.5, out=out(torch.float32)),
        "gamma-f64": partial(rng.gamma, 2.5, out=out(torch.float64)),
        "poisson-table-10": partial(rng.categorical, gridrand.poisson_table(10), out=counts),
        "each-poisson-10": partial(rng.poisson, same(10), out=counts),
        "each-poisson-1000": partial(rng.poisson, same(1000), out=counts),
        "each-binomial": partial(rng.binomial, same(1000, torch.int64), same(0.3), out=counts),
        "permutation": partial(rng.permutation, LAW_VALUES, out=out(torch.int64)),
    }
    for key, call in calls.items():
        yield (
            key,
            PYTHON,
            LAW_VALUES * calls_per_second(call, 5, torch.cuda.synchronize),
        )
    few = out(torch.float32)[:4096]
    for key, who, call in [
        ("small-fill", PYTHON, partial(rng.normal, out=few)),
        ("small-fill-python", "PyTorch", few.normal_),
    ]:
        yield key, who, calls_per_second(call, 1000, torch.cuda.synchronize)
