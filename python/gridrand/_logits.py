"""An index from each row of logits."""

import math
from collections.abc import Callable

import numpy as np

from . import _layout, _native, _parameters
from ._address import Address
from ._arguments import Array, Parameter, Shape, Values, require, type_name, word64
from ._frameworks import Framework, framework_of
from ._output import Output, chosen_type
from ._untraced import untraced

_LOGIT_TYPES = {"float32": 0, "float16": 1, "bfloat16": 2}
_BOUNDS = {"seeds": (2**64 - 1, "2**64 - 1"), "steps": (2**62 - 1, "2**62 - 1")}
_BOUNDS["temperature"] = (10**30, "1e30")


class _Batch:
    """Rows of logits, and the arrays that have been laid out beside them."""

    def __init__(self, logits: Array) -> None:
        if type(logits) is not np.ndarray and np.ma.is_masked(logits):
            raise TypeError("logits must not be masked: pass logits.filled(-numpy.inf)")
        if isinstance(logits, np.ndarray) and not logits.dtype.isnative:
            logits = logits.astype(logits.dtype.newbyteorder())
        self.home = framework_of(logits) or Framework(np.asarray(logits))
        logits = self.home.array
        kind = type_name(logits.dtype)
        if not kind.startswith(("float", "bfloat", "int", "uint")):
            raise TypeError(f"logits must be real numbers, not {kind}")
        shape = tuple(logits.shape)
        if not shape or not 0 < shape[-1] <= 2**24:
            raise ValueError("logits must have from 1 to 2**24 entries along their last axis")
        self.rows: Shape = shape[:-1]
        self.columns = shape[-1]
        pitch = _pitch(shape, self.home.strides(logits))
        if pitch is None or kind not in _LOGIT_TYPES or not self.home.is_plain(logits):
            with np.errstate(over="ignore", invalid="ignore"):
                if kind not in _LOGIT_TYPES:  # float32 would lose what follows a large offset
                    wide = self.home.laid_out(logits, "float64", shape).reshape(shape)
                    logits, kind = wide - self.home.row_tops(wide), "float32"
                logits, pitch = self.home.laid_out(logits, kind, shape), self.columns
        self.logits, self.type, self.pitch = logits, _LOGIT_TYPES[kind], pitch
        self.held: list[Array] = []

    def number_or_each(self, name: str, given: Parameter) -> tuple[Parameter, int]:
        whole = name != "temperature"
        most, spelled = _BOUNDS[name]
        complaint = f"{name} must be from 0 to {spelled}"
        value = _parameters.read(name, given, whole=whole)
        if isinstance(value, int | float):
            if not 0 <= value <= (most if whole else float(most)):
                raise ValueError(complaint)
            return value, 0
        if isinstance(value, np.ndarray):
            require(name, (value >= 0) & (value <= (most if whole else float(most))), complaint)
            value = value.astype(np.uint64).view(np.int64) if whole else value
        else:
            self.home.check_reach(value)
        ends = zip(reversed(value.shape), reversed(self.rows), strict=False)
        if value.ndim > len(self.rows) or any(own not in (1, rows) for own, rows in ends):
            raise ValueError(f"{name} cannot broadcast from {tuple(value.shape)} to {self.rows}")
        dtype = "uint64" if type_name(value.dtype) == "uint64" else "int64"
        self.held.append(self.home.laid_out(value, dtype if whole else "float32", self.rows))
        return 0, self.home.address(self.held[-1])

    def pick(
        self, run: Callable[[_native.Picks], None], temperature: Parameter, out: Array, threads: int
    ) -> Values:
        home = self.home
        heat = self.number_or_each("temperature", temperature)
        if out is None:
            target, output = home.empty(self.rows, "int64"), None
        else:
            output = Output(out, chosen_type(None, out, ("int64", "int32")), self.rows, None)
            if type(output.framework) is not type(home) or output.framework.gpu != home.gpu:
                raise TypeError("out must be of the logits' framework, and on their device")
            is_packed = _layout.is_one_run(output.shape, output.strides)
            target = output.writable if is_packed else home.empty(self.rows, output.dtype)
        logits = home.address(self.logits), self.type, math.prod(self.rows), self.columns
        picks = home.address(target), target.itemsize
        run(_native.Picks(home.gpu, home.stream(), threads, *logits, self.pitch, heat, *picks))
        if output is None:
            return target.item() if isinstance(target, np.ndarray) and not self.rows else target
        if target is not output.writable:
            output.writable[...] = target
        output.framework.note_written()
        return out


def _pitch(shape: Shape, strides: Shape) -> int | None:
    """How far apart the rows start, if that is always the same and each is in one run."""
    axes = [each for each in zip(shape[:-1], strides[:-1], strict=True) if each[0] != 1]
    pitch = reach = axes[-1][1] if axes else 0
    for length, stride in reversed(axes):
        if stride != reach:
            return None
        reach *= length
    return pitch if pitch >= 0 and (strides[-1] == 1 or shape[-1] == 1) else None


class Logits(Address):
    def sample_logits(
        self, logits: Array, temperature: Parameter = 1.0, *, out: Array = None
    ) -> Values:
        """An index along the last axis, with the probabilities softmax(logits / temperature).

        The rows take successive values of this generator. `gridrand.sample_logits` has the rest.
        """
        usual: Values = _native.usual_picks_from_cursor(self._cursor, logits, temperature, out)
        if usual is not None:
            return usual
        batch = _Batch(logits)
        with batch.home.device():
            return batch.pick(
                lambda picks: picks.from_cursor(self._cursor), temperature, out, self._threads
            )


@untraced
def sample_logits(
    logits: Array,
    seeds: Parameter,
    steps: Parameter,
    temperature: Parameter = 1.0,
    *,
    out: Array = None,
    threads: int = 0,
) -> Values:
    """An index along the last axis, with the probabilities softmax(logits / temperature).

    `logits` is a NumPy, PyTorch or CuPy array of float32, float16 or bfloat16; other types are
    rounded to float32 once each row's greatest is taken off. The result is of int64, in the same
    place. `seeds`, `steps` and `temperature` are numbers, or arrays with one for each row. A row's
    index depends on its own alone, on any device and in any batch: it is what
    `Generator(seed).sample_logits` would give it after `step` other rows. A CUDA graph may hold
    the call.

    A temperature of 0 takes the first greatest logit. -inf is never chosen. A row that holds NaN
    or +inf, or nothing but -inf, raises ValueError. On a GPU it gives -2**31 instead, as does a
    bad temperature there.
    """
    limit = min(word64("threads", threads), 2**16)
    usual: Values = _native.usual_picks_from_seeds(logits, seeds, steps, temperature, out)
    if usual is not None:
        return usual
    batch = _Batch(logits)
    with batch.home.device():
        keys = batch.number_or_each("seeds", seeds), batch.number_or_each("steps", steps)
        shapes = (
            tuple(each.shape) if hasattr(each, "shape") else np.shape(each)
            for each in (seeds, steps)
        )
        is_greedy = isinstance(temperature, int | float) and temperature == 0
        if math.prod(np.broadcast_shapes(*shapes)) < math.prod(batch.rows) and not is_greedy:
            raise ValueError(
                "rows with one seed and one step would get the same words: give each row its own "
                "seed or step"
            )
        return batch.pick(lambda picks: picks.from_seeds(*keys), temperature, out, limit)
