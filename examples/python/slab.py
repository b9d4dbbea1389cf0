"""Particles enter a slab of several layers head on. How many pass, and where do the others stop?"""

import sys

import numpy as np
from numpy.typing import NDArray

import gridrand
from gridrand import monte_carlo as mc


def particle(rng: gridrand.Generator, tally: mc.Bins, albedos: NDArray[np.float64]) -> bool:
    """Each layer is half a mean free path thick, and has its own chance to scatter."""
    depth, cosine = 0.0, 1.0
    while True:
        depth += cosine * rng.exponential()
        layer = int(2 * depth)
        if depth < 0 or layer >= len(albedos):
            return depth > 0
        if rng.random() >= albedos[layer]:
            tally.add(layer, 1.0)
            return False
        cosine = rng.uniform(-1, 1)


albedos = np.array([0.9, 0.9, 0.2, 0.2, 0.5, 0.5])
device = sys.argv[1] if len(sys.argv) > 1 else "cpu"
found = mc.estimate(particle, 10**7, seed=1, args=(albedos,), tally_bins=6, device=device)
print(found)
for layer, stopped in enumerate(found.tally):
    print(f"layer {layer}: {stopped.mean:.4f} +- {stopped.std_error:.4f}")
