"""Births, deaths and arrivals by Gillespie's method (1977), beside the known mean."""

import math
import sys
from typing import NamedTuple

import gridrand
from gridrand import monte_carlo as mc


class Rates(NamedTuple):
    birth: float  # for each member
    death: float
    arrival: float


def population(rng: gridrand.Generator, rates: Rates, count: int, end: float) -> int:
    time = 0.0
    while True:
        weights = rates.birth * count, rates.death * count, rates.arrival
        time += rng.standard_exponential() / sum(weights)
        if time > end:
            return count
        count += -1 if rng.categorical(weights) == 1 else 1


def known_mean(rates: Rates, count: int, end: float) -> float:
    growth = rates.birth - rates.death
    settled = -rates.arrival / growth
    return settled + (count - settled) * math.exp(growth * end)


if __name__ == "__main__":
    device = sys.argv[1] if len(sys.argv) > 1 else "cpu"
    for rates in Rates(1.0, 1.1, 0.7), Rates(1.0, 0.9, 0.7):  # which compile once
        found = mc.estimate(population, 10**6, seed=1, args=(rates, 10, 3.0), device=device)
        print(f"{found.mean:.3f} +- {found.std_error:.3f}, known {known_mean(rates, 10, 3.0):.3f}")
