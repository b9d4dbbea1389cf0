"""Lays a sample's own arrays out across the lanes: item 0 of each lane, then item 1, and so on.

A uniform index then reads a whole vector, and making an array costs nothing. Each line that makes
one has numbered *rooms* for it, and the array's address is its room's number and an offset. That
needs arrays that are read in items of one size, and whose addresses go nowhere else. With any
other array or a list, the function stays scalar: lanes would gain nothing, and hold one each.
"""

from collections.abc import Iterator

from .graph import ArrayDraw, Block, Callee, StaysScalar, Step, constant, in_order, replace, size_of
from .loops import Dominators

OUTPUTS = 1  # the first room; 0 is the frame of the function's own values
OFFSET_BITS = 48

_MAKERS = '@"NRT_MemInfo_alloc_aligned"', '@"NRT_MemInfo_alloc"'
_COUNTERS = '@"NRT_incref"', '@"NRT_decref"'
_DATA_OF = '@"NRT_MemInfo_data_fast"'
_RESERVE = Callee("%reserve", "i32", ("ptr", "i64", "i64"), serves_all=True)


def _symbol(step: Step) -> str:
    symbol: str = step.detail.symbol if step.kind == "call" else ""
    return symbol


def _makes_array(step: Step) -> bool:
    return step.kind in ("outputs", "alloca") or _symbol(step) in _MAKERS


def _moves_bytes(step: Step) -> bool:
    return _symbol(step).startswith(('@"llvm.memset', '@"llvm.memcpy'))


def _draws_array(step: Step) -> bool:
    return isinstance(step.detail, ArrayDraw)


def _passes_on(user: Step, address: Step) -> bool:
    if user.kind == "sub":
        return user.operands[0] is address
    return user.kind in ("add", "phi", "select", "freeze") or _symbol(user) == _DATA_OF


class _Family:
    """The arrays that one variable may hold."""

    def __init__(self, addresses: set[Step], users: dict[Step, list[Step]]) -> None:
        self.addresses = addresses
        self._uses = {x for each in addresses for x in users.get(each, [])} - addresses
        self.sizes = {size_of(x.type) for x in self._uses if x.kind == "load"}
        self.sizes |= {size_of(x.operands[1].type) for x in self._uses if x.kind == "store"}
        self.sizes |= {int(x.detail.type[1:]) // 8 for x in self._uses if _draws_array(x)}
        self.moves = set(filter(_moves_bytes, self._uses))

    def _is_plain(self, use: Step) -> bool:
        if use.kind == "store" or use in self.moves or _draws_array(use):
            return self.addresses.isdisjoint(use.operands[2 if use in self.moves else 1 :])
        return use.kind in ("load", "icmp") or _symbol(use) in _COUNTERS

    def _is_its_own(self, address: Step) -> bool:
        if address.kind in ("add", "sub"):
            return sum(each in self.addresses for each in address.operands) == 1
        return _makes_array(address) or all(
            each in self.addresses or (each.kind, each.detail) == ("constant", "0")
            for each in address.operands[address.kind == "select" :]
        )

    def can_be_laid_out(self) -> bool:
        is_closed = all(map(self._is_plain, self._uses)) and all(
            map(self._is_its_own, self.addresses)
        )
        return is_closed and len(self.sizes) <= 1

    def phis(self) -> set[Step]:
        """Those whose arrays are used, and not only counted."""
        needed: set[Step] = set()
        waiting = [each for each in self._uses if _symbol(each) not in _COUNTERS]
        while waiting:
            more = self.addresses.intersection(waiting.pop().operands) - needed
            needed |= more
            waiting += more
        return {each for each in needed if each.kind == "phi"}


def _families(steps: list[Step]) -> Iterator[_Family]:
    users: dict[Step, list[Step]] = {}
    for step in steps:
        for operand in step.operands:
            users.setdefault(operand, []).append(step)
    groups: list[set[Step]] = []
    for maker in filter(_makes_array, steps):
        found, waiting = {maker}, [maker]
        while waiting:
            address = waiting.pop()
            more = {x for x in users.get(address, []) if _passes_on(x, address)} - found
            found |= more
            waiting += more
        apart = [each for each in groups if each.isdisjoint(found)]
        groups = [*apart, found.union(*(each for each in groups if each not in apart))]
    families = [_Family(each, users) for each in groups]
    # Arrays that are copied one to another have items of one size.
    known = -1
    while known < (known := sum(len(each.sizes) for each in families)):
        for each in families:
            each.sizes = each.sizes.union(*(x.sizes for x in families if x.moves & each.moves))
    return filter(_Family.can_be_laid_out, families)


def _made_in_rooms(maker: Step, first: int, held: list[Step], block: Block) -> Step:
    """It takes one of len(held) + 1 rooms, which none of those addresses is in."""
    for room in range(first, first + len(held) + 1) if maker.operands else ():
        given = constant("i64", "%memory"), constant("i64", room), maker.operands[0]
        status = block.add("call", "i32", *given, detail=_RESERVE)
        block.add("check", "void", block.add("trunc", "i1", status), detail=False)
    rooms = [block.add("lshr", "i64", each, constant("i64", OFFSET_BITS)) for each in held]
    address = constant("i64", first + len(held) << OFFSET_BITS)
    for room in range(first, first + len(held)):
        own = constant("i64", room << OFFSET_BITS)
        for each in rooms:
            is_taken = block.add("icmp", "i1", each, constant("i64", room), detail="eq")
            own = block.add("select", "i64", is_taken, address, own)
        address = own
    return address


def _is_multiple(step: Step, size: int) -> bool:
    if step.kind == "mul":
        return any(_is_multiple(each, size) for each in step.operands)
    is_number = step.kind == "constant" and step.detail[-1].isdigit()
    return size == 1 or (is_number and int(step.detail) % size == 0)


def _check_whole_items(block: Block, sizes: dict[Step, int]) -> None:
    """A view may start inside an item, where the next bytes are another lane's."""
    steps, block.steps = block.steps, []
    for step in steps:
        own = next((each for each in step.operands if each in sizes), None)
        if own and (_moves_bytes(step) or step.kind in ("add", "sub")):
            count = step.operands[2 if _moves_bytes(step) else step.operands[0] is own]
            if not _is_multiple(count, sizes[own]):
                rest = block.add("and", "i64", count, constant("i64", sizes[own] - 1))
                is_odd = block.add("icmp", "i1", rest, constant("i64", 0), detail="ne")
                block.add("check", "void", is_odd, detail=True)
        block.steps.append(step)


def _as_loop(block: Block, call: Step, size: int, rooms: dict[Step, range]) -> Block:
    """A memset or a memcpy, item by item. It returns the block that has the rest."""
    target, source, length, _ = call.operands
    item, at = f"i{8 * size}", block.steps.index(call)
    head, body = Block(f"{block.name} moves"), Block(f"{block.name} moves one")
    rest = Block(f"{block.name} has moved", steps=block.steps[at + 1 :])
    block.pass_ending_to(rest)
    block.steps, block.condition, block.successors = block.steps[:at], None, [head]
    done = Step("phi", "i64", [constant("i64", 0)], [block, body])
    head.phis, head.successors, body.successors = [done], [body, rest], [head]
    head.condition = head.add("icmp", "i1", done, length, detail="ult")
    if source.type == "i8":
        value = source if size == 1 else body.add("zext", item, source)
        value = body.add("mul", item, value, constant(item, int("01" * size, 16)))
    else:
        value = body.add(
            "load", item, body.add("add", "i64", source, done), detail=rooms.get(source)
        )
    body.add("store", "void", body.add("add", "i64", target, done), value, detail=rooms.get(target))
    done.operands.append(body.add("add", "i64", done, constant("i64", size)))
    return rest


def lay_out(entry: Block) -> int:
    """Returns how many rooms there are."""
    dominators = Dominators(entry)
    homes = {step: block for block in dominators.blocks for step in block.phis + block.steps}
    rooms: dict[Step, range] = {}  # that an address may be in
    sizes: dict[Step, int] = {}
    others: dict[Step, Step] = {}
    count = OUTPUTS
    for family in sorted(_families([*homes]), key=lambda x: entry.steps[0] not in x.addresses):
        first, phis = count, family.phis()
        for maker in (each for each in homes if each in family.addresses and _makes_array(each)):
            # Only through a phi can an array last until its line makes the next.
            home, made = homes[maker], Block("")
            held = [x for x in homes if x in phis and dominators.holds(homes[x], home)]
            others[maker] = _made_in_rooms(maker, count, held, made)
            at = home.steps.index(maker)
            home.steps[at : at + 1] = made.steps
            count += len(held) + 1
        rooms |= dict.fromkeys(family.addresses, range(first, count))
        sizes |= dict.fromkeys(family.addresses, min(family.sizes, default=1))
    if not any(x.kind == "outputs" and size == 8 for x, size in sizes.items()):
        raise StaysScalar("its outputs are not stored one by one")
    if any(_draws_array(step) and step.operands[0] not in rooms for step in homes):
        raise StaysScalar("it draws into an array whose address goes elsewhere")

    waiting = in_order(entry)
    for block in waiting:
        _check_whole_items(block, sizes)
    while waiting:
        block = waiting.pop()
        for step in [*block.steps]:
            own = next((each for each in step.operands if each in rooms), None)
            if own and step.kind in ("load", "store"):
                step.detail = rooms[own]
            elif own and _moves_bytes(step):
                waiting.append(_as_loop(block, step, sizes[own], rooms))
                break
            elif own and step.kind == "call":
                others[step] = own
                block.steps.remove(step)
    replace(blocks := in_order(entry), others)
    if any(_symbol(step).startswith('@"NRT_') for block in blocks for step in block.steps):
        raise StaysScalar("it needs the heap")
    return count
