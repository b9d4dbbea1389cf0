"""sample_logits, from spec/rows.md."""

from itertools import accumulate

import numpy as np

from .functions import exp_times, log
from .reals import F32

CHUNK = 512


def exponent(logit, top, coldness):
    with np.errstate(over="ignore"):
        return (logit - top) * coldness


def weight(logit, top, coldness):
    return exp_times(F32, 1, max(exponent(logit, top, coldness), F32.of(-64)))


def whole_weight(logit, top, coldness):
    return round(float(weight(logit, top, coldness)) * 2**44)


def first_above(word, weights):
    target = word * sum(weights) >> 64
    return next(i for i, total in enumerate(accumulate(weights)) if total > target)


def filtered(logits, coldness, top_k, top_p, min_p):
    top = logits.max()
    kept = sorted(np.flatnonzero(logits > -np.inf), key=lambda i: (-logits[i], i))
    if min_p > 0:
        least = log(F32, min_p)
        kept = [i for i in kept if exponent(logits[i], top, coldness) >= least]
    if top_k > 0:
        kept = kept[:top_k]
    if top_p < 1:
        masses = [whole_weight(logits[i], top, coldness) // 32 for i in kept]
        share = int(float(top_p) * 2**64)
        kept = kept[: first_above(share - share // 2**24, masses) + 1]
    masked = np.full_like(logits, -np.inf)
    masked[kept] = logits[kept]
    return masked


def pick(source, logits, temperature):
    return pick_and_log(source, logits, temperature)[0]


def pick_and_log(source, logits, temperature, top_k=0, top_p=1, min_p=0):
    words, _ = source.inputs(2, 64)
    logits = np.asarray(logits, np.float32)
    if not (logits < np.inf).all() or not np.isfinite(logits).any():
        return -1, np.nan
    if temperature == 0:
        return int(np.argmax(logits)), 0
    coldness = 1 / max(F32.of(temperature), F32.of(1e-30))
    logits = filtered(logits, coldness, top_k, F32.of(top_p), F32.of(min_p))
    inner, outer = [], []
    for first in range(0, len(logits), CHUNK):
        chunk = logits[first : first + CHUNK]
        top = max(chunk.max(), -F32.greatest)
        inner.append([whole_weight(x, top, coldness) for x in chunk])
        mass = F32.of(float(sum(inner[-1])))
        outer.append(int(float(mass * weight(top, logits.max(), coldness)) / 32))
    chosen = first_above(words[0], outer)
    index = chosen * CHUNK + first_above(words[1], inner[chosen])
    total = np.uint64(sum(outer)).astype(np.float32) * F32.of(2**-39)
    return index, exponent(logits[index], logits.max(), coldness) - log(F32, total) + F32.of(0)
