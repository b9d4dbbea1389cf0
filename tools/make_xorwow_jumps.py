"""Makes XORWOW's jump tables: x^n modulo the step's characteristic polynomial, for each digit.

A polynomial over GF(2) is an int whose bit i is the coefficient of x^i.
"""

from collections.abc import Iterator, Sequence

import generated_header

DEGREE = 160
SEQUENCE_SPACING_BITS = 67
# Two wide digits reach 2^20 sequences, a thread each, in two passes.
WIDE_DIGITS, WIDE_DIGIT_BITS, DIGIT_BITS = 2, 10, 5
# Fewer steps than this are cheaper to take than to jump.
STEPPED_BITS = 7
# With the steps, two passes reach 2^21 words.
WIDE_WORD_BITS = 7
WORD = 0xFFFFFFFF


def low_bits(count: int) -> list[int]:
    """The lowest bit of the linear recurrence's first outputs, from a state that is not zero."""
    v = [1, 0, 0, 0, 0]
    bits = []
    for _ in range(count):
        t = v[0] ^ v[0] >> 2
        v = [*v[1:], (v[4] ^ v[4] << 4 ^ t ^ t << 1) & WORD]
        bits.append(v[4] & 1)
    return bits


def minimal_polynomial(bits: Sequence[int]) -> int:
    """The Berlekamp-Massey algorithm."""
    connection, previous, length, gap = 1, 1, 0, 1
    recent = 0
    for n, bit in enumerate(bits):
        recent = recent << 1 | bit
        if (connection & recent).bit_count() % 2:
            corrected = connection ^ previous << gap
            if 2 * length <= n:
                previous, length, gap = connection, n + 1 - length, 0
            connection = corrected
        gap += 1
    return int(f"{connection:0{length + 1}b}"[::-1], 2)


def multiply(a: int, b: int, modulus: int) -> int:
    product = 0
    for i in reversed(range(DEGREE)):
        product <<= 1
        if product >> DEGREE:
            product ^= modulus
        if b >> i & 1:
            product ^= a
    return product


def digit_rows(unit_bits: int, widths: Sequence[int], modulus: int) -> Iterator[int]:
    """For each digit, lowest first, the jumps for its values from 1 up. One is 2^unit_bits."""
    unit = 0b10
    for _ in range(unit_bits):
        unit = multiply(unit, unit, modulus)
    for width in widths:
        power = unit
        for _ in range(2**width - 1):
            yield power
            power = multiply(power, unit, modulus)
        unit = power


def narrow_digits(bits: int) -> list[int]:
    return [min(DIGIT_BITS, left) for left in range(bits, 0, -DIGIT_BITS)]


def make() -> dict[str, str]:
    modulus = minimal_polynomial(low_bits(2 * DEGREE))
    if modulus.bit_length() != DEGREE + 1:
        raise ArithmeticError("the minimal polynomial is not the characteristic one")
    widths = [WIDE_DIGIT_BITS] * WIDE_DIGITS + narrow_digits(64 - WIDE_DIGIT_BITS * WIDE_DIGITS)
    sequences = list(digit_rows(SEQUENCE_SPACING_BITS, widths, modulus))
    left = 64 - STEPPED_BITS - WIDE_WORD_BITS * WIDE_DIGITS
    word_widths = [WIDE_WORD_BITS] * WIDE_DIGITS + narrow_digits(left)
    words = list(digit_rows(STEPPED_BITS, word_widths, modulus))
    rows = (
        "{{" + ",".join(f"0x{row >> shift & WORD:08x}" for shift in range(0, DEGREE, 32)) + "}}"
        for row in sequences + words
    )
    body = f"""\
// A row is x^n modulo the characteristic polynomial {modulus:#x},
// lowest coefficient first. Each digit of a distance has a row for each of its values but zero:
// first the digits of a count of sequences, then those of a count of words.
struct xorwow_jump_tables {{
  static constexpr int wide_digits = {WIDE_DIGITS};  // the lowest digits of either count
  static constexpr int wide_digit_bits = {WIDE_DIGIT_BITS};  // of a count of sequences
  static constexpr int wide_word_bits = {WIDE_WORD_BITS};
  static constexpr int digit_bits = {DIGIT_BITS};
  static constexpr int stepped_bits = {STEPPED_BITS};  // low bits of a word count, without rows
  static constexpr int first_word_row = {len(sequences)};

  GRIDRAND_FN static const array<u32, 5>* rows() {{
    GRIDRAND_TABLE array<u32, 5> table[] = {{
{generated_header.lines(rows, 2, 0)}\
    }};
    return table;
  }}
}};
"""
    text = generated_header.header("make_xorwow_jumps.py", "core/types.hpp", body)
    return {"engines/xorwow_jump_tables.hpp": text}


if __name__ == "__main__":
    generated_header.main(__doc__, make)
