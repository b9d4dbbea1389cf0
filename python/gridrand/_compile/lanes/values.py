"""Where the values of a block are, while it is being written.

Between blocks and around calls, values lie in the *frame*, a varying one as a *row* with an item
for each lane. The steps between two calls are a *stretch*: its uniform steps run first, and then a
loop takes its varying ones through the lanes, a few registers at a time. So the code is as long as
the scalar code, however many lanes there are.
"""

from collections.abc import Set
from typing import NamedTuple

from .graph import Step, size_of
from .text import Code

_TURNS = 4  # of a stretch's loop
# Varying steps. Unrolled, a short function gains a twentieth, and a long one only compiles slowly.
_MOST_UNROLLED = 100


def stored_as(type_: str) -> str:
    return f"i{8 * size_of(type_)}" if type_[0] == "i" else type_


class Frame:
    """It starts as zeros."""

    def __init__(self, lanes: int) -> None:
        self.lanes, self.size = lanes, 0
        self._places: dict[object, int] = {}

    def address(self, code: Code, key: object, size: int) -> str:
        """Of the bytes that are set aside for that key."""
        if key not in self._places:
            self.size += -self.size % (64 if size > 16 else size)
            self._places[key] = self.size
            self.size += size
        return code.moved("%frame", self._places[key])


class Turn(NamedTuple):
    """Of a stretch's loop."""

    code: Code
    counter: str  # the variable that holds `first`
    first: str  # of its lanes
    bits: str  # of its active lanes
    active: str  # the same, as a vector
    vectors: dict[Step, str]


class Values:
    def __init__(
        self, code: Code, frame: Frame, mask: str, varying: Set[Step], kept: Set[Step]
    ) -> None:
        self.code, self.frame, self.mask, self.varying, self.kept = code, frame, mask, varying, kept
        self.scalars: dict[Step, str] = {}
        self.stored: Set[Step] = set()  # the varying steps that are used outside their stretch
        self._turn: Turn | None = None

    @property
    def turn(self) -> Turn:
        """It starts the loop, if that has not been done."""
        if self._turn is None:
            loop = Code(self.code.module, self.frame.lanes // _TURNS)
            first = loop.read(counter := loop.module.variable())
            bits = loop.let(f"lshr i64 {self.mask}, {first}")
            bits = loop.let(f"trunc i64 {bits} to i{loop.width}")
            active = loop.let(f"bitcast i{loop.width} {bits} to {loop.wide('i1')}")
            self._turn = Turn(loop, counter, first, bits, active, {})
        return self._turn

    def end_stretch(self) -> None:
        code, turn, self._turn = self.code, self._turn, None
        if turn is not None:
            code.write(turn.counter, 0)
            code.go_on_at(top := code.module.name())
            code.lines += turn.code.lines
            code.write(turn.counter, after := code.let(f"add i64 {turn.first}, {turn.code.width}"))
            code.jump_if(
                code.let(f"icmp ult i64 {after}, {self.frame.lanes}"),
                top,
                is_rolled=len(self.varying) > _MOST_UNROLLED,
            )

    def cell_of(self, step: Step) -> str:
        return self.frame.address(self.code, step, size_of(step.type))

    def row_of(self, step: Step) -> str:
        return self.frame.address(self.code, step, size_of(step.type) * self.frame.lanes)

    def scalar(self, step: Step) -> str:
        if step.kind == "constant":
            return str(step.detail)
        if step not in self.scalars:
            self.scalars[step] = self.code.let(f"load {step.type}, ptr {self.cell_of(step)}")
        return self.scalars[step]

    def spread(self, type_: str, scalar: str) -> str:
        return self.code.splat(type_, scalar, self.turn.code.width)

    def vector(self, step: Step) -> str:
        known = self.turn.vectors
        if step not in known and step in self.varying:
            known[step] = self.load(self.row_of(step), step.type)
        elif step not in known:
            known[step] = self.spread(step.type, self.scalar(step))
        return known[step]

    def define(self, step: Step, vector: str) -> None:
        self.turn.vectors[step] = vector
        if step in self.stored:
            chosen = self.turn.active if step in self.kept else None
            self.store(self.row_of(step), step.type, vector, chosen)

    def _items(self, row: str, kind: str) -> str:
        return self.turn.code.let(f"getelementptr {kind}, ptr {row}, i64 {self.turn.first}")

    def load(self, row: str, type_: str) -> str:
        loop, kind = self.turn.code, stored_as(type_)
        vector = loop.let(f"load {loop.wide(kind)}, ptr {self._items(row, kind)}, align 1")
        return loop.cast("trunc", vector, kind, type_)

    def store(self, row: str, type_: str, vector: str, chosen: str | None = None) -> None:
        loop, kind = self.turn.code, stored_as(type_)
        vector = loop.cast("zext", vector, type_, kind)
        if chosen is not None:
            vector = loop.select(chosen, kind, vector, self.load(row, kind))
        loop.do(f"store {loop.wide(kind)} {vector}, ptr {self._items(row, kind)}, align 1")

    def truth_of(self, condition: Step) -> tuple[str, str]:
        """As a vector, and as bits. An idle lane's might have been poison."""
        loop = self.turn.code
        vector = loop.let(f"freeze {loop.wide('i1')} {self.vector(condition)}")
        return vector, loop.let(f"bitcast {loop.wide('i1')} {vector} to i{loop.width}")
