"""Draws inside your own `numba.njit` functions and numba-cuda-mlir kernels.

Importing this teaches `generator` and `gridrand.math` to each of those compilers that is installed.
"""

from . import _compile
from ._compile.uncompiled import generator

__all__ = ["generator"]

generator.__module__ = __name__
if _compile.is_installed("numba_cuda_mlir"):
    from ._compile import in_kernels  # noqa: F401
if _compile.is_installed("numba") or not _compile.is_installed("numba_cuda_mlir"):
    _compile.require("numba", "jit")
    from ._compile import in_numba  # noqa: F401
