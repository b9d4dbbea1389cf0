"""Shapes and strides: from a box in an array of any rank to the library's rectangles."""

import math
from functools import lru_cache
from typing import NamedTuple

from ._arguments import Part, Shape


class Axis(NamedTuple):
    first: int
    length: int
    total: int


class Plan(NamedTuple):
    rows: Axis
    columns: Axis
    pitch: int
    rectangles: list[tuple[int, int]]  # the offset of each in the output, and its first row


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
    slices = part if isinstance(part, tuple) else (part,)
    if not all(isinstance(each, slice) for each in slices):
        raise TypeError("part must be a slice or a tuple of slices, such as numpy.s_[8:16, :]")
    if len(slices) > len(whole):
        raise ValueError(f"part has {len(slices)} slices, but size has {len(whole)} dimensions")
    box = list(_all_of(whole))
    for i, each in enumerate(slices):
        start, stop, step = each.indices(whole[i])
        if step != 1:
            raise ValueError("the slices of part must have a step of 1")
        box[i] = Axis(start, max(stop - start, 0), whole[i])
    return tuple(box)


def _merged(box: Box, strides: Shape) -> list[tuple[Axis, int]]:
    """Joins neighbouring axes that run on both in the sequence and in memory."""
    merged = [(Axis(0, 1, 1), 1)]
    for outer, outer_stride in zip(reversed(box), reversed(strides), strict=True):
        inner, stride = merged[0]
        runs_on = inner.length == inner.total and outer_stride == inner.length * stride
        if outer.length == 1 or runs_on:
            first = outer.first * inner.total + inner.first
            merged[0] = Axis(first, outer.length * inner.length, outer.total * inner.total), stride
        else:
            merged.insert(0, (outer, outer_stride))
    return merged


@_remembered
def is_one_run(shape: Shape, strides: Shape) -> bool:
    return len(_merged(_all_of(shape), strides)) == 1


@_remembered
def is_one_rectangle(shape: Shape, strides: Shape) -> bool:
    """Whether an array is rows of neighbouring elements, evenly spaced and in order."""
    merged = _merged(_all_of(shape), strides)
    return len(merged) == 1 or (len(merged) == 2 and merged[1][0].length > 1 and merged[0][1] > 0)


@_remembered
def _first_rectangle(box: Box, strides: Shape) -> tuple[Plan, list[tuple[Axis, int]]]:
    """With the axes along which it repeats."""
    if any(axis.length == 0 for axis in box):
        return Plan(Axis(0, 0, 1), Axis(0, 0, math.prod(axis.total for axis in box)), 0, []), []
    *outer, (columns, _) = _merged(box, strides)
    rows, pitch = outer.pop() if outer else (Axis(0, 1, 1), columns.length)
    return Plan(rows, columns, pitch, [(0, rows.first)]), outer


def plan_of(box: Box, strides: Shape) -> Plan:
    plan, outer = _first_rectangle(box, strides)
    if not outer:
        return plan
    rows, columns, pitch, rectangles = plan
    total = rows.total
    for axis, stride in reversed(outer):
        rectangles = [
            (offset + i * stride, row + (axis.first + i) * total)
            for i in range(axis.length)
            for offset, row in rectangles
        ]
        total *= axis.total
    return Plan(Axis(0, rows.length, total), columns, pitch, rectangles)


@_remembered
def may_overlap_itself(shape: Shape, strides: Shape) -> bool:
    reach = 0
    for stride, length in sorted(zip(map(abs, strides), shape, strict=True)):
        if length > 1 and stride <= reach:
            return 0 not in shape
        reach += stride * (length - 1)
    return False
