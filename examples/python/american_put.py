"""An American put by Longstaff and Schwartz's least squares (2001), whose table gives 4.478."""

import sys

import numpy as np
from numpy.typing import NDArray

import gridrand
from gridrand import monte_carlo as mc
from gridrand.math import exp

SPOT, STRIKE, RATE, VOLATILITY, DATES = 36.0, 40.0, 0.06, 0.2, 50
DRIFT, SPREAD = (RATE - VOLATILITY**2 / 2) / DATES, VOLATILITY / DATES**0.5
DISCOUNT = exp(-RATE / DATES)


def path(rng: gridrand.Generator) -> NDArray[np.float64]:
    prices, price = np.empty(DATES), SPOT
    for date in range(DATES):
        price *= exp(rng.normal(DRIFT, SPREAD))
        prices[date] = price
    return prices


def fit(paths: NDArray[np.float64]) -> NDArray[np.float64]:
    """For each date, what waiting is worth, as a cubic in what exercise would pay."""
    cubics, gains = np.zeros((DATES, 4)), np.subtract(STRIKE, paths.T, order="C")
    cash = np.maximum(gains[-1], 0)
    for date in reversed(range(DATES - 1)):
        cash *= DISCOUNT
        (paying,) = np.nonzero(gains[date] > 0)
        gain = gains[date, paying]
        powers = np.stack([np.ones_like(gain), gain, gain * gain, gain * gain * gain])
        cubics[date] = np.linalg.solve(powers @ powers.T, powers @ cash[paying])
        exercised = paying[gain > cubics[date] @ powers]
        cash[exercised] = gains[date, exercised]
    return cubics


def put(rng: gridrand.Generator, cubics: NDArray[np.float64]) -> float:
    price, discount = SPOT, 1.0
    for date in range(DATES):
        price *= exp(rng.normal(DRIFT, SPREAD))
        discount *= DISCOUNT
        gain, c = STRIKE - price, cubics[date]
        if gain > max(c[0] + gain * (c[1] + gain * (c[2] + gain * c[3])), 0.0):
            return gain * discount
    return 0.0


def price(device: str) -> mc.Result:
    paths = mc.sample(path, 100_000, seed=1, device=device)
    return mc.estimate(put, 4_000_000, seed=2, args=(fit(paths),), device=device)


if __name__ == "__main__":
    found = price(sys.argv[1] if len(sys.argv) > 1 else "cpu")
    print(f"price {found.mean:.4f} +- {found.std_error:.4f}, known 4.478")
