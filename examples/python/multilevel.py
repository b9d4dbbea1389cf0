"""A European call by Giles's multilevel Monte Carlo (2008). Black and Scholes give 10.4506."""

import math
import sys

import gridrand
from gridrand import monte_carlo as mc
from gridrand.math import exp

SPOT, STRIKE, RATE, VOLATILITY = 100.0, 100.0, 0.05, 0.2
LEVELS = 10  # the finest has 512 steps, which leave a bias of about 0.001


def growth(time: float, noise: float) -> float:
    """One of Milstein's steps."""
    return 1 + RATE * time + VOLATILITY * noise + VOLATILITY**2 / 2 * (noise * noise - time)


def payoff(price: float) -> float:
    return max(price - STRIKE, 0.0) * exp(-RATE)


def correction(rng: gridrand.Generator, steps: int) -> float:
    """What a path of so many steps adds to one of half as many, with the same noise."""
    if steps == 1:
        return payoff(SPOT * growth(1.0, rng.normal()))
    fine, coarse, time = SPOT, SPOT, 1 / steps
    spread = math.sqrt(time)
    for _ in range(steps // 2):
        first, second = spread * rng.normal(), spread * rng.normal()
        fine *= growth(time, first) * growth(time, second)
        coarse *= growth(2 * time, first + second)
    return payoff(fine) - payoff(coarse)


def price(error: float, device: str) -> tuple[float, float]:
    def run(level: int, samples: int, stage: int) -> mc.Result:
        seed, args = [1, stage, level], (2**level,)
        return mc.estimate(
            correction, samples, seed=seed, args=args, device=device, engine="philox-sfc32"
        )

    variances = [run(level, 4096, stage=0).variance for level in range(LEVELS)]
    effort = sum(math.sqrt(each * 2**level) for level, each in enumerate(variances)) / error**2
    counts = [max(effort * math.sqrt(each / 2**level), 100) for level, each in enumerate(variances)]
    found = [run(level, math.ceil(count), stage=1) for level, count in enumerate(counts)]
    return sum(each.mean for each in found), math.hypot(*(each.std_error for each in found))


if __name__ == "__main__":
    mean, error = price(0.002, sys.argv[1] if len(sys.argv) > 1 else "cpu")
    print(f"price {mean:.4f} +- {error:.4f}, known 10.4506")
