"""A Generator that draws from the driver's sources: Sobol points, or complemented words."""

from .. import _native
from .._generator import Generator


def drawing_from(sources: _native.Sources, spare: Generator, *, has_rows: bool) -> Generator:
    """With `has_rows`, row i of each draw comes from source i. Else there is one source.

    The words of `spare` serve what is no distribution of single values, such as a permutation.
    """
    cursor = spare._cursor.copy()
    cursor.borrow(sources, has_rows)
    return spare._twin_at(cursor)
