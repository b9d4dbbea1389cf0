"""A call on the average price of a share, to a given error, in float32."""

import sys

import numpy as np

import gridrand
from gridrand import monte_carlo as mc
from gridrand.math import exp

STEPS, RATE, VOLATILITY = 64, 0.05, 0.2
DRIFT, SPREAD = (RATE - VOLATILITY**2 / 2) / STEPS, VOLATILITY / STEPS**0.5


def path(rng: gridrand.Generator, spot: float, strike: float) -> tuple[float, float]:
    """What the call pays, and the last price. Both are discounted to today."""
    logarithm = total = np.float32(0)
    for _ in range(STEPS):
        logarithm += rng.normal(DRIFT, SPREAD, dtype=np.float32)
        total += exp(logarithm)
    paid = max(spot * total / STEPS - strike, 0.0)
    return paid * exp(-RATE), spot * exp(logarithm) * exp(-RATE)


found = mc.estimate(
    path,
    samples=10**10,
    seed=1,
    args=(100.0, 100.0),
    device=sys.argv[1] if len(sys.argv) > 1 else "cpu",
    engine="philox-sfc32",
    target_error=0.005,
    controls={1: 100.0},  # a discounted price keeps its mean
    quantiles=[0.99],
)
print(found)
