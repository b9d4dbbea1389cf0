"""A model that cannot be compiled, since it calls LAPACK: the greatest eigenvalue of a matrix."""

import numpy as np
from numpy.typing import NDArray

import gridrand
from gridrand import monte_carlo as mc


def greatest_eigenvalue(rng: gridrand.Generator, n: int) -> NDArray[np.float64]:
    entries = rng.normal(size=(n, 2, 2))
    return np.linalg.eigvalsh(entries + entries.mT)[:, -1]


found = mc.estimate(
    greatest_eigenvalue, 2**18, seed=1, vectorized=True, method="quasi", dimensions=4
)
print(found)
