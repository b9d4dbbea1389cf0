"""Writes the loads and stores that differ from lane to lane."""

from .graph import StaysScalar, Step, size_of
from .local_arrays import OFFSET_BITS
from .text import Code
from .values import Values, stored_as

_MOST_ROOMS = 8  # to visit in turn, before one gather is quicker


def _lane_offsets(values: Values, size: int) -> str:
    loop = values.turn.code
    first = loop.splat("i64", loop.let(f"mul i64 {values.turn.first}, {size}"), loop.width)
    steps = ", ".join(f"i64 {i * size}" for i in range(loop.width))
    return loop.let(f"add {loop.wide('i64')} {first}, <{steps}>")


def _start_of_room(code: Code, room: object) -> str:
    return code.let(f"load ptr, ptr {code.let(f'getelementptr ptr, ptr %rooms, i64 {room}')}")


def _room_and_row(code: Code, address: str, lanes: int) -> tuple[str, str]:
    offset = code.by_constant("and", address, 2**OFFSET_BITS - 1)
    return code.by_constant("lshr", address, OFFSET_BITS), code.by_constant("mul", offset, lanes)


def _places_in_rooms(values: Values, address: Step, rooms: range, size: int) -> str:
    loop = values.turn.code
    room, row = _room_and_row(loop, values.vector(address), values.frame.lanes)
    start, *others = (values.spread("ptr", _start_of_room(values.code, each)) for each in rooms)
    for number, other in zip(rooms[1:], others, strict=True):
        start = loop.select(loop.by_constant("icmp eq", room, number), "ptr", other, start)
    offset = loop.let(f"add {loop.wide('i64')} {row}, {_lane_offsets(values, size)}")
    return loop.let(f"getelementptr i8, {loop.wide('ptr')} {start}, {loop.wide('i64')} {offset}")


def _number_in(step: Step) -> int | None:
    if step.kind == "mul" and all(each.kind == "constant" for each in step.operands):
        first, second = map(_number_in, step.operands)
        return None if first is None or second is None else first * second
    return int(step.detail) if step.kind == "constant" and step.detail.isdigit() else None


def _fixed_offset(address: Step) -> int | None:
    """If the lanes differ only in their rooms, as for `x[0]` or a generator's seed."""
    offset = 0
    while address.kind == "add" and (number := _number_in(address.operands[1])) is not None:
        address, offset = address.operands[0], offset + number
    seen, waiting = set(), [address]
    while waiting:
        if (step := waiting.pop()) in seen:
            continue
        seen.add(step)
        if step.kind in ("phi", "select", "freeze", "spread"):
            waiting += step.operands[step.kind == "select" :]
        elif (number := _number_in(step)) is None or number % 2**OFFSET_BITS != 0:
            return None
    return offset if offset < 2**31 else None


def _room_by_room(values: Values, step: Step, offset: int, stored: Step | None) -> None:
    """Under a mask, since a room that no lane is in may be shorter, or not made yet."""
    loop, type_ = values.turn.code, (stored or step).type
    own = loop.by_constant("lshr", values.vector(step.operands[0]), OFFSET_BITS)
    wide, made = loop.wide(type_), "zeroinitializer"
    for room in step.detail:
        row = values.code.moved(_start_of_room(values.code, room), offset * values.frame.lanes)
        items = loop.let(f"getelementptr {type_}, ptr {row}, i64 {values.turn.first}")
        is_there = loop.by_constant("icmp eq", own, room)
        mask = loop.select(values.turn.active, "i1", is_there, "zeroinitializer")
        given = [f"ptr {items}", "i32 1", f"{loop.wide('i1')} {mask}"]
        if stored:
            given.insert(0, f"{wide} {values.vector(stored)}")
            loop.intrinsic("masked.store", [type_], "void", given, suffix=".p0")
        else:
            made = loop.intrinsic(
                "masked.load", [type_], wide, [*given, f"{wide} {made}"], suffix=".p0"
            )
    if not stored:
        values.define(step, made)


def _one_by_one(values: Values, step: Step, places: str, stored: Step | None) -> None:
    """Idle lanes go to a spare place. With a mask, a CPU that cannot gather would branch."""
    loop, type_ = values.turn.code, (stored or step).type
    spare = values.spread("ptr", values.frame.address(values.code, "spare", 16))
    places = loop.select(values.turn.active, "ptr", places, spare)
    given = [f"{loop.wide('ptr')} {places}", "i32 1", f"{loop.wide('i1')} splat (i1 true)"]
    types, wide = [type_, "ptr"], loop.wide(type_)
    if stored:
        loop.intrinsic("masked.scatter", types, "void", [f"{wide} {values.vector(stored)}", *given])
    else:
        values.define(
            step, loop.intrinsic("masked.gather", types, wide, [*given, f"{wide} poison"])
        )


def access(values: Values, step: Step) -> None:
    address, stored = step.operands[0], step.operands[1] if step.kind == "store" else None
    code, type_ = values.code, (stored or step).type
    if type_ != stored_as(type_):
        raise StaysScalar(f"it keeps an {type_} in memory")
    if address in values.varying and step.detail is None:
        places = values.turn.code.cast("inttoptr", values.vector(address), "i64", "ptr")
        _one_by_one(values, step, places, stored)
    elif address in values.varying:
        if len(step.detail) <= _MOST_ROOMS and (fixed := _fixed_offset(address)) is not None:
            _room_by_room(values, step, fixed, stored)
            return
        places = _places_in_rooms(values, address, step.detail, size_of(type_))
        _one_by_one(values, step, places, stored)
    elif step.detail is None:
        raise StaysScalar("all its samples write to one place")
    else:
        room, offset = _room_and_row(code, values.scalar(address), values.frame.lanes)
        row = code.moved(_start_of_room(code, room), offset)
        if stored:
            values.store(row, type_, values.vector(stored), values.turn.active)
        else:
            values.define(step, values.load(row, type_))


def set_aside(values: Values, alloca: Step) -> None:
    """For one that local_arrays.py has left alone. Each lane's bytes lie together."""
    code, loop = values.code, values.turn.code
    size = 16 * (int(alloca.operands[0].detail) // 16 + 1)
    room = values.frame.address(code, (alloca, "room"), size * values.frame.lanes)
    first = values.spread("i64", code.cast("ptrtoint", room, "ptr", "i64"))
    values.define(
        alloca, loop.let(f"add {loop.wide('i64')} {first}, {_lane_offsets(values, size)}")
    )
