"""NumPy's names for the library's distributions, and the conversions of their arguments.

The conventions that change a value are in conventions.hpp.
"""

from .methods import METHODS
from .tables import WeightTable, poisson_table

__all__ = ["METHODS", "WeightTable", "poisson_table"]
