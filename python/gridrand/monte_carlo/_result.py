"""What a run returns."""

import dataclasses
from dataclasses import dataclass
from typing import Any, Self, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from .._arrays.arguments import Values
from . import _plots
from ._table import table_of


def _records(packed: bytearray, names: str) -> NDArray[np.void]:
    """Of a C++ struct with these members."""
    kinds = {"reliable": np.bool_, "count": np.uint64}
    members = [(name, kinds.get(name, np.float64)) for name in names.split()]
    return np.frombuffer(packed, np.dtype(members, align=True))


class _Comparable:
    def __eq__(self, other: object) -> bool:
        """Whether every figure is the same. A NaN equals a NaN."""
        return type(other) is type(self) and all(
            _same(value, vars(other)[name]) for name, value in vars(self).items()
        )


def _same(a: Values, b: Values) -> bool:
    if isinstance(a, float | np.ndarray):
        return np.array_equal(a, b, equal_nan=np.asarray(a).dtype.kind == "f")
    return bool(a == b)


@dataclass(frozen=True, eq=False)
class Tally(_Comparable):
    """Of what a sample adds to each bin. Each field is an array, and `tally[bin]` is one bin's.

    `reliable` is whether the error is under a tenth of the mean, is more than rounding, and does
    not come from a few large weights.
    """

    mean: Values
    std_error: Values
    reliable: Values

    def __len__(self) -> int:
        return len(self.mean)

    def __getitem__(self, bins: SupportsIndex | slice | tuple[SupportsIndex | slice, ...]) -> Self:
        return type(self)(self.mean[bins], self.std_error[bins], self.reliable[bins])


@dataclass(frozen=True, eq=False)
class Quantile(_Comparable):
    """`low` and `high` end its interval.

    `reliable` is whether 30 calls lie on each side, and the calls had several values.
    `tail_mean` is the mean beyond it: above for a level of 0.5 or more, and else below.
    """

    level: float
    value: float
    low: float
    high: float
    tail_mean: float
    tail_error: float
    reliable: bool


@dataclass(frozen=True, eq=False)
class Histogram(_Comparable):
    """Counts each call, uncorrected: so both of an antithetic pair."""

    edges: NDArray[np.float64]
    counts: NDArray[np.uint64]
    below: int
    above: int


@dataclass(frozen=True, eq=False)
class Step(_Comparable):
    """What `count` samples made of the first output."""

    count: int
    mean: float
    std_error: float


@dataclass(frozen=True, eq=False, repr=False)
class Result(_Comparable):
    """The first seven fields are arrays unless the function returns one number.

    They are empty if it returns nothing.

    mean, std_error
        After any controls have corrected them.
    low, high
        The ends of Student's interval for the mean, at the level `confidence`.
    reliable, doubt
        False if the samples show that the error bar cannot be trusted. `doubt` then says why, and
        what to do; else it is empty.
    variance, covariance, error_covariance
        Of one sample's outputs, and of their means.
    convergence
        The estimate at each doubling of the samples, and at the end.
    iterations, iterations_agree
        What the adaptive method found as it adapted, and whether the last four fit the result.
    dimensions_drawn
        On Sobol points, the most draws that a sample made.
    """

    mean: Values
    std_error: Values
    low: Values
    high: Values
    reliable: Values
    doubt: Values
    variance: Values
    covariance: NDArray[np.float64]
    error_covariance: NDArray[np.float64]
    count: int
    batch_size: int
    seed: int
    confidence: float
    met_target: bool | None  # None if there was no target
    histogram: Histogram | None
    tally: Tally | None
    quantiles: tuple[Quantile, ...]
    convergence: tuple[Step, ...]
    iterations: tuple[Step, ...]
    iterations_agree: bool
    dimensions_drawn: int

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "doubt" not in state:  # version 0.2 pickled it
            reliable = np.logical_and(state["reliable"], state["iterations_agree"])
            reason = "version 0.2 doubted this, and kept no reason: run it again"
            judged = {"reliable": reliable, "doubt": np.where(reliable, "", reason)}
            state |= {name: each if each.ndim else each.item() for name, each in judged.items()}
        vars(self).update(state)

    def __repr__(self) -> str:
        return table_of(self)

    def plot_tally(self, axes: _plots.Axes = None) -> _plots.Axes:
        """Each bin's mean, in a band of two standard errors, or as an image for two axes.

        These three need Matplotlib.
        """
        return _plots.tally(self, axes)

    def plot_histogram(self, axes: _plots.Axes = None) -> _plots.Axes:
        """The calls in each bin, on new axes or on those given. It returns the axes."""
        return _plots.histogram(self, axes)

    def plot_convergence(self, axes: _plots.Axes = None) -> _plots.Axes:
        """The first output's mean as the samples grew, in a band of two standard errors."""
        return _plots.convergence(self, axes)


@dataclass(frozen=True)
class Progress:
    """`goal` is the count at which the run ends, or next looks at its target.

    What too few samples cannot tell is NaN in `so_far`. A tally and quantiles come at the end.
    """

    done: int
    goal: int
    seconds: float
    so_far: Result


def result_of(fields: dict[str, Any], job: Any, *, is_scalar: bool) -> Result:  # noqa: ANN401
    """From what the native module returns."""

    def tally_columns(members: str) -> dict[str, NDArray[Any]]:
        records = _records(fields["tally"], members).reshape(job.tally_axes or -1)
        return {member: records[member].copy() for member in members.split()}

    def rows(name: str, made: Any) -> tuple[Any, ...]:  # noqa: ANN401
        members = " ".join(each.name for each in dataclasses.fields(made))
        return tuple(made(*row) for row in _records(fields[name], members).tolist())

    names = "mean", "variance", "std_error", "low", "high", "reliable", "doubt"
    kinds = {"reliable": bool, "doubt": str}
    outputs: dict[str, NDArray[Any]] = {
        name: np.array([each[i] for each in fields["outputs"]], kinds.get(name, float))
        for i, name in enumerate(names)
    }
    square = (len(fields["outputs"]),) * 2
    histogram = None
    if job.histogram:
        low, high, bins, _ = job.histogram
        below, counts, above = fields["histogram"]
        histogram = Histogram(
            np.linspace(low, high, bins + 1), np.array(counts, np.uint64), below, above
        )
    has_target = job.target_error > 0 or job.target_relative_error > 0
    return Result(
        **{name: each.item() if is_scalar else each for name, each in outputs.items()},
        covariance=np.reshape(fields["covariance"], square),
        error_covariance=np.reshape(fields["error_covariance"], square),
        count=fields["count"],
        batch_size=fields["batch_size"],
        seed=job.seed,
        confidence=job.confidence,
        met_target=fields["met_target"] if has_target else None,
        histogram=histogram,
        tally=Tally(**tally_columns("mean std_error reliable")) if fields["tally"] else None,
        quantiles=rows("quantiles", Quantile),
        convergence=rows("convergence", Step),
        iterations=rows("iterations", Step),
        iterations_agree=fields["iterations_agree"],
        dimensions_drawn=fields["dimensions_drawn"],
    )
