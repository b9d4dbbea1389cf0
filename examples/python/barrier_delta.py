"""The delta of a call that is lost at a barrier, by common random numbers."""

import math
import sys

import gridrand
from gridrand import monte_carlo as mc
from gridrand.math import exp, log, normal_cdf

STRIKE, BARRIER, RATE, VOLATILITY, DAYS = 100.0, 90.0, 0.05, 0.2, 252
DRIFT, SPREAD = (RATE - VOLATILITY**2 / 2) / DAYS, VOLATILITY / DAYS**0.5


def call(rng: gridrand.Generator, spot: float) -> float:
    height = log(spot / BARRIER)
    for _ in range(DAYS):
        height += rng.normal(DRIFT, SPREAD)
        if height <= 0:
            return 0.0
    return max(BARRIER * exp(height) - STRIKE, 0.0) * exp(-RATE)


def delta(batch_size: int, device: str) -> tuple[float, float]:
    up, down = (
        mc.sample(call, 10**6, seed=1, args=(spot,), batch_size=batch_size, device=device)
        for spot in (100.5, 99.5)
    )
    return (up - down).mean(), (up - down).std() / len(up) ** 0.5


def known_price(spot: float) -> float:
    """By reflection, with Broadie, Glasserman and Kou's shift (1997) for a daily barrier."""

    def plain_call(start: float) -> float:
        d = (math.log(start / STRIKE) + RATE) / VOLATILITY + VOLATILITY / 2
        return float(start * normal_cdf(d) - STRIKE * exp(-RATE) * normal_cdf(d - VOLATILITY))

    ratio = BARRIER * math.exp(-0.5826 * SPREAD) / spot
    share: float = ratio ** (2 * RATE / VOLATILITY**2 - 1)
    return plain_call(spot) - share * plain_call(spot * ratio**2)


if __name__ == "__main__":
    known = known_price(100.5) - known_price(99.5)
    for name, size in ("the usual batches", 0), ("batch_size=1", 1):
        mean, error = delta(size, sys.argv[1] if len(sys.argv) > 1 else "cpu")
        print(f"{name}: {mean:.4f} +- {error:.4f}, known {known:.4f}")
