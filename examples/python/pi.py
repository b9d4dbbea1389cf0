"""Pi, by darts. `python pi.py cuda` gets the same bits from a GPU."""

import sys

import gridrand
from gridrand import monte_carlo as mc


def dart(rng: gridrand.Generator) -> float:
    x, y = rng.random(), rng.random()
    return 4.0 if x * x + y * y < 1 else 0.0


device = sys.argv[1] if len(sys.argv) > 1 else "cpu"
found = mc.estimate(dart, samples=10**8, seed=1, device=device)
print(found)
