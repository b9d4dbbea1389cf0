"""The peers that are Python libraries, measured as native/ measures the others."""

import importlib.util
import math
import os
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

Tensor = Any  # PyTorch need not be installed
Measurement = tuple[str, str, float]  # key, who, items a second

CPU_BYTES = 64 << 10
GPU_BYTES = 4 << 30
LAW_VALUES = 1 << 28
TYPES = {"f32": "float32", "f64": "float64"}
GENERATOR_METHODS = {
    "uniform": "random",
    "normal": "standard_normal",
    "exponential": "standard_exponential",
}


def calls_per_second(call: Callable[[], Any], calls: int, wait: Callable[[], Any]) -> float:
    times = []
    for _ in range(7):
        call()
        wait()
        start = time.perf_counter()
        for _ in range(calls):
            call()
        wait()
        times.append(time.perf_counter() - start)
    return calls / statistics.median(times)


def numpy_peers() -> Iterator[Measurement]:
    rng = np.random.default_rng(1234)
    for law, method in GENERATOR_METHODS.items():
        for short, dtype in TYPES.items():
            out = np.empty(CPU_BYTES // np.dtype(dtype).itemsize, dtype)
            call = partial(getattr(rng, method), dtype=dtype, out=out)
            rate = calls_per_second(call, 300, lambda: None)
            yield f"{law}-{short}", f"NumPy {np.__version__}", rate * out.size


def torch_peers() -> Iterator[Measurement]:
    import torch

    memory = torch.empty(GPU_BYTES, dtype=torch.uint8, device="cuda")
    calls = {"bits": partial(memory.view(torch.int64).random_, -(2**63), None)}
    for law in GENERATOR_METHODS:
        for short, dtype in TYPES.items():
            calls[f"{law}-{short}"] = getattr(memory.view(getattr(torch, dtype)), f"{law}_")
    for key, call in calls.items():
        yield key, "PyTorch", GPU_BYTES * calls_per_second(call, 5, torch.cuda.synchronize)


def torch_law_peers() -> Iterator[Measurement]:
    import torch

    def empty(dtype: object, extra: int = 0) -> Tensor:
        return torch.empty(LAW_VALUES + extra, dtype=dtype, device="cuda")

    def mixed(least: float, most: float) -> Tensor:
        return empty(torch.float32).uniform_(math.log(least), math.log(most)).exp_()

    def same(value: float, dtype: object = torch.float32) -> Tensor:
        return empty(dtype).fill_(value)

    def choose(weights: int) -> Callable[[], Any]:
        table = torch.rand(weights, device="cuda")
        return partial(torch.multinomial, table, LAW_VALUES, replacement=True)

    def order(extra: int) -> Callable[[], Any]:
        return partial(torch.randperm, LAW_VALUES + extra, out=empty(torch.int64, extra))

    # Each makes its arrays when its turn comes.
    makers: dict[str, Callable[[], Callable[[], Any]]] = {
        "normal-bf16": lambda: empty(torch.bfloat16).normal_,
        "integers": lambda: partial(empty(torch.int32).random_, 0, 1000),
        "gamma-f32": lambda: partial(torch._standard_gamma, same(2.5)),
        "gamma-f64": lambda: partial(torch._standard_gamma, same(2.5, torch.float64)),
        "categorical-1e3": lambda: choose(10**3),
        "categorical-1e7": lambda: choose(10**7),
        "each-poisson-10": lambda: partial(torch.poisson, same(10)),
        "each-poisson-1000": lambda: partial(torch.poisson, same(1000)),
        "each-poisson-mixed": lambda: partial(torch.poisson, mixed(0.1, 1e4)),
        "each-binomial": lambda: partial(torch.binomial, same(1000), same(0.3)),
        "each-binomial-mixed": lambda: partial(
            torch.binomial, mixed(1, 1e4).floor_(), mixed(0.01, 1)
        ),
        "each-gamma-mixed": lambda: partial(torch._standard_gamma, mixed(0.1, 10)),
        "permutation": lambda: order(0),
        "permutation-odd": lambda: order(1),
    }
    for key, make in makers.items():
        yield key, "PyTorch", LAW_VALUES * calls_per_second(make(), 2, torch.cuda.synchronize)
    torch.cuda.empty_cache()


def cupy_law_peers() -> Iterator[Measurement]:
    import cupy

    for engine in ("XORWOW", "Philox4x3210"):
        rng = cupy.random.Generator(getattr(cupy.random, engine)(1234))
        calls = {
            "integers": partial(rng.integers, 0, 1000, LAW_VALUES, "int32"),
            "gamma-f32": partial(rng.standard_gamma, 2.5, LAW_VALUES, "float32"),
            "gamma-f64": partial(rng.standard_gamma, 2.5, LAW_VALUES),
            "each-poisson-10": partial(rng.poisson, cupy.full(LAW_VALUES, 10.0)),
            "each-poisson-1000": partial(rng.poisson, cupy.full(LAW_VALUES, 1000.0)),
            "each-binomial": partial(
                rng.binomial, cupy.full(LAW_VALUES, 1000), cupy.full(LAW_VALUES, 0.3)
            ),
        }
        for key, call in calls.items():
            rate = calls_per_second(call, 1, cupy.cuda.Device().synchronize)
            yield key, f"CuPy {engine}", LAW_VALUES * rate


def cupy_peers() -> Iterator[Measurement]:
    import cupy

    memory = cupy.empty(GPU_BYTES, "uint8")
    for engine in ("XORWOW", "Philox4x3210"):
        rng = cupy.random.Generator(getattr(cupy.random, engine)(1234))
        for law, method in GENERATOR_METHODS.items():
            for short, dtype in TYPES.items():
                out = memory.view(dtype)
                call = partial(getattr(rng, method), size=out.size, dtype=dtype, out=out)
                rate = calls_per_second(call, 2, cupy.cuda.Device().synchronize)
                yield f"{law}-{short}", f"CuPy {engine}", GPU_BYTES * rate


def jax_peers() -> Iterator[Measurement]:
    os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"
    import jax

    jax.config.update("jax_enable_x64", True)
    latest: list[Any] = [None]

    def run(sample: Callable[[object], object], seed: object) -> None:
        latest[0] = sample(seed)

    samplers = {"bits": ("bits", "uint32")}
    samplers |= {
        f"{law}-{short}": (law, TYPES[short]) for law in GENERATOR_METHODS for short in TYPES
    }
    for engine in ("threefry2x32", "rbg"):
        for key, (law, dtype) in samplers.items():
            shape = (GPU_BYTES // np.dtype(dtype).itemsize,)
            sample = jax.jit(partial(getattr(jax.random, law), shape=shape, dtype=dtype))
            call = partial(run, sample, jax.random.key(1234, impl=engine))
            rate = calls_per_second(call, 3, lambda: latest[0].block_until_ready())
            yield key, f"JAX {engine}", GPU_BYTES * rate
        light = {
            "normal-bf16": partial(jax.random.normal, dtype="bfloat16"),
            "integers": partial(jax.random.randint, minval=0, maxval=1000, dtype="int32"),
        }
        for key, law_sample in light.items():
            sample = jax.jit(partial(law_sample, shape=(LAW_VALUES,)))
            call = partial(run, sample, jax.random.key(1234, impl=engine))
            rate = calls_per_second(call, 3, lambda: latest[0].block_until_ready())
            yield key, f"JAX {engine}", LAW_VALUES * rate


def gpu_peers() -> Iterator[Measurement]:
    libraries = {
        "torch": (torch_peers, torch_law_peers),
        "cupy": (cupy_peers, cupy_law_peers),
        "jax": (jax_peers,),
    }
    for module, groups in libraries.items():
        if importlib.util.find_spec(module):
            for peers in groups:
                yield from peers()
        else:
            print(f"{module} is not installed, so it is not among the peers", file=sys.stderr)
