"""The laws that are made of gamma values."""

from ._address import Address
from ._arguments import Array, DType, Parameter, Part, Size, Values
from ._edges import zero_at
from ._law import Law

_GAMMA = Law("gamma", "shape", "scale", edge=zero_at(0.0, 0, 1))
_BETA = Law("beta", "a", "b")
_CHI_SQUARED = Law("chi-squared", "df")
_STUDENT_T = Law("student-t", "df")
_FISHER_F = Law("fisher-f", "dfnum", "dfden")
_NONCENTRAL_CHI_SQUARED = Law("noncentral-chi-squared", "df", "nonc")
_NONCENTRAL_F = Law("noncentral-f", "dfnum", "dfden", "nonc")


class Gammas(Address):
    def gamma(
        self,
        shape: Parameter,
        scale: Parameter = 1.0,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Gamma, of mean `shape * scale`."""
        return _GAMMA.draw(self._cursor, self._threads, (shape, scale), size, dtype, out, part)

    def standard_gamma(
        self,
        shape: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Gamma, of scale 1."""
        return _GAMMA.draw(self._cursor, self._threads, (shape, 1.0), size, dtype, out, part)

    def beta(
        self,
        a: Parameter,
        b: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Beta, of mean `a / (a + b)`."""
        return _BETA.draw(self._cursor, self._threads, (a, b), size, dtype, out, part)

    def chisquare(
        self,
        df: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Chi-squared, with `df` degrees of freedom."""
        return _CHI_SQUARED.draw(self._cursor, self._threads, (df,), size, dtype, out, part)

    def standard_t(
        self,
        df: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Student's t, with `df` degrees of freedom."""
        return _STUDENT_T.draw(self._cursor, self._threads, (df,), size, dtype, out, part)

    def f(
        self,
        dfnum: Parameter,
        dfden: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Fisher's F, with those degrees of freedom above and below."""
        return _FISHER_F.draw(self._cursor, self._threads, (dfnum, dfden), size, dtype, out, part)

    def noncentral_chisquare(
        self,
        df: Parameter,
        nonc: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """The squares of `df` normals added up, if those of their means add up to `nonc`."""
        return _NONCENTRAL_CHI_SQUARED.draw(
            self._cursor, self._threads, (df, nonc), size, dtype, out, part
        )

    def noncentral_f(
        self,
        dfnum: Parameter,
        dfden: Parameter,
        nonc: Parameter,
        size: Size = None,
        dtype: DType = None,
        out: Array = None,
        *,
        part: Part = None,
    ) -> Values:
        """Fisher's F, with a noncentral chi-squared above."""
        return _NONCENTRAL_F.draw(
            self._cursor, self._threads, (dfnum, dfden, nonc), size, dtype, out, part
        )
