"""The Python package beside NumPy on the host, and beside PyTorch on a GPU."""

import importlib.util
import timeit
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

import gridrand
from python_peers import GPU_BYTES, LAW_VALUES, Measurement, Tensor, calls_per_second
from rows import PYTHON

SMALL_CALLS = {
    "random(100)": "rng.random(100)",
    "random(out=)": "rng.random(out=out)",
    "normal(size=100)": "rng.normal(size=100)",
    "standard_normal(100, float32)": "rng.standard_normal(100, np.float32)",
    "exponential(2.0, 100)": "rng.exponential(2.0, 100)",
    "integers(0, 1000, 100)": "rng.integers(0, 1000, 100)",
    "gamma(2.5, size=100)": "rng.gamma(2.5, size=100)",
    "geometric(0.1, 100)": "rng.geometric(0.1, 100)",
    "poisson(10, 100)": "rng.poisson(10, 100)",
    "poisson(100 means)": "rng.poisson(means)",
    "choice(1000, 100)": "rng.choice(1000, 100)",
    "permutation(100)": "rng.permutation(100)",
}


def small_calls() -> Iterator[Measurement]:
    arrays = {"np": np, "out": np.empty(100), "means": np.linspace(1, 30, 100)}
    generators = {
        PYTHON: gridrand.Generator(1),
        f"NumPy {np.__version__}": np.random.default_rng(1),
    }
    for key, call in SMALL_CALLS.items():
        timers = {
            who: timeit.Timer(call, globals=arrays | {"rng": rng})
            for who, rng in generators.items()
        }
        rounds = [{who: timer.timeit(2000) for who, timer in timers.items()} for _ in range(15)]
        for who in timers:
            yield key, who, 2000 / float(np.median([each[who] for each in rounds]))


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
    small = partial(rng.random, out=out(torch.float32)[:4096])
    yield "small-fill", PYTHON, calls_per_second(small, 1000, torch.cuda.synchronize)
