"""A result as text."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from ._result import Result

_MOST_ROWS = 16


def rounded(value: float, error: float) -> str:
    """To the second digit of its error."""
    if not (math.isfinite(value) and 0 < error < math.inf):
        return f"{value:.15g}"
    digits = math.floor(math.log10(max(abs(value), error))) - math.floor(math.log10(error)) + 2
    return f"{value:#.{min(digits, 17)}g}".replace(".e", "e").removesuffix(".")


def _aligned(*rows: tuple[str, ...]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True)).rstrip()


def _mark(is_reliable: object) -> str:
    return "" if is_reliable else "not reliable"


def _warnings(found: "Result") -> Iterator[str]:
    doubts = np.ravel(found.doubt)
    for doubt in filter(None, dict.fromkeys(doubts)):
        outputs = np.flatnonzero(doubts == doubt)
        listed = ", ".join(map(str, outputs[:_MOST_ROWS])) + ", ..." * (len(outputs) > _MOST_ROWS)
        yield f"output{'s' * (len(outputs) > 1)} {listed}: {doubt}" if len(doubts) > 1 else doubt
    if not all(each.reliable for each in found.quantiles):
        yield "a quantile has too few different values beyond it: take more samples"
    if found.met_target is False:
        yield "the samples ran out before the target was met"


def table_of(found: "Result") -> str:
    interval = f"{100 * found.confidence:g}% interval"
    figures = found.mean, found.std_error, found.low, found.high, found.reliable
    outputs = [
        (str(i), rounded(mean, error), f"{error:.2g}",
         f"{rounded(low, error)} to {rounded(high, error)}", _mark(reliable))
        for i, (mean, error, low, high, reliable) in enumerate(np.column_stack(figures))
    ]  # fmt: skip
    lines = [f"{found.count:,} samples, seed {found.seed}"]
    if outputs:
        lines += _aligned(("output", "mean", "std_error", interval, ""), *outputs[:_MOST_ROWS])
    if len(outputs) > _MOST_ROWS:
        lines.append(f"and {len(outputs) - _MOST_ROWS} more outputs")
    if found.quantiles:
        levels = []
        for each in found.quantiles:
            value, low, high = (
                rounded(x, (each.high - each.low) / 4) for x in (each.value, each.low, each.high)
            )
            tail = f"{rounded(each.tail_mean, each.tail_error)} +- {each.tail_error:.2g}"
            levels.append(
                (f"{each.level:g}", value, f"{low} to {high}", tail, _mark(each.reliable))
            )
        lines += _aligned(("quantile", "value", interval, "mean beyond", ""), *levels)
    if found.tally is not None:
        reliable = np.count_nonzero(found.tally.reliable)
        bins = " by ".join(f"{length:,}" for length in found.tally.mean.shape)
        lines.append(f"a tally of {bins} bins, of which {reliable:,} are reliable")
    return "\n".join([*lines, *(f"warning: {each}" for each in _warnings(found))])
