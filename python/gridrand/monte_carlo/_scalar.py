"""A function of one sample: compiled for a run, and as it is for a replay."""

import copy
import functools
import inspect
import re
import traceback
from collections.abc import Callable
from types import FunctionType
from typing import TYPE_CHECKING, Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from .. import _compile, _native
from .._compile import arguments, faults
from .._compile.complaints import complaining
from .._generator import Generator
from ._faults import SampleAddress, SampleError
from ._job import Job
from ._sources import drawing_from

if TYPE_CHECKING:
    from .._compile import cpu, gpu
    from .._compile.program import Program

_FIRST_ADAPTIVE_SEQUENCE = 256  # that of the method's first iteration
_STARS = inspect.CO_VARARGS | inspect.CO_VARKEYWORDS


class Bins:
    """The `tally` that a function takes after `rng`. In a replay it keeps nothing."""

    _axes: tuple[int, ...] = ()

    def add(self, bin: SupportsIndex | tuple[SupportsIndex, ...], weight: float) -> None:
        """The weight may have either sign, and any finite size."""
        if self._axes and isinstance(bin, tuple):
            for axis, (index, length) in enumerate(zip(map(int, bin), self._axes, strict=True)):
                if not 0 <= index < length:
                    raise IndexError(f"axis {axis} of the tally has {length} bins: none is {index}")


def _calling(rng: object, function: Callable[..., object], given: tuple[object, ...]) -> object:
    return function(rng, *given)


def _calling_with_tally(
    rng: object, tally: object, function: Callable[..., object], given: tuple[object, ...]
) -> object:
    return function(rng, tally, *given)


def _code_behind(function: object) -> FunctionType:
    """Of a function, a partial, or a record's method."""
    if isinstance(function := getattr(function, "py_func", function), FunctionType):
        return function
    if (record := arguments.record_of(function)) and callable(function):
        is_partial = record.maker is functools.partial
        return _code_behind(record.items[0] if is_partial else record.maker.__call__)
    raise TypeError(
        f"a {type(function).__name__} cannot be compiled: give a plain function, a "
        "functools.partial of one, or a method of a dataclass"
    )


def _users_place(error: Exception) -> faults.Place | None:
    steps = traceback.walk_tb(error.__traceback__)
    own = [x for x in steps if not str(x[0].f_globals.get("__name__")).startswith("gridrand.")]
    return faults.Place(own[-1][0].f_code.co_filename, own[-1][1]) if own else None


class ScalarFunction:
    def __init__(self, function: Callable[..., Any], given: tuple[object, ...], job: Job) -> None:
        function = getattr(function, "py_func", function)
        self._named = _code_behind(function)
        code, is_plain = self._named.__code__, function is self._named
        if (is_plain and code.co_kwonlyargcount) or code.co_flags & _STARS:
            raise TypeError(f"{code.co_name} must have no * or ** among its parameters")
        self._job = job
        self._bad_start: SampleAddress | None = None
        bins = Bins()
        bins._axes = job.tally_axes
        self._tally = (bins,) if job.tally_bins > 0 else ()
        try:
            bound = inspect.signature(function).bind(None, *self._tally, *given)
        except TypeError as error:
            call = ", ".join(["rng", *["tally"] * len(self._tally), f"and {len(given)} args"])
            lacks = not self._tally and "tally" in code.co_varnames[: code.co_argcount]
            hint = "; a tally needs tally_bins" * lacks
            raise TypeError(f"{code.co_name} cannot be called with {call}: {error}{hint}") from None
        if is_plain:
            bound.apply_defaults()
        own = bound.args[1 + len(self._tally) :]
        self._arguments = tuple(arguments.read(f"args[{i}]", each) for i, each in enumerate(own))
        self._function: Any = function
        if not is_plain:  # so the numbers in it are arguments too
            self._function = _calling_with_tally if self._tally else _calling
            self._arguments = arguments.read("function", function), self._arguments

    def _program(self) -> "Program":
        _compile.require("numba", "jit")
        from .._compile.program import program_for

        program = program_for(
            self._function,
            self._arguments,
            takes_tally=bool(self._tally),
            axes=self._job.tally_axes,
            named=self._named,
        )
        if program.form != "array":
            return program
        # The run's first sample shows the length, unless it has a fault.
        first = SampleAddress(_FIRST_ADAPTIVE_SEQUENCE * (self._job.method == "adaptive"), 0)
        bound = self._on_cpu(program)
        code, outputs = self._visit(first, bound.take, bound)
        length = 1 if code else int(outputs[0])
        self._bad_start = first if code else None
        self._job.check_outputs(length)
        return program.made(type(program).with_length, length)

    def _on_cpu(self, program: "Program") -> "cpu.Bound":
        from .._compile import cpu

        return cpu.Bound(program, program.with_prepared(self._arguments))

    def _on_gpu(self, program: "Program", number: int) -> "gpu.Bound":
        from .._compile import gpu

        given = program.with_prepared(self._arguments)
        with complaining(self._named, " for a GPU"):
            gpu.check(program, given)
        return gpu.Bound(program, given, _native.start_gpu(number))

    def prepare(self) -> None:
        gpu = self._job.gpu
        if gpu is not None:
            _compile.require("cuda.bindings", "jit-cuda")
        self._compiled = program = self._program()
        if where := self._bad_start:  # before its unknown length is held against a setting
            raise self.explain(SampleError(f"output 0 is NaN in {where}", where, self._job.seed))
        self._ready = self._on_cpu(program) if gpu is None else self._on_gpu(program, gpu)
        self.is_scalar, self.outputs = program.form == "number", program.outputs
        self.gpu: int = getattr(self._ready, "gpu", -1)

    def may_read(self, array: NDArray[Any]) -> bool:
        return any(np.may_share_memory(each, array) for each in getattr(self._ready, "arrays", []))

    def run(self) -> dict[str, Any]:
        return self._ready.run(self._job)

    def explain(self, fault: SampleError) -> SampleError:
        """The driver sees only a NaN. That one sample, taken again on the CPU, shows the cause."""
        found = re.fullmatch(r"(the weight for bin )(\d+)(.*)", fault.args[0])
        if found and self._job.tally_axes:
            indices = tuple(map(int, np.unravel_index(int(found[2]), self._job.tally_axes)))
            return SampleError(f"{found[1]}{indices}{found[3]}", fault.where, fault.seed)
        if not str(fault).startswith(("output 0 is NaN", "a draw has a wrong parameter")):
            return fault
        bound = self._on_cpu(self._compiled)
        code, _ = self._visit(fault.where, bound.take, bound)
        cause, place = faults.meaning_of(code)
        raised = None
        # Python would not raise these, and may go on for ever.
        if not str(cause).startswith(("OverflowError", "TypeError")):
            try:
                with np.errstate(all="ignore"):
                    self.replay(fault.where)
            except Exception as error:
                raised, cause, place = error, repr(error), place or _users_place(error)
        if not (code or raised):
            return fault
        line = f" at line {place.line} of {place.file}," if place else ""
        text = f"{self._named.__name__} raised {cause or 'an error'}{line} in {fault.where}"
        fault = SampleError(text, fault.where, fault.seed)
        fault.__cause__ = raised
        return fault

    def replay(self, where: SampleAddress) -> Any:  # noqa: ANN401
        def call(sources: _native.Sources) -> object:
            rng = drawing_from(sources, Generator(self._job.seed, 2**63), has_rows=False)
            return self._function(rng, *self._tally, *map(arguments.in_python, self._arguments))

        adapts = self._job.method == "adaptive"
        return self._visit(where, call, self._on_cpu(self._program()) if adapts else None)

    def _visit(
        self,
        where: SampleAddress,
        call: Callable[[_native.Sources], object],
        bound: "cpu.Bound | None",
    ) -> Any:  # noqa: ANN401
        """Only the adaptive method needs `bound`."""
        job = copy.copy(self._job)
        job.checkpoint, job.team = b"", None
        return _native.replay_sample(job, where, call, bound)
