"""The table of the Generator's methods of single values, which eager and compiled calls read."""

from typing import Self

from .. import _native

# Types that the library lacks, and the one whose values each takes.
_NARROW_TYPES = {"bool": "u8", "int8": "i32", "int16": "i32", "uint16": "i32"}


class Ends(int):
    """An interval as a constant: the library's number for it, and its `name`."""

    name: str

    def __new__(cls, name: str) -> Self:
        made = super().__new__(cls, _native.Interval[name.replace("-", "_")].value)
        made.name = name
        return made


class Method:
    """`distribution` is the catalogue's name.

    For each of its parameters, `parameters` has the name of the method's argument, or a constant.
    `label` is what a complaint calls the first, if not by that name. `narrow` adds narrow types.
    """

    def __init__(
        self, distribution: str, *parameters: str | float, label: str = "", narrow: bool = False
    ) -> None:
        self.distribution, self.parameters = distribution, parameters
        own = next(iter(_native.catalogue[distribution].values()))
        pairs = zip(parameters, own, strict=True)
        names = [each if isinstance(each, str) else name for each, name in pairs]
        labels = [label, *names[1:]] if label else names
        types = _NARROW_TYPES if narrow else {}
        self.native = _native.Distribution(distribution, names, labels, types)


METHODS = {
    "random": Method("uniform", 0.0, 1.0, Ends("closed-open")),
    "uniform": Method("uniform", "low", "high", "interval"),
    "normal": Method("normal", "loc", "scale"),
    "standard_normal": Method("normal", 0.0, 1.0),
    "truncated_normal": Method("truncated-normal", "loc", "scale", "low", "high"),
    "lognormal": Method("lognormal", "mean", "sigma"),
    "exponential": Method("exponential", "scale", label="1 / scale"),
    "standard_exponential": Method("exponential", 1.0),
    "weibull": Method("weibull", "a", "scale"),
    "gumbel": Method("gumbel", "loc", "scale"),
    "laplace": Method("laplace", "loc", "scale"),
    "cauchy": Method("cauchy", "loc", "scale"),
    "standard_cauchy": Method("cauchy", 0.0, 1.0),
    "logistic": Method("logistic", "loc", "scale"),
    "triangular": Method("triangular", "left", "mode", "right"),
    "rayleigh": Method("rayleigh", "scale"),
    "pareto": Method("pareto", "a"),
    "power": Method("power", "a"),
    "wald": Method("wald", "mean", "scale"),
    "vonmises": Method("von-mises", "mu", "kappa"),
    "piecewise_constant": Method("piecewise-constant", "edges", label="weights"),
    "piecewise_linear": Method("piecewise-linear", "edges", label="weights"),
    "gamma": Method("gamma", "shape", "scale"),
    "standard_gamma": Method("gamma", "shape", 1.0),
    "beta": Method("beta", "a", "b"),
    "chisquare": Method("chi-squared", "df"),
    "standard_t": Method("student-t", "df"),
    "f": Method("fisher-f", "dfnum", "dfden"),
    "noncentral_chisquare": Method("noncentral-chi-squared", "df", "nonc"),
    "noncentral_f": Method("noncentral-f", "dfnum", "dfden", "nonc"),
    "bits": Method("bits"),
    "integers": Method("integers", "low", "high", narrow=True),  # both ends are included
    "bernoulli": Method("bernoulli", "p", narrow=True),
    "geometric": Method("geometric", "p"),
    "poisson": Method("poisson", "lam"),
    "binomial": Method("binomial", "n", "p"),
    "negative_binomial": Method("negative-binomial", "n", "p"),
    "hypergeometric": Method("hypergeometric", "ngood", "nbad", "nsample"),
    "zipf": Method("zipf", "a"),
    "logseries": Method("log-series", "p"),
    "categorical": Method("categorical", "weights"),
}
