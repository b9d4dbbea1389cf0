"""Noise under torch.utils.checkpoint, which runs a layer again for the backward pass."""

import torch
from torch.utils.checkpoint import checkpoint

import gridrand

noise = gridrand.Generator(1234)


def noisy_layer(x: torch.Tensor, step: int, layer: int) -> torch.Tensor:
    rng = noise.derive(step).derive(layer)  # made inside, so both passes get the same values
    scale: torch.Tensor = rng.normal(1.0, 0.1, out=torch.empty_like(x))
    return x * scale


x = torch.ones(1000, requires_grad=True)
y = checkpoint(noisy_layer, x, 7, 0, use_reentrant=False)
y.sum().backward()
assert torch.equal(x.grad, y)
