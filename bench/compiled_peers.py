"""Kernels for compiled.py. Their compilers would take annotations for types, so they have none."""

# ruff: noqa: ANN001, ANN202
# mypy: allow-untyped-defs, allow-incomplete-defs, allow-untyped-calls, allow-untyped-decorators

from collections.abc import Callable
from types import FunctionType

import numpy as np

import gridrand.jit
from compiled_jobs import DRIFT, RATE, SPREAD, STEPS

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


def sums_on_the_cpu(count: int) -> dict[tuple[str, str], Call]:
    """By law and by who."""
    import numba

    def summing(draw):
        @numba.njit
        def numpys(rng):
            total = 0.0
            for _ in range(count):
                total += draw(rng)
            return total

        def ours(engine):
            return numba.njit(lambda: numpys(gridrand.jit.generator(1, 0, engine)))

        theirs = np.random.default_rng(1)
        return {e: ours(e) for e in ("philox", "philox-sfc32")} | {
            "NumPy's PCG64": lambda: numpys(theirs)
        }

    laws = {"uniform": lambda rng: rng.random(), "normal": lambda rng: rng.normal()}
    return {
        (law, who): call
        for law, draw in laws.items()
        for who, call in summing(numba.njit(draw)).items()
    }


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
