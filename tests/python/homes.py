"""Arrays in each framework, and a call of each law."""

import numpy as np
import pytest

# The method and its arguments, and the same law on the command line.
LAWS = [
    ("random", (), "uniform"),
    ("uniform", (-2, 3.5), "uniform --low -2 --high 3.5"),
    ("normal", (1, 0.5), "normal --mean 1 --stddev 0.5"),
    ("standard_normal", (), "normal"),
    ("truncated_normal", (1, 2, 0, 3), "truncated-normal --mean 1 --stddev 2 --low 0 --high 3"),
    ("lognormal", (1, 0.5), "lognormal --mean 1 --stddev 0.5"),
    ("exponential", (4,), "exponential --rate 0.25"),
    ("standard_exponential", (), "exponential"),
    ("gamma", (2.5, 3), "gamma --shape 2.5 --scale 3"),
    ("standard_gamma", (0.5,), "gamma --shape 0.5"),
    ("beta", (2, 0.5), "beta --a 2 --b 0.5"),
    ("chisquare", (3,), "chi-squared --df 3"),
    ("standard_t", (5,), "student-t --df 5"),
    ("f", (3, 7), "fisher-f --df1 3 --df2 7"),
    ("weibull", (1.5,), "weibull --shape 1.5"),
    ("gumbel", (1, 2), "gumbel --location 1 --scale 2"),
    ("laplace", (1, 2), "laplace --location 1 --scale 2"),
    ("cauchy", (1, 2), "cauchy --location 1 --scale 2"),
    ("standard_cauchy", (), "cauchy"),
    ("logistic", (1, 2), "logistic --location 1 --scale 2"),
    ("triangular", (-1, 1, 3), "triangular --left -1 --mode 1 --right 3"),
    ("rayleigh", (2,), "rayleigh --scale 2"),
    ("pareto", (3,), "pareto --a 3"),
    ("power", (2.5,), "power --a 2.5"),
    ("wald", (2, 3), "wald --mean 2 --scale 3"),
    ("vonmises", (1, 2), "von-mises --mu 1 --kappa 2"),
    ("noncentral_chisquare", (3, 2), "noncentral-chi-squared --df 3 --nonc 2"),
    ("noncentral_f", (3, 9, 2), "noncentral-f --df1 3 --df2 9 --nonc 2"),
    ("piecewise_constant", ([0, 1, 4], [2, 1]), "piecewise-constant --edges 0,1,4 --weights 2,1"),
    ("piecewise_linear", ([0, 1, 4], [2, 1, 0]), "piecewise-linear --edges 0,1,4 --weights 2,1,0"),
    ("hypergeometric", (90, 60, 70), "hypergeometric --ngood 90 --nbad 60 --nsample 70"),
    ("zipf", (12,), "zipf --a 12"),
    ("logseries", (0.5,), "log-series --p 0.5"),
    ("bits", (), "bits"),
    ("integers", (3, 100), "integers --low 3 --high 99"),
    ("bernoulli", (0.25,), "bernoulli --p 0.25"),
    ("geometric", (0.25,), "geometric --p 0.25"),
    ("poisson", (30,), "poisson --mean 30"),
    ("binomial", (100, 0.25), "binomial --trials 100 --p 0.25"),
    ("negative_binomial", (2.5, 0.5), "negative-binomial --successes 2.5 --p 0.5"),
    ("categorical", ([5, 0, 2.5, 1],), "categorical --weights 5,0,2.5,1"),
]
WITH_NUMBERS = [law[:2] for law in LAWS if law[1] and np.isscalar(law[1][0])]
each_law = pytest.mark.parametrize(("method", "given", "flags"), LAWS, ids=[law[0] for law in LAWS])


class Home:
    def __init__(self, name):
        self.name = name
        self.on_gpu = name in ("torch cuda", "cupy")
        self.is_torch = name.startswith("torch")
        self.module = pytest.importorskip(name.split()[0])

    def put(self, values):
        if self.is_torch:
            return self.module.tensor(np.asarray(values), device=self.name.split()[1])
        return self.module.array(values)

    def zeros(self, shape, dtype="float64"):
        return self.put(np.zeros(shape, dtype))

    def get(self, array):
        return array.cpu().numpy() if self.is_torch else array.get() if self.on_gpu else array


def same(a, b):
    a, b = np.asarray(a), np.asarray(b)
    return (a.dtype, a.shape, a.tobytes()) == (b.dtype, b.shape, b.tobytes())
