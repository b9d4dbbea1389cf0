"""What an array is: frameworks, strides and outputs. Only this knows PyTorch and CuPy."""

from .. import _native
from . import descriptors
from .frameworks import framework_of

__all__ = ["framework_of"]

_native.use_descriptors(descriptors)
