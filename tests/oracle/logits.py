"""sample_logits, from spec/rows.md."""

from itertools import accumulate

import numpy as np

from .functions import exp_times
from .reals import F32

CHUNK = 512


def weight(logit, top, coldness):
    with np.errstate(over="ignore"):
        return exp_times(F32, 1, max((logit - top) * coldness, F32.of(-64)))


def first_above(word, weights):
    target = word * sum(weights) >> 64
    return next(i for i, total in enumerate(accumulate(weights)) if total > target)


def pick(source, logits, temperature):
    words, _ = source.inputs(2, 64)
    logits = np.asarray(logits, np.float32)
    if not (logits < np.inf).all() or not np.isfinite(logits).any():
        return -1
    if temperature == 0:
        return int(np.argmax(logits))
    coldness = 1 / max(F32.of(temperature), F32.of(1e-30))
    inner, outer = [], []
    for first in range(0, len(logits), CHUNK):
        chunk = logits[first : first + CHUNK]
        top = max(chunk.max(), -F32.greatest)
        inner.append([round(float(weight(x, top, coldness)) * 2**44) for x in chunk])
        mass = F32.of(float(sum(inner[-1])))
        outer.append(int(float(mass * weight(top, logits.max(), coldness)) / 32))
    chosen = first_above(words[0], outer)
    return chosen * CHUNK + first_above(words[1], inner[chosen])
