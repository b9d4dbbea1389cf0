"""A fission chain in which each neutron has a stream of its own. Its mean size is 1 / (1 - k)."""

import sys

import numpy as np

import gridrand.jit
from gridrand import monte_carlo as mc

DEEPEST = 64  # a chain that passed this would end the run with an IndexError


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
    """The same samples, with no list, so it runs in lanes. Each turn follows one neutron."""
    parents = np.empty((DEEPEST, 3), np.uint64)  # the addresses of those with children to come
    places, unborn = np.empty(DEEPEST), np.empty(DEEPEST, np.int64)
    own, place, top = rng.split(), 0.0, -1
    size, reach = 0, 0.0
    while True:
        place += own.laplace()
        size, reach = size + 1, max(reach, abs(place))
        children = own.poisson(k)
        if children > 0:
            top += 1
            parents[top, 0], parents[top, 1], parents[top, 2] = own.seed, own.sequence, own.position
            places[top], unborn[top] = place, children
        if top < 0:
            return size, reach
        parent = gridrand.jit.generator(parents[top, 0], parents[top, 1], position=parents[top, 2])
        own, place = parent.split(), places[top]
        parents[top, 2] = parent.position
        unborn[top] -= 1
        if unborn[top] == 0:
            top -= 1


if __name__ == "__main__":
    device = sys.argv[1] if len(sys.argv) > 1 else "cpu"
    found, in_arrays = (
        mc.estimate(function, 10**6, seed=1, args=(0.8,), device=device)
        for function in (chain, chain_in_arrays)
    )
    print(f"{found}\nthe same in arrays: {in_arrays == found}")
