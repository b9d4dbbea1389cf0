"""How each scalar method of the Generator becomes a draw of one of the library's laws.

These are the Generator's conventions again, as expressions with no branch, since they are inlined
into the user's function. `either(condition, a, b)` selects, and `result` converts.
"""

from typing import NamedTuple


class Method(NamedTuple):
    law: str
    parameters: tuple[str, ...] | None = None  # of the law; None passes on the method's own
    value: str = "{}"


def _unless_zero(name: str) -> str:
    return f"either({name} == 0, 1.0, f64({name}))"


def _zero_at_zero(law: str, *names: str) -> Method:
    condition = " | ".join(f"({name} == 0)" for name in names if name.isidentifier())
    return Method(law, tuple(map(_unless_zero, names)), f"either({condition}, result(0), {{}})")


_IS_POINT = "(low == high) & (ends == 0)"

METHODS = {
    "random": Method("uniform", ("0.0", "1.0", "0")),
    "uniform": Method(
        "uniform",
        (f"either({_IS_POINT}, 0.0, f64(low))", f"either({_IS_POINT}, 1.0, f64(high))", "ends"),
        f"either({_IS_POINT}, result(low), {{}})",
    ),
    "normal": Method("normal"),
    "standard_normal": Method("normal", ("0.0", "1.0")),
    "truncated_normal": Method("truncated-normal"),
    "lognormal": Method("lognormal"),
    "exponential": _zero_at_zero("exponential", "scale")._replace(
        parameters=(f"1.0 / {_unless_zero('scale')}",)
    ),
    "standard_exponential": Method("exponential", ("1.0",)),
    "weibull": _zero_at_zero("weibull", "a", "scale"),
    "gumbel": Method("gumbel"),
    "laplace": Method("laplace"),
    "cauchy": Method("cauchy"),
    "standard_cauchy": Method("cauchy", ("0.0", "1.0")),
    "logistic": Method("logistic"),
    "triangular": Method("triangular"),
    "rayleigh": Method("rayleigh"),
    "pareto": Method("pareto"),
    "power": Method("power"),
    "wald": Method("wald"),
    "vonmises": Method("von-mises"),
    "piecewise_constant": Method("piecewise-constant", ("edges",)),
    "piecewise_linear": Method("piecewise-linear", ("edges",)),
    "gamma": _zero_at_zero("gamma", "shape", "scale"),
    "standard_gamma": _zero_at_zero("gamma", "shape", "1.0"),
    "beta": Method("beta"),
    "chisquare": Method("chi-squared"),
    "standard_t": Method("student-t"),
    "f": Method("fisher-f"),
    "noncentral_chisquare": Method("noncentral-chi-squared"),
    "noncentral_f": Method("noncentral-f"),
    "bits": Method("bits"),
    "integers": Method("integers", ("low", "i64(high) - 1 + i64(endpoint)")),
    "bernoulli": Method("bernoulli"),
    "geometric": Method("geometric", value="{} + 1"),
    "poisson": Method("poisson"),
    "binomial": Method("binomial"),
    "negative_binomial": Method("negative-binomial"),
    "hypergeometric": Method("hypergeometric"),
    "zipf": Method("zipf"),
    "logseries": Method("log-series"),
    "categorical": Method("categorical"),
}

INTEGERS_FROM_ZERO = Method("integers", ("0", "i64(low) - 1 + i64(endpoint)"))
