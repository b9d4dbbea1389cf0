"""Logits of any type and layout, as rows that the library can read."""

from typing import NamedTuple

import numpy as np

from .arguments import Array, Shape, type_name
from .frameworks import Framework, framework_of

_TYPES = ("float32", "float16", "bfloat16")


class Rows(NamedTuple):
    array: Array
    dtype: str
    address: int
    gpu: int
    stream: int
    pitch: int  # how far apart they start


def rows_of(logits: Array) -> Rows:
    if type(logits) is not np.ndarray and np.ma.is_masked(logits):
        raise TypeError("logits must not be masked: pass logits.filled(-numpy.inf)")
    if isinstance(logits, np.ndarray) and not logits.dtype.isnative:
        logits = logits.astype(logits.dtype.newbyteorder())
    framework = framework_of(logits) or Framework(np.asarray(logits))
    logits = framework.array
    kind = type_name(logits.dtype)
    if not kind.startswith(("float", "bfloat", "int", "uint")):
        raise TypeError(f"logits must be real numbers, not {kind}")
    shape = tuple(logits.shape)
    if not shape or not 0 < shape[-1] <= 2**24:
        raise ValueError("logits must have from 1 to 2**24 entries along their last axis")
    pitch = _pitch(shape, framework.strides(logits))
    if pitch is None or kind not in _TYPES or not framework.is_plain(logits):
        with np.errstate(over="ignore", invalid="ignore"), framework.device():
            if kind not in _TYPES:  # float32 would lose what follows a large offset
                wide = framework.laid_out(logits, "float64", shape).reshape(shape)
                logits, kind = wide - framework.row_tops(wide), "float32"
            logits, pitch = framework.laid_out(logits, kind, shape), shape[-1]
    with framework.device():
        return Rows(
            logits, kind, framework.address(logits), framework.gpu, framework.stream(), pitch
        )


def _pitch(shape: Shape, strides: Shape) -> int | None:
    """How far apart the rows start, if that is always the same and each is in one run."""
    axes = [each for each in zip(shape[:-1], strides[:-1], strict=True) if each[0] != 1]
    pitch = reach = axes[-1][1] if axes else 0
    for length, stride in reversed(axes):
        if stride != reach:
            return None
        reach *= length
    return pitch if pitch >= 0 and (strides[-1] == 1 or shape[-1] == 1) else None


def one_for_each_row(logits: Array, dtype: str) -> Array:
    framework = framework_of(logits) or Framework(logits)
    with framework.device():
        return framework.empty(tuple(logits.shape[:-1]), dtype)


def require_together(logits: Array, out: Array) -> None:
    if len({(type(each), each.gpu) for each in map(framework_of, (logits, out)) if each}) > 1:
        raise TypeError("out must be of the logits' framework, and on their device")
