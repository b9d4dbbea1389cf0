"""Finding the one sample in a million that goes wrong."""

import gridrand
from gridrand import monte_carlo as mc


def log_price(rng: gridrand.Generator, shows: bool) -> float:
    price = rng.normal(100, 20)
    if shows:
        print("price", price)
    return gridrand.math.log(price)


try:
    mc.estimate(log_price, samples=10**8, seed=1, args=(False,))
except mc.SampleError as error:
    print(error)
    mc.replay(log_price, error.where, seed=error.seed, args=(True,))
