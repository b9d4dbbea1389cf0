"""A helper under `numba.vectorize`, as a loop round its body."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba import extending, types

from . import internals


def _shapes(given: Any) -> Any:
    """Only compiled code calls these two."""


def _items(given: Any, shape: Any, index: Any) -> Any:
    pass


@extending.overload(_shapes, strict=False, target=internals.TARGET)
def _each_shape(given: Any) -> Any:
    if len(given) == 0:
        return lambda given: ()
    if isinstance(given[0], types.Array):
        return lambda given: (given[0].shape, *_shapes(given[1:]))
    return lambda given: _shapes(given[1:])


@extending.overload(_items, strict=False, target=internals.TARGET)
def _each_item(given: Any, shape: Any, index: Any) -> Any:
    if len(given) == 0:
        return lambda given, shape, index: ()
    if isinstance(given[0], types.Array):
        return lambda given, shape, index: (
            np.broadcast_to(given[0], shape)[index],
            *_items(given[1:], shape, index),
        )
    return lambda given, shape, index: (given[0], *_items(given[1:], shape, index))


def define(stand_in: Callable[..., Any], body: Any) -> None:
    """From now on, compiled code that calls `stand_in` calls `body` for each element."""

    @extending.overload(stand_in, strict=False, target=internals.TARGET)
    def choose(*kinds: Any) -> Any:
        if not any(isinstance(each, types.Array) for each in kinds):
            return lambda *given: body(*given)
        items = [getattr(each, "dtype", each) for each in kinds]
        result = internals.type_of_call(types.Dispatcher(body), items)

        def loop(*given: Any) -> Any:
            shape = np.broadcast_shapes(*_shapes(given))
            made = np.empty(shape, result)
            for index in np.ndindex(shape):
                made[index] = body(*_items(given, shape, index))
            return made

        return loop
