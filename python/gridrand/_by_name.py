"""Any law in the library's list, by its name on the command line."""

from functools import cache

import numpy as np

from . import _native, _parameters
from ._arguments import Array, DType, Parameter, Part, Size, Values
from ._counts import Counts
from ._law import Law
from ._output import chosen_type
from ._reals import interval_named
from ._tables import pieces_of


@cache
def _law_named(name: str) -> Law:
    if name not in _native.law_names():
        raise ValueError(f"law must be one of {', '.join(sorted(_native.law_names()))}")
    return Law(name)


class ByName(Counts):
    def draw(
        self,
        law: str,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
        **parameters: Parameter,
    ) -> Values:
        """A law under the names, types, defaults and conventions of the command line.

        For example, `draw("student-t", 100, df=3)`.
        """
        found = _law_named(law)
        name = chosen_type(dtype, out, found.typed)
        given: dict[str, Parameter] = dict(found.typed[name].defaults)
        if law.startswith("piecewise"):
            given["edges"] = None
        if unknown := parameters.keys() - given.keys():
            raise TypeError(f"{law} takes {', '.join(given) or 'nothing'}, not {min(unknown)}")
        given |= parameters
        # These two have parameters that need more than converting.
        if law == "integers":
            low, high = (_parameters.read(end, given[end], whole=True) for end in ("low", "high"))
            values = self.integers(low, high, size, name, True, out=out, part=part)
            return int(values) if isinstance(values, np.integer) else values
        if law == "categorical":
            return self.categorical(parameters.get("weights", []), size, dtype, out, part=part)
        if "edges" in given:
            given = {"pieces": pieces_of(given["edges"], given["weights"])}
        if "interval" in parameters:
            given["interval"] = interval_named(parameters["interval"])
        return found.draw(self._cursor, self._threads, (*given.values(),), size, dtype, out, part)
