"""gr::math beside mpmath. tests/math/ tries far more arguments, beside the C library."""

import math
from collections import Counter

from mpmath import mp, mpf

from helpers import BUILD, succeed

FORMATS = {"32": (24, -126), "64": (53, -1022)}
# Those that mpmath lacks, names otherwise or would make complex.
OTHER_FORMS = {
    "abs": abs,
    "cbrt": lambda x: mp.sign(x) * mp.cbrt(abs(x)),
    "exp2": lambda x: mp.power(2, max(x, -2000)),
    "lgamma": lambda x: mp.loggamma(x).real,
    "log2": lambda x: mp.log(x, 2),
    "normal_cdf": mp.ncdf,
    "tgamma": mp.gamma,
}


def exact_value(name, x, y, near):
    if name == "inverse_normal_cdf":
        return mp.findroot(lambda z: mp.log(mp.ncdf(z) / x), (near, near + 1e-9))
    if name in ("pow", "atan2", "hypot"):
        return {"pow": mp.power, "atan2": mp.atan2, "hypot": mp.hypot}[name](x, y)
    if name in ("erfc", "normal_cdf", "expm1", "tanh"):
        x = max(-1000, min(x, 1000))
    return OTHER_FORMS.get(name, getattr(mp, name, None))(x)


def test_each_function_is_within_its_stated_error():
    checked = Counter()
    for line in succeed(BUILD / "bin/print-functions").stdout.splitlines():
        name, width, most, *numbers = line.split()
        x, y, got = map(float.fromhex, numbers)
        if not math.isfinite(x) or not math.isfinite(got):
            continue
        digits, least = FORMATS[width]
        if name == "lgamma" and x < -2:
            least = 0  # beside its zeros there, the error is absolute
        with mp.workprec(200):
            exact = exact_value(name, mpf(x), mpf(y), mpf(got))
            last_place = mp.ldexp(1, max(mp.frexp(exact)[1] - 1, least) + 1 - digits)
            assert abs(got - exact) <= float(most) * last_place, line
        checked[name, width] += 1
    assert len(checked) == 58
    assert min(checked.values()) > 150
