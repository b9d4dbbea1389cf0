"""Any law in the library's list, by its name on the command line."""

from functools import cache

from . import _native
from ._arguments import Array, DType, Parameter, Part, Size, Values
from ._counts import Counts
from ._law import Law
from ._output import chosen_type
from ._reals import interval_named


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
        """A law under the names, defaults and conventions of the command line, and not NumPy's.

        For example, `draw("student-t", 100, df=3)`.
        """
        found = _law_named(law)
        given = dict(found.typed[chosen_type(dtype, out, found.typed)].defaults)
        if unknown := parameters.keys() - given.keys():
            raise TypeError(f"{law} takes {', '.join(given) or 'nothing'}, not {min(unknown)}")
        given |= parameters
        # These two have parameters that need more than converting.
        if law == "integers":
            return self.integers(given["low"], given["high"], size, dtype, True, out=out, part=part)
        if law == "categorical":
            return self.categorical(parameters.get("weights", []), size, dtype, out, part=part)
        if "interval" in parameters:
            given["interval"] = interval_named(parameters["interval"])
        return found.draw(self._cursor, self._threads, (*given.values(),), size, dtype, out, part)
