"""Writes the calls that end a stretch. Ours are those of native/lanes/lane_calls.hpp."""

from typing import Any

from ... import _native
from .graph import ArrayDraw, StaysScalar, Step
from .text import Code
from .values import Values, stored_as

KINDS = "math", "draw", "tally", "open", "close", "call"
_RUN = "ptr %run"


class Calls:
    def __init__(self, lane_set: Any, start: Code) -> None:
        """`start` runs once, before any block."""
        self._set, self._start = lane_set, start
        self._source = _RUN  # of the next draw

    def write(self, values: Values, step: Step) -> None:
        active = f"i64 {values.mask}"
        if step.kind == "math":
            rows = [*self._passed(values, step, step.operands), "ptr null", "ptr null"][:3]
            _call_at(values, self._set.functions[step.detail], _result(values, step), active, *rows)
        elif step.kind == "tally":
            rows = self._passed(values, step, step.operands)
            values.code.call("void", "%add_to_tally", [_RUN, active, *rows])
        elif isinstance(step.detail, ArrayDraw):
            draw = _native.array_draws[step.detail][values.frame.lanes]
            given = self._passed(values, step, step.operands)[0]
            _call_at(values, draw, active, self._source, "ptr %rooms", given, _result(values, step))
        elif step.kind == "draw":
            room, draw = self._set_up(values, step)
            _call_at(values, draw, room, active, self._source, _result(values, step))
        elif step.kind == "open":
            size, open_, _ = self._set.generators
            given = self._passed(values, step, step.operands)[0]
            self._source = f"ptr {values.frame.address(values.code, 'generators', size)}"
            _call_at(values, open_, self._source, given)
        elif step.kind == "close":
            values.end_stretch()
            _call_at(values, self._set.generators[2], self._source, _RUN, _result(values, step))
            self._source = _RUN
        else:
            _lane_by_lane(values, step)

    def _passed(self, values: Values, call: Step, operands: list[Step]) -> list[str]:
        """Ends the stretch, with the operands in rows of eight bytes a lane."""
        lanes, start = values.frame.lanes, self._start

        def row(code: Code, number: int) -> str:
            first = values.frame.address(code, (call, "given"), 8 * lanes * len(operands))
            return code.moved(first, 8 * lanes * number)

        for i, each in enumerate(operands):
            if each.kind == "constant":
                vector = start.splat(each.type, each.detail, lanes)
                start.do(f"store <{lanes} x {each.type}> {vector}, ptr {row(start, i)}, align 64")
            else:
                values.store(row(values.code, i), each.type, values.vector(each))
        values.end_stretch()
        return [f"ptr {row(values.code, i)}" for i in range(len(operands))]

    def _set_up(self, values: Values, step: Step) -> tuple[str, int]:
        """Returns the distribution's room, and the address of its draw."""
        code, (*numbers, table) = values.code, step.operands
        if table in values.varying:
            raise StaysScalar("it chooses among tables at random")
        size, set_up, draw = self._set.distributions[step.detail]
        room = f"ptr {values.frame.address(code, (step, 'room'), max(size, 64))}"
        shared = f"ptr {code.cast('inttoptr', values.scalar(table), 'i64', 'ptr')}"

        def call(active: object) -> None:
            given = self._passed(values, step, numbers)[0]
            _call_at(values, set_up, room, f"i64 {active}", given, shared)

        if values.varying.isdisjoint(numbers):
            values.end_stretch()
            with code.unless(_is_as_last_time(values, step)):
                call(2**values.frame.lanes - 1)
        else:
            call(values.mask)
        return room, draw


def _call_at(values: Values, address: int, *given: str) -> None:
    values.code.call("void", f"inttoptr (i64 {address} to ptr)", given)


def _result(values: Values, call: Step) -> str:
    """A call writes all lanes of its row."""
    if call not in values.kept:
        return f"ptr {values.row_of(call)}"
    row = values.frame.address(values.code, "result", 8 * values.frame.lanes)
    values.define(call, values.load(row, call.type))  # in the next stretch
    return f"ptr {row}"


def _is_as_last_time(values: Values, step: Step) -> str:
    """Of its operands, which are uniform. A last word of 1 makes the first time differ."""
    code, same = values.code, "true"
    given = (each for each in step.operands if each.kind != "constant")
    words = [code.cast("bitcast", values.scalar(each), each.type, "i64") for each in given]
    for i, word in enumerate([*words, "1"]):
        cell = values.frame.address(code, (step, i), 8)
        same = code.let(f"and i1 {same}, {code.let(f'icmp eq i64 {code.read(cell)}, {word}')}")
        code.write(cell, word)
    return same


def _lane_by_lane(values: Values, step: Step) -> None:
    values.end_stretch()
    code = values.code
    uniform = {each: values.scalar(each) for each in step.operands if each not in values.varying}
    code.write(rest := code.module.variable(), values.mask)
    code.go_on_at(top := code.module.name())
    bits = code.read(rest)
    lane = code.intrinsic("cttz", ["i64"], "i64", [f"i64 {bits}", "i1 true"])

    def item_of(each: Step) -> str:
        return code.let(
            f"getelementptr {stored_as(each.type)}, ptr {values.row_of(each)}, i64 {lane}"
        )

    def own(each: Step) -> str:
        kind = stored_as(each.type)
        return code.cast("trunc", code.let(f"load {kind}, ptr {item_of(each)}"), kind, each.type)

    made = code.compute(step, [uniform.get(each) or own(each) for each in step.operands])
    if step.type != "void":
        kind = stored_as(step.type)
        code.do(f"store {kind} {code.cast('zext', made, step.type, kind)}, ptr {item_of(step)}")
    code.write(rest, bits := code.let(f"and i64 {bits}, {code.by_constant('sub', bits, 1)}"))
    code.jump_if(code.by_constant("icmp ne", bits, 0), top)
