"""Peers of compiled Python. Compilers would take annotations for types, so kernels have none."""

# ruff: noqa: ANN001, ANN202
# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators

from collections.abc import Callable
from functools import partial
from types import FunctionType
from typing import Any

import numpy as np

import gridrand.jit
from compiled_jobs import DRIFT, RATE, SPREAD, STEPS
from compiled_simulations import Simulation

Call = Callable[[], object]
f32 = np.float32


def triton_asian(paths: int) -> Call:
    """It keeps a sum and a sum of squares, and uses the GPU's approximate exponential."""
    import torch
    import triton
    import triton.language as tl

    @triton.jit
    def kernel(
        sums, drift, spread, discount, steps: tl.constexpr, each: tl.constexpr, width: tl.constexpr
    ):
        lane = tl.program_id(0) * width + tl.arange(0, width)
        first = tl.zeros((width,), tl.float64)
        second = tl.zeros((width,), tl.float64)
        for path in range(each):
            logarithm = tl.zeros((width,), tl.float32)
            total = tl.zeros((width,), tl.float32)
            for step in range(steps // 4):
                a, b, c, d = tl.randn4x(1 + path, lane * (steps // 4) + step)
                logarithm += drift + spread * a
                total += tl.exp(logarithm)
                logarithm += drift + spread * b
                total += tl.exp(logarithm)
                logarithm += drift + spread * c
                total += tl.exp(logarithm)
                logarithm += drift + spread * d
                total += tl.exp(logarithm)
            paid = (discount * tl.maximum(total * (100 / steps) - 100, 0)).to(tl.float64)
            first += paid
            second += paid * paid
        tl.atomic_add(sums, tl.sum(first))
        tl.atomic_add(sums + 1, tl.sum(second))

    def call() -> object:
        sums = torch.zeros(2, dtype=torch.float64, device="cuda")
        constants = float(DRIFT), float(SPREAD), float(np.exp(-RATE))
        kernel[(paths // (256 * 64),)](sums, *constants, STEPS, 64, 256)
        return sums[0].item() / paths

    return call


def numba_loop(simulation: Simulation) -> Callable[[], list[float]]:
    """It returns the mean, and then each bin's. It has NumPy's fastest engine, and fast math."""
    import numba

    compiled = partial(numba.njit, fastmath=True, error_model="numpy")
    sample = compiled(simulation.function, forceinline=True)
    tally = np.zeros(simulation.tally_bins)
    args = ((tally,) if simulation.tally_bins else ()) + simulation.args
    if simulation.tally_bins:

        @numba.extending.overload_method(numba.types.Array, "add", inline="always")
        def add(bins, place, weight):
            def added(bins, place, weight):
                bins[place] += weight

            return added

    @compiled
    def loop(rng, samples, args):
        total = 0.0
        for _ in range(samples):
            total += sample(rng, *args)
        return total

    rng = np.random.Generator(np.random.SFC64(1))

    def call() -> list[float]:
        tally[:] = 0
        total = loop(rng, simulation.samples, args)
        return [each / simulation.samples for each in (total, *tally)]

    return call


def sums_on_the_cpu(draw: Callable[[Any], Any], count: int) -> dict[str, Callable[[], float]]:
    """Each returns the mean of so many draws. They are by engine."""
    import numba

    inlined = numba.njit(draw, inline="always")

    @numba.njit
    def mean(rng):
        total = 0.0
        for _ in range(count):
            total += inlined(rng)
        return total / count

    def ours(engine):
        return numba.njit(lambda: mean(gridrand.jit.generator(1, 0, engine)))

    return {"philox": ours("philox")} | {
        each.__name__: partial(mean, np.random.Generator(each(1)))
        for each in (np.random.PCG64, np.random.SFC64)
    }


def short_sums(draws: int, count: int) -> Callable[[], float]:
    """The mean of `count` normals, with a new generator of ours for each few."""
    import numba

    @numba.njit
    def mean():
        total = 0.0
        for sequence in range(count // draws):
            rng = gridrand.jit.generator(1, sequence)
            for _ in range(draws):
                total += rng.normal()
        return total / count

    return mean  # type: ignore[no-any-return]


def sums_on_a_gpu(threads: int, each: int) -> dict[str, Call]:
    """Of f32 normals, by who."""
    import numba
    from numba_cuda_mlir import cuda
    from numba_cuda_mlir.cuda import random

    out = cuda.device_array(threads, f32)

    def launch(kernel, first):
        kernel[threads // 256, 256](first, each, out)
        cuda.synchronize()

    def ours(engine):
        @cuda.jit
        def kernel(seed, count, out):
            i = cuda.grid(1)
            rng = gridrand.jit.generator(seed, i, engine)
            total = f32(0)
            for _ in range(count):
                total += rng.standard_normal(dtype=f32)
            out[i] = total

        return lambda: launch(kernel, 1)

    # numba-cuda-mlir has the source of Numba's generator, but compiles none of it. So this does
    # what Numba does: a device function for the draw, and the states set up by one CPU thread.
    scalars = ("uint32", "uint64", "int64", "float32", "float64")
    vars(random).update({name: getattr(np, name) for name in scalars})
    plain = {k: getattr(v, "py_func", v) for k, v in vars(random).items()}

    def decorated(decorate):
        scope = dict(plain)
        for name, each in plain.items():
            if isinstance(each, FunctionType) and each.__module__ == random.__name__:
                scope[name] = decorate(FunctionType(each.__code__, scope, name, each.__defaults__))
        return scope

    normal_of = decorated(cuda.jit(device=True))["xoroshiro128p_normal_float32"]
    set_up = decorated(numba.njit)["init_xoroshiro128p_states_cpu"]

    def fresh_states():
        states = np.empty(threads, random.xoroshiro128p_dtype)
        set_up(states, 1, 0)
        return cuda.to_device(states)

    @cuda.jit
    def theirs(states, count, out):
        i = cuda.grid(1)
        total = f32(0)
        for _ in range(count):
            total += normal_of(states, i)
        out[i] = total

    ready = fresh_states()
    return {engine: ours(engine) for engine in ("philox", "philox-sfc32")} | {
        "xoroshiro128+, states ready": lambda: launch(theirs, ready),
        "xoroshiro128+, with set-up": lambda: launch(theirs, fresh_states()),
    }
