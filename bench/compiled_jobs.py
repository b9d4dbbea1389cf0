"""The jobs of compiled_on_cuda.py, with the arithmetic of native/python_peer.cpp."""

from typing import Any

import numpy as np

from gridrand import Generator, math

f32 = np.float32
STEPS, RATE, VOLATILITY = 64, f32(0.05), f32(0.2)
DRIFT, SPREAD = (RATE - VOLATILITY * VOLATILITY / f32(2)) / f32(STEPS), VOLATILITY / f32(8)


def asian(rng: Generator) -> Any:  # noqa: ANN401
    logarithm = total = f32(0)
    for _ in range(STEPS):
        logarithm += rng.normal(DRIFT, SPREAD, dtype=f32)
        total += math.exp(logarithm)
    return math.max(math.fma(total * f32(1 / STEPS), 100, -100), 0) * math.exp(-RATE)


def slab(rng: Generator) -> tuple[bool, bool, bool, bool]:
    depth, cosine, first = 0.0, 1.0, True
    while True:
        depth = math.fma(cosine, rng.exponential(), depth)
        if depth > 2:
            return True, False, False, first
        if depth < 0:
            return False, True, False, False
        if rng.random() >= 0.5:
            return False, False, True, False
        cosine, first = rng.uniform(-1, 1), False


def dart(rng: Generator) -> float:
    x, y = rng.random(dtype=f32), rng.random(dtype=f32)
    return 4.0 if x * x + y * y < 1 else 0.0
