"""Writes functions at random, over every type, operator and kind of control flow.

Each has two texts. The one for Python notes in `large` whether an integer has left 64 bits, and
takes its functions from gridrand.math, so that the two may be compared bit for bit.
"""

# ruff: noqa: SIM905, since a list would take a line for each word
import ast
import math
import random
import re
from types import SimpleNamespace

import numpy as np

import gridrand

WHOLE_TYPES = ["bool", "int8", "int16", "int32", "int64", "uint8", "uint16"]
FUNCTIONS = "exp sin cos tan atan tanh sinh asinh erf erfc expm1".split()
VARIABLES = {"whole": "ijk", "real": "xyz", "narrow": "fg", "word": "vw", "truth": "pq"}
PARAMETERS = ", ".join(["rng", *(f"a_{each}" for each in WHOLE_TYPES), "half", "word", "real"])
PARAMETERS += ", narrow, grid, " + ", ".join(f"t_{each}" for each in WHOLE_TYPES)

# A capital letter stands for an expression: I whole, R real, N float32, W a word, T a truth value.
# H is a whole number of 32 bits, S a small one, and `checked` marks what may leave 64 bits.
LEAVES = {
    "I": [*"ijk", *(f"a_{x}" for x in WHOLE_TYPES), "half", "0", "1", "-1", "7", "-200", "2**40"],
    "R": [*"xyz", "real", "0.5", "-3.25", "1e-3", "0.0"],
    "N": [*"fg", "narrow", "np.float32(0.1)"],
    "W": [*"vw", "np.uint64(word)", "np.uint64(0x9E3779B97F4A7C15)", "np.uint64(3)"],
    "T": [*"pq", "a_bool", "True"],
    "S": ["a_int8 % 9", "2", "3", "a_uint8 % 70", "i % 5 - 1", "0"],
}
FORMS = {
    "I": [f"checked(+I {sign} +I)" for sign in "+ - + - * // % & | ^".split()]
    + [f"checked(a_{x} {sign} t_{x}[I % 4])" for x in WHOLE_TYPES for sign in "+-*"]
    + [f"t_{x}[I % 8 - 4]" for x in WHOLE_TYPES]
    + """checked(I << S); I >> S; checked(I ** S); checked(-I); ~(I + 0); checked(abs(I)); min(I, I)
    max(I, I); checked(int(R)); checked(round(R)); checked(math.floor(R)); checked(math.ceil(R))
    checked(math.trunc(R)); I if T else I; divmod(checked(I // 3), I)[1]; T + T
    (I + 0, I + 0, I + 0)[I % 6 - 3]
    int(W >> np.uint64(40)) - 5; int(W % np.uint64(1000)) * -3; t_int16[S]; len(grid[0])
    checked(half - t_uint16[1]); checked(sum((I + 0, I + 0))); sum(t_bool); int(T)
    checked(twice(I))""".replace("\n", ";").split(";"),
    "R": [f"R {sign} R" for sign in "+ - * / // % + *".split()]
    + [f"math.{name}(R)" for name in FUNCTIONS]
    + """-R; abs(R); min(R, R); max(R, R); R * I; I % 999 / I; float(I); R ** 2; math.sqrt(abs(R))
    R if T else R; grid[I % 2][I % 6 - 3]; np.float64(N); math.copysign(R, R); twice(R); R + T
    math.hypot(R, R); math.atan2(R, R); math.log(abs(R)); float(W); 2 ** -(i % 9) * 1.0
    math.ldexp(R, S)""".replace("\n", ";").split(";"),
    "N": [f"N {sign} N" for sign in "+-*"] + ["np.float32(R)", "-N", "abs(N)", "N if T else N"],
    "W": [f"W {sign} W" for sign in "+-*^&|"]
    + ["~W", "W >> np.uint64(i % 64)", "W << np.uint64(7)", "W // (W | np.uint64(1))"],
    "T": [f"{x} {sign} {x}" for x in "IR" for sign in "< <= == != > >=".split()]
    + """not T; T and T; T or T; T ^ T; T & T; bool(W < W); bool(N >= N); I % 99 < R; bool(I)
    I < I < I; int(W) > I; math.isnan(R); math.isinf(R); half < 0.25 * 2**32
    I in (0, 1, 7)""".replace("\n", ";").split(";"),
}
LETTERS = {"whole": "I", "real": "R", "narrow": "N", "word": "W", "truth": "T"}
BLOCKS = [
    ["if T:", ...],
    ["if T:", ..., "elif T:", ..., "else:", ...],
    ["for n in range(S):", ..., "  if T: break", "  k = checked(k + n)"],
    ["for n in range(5, S, -2):", "  if T: continue", ..., "else:", ...],
    ["turns@ = 0", "while T and turns@ < 4:", "  turns@ += 1", ...],
    ["for n, item in enumerate(t_int16):", "  j = checked(j + n * item)", ...],
    ["if T and T: return outputs(k, j, i, z, y, x, g, f, w, v, q, p)"],
    ["if T and T and T: raise ValueError('asked for')"],
    ["room@ = np.zeros(3 + i % 3)", "room@[j % 3] = R", "x = float(room@[1] + room@[-1])"],
    ["kept@ = [R, R]", "kept@.append(R)", "y = kept@[k % 3] + len(kept@)"],
    ["i, j, x, y = j, i, y, x"],
]
HELPERS = """
def twice(value):
    return value + value

def tame(value):
    return float(value) if abs(value) < 1e100 else 0.25

def outputs(i, j, k, x, y, z, f, g, v, w, p, q):
    wholes = i % 2**32, i >> 32, j % 2**32, j >> 32, k % 2**32, k >> 32
    words = float(v >> np.uint64(20)), float(w & np.uint64(2**40 - 1))
    reals = tame(x), tame(y), tame(z), tame(np.float64(f)), tame(np.float64(g))
    return (*wholes, *reals, *words, p, q)
"""


def with_low_bits_unchecked(text):
    """A sum or a product may pass 64 bits if only its remainder by a power of two is kept."""
    tree = ast.parse(text)
    for node in ast.walk(tree):
        match node:
            case ast.BinOp(
                ast.Call(ast.Name("checked"), [ast.BinOp(op=ast.Add() | ast.Sub() | ast.Mult())]),
                ast.Mod(),
                ast.Constant(2 | 4 | 8),
            ):
                node.left = node.left.args[0]
    return ast.unparse(tree)


class RandomFunction:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.count = 0
        lines = ["i, j, k = +a_int64, +a_int32, 3", "x, y, z = real, 1.5, -2.0", "f = g = narrow"]
        lines += ["v = w = np.uint64(word)", "p, q = a_bool, False", *self.block(2, 6)]
        lines += ["return outputs(i, j, k, x, y, z, f, g, v, w, p, q)"]
        self.text = f"def made({PARAMETERS}):\n" + "".join(f"  {each}\n" for each in lines)
        self.plain = self.defined(self.text.replace("checked(", "("), math)
        ours = {name: self.in_python(name) for name in [*FUNCTIONS, "hypot", "atan2", "log"]}
        noting = with_low_bits_unchecked(self.text)
        self.noting = self.defined(noting, SimpleNamespace(**vars(math) | ours))

    @staticmethod
    def in_python(name):
        def function(*given):
            value = float(getattr(gridrand.math, name)(*given))
            if math.isnan(value) and not any(map(math.isnan, given)):
                raise ValueError("outside its domain")
            return value

        return function

    def defined(self, text, functions):
        scope = {"np": np, "math": functions, "checked": self.checked}
        exec(HELPERS + text, scope)
        return scope["made"]

    def checked(self, number):
        self.is_beyond |= isinstance(number, float) or not -(2**63) <= number < 2**63
        if self.is_beyond:
            raise OverflowError
        return number

    def filled(self, form, depth):
        def expression(found):
            is_leaf = depth <= 0 or found[0] == "S" or self.chance.random() < 0.25
            choice = self.chance.choice((LEAVES if is_leaf else FORMS)[found[0]]).strip()
            return f"({self.filled(choice, depth - 1)})"

        return re.sub(r"\b[IRNWTS]\b", expression, form)

    def block(self, depth, length):
        for _ in range(length):
            if depth == 0 or self.chance.random() < 0.5:
                kind = self.chance.choice([*VARIABLES, "whole", "real"])
                name = self.chance.choice(VARIABLES[kind])
                sign = "+" * (kind == "whole")
                yield f"{name} = {sign}{self.filled(LETTERS[kind], 2)}"
                continue
            self.count += 1
            suffix = str(self.count)
            for line in self.chance.choice(BLOCKS):
                if line is ...:
                    yield from (f"  {each}" for each in self.block(depth - 1, 2))
                else:
                    yield self.filled(line.replace("@", suffix), 1)

    def whole(self, dtype):
        if dtype == "bool":
            return np.bool_(self.chance.random() < 0.5)
        least, most = np.iinfo(dtype).min, np.iinfo(dtype).max
        usual = self.chance.randint(max(least, -9), 9)
        choices = [least, most, self.chance.randint(least, most), usual, usual, usual]
        return np.dtype(dtype).type(self.chance.choice(choices))

    def arguments(self):
        wholes = [self.whole(each) for each in [*WHOLE_TYPES, "uint32", "uint64"]]
        reals = [self.chance.gauss(0, self.chance.choice([1, 1, 100, 1e18])) for _ in range(8)]
        tables = [np.array([self.whole(each) for _ in range(4)]) for each in WHOLE_TYPES]
        return (*wholes, reals[0], np.float32(reals[1]), np.reshape(reals[2:], (2, 3)), *tables)

    def meaning(self, given):
        """The outputs, or "fails". None where Python raises and a float is infinite or NaN."""
        self.is_beyond = False
        plain = [x if type(x) in (float, np.float32) else x.tolist() for x in given]
        try:
            with np.errstate(all="ignore"):
                return [float(each) for each in self.noting(None, *plain)]
        except (ArithmeticError, ValueError, IndexError) as error:
            is_of_floats = re.search("^(float |math range|0.0 cannot|.34)", str(error))
            return None if is_of_floats else "fails"
