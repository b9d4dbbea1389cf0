"""NumPy's names for the library's distributions, and the conversions of their arguments.

The conventions that change a value are in conventions.hpp.
"""

from .._native import interval_named
from .methods import METHODS, Method
from .tables import WeightTable, poisson_table

__all__ = ["METHODS", "Method", "WeightTable", "interval_named", "poisson_table"]
