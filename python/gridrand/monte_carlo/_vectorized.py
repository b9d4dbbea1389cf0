"""A function that makes a batch of samples in one call, with NumPy, PyTorch or CuPy."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _native
from .._arrays.parameters import on_host
from .._generator import Generator
from ._faults import SampleAddress, SampleError
from ._job import Job
from ._sources import drawing_from

_LONGEST_BATCH = 2**16  # unless the caller asks for more
_FEWEST_BATCHES = 32  # so that `reliable` can judge
_TRIAL_SAMPLES = 3


class VectorizedFunction:
    gpu = -1  # its samples reach the driver on the host

    def __init__(self, function: Callable[..., Any], given: tuple[object, ...], job: Job) -> None:
        if job.tally_bins > 0:
            raise ValueError("a tally needs a scalar function, not a vectorized one")
        if job.method == "adaptive":
            raise ValueError("the adaptive method needs a scalar function, not a vectorized one")
        if job.gpu is not None:
            raise ValueError("a vectorized function runs where its own arrays are: drop device")
        self._function, self._arguments, self._job = function, given, job
        fitting = 2 ** max((job.samples // _FEWEST_BATCHES).bit_length() - 1, 0)
        job.usual_batch_size = min(fitting, _LONGEST_BATCH)

    def _generator(self, sequence: int) -> Generator:
        job = self._job
        made: Generator = Generator(job.seed, sequence, job.engine, threads=job.threads)
        return made

    def _samples(self, rng: Generator, count: int) -> NDArray[np.float64]:
        """A new array, with a row or a number for each sample."""
        made = self._function(rng, count, *self._arguments)
        parts = [
            np.asarray(on_host(each)) for each in (made if isinstance(made, tuple) else [made])
        ]
        dimensions = (1,) if isinstance(made, tuple) else (1, 2)
        for each in parts:
            if each.ndim not in dimensions or len(each) != count or each.dtype.kind not in "biuf":
                raise TypeError(
                    "a vectorized function must return real numbers of shape (n,) or (n, outputs), "
                    f"or a tuple of the first; for n = {count} it gave {each.dtype} of {each.shape}"
                )
        values = np.column_stack(parts) if isinstance(made, tuple) else parts[0]
        return np.array(values, np.float64, order="C")

    def prepare(self) -> None:
        """A short call, whose values are dropped, shows how many outputs there are."""
        self._row = self._samples(self._generator(2**64 - 1), _TRIAL_SAMPLES).shape[1:]
        self.is_scalar = self._row == ()
        self.outputs = 1 if self.is_scalar else self._row[0]
        self._job.check_outputs(self.outputs)

    def may_read(self, array: NDArray[Any]) -> bool:
        """Through a global or an object, it can reach any."""
        return True

    def _batch(
        self, sources: _native.Sources | None, batch: int, count: int, mirrored: bool
    ) -> NDArray[np.float64]:
        if sources is None:
            rng = self._generator(batch)
        else:
            rng = drawing_from(
                sources, self._generator(2**63 + 2 * batch + mirrored), has_rows=True
            )
        values = self._samples(rng, count)
        if values.shape[1:] != self._row:
            raise ValueError("the function must return the same outputs from every call")
        return values

    def run(self) -> dict[str, Any]:
        def call(
            sources: _native.Sources | None, batch: int, count: int, mirrored: bool
        ) -> NDArray[np.float64]:
            try:
                return self._batch(sources, batch, count, mirrored)
            except Exception as error:
                cause = f"the function raised {error!r} in batch {batch}"
                raise SampleError(
                    cause, SampleAddress(batch, 0, mirrored), self._job.seed
                ) from error

        return _native.run_on_arrays(self._job, self.outputs, call)

    def explain(self, fault: SampleError) -> SampleError:
        return fault

    def replay(self, where: SampleAddress) -> Any:  # noqa: ANN401
        self.prepare()
        calls: dict[bool, NDArray[np.float64]] = {}

        def call(
            sources: _native.Sources | None, batch: int, count: int, mirrored: bool
        ) -> NDArray[np.float64]:
            calls[mirrored] = self._batch(sources, batch, count, mirrored)
            return calls[mirrored].copy()

        _native.replay_batch(self._job, self.outputs, call, where.sequence)
        if where.mirrored not in calls or where.position >= len(calls[False]):
            raise ValueError("the run has no such sample")
        return calls[where.mirrored][where.position]
