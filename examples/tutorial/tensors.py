import numpy as np
import torch

import gridrand

device = "cuda" if torch.cuda.is_available() and gridrand.has_cuda else "cpu"
weights = torch.empty(1024, 1024, device=device)
gridrand.default_rng(1234).normal(0, 0.02, out=weights)

on_host = gridrand.default_rng(1234).normal(0, 0.02, (1024, 1024), np.float32)
print(np.array_equal(weights.cpu().numpy(), on_host))
