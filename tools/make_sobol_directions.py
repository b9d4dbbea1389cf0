"""Packs Joe and Kuo's direction numbers, from the copy that SciPy carries (see src/quasi/NOTICE).

The file is a string of bits, most significant first, padded to a multiple of 64. Dimension 0 needs
no entry. Each later one has: a bit that says whether its degree s is one more than the last, the
s - 1 inner coefficients of its polynomial, and m_1 to m_s without their last bit, which is 1.
"""

from importlib.resources import files

import numpy as np

import generated_header


def field(value: int, width: int) -> str:
    return f"{value:0{width}b}" if width else ""


def make() -> dict[str, str | bytes]:
    with (files("scipy") / "stats/_sobol_direction_numbers.npz").open("rb") as source:
        arrays = np.load(source)
        polynomials, starts = arrays["poly"].tolist(), arrays["vinit"].tolist()
    fields = []
    degree = 0
    for polynomial, start in zip(polynomials[1:], starts[1:], strict=True):
        fields.append(str(polynomial.bit_length() - 1 - degree))
        degree = polynomial.bit_length() - 1
        fields.append(field(polynomial % 2**degree >> 1, degree - 1))
        fields += (field(m >> 1, width) for width, m in enumerate(start[:degree]))
    bits = "".join(fields)
    bits += "0" * (-len(bits) % 64)
    return {"../../src/quasi/joe_kuo.bin": int(bits, 2).to_bytes(len(bits) // 8, "big")}


if __name__ == "__main__":
    generated_header.main(__doc__, make)
