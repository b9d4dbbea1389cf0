import numpy as np

import gridrand

rng = gridrand.default_rng(1234)
print(rng.integers(1, 7, size=8))
print(rng.gamma([0.5, 2.0, 50.0], size=(2, 3)).round(1))

# Two calls give what one call would.
rng = gridrand.default_rng(1234)
parts = np.concatenate([rng.normal(size=700), rng.normal(size=300)])
print(np.array_equal(parts, gridrand.default_rng(1234).normal(size=1000)))
