"""The option and the slab in Dr.Jit, on one thread. Each takes a count and returns the mean.

Its decorator sees only globals, so these have a module of their own.
"""

# mypy: allow-untyped-decorators

import drjit as dr
from drjit.llvm import PCG32, Bool, Float, Float64, UInt32

from compiled_jobs import DRIFT, SPREAD, STEPS
from compiled_simulations import DISCOUNT

EACH = 256  # the samples of a lane that is refilled

if not dr.has_backend(dr.JitBackend.LLVM):
    raise ImportError("Dr.Jit found no LLVM")
dr.set_thread_count(1)


@dr.syntax
def option(samples: int) -> float:
    rng = PCG32(samples)
    logarithm, total, step = dr.zeros(Float, samples), dr.zeros(Float, samples), UInt32(0)
    while step < STEPS:
        logarithm += dr.fma(rng.next_float32_normal(), float(SPREAD), float(DRIFT))
        total += dr.exp(logarithm)
        step += 1
    return DISCOUNT * float(dr.mean(dr.maximum(dr.fma(total, 100 / STEPS, -100), 0))[0])


@dr.syntax
def slab(samples: int, thickness: float, albedo: float) -> float:
    rng = PCG32(samples)
    depth, cosine = dr.zeros(Float64, samples), dr.ones(Float64, samples)
    goes_on = dr.full(Bool, True, samples)
    while goes_on:
        depth = dr.fma(-cosine, dr.log(1 - rng.next_float64()), depth)
        goes_on = (depth >= 0) & (depth <= thickness) & (rng.next_float64() < albedo)
        cosine = dr.fma(rng.next_float64(), 2, -1)
    return float(dr.count(depth > thickness)[0]) / samples


@dr.syntax
def refilled_slab(samples: int, thickness: float, albedo: float) -> float:
    """A lane that ends a sample starts its next one at once."""
    lanes = samples // EACH
    rng = PCG32(lanes)
    depth, cosine = dr.zeros(Float64, lanes), dr.ones(Float64, lanes)
    done, through = dr.zeros(UInt32, lanes), dr.zeros(UInt32, lanes)
    while done < EACH:
        depth = dr.fma(-cosine, dr.log(1 - rng.next_float64()), depth)
        goes_on = (depth >= 0) & (depth <= thickness) & (rng.next_float64() < albedo)
        through += UInt32(depth > thickness)
        done += UInt32(~goes_on)
        depth = dr.select(goes_on, depth, 0)
        cosine = dr.select(goes_on, dr.fma(rng.next_float64(), 2, -1), 1)
    return float(dr.sum(through)[0]) / samples
