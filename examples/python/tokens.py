import numpy as np

import gridrand

logits = gridrand.default_rng(0).normal(0, 3, (4, 50_000), np.float32)  # a model's output
seeds = np.array([11, 22, 33, 44])  # each request brings its own
steps = np.array([0, 17, 3, 250])  # how many tokens each has had

print(gridrand.sample_logits(logits, seeds, steps, temperature=0.8, top_k=40))
print(gridrand.sample_logits(logits[2], seeds[2], steps[2], temperature=0.8, top_k=40))
