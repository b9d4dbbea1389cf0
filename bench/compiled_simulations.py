"""Simulations as users write them. Each runs unchanged on our generator and on NumPy's."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from compiled_jobs import DRIFT, RATE, SPREAD, STEPS
from gridrand import Generator
from gridrand import monte_carlo as mc

f32 = np.float32
DISCOUNT = math.exp(-RATE)


def option(rng: Generator) -> float:
    """An Asian call, in float32."""
    logarithm = total = f32(0)
    for _ in range(STEPS):
        logarithm += DRIFT + SPREAD * rng.standard_normal(dtype=f32)
        total += np.exp(logarithm)
    return DISCOUNT * max(100.0 * float(total) / STEPS - 100.0, 0.0)


def slab(rng: Generator, thickness: float, albedo: float) -> bool:
    """Whether a particle gets through."""
    depth, cosine = 0.0, 1.0
    while True:
        depth += cosine * rng.standard_exponential()
        if depth > thickness:
            return True
        if depth < 0 or rng.random() >= albedo:
            return False
        cosine = 2 * rng.random() - 1


def claims(rng: Generator) -> float:
    """What an insurer pays over eight years, or until it reaches its limit."""
    paid = 0.0
    for year in range(8):
        if rng.random() < 0.3:
            continue
        time = rng.exponential(0.5)
        while time < 1:
            paid += (1 + 0.03 * year) * rng.exponential(2.0)
            if paid > 40:
                return 40.0
            time += rng.exponential(0.5)
    return paid


def heston(rng: Generator, strike: float, steps: int) -> float:
    """A call under stochastic volatility, by Euler's method with full truncation."""
    rate, reversion, level, noise, correlation = 0.03, 1.5, 0.04, 0.5, -0.7
    dt = 1 / steps
    logarithm, variance = math.log(100.0), 0.04
    for _ in range(steps):
        first = rng.standard_normal()
        second = correlation * first + math.sqrt(1 - correlation**2) * rng.standard_normal()
        positive = max(variance, 0.0)
        spread = math.sqrt(positive * dt)
        logarithm += (rate - positive / 2) * dt + spread * first
        variance += reversion * (level - positive) * dt + noise * spread * second
    return math.exp(-rate) * max(math.exp(logarithm) - strike, 0.0)


def barrier(rng: Generator, strike: float, floor: float) -> float:
    """A down-and-out call, watched on each of 252 days."""
    price, dt = 100.0, 1 / 252
    for _ in range(252):
        price *= math.exp(rng.normal((0.05 - 0.3**2 / 2) * dt, 0.3 * math.sqrt(dt)))
        if price <= floor:
            return 0.0
    return math.exp(-0.05) * max(price - strike, 0.0)


def photon(rng: Generator, tally: mc.Bins, albedos: NDArray[np.float64], g: float) -> float:
    """The weight that layers of tissue reflect. The tally gets what each absorbs."""
    depth, cosine, weight = 0.0, 1.0, 1.0
    while True:
        depth += cosine * rng.standard_exponential()
        if depth < 0:
            return weight
        layer = int(depth)
        if layer >= len(albedos):
            return 0.0
        tally.add(layer, weight * (1 - albedos[layer]))
        weight *= albedos[layer]
        if weight < 0.05:
            if rng.random() >= 0.25:
                return 0.0
            weight *= 4
        # Henyey and Greenstein's phase function.
        ratio = (1 - g * g) / (1 - g + 2 * g * rng.random())
        turn = (1 + g * g - ratio * ratio) / (2 * g)
        across = math.sqrt(max((1 - cosine * cosine) * (1 - turn * turn), 0.0))
        cosine = cosine * turn + across * math.cos(2 * math.pi * rng.random())


def gillespie(rng: Generator, contact: float, recovery: float) -> int:
    """How many of 200 have recovered from an epidemic by day 40, event by event."""
    susceptible, infected, recovered, time = 197, 3, 0, 0.0
    while infected > 0:
        infections = contact * susceptible * infected / 200
        total = infections + recovery * infected
        time += rng.exponential(1 / total)
        if time > 40:
            break
        if rng.random() * total < infections:
            susceptible -= 1
            infected += 1
        else:
            infected -= 1
            recovered += 1
    return recovered


def tau_leaping(rng: Generator, tau: float) -> int:
    """The proteins that a gene has made and kept, after 40 leaps."""
    messengers, proteins = 5, 100
    for _ in range(40):
        transcribed = rng.poisson(8 * tau)
        translated = rng.poisson(10 * messengers * tau)
        messengers = max(messengers + transcribed - rng.poisson(messengers * tau), 0)
        proteins = max(proteins + translated - rng.poisson(0.2 * proteins * tau), 0)
    return proteins


def metropolis(rng: Generator, step: float) -> float:
    """The mean square over a chain of 100 steps in a double well."""
    x = rng.standard_normal()
    energy, total = 2 * (x * x - 1) ** 2, 0.0
    for _ in range(100):
        proposal = x + step * rng.standard_normal()
        proposed = 2 * (proposal * proposal - 1) ** 2
        if proposed < energy or rng.random() < math.exp(energy - proposed):
            x, energy = proposal, proposed
        total += x * x
    return total / 100


class Simulation(NamedTuple):
    function: Callable[..., Any]
    samples: int
    args: tuple[Any, ...] = ()
    tally_bins: int = 0


SIMULATIONS = {
    "option": Simulation(option, 2**19),
    "slab": Simulation(slab, 2**23, (2.0, 0.5)),
    "thick slab": Simulation(slab, 2**21, (10.0, 0.95)),
    "nested loops": Simulation(claims, 2**20),
    "Heston": Simulation(heston, 2**18, (100.0, 50)),
    "barrier": Simulation(barrier, 2**17, (100.0, 85.0)),
    "photons": Simulation(photon, 2**18, (np.repeat([0.95, 0.8, 0.9], 4), 0.75), 12),
    "Gillespie": Simulation(gillespie, 2**17, (0.4, 0.2)),
    "tau-leaping": Simulation(tau_leaping, 2**16, (0.25,)),
    "Metropolis": Simulation(metropolis, 2**17, (0.8,)),
}
