"""An index from each row of logits, with no generator."""

from .. import _native
from .._arrays.arguments import Array, Parameter, Values, thread_limit
from .._arrays.untraced import untraced


@untraced
def sample_logits(
    logits: Array,
    seeds: Parameter,
    steps: Parameter,
    temperature: Parameter = 1.0,
    *,
    out: Array = None,
    threads: int = 0,
) -> Values:
    """An index along the last axis, with the probabilities softmax(logits / temperature).

    `logits` is a NumPy, PyTorch or CuPy array of float32, float16 or bfloat16; other types are
    rounded to float32 once each row's greatest is taken off. The result is of int64, in the same
    place. `seeds`, `steps` and `temperature` are numbers, or arrays with one for each row. A row's
    index depends on its own alone, on any device and in any batch: it is what
    `Generator(seed).sample_logits` would give it after `step` other rows. A CUDA graph may hold
    the call.

    A temperature of 0 takes the first greatest logit. -inf is never chosen. A row that holds NaN
    or +inf, or nothing but -inf, raises ValueError. On a GPU it gives -2**31 instead, as does a
    bad temperature there.
    """
    return _native.picks_from_seeds(thread_limit(threads), logits, seeds, steps, temperature, out)
