"""The public generator."""

import builtins
import copy
import copyreg
import math
from collections.abc import MutableSequence
from typing import TYPE_CHECKING, Any, Literal, Self, SupportsIndex

import numpy as np
from numpy.lib.array_utils import normalize_axis_index
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._arrays.arguments import (
    Array,
    DType,
    Parameter,
    Part,
    Size,
    Values,
    flag,
    shape_of,
    thread_limit,
    word64,
)
from .._arrays.layout import Axis, box_of
from .._arrays.output import chosen_type
from .._arrays.parameters import exactly, read
from .._arrays.private import generator_base
from .._arrays.untraced import untraced, with_untraced_methods
from .._distributions import METHODS, WeightTable, rows
from .._distributions.by_name import by_name
from .._distributions.integers import INTEGERS, SCALAR_TYPES, included_ends, reword
from .._distributions.tables import pieces_of, table_if_it_pays, weights_of
from . import choices
from .bit_generator import BitGenerator
from .declared import from_table, without_numpys_values
from .lineage import derived, spawned
from .logits import wants_log_probabilities
from .seeds import Seed, cursor_from_text, public_text

_base, _clear_fields = generator_base()
if TYPE_CHECKING:
    from numpy.random import Generator as NumPyGenerator
else:
    NumPyGenerator = _base


@with_untraced_methods
@without_numpys_values
class Generator(NumPyGenerator):
    """A place in one sequence of random words, and a `numpy.random.Generator`.

    The values are those of gridrand's C++ and command line, on any CPU or GPU. Threads may share
    a generator: each call takes a run of words to itself. Most methods end in these arguments.

    size
        The shape of the result. If there is none, that of `out` or of the parameters.
    dtype
        By default that of `out`, or else float64 or int64.
    out
        A NumPy, PyTorch or CuPy array to fill and return. On a GPU the fill joins that framework's
        current stream, and the call does not wait for it.
    part
        Slices such as `numpy.s_[8:16, ..., ::2]`. Only that part of the array of shape `size` is
        made, and the generator moves past all of it. `out` and array parameters match the part.

    A call that raises has written nothing and left the generator where it was. A bad parameter on a
    GPU gives NaN, or an integer with every bit set, and a later call raises ValueError.
    """

    def __init__(
        self,
        seed: Seed = None,
        sequence: SupportsIndex = 0,
        engine: str = "philox",
        *,
        key: bytes | None = None,
        threads: SupportsIndex = 0,
    ) -> None:
        """Starts at position 0 of one sequence.

        `engine` is "philox", "philox-sfc32", "chacha20" or "xorwow". `seed` is anything that
        `default_rng` takes, and `sequence` is from 0 to 2**64 - 1. "chacha20" takes a `key` of 32
        bytes, and never a seed. If there is neither, the system gives one. A fill on the host uses
        at most `threads` threads, or with 0 one for each CPU; that never changes a value.
        """
        self._threads = thread_limit(threads)
        self._stand_on(BitGenerator._for(seed, sequence, engine, key))

    def _stand_on(self, bits: BitGenerator) -> None:
        _clear_fields(self)
        np.random.Generator.__init__(self, bits)
        self._bits = bits
        self._cursor = bits._cursor

    @property
    def bit_generator(self) -> BitGenerator:
        """A `numpy.random.BitGenerator` on this generator's position."""
        return self._bits

    @property
    def engine(self) -> str:
        """The engine's name."""
        return self._cursor.engine

    @property
    def seed(self) -> int | None:
        """None for ChaCha20. Record it to repeat a run that the system seeded."""
        return self._cursor.seed

    @property
    def sequence(self) -> int:
        """Which of the seed's 2**64 independent sequences this is."""
        return self._cursor.sequence

    @property
    def position(self) -> int:
        """The number of 32-bit words before the next one. Set it to jump."""
        return self._cursor.position

    @position.setter
    def position(self, words: SupportsIndex) -> None:
        self._cursor.position = word64("position", words)

    def to_string(self) -> str:
        """One line, which C++ and every later release can restore."""
        return public_text(self._cursor)

    def to_secret_string(self) -> str:
        """The same for ChaCha20. It holds the key."""
        if self.seed is not None:
            raise TypeError("a seed is no secret: call to_string")
        return self._cursor.text

    @classmethod
    def _blank(cls) -> Self:
        made: Self = cls.__new__(cls)
        return made

    @classmethod
    def from_string(cls, text: str, *, threads: SupportsIndex = 0) -> Self:
        """Restores either form."""
        restored = cls._blank()
        restored.__setstate__({"text": text, "threads": thread_limit(threads)})
        return restored

    def __reduce__(self) -> tuple[Any, ...]:
        state = self.__getstate__()
        if isinstance(state, dict):  # what shares the position goes on sharing it
            state = state | {"_bits": self._bits}
        return copyreg.__newobj__, (type(self),), state  # type: ignore[attr-defined]

    def __getstate__(self) -> dict[str, Any]:  # type: ignore[override]
        return self._state(self.to_string())

    def _state(self, text: str) -> dict[str, Any]:
        state = {"text": text, "threads": self._threads}
        added = {k: v for k, v in vars(self).items() if k not in ("_bits", "_cursor", "_threads")}
        return state | {"attributes": added} if added else state

    def __setstate__(self, state: dict[str, Any]) -> None:  # type: ignore[override]
        bits = state.get("_bits")
        self._stand_on(
            bits or BitGenerator._of(cursor_from_text(state["text"], state.get("spawned", 0)))
        )
        self._threads = state["threads"]
        vars(self).update(state.get("attributes", {}))

    def __copy__(self) -> Self:
        twin = self._blank()
        twin.__setstate__(self._state(self._cursor.text) | {"_bits": copy.copy(self._bits)})
        return twin

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        twin = memo[id(self)] = self._blank()
        state = self._state(self._cursor.text) | {"_bits": self._bits}
        twin.__setstate__(copy.deepcopy(state, memo))
        return twin

    def _twin_at(self, cursor: _native.Cursor) -> Self:
        twin = self._blank()
        vars(twin).update(vars(self))
        twin._stand_on(BitGenerator._of(cursor))
        return twin

    def __repr__(self) -> str:
        seed = "" if self.seed is None else f"seed={self.seed} "
        place = f"sequence={self.sequence} position={self.position}"
        return f"<gridrand.Generator {self.engine} {seed}{place}>"

    def __str__(self) -> str:
        return repr(self)

    def derive(self, label: SupportsIndex, *more: SupportsIndex) -> Self:
        """An independent generator for one to three 64-bit labels: C++'s `seed.derive`.

        It has this engine, and starts at position 0. It has this sequence too, but under XORWOW.
        """
        return self._twin_at(derived(self._cursor, label, *more))

    def split(self) -> Self:
        """An independent Philox generator, whose seed and sequence are the next four words.

        Compiled code has it too. ChaCha20's child is a ChaCha20, whose key is the next eight words.
        """
        return self._twin_at(self._cursor.split())

    def spawn(self, n_children: SupportsIndex) -> list[Self]:  # type: ignore[override]
        """Independent generators, new ones at each call.

        They are `derive(2**63)`, `derive(2**63 + 1)` and so on, so they never meet those of smaller
        labels. This one does not move, unless it is ChaCha20, which draws a key for each.
        """
        return [self._twin_at(child) for child in spawned(self._cursor, n_children)]

    def _draw(
        self, source: _native.Distribution, given: tuple[Parameter, ...], *last: object
    ) -> Values:
        return source.draw(self._cursor, self._threads, given, *last)

    # The formatter would give each parameter a line of its own.
    # fmt: off
    @from_table
    def random(self, size: Size = None, dtype: DType = None, out: Array = None,
               *, part: Part = None) -> Values:
        """Uniform on [0, 1)."""

    @from_table
    def uniform(self, low: Parameter = 0.0, high: Parameter = 1.0, size: Size = None,
                dtype: DType = None, out: Array = None, *, part: Part = None,
                interval: Literal["closed-open", "open-closed", "open"] = "closed-open") -> Values:
        """Uniform from `low` to `high`. An end that `interval` excludes never appears."""

    @from_table
    def normal(self, loc: Parameter = 0.0, scale: Parameter = 1.0, size: Size = None,
               dtype: DType = None, out: Array = None, *, part: Part = None) -> Values:
        """Normal, of mean `loc` and standard deviation `scale`."""

    @from_table
    def standard_normal(self, size: Size = None, dtype: DType = None, out: Array = None,
                        *, part: Part = None) -> Values:
        """Normal, of mean 0 and standard deviation 1."""

    @from_table
    def truncated_normal(self, loc: Parameter = 0.0, scale: Parameter = 1.0,
                         low: Parameter = -math.inf, high: Parameter = math.inf, size: Size = None,
                         dtype: DType = None, out: Array = None, *, part: Part = None) -> Values:
        """`normal`, given that it lies from `low` to `high`. These are values, not deviations."""

    @from_table
    def lognormal(self, mean: Parameter = 0.0, sigma: Parameter = 1.0, size: Size = None,
                  dtype: DType = None, out: Array = None, *, part: Part = None) -> Values:
        """The exponential of a normal of that mean and standard deviation."""

    @from_table
    def exponential(self, scale: Parameter = 1.0, size: Size = None, dtype: DType = None,
                    out: Array = None, *, part: Part = None) -> Values:
        """Exponential, of mean `scale`: the values of a rate of 1 / scale in C++."""

    @from_table
    def standard_exponential(self, size: Size = None, dtype: DType = None,
                             method: Literal["inv", "zig"] = "inv", out: Array = None,
                             *, part: Part = None) -> Values:
        """Exponential, of mean 1. `method` is there for NumPy's sake: it always inverts."""
        if not isinstance(method, str) or method not in ("inv", "zig"):
            raise ValueError('method must be "inv" or "zig"; out comes after it')

    @from_table
    def weibull(self, a: Parameter, size: Size = None, dtype: DType = None, out: Array = None,
                *, part: Part = None, scale: Parameter = 1.0) -> Values:
        """Weibull, of shape `a`."""

    @from_table
    def gumbel(self, loc: Parameter = 0.0, scale: Parameter = 1.0, size: Size = None,
               dtype: DType = None, out: Array = None, *, part: Part = None) -> Values:
        """Gumbel's distribution of maxima, with its mode at `loc`."""

    @from_table
    def laplace(self, loc: Parameter = 0.0, scale: Parameter = 1.0, size: Size = None,
                dtype: DType = None, out: Array = None, *, part: Part = None) -> Values:
        """Laplace: an exponential of mean `scale`, to either side of `loc`."""

    @from_table
    def cauchy(self, loc: Parameter = 0.0, scale: Parameter = 1.0, size: Size = None,
               dtype: DType = None, out: Array = None, *, part: Part = None) -> Values:
        """Cauchy, with its quartiles at `loc - scale` and `loc + scale`."""

    @from_table
    def standard_cauchy(self, size: Size = None, dtype: DType = None, out: Array = None,
                        *, part: Part = None) -> Values:
        """Cauchy, with its quartiles at -1 and 1."""

    @from_table
    def logistic(self, loc: Parameter = 0.0, scale: Parameter = 1.0, size: Size = None,
                 dtype: DType = None, out: Array = None, *, part: Part = None) -> Values:
        """Logistic, with its median at `loc`."""

    @from_table
    def triangular(self, left: Parameter, mode: Parameter, right: Parameter, size: Size = None,
                   dtype: DType = None, out: Array = None, *, part: Part = None) -> Values:
        """Triangular, from `left` to `right`, with its peak at `mode`."""

    @from_table
    def rayleigh(self, scale: Parameter = 1.0, size: Size = None, dtype: DType = None,
                 out: Array = None, *, part: Part = None) -> Values:
        """Rayleigh: the length of two normals of standard deviation `scale`."""

    @from_table
    def pareto(self, a: Parameter, size: Size = None, dtype: DType = None, out: Array = None,
               *, part: Part = None) -> Values:
        """Pareto's second distribution, or Lomax's: the classical one, less 1."""

    @from_table
    def power(self, a: Parameter, size: Size = None, dtype: DType = None, out: Array = None,
              *, part: Part = None) -> Values:
        """From 0 to 1, with the density `a * x**(a - 1)`."""

    @from_table
    def wald(self, mean: Parameter, scale: Parameter, size: Size = None, dtype: DType = None,
             out: Array = None, *, part: Part = None) -> Values:
        """Wald, or inverse Gaussian, of variance `mean**3 / scale`."""

    @from_table
    def vonmises(self, mu: Parameter, kappa: Parameter, size: Size = None, dtype: DType = None,
                 out: Array = None, *, part: Part = None) -> Values:
        """An angle from -pi to pi about `mu`, with the concentration `kappa`."""

    def piecewise_constant(self, edges: ArrayLike | WeightTable, weights: ArrayLike | None = None,
                           size: Size = None, dtype: DType = None, out: Array = None,
                           *, part: Part = None) -> Values:
        """A histogram: a weight for each piece between two edges. Or a `WeightTable` of both."""
        given = (pieces_of(edges, weights),)
        return self._draw(METHODS["piecewise_constant"].native, given, size, dtype, out, part)

    def piecewise_linear(self, edges: ArrayLike | WeightTable, weights: ArrayLike | None = None,
                         size: Size = None, dtype: DType = None, out: Array = None,
                         *, part: Part = None) -> Values:
        """A density that is linear between edges, with a weight at each. Or a `WeightTable`."""
        given = (pieces_of(edges, weights),)
        return self._draw(METHODS["piecewise_linear"].native, given, size, dtype, out, part)

    @from_table
    def gamma(self, shape: Parameter, scale: Parameter = 1.0, size: Size = None,
              dtype: DType = None, out: Array = None, *, part: Part = None) -> Values:
        """Gamma, of mean `shape * scale`."""

    @from_table
    def standard_gamma(self, shape: Parameter, size: Size = None, dtype: DType = None,
                       out: Array = None, *, part: Part = None) -> Values:
        """Gamma, of scale 1."""

    @from_table
    def beta(self, a: Parameter, b: Parameter, size: Size = None, dtype: DType = None,
             out: Array = None, *, part: Part = None) -> Values:
        """Beta, of mean `a / (a + b)`."""

    @from_table
    def chisquare(self, df: Parameter, size: Size = None, dtype: DType = None, out: Array = None,
                  *, part: Part = None) -> Values:
        """Chi-squared, with `df` degrees of freedom."""

    @from_table
    def standard_t(self, df: Parameter, size: Size = None, dtype: DType = None, out: Array = None,
                   *, part: Part = None) -> Values:
        """Student's t, with `df` degrees of freedom."""

    @from_table
    def f(self, dfnum: Parameter, dfden: Parameter, size: Size = None, dtype: DType = None,
          out: Array = None, *, part: Part = None) -> Values:
        """Fisher's F, with those degrees of freedom above and below."""

    @from_table
    def noncentral_chisquare(self, df: Parameter, nonc: Parameter, size: Size = None,
                             dtype: DType = None, out: Array = None,
                             *, part: Part = None) -> Values:
        """The squares of `df` normals added up, if those of their means add up to `nonc`."""

    @from_table
    def noncentral_f(self, dfnum: Parameter, dfden: Parameter, nonc: Parameter, size: Size = None,
                     dtype: DType = None, out: Array = None, *, part: Part = None) -> Values:
        """Fisher's F, with a noncentral chi-squared above."""

    @from_table
    def bits(self, size: Size = None, dtype: DType = None, out: Array = None,
             *, part: Part = None) -> Values:
        """Random bits, as uint32 (the default), uint64 or uint8. A uint8 takes a whole word."""

    def bytes(self, length: SupportsIndex) -> builtins.bytes:
        """The next words, little-endian. What is left of the last one is dropped."""
        count = word64("length", length)
        made: builtins.bytes = self.bits(-(-count // 4)).tobytes()
        return made[:count]

    def integers(self, low: Parameter, high: Parameter = None, size: Size = None,
                 dtype: DType = None, endpoint: bool = False, *, out: Array = None,
                 part: Part = None) -> Values:
        """From `low` up to `high`, which only `endpoint` includes; or from 0 up to `low`.

        The type never changes the values. With an array for an end, each value takes two words, so
        the values differ from those of the same ends as numbers.
        """
        excess = 1 if endpoint is False or not flag("endpoint", endpoint) else 0
        has_low = high is not None
        if not has_low:
            low, high = 0, low
        name = "int64" if dtype is None and out is None else INTEGERS.chosen_type(dtype, out)
        try:
            given = included_ends(low, high, excess, name)
            values = INTEGERS.draw(self._cursor, self._threads, given, size, dtype, out, part)
        except ValueError as fault:
            # As in NumPy, no values need no range.
            if 0 not in (getattr(out, "shape", ()) if size is None else shape_of(size)):
                reword(fault, has_low, excess)
                raise
            values = INTEGERS.draw(self._cursor, self._threads, (0, 0), size, dtype, out, part)
        is_numpy_scalar = isinstance(values, int) and dtype is not int and dtype is not bool
        return SCALAR_TYPES[name](values) if is_numpy_scalar else values

    @from_table
    def bernoulli(self, p: Parameter = 0.5, size: Size = None, dtype: DType = None,
                  out: Array = None, *, part: Part = None) -> Values:
        """1 with probability `p`, and else 0. The type may be bool."""

    @from_table
    def geometric(self, p: Parameter, size: Size = None, dtype: DType = None, out: Array = None,
                  *, part: Part = None) -> Values:
        """Trials up to and with the first success: one more than C++, which counts failures."""

    @from_table
    def poisson(self, lam: Parameter = 1.0, size: Size = None, dtype: DType = None,
                out: Array = None, *, part: Part = None) -> Values:
        """Poisson, of mean `lam`."""

    @from_table
    def binomial(self, n: Parameter, p: Parameter, size: Size = None, dtype: DType = None,
                 out: Array = None, *, part: Part = None) -> Values:
        """Successes in `n` trials of probability `p`."""

    @from_table
    def negative_binomial(self, n: Parameter, p: Parameter, size: Size = None, dtype: DType = None,
                          out: Array = None, *, part: Part = None) -> Values:
        """Failures before the `n`th success. `n` need not be whole."""

    @from_table
    def hypergeometric(self, ngood: Parameter, nbad: Parameter, nsample: Parameter,
                       size: Size = None, dtype: DType = None, out: Array = None,
                       *, part: Part = None) -> Values:
        """The good items among `nsample`, drawn without replacement."""

    @from_table
    def zipf(self, a: Parameter, size: Size = None, dtype: DType = None, out: Array = None,
             *, part: Part = None) -> Values:
        """From 1 to 2**63 - 1, in proportion to `k**-a`."""

    @from_table
    def logseries(self, p: Parameter, size: Size = None, dtype: DType = None, out: Array = None,
                  *, part: Part = None) -> Values:
        """From 1 on, in proportion to `p**k / k`."""

    def categorical(self, weights: ArrayLike | WeightTable, size: Size = None, dtype: DType = None,
                    out: Array = None, *, part: Part = None) -> Values:
        """Indices, in proportion to `weights`. To use weights twice, make a `WeightTable`."""
        given = (weights_of(weights),)
        return self._draw(METHODS["categorical"].native, given, size, dtype, out, part)

    def draw(self, law: str, size: Size = None, dtype: DType = None, out: Array = None,
             *, part: Part = None, **parameters: Parameter) -> Values:
        """A distribution under the names, types, defaults and conventions of the command line.

        For example, `draw("student-t", 100, df=3)`.
        """
        return self._draw(*by_name(law, parameters, dtype, out), size, dtype, out, part)

    def multivariate_normal(self, mean: Parameter, cov: Parameter, size: Size = None,
                            check_valid: Literal["warn", "raise", "ignore"] = "warn",
                            tol: float = 1e-8,
                            *, method: Literal["svd", "eigh", "cholesky"] = "svd",
                            dtype: DType = None, out: Array = None, part: Part = None) -> Array:
        """Correlated normals along the last axis. Each row may have its own `mean` and `cov`.

        `cov` may be singular. It is refused unless it is symmetric and positive semidefinite, to
        within `tol` (see docs/rows.md). It is factored on the host, in one way on every
        machine, so `check_valid` and `method` are there for NumPy's sake alone.
        """
        if check_valid not in ("warn", "raise", "ignore"):
            raise ValueError('check_valid must be "warn", "raise" or "ignore"')
        if method not in ("svd", "eigh", "cholesky"):
            raise ValueError('method must be "svd", "eigh" or "cholesky"')
        means, name = read("mean", mean), chosen_type(dtype, out, rows.NORMAL.types)
        given = means, rows.factors(means, cov, name, float(tol))
        return rows.NORMAL.draw(self._cursor, self._threads, given, 0, size, dtype, out, part)

    def dirichlet(self, alpha: Parameter, size: Size = None, dtype: DType = None, out: Array = None,
                  *, part: Part = None) -> Array:
        """Shares that add up to 1, along the last axis. Each row may have its own `alpha`.

        An alpha of 0 has a share of 0.
        """
        return rows.DIRICHLET.draw(self._cursor, self._threads, (alpha,), 0, size, dtype, out, part)

    def on_sphere(self, dimensions: SupportsIndex, size: Size = None, dtype: DType = None,
                  out: Array = None, *, part: Part = None) -> Array:
        """Points at distance 1 from the origin, with their coordinates along the last axis."""
        columns = word64("dimensions", dimensions)
        return rows.SPHERE.draw(self._cursor, self._threads, (), columns, size, dtype, out, part)

    def brownian_motion(self, times: ArrayLike, size: Size = None,
                        dtype: DType = None) -> NDArray[Any]:
        """Standard Brownian motion at rising `times`, along the last axis. It is 0 at time 0.

        A path takes a normal for each time, and is built by the bridge: its end first, and then
        the middles. So the first draws decide the most, which is what Sobol points need.
        """
        name = chosen_type(dtype, None, rows.SPHERE.types)
        plan = rows.plan_of(times, name)
        paths = () if size is None else shape_of(size)
        made: NDArray[Any] = self.standard_normal((*paths, np.size(times)), name)
        _native.finish_paths(plan, made, name == "float32")
        return made

    def multinomial(self, n: Parameter, pvals: Parameter, size: Size = None, dtype: DType = None,
                    out: Array = None, *, part: Part = None) -> Array:
        """Counts that add up to `n`, along the last axis. Each row may have its own of both.

        As in NumPy, the last probability is what the others leave. Probabilities on a GPU are not
        read by the host, and count in proportion to their sum.
        """
        if size is dtype is out is part is None:
            made = _native.plain_counts(self._cursor, n, pvals, rows.SLACK)
            if made is not None:
                return made
        given = n, rows.probabilities(pvals)
        return rows.MULTINOMIAL.draw(self._cursor, self._threads, given, 0, size, dtype, out, part)

    def multivariate_hypergeometric(self, colors: Parameter, nsample: Parameter, size: Size = None,
            method: Literal["marginals", "count"] = "marginals", *, dtype: DType = None,
            out: Array = None, part: Part = None) -> Array:
        """How many of each colour are among `nsample` items, drawn without replacement.

        Each row may have its own `colors` and `nsample`. `method` is there for NumPy's sake.
        """
        if method not in ("marginals", "count"):
            raise ValueError('method must be "marginals" or "count"')
        colors = colors if hasattr(colors, "shape") else exactly(colors)
        if out is None and colors.shape[-1:] == (0,):  # no colours are one colour of no items
            none = np.zeros((*colors.shape[:-1], 1), np.int64)
            made = self.multivariate_hypergeometric(none, nsample, size, dtype=dtype, part=part)
            return made[..., :0]
        given = nsample, colors
        return rows.URN.draw(self._cursor, self._threads, given, 0, size, dtype, out, part)

    def sample_logits(self, logits: Array, temperature: Parameter = 1.0,
                      *, top_k: Parameter = 0, top_p: Parameter = 1.0, min_p: Parameter = 0.0,
                      return_log_prob: bool = False, out: Array = None) -> Values:
        """An index along the last axis, with the probabilities softmax(logits / temperature).

        The rows take successive values of this generator. `gridrand.sample_logits` has the rest.
        """
        wants_logs = wants_log_probabilities(logits, return_log_prob)
        return _native.picks_from_cursor(self._cursor, self._threads, logits, temperature,
                                         top_k, top_p, min_p, wants_logs, out)

    def choice(self, a: Array, size: Size = None, replace: bool = True, p: ArrayLike | None = None,
               axis: int = 0, shuffle: bool = True, *, out: Array = None) -> Values:
        """A sample of `a` along `axis`, or of `range(a)`.

        Its indices are those of `integers`, of `categorical` if there is a `p`, or without
        replacement the first of a `permutation`. It is in random order whatever `shuffle` says.
        """
        replace, _ = flag("replace", replace), flag("shuffle", shuffle)
        count, items = choices.population("a", a, axis, out)
        name = chosen_type(None, out, choices.INDEX_TYPES)
        whole = shape_of(size) if size is not None else None if out is None else tuple(out.shape)
        wanted = math.prod(whole or ())
        weights = None if p is None else choices.probabilities(p, count)
        if count == 0 and wanted > 0:
            raise ValueError("a is empty")
        if not replace and wanted > (count if weights is None else np.count_nonzero(weights)):
            raise ValueError("without replacement, the sample is larger than what can be chosen")

        if replace and weights is None:
            indices = self.integers(max(count, 1), size=size, out=out)
            indices = int(indices) if whole is None else indices
        elif replace and weights is not None:
            table = table_if_it_pays(weights, wanted) if out is None else None
            if (table or out is not None
                    or (few := _native.few_choices(self._cursor, weights, wanted)) is None):
                indices = self.categorical(table or weights, size, out=out)
            else:
                indices = few.item() if whole is None else few.reshape(whole)
        elif weights is None and (out is not None or max(count, wanted + 1) > 2**63):
            entries = Axis(0, wanted, count)
            indices = choices.order(self._cursor, self._threads, entries, whole or (), name, out)
            indices = indices.item() if whole is None else indices
        elif out is None:
            if weights is None:
                order = _native.first_entries(self._cursor, self._threads, count, wanted)
            else:
                order = choices.first_arrivals(self.standard_exponential(count), weights, wanted)
            indices = order.item() if whole is None else order.reshape(whole)
        else:
            raise TypeError("a weighted sample without replacement takes no out")
        if items is None:
            return indices
        if whole == () and items.ndim == 1:  # `take` would give the item, and not an array
            return items.take(indices.reshape(1)).reshape(())
        return items.take(indices, axis)

    def permutation(self, x: Array, axis: int = 0, *, dtype: DType = None, out: Array = None,
                    part: Part = None) -> Values:
        """`range(x)` in random order, or a shuffled copy of an array. It takes four words.

        A `part` costs only its own length, so `x` may be far larger than memory. Past 16 items
        the order is pseudorandom, and no secret whatever the engine.
        """
        count, items = choices.population("x", x, axis, out)
        if dtype is None and out is None and part is None and count < 2**63:
            indices = _native.first_entries(self._cursor, self._threads, count, count)
        else:
            name = chosen_type(dtype, out, choices.INDEX_TYPES)
            (entries,) = box_of((count,), part)
            shape = (entries.length,)
            indices = choices.order(self._cursor, self._threads, entries, shape, name, out)
        return indices if items is None else items.take(indices, axis)

    def shuffle(self, x: NDArray[Any] | MutableSequence[Any], axis: int = 0) -> None:
        """Puts a NumPy array or a list in the order that `permutation` would, by way of a copy."""
        if axis == 0 and _native.shuffle(self._cursor, self._threads, x):
            return
        if isinstance(x, np.ndarray):
            if not x.flags.writeable:
                raise ValueError("x is read-only")
            if x.ndim == 0:
                raise TypeError("x has no dimension to shuffle")
            rows = x.swapaxes(normalize_axis_index(axis, x.ndim), 0)
            rows[...] = rows[self.permutation(len(rows))]
        elif isinstance(x, MutableSequence):
            if axis != 0:
                raise NotImplementedError("a list has only axis 0: make a NumPy array of it")
            items = list(x)
            for place, index in enumerate(self.permutation(len(items)).tolist()):
                x[place] = items[index]
        else:
            raise TypeError("shuffle takes a NumPy array or a list; index others by a permutation")

    def permuted(self, x: ArrayLike, *, axis: int | None = None,
                 out: NDArray[Any] | None = None) -> NDArray[Any]:
        """A copy of `x` in which each line along `axis` has an order of its own. `out` may be `x`.

        The lines take successive permutations. With no axis, all of `x` is one line.
        """
        items = np.asarray(x)
        if out is not None:
            choices.check_copy(items, out)
        if axis is None:
            made = items.copy()
            _native.shuffle_lines(self._cursor, self._threads, made, 1, made.size)
        else:
            along = normalize_axis_index(axis, items.ndim)
            last = items.ndim - 1
            lines = items.transpose(*range(along), *range(along + 1, last + 1), along).copy()
            count, length = math.prod(lines.shape[:-1]), lines.shape[-1]
            _native.shuffle_lines(self._cursor, self._threads, lines, count, length)
            made = lines if along == last else np.moveaxis(lines, last, along)
            if out is None and (along != last or made.strides != items.strides):
                out = np.empty_like(items)
        if out is None:
            return made
        out[...] = made
        return out
    # fmt: on


@untraced
def default_rng(seed: Seed = None) -> Generator:
    """A Philox generator from any seed that `numpy.random.default_rng` takes.

    An integer below 2**64 is the seed itself. Larger ones, lists and a SeedSequence are hashed to
    one. A `gridrand.Generator` is returned as it is, and whatever stands on a `BitGenerator` of
    ours shares its position. NumPy's other generators give 64 bits of theirs as the seed.
    """
    made: Generator = seed if isinstance(seed, Generator) else Generator(seed)
    return made
