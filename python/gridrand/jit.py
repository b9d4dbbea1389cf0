"""Draws inside your own `numba.njit` functions and numba-cuda-mlir kernels.

Importing this teaches `generator` and `gridrand.math` to each of those compilers that is installed.
"""

from . import _jit
from ._jit.uncompiled import generator

__all__ = ["generator"]

generator.__module__ = __name__
_jit.teach_installed_compilers()
