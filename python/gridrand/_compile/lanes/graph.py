"""A function as blocks of steps on single numbers. A pointer is an i64, and a struct its members.

A fault is no way out of a block, but a `check` within it: lanes that meet one give the job up, and
the scalar code takes it again.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

CHANGES_SOMETHING = "store", "check", "call", "draw", "tally", "open", "close"


class StaysScalar(Exception):
    """Why a function is not widened."""


@dataclass(eq=False, slots=True)
class Step:
    """`kind` is an opcode of LLVM's, or one of these, and `detail` is what follows it here.

    constant   its text
    phi        the block that each operand comes from
    check      whether a true operand is the fault, or a false one
    intrinsic  its name, and the text of its last parameters, which are constants
    overflows  the name of the operation that may, such as sadd
    call       a Callee, which takes one lane at a time
    math       the name and type of one of gr::math's functions
    draw       the name and type of a distribution, or an ArrayDraw
    tally      nothing
    open       nothing: the draws up to `close` are from the generator whose address it takes
    close      nothing: it is that generator's position
    spread     nothing: it copies its operand to each lane
    load       the rooms that its local array may be in, or None; so for store
    outputs    nothing: it is their address
    """

    kind: str
    type: str
    operands: list["Step"] = field(default_factory=list)
    detail: Any = None


class ArrayDraw(NamedTuple):
    """Its first operand is a local array, whose items it reads and writes."""

    name: str
    type: str


@dataclass(frozen=True)
class Callee:
    symbol: str  # as the IR spells it
    result: str
    parameters: tuple[str, ...]
    serves_all: bool = False  # the lanes at once, if they pass the same


@dataclass(eq=False, slots=True)
class Block:
    name: str
    phis: list[Step] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    condition: Step | None = None  # for the first of two successors
    successors: list["Block"] = field(default_factory=list)  # none ends the sample

    def add(self, kind: str, type_: str, *operands: Step, detail: Any = None) -> Step:
        self.steps.append(Step(kind, type_, [*operands], detail))
        return self.steps[-1]

    def uses(self) -> Iterator[Step]:
        """With what it gives the phis of its successors."""
        for step in self.steps:
            yield from step.operands
        if self.condition:
            yield self.condition
        for successor in self.successors:
            yield from (value for _, value in self.moves_to(successor))

    def moves_to(self, successor: "Block") -> list[tuple[Step, Step]]:
        return [(phi, phi.operands[phi.detail.index(self)]) for phi in successor.phis]

    def pass_ending_to(self, heir: "Block") -> None:
        heir.condition, heir.successors = self.condition, self.successors
        for phi in (phi for each in heir.successors for phi in each.phis):
            phi.detail[phi.detail.index(self)] = heir


def constant(type_: str, value: object) -> Step:
    return Step("constant", type_, [], str(value))


def size_of(type_: str) -> int:
    """In bytes, of a lane that is kept in memory."""
    bits = {"double": 64, "float": 32}.get(type_) or int(type_[1:])
    return max(8, 1 << (bits - 1).bit_length()) // 8


def in_order(entry: Block) -> list[Block]:
    """Each block stands before those that it leads to, but for the way back in a loop."""
    order, seen, path = [], {entry}, [(entry, iter(entry.successors))]
    while path:
        block, rest = path[-1]
        if (successor := next((each for each in rest if each not in seen), None)) is None:
            order.append(block)
            path.pop()
        else:
            seen.add(successor)
            path.append((successor, iter(successor.successors)))
    return order[::-1]


def predecessors_in(blocks: list[Block]) -> dict[Block, list[Block]]:
    found: dict[Block, list[Block]] = {each: [] for each in blocks}
    for block in blocks:
        for successor in block.successors:
            found[successor].append(block)
    return found


def replace(blocks: list[Block], others: dict[Step, Step]) -> None:
    """Wherever one of these steps is used."""

    def last(step: Step) -> Step:
        while step in others:
            step = others[step]
        return step

    for block in blocks:
        block.condition = block.condition and last(block.condition)
        for step in block.phis + block.steps:
            step.operands = [*map(last, step.operands)]


def join_chains(entry: Block) -> None:
    """Makes one block of each two that only follow one another."""
    blocks = in_order(entry)
    predecessors = predecessors_in(blocks)
    sources: dict[Step, Step] = {}
    for block in blocks:
        if len(predecessors[block]) == 1:
            sources |= {phi: phi.operands[0] for phi in block.phis}
            block.phis = []
    replace(blocks, sources)
    for block in reversed(blocks):
        if len(block.successors) == 1 and len(predecessors[later := block.successors[0]]) == 1:
            block.steps += later.steps
            later.pass_ending_to(block)


def drop_unused(entry: Block) -> None:
    blocks = in_order(entry)
    waiting = [x for block in blocks for x in block.steps if x.kind in CHANGES_SOMETHING]
    waiting += [block.condition for block in blocks if block.condition]
    used = set()
    while waiting:
        if (step := waiting.pop()) not in used:
            used.add(step)
            waiting += step.operands
    for block in blocks:
        block.phis = [each for each in block.phis if each in used]
        block.steps = [each for each in block.steps if each in used]
