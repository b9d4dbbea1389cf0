"""Makes the polynomials that lead from one lane of cuRAND's MT19937 to the others.

The method is that of Haramoto, Matsumoto, Nishimura, Panneton and L'Ecuyer, "Efficient jump ahead
for F2-linear random number generators" (2008). Bit i of an int is the coefficient of x^i.
"""

import random

import generated_header
from make_xorwow_jumps import minimal_polynomial

DEGREE = 19937
WORDS = 624
LANE_SPACING_BITS = 2048
LANE_BITS = 13


def square(a: int, lower_terms: list[int]) -> int:
    """Modulo x^DEGREE plus the given powers of x."""
    product = int("0".join(f"{a:b}"), 2)
    at_once = DEGREE - max(lower_terms)
    while product >> DEGREE:
        cut = max(DEGREE, product.bit_length() - at_once)
        top = product >> cut
        folded = top << DEGREE
        for power in lower_terms:
            folded ^= top << power
        product ^= folded << cut - DEGREE
    return product


def make() -> dict[str, str]:
    twister = random.Random(0)  # which is MT19937
    modulus = minimal_polynomial([twister.getrandbits(1) for _ in range(2 * DEGREE)])
    if modulus.bit_length() != DEGREE + 1:
        raise ArithmeticError("the minimal polynomial is not the characteristic one")
    lower_terms = [power for power in range(DEGREE) if modulus >> power & 1]
    jumps = [0b10]
    while len(jumps) < LANE_SPACING_BITS + LANE_BITS:
        jumps.append(square(jumps[-1], lower_terms))
    rows = "".join(
        "{\n"
        + generated_header.lines(
            (f"0x{row >> 32 * i & 0xFFFFFFFF:08x}" for i in range(WORDS)), 8, 0
        )
        + "},\n"
        for row in jumps[LANE_SPACING_BITS:]
    )
    body = (
        f"// Row k jumps 2^({LANE_SPACING_BITS} + k) words. Its lowest coefficient is first.\n"
        f"inline constexpr u32 mt19937_jumps[{LANE_BITS}][{WORDS}] = {{\n{rows}}};\n"
    )
    text = generated_header.header("make_mt19937_jumps.py", "core/types.hpp", body)
    return {"../../compat/curand/src/mt19937_jumps.hpp": text}


if __name__ == "__main__":
    generated_header.main(__doc__, make)
