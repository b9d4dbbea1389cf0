"""The peers that are Python libraries, measured as native/ measures the others."""

import importlib.util
import os
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

Measurement = tuple[str, str, float]  # key, who, items a second

CPU_BYTES = 64 << 10
GPU_BYTES = 4 << 30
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


def gpu_peers() -> Iterator[Measurement]:
    for module, peers in ("torch", torch_peers), ("cupy", cupy_peers), ("jax", jax_peers):
        if importlib.util.find_spec(module):
            yield from peers()
        else:
            print(f"{module} is not installed, so it is not among the peers", file=sys.stderr)
