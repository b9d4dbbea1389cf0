"""IEEE 754 arithmetic. NumPy's scalars round each operator in their own type; fma is libm's."""

import ctypes
import ctypes.util
import re
from functools import cache
from pathlib import Path

import numpy as np

LIBM = ctypes.CDLL(ctypes.util.find_library("m"))
TABLES = Path(__file__).resolve().parents[2] / "include/gridrand/math/tables"


class Real:
    def __init__(self, name, scalar, c_type, fma):
        self.name = name
        self.of = scalar
        self.width = np.finfo(scalar).bits
        self.fraction_bits = np.finfo(scalar).nmant
        self.least_normal = np.finfo(scalar).smallest_normal
        self.greatest = np.finfo(scalar).max
        fma.argtypes, fma.restype = [c_type] * 3, c_type
        self.fma = lambda a, b, c: scalar(fma(a, b, c))

    def horner(self, coefficients, x):
        total = self.of(coefficients[-1])
        for coefficient in reversed(coefficients[:-1]):
            total = self.fma(total, x, coefficient)
        return total

    def midpoint(self, w):
        return self.fma(self.of(w), 2.0**-self.width, 2.0 ** -(self.width + 1))

    def bits(self, x):
        return int.from_bytes(self.of(x).tobytes(), "little")

    def from_bits(self, bits):
        return np.frombuffer(bits.to_bytes(self.width // 8, "little"), self.of)[0]

    def neighbour(self, x, direction):
        """The next real above (+1) or below (-1), with +0 for zero."""
        return (np.nextafter(self.of(x), self.of(direction * np.inf)) if direction else x) + 0.0

    def positive(self, x):
        return clamp(x, self.least_normal, self.greatest)


F32 = Real("f32", np.float32, ctypes.c_float, LIBM.fmaf)
F64 = Real("f64", np.float64, ctypes.c_double, LIBM.fma)
REALS = {"f32": F32, "f64": F64}


def clamp(x, low, high):
    return low if x < low else high if x > high else x


@cache
def table(name, row_length=1000):
    text = "".join(path.read_text() for path in TABLES.glob("*.hpp"))
    body = text.split(f" {name}() {{")[1].split("\n}\n")[0]
    numbers = [float.fromhex(x) for x in re.findall(r"-?0x[0-9a-f.]+p[-+]\d+", body)]
    return [numbers[i : i + row_length] for i in range(0, len(numbers), row_length)]


class Half:
    """A 16-bit type, by the floats that it holds: finite ones from +0 up, in order of encoding."""

    def __init__(self, floats):
        self.sizes = floats[np.isfinite(floats)]

    def bits(self, x):
        above = int(np.searchsorted(self.sizes, abs(x)))
        below = max(above - 1, 0)
        excess = 2 * float(abs(x)) - float(self.sizes[above]) - float(self.sizes[below])
        nearest = above if excess > 0 or (excess == 0 and above % 2 == 0) else below
        return nearest | int(np.signbit(x)) << 15

    def up(self, x):
        if x < 0:
            return -self.sizes[np.searchsorted(self.sizes, -x, "right") - 1] + 0.0
        return self.sizes[np.searchsorted(self.sizes, x)]

    def down(self, x):
        return -self.up(-x) + 0.0


HALVES = {
    "f16": Half(np.arange(2**15, dtype=np.uint16).view(np.float16).astype(np.float32)),
    "bf16": Half((np.arange(2**15, dtype=np.uint32) << 16).view(np.float32)),
}
