"""A result's plots. Matplotlib is imported only to make new axes."""

import importlib.util
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

if TYPE_CHECKING:
    from ._result import Result

Axes: TypeAlias = Any


def _labelled(axes: Axes, across: str, up: str) -> Axes:
    if axes is None:
        if importlib.util.find_spec("matplotlib") is None:
            raise ModuleNotFoundError("a plot needs matplotlib: pip install 'gridrand[plot]'")
        from matplotlib import pyplot

        axes = pyplot.subplots()[1]
    axes.set(xlabel=across, ylabel=up)
    return axes


def _band(axes: Axes, across: object, mean: Any, error: Any, **style: object) -> None:  # noqa: ANN401
    (line,) = axes.plot(across, mean, **style)
    axes.fill_between(
        across, mean - 2 * error, mean + 2 * error, color=line.get_color(), alpha=0.3, linewidth=0
    )


def tally(found: "Result", axes: Axes) -> Axes:
    if found.tally is None:
        raise ValueError("this run kept no tally: give estimate tally_bins")
    if found.tally.mean.ndim > 2:
        raise ValueError("this tally has over two axes: plot a slice of tally.mean")
    if found.tally.mean.ndim == 2:
        axes = _labelled(axes, "bin on axis 0", "bin on axis 1")
        axes.imshow(found.tally.mean.T, origin="lower", aspect="auto")
        return axes
    axes = _labelled(axes, "bin", "mean weight of a sample")
    _band(axes, np.arange(len(found.tally)), found.tally.mean, found.tally.std_error)
    return axes


def histogram(found: "Result", axes: Axes) -> Axes:
    if found.histogram is None:
        raise ValueError("this run kept no histogram: give estimate histogram=(low, high, bins)")
    axes = _labelled(axes, "value", "calls")
    axes.stairs(found.histogram.counts, found.histogram.edges, fill=True)
    return axes


def convergence(found: "Result", axes: Axes) -> Axes:
    axes = _labelled(axes, "samples", "mean")
    steps = [(each.count, each.mean, each.std_error) for each in found.convergence]
    counts, means, errors = np.reshape(steps, (-1, 3)).T
    _band(axes, counts, means, errors, marker=".")
    axes.set_xscale("log")
    return axes
