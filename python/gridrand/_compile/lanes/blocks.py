"""Writes one block, for the lanes of its mask.

Between blocks and around calls, values lie in the *frame*, a varying one as a *row* with an item
for each lane. The steps between two calls are a *stretch*: its uniform steps run first, and then a
loop takes its varying ones through the lanes, a few registers at a time. So the code is as long as
the scalar code, however many lanes there are.
"""

from collections.abc import Iterator
from typing import Any

from .. import foreign
from .arithmetic import Code, Module
from .divergence import Divergence
from .graph import Block, StaysScalar, Step, size_of
from .local_arrays import OFFSET_BITS

GIVE_UP = "%give_up"
_TURNS = 4  # of a stretch's loop
_DIVISIONS = "udiv", "sdiv", "urem", "srem"
_MAY_TRAP = "load", "call", *_DIVISIONS


def _stored_as(type_: str) -> str:
    return f"i{8 * size_of(type_)}" if type_[0] == "i" else type_


class Frame:
    def __init__(self, lanes: int) -> None:
        self.lanes, self.size = lanes, 0
        self._places: dict[object, int] = {}

    def place_of(self, key: object, size: int) -> int:
        if key not in self._places:
            self.size += -self.size % min(64, size)
            self._places[key] = self.size
            self.size += size
        return self._places[key]

    def row_of(self, step: Step) -> int:
        return self.place_of(step, size_of(step.type) * self.lanes)


class Writer:
    """It is given the blocks one by one, each with the name of its mask."""

    def __init__(self, found: Divergence, lane_set: Any, module: Module) -> None:
        self.frame, self.start = Frame(lane_set.lanes), Code(module)
        self._found, self._kept, self._set, self._module = found, found.kept(), lane_set, module
        self._shared = {
            value
            for block in found.loops.blocks
            for value in block.uses()
            if found.homes.get(value) is not block
        }

    def write(self, code: Code, block: Block, mask: str, masks: dict[Block, str]) -> None:
        """It adds the lanes to the variables in `masks` of the blocks that they go to."""
        self._code, self._mask = code, mask
        self._scalars: dict[Step, str] = {}
        self._loop: Code | None = None
        stretches = [*self._stretches(block)]
        is_uniform = block.condition is not None and block.condition not in self._found.varying
        moved = [value for each in block.successors for _, value in block.moves_to(each)]
        last = len(stretches) - 1
        where = {step: i for i, (steps, _) in enumerate(stretches) for step in steps}
        uses = [(x, i) for i, (steps, _) in enumerate(stretches) for y in steps for x in y.operands]
        for i, (_, call) in enumerate(stretches):
            uses += [(x, -1 if call.kind == "call" else i) for x in call.operands] if call else []
        uses += [(x, last + is_uniform) for x in moved]
        uses += [(block.condition, last)] if block.condition else []
        self._stored = self._shared | {x for x, i in uses if where.get(x) != i}

        for i, (steps, call) in enumerate(stretches):
            for step in steps:
                (self._varying_step if step in self._found.varying else self._uniform_step)(step)
            if call is not None:
                getattr(self, f"_{call.kind}")(call)
            elif i < last:
                self._end_loop()
        if not (block.condition and is_uniform):
            self._leave(block, block.successors, masks)
            return
        self._end_loop()
        condition = self._scalar(block.condition)
        known = self._scalars
        for successor, skips in zip(block.successors, ("false", "true"), strict=True):
            self._scalars = dict(known)
            with code.unless(code.let(f"icmp eq i1 {condition}, {skips}")):
                self._leave(block, [successor], masks)

    def _stretches(self, block: Block) -> Iterator[tuple[list[Step], Step | None]]:
        """Each, and the call after it. A uniform step must not run before a check that guards it."""
        steps: list[Step] = []
        has_check = False
        for step in block.steps:
            varies = step in self._found.varying
            if varies and step.kind in ("call", "math", "draw", "tally"):
                yield steps, step
                steps, has_check = [], False
                continue
            if has_check and not varies and step.kind in _MAY_TRAP:
                yield steps, None
                steps, has_check = [], False
            steps.append(step)
            has_check |= varies and step.kind == "check"
        yield steps, None

    # Uniform values.

    def _cell_of(self, step: Step) -> str:
        return self._code.moved("%frame", self.frame.place_of(step, size_of(step.type)))

    def _scalar(self, step: Step) -> str:
        if step.kind == "constant":
            return str(step.detail)
        if step not in self._scalars:
            self._scalars[step] = self._code.let(f"load {step.type}, ptr {self._cell_of(step)}")
        return self._scalars[step]

    def _uniform_step(self, step: Step) -> None:
        code, values = self._code, [*map(self._scalar, step.operands)]
        if step.kind == "check":
            code.jump_if(code.let(f"icmp eq i1 {values[0]}, {int(step.detail)}"), GIVE_UP)
            return
        if step.kind == "load":
            address = code.cast("inttoptr", values[0], "i64", "ptr")
            self._scalars[step] = code.let(f"load {step.type}, ptr {address}, align 1")
        else:
            self._scalars[step] = code.compute(step, values)
        if step in self._shared:
            code.do(f"store {step.type} {self._scalars[step]}, ptr {self._cell_of(step)}")

    # The loop of a stretch.

    def _in_loop(self) -> Code:
        if self._loop is None:
            loop = self._loop = Code(self._module, self.frame.lanes // _TURNS)
            self._vectors: dict[Step, str] = {}
            self._counter = self._module.variable()
            self._lane = loop.read(self._counter)
            bits = loop.let(f"lshr i64 {self._mask}, {self._lane}")
            self._bits = loop.let(f"trunc i64 {bits} to i{loop.width}")
            self._active = loop.let(f"bitcast i{loop.width} {self._bits} to {loop.wide('i1')}")
        return self._loop

    def _end_loop(self) -> None:
        code, loop, self._loop = self._code, self._loop, None
        if loop is not None:
            code.write(self._counter, 0)
            code.go_on_at(top := self._module.name())
            code.lines += loop.lines
            code.write(self._counter, after := code.let(f"add i64 {self._lane}, {loop.width}"))
            code.jump_if(code.let(f"icmp ult i64 {after}, {self.frame.lanes}"), top)

    def _splat(self, code: Code, type_: str, value: str, width: int) -> str:
        wide = f"<{width} x {type_}>"
        first = code.let(f"insertelement {wide} poison, {type_} {value}, i64 0")
        return code.let(
            f"shufflevector {wide} {first}, {wide} poison, <{width} x i32> zeroinitializer"
        )

    def _items(self, row: str, type_: str) -> str:
        """The address of this turn's."""
        loop = self._in_loop()
        return loop.let(f"getelementptr {_stored_as(type_)}, ptr {row}, i64 {self._lane}")

    def _load(self, row: str, type_: str) -> str:
        loop, kind = self._in_loop(), _stored_as(type_)
        value = loop.let(f"load {loop.wide(kind)}, ptr {self._items(row, type_)}, align 1")
        return loop.cast("trunc", value, kind, type_)

    def _store(self, row: str, type_: str, value: str, chosen: str | None = None) -> None:
        loop, kind = self._in_loop(), _stored_as(type_)
        value = loop.cast("zext", value, type_, kind)
        if chosen is not None:  # a masked store could not pass its items on to the next load
            value = loop.select(chosen, kind, value, self._load(row, kind))
        loop.do(f"store {loop.wide(kind)} {value}, ptr {self._items(row, type_)}, align 1")

    def _row(self, step: Step) -> str:
        return self._code.moved("%frame", self.frame.row_of(step))

    def _vector(self, step: Step) -> str:
        loop = self._in_loop()
        if step not in self._vectors:
            self._vectors[step] = (
                self._load(self._row(step), step.type)
                if step in self._found.varying
                else self._splat(self._code, step.type, self._scalar(step), loop.width)
            )
        return self._vectors[step]

    def _define(self, step: Step, value: str) -> None:
        self._vectors[step] = value
        if step in self._stored:
            self._store(
                self._row(step), step.type, value, self._active if step in self._kept else None
            )

    def _lanes_where(self, condition: str) -> str:
        """As this turn's bits."""
        loop = self._in_loop()
        return loop.let(f"bitcast {loop.wide('i1')} {condition} to i{loop.width}")

    def _condition(self, step: Step) -> str:
        """An idle lane's may be poison."""
        loop = self._in_loop()
        return loop.let(f"freeze {loop.wide('i1')} {self._vector(step)}")

    def _lane_numbers(self, scale: int) -> str:
        loop = self._in_loop()
        first = self._splat(loop, "i64", loop.let(f"mul i64 {self._lane}, {scale}"), loop.width)
        steps = ", ".join(f"i64 {i * scale}" for i in range(loop.width))
        return loop.let(f"add {loop.wide('i64')} {first}, <{steps}>")

    def _varying_step(self, step: Step) -> None:
        loop = self._in_loop()
        if step.kind == "check":
            bits = self._lanes_where(self._condition(step.operands[0]))
            bits = bits if step.detail else loop.let(f"xor i{loop.width} {bits}, -1")
            bits = loop.let(f"and i{loop.width} {bits}, {self._bits}")
            loop.jump_if(loop.let(f"icmp ne i{loop.width} {bits}, 0"), GIVE_UP)
        elif step.kind in ("load", "store"):
            self._access(step, *step.operands)
        elif step.kind == "alloca":
            size = int(step.operands[0].detail) + 15 & ~15
            room = self._code.moved(
                "%frame", self.frame.place_of((step,), size * self.frame.lanes + 16)
            )
            first = self._splat(
                self._code, "i64", self._code.cast("ptrtoint", room, "ptr", "i64"), loop.width
            )
            self._define(
                step, loop.let(f"add {loop.wide('i64')} {first}, {self._lane_numbers(size)}")
            )
        else:
            values = [*map(self._vector, step.operands)]
            if step.kind in _DIVISIONS and step.operands[1].kind != "constant":
                values[1] = loop.select(
                    self._active, step.type, values[1], loop.number(step.type, 1)
                )
            self._define(step, loop.compute(step, values))

    def _access(self, step: Step, address: Step, stored: Step | None = None) -> None:
        code, loop, type_ = self._code, self._in_loop(), (stored or step).type
        if type_ != _stored_as(type_):
            raise StaysScalar(f"it keeps an {type_} in memory")
        if step.detail is not None:
            array = code.let(f"load ptr, ptr {code.moved('%arrays', 8 * step.detail)}")
            own = loop if address in self._found.varying else code
            offset = self._vector(address) if own is loop else self._scalar(address)
            offset = own.let(
                f"and {own.wide('i64')} {offset}, {own.number('i64', 2**OFFSET_BITS - 1)}"
            )
            offset = own.let(
                f"mul {own.wide('i64')} {offset}, {own.number('i64', self.frame.lanes)}"
            )
            if own is code and stored:
                return self._store(
                    code.moved(array, offset), type_, self._vector(stored), self._active
                )
            if own is code:
                return self._define(step, self._load(code.moved(array, offset), type_))
            offset = loop.let(
                f"add {loop.wide('i64')} {offset}, {self._lane_numbers(size_of(type_))}"
            )
            places = loop.let(f"getelementptr i8, ptr {array}, {loop.wide('i64')} {offset}")
        elif address in self._found.varying:
            places = loop.cast("inttoptr", self._vector(address), "i64", "ptr")
        else:
            raise StaysScalar("all its samples write to one place")
        # Idle lanes go to a spare place. With a mask, a CPU that cannot gather would branch.
        spare = self._splat(
            code, "ptr", code.moved("%frame", self.frame.place_of("spare", 16)), loop.width
        )
        given = [f"{loop.wide('ptr')} {loop.select(self._active, 'ptr', places, spare)}", "i32 1"]
        given += [f"{loop.wide('i1')} splat (i1 true)"]
        wide = loop.wide(type_)
        if stored:
            loop.intrinsic(
                "masked.scatter", [type_, "ptr"], "void", [f"{wide} {self._vector(stored)}", *given]
            )
            return None
        return self._define(
            step, loop.intrinsic("masked.gather", [type_, "ptr"], wide, [*given, f"{wide} poison"])
        )

    def _leave(self, block: Block, successors: list[Block], masks: dict[Block, str]) -> None:
        """All phis take their values at once."""
        code, varying = self._code, self._found.varying
        moves = [
            (x, *move) for x in successors for move in block.moves_to(x) if move[0] is not move[1]
        ]
        values = [self._vector(y) if x in varying else self._scalar(y) for _, x, y in moves]
        ways = {each: self._mask for each in successors}
        chosen = {each: "" for each in successors}
        if block.condition and len(successors) == 2:
            loop, condition = self._in_loop(), self._condition(block.condition)
            code.write(taken := self._module.variable(), 0)
            bits = loop.let(f"zext i{loop.width} {self._lanes_where(condition)} to i64")
            loop.add_bits(taken, loop.let(f"shl i64 {bits}, {self._lane}"))
            chosen[successors[0]] = loop.select(condition, "i1", self._active, "zeroinitializer")
            chosen[successors[1]] = loop.select(condition, "i1", "zeroinitializer", self._active)
        for (successor, phi, _), value in zip(moves, values, strict=True):
            if phi not in varying:
                code.do(f"store {phi.type} {value}, ptr {self._cell_of(phi)}")
                continue
            is_alone = (
                self._found.loops.around[successor].header is successor and phi not in self._kept
            )
            self._store(
                self._row(phi),
                phi.type,
                value,
                None if is_alone else chosen[successor] or self._active,
            )
        self._end_loop()
        if len(successors) == 2:
            ways[successors[0]] = code.let(f"and i64 {code.read(taken)}, {self._mask}")
            ways[successors[1]] = code.let(f"xor i64 {ways[successors[0]]}, {self._mask}")
        for successor, bits in ways.items():
            code.add_bits(masks[successor], bits)

    # Calls.

    def _fill_row(self, code: Code, place: int, step: Step, value: str) -> None:
        lanes, row = self.frame.lanes, code.moved("%frame", place)
        code.do(
            f"store <{lanes} x {step.type}> {self._splat(code, step.type, value, lanes)}, ptr {row}, align 64"
        )

    def _pass(self, call: Step, operands: list[Step]) -> list[str]:
        """Ends the stretch, with each operand in a row of eight bytes a lane."""
        size = 8 * self.frame.lanes
        first = self.frame.place_of((call, "given"), size * len(operands))
        rows = [self._code.moved("%frame", first + i * size) for i in range(len(operands))]
        for i, operand in enumerate(operands):
            if operand.kind == "constant":
                self._fill_row(self.start, first + i * size, operand, operand.detail)
            else:
                self._store(rows[i], operand.type, self._vector(operand))
        self._end_loop()
        return [f"ptr {each}" for each in rows]

    def _row_for_result(self, call: Step) -> str:
        if call not in self._kept:
            return self._row(call)
        row = self._code.moved("%frame", self.frame.place_of("result", 8 * self.frame.lanes))
        self._define(call, self._load(row, call.type))  # in the next stretch
        return row

    def _call_native(self, address: int, *given: str) -> None:
        self._code.call("void", f"inttoptr (i64 {address} to ptr)", given)

    def _math(self, step: Step) -> None:
        rows = [*self._pass(step, step.operands), "ptr null", "ptr null"][:3]
        address = self._set.functions[step.detail]
        self._call_native(address, f"ptr {self._row_for_result(step)}", f"i64 {self._mask}", *rows)

    def _tally(self, step: Step) -> None:
        rows = self._pass(step, step.operands)
        self._code.call("void", "%add_to_tally", ["ptr %run", f"i64 {self._mask}", *rows])

    def _draw(self, step: Step) -> None:
        code, varying = self._code, self._found.varying
        *numbers, table = step.operands
        if step.detail not in self._set.distributions or table in varying:
            raise StaysScalar(
                f"it draws from {step.detail[0]}, with several tables or with none in lanes"
            )
        size, set_up, draw = self._set.distributions[step.detail]
        room = f"ptr {code.moved('%frame', self.frame.place_of((step, 'room'), size + 63 & ~63))}"
        shared = f"ptr {code.cast('inttoptr', self._scalar(table), 'i64', 'ptr')}"
        if not varying.isdisjoint(numbers):
            self._call_native(
                set_up, room, f"i64 {self._mask}", self._pass(step, numbers)[0], shared
            )
        else:
            self._end_loop()
            given = {each: self._scalar(each) for each in step.operands}
            with code.unless(self._is_as_last_time(step, given)):
                self._call_native(
                    set_up,
                    room,
                    f"i64 {2**self.frame.lanes - 1}",
                    self._pass(step, numbers)[0],
                    shared,
                )
        self._call_native(
            draw, room, f"i64 {self._mask}", "ptr %run", f"ptr {self._row_for_result(step)}"
        )

    def _is_as_last_time(self, step: Step, given: dict[Step, str]) -> str:
        """The frame starts as zeros, so the first time differs."""
        code, same = self._code, "true"
        words = [
            code.cast("bitcast", y, x.type, "i64") for x, y in given.items() if x.kind != "constant"
        ]
        for i, word in enumerate([*words, "1"]):
            cell = code.moved("%frame", self.frame.place_of((step, i), 8))
            same = code.let(f"and i1 {same}, {code.let(f'icmp eq i64 {code.read(cell)}, {word}')}")
            code.write(cell, word)
        return same

    def _call(self, step: Step) -> None:
        """Lane by lane."""
        self._end_loop()
        code = self._code
        values = [None if x in self._found.varying else self._scalar(x) for x in step.operands]
        code.write(rest := self._module.variable(), self._mask)
        code.go_on_at(top := self._module.name())
        bits = code.read(rest)
        lane = code.intrinsic("cttz", ["i64"], "i64", [f"i64 {bits}", "i1 true"])

        def item_of(each: Step) -> str:
            return code.let(
                f"getelementptr {_stored_as(each.type)}, ptr {self._row(each)}, i64 {lane}"
            )

        def own(each: Step) -> str:
            kind = _stored_as(each.type)
            return code.cast(
                "trunc", code.let(f"load {kind}, ptr {item_of(each)}"), kind, each.type
            )

        made = code.compute(step, [x or own(y) for x, y in zip(values, step.operands, strict=True)])
        if step.type != "void":
            kind = _stored_as(step.type)
            code.do(f"store {kind} {code.cast('zext', made, step.type, kind)}, ptr {item_of(step)}")
        code.write(rest, bits := code.let(f"and i64 {bits}, {code.let(f'sub i64 {bits}, 1')}"))
        code.jump_if(code.let(f"icmp ne i64 {bits}, 0"), top)
