import math
import re
from fractions import Fraction
from functools import cache
from pathlib import Path

from .reals import F32, F64, REALS

TABLES = Path(__file__).resolve().parents[2] / "include/gridrand/math/tables"
INTERVALS = ("closed-open", "open-closed", "open")


@cache
def table(name, row_length):
    text = "".join(path.read_text() for path in TABLES.glob("*.hpp"))
    body = text.split(f" {name}() {{")[1].split("\n}\n")[0]
    numbers = [float.fromhex(x) for x in re.findall(r"-?0x[0-9a-f.]+p[-+]\d+", body)]
    return [numbers[i : i + row_length] for i in range(0, len(numbers), row_length)]


def uniform(real, w, low=0.0, high=1.0, interval="closed-open"):
    spare = real.width - real.fraction_bits - 1
    k = w >> spare << spare
    if interval == "closed-open":
        offset = 0.0
    elif interval == "open":
        offset = real.neighbour(2.0 ** -(real.fraction_bits + 2), -1)
    else:
        k, offset = (w, 2.0**-33) if real is F32 else (k, 2.0**-53)
    u = real.fma(real.nearest(k), 2.0**-real.width, offset)
    if (low, high) == (0, 1):
        return u
    first = real.neighbour(low, 0 if interval == "closed-open" else 1)
    last = real.neighbour(high, 0 if interval == "open-closed" else -1)
    x = real.fma(u, real.add(high, -low), low + 0.0)
    return first if x < first else last if x > last else x


def log_of(real, family, e, x):
    (coefficients,) = table(f"{family}_{real.name}_coefficients", 100)
    q = real.mul(x, x)
    p = real.fma(real.horner(coefficients[1::2], q), x, real.horner(coefficients[::2], q))
    return real.fma(e, real.nearest(math.log(2)), real.fma(p, q, x))


def log(real, x):
    m, e = math.frexp(x)
    if m < float.fromhex("0x1.555556p-1" if real is F32 else "0x1.55555p-1"):
        m, e = 2 * m, e - 1
    return log_of(real, "log", e, m - 1)


def unit_exponential(real, w):
    n = real.width
    g = real.fma(real.nearest(w - (w >> (n - 1) << n)), -(2.0**-n), -(2.0 ** -(n + 1)))
    m, e = math.frexp(g)
    return -log_of(real, "exponential", *((0, g) if g < 0 else (e, m - 1)))


def exponential(real, w, rate=1.0):
    return real.mul(unit_exponential(real, w), real.nearest(1 / Fraction(rate)))


def normal_magnitude_f32(depth):
    m, e = math.frexp(F32.add(F32.nearest(depth), 0.5))
    j, t = divmod(2 * m - 1, 1 / 8)
    return F32.horner(table("normal_f32_cubics", 4)[8 * e + int(j)], t)


def normal_magnitude_f64(depth):
    x = F64.nearest(depth)
    if x < 2**47 + 2**40:
        v = unit_exponential(F64, 2**64 - 1 - depth)
        edges = (8, 12, 16, 24, 32, 48)
        piece = sum(v >= edge for edge in edges) - 1
        middle = (edges[piece] + edges[piece + 1]) / 2
        return F64.horner(table("normal_f64_tails", 16)[piece], v - middle)
    step = 1 << int(x).bit_length() - 7
    node = float((int(x) + step // 2) // step * step)
    z0, slope = table("normal_f64_nodes", 2)[F64.bits(node) >> 46 & 1023]
    s = (x - node) * slope
    y = z0 * s
    q = s * s
    a = F64.horner((1, 1 / 2, 1 / 3, 1 / 4, 1 / 5, 1 / 6), y)
    b = F64.horner((1 / 6, 7 / 24, 23 / 60, 163 / 360), y)
    c = F64.horner((7 / 120, 127 / 720), y)
    return F64.fma(F64.fma(F64.fma(c, q, b), q, a), s, z0)


def normal(real, w, mean=0.0, stddev=1.0):
    magnitude = normal_magnitude_f32 if real is F32 else normal_magnitude_f64
    upper = w >> (real.width - 1)
    return real.fma(magnitude(2**real.width - 1 - w) if upper else -magnitude(w), stddev, mean)


LAWS = {"uniform": uniform, "exponential": exponential, "normal": normal}


def input_width(type_name):
    return 64 if type_name.endswith("64") else 32


def inputs(words, type_name):
    for word in words:
        yield word << 32 | next(words) if input_width(type_name) == 64 else word


def encoded_value(law, type_name, parameters, w):
    """The value for input `w`, as the integer that has its bits."""
    if law == "bits":
        return w >> input_width(type_name) - int(type_name[1:])
    real = REALS[type_name]
    rounded = (p if isinstance(p, str) else real.nearest(p) for p in parameters)
    return real.bits(LAWS[law](real, w, *rounded))
