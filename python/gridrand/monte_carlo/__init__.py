"""The mean of a Python function over many samples, with an error bar, on a CPU or a GPU.

>>> def hit(rng):
...     x, y = rng.random(), rng.random()
...     return 4.0 * (x * x + y * y <= 1)
>>> found = monte_carlo.estimate(hit, samples=10**8, seed=1)
>>> found.mean, found.std_error

The result depends on the function and the settings alone: never on threads, device or ranks, nor on
whether the run was broken off and resumed.
"""

from .._native import CheckpointError, RankError
from ._estimate import estimate, replay
from ._faults import SampleAddress, SampleError
from ._result import Histogram, Progress, Quantile, Result, Step, Tally
from ._sample import sample
from ._scalar import Bins

__all__ = [
    "Bins",
    "CheckpointError",
    "Histogram",
    "Progress",
    "Quantile",
    "RankError",
    "Result",
    "SampleAddress",
    "SampleError",
    "Step",
    "Tally",
    "estimate",
    "replay",
    "sample",
]

# Pickles name these, so they must not depend on which file holds them.
for _name in __all__:
    globals()[_name].__module__ = __name__
