"""Prints src/known_answers/table.hpp.

From tests/: python3 -m oracle.known_answers > ../src/known_answers/table.hpp
"""

import math
from concurrent.futures import ProcessPoolExecutor
from functools import cache

from . import cases, quasi, vectors
from .choices import permutation
from .distributions import WHOLE, sampler
from .engines import derive
from .functions import exp_times, log
from .inverted import INTERVALS
from .reals import REALS
from .source import Source


def digest(values):
    state = 1
    for value in values:
        state = (state ^ value) * 0x9E3779B97F4A7C15 % 2**64
        state ^= state >> 32
    return state


class Tails(Source):
    """Shifts two inputs in three toward an end, as tests/support/any_draws.hpp does."""

    index = part = 0

    def inputs(self, how_many, width):
        plain, retries = super().inputs(how_many, width)
        shifted = []
        for w in plain:
            if (self.index + self.part) % 3 != 0:
                w >>= self.index % width
                w = 2**width - 1 - w if self.index // width >> self.part & 1 else w
            shifted.append(w)
            self.part += 1
        return shifted, retries


def weights(count):
    return [float((i * i + 3) % 7 * (i + 1)) for i in range(count)]


@cache
def values_of(engine, address, law, type_name, parameters):
    key, sequence, position = address
    if engine == "chacha20":
        key = bytes((key + i) % 256 for i in range(32))
    if law == "categorical":
        count, mean = parameters
        law, parameters = (law, [weights(count)]) if count else ("poisson-table", [mean])
    elif law.startswith("piecewise"):
        (count,) = parameters
        edges = [i * (i + 2) / 8 - 3 for i in range(count + (law == "piecewise-constant"))]
        parameters = [edges, weights(count)]
    draw = sampler(law, type_name, parameters)
    plain, tails = (kind(engine, key, sequence, position) for kind in (Source, Tails))
    far = []
    for tails.index in range(cases.VALUES):
        tails.part = 0
        far.append(draw(tails))
    return [draw(plain) for _ in range(cases.VALUES)], far


def row(case):
    engine, address, law, type_name, parameters = case
    both = values_of(engine, address, law, "u64" if law in WHOLE else type_name, parameters)
    limit = 2 ** int(type_name.lstrip("biuf"))
    sums = ", ".join(f"{digest(value % limit for value in each):#018x}" for each in both)
    numbers = ", ".join(f"{INTERVALS.index(p) if p in INTERVALS else p:.16g}" for p in parameters)
    place = ", ".join(f"{part:#x}" for part in address)
    return f'{{"{engine}", {{{place}}}, "{law}", "{type_name}", {{{{{numbers}}}}}, {sums}}},\n'


def functions(real):
    """These four are what tests/portability/other_answers.hpp computes."""
    source = Source("philox", 1234, 0, 0)
    for i, w in enumerate(source.inputs(cases.VALUES, real.width)[0]):
        limit = real.bits(math.inf) if i % 4 else 2**real.fraction_bits
        yield real.bits(log(real, real.from_bits(w % limit)))
        x = real.of(w >> real.width - 20) * 2.0**-13 - 64
        yield real.bits(exp_times(real, 1, x if real.width == 32 else x * 11))


def compounds(real):
    source = Source("philox", 1234, 0, 0)
    for i in range(100):
        yield from map(real.bits, vectors.dirichlet(real, source, (0.125, 2.5, 1 + i)))
        yield from map(real.bits, vectors.on_sphere(real, source, 3))
        yield from vectors.multinomial(source, i**6, (0.1, 0.0, 1e-9, 0.7))
        size = i + 1 if i < 36 else 2**64 - 1 >> i - 36
        order = permutation(source, size)
        yield from (order(index) for index in (0, size // 2, size - 1))


def sobol(real):
    draw = sampler("normal", f"f{real.width}", (0, 1))
    for i in range(cases.VALUES):
        yield draw(quasi.Point(i * 0x9E3779B97F4A7C15 % 2**64 >> i % 64, 1, (1234, i % 3)))


def rows(real):
    source = Source("philox", 1234, 0, 0)
    factor = [[(3 * i - 5 * j + 2) / 8 for j in range(i + 1)] for i in range(6)]
    for i in range(100):
        mean = [i, 0, -1, 0.5, 7, 1e6]
        yield from map(real.bits, vectors.multivariate_normal(real, source, mean, factor))
        yield from vectors.multivariate_hypergeometric(source, i**3, (i**3, 0, 9, i**6))


def children():
    for i in range(64):
        label = 0x9E3779B97F4A7C15 >> i
        for labels in (label,), (i, label), (label, i, 7), (7, i, label):
            yield derive(1234, *labels)
    for engine, key in ("philox-sfc32", 1234), ("chacha20", bytes(range(32))):
        parent = Source(engine, key, 5, 1021)
        for _ in range(3):
            child = parent.split()
            yield from (each.inputs(1, 32)[0][0] for each in (child.split(), child, parent))


def header():
    with ProcessPoolExecutor() as pool:
        lines = "".join(pool.map(row, cases.all_cases(), chunksize=20))
    return (
        "// Made by tests/oracle/known_answers.py. Rows may be added; none may change or go.\n"
        "// clang-format off\n#pragma once\n\n#include <known_answers/answer.hpp>\n\n"
        "namespace gridrand::known {\n\ninline constexpr answer answers[] = {\n"
        + lines
        + "};\n\n"
        + "".join(
            f"inline constexpr u64 {kind.__name__}_{name}_digest = {digest(kind(real)):#018x};\n"
            for kind in (functions, compounds, sobol, rows)
            for name, real in REALS.items()
        )
        + f"inline constexpr u64 children_digest = {digest(children()):#018x};\n"
        + "\n}  // namespace gridrand::known\n"
    )


if __name__ == "__main__":
    print(header(), end="")
