"""Shapes and strides: from a box in an array of any rank to the library's rectangles."""

import math
from functools import lru_cache
from typing import NamedTuple

from .arguments import Part, Shape


class Axis(NamedTuple):
    """`length` indices out of `total`."""

    first: int
    length: int
    total: int
    step: int = 1


class Run(NamedTuple):
    """Evenly spaced elements."""

    length: int
    leap: int  # in the whole array
    stride: int  # in memory


class Plan(NamedTuple):
    total: int
    rows: int
    columns: int
    leap: int
    pitch: int
    rectangles: list[tuple[int, int]]  # where each starts in the output, and in the whole array


Box = tuple[Axis, ...]

# Programs fill the same few shapes over and over, and planning costs more than a small fill.
_remembered = lru_cache(maxsize=32)


@_remembered
def _all_of(whole: Shape) -> Box:
    if math.prod(whole) >= 2**64:
        raise OverflowError("size must come to fewer than 2**64 values")
    return tuple(Axis(0, total, total) for total in whole)


def box_of(whole: Shape, part: Part) -> Box:
    """What `array[part]` selects."""
    if part is None:
        return _all_of(whole)
    given = part if isinstance(part, tuple) else (part,)
    slices = [each for each in given if isinstance(each, slice)]
    gaps = [i for i, each in enumerate(given) if each is ...]
    if len(slices) + len(gaps[:1]) != len(given):
        raise TypeError("part must be slices and at most one ..., such as numpy.s_[..., 8:16]")
    if len(slices) > len(whole):
        raise ValueError(f"part has {len(slices)} slices, but size has {len(whole)} dimensions")
    gap = gaps[0] if gaps else len(slices)
    slices[gap:gap] = [slice(None)] * (len(whole) - len(slices))
    return tuple(_cut(axis.total, each) for axis, each in zip(_all_of(whole), slices, strict=True))


def _cut(total: int, wanted: slice) -> Axis:
    start, stop, step = wanted.indices(total)
    length = max(-((start - stop) // step), 0)
    return Axis(max(start, 0), length, total, step if length > 1 else 1)


def _merged(box: Box, strides: Shape) -> tuple[int, list[Run]]:
    """The box's least index in the whole array, and its axes, each taken upwards.

    Neighbouring axes that run on both in that array and in memory are joined. The last run is of
    neighbouring elements, if only of one.
    """
    least, width, runs = 0, 1, [Run(1, 1, 1)]
    for axis, stride in zip(reversed(box), reversed(strides), strict=True):
        least += min(axis.first, axis.first + (axis.length - 1) * axis.step) * width
        inner, leap = runs[0], abs(axis.step) * width
        if (leap, stride) == (inner.length * inner.leap, inner.length * inner.stride):
            runs[0] = inner._replace(length=inner.length * axis.length)
        elif axis.length != 1:
            runs.insert(0, Run(axis.length, leap, stride))
        width *= axis.total
    return least, runs


@_remembered
def is_one_run(shape: Shape, strides: Shape) -> bool:
    return len(_merged(_all_of(shape), strides)[1]) == 1


@_remembered
def is_one_rectangle(shape: Shape, strides: Shape) -> bool:
    """Whether an array is rows of neighbouring elements, evenly spaced and in order."""
    _, runs = _merged(_all_of(shape), strides)
    return len(runs) == 1 or (len(runs) == 2 and runs[1].length > 1 and runs[0].stride > 0)


@_remembered
def _first_rectangle(box: Box, strides: Shape) -> tuple[Plan, list[Run]]:
    """With the runs along which it repeats."""
    total = math.prod(axis.total for axis in box)
    if any(axis.length == 0 for axis in box):
        return Plan(total, 0, 0, 1, 0, []), []
    least, (*outer, columns) = _merged(box, strides)
    rows = outer.pop() if outer else Run(1, total, columns.length)
    return Plan(total, rows.length, columns.length, rows.leap, rows.stride, [(0, least)]), outer


def plan_of(box: Box, strides: Shape) -> Plan:
    """It writes an axis of negative step in reverse."""
    plan, outer = _first_rectangle(box, strides)
    for run in reversed(outer):
        rectangles = [
            (offset + i * run.stride, first + i * run.leap)
            for i in range(run.length)
            for offset, first in plan.rectangles
        ]
        plan = plan._replace(rectangles=rectangles)
    return plan


@_remembered
def may_overlap_itself(shape: Shape, strides: Shape) -> bool:
    reach = 0
    for stride, length in sorted(zip(map(abs, strides), shape, strict=True)):
        if length > 1 and stride <= reach:
            return 0 not in shape
        reach += stride * (length - 1)
    return False
