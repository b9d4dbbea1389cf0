"""One generator for SciPy, pandas, scikit-learn and Numba."""

import numba
import numpy as np
import pandas as pd
from scipy import stats
from sklearn.model_selection import train_test_split

import gridrand


@numba.njit
def steps_to_leave(rng: np.random.Generator, radius: float) -> int:
    place, steps = 0.0, 0
    while abs(place) < radius:
        place += rng.normal()
        steps += 1
    return steps


rng = gridrand.default_rng(1234)
heights = stats.norm.rvs(170, 10, size=1000, random_state=rng)
rows = pd.DataFrame({"height": heights}).sample(100, random_state=rng)
train, test = train_test_split(rows, random_state=np.random.RandomState(rng.bit_generator))
steps = steps_to_leave(rng, 10.0)  # a function that Numba has compiled

print(f"mean height {train.height.mean():.1f}; {steps} steps; {rng.position} words drawn")
