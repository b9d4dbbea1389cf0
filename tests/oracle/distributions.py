"""Every law by the names that the command line gives it and its type."""

import numpy as np

from . import choices, counts, inverted, pieces, rejected
from .reals import F32, HALVES, REALS

np.seterr(over="ignore", under="ignore")


def by_name(laws):
    return {law.__name__.replace("_", "-"): law for law in laws}


INVERTED = by_name((*inverted.LAWS, *pieces.LAWS))
REJECTED = by_name(rejected.LAWS)
WHOLE = by_name((*counts.LAWS, choices.categorical, choices.poisson_table))


def sampler(law, type_name, parameters):
    """Returns a function that draws a value from a Source, as the integer that has its bits."""
    width = int(type_name.lstrip("biuf"))
    if law == "bits":
        taken = max(width, 32)
        return lambda source: source.inputs(1, taken)[0][0] >> taken - width
    if law in WHOLE:
        draw = WHOLE[law](*parameters)
        return lambda source: draw(source) % 2**width

    real, half = REALS.get(type_name, F32), HALVES.get(type_name)
    rounded = [p if isinstance(p, str | list) else real.of(p) for p in parameters]
    bounded = {"half": half} if half and law != "normal" else {}
    encode = (half or real).bits
    if law in REJECTED:
        draw = REJECTED[law](real, *rounded, **bounded)
        return lambda source: encode(draw(source))
    value = INVERTED[law](real, *rounded, **bounded)
    return lambda source: encode(value(source.inputs(1, real.width)[0][0]))
