"""Writes simulations at random, whose lanes part and meet in every way. None has a fault.

Some variables take only what all lanes share, unless a branch or a loop makes them differ. So a
wrong guess at what is uniform shows.
"""

import math
import random
import re

import numpy as np

# U is a whole number from uniform variables, V one from any, R a real and T a truth value.
LEAVES = {
    "U": [*"abc", "n", "count", "2", "5", "len(table)"],
    "V": [*"ijk", "U", "rng.integers(7)", "int(rng.bits() % 5)"],
    "R": [*"xy", "0.75", "rng.random()", "rng.normal()", "table[U % 6]"],
    "T": ["U % 3 == 0", "count > 2", "rng.random() < 0.3", "rng.random() < 0.8", "V % 2 == 0"],
}
FORMS = {
    "U": ["(U + U) % 11", "U * U % 7", "min(U, U)", "wholes[U % 6]", "U // 2"],
    "V": [
        *["(V + V) % 11", "V * U % 13", "V if T else U", "wholes[V % 6]", "V // (V + 1)"],
        *["rng.poisson(3.0 * V) % 9", "rng.binomial(9 * V, 0.4) % 9", "rng.integers(V + 1)"],
        *["int(np.searchsorted(table, R))", "steps(rng, U)", "found(table, R, U)"],
    ],
    "R": [
        *["R + R", "R * 0.5 - V", "math.sin(R)", "math.cos(U)", "table[V % 6]", "own[U % 4]"],
        *["own[V % 4]", "own.sum() / 4", "rng.gamma(0.5 + V)", "rng.exponential(1 + U)"],
        *["float(rng.normal(R, 1.5, dtype=np.float32))", "R if T else R", "rng.uniform(-1, U)"],
    ],
    "T": ["T and T", "T or T", "not T", "R < R", "V < U", "U < U"],
}
STATEMENTS = [f"{x} = U" for x in "abc"] + [f"{x} = V" for x in "ijk"]
STATEMENTS += ["x = math.atan(R)", "y = math.atan(R)", "own[U % 4] = math.atan(R)"]
STATEMENTS += ["own[V % 4] = x", "a, b = b, a", "i, a = a, c", "total = total / 2 + R + U"]
STATEMENTS += ["tally.add(V % 5, R)", "if T and T and T: return a, b, c, i, j, k, x, y, -total"]
WAYS_OUT = ["    if m % 3 == 0: a = U; break", "    if m % 3 == 1: a = U; break"]
BLOCKS = [
    ["if T:", ...],
    ["if T:", ..., "else:", ...],
    ["if count > 2:", ..., "elif T:", ..., "else:", ...],
    ["for n in range(count):", ...],
    ["for n in range(3):", "  a = (a + n) % 5", ...],
    ["for n in range(V % 4):", ...],
    ["for n in range(4):", ..., "  if T: break", ...],
    ["for n in range(4):", "  if T: continue", ..., "else:", ...],
    ["for n in range(5):", "  if T:", "    if n > U: break", ...],
    ["for n in range(6):", "  b = (b + n) % 7", "  if table[n] > x: break"],
    ["for n in range(3):", "  for c in range(6):", "    if table[c] > y + n: break", "  a += c"],
    ["while rng.random() < 0.6:", ...],
    ["m = 0", "while True:", "  if table[m % 6] + m > 2 + x:", *WAYS_OUT, "  m += 1"],
    ["for m in range(6):", "  if T:", *WAYS_OUT],
    ["for n in range(3):", "  own[0] = math.atan(R)", "  own = np.full(9 * n + 4, own[0])"],
    ["b = 0", "while b < 5 and table[b] < x: b += 1"],
    ["c = 0", "while True:", "  c += 1", "  if table[c % 6] + c > 2 + y: break"],
    ["for n in range(3):", ..., "  k = 0", "  while wholes[k % 6] + k < 4 + i: k += 1"],
    ["while True:", ..., "  if rng.random() < 0.5: break"],
    ["new@ = np.empty(2 + U % 3)", "new@[:] = R", ..., "new@[V % 2] = x", "y = new@[0] - new@[-1]"],
    ["new@ = np.zeros(3 + V % 40, np.int32)", ..., "new@[-1] += V", "j = int(new@.sum())"],
    ["own = own[::-1] * 0.5 + x"],
    ["new@ = own.copy()", ..., "x = math.atan(new@[U % 4])"],
]
HEAD = """
def steps(rng, most):
    for taken in range(most):
        if rng.random() < 0.4:
            return taken
    return most

def found(table, x, rounds):
    for turn in range(rounds % 4):
        for place in range(len(table)):
            if place > turn + 3:
                break
            if table[place] > x + turn:
                return place + turn
    return 7

def made(rng, tally, count, table, wholes):
  a, b, c, n, i, j, k, x, y, total = 1, count, 3, 0, 0, 1, 2, 0.5, -0.25, 0.0
  own = np.zeros(4)
"""


class RandomSimulation:
    def __init__(self, seed, *, tallies=True, makes_arrays=True):
        self.chance, self.count = random.Random(seed), 0
        self.banned = ["tally"] * (not tallies) + ["own", "new"] * (not makes_arrays)
        lines = [*self.block(3, 4), "return a, b, c, i, j, k, x, y + own[1], total + n"]
        self.text = HEAD + "".join(f"  {each}\n" for each in lines)
        if not tallies:
            self.text = self.text.replace("tally, ", "")
        if not makes_arrays:
            self.text = self.text.replace("np.zeros(4)", "table")
        scope = {"np": np, "math": math}
        exec(self.text, scope)
        self.function = scope["made"]

    def arguments(self):
        table = sorted(self.chance.gauss(0, 1) for _ in range(6))
        return self.chance.randrange(5), table, [self.chance.randrange(9) for _ in range(6)]

    def choice(self, forms):
        kept = [x for x in forms if not any(word in str(x) for word in self.banned)]
        return self.chance.choice(kept)

    def filled(self, form, depth):
        def expression(found):
            is_leaf = depth <= 0 or self.chance.random() < 0.5
            choice = self.choice((LEAVES if is_leaf else FORMS)[found[0]])
            return f"({self.filled(choice, depth - 1)})"

        return re.sub(r"\b[UVRT]\b", expression, form)

    def block(self, depth, length):
        for _ in range(length):
            if depth == 0 or self.chance.random() < 0.45:
                yield self.filled(self.choice(STATEMENTS), 2)
                continue
            self.count += 1
            suffix = str(self.count)
            lines = self.choice(BLOCKS)
            for line in lines:
                if line is ...:
                    indent = "  " * lines[0].endswith(":")
                    yield from (indent + each for each in self.block(depth - 1, 2))
                else:
                    yield self.filled(line.replace("@", suffix), 1)
