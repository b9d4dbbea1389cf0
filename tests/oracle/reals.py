"""IEEE 754 arithmetic, from exact ratios. Python floats hold the values of both types."""

import math
import struct
from dataclasses import dataclass


@dataclass(frozen=True)
class Real:
    name: str
    width: int
    fraction_bits: int
    least_exponent: int
    code: str

    def nearest(self, exact):
        return self.nearest_to_ratio(*exact.as_integer_ratio())

    def nearest_to_ratio(self, top, bottom):
        size = abs(top)
        exponent = size.bit_length() - bottom.bit_length()
        if size << max(-exponent, 0) < bottom << max(exponent, 0):
            exponent -= 1
        unit = max(exponent - self.fraction_bits, self.least_exponent)
        bottom <<= max(unit, 0)
        units, rest = divmod(size << max(-unit, 0), bottom)
        if 2 * rest + units % 2 > bottom:  # ties go to even
            units += 1
        return -math.ldexp(units, unit) if top < 0 else math.ldexp(units, unit)

    def fma(self, a, b, c):
        (p, q), (r, s), (t, u) = (x.as_integer_ratio() for x in (a, b, c))
        top = p * r * u + t * q * s
        return self.nearest_to_ratio(top, q * s * u) if top else a * b + c  # the sign of zero

    def add(self, a, b):
        return self.fma(a, 1.0, b)

    def mul(self, a, b):
        return self.fma(a, b, -0.0)

    def horner(self, coefficients, x):
        total = coefficients[-1]
        for coefficient in reversed(coefficients[:-1]):
            total = self.fma(total, x, coefficient)
        return total

    def bits(self, x):
        return int.from_bytes(struct.pack("<" + self.code, x), "little")

    def from_bits(self, bits):
        return struct.unpack("<" + self.code, bits.to_bytes(self.width // 8, "little"))[0]

    def neighbour(self, x, direction):
        """The next real above (+1) or below (-1), with +0 for zero."""
        rank = int(math.copysign(1, x)) * self.bits(abs(x)) + direction
        return -self.from_bits(-rank) if rank < 0 else self.from_bits(rank)


F32 = Real("f32", 32, 23, -149, "f")
F64 = Real("f64", 64, 52, -1074, "d")
REALS = {"f32": F32, "f64": F64}
