"""A fission chain in which each neutron has a stream of its own. Its mean size is 1 / (1 - k)."""

import sys

import numpy as np

import gridrand.jit
from gridrand import monte_carlo as mc


def chain(rng: gridrand.Generator, k: float) -> tuple[int, float]:
    """How many neutrons the chain has, and how far from its start the furthest is absorbed."""
    waiting = [(rng.split(), 0.0)]
    size, reach = 0, 0.0
    while waiting:
        own, place = waiting.pop()
        place += own.laplace()
        size, reach = size + 1, max(reach, abs(place))
        for _ in range(own.poisson(k)):
            waiting.append((own.split(), place))
    return size, reach


def chain_in_arrays(rng: gridrand.Generator, k: float) -> tuple[int, float]:
    """The same samples. With no list it runs in lanes, and a child is kept as its address."""
    addresses, places = np.empty((80, 2), np.uint64), np.empty(80)
    own, place, waiting = rng.split(), 0.0, 0
    size, reach = 0, 0.0
    while True:
        place += own.laplace()
        size, reach = size + 1, max(reach, abs(place))
        for _ in range(own.poisson(k)):
            child = own.split()
            addresses[waiting, 0], addresses[waiting, 1] = child.seed, child.sequence
            places[waiting] = place
            waiting += 1
        if waiting == 0:
            return size, reach
        waiting -= 1
        own = gridrand.jit.generator(addresses[waiting, 0], addresses[waiting, 1])
        place = places[waiting]


if __name__ == "__main__":
    device = sys.argv[1] if len(sys.argv) > 1 else "cpu"
    for function in chain, chain_in_arrays:
        print(mc.estimate(function, 10**6, seed=1, args=(0.8,), device=device))
