"""What the known answers cover. Cases may be added; none may change or go."""

from itertools import product

VALUES = 1031
TOP = 2**64 - 1
# Key, sequence and position: a carry in Philox's counter, then in ChaCha20's; the origin; the end.
ADDRESSES = [
    (0x0123456789ABCDEF, 0xFEDCBA9876543210, 2**34 - 515),
    (0, 2**32, 2**36 - 514),
    (1234, 0, 0),
    (TOP, TOP, 2**64 - 2 * VALUES),
]
# Each engine's address with a carry in its counter, in the order in which they were added.
FIRST_ENGINES = {"philox": ADDRESSES[0], "chacha20": ADDRESSES[1], "xorwow": ADDRESSES[0]}
LATER_ENGINES = {"philox-sfc32": (0x0123456789ABCDEF, 0xFEDCBA9876543210, 2**42 - 515)}
REALS = ("f64", "f32")
HALVES = (*REALS, "f16", "bf16")
WHOLES = ("i64", "i32", "u64", "u32", "u8")

# In every type on every engine.
USUAL = {
    "bits": (("u32", "u64", "u8"), ()),
    "uniform": (HALVES, (0, 1, "closed-open")),
    "normal": (HALVES, (0, 1)),
    "truncated-normal": (HALVES, (0.5, 2, 1, 30)),
    "lognormal": (REALS, (0.25, 1.5)),
    "exponential": (REALS, (1,)),
    "gamma": (REALS, (2.5, 1)),
    "beta": (REALS, (0.5, 3)),
    "chi-squared": (REALS, (3,)),
    "student-t": (REALS, (4,)),
    "fisher-f": (REALS, (5, 1.5)),
    "weibull": (REALS, (1.5, 2)),
    "gumbel": (REALS, (1, 2)),
    "laplace": (REALS, (1, 2)),
    "cauchy": (REALS, (1, 2)),
    "integers": (WHOLES, (3, 200)),
    "bernoulli": (WHOLES, (0.3,)),
    "geometric": (WHOLES, (0.2,)),
    "poisson": (WHOLES, (33.3,)),
    "binomial": (WHOLES, (250, 0.7)),
    "negative-binomial": (WHOLES, (2.5, 0.7)),
    "categorical": (WHOLES, (50, 0)),
}
AT_EVERY_ADDRESS = ("bits", "uniform", "normal", "exponential")

# On Philox: each branch of each method, and the limits.
CORNERS = [
    ("uniform", HALVES, [(0, 1, "open-closed"), (0, 1, "open"), (-0.1, 0.7, "closed-open")]),
    ("uniform", REALS, [(-3, 1e-3, "open-closed"), (1, 1.000001, "open")]),
    ("normal", HALVES, [(0.1, 3.3), (0, 1e-5)]),
    ("normal", REALS, [(-1e9, 1e-3)]),
    ("exponential", REALS, [(0.3,), (7e20,)]),
    ("truncated-normal", HALVES, [(0, 1, -2, 2.1), (0, 1, -0.001, 0.001)]),
    ("truncated-normal", ["f16", "bf16"], [(1.003, 0.0005, 0, 2), (1000.3, 0.01, -1e5, 1e5)]),
    ("truncated-normal", REALS, [(0, 1, -9, -8), (3, 0.5, 1, 1.1), (0, 1e-9, 1, 1e30)]),
    ("lognormal", REALS, [(-20, 10)]),
    ("gamma", REALS, [(0.5, 1), (1, 1), (0.02, 1e20), (1e15, 0.3)]),
    ("beta", REALS, [(2, 5), (0.05, 0.1)]),
    ("chi-squared", REALS, [(0.5,)]),
    ("student-t", REALS, [(0.05,)]),
    ("fisher-f", REALS, [(10, 20)]),
    ("weibull", REALS, [(0.02, 1)]),
    ("integers", ["i32"], [(-(2**31), 2**31 - 1), (-5, 2**26 - 8), (0, 2**26)]),
    ("integers", ["u32"], [(0, 2999999999), (0, 68174084)]),
    ("integers", ["i64"], [(-(2**63), 2**63 - 1), (-1000, 6 * 10**9)]),
    ("integers", ["u64"], [(0, 2**63), (5, 5)]),
    ("bernoulli", ["u8"], [(1e-10,), (1.0,), (0.0,)]),
    ("geometric", ["i64"], [(1e-7,), (5e-8,), (1e-15,), (1.0,)]),
    ("poisson", ["i64"], [(1e-15,), (10.0,), (19.99,), (20.0,), (4000.0,), (1e15,), (1e18,)]),
    ("binomial", ["i64"], [(6, 0.45), (100, 0.9), (40, 0.5), (1000, 0.3), (2**40, 1e-12)]),
    ("binomial", ["i64"], [(9 * 10**15, 0.3), (7, 1.0)]),
    ("negative-binomial", ["i64"], [(0.3, 1e-6), (50, 0.7)]),
    ("categorical", ["u32"], [(1, 0), (70001, 0), (0, 10.0), (0, 1234.5)]),
]

# Laws that are added after the first release go here, as (law, types, parameters). Each case runs
# on every engine.
LATER = [
    ("logistic", REALS, (1, 2)),
    ("triangular", REALS, (-1, 0.3, 4)),
    ("rayleigh", REALS, (1.5,)),
    ("pareto", REALS, (2.5,)),
    ("power", REALS, (2.5,)),
    ("wald", REALS, (1.5, 2)),
    ("von-mises", REALS, (1, 2)),
    ("noncentral-chi-squared", REALS, (3, 2)),
    ("noncentral-f", REALS, (5, 1.5, 2)),
    ("piecewise-constant", REALS, (50,)),
    ("piecewise-linear", REALS, (50,)),
    ("hypergeometric", WHOLES, (300, 200, 120)),
    ("zipf", WHOLES, (10.0,)),
    ("log-series", WHOLES, (0.8,)),
]

LATER_CORNERS = [
    ("triangular", REALS, [(0, 0, 1), (-1, 0, 0)]),
    ("pareto", REALS, [(0.01,), (1e20,)]),
    ("power", REALS, [(0.01,)]),
    ("wald", REALS, [(1e10, 1e-10), (1e-5, 1e5)]),
    ("von-mises", REALS, [(-3, 0), (1e15, 0.1), (-4, 1e20), (0, 1e20)]),
    ("noncentral-chi-squared", REALS, [(0.02, 0.5), (1, 1e18), (4, 0)]),
    ("noncentral-f", REALS, [(0.05, 0.05, 1), (10, 20, 300)]),
    ("piecewise-constant", REALS, [(1,), (70001,)]),
    ("piecewise-linear", REALS, [(2,)]),
    ("hypergeometric", ["i64"], [(5, 9, 4), (9, 5, 12), (40, 40, 40), (3, 4, 7), (1, 10**15, 1)]),
    ("hypergeometric", ["i64"], [(10**8, 10**15, 10**8), (5 * 10**15, 4 * 10**15, 8 * 10**15)]),
    ("zipf", ["i64"], [(1.000001,), (1.05,), (2.0,), (1e300,)]),
    ("log-series", ["i64"], [(0.0,), (1e-3,), (0.999999999999,)]),
]


def usual_cases(engines):
    for engine, carry in engines.items():
        everywhere = ADDRESSES if carry in ADDRESSES else [carry, *ADDRESSES]
        for law, (types, parameters) in USUAL.items():
            for address in everywhere if law in AT_EVERY_ADDRESS else [carry]:
                for type_name in types:
                    yield engine, address, law, type_name, parameters


def corner_cases(corners):
    for law, types, lists in corners:
        for parameters, type_name in product(lists, types):
            yield "philox", (7, 3, 4), law, type_name, parameters


def all_cases():
    yield from usual_cases(FIRST_ENGINES)
    yield from corner_cases(CORNERS)
    yield from usual_cases(LATER_ENGINES)
    for (law, types, parameters), engine in product(LATER, FIRST_ENGINES | LATER_ENGINES):
        for type_name in types:
            yield engine, ADDRESSES[0], law, type_name, parameters
    yield from corner_cases(LATER_CORNERS)
