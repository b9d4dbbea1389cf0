"""How a function's loops run on a GPU, whose threads are lanes too."""

import itertools
from collections.abc import Collection
from typing import Any, NamedTuple

from llvmlite.binding import ValueKind

from . import lanes
from .foreign import LONG_RATIO
from .lanes.calls import KINDS
from .lanes.divergence import Divergence
from .lanes.graph import Block, in_order
from .lanes.loops import Loop

_NOT_AGAIN = "store", "alloca", "br", "switch", "ret", "unreachable"


class Loops(NamedTuple):
    """By the names of their headers. An unrolled one has the blocks that may lead back to it."""

    refilling: list[str]
    unrolled: dict[str, list[str]]
    uneven_turns: set[tuple[str, str]]  # the jumps back in loops whose length a draw may decide
    is_long: bool  # as batch.hpp means it
    starts_slowly: bool  # as steps.hpp does


def _long_ratios_in(blocks: Collection[Block]) -> int:
    """Each is a call and two blocks, in a branch so rare that it should shape no loop."""
    calls = (step.detail for block in blocks for step in block.steps if step.kind == "call")
    return sum(LONG_RATIO.symbol in each.symbol for each in calls)


def _repays_unrolling(loop: Loop) -> bool:
    """If each turn takes a few words, a compiler then knows where in a block each of them lies."""
    draws = sum(step.kind == "draw" for block in loop.blocks for step in block.steps)
    return len(loop.blocks) - 2 * _long_ratios_in(loop.blocks) <= 2 and 0 < draws <= 2


def _calls_in(blocks: Collection[Block]) -> int:
    return sum(step.kind in KINDS for x in blocks for step in x.steps) - _long_ratios_in(blocks)


def _starts_slowly(found: Divergence) -> bool:
    """Whether it calls anything, or has a loop, on its way to one that refills."""
    loops = found.loops
    entries = [loops.nearest[x.header] for x in found.refilling if x.outer is loops.whole]
    way = loops.leading_to(entries, loops.whole.header)
    return _calls_in(way) > 0 or any(loops.around[each] is not loops.whole for each in way)


def _ends_of(block: Any) -> list[str]:
    *_, last = block.instructions
    return [each.name for each in last.operands if each.value_kind == ValueKind.basic_block]


def _names_in_order(function: Any) -> list[str]:
    nodes = {block.name: Block(block.name) for block in function.blocks}
    for block in function.blocks:
        nodes[block.name].successors = [nodes[each] for each in _ends_of(block)]
    return [each.name for each in in_order(next(iter(nodes.values())))]


def _jumps_back(function: Any, order: list[str]) -> set[tuple[str, str]]:
    places = {name: place for place, name in enumerate(order)}
    jumps = ((block.name, end) for block in function.blocks for end in _ends_of(block))
    return {(start, end) for start, end in jumps if places[end] <= places[start]}


def loops_of(function: Any) -> Loops:
    order = _names_in_order(function)
    try:
        found, _ = lanes.analysed(function)
    except lanes.StaysScalar:
        return Loops([], {}, _jumps_back(function, order), is_long=True, starts_slowly=False)
    loops = found.loops.inner
    steady = {each.header.name for each in loops if each not in found.uneven}
    even = (x.header.name for x in loops if x not in found.uneven and _repays_unrolling(x))
    return Loops(
        [each.header.name for each in loops if each in found.refilling],
        {name: order[order.index(name) :] for name in even},
        {jump for jump in _jumps_back(function, order) if jump[1] not in steady},
        is_long=_calls_in(found.loops.blocks) > (2 if loops else 12),
        starts_slowly=_starts_slowly(found),
    )


def _may_run_again(step: Any) -> bool:
    if step.opcode != "call":
        return step.opcode not in _NOT_AGAIN
    *_, callee = step.operands
    return bool(callee.name.startswith("llvm.experimental.noalias"))


def opening_of(first: Any) -> list[Any]:
    """The instructions that unpack the arguments. Run at each step, they need no register."""
    return [*itertools.takewhile(_may_run_again, first.instructions)]
