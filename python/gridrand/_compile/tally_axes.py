"""A tally of several axes, whose bins the driver keeps in one row, with the last axis fastest."""

from typing import Any

import numba
from numba import extending, types

from .in_numba import type_of


class TallyOfAxes(types.Type):
    def __init__(self, shape: tuple[int, ...]) -> None:
        self.shape = shape
        super().__init__(f"gridrand.tally{list(shape)}")


extending.register_model(TallyOfAxes)(extending.models.OpaqueModel)


def tally_type(shape: tuple[int, ...]) -> Any:
    """A tally of one row has no shape."""
    return TallyOfAxes(shape) if shape else type_of("tally")


@extending.intrinsic
def _in_one_row(_: Any, tally: Any, bin: Any) -> Any:
    """The tally as one row, and the bin's place in that."""
    result = types.Tuple([type_of("tally"), types.int64])

    def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
        place = context.get_constant(types.int64, 0)
        for axis, (kind, length) in enumerate(zip(bin, tally.shape, strict=True)):
            word = kind if kind == types.uint64 else types.int64
            index = context.cast(builder, builder.extract_value(values[1], axis), kind, word)
            with builder.if_then(builder.icmp_unsigned(">=", index, index.type(length)), False):
                cause = f"an index is out of range on axis {axis} of the tally"
                context.call_conv.return_user_exc(builder, IndexError, (cause,))
            place = builder.add(builder.mul(place, index.type(length)), index)
        return context.make_tuple(builder, result, [values[0], place])

    return result(tally, bin), generate


@extending.overload_method(TallyOfAxes, "add", strict=False)
def _add(tally: Any, bin: Any, weight: Any) -> Any:
    indices = list(bin) if isinstance(bin, types.BaseTuple) else []
    are_whole = all(isinstance(each, types.Integer | types.Boolean) for each in indices)
    if len(indices) != len(tally.shape) or not are_whole:
        raise numba.TypingError(
            f"bin must be a tuple of {len(tally.shape)} integers, one for each axis of the tally, "
            f"not {types.unliteral(bin)}"
        )
    if not isinstance(weight, types.Float | types.Integer | types.Boolean):
        raise numba.TypingError(f"weight must be a number, not {types.unliteral(weight)}")

    def add(tally: Any, bin: Any, weight: Any) -> None:
        row, place = _in_one_row(tally, bin)
        row.add(place, weight)

    return add
