"""A function of one sample: compiled for a run, and as it is for a replay."""

import contextlib
import inspect
from collections.abc import Callable
from types import FunctionType
from typing import Any, SupportsIndex

import numpy as np

from .. import _jit, _native
from .._generator import Generator
from .._jit import arguments
from .._jit.compiler import Compiled
from ._faults import SampleAddress, SampleError
from ._job import Job
from ._sources import drawing_from


class Bins:
    """The `tally` that a function takes after `rng`. In a replay it keeps nothing."""

    def add(self, bin: SupportsIndex, weight: float) -> None:
        """The weight may have either sign, and any finite size."""


def _in_python(argument: arguments.Argument) -> object:
    """Compiled code widens integers and adds truth values, as Python does and NumPy does not."""
    if isinstance(argument, tuple):
        return tuple(map(_in_python, argument))
    is_plain = isinstance(argument, np.generic) and argument.dtype != np.float32
    return argument.item() if is_plain else argument  # type: ignore[union-attr]


class ScalarFunction:
    def __init__(self, function: Callable[..., Any], given: tuple[object, ...], job: Job) -> None:
        function = getattr(function, "py_func", function)
        if not isinstance(function, FunctionType):
            raise TypeError(
                f"only a plain function can be compiled, not a {type(function).__name__}: "
                "pass its parameters as args"
            )
        code = function.__code__
        if code.co_kwonlyargcount or code.co_flags & (inspect.CO_VARARGS | inspect.CO_VARKEYWORDS):
            raise TypeError(f"{function.__name__} must have no * or ** among its parameters")
        self._function, self._job = function, job
        self._tally = (Bins(),) if job.tally_bins > 0 else ()
        try:
            bound = inspect.signature(function).bind(None, *self._tally, *given)
        except TypeError as error:
            call = ", ".join(["rng", *["tally"] * len(self._tally), f"and {len(given)} args"])
            raise TypeError(f"{function.__name__} cannot be called with {call}: {error}") from None
        bound.apply_defaults()
        own = bound.args[1 + len(self._tally) :]
        self._arguments = tuple(arguments.read(f"args[{i}]", each) for i, each in enumerate(own))

    def _compiled(self, device: str) -> Compiled:
        compiler = _jit.compiler_for(device)
        return compiler.compiled(self._function, self._arguments, takes_tally=bool(self._tally))

    def prepare(self) -> None:
        job = self._job
        with contextlib.ExitStack() as scope:
            if job.gpu is not None:
                compiler = _jit.compiler_for("cuda")
                job.gpu = _native.start_gpu(job.gpu)
                scope.enter_context(compiler.choosing(job.gpu))
            self._ready = self._compiled("cpu" if job.gpu is None else "cuda")
        self.is_scalar = self._ready.is_scalar

    def run(self) -> dict[str, Any]:
        return self._ready.run(self._job, self._arguments)

    def explain(self, fault: SampleError) -> SampleError:
        """Compiled code cannot tell an exception from a NaN, but the function itself can."""
        if not str(fault).startswith(("output 0 is NaN", "a draw has a wrong parameter")):
            return fault
        try:
            with np.errstate(all="ignore"):
                self.replay(fault.where)
        except Exception as error:
            cause = f"{self._function.__name__} raised {error!r} in {fault.where}"
            fault = SampleError(cause, fault.where, fault.seed)
            fault.__cause__ = error
        return fault

    def replay(self, where: SampleAddress) -> Any:  # noqa: ANN401
        job = self._job
        job.checkpoint, job.team = b"", None

        def call(sources: _native.Sources) -> object:
            rng = drawing_from(sources, Generator(job.seed, 2**63), has_rows=False)
            return self._function(rng, *self._tally, *map(_in_python, self._arguments))

        adapts = job.method == "adaptive"
        bound = self._compiled("cpu").bound_to(self._arguments) if adapts else None
        return _native.replay_sample(job, where, call, bound)
