"""Any distribution in the library's list, under the command line's names and conventions."""

from functools import cache

from .. import _native
from .._arrays import parameters
from .._arrays.arguments import Array, DType, Parameter
from .._arrays.output import chosen_type
from .integers import included_ends
from .tables import pieces_of, weights_of


@cache
def _named(name: str) -> _native.Distribution:
    if name not in _native.catalogue:
        raise ValueError(f"law must be one of {', '.join(sorted(_native.catalogue))}")
    own = list(next(iter(_native.catalogue[name].values())))
    return _native.Distribution(name, own, own, {}, follows_numpy=False)


def by_name(
    name: str, given: dict[str, Parameter], dtype: DType, out: Array
) -> tuple[_native.Distribution, tuple[Parameter, ...]]:
    """With its parameters in order."""
    found = _named(name)
    defaults = dict(zip(found.types, _native.catalogue[name].values(), strict=True))
    kind = chosen_type(dtype, out, defaults)
    taken: dict[str, Parameter] = defaults[kind] | dict.fromkeys(
        ["edges"] if name.startswith("piecewise") else []
    )
    if unknown := given.keys() - taken.keys():
        raise TypeError(f"{name} takes {', '.join(taken) or 'nothing'}, not {min(unknown)}")
    taken |= given
    if name == "integers":
        low, high = (parameters.read(end, taken[end], whole=True) for end in taken)
        return found, included_ends(low, high, 0, kind)
    if "edges" in taken:
        return found, (pieces_of(taken["edges"], taken["weights"]),)
    if "weights" in taken:
        return found, (weights_of(given.get("weights", [])),)
    return found, tuple(taken.values())
