"""The Python package on NumPy arrays."""

import numpy as np

import gridrand

rng = gridrand.Generator(1234)
noise = rng.normal(size=(1024, 512), dtype=np.float32)
dice = rng.integers(1, 7, size=10)
photons = rng.poisson([0.5, 30, 4000], size=(100, 3))

# Each worker makes its own rows, and they agree with the whole.
shard = np.empty((256, 512), np.float32)
gridrand.Generator(1234).normal(size=(1024, 512), part=np.s_[256:512], out=shard)
assert (shard == noise[256:512]).all()

points = gridrand.Sobol(8, seed=1234).random(1024)
counts = rng.categorical(gridrand.poisson_table(10), size=1000)
