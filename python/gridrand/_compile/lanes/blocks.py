"""Writes one block, for the lanes of its mask."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from . import calls, memory
from .divergence import Divergence
from .graph import Block, Step
from .text import Code, Module
from .values import Frame, Values

GIVE_UP = "%give_up"
_DIVISIONS = "udiv", "sdiv", "urem", "srem"
# A check may guard what could trap, and a call may move a room.
_MUST_FOLLOW = {kind: {"check"} for kind in ("load", *_DIVISIONS)}
_MUST_FOLLOW["call"] = {"check", "load", "store"}


class _Stretch(NamedTuple):
    steps: list[Step]
    call: Step | None  # that ends it


class Writer:
    def __init__(self, found: Divergence, lane_set: Any, module: Module) -> None:
        self.frame, self.start = Frame(lane_set.lanes), Code(module)
        self._found, self._kept = found, found.kept()
        self._calls = calls.Calls(lane_set, self.start)
        blocks = found.loops.blocks
        self._shared = {
            x for block in blocks for x in block.uses() if found.homes.get(x) is not block
        }

    def write(self, code: Code, block: Block, mask: str, masks: dict[Block, str]) -> None:
        """It adds the lanes to the variables in `masks` of the blocks that they go to."""
        values = Values(code, self.frame, mask, self._found.varying, self._kept)
        stretches = [*self._stretches(block)]
        values.stored = self._shared.intersection(block.steps) | self._passed_on(block, stretches)
        for stretch in stretches:
            for step in stretch.steps:
                (self._varying if step in values.varying else self._uniform)(values, step)
            if stretch.call is not None:
                self._calls.write(values, stretch.call)
            elif stretch is not stretches[-1]:
                values.end_stretch()
        if block.condition is None or block.condition in values.varying:
            self._leave(values, block, block.successors, masks)
            return
        values.end_stretch()
        condition, known = values.scalar(block.condition), values.scalars
        for successor, other in zip(block.successors, ("false", "true"), strict=True):
            values.scalars = dict(known)
            with code.unless(code.let(f"icmp eq i1 {condition}, {other}")):
                self._leave(values, block, [successor], masks)

    def _stretches(self, block: Block) -> Iterator[_Stretch]:
        """Uniform steps run first in theirs, so one that must follow a varying one starts anew."""
        steps: list[Step] = []
        waiting: set[str] = set()  # the kinds of its varying steps
        for step in block.steps:
            varies = step in self._found.varying
            if varies and step.kind in calls.KINDS:
                yield _Stretch(steps, step)
                steps, waiting = [], set()
                continue
            if not varies and waiting.intersection(_MUST_FOLLOW.get(step.kind, ())):
                yield _Stretch(steps, None)
                steps, waiting = [], set()
            steps.append(step)
            waiting.update([step.kind] if varies else [])
        yield _Stretch(steps, None)

    def _passed_on(self, block: Block, stretches: list[_Stretch]) -> set[Step]:
        """The steps that the block uses outside their own stretch."""
        moved = {value for each in block.successors for _, value in block.moves_to(each)}
        found: set[Step] = set()
        for stretch in stretches:
            used = {each for step in stretch.steps for each in step.operands}
            if stretch.call is not None:
                (found if stretch.call.kind == "call" else used).update(stretch.call.operands)
            if stretch is stretches[-1]:
                is_fork = block.condition is not None and block.condition in self._found.varying
                (used if is_fork or not block.condition else found).update(moved)
                used.update([block.condition] if block.condition else [])
            found |= used.difference(stretch.steps)
        return found

    def _uniform(self, values: Values, step: Step) -> None:
        code, given = values.code, [*map(values.scalar, step.operands)]
        if step.kind == "check":
            code.jump_if(code.let(f"icmp eq i1 {given[0]}, {int(step.detail)}"), GIVE_UP)
            return
        values.scalars[step] = made = code.compute(step, given)
        if step in self._shared:
            code.do(f"store {step.type} {made}, ptr {values.cell_of(step)}")

    @staticmethod
    def _varying(values: Values, step: Step) -> None:
        loop = values.turn.code
        if step.kind == "check":
            _, bits = values.truth_of(step.operands[0])
            bits = bits if step.detail else loop.let(f"xor i{loop.width} {bits}, -1")
            bits = loop.let(f"and i{loop.width} {bits}, {values.turn.bits}")
            loop.jump_if(loop.let(f"icmp ne i{loop.width} {bits}, 0"), GIVE_UP)
        elif step.kind in ("load", "store"):
            memory.access(values, step)
        elif step.kind == "alloca":
            memory.set_aside(values, step)
        else:
            given = [*map(values.vector, step.operands)]
            if step.kind in _DIVISIONS and step.operands[1].kind != "constant":
                one = loop.number(step.type, 1)
                given[1] = loop.select(values.turn.active, step.type, given[1], one)
            values.define(step, loop.compute(step, given))

    def _leave(
        self, values: Values, block: Block, ends: list[Block], masks: dict[Block, str]
    ) -> None:
        """All phis take their values at once."""
        code, varying, loops = values.code, values.varying, self._found.loops
        moves = [
            (end, phi, values.vector(source) if phi in varying else values.scalar(source))
            for end in ends
            for phi, source in block.moves_to(end)
            if phi is not source
        ]
        going: dict[Block, str] = {}
        if block.condition and len(ends) == 2:
            turn, (condition, bits) = values.turn, values.truth_of(block.condition)
            code.write(taken := code.module.variable(), 0)
            bits = turn.code.let(f"zext i{turn.code.width} {bits} to i64")
            turn.code.add_bits(taken, turn.code.let(f"shl i64 {bits}, {turn.first}"))
            going[ends[0]] = turn.code.select(condition, "i1", turn.active, "zeroinitializer")
            going[ends[1]] = turn.code.select(condition, "i1", "zeroinitializer", turn.active)
        for end, phi, value in moves:
            if phi not in varying:
                code.do(f"store {phi.type} {value}, ptr {values.cell_of(phi)}")
            elif loops.around[end].header is end and phi not in values.kept:
                values.store(values.row_of(phi), phi.type, value)  # no other lane needs it
            else:
                values.store(
                    values.row_of(phi), phi.type, value, going.get(end, values.turn.active)
                )
        values.end_stretch()
        lanes = [values.mask]
        if going:
            first = code.let(f"and i64 {code.read(taken)}, {values.mask}")
            lanes = [first, code.let(f"xor i64 {first}, {values.mask}")]
        for end, bits in zip(ends, lanes, strict=False):
            code.add_bits(masks[end], bits)
