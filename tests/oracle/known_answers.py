"""Prints src/known_answers/table.hpp. Cases may be added; none may change or go.

From tests/: python3 -m oracle.known_answers > ../src/known_answers/table.hpp
"""

import math
from itertools import islice

from .distributions import INTERVALS, encoded_value, input_width, inputs, log
from .engines import ENGINES
from .reals import REALS

VALUES = 1031
TOP = 2**64 - 1
# Key, sequence and position: the origin; a carry in Philox's counter, then in ChaCha20's; the end.
ADDRESSES = [
    (1234, 0, 0),
    (0x0123456789ABCDEF, 0xFEDCBA9876543210, 2**34 - 515),
    (0, 2**32, 2**36 - 514),
    (TOP, TOP, 2**64 - 2 * VALUES),
]
STANDARD = {"uniform": (0, 1, "closed-open"), "normal": (0, 1), "exponential": (1,)}
OTHERS = [
    ("uniform", (0, 1, "open-closed")),
    ("uniform", (0, 1, "open")),
    ("uniform", (-0.1, 0.7, "closed-open")),
    ("uniform", (-3, 1e-3, "open-closed")),
    ("uniform", (1, 1.000001, "open")),
    ("normal", (0.1, 3.3)),
    ("normal", (-1e9, 1e-3)),
    ("exponential", (0.3,)),
    ("exponential", (7e20,)),
]


def cases():
    laws = [("bits", type_name, ()) for type_name in ("u32", "u64", "u8")]
    laws += [(law, real, given) for law, given in STANDARD.items() for real in ("f64", "f32")]
    for engine in ENGINES:
        for address in ADDRESSES:
            for law in laws:
                yield engine, address, *law
    for law, parameters in OTHERS:
        for real in ("f64", "f32"):
            yield "philox", (7, 3, 4), law, real, parameters


def digest(values):
    state = 1
    for value in values:
        state = (state ^ value) * 0x9E3779B97F4A7C15 & TOP
        state ^= state >> 32
    return state


def into_tails(plain, width):
    for i, w in enumerate(plain):
        small = w >> i % width
        yield 2**width - 1 - small if i // width % 2 else small


def row(engine, address, law, type_name, parameters):
    key, sequence, position = address
    if engine == "chacha20":
        key = bytes((key + i) % 256 for i in range(32))
    plain = list(islice(inputs(ENGINES[engine](key, sequence, position), type_name), VALUES))
    digests = (
        digest(encoded_value(law, type_name, parameters, w) for w in chosen)
        for chosen in (plain, into_tails(plain, input_width(type_name)))
    )
    numbers = ", ".join(repr(INTERVALS.index(p) if p in INTERVALS else p) for p in parameters)
    place = ", ".join(f"{part:#x}" for part in address)
    sums = ", ".join(f"{each:#018x}" for each in digests)
    return f'{{"{engine}", {place}, "{law}", "{type_name}", {{{numbers}}}, {sums}}},\n'


def logarithms(real):
    for i, w in enumerate(islice(inputs(ENGINES["philox"](1234, 0, 0), real.name), VALUES)):
        limit = real.bits(math.inf) if i % 4 else 2**real.fraction_bits
        yield real.bits(log(real, real.from_bits(w % limit)))


def header():
    return (
        "// Made by tests/oracle/known_answers.py. Rows may be added; none may change or go.\n"
        "// clang-format off\n#pragma once\n\n#include <known_answers/answer.hpp>\n\n"
        "namespace gridrand::known {\n\ninline constexpr answer answers[] = {\n"
        + "".join(row(*case) for case in cases())
        + "};\n\n"
        + "".join(
            f"inline constexpr u64 log_{name}_digest = {digest(logarithms(real)):#018x};\n"
            for name, real in REALS.items()
        )
        + "\n}  // namespace gridrand::known\n"
    )


if __name__ == "__main__":
    print(header(), end="")
