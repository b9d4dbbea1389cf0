"""What the native route asks about an argument that it cannot read by itself.

It reads numbers, and packed arrays of NumPy and PyTorch. These describe any other, or refuse it.
"""

from typing import Any

import numpy as np

from . import logits, output, parameters, private
from .arguments import Array, Parameter, Part, Shape, Size, shape_of, type_name
from .frameworks import Framework, framework_of
from .layout import box_of
from .output import Output
from .untraced import untraced

assigned = untraced(Output.assign)
closed = untraced(Output.close)
opened = untraced(Output.open)
chosen_type = untraced(output.chosen_type)
logit_rows = untraced(logits.rows_of)
new_indices = untraced(logits.new_indices)
require_together = untraced(logits.require_together)
on_host = untraced(parameters.on_host)
is_running_forward = untraced(private.is_running_forward)
pass_reader = untraced(private.pass_reader)
stream_reader = untraced(private.stream_reader)


@untraced
def parameter(name: str, given: Parameter, whole: bool) -> tuple[Parameter, str | None]:
    """With the name of its type, if it is an array."""
    value = parameters.read(name, given, whole=whole)
    return value, type_name(value.dtype) if parameters.is_array(value) else None


@untraced
def laid_out(
    beside: Array, values: Array, dtype: str, shape: Shape, backward: Shape, lacking: int
) -> tuple[Array, int]:
    """`values`, broadcast and packed where `beside` is, or on the host; and their address."""
    home = framework_of(beside) or Framework(beside)
    home.check_reach(values)
    if (own := framework_of(values)) and own.on_host:
        values = own.to_numpy()
        if dtype == "uint64":  # PyTorch can do little in that type
            values, dtype = values.astype(np.uint64).view(np.int64), "int64"
    if axes := tuple(axis + lacking for axis in backward if -axis - lacking <= values.ndim):
        values = (framework_of(values) or Framework(values)).flipped(values, axes)
    with np.errstate(over="ignore"), home.device():
        packed = home.laid_out(values, dtype, shape)
    return packed, home.address(packed)


@untraced
def planned(out: Array, dtype: str, size: Size, part: Part, columns: int) -> tuple[Any, ...]:
    """The Output, its array, GPU and stream, the axes that go backward, and its span of bytes."""
    whole = shape_of(size)
    if columns and part is not None:
        box_of(whole, part)
        part = (*part, np.s_[:]) if isinstance(part, tuple) else (part, np.s_[:])
    made = Output(out, dtype, (*whole, columns) if columns else whole, part)
    return made, made.array, made.framework.gpu, made.stream, made.backward, made.span()
