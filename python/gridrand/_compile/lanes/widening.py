"""The function that runs a job's samples in lanes, as native/lanes/runs.hpp declares it.

Each block has a mask of the lanes that wait at its start. A *sweep* runs the blocks in order, and
passes over those whose mask is empty. It ends by handing the finished samples to the driver, whose
answer is the first block's mask for the next sweep.
"""

from typing import Any, NamedTuple

from llvmlite import binding

from . import local_arrays
from .blocks import GIVE_UP, Writer
from .calls import KINDS
from .divergence import Divergence
from .graph import Block, drop_unused
from .loops import Loop
from .reading import graph_of
from .text import NOTES, Code, Module

_NAME = "gridrand_in_lanes"
_PARAMETERS = (
    "ptr %run, i64 %busy, i64 %arguments, ptr noalias align 64 %frame, ptr %rooms, i64 %memory,"
    " ptr %end_calls, ptr %add_to_tally, ptr %reserve, ptr %must_stop, ptr %faulty"
)
# A loop that refills goes on while it keeps more than so many eighths of its lanes.
_EIGHTHS = 7
_MOST_TURNS = 64  # so that a few long samples do not hold the other lanes up
# Lanes give a job up once they have done this much work, more than they have gained, with under a
# sixteenth of them busy. That is some 0.3 ms of a rare, long sample, which scalar code runs sooner.
_MOST_WASTED = 2**18
_WORK_OF_A_CALL = 20


class Widened(NamedTuple):
    module: Any
    name: str
    frame: int  # in bytes
    rooms: int


def analysed(function: Any) -> tuple[Divergence, int]:
    entry = graph_of(function)
    rooms = local_arrays.lay_out(entry)
    drop_unused(entry)
    return Divergence(entry), rooms


class _Sweep:
    def __init__(self, found: Divergence, lane_set: Any, may_waste: bool) -> None:
        self.module, self._found = Module(), found
        self.code, self.writer = Code(self.module), Writer(found, lane_set, self.module)
        code, whole = self.code, found.loops.whole
        self._masks = {block: self.module.variable() for block in found.loops.blocks}
        self._ended, self._gained = self.module.variable(), self.module.variable()
        self._fewest = 0 if may_waste else lane_set.lanes // 16
        code.write(self._gained, _MOST_WASTED)
        for loop in found.loops.inner:
            code.write(self._masks[loop.header], 0)
        code.write(self._masks[whole.header], "%busy")
        code.go_on_at(top := self.module.name())
        code.write(self._ended, 0)
        self._turn(whole)
        ended = code.read(self._ended)
        with code.unless(code.let(f"icmp eq i64 {ended}, 0")):
            fresh = code.call("i64", "%end_calls", ["ptr %run", f"i64 {ended}"])
            code.write(self._masks[whole.header], fresh)
        self._give_up_if_told()
        code.jump_if(code.by_constant("icmp ne", self._inside(whole), 0), top)

    def _inside(self, loop: Loop) -> str:
        """The lanes that are in it between two turns."""
        lanes = self.code.read(self._masks[loop.header])
        for part in loop.parts:
            if part in self._found.refilling and isinstance(part, Loop):
                lanes = self.code.let(f"or i64 {lanes}, {self._inside(part)}")
        return lanes

    def _count(self, lanes: str, factor: int) -> str:
        count = self.code.intrinsic("ctpop", ["i64"], "i64", [f"i64 {lanes}"])
        return self.code.let(f"mul i64 {count}, {factor}")

    def _turn(self, loop: Loop) -> None:
        # They are empty already, but only so can LLVM see that no turn needs the last one's.
        for part in loop.parts[1:]:
            if isinstance(part, Block) or part not in self._found.refilling:
                self.code.write(self._masks[part if isinstance(part, Block) else part.header], 0)
        for part in loop.parts:
            self._block(part) if isinstance(part, Block) else self._loop(part)

    def _give_up_if_told(self) -> None:
        code = self.code
        is_stopped = code.cast(
            "zext", code.let("load atomic i8, ptr %must_stop monotonic, align 1"), "i8", "i64"
        )
        either = code.let(f"or i64 {is_stopped}, {code.read('%faulty')}")
        code.jump_if(code.by_constant("icmp ne", either, 0), GIVE_UP)
        code.jump_if(code.by_constant("icmp slt", code.read(self._gained), 0), GIVE_UP)

    def _loop(self, loop: Loop) -> None:
        code, lanes = self.code, self._inside(loop)
        refills = loop in self._found.refilling
        with code.unless(code.by_constant("icmp eq", lanes, 0)):
            fewest = self._count(lanes, _EIGHTHS) if refills else ""
            code.write(turns := self.module.variable(), 0)
            code.go_on_at(top := self.module.name())
            self._turn(loop)
            self._give_up_if_told()
            goes_on = code.by_constant("icmp ne", lanes := self._inside(loop), 0)
            if refills:
                code.write(turns, taken := code.by_constant("add", code.read(turns), 1))
                is_full = code.let(f"icmp ugt i64 {self._count(lanes, 8)}, {fewest}")
                goes_on = code.let(
                    f"and i1 {is_full}, {code.by_constant('icmp ult', taken, _MOST_TURNS)}"
                )
            code.jump_if(goes_on, top)

    def _block(self, block: Block) -> None:
        code = self.code
        mask = code.read(self._masks[block])
        code.write(self._masks[block], 0)
        with code.unless(code.let(f"icmp eq i64 {mask}, 0")):
            work = 1 + sum(_WORK_OF_A_CALL if x.kind in KINDS else 1 for x in block.steps)
            gain = code.by_constant("sub", self._count(mask, work), work * self._fewest)
            code.write(self._gained, code.let(f"add i64 {code.read(self._gained)}, {gain}"))
            self.writer.write(code, block, mask, self._masks)
            if not block.successors:
                code.add_bits(self._ended, mask)


def widened(module: Any, scalar: str, lane_set: Any, *, may_waste: bool) -> Widened:
    """Raises StaysScalar. The function returns 0 if it gives up."""
    found, rooms = analysed(module.get_function(scalar))
    sweep = _Sweep(found, lane_set, may_waste)
    declared = {f"@{each.name}" for each in module.functions}
    lines = [text for symbol, text in sweep.module.declarations.items() if symbol not in declared]
    lines += [f'define i32 @{_NAME}({_PARAMETERS}) "min-legal-vector-width"="512" {{']
    lines += [*sweep.module.variables, *sweep.writer.start.lines, *sweep.code.lines]
    lines += ["ret i32 1", f"{GIVE_UP[1:]}:", "ret i32 0", "}", NOTES]
    module.get_function(scalar).linkage = "internal"
    made = binding.parse_assembly("\n".join([str(module), *lines]))
    return Widened(made, _NAME, sweep.writer.frame.size, rooms)
