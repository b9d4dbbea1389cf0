"""Errors of two kinds at once: the one that the manual promises, and the one that NumPy raises."""

from numpy.exceptions import AxisError


class KindError(TypeError, ValueError):
    pass


class RangeError(ValueError, OverflowError):
    pass


class ListAxisError(TypeError, NotImplementedError):
    pass


class NoAxisError(AxisError, TypeError):
    pass
