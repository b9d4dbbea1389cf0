"""What differs from lane to lane, and so how each loop runs.

A step is *uniform* if all lanes that run it together get one value, which is then computed once.
The others *vary*. A loop is *uneven* if lanes may leave it at different turns. In an uneven loop
that *refills*, some lanes may stop at the header while those that have left go on to new samples.
In any other loop, lanes that have left wait for the rest, which keeps its counters uniform.
"""

from .graph import Block, Step
from .loops import Loop, Loops

_OF_EACH_LANE = "draw", "tally", "open", "close", "store", "spread", "alloca"


def _is_of_each_lane(step: Step) -> bool:
    if step.kind == "call":
        return not step.detail.serves_all
    return step.kind in _OF_EACH_LANE or (step.kind == "load" and step.detail is not None)


def _searches(loop: Loop) -> bool:
    """One that goes through an array without drawing is short, and gains by a uniform index."""
    kinds = {step.kind for block in loop.blocks for step in block.steps}
    return "draw" not in kinds and not kinds.isdisjoint(("load", "store"))


class Divergence:
    def __init__(self, entry: Block) -> None:
        self.loops = Loops(entry)
        self.homes = {x: block for block in self.loops.blocks for x in block.phis + block.steps}
        self.varying: set[Step] = set()
        self.uneven: set[Loop] = set()
        self.refilling: set[Loop] = set()
        self._forks: set[Block] = set()  # whose lanes may go both ways
        self._spread_all()
        self._copy_what_lanes_leave_with()

    def _spread_all(self) -> None:
        known = -1
        while known < (known := len(self.varying) + len(self._forks) + len(self.uneven)):
            for block in self.loops.blocks:
                if block.phis and self._joins_lanes(block):
                    self.varying.update(block.phis)
                for step in block.phis + block.steps:
                    if step not in self.varying and (
                        _is_of_each_lane(step) or any(self._varies(x, block) for x in step.operands)
                    ):
                        self.varying.add(step)
                if block.condition and self._varies(block.condition, block):
                    self._forks.add(block)
            for loop in reversed(self.loops.inner):
                if loop not in self.uneven and self._is_uneven(loop):
                    self.uneven.add(loop)
                    if not _searches(loop):
                        self.refilling.update(loop.outwards())
            self.uneven |= self.refilling

    def _is_left_with(self, value: Step, user: Block) -> bool:
        """Whether lanes bring it out of a loop at different turns."""
        home = self.homes.get(value)
        return home is not None and not self.uneven.isdisjoint(self.loops.left_between(home, user))

    def _varies(self, value: Step, user: Block) -> bool:
        return value in self.varying or self._is_left_with(value, user)

    def _joins_lanes(self, block: Block) -> bool:
        """Whether lanes may come to it by different ways."""
        loops, starts = self.loops, self.loops.predecessors[block]
        if loops.around[block].header is block:
            return loops.around[block] in self.refilling
        if self.uneven.intersection(loops.left_between(loops.nearest[block], block)):
            return True
        return not self._forks.isdisjoint(loops.leading_to(starts, loops.nearest[block]))

    def _is_uneven(self, loop: Loop) -> bool:
        loops = self.loops
        return not self._forks.isdisjoint(loop.blocks) and any(
            block in self._forks
            or not loops.holds(block, loop.latch)
            or self.uneven.intersection(loops.left_between(block, loop.header))
            for block in loop.blocks
            if not loop.blocks.issuperset(block.successors)
        )

    def _copy_what_lanes_leave_with(self) -> None:
        """A uniform counter goes on after a lane has left, so each lane keeps a copy."""
        copies: dict[Step, Step] = {}

        def seen_from(value: Step, user: Block) -> Step:
            if value in self.varying or not self._is_left_with(value, user):
                return value
            return copies.setdefault(value, Step("spread", value.type, [value]))

        for block in self.loops.blocks:
            block.condition = block.condition and seen_from(block.condition, block)
            for step in block.steps:
                step.operands = [seen_from(each, block) for each in step.operands]
            for phi in block.phis:
                phi.operands = [*map(seen_from, phi.operands, phi.detail)]
        for value, copy in copies.items():
            home = self.homes[copy] = self.homes[value]
            home.steps.append(copy)
            self.varying.add(copy)

    def kept(self) -> set[Step]:
        """The steps that run again while other lanes still need what they gave."""
        users: dict[Step, set[Block]] = {}
        for block in self.loops.blocks:
            for value in block.uses():
                if value in self.varying and self.homes[value] is not block:
                    users.setdefault(value, set()).add(block)
        stops = {loop.header for loop in self.refilling}
        found = {phi for block in stops for phi in block.phis}
        for value, blocks in users.items():
            home = self.homes[value]
            is_held = stops and not stops.isdisjoint(
                self.loops.leading_to([*blocks], home) - {home}
            )
            if is_held or any(self._is_left_with(value, each) for each in blocks):
                found.add(value)
        return found
