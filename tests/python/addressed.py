"""What the tests of gridrand.jax and gridrand.torch share."""

import gridrand

SEED, SEQUENCE, POSITION = 2**64 - 12345, 2**40 + 7, 2**34 - 3

# Every real here is exact in float32.
PARAMETERS = {
    "random": {},
    "uniform": {"low": -1.5, "high": 2.0},
    "normal": {"loc": 0.5, "scale": 1.75},
    "standard_normal": {},
    "truncated_normal": {"loc": 0.5, "scale": 2.0, "low": -1.0, "high": 3.0},
    "lognormal": {"mean": 0.25, "sigma": 0.75},
    "exponential": {"scale": 3.0},
    "standard_exponential": {},
    "weibull": {"a": 1.5, "scale": 3.0},
    "gumbel": {"loc": 1.0, "scale": 3.0},
    "laplace": {"loc": 1.0, "scale": 3.0},
    "cauchy": {"loc": 1.0, "scale": 3.0},
    "standard_cauchy": {},
    "logistic": {"loc": 1.0, "scale": 3.0},
    "triangular": {"left": -1.0, "mode": 0.5, "right": 3.0},
    "rayleigh": {"scale": 3.0},
    "pareto": {"a": 2.5},
    "power": {"a": 2.5},
    "wald": {"mean": 1.5, "scale": 3.0},
    "vonmises": {"mu": 0.5, "kappa": 3.0},
    "piecewise_constant": {"edges": [0.0, 1.0, 4.0], "weights": [1.0, 3.0]},
    "piecewise_linear": {"edges": [0.0, 1.0, 4.0], "weights": [1.0, 3.0, 0.5]},
    "gamma": {"shape": 0.75, "scale": 3.0},
    "standard_gamma": {"shape": 2.5},
    "beta": {"a": 0.5, "b": 2.5},
    "chisquare": {"df": 3.0},
    "standard_t": {"df": 3.0},
    "f": {"dfnum": 3.0, "dfden": 7.0},
    "noncentral_chisquare": {"df": 3.0, "nonc": 1.5},
    "noncentral_f": {"dfnum": 3.0, "dfden": 7.0, "nonc": 1.5},
    "bits": {},
    "integers": {"low": 3, "high": 100},
    "bernoulli": {"p": 0.375},
    "geometric": {"p": 0.375},
    "poisson": {"lam": 23.5},
    "binomial": {"n": 90, "p": 0.375},
    "negative_binomial": {"n": 3.5, "p": 0.625},
    "hypergeometric": {"ngood": 40, "nbad": 70, "nsample": 30},
    "zipf": {"a": 10.0},
    "logseries": {"p": 0.625},
    "categorical": {"weights": [1.0, 0.0, 3.0, 2.5, 1.0]},
}

DIFFERENTIABLE = {
    **dict.fromkeys(("normal", "gumbel", "laplace", "cauchy", "logistic"), ("loc", "scale")),
    **dict.fromkeys(("exponential", "rayleigh", "weibull", "gamma"), ("scale",)),
    "uniform": ("low", "high"),
    "lognormal": ("mean", "sigma"),
}


def expected(method, size, dtype, seed=SEED, sequence=SEQUENCE, position=POSITION, **parameters):
    rng = gridrand.Generator(seed, sequence)
    rng.position = position
    return getattr(rng, method)(size=size, dtype=dtype, **parameters)


def numbers_of(method):
    return {name: each for name, each in PARAMETERS[method].items() if not isinstance(each, list)}


def slope_by_differences(method, name, size):
    """In float32's words, which differ from float64's, so the step is wide."""
    given, step = PARAMETERS[method], 2**-7
    up, down = (
        expected(method, size, "float32", **given | {name: given[name] + each})
        for each in (step, -step)
    )
    return (up - down) / (2 * step)
