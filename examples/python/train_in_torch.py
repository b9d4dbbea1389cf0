"""A noisy training loop in PyTorch, whose noise is the same on a CPU and on a GPU."""

import zlib

import torch

import gridrand.torch as grt

SEED = 2**63 + 2027


def loss(weights: torch.Tensor, step: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    inputs = grt.normal(SEED, 3 * step, (256, 4))  # on the device of step
    targets = inputs @ torch.arange(4.0, device=step.device)
    dropped = grt.dropout(inputs, SEED, 3 * step + 1, p=0.05)
    noisy = grt.normal(SEED, 3 * step + 2, loc=weights, scale=0.01)  # loc has a gradient
    return torch.mean((dropped @ noisy - targets) ** 2), dropped


compiled = torch.compile(loss, fullgraph=True)

for device in ["cpu", "cuda"] if torch.cuda.is_available() else ["cpu"]:
    weights, noise = torch.zeros(4, device=device, requires_grad=True), 0
    optimizer = torch.optim.SGD([weights], lr=0.05)
    for step in range(100):
        optimizer.zero_grad()
        error, dropped = compiled(weights, torch.tensor(step, device=device))
        error.backward()
        optimizer.step()
        noise = zlib.crc32(dropped.numpy(force=True).tobytes(), noise)
    print(f"weights {[round(each) for each in weights.tolist()]}, noise {noise:08x}")
