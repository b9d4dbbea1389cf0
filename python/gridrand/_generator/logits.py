"""An index from each row of logits, with no generator."""

from .. import _native
from .._arrays.arguments import Array, Parameter, Values, flag, thread_limit
from .._arrays.frameworks import framework_of
from .._arrays.untraced import untraced


def wants_log_probabilities(logits: Array, return_log_prob: bool) -> bool:
    wanted = flag("return_log_prob", return_log_prob)
    if wanted and (framework := framework_of(logits)) and framework.wants_gradient():
        raise RuntimeError(
            "logits requires a gradient, and the log-probabilities pass none on: compute them in "
            "PyTorch from the indices, or pass logits.detach()"
        )
    return wanted


@untraced
def sample_logits(
    logits: Array,
    seeds: Parameter,
    steps: Parameter,
    temperature: Parameter = 1.0,
    *,
    top_k: Parameter = 0,
    top_p: Parameter = 1.0,
    min_p: Parameter = 0.0,
    return_log_prob: bool = False,
    out: Array = None,
    threads: int = 0,
) -> Values:
    """An index along the last axis, with the probabilities softmax(logits / temperature).

    `logits` is a NumPy, PyTorch or CuPy array of float32, float16 or bfloat16; other types are
    rounded to float32 once each row's greatest is taken off. The result is of int64, in the same
    place. `seeds`, `steps`, `temperature` and the filters are numbers, or arrays with one for each
    row. A row's index depends on its own alone, on any device and in any batch: it is what
    `Generator(seed).sample_logits` would give it after `step` other rows. A CUDA graph may hold
    the call.

    Order a row by falling logit, and then by rising index. `min_p` keeps those with at least that
    share of the greatest probability. Of these, `top_k` keeps the first k, or all if it is 0. Of
    those, `top_p` keeps the fewest that reach that share of them, and at least one. With
    `return_log_prob`, the result is a pair: the indices, and in float32 the logarithms of their
    probabilities after the temperature and the filters.

    A temperature of 0 takes the first greatest logit. -inf is never chosen. A row that holds NaN
    or +inf, or nothing but -inf, raises ValueError. On a GPU it gives -2**31 and NaN instead, as
    does a bad temperature or filter there.
    """
    wants_logs = wants_log_probabilities(logits, return_log_prob)
    return _native.picks_from_seeds(
        thread_limit(threads),
        logits,
        seeds,
        steps,
        temperature,
        top_k,
        top_p,
        min_p,
        wants_logs,
        out,
    )
