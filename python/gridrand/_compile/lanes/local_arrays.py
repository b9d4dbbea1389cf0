"""Lays a sample's own arrays out across the lanes: item 0 of each lane, then item 1, and so on.

A uniform index then reads a whole vector, and making the array costs nothing. That needs an array
that is read in items of one size, goes nowhere else, and is dead before its line makes the next.
Its address is then a constant that stands for it. Any other array is Numba's, one for each lane.
"""

from .graph import Block, Callee, StaysScalar, Step, constant, in_order, replace, size_of
from .loops import Dominators

OUTPUTS = 1  # the number of the first array; 0 is the frame of the function's own values
OFFSET_BITS = 48

_MAKERS = '@"NRT_MemInfo_alloc_aligned"', '@"NRT_MemInfo_alloc"'
_COUNTERS = '@"NRT_incref"', '@"NRT_decref"'
_DATA_OF = '@"NRT_MemInfo_data_fast"'
_RESERVE = Callee("%reserve", "i32", ("ptr", "i64", "i64"), is_pure=True)


def _symbol(step: Step) -> str:
    symbol: str = step.detail.symbol if step.kind == "call" else ""
    return symbol


def _moves_bytes(step: Step) -> bool:
    return _symbol(step).startswith(('@"llvm.memset', '@"llvm.memcpy'))


def _is_null(step: Step) -> bool:
    return step.kind == "constant" and step.detail == "0"


class _Array:
    def __init__(self, maker: Step, users: dict[Step, list[Step]]) -> None:
        self.maker = maker
        self.addresses, waiting = {maker}, [maker]
        while waiting:
            for user in users.get(address := waiting.pop(), []):
                is_moved = user.kind in ("add", "phi", "select", "freeze") or (
                    user.kind == "sub" and user.operands[0] is address
                )
                if (is_moved or _symbol(user) == _DATA_OF) and user not in self.addresses:
                    self.addresses.add(user)
                    waiting.append(user)
        self.uses = {x for each in self.addresses for x in users.get(each, [])} - self.addresses
        self.sizes = {size_of(x.type) for x in self.uses if x.kind == "load"}
        self.sizes |= {size_of(x.operands[1].type) for x in self.uses if x.kind == "store"}

    def _is_plain(self, use: Step) -> bool:
        inside = [each in self.addresses for each in use.operands]
        if use.kind == "store" or _moves_bytes(use):
            return not any(inside[1 if use.kind == "store" else 2 :])
        return use.kind in ("load", "icmp") or _symbol(use) in _COUNTERS

    def _is_its_own(self, address: Step) -> bool:
        if address.kind in ("add", "sub"):
            return sum(each in self.addresses for each in address.operands) == 1
        sources = address.operands[address.kind == "select" :]
        return address is self.maker or all(x in self.addresses or _is_null(x) for x in sources)

    def can_be_laid_out(self, homes: dict[Step, Block], dominators: Dominators) -> bool:
        if len(self.sizes) > 1 or not all(map(self._is_plain, self.uses)):
            return False
        needed, waiting = set(), [x for x in self.uses if _symbol(x) not in _COUNTERS]
        while waiting:
            more = self.addresses.intersection(waiting.pop().operands) - needed
            needed |= more
            waiting += more
        start = homes[self.maker]
        return all(map(self._is_its_own, self.addresses)) and all(
            homes[each] is not start and dominators.holds(start, homes[each])
            for each in needed
            if each.kind == "phi"
        )


def _as_loop(block: Block, call: Step, size: int, numbers: dict[Step, int]) -> Block:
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
        address = body.add("add", "i64", source, done)
        value = body.add("load", item, address, detail=numbers.get(source))
    body.add(
        "store", "void", body.add("add", "i64", target, done), value, detail=numbers.get(target)
    )
    done.operands.append(body.add("add", "i64", done, constant("i64", size)))
    return rest


def _fitting(entry: Block) -> list[_Array]:
    dominators = Dominators(entry)
    homes = {step: block for block in dominators.blocks for step in block.phis + block.steps}
    users: dict[Step, list[Step]] = {}
    for step in homes:
        for operand in step.operands:
            users.setdefault(operand, []).append(step)
    makers = (x for x in homes if x.kind in ("outputs", "alloca") or _symbol(x) in _MAKERS)
    arrays = [_Array(each, users) for each in makers]
    # Arrays that are copied one to another have items of one size.
    known = -1
    while known < (known := sum(len(each.sizes) for each in arrays)):
        for call in filter(_moves_bytes, homes):
            ends = [each for each in arrays if call in each.uses]
            for each in ends:
                each.sizes = each.sizes.union(*(other.sizes for other in ends))
    if arrays[0].sizes != {8} or not arrays[0].can_be_laid_out(homes, dominators):
        raise StaysScalar("its outputs are not stored one by one")
    return [each for each in arrays if each.sizes and each.can_be_laid_out(homes, dominators)]


def lay_out(entry: Block) -> int:
    """Returns how many numbers the arrays take."""
    arrays = dict(enumerate(_fitting(entry), OUTPUTS))
    numbers = {address: i for i, array in arrays.items() for address in array.addresses}
    others: dict[Step, Step] = {}
    waiting = in_order(entry)
    while waiting:
        block = waiting.pop()
        for step in [*block.steps]:
            found = [numbers[each] for each in step.operands if each in numbers]
            if step in numbers and step is arrays[numbers[step]].maker:
                others[step] = constant("i64", numbers[step] << OFFSET_BITS)
                made = Block("")
                if step.operands:
                    given = constant("i64", "%memory"), constant("i64", numbers[step])
                    status = made.add("call", "i32", *given, step.operands[0], detail=_RESERVE)
                    made.add("check", "void", made.add("trunc", "i1", status), detail=False)
                at = block.steps.index(step)
                block.steps[at : at + 1] = made.steps
            elif found and step.kind in ("load", "store"):
                step.detail = found[0]
            elif found and _moves_bytes(step):
                waiting.append(_as_loop(block, step, min(arrays[found[0]].sizes), numbers))
                break
            elif found and step.kind == "call":
                others[step] = step.operands[0]
                block.steps.remove(step)
    replace(in_order(entry), others)
    return OUTPUTS + len(arrays)
