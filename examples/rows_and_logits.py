"""Correlated normals, shares with their own parameters, and tokens that no batch can change."""

import numpy as np

import gridrand

rng = gridrand.default_rng(1234)
returns = rng.multivariate_normal([0.05, 0.03], [[0.04, 0.01], [0.01, 0.01]], 100_000)
shares = rng.dirichlet([[1, 1, 1], [10, 1, 0]])  # each row has its own alpha
print(f"correlation {np.corrcoef(returns.T)[0, 1]:.2f}; last share {shares[1, 2]}")

logits = rng.normal(0, 3, (8, 50_000), np.float32)  # or a tensor on a GPU
seeds = np.arange(8)  # one for each request
tokens = gridrand.sample_logits(logits, seeds, steps=0, temperature=0.8)
assert tokens[5] == gridrand.sample_logits(logits[5], 5, 0, 0.8)  # the same when alone
print("tokens", *tokens)
