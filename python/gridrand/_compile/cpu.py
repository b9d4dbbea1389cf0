"""A program as this CPU's code, which calls the native module's functions by their addresses."""

import ctypes
import itertools
import signal
import threading
import time
from typing import Any, NamedTuple

import numpy as np
from llvmlite import binding
from numpy.typing import NDArray

from .. import _native
from . import entry, internals, lanes
from .arguments import Argument, words_of
from .program import Program

_ENTRY = ctypes.CFUNCTYPE(ctypes.c_uint64, *[ctypes.c_void_p] * 4)
_LONG = 0.5  # seconds
_numbers = itertools.count()


class InLanes(NamedTuple):
    """A widened program, as native/runs/widened_runs.cpp reads it."""

    entry: int
    frame: int
    rooms: int


def _address(program: Program, module: Any, root: str) -> int:
    # One engine holds every module, so each needs names of its own.
    suffix = f".{next(_numbers)}"
    module.get_function(root).name += suffix
    for variable in module.global_variables:
        if (array := program.arrays.get(variable.name)) is not None:
            variable.name += suffix
            binding.add_symbol(variable.name, array.ctypes.data)
    return internals.load(module, root + suffix, program.environments)


class _Loaded:
    def __init__(self, program: Program) -> None:
        start = time.perf_counter()
        self.entry = _address(program, program.scalar(entry.SAMPLE), entry.SAMPLE)
        # Widening takes about so many seconds. If that is long, it waits until runs have taken as
        # long, so that it at most doubles the time of a short one.
        price = 5 * (time.perf_counter() - start)
        self.wait = price if price > _LONG else 0.0


def in_lanes(program: Program, lane_set: _native.LaneSet, may_waste: bool) -> InLanes | None:
    try:
        made = lanes.widened(
            program.scalar(entry.TRAPS), entry.TRAPS, lane_set, may_waste=may_waste
        )
    except lanes.StaysScalar:
        return None
    return InLanes(_address(program, made.module, made.name), made.frame, made.rooms)


class Bound:
    """A program with its arguments, as the native module reads them."""

    insists_on_lanes = False  # for tests: the driver otherwise takes the quicker way

    def __init__(self, program: Program, arguments: tuple[Argument, ...]) -> None:
        self._program, self._loaded = program, program.made(_Loaded)
        self.arrays: list[NDArray[np.generic]] = []
        self.entry, self.outputs = self._loaded.entry, program.returned
        self.lane_set = next(reversed(_native.lane_sets.values()), None)
        self.seconds_before_lanes = self._loaded.wait
        self.words = words_of(arguments, -1, self._place)
        self.watches_ctrl_c = (
            threading.current_thread() is threading.main_thread()
            and signal.getsignal(signal.SIGINT) is signal.default_int_handler
        )

    def widen(self) -> InLanes | None:
        """One of the run's threads calls it, when lanes are first wanted."""
        self._loaded.wait = 0.0
        return self._program.made(in_lanes, self.lane_set, self.insists_on_lanes)

    def _place(self, array: NDArray[np.generic]) -> int:
        self.arrays.append(array)
        return array.ctypes.data

    def run(self, job: Any) -> dict[str, Any]:
        """Returns the result's fields."""
        start = time.perf_counter()
        fields = _native.run_on_cpu(job, self)
        self._loaded.wait = max(self._loaded.wait - (time.perf_counter() - start), 0.0)
        return fields

    def take(self, sources: _native.Sources) -> tuple[int, NDArray[np.float64]]:
        """One sample: the code of its fault or 0, and its outputs."""
        tally = np.zeros(2, np.uint64)  # which keeps nothing
        outputs = np.empty(self._program.outputs)
        pointers = (each.ctypes.data for each in (tally, self.words, outputs))
        code: int = _ENTRY(self.entry)(sources.address, *pointers)
        return code, outputs
