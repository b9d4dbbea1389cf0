"""A graph's dominators, and its loops, each with one way in and one way back."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from .graph import Block, StaysScalar, Step, in_order, predecessors_in


@dataclass(eq=False)
class Loop:
    """The whole function is the outermost: a turn of it is a sample."""

    header: Block
    latch: Block
    blocks: set[Block]
    outer: "Loop | None" = None
    parts: list["Block | Loop"] = field(default_factory=list)  # in the order that they run

    def outwards(self) -> Iterator["Loop"]:
        """Itself and those around it, but for the whole function."""
        if self.outer is not None:
            yield self
            yield from self.outer.outwards()


class Dominators:
    """Cooper, Harvey and Kennedy, "A simple, fast dominance algorithm" (2001)."""

    def __init__(self, entry: Block) -> None:
        self.blocks = in_order(entry)
        self.predecessors = predecessors_in(self.blocks)
        self._rank = {block: i for i, block in enumerate(self.blocks)}
        self.nearest = {entry: entry}
        # One pass is enough where each way back leads to a dominator.
        for block in self.blocks[1:]:
            first, *others = (x for x in self.predecessors[block] if x in self.nearest)
            for other in others:
                while first is not other:
                    first, other = sorted((first, other), key=self._rank.__getitem__)
                    other = self.nearest[other]
            self.nearest[block] = first
        if not all(self.holds(x, latch) for x in self.blocks for latch in self.latches_of(x)):
            raise StaysScalar("a loop has several ways in")

    def holds(self, first: Block, second: Block) -> bool:
        """Whether each way to the second passes the first."""
        while self._rank[second] > self._rank[first]:
            second = self.nearest[second]
        return first is second

    def latches_of(self, block: Block) -> list[Block]:
        return [x for x in self.predecessors[block] if self._rank[x] >= self._rank[block]]

    def leading_to(self, ends: list[Block], start: Block) -> set[Block]:
        """The blocks on the ways from `start`, which dominates them, to these."""
        found, waiting = {start}, [*ends]
        while waiting:
            if (block := waiting.pop()) not in found:
                found.add(block)
                waiting += self.predecessors[block]
        return found


def _funnel(starts: list[Block], end: Block) -> None:
    """Leads them to the end through one new block."""
    middle = Block(f"towards {end.name}", successors=[end])
    for phi in end.phis:
        sources = dict(zip(phi.detail, phi.operands, strict=True))
        sources[middle], *others = values = [sources.pop(each) for each in starts]
        if others:
            sources[middle] = Step("phi", phi.type, values, [*starts])
            middle.phis.append(sources[middle])
        phi.detail, phi.operands = [*sources], [*sources.values()]
    for start in starts:
        start.successors = [middle if each is end else each for each in start.successors]


class Loops(Dominators):
    def __init__(self, entry: Block) -> None:
        before = Dominators(entry)
        headers = [each for each in before.blocks if before.latches_of(each)]
        bodies = {each: before.leading_to(before.latches_of(each), each) for each in headers}
        for header, body in bodies.items():
            latches = before.latches_of(header)
            entries = [each for each in before.predecessors[header] if each not in latches]
            if len(entries) > 1 or entries[0].condition:
                _funnel(entries, header)
            # All lanes must go back at once, and they may leave an inner loop at different turns.
            if len(latches) > 1 or any(latches[0] in each < body for each in bodies.values()):
                _funnel(latches, header)
        super().__init__(entry)

        self.whole = Loop(entry, entry, set(self.blocks))
        self.inner: list[Loop] = []  # each after those around it
        self.around = dict.fromkeys(self.blocks, self.whole)
        for block in self.blocks:
            if latches := self.latches_of(block):
                loop = Loop(block, latches[0], self.leading_to(latches, block), self.around[block])
                self.around[block].parts.append(loop)
                self.around |= dict.fromkeys(loop.blocks, loop)
                self.inner.append(loop)
            self.around[block].parts.append(block)

    def left_between(self, start: Block, end: Block) -> Iterator[Loop]:
        return (each for each in self.around[start].outwards() if end not in each.blocks)
