"""A program as this CPU's code, which calls the native module's functions by their addresses."""

import ctypes
import itertools
import signal
import threading
from typing import Any, NamedTuple

import numpy as np
from llvmlite import binding
from numpy.typing import NDArray

from .. import _native
from . import entry, internals, lanes
from .arguments import Argument, words_of
from .program import Program

_ENTRY = ctypes.CFUNCTYPE(ctypes.c_uint64, *[ctypes.c_void_p] * 4)
_numbers = itertools.count()


class InLanes(NamedTuple):
    """A widened program, as native/runs/widened_runs.cpp reads it."""

    lane_set: _native.LaneSet
    entry: int
    frame: int
    arrays: int
    is_insisted_on: bool = False  # by a test: the driver otherwise takes the quicker way


def _address(program: Program, module: Any, root: str) -> int:
    # One engine holds every module, so each needs names of its own.
    suffix = f".{next(_numbers)}"
    module.get_function(root).name += suffix
    for variable in module.global_variables:
        if (array := program.arrays.get(variable.name)) is not None:
            variable.name += suffix
            binding.add_symbol(variable.name, array.ctypes.data)
    return internals.load(module, root + suffix, program.environments)


def _loaded(program: Program) -> int:
    return _address(program, program.scalar(entry.SAMPLE), entry.SAMPLE)


def in_lanes(program: Program, lane_set: _native.LaneSet) -> InLanes | None:
    try:
        made = lanes.widened(program.scalar(entry.TRAPS), entry.TRAPS, lane_set)
    except lanes.StaysScalar:
        return None
    return InLanes(lane_set, _address(program, made.module, made.name), made.frame, made.arrays)


class Bound:
    """A program with its arguments, as the native module reads them."""

    def __init__(self, program: Program, arguments: tuple[Argument, ...]) -> None:
        self._program = program
        self._held: list[object] = []
        self.entry, self.outputs = program.made(_loaded), program.outputs
        self.in_lanes: InLanes | None = None
        self.words = words_of(arguments, -1, self._place)
        self.watches_ctrl_c = (
            threading.current_thread() is threading.main_thread()
            and signal.getsignal(signal.SIGINT) is signal.default_int_handler
        )

    def _place(self, array: NDArray[np.generic]) -> int:
        self._held.append(array)
        return array.ctypes.data

    def run(self, job: Any) -> dict[str, Any]:
        """Returns the result's fields."""
        *_, best = None, *_native.lane_sets.values()
        if best is not None and job.samples >= best.lanes:
            self.in_lanes = self._program.made(in_lanes, best)
        return _native.run_on_cpu(job, self)

    def fault_in(self, sources: _native.Sources) -> int:
        """Takes one sample, and returns the code of its fault or 0."""
        tally = np.zeros(2, np.uint64)  # which keeps nothing
        outputs = np.empty(self.outputs)
        pointers = (each.ctypes.data for each in (tally, self.words, outputs))
        code: int = _ENTRY(self.entry)(sources.address, *pointers)
        return code
