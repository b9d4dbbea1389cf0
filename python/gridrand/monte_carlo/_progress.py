"""The bar that a long run shows."""

import sys
from typing import Any

import numpy as np

from ._result import Progress
from ._table import rounded

_QUIET_SECONDS = 1


def is_watched() -> bool:
    """Whether standard error goes to a terminal or a notebook."""
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())


class Bar:
    def __init__(self) -> None:
        self._bar: Any = None

    def __call__(self, now: Progress) -> None:
        if self._bar is None:
            if now.seconds < _QUIET_SECONDS:
                return
            from tqdm.auto import tqdm

            self._bar = tqdm(
                initial=now.done, total=now.goal, unit=" samples", unit_scale=True, leave=False
            )
        means, errors = np.ravel(now.so_far.mean), np.ravel(now.so_far.std_error)
        self._bar.total = now.goal
        self._bar.update(now.done - self._bar.n)
        if errors.size and not np.isnan(errors[0]):
            self._bar.set_postfix_str(f"{rounded(means[0], errors[0])} +- {errors[0]:.2g}")

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
