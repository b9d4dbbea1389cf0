"""A run's keywords, in the types that the native module reads. The library checks their ranges."""

import math
import numbers
import os
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from .. import _native
from .._arrays.arguments import thread_limit, word64
from .._generator import seed_from

_METHODS = ("plain", "antithetic", "quasi", "adaptive")
_MOST_OUTPUTS, _LONGEST_ROW = 256, 2**24


def _count(name: str, given: Any) -> int:  # noqa: ANN401
    """1e9 will do."""
    is_whole_float = isinstance(given, float) and math.isfinite(given) and given % 1 == 0
    return word64(name, int(given) if is_whole_float else given)


def _index(name: str, given: Any) -> int:  # noqa: ANN401
    return min(_count(name, given), 2**31 - 1)


def _real(name: str, given: object) -> float:
    if not isinstance(given, numbers.Real):
        raise TypeError(f"{name} must be a number, not {type(given).__name__}")
    return float(given)


def _controls(given: Mapping[int, float] | Iterable[tuple[int, float]]) -> list[tuple[int, float]]:
    try:
        pairs = [(a, b) for a, b in (given.items() if isinstance(given, Mapping) else given)]
    except (TypeError, ValueError):
        raise TypeError(
            "controls must map outputs to their known means, as {1: 0.5} does"
        ) from None
    return [(_index("a control's output", a), _real("a control's mean", b)) for a, b in pairs]


def _histogram(given: Sequence[float]) -> tuple[float, float, int, int]:
    if not isinstance(given, Sequence) or len(given) not in (3, 4):
        raise TypeError("histogram must be (low, high, bins), or (low, high, bins, output)")
    low, high, bins, output = (*given, 0)[:4]
    return (
        _real("histogram: low", low),
        _real("histogram: high", high),
        _index("histogram: bins", bins),
        _index("histogram: output", output),
    )


def _axes(given: Iterable[object]) -> tuple[int, ...]:
    axes = tuple(_count("tally_bins", each) for each in given)
    if not (axes and 0 < math.prod(axes) <= 2**24):
        raise ValueError(f"tally_bins must make from 1 to 2^24 bins in all, and {axes} does not")
    return axes


def _gpu(device: object) -> int | None:
    """-1 stands for the current one."""
    kind, colon, number = str(device).partition(":")
    if kind == "cuda" and (not colon or number.isdecimal()):
        return _index("device", int(number)) if colon else -1
    if str(device) != "cpu":
        raise ValueError(f'device must be "cpu", "cuda" or "cuda:N", not {device!r}')
    return None


class Job:
    def __init__(self, given: Mapping[str, Any], *, keeps_samples: bool = False) -> None:
        """`given` has each of estimate's keywords."""
        self.method, self.engine = given["method"], given["engine"]
        if self.method not in _METHODS:
            raise ValueError(f"method must be one of {', '.join(_METHODS)}")
        if self.engine not in _native.scalar_engines:
            raise ValueError(f"engine must be one of {', '.join(_native.scalar_engines)}")
        on_points = self.method in ("quasi", "adaptive")
        if on_points and self.engine != "philox":
            raise ValueError(f"the {self.method} method draws Sobol points, and takes no engine")
        if on_points != bool(given["dimensions"]):
            raise ValueError(
                f"the {self.method} method needs dimensions: how many draws a sample makes"
                if on_points
                else 'dimensions is for method="quasi" and method="adaptive"'
            )
        if given["seed"] is None and (given["checkpoint"] or given["team"] is not None):
            raise ValueError("a run with a checkpoint or a team needs a seed")
        self.seed = seed_from(given["seed"])
        self.gpu = _gpu(given["device"])
        self.threads = thread_limit(given["threads"])

        self.samples = _count("samples", given["samples"])
        self.dimensions = _count("dimensions", given["dimensions"])
        self.replicates = _count("replicates", given["replicates"])
        self.batch_size = _count("batch_size", given["batch_size"])
        bins = given["tally_bins"]
        axes = _axes(bins) if np.iterable(bins) else (_count("tally_bins", bins),)
        self.tally_bins = math.prod(axes)
        self.tally_axes = axes if np.iterable(bins) else ()
        self.target_error = _real("target_error", given["target_error"])
        self.target_relative_error = _real("target_relative_error", given["target_relative_error"])
        self.confidence = _real("confidence", given["confidence"])
        self.controls = _controls(given["controls"])
        self.histogram = None if given["histogram"] is None else _histogram(given["histogram"])
        self.quantiles = [_real("a quantile", each) for each in np.ravel(given["quantiles"])]
        self.quantile_output = _index("quantile_output", given["quantile_output"])
        self.checkpoint = os.fsencode(given["checkpoint"] or "")
        self.checkpoint_seconds = _real("checkpoint_seconds", given["checkpoint_seconds"])
        self.progress_seconds = _real("progress_seconds", given["progress_seconds"])

        self.label = "" if given["label"] is None else given["label"]
        if not isinstance(self.label, str):
            raise TypeError(f"label must be a text, not {type(self.label).__name__}")

        # What stands for a label or a batch_size that is not given.
        self.usual_label = self.label_of_format_2 = ""
        self.usual_batch_size = 0
        self.team: object = None
        self.report: Callable[[int, int, float, dict[str, Any]], object] | None = None

        # The address of the array for the samples, if they are kept.
        self.keeps_samples, self.rows, self.has_rows_on_host = keeps_samples, 0, False

    def check_outputs(self, count: int) -> None:
        if self.keeps_samples and not 0 < count <= _LONGEST_ROW:
            raise ValueError(f"a row may have 1 to 2^24 values, not {count}")
        if not self.keeps_samples and not 0 < count <= _MOST_OUTPUTS:
            advice = ": sample keeps longer rows" * (count > 0)
            raise ValueError(
                f"a function may have 1 to {_MOST_OUTPUTS} outputs, not {count}{advice}"
            )

    def name_axes(self) -> None:
        """In the label, since the driver knows only how many bins there are."""
        ending = f" with a tally of {self.tally_axes}" * bool(self.tally_axes)
        self.usual_label += ending
        if self.label:
            self.label = self.label.removesuffix(ending) + ending

    @staticmethod
    def warn(text: bytes) -> None:
        warnings.warn(os.fsdecode(text), RuntimeWarning, stacklevel=1)
