"""Random walks in a parallel loop of your own. Each has a sequence, and there is no state array."""

import numba
import numpy as np
from numpy.typing import NDArray

import gridrand.jit


@numba.njit(parallel=True)
def walk(seed: int, ends: NDArray[np.float64]) -> None:
    for i in numba.prange(len(ends)):
        rng = gridrand.jit.generator(seed, i)
        for _ in range(100):
            ends[i] += rng.normal()


ends = np.zeros(10_000)
walk(1234, ends)
assert ends[7] == gridrand.Generator(1234, 7).normal(size=100).cumsum()[-1]
print(f"the spread after 100 steps is {ends.std():.2f}")
