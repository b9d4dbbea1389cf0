"""What an array is: frameworks, strides and outputs. Only this knows PyTorch and CuPy."""

from collections.abc import Callable

from .. import _native
from . import logits, output, parameters, private, staging
from .frameworks import framework_of
from .untraced import untraced

__all__ = ["framework_of"]

# The native route reads numbers, and packed arrays of NumPy and PyTorch. It calls these by name to
# describe any other argument, or to refuse it.
_DESCRIPTORS: list[Callable[..., object]] = [
    *(output.chosen_type, output.planned),
    *(output.Output.open, output.Output.close, output.Output.assign),
    *(parameters.described, parameters.laid_out, parameters.on_host),
    *(logits.rows_of, logits.one_for_each_row, logits.require_together),
    *(private.is_running_forward, private.pass_reader, private.stream_reader),
    *(staging.trace_reader, staging.refuse_staging),
]
_native.use_descriptors({each.__name__: untraced(each) for each in _DESCRIPTORS})
