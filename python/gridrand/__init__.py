"""Parallel random numbers with the same bits on every CPU and GPU.

>>> rng = gridrand.Generator(1234)
>>> noise = rng.normal(size=1000)  # a NumPy array
>>> rng.normal(out=tensor)  # or NumPy's, PyTorch's or CuPy's own, wherever it is
"""

import importlib
from pathlib import Path
from types import ModuleType

from . import _native
from . import math as math
from ._distributions import WeightTable, poisson_table
from ._generator import BitGenerator, Generator, Lineage, Sobol, default_rng, sample_logits

__all__ = [
    "BitGenerator",
    "Generator",
    "Sobol",
    "WeightTable",
    "default_rng",
    "get_include",
    "has_cuda",
    "poisson_table",
    "sample_logits",
]
__version__: str = _native.version

has_cuda: bool = _native.has_cuda
"""Whether this build can fill arrays on a GPU."""

# Pickles name these, so they must not depend on which file holds them.
Generator.__module__ = Sobol.__module__ = WeightTable.__module__ = __name__
BitGenerator.__module__ = Lineage.__module__ = __name__


def __getattr__(name: str) -> ModuleType:
    """These two are imported when they are first named, since `jit` takes a second or more."""
    if name not in ("jit", "monte_carlo"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return importlib.import_module(f".{name}", __name__)


def get_include() -> str:
    """The folder to give a compiler as -I, for `#include <gridrand/gridrand.hpp>`."""
    return str(Path(__file__).with_name("include"))
