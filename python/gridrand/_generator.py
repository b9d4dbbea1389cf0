"""The public generator."""

from collections.abc import Callable
from typing import NoReturn, Self, SupportsIndex

import numpy as np

from ._by_name import ByName
from ._choices import Choices
from ._gammas import Gammas
from ._lineage import derived, spawned
from ._logits import Logits
from ._reals import Reals
from ._rows import Rows
from ._seeds import Seed
from ._untraced import Class, untraced, with_untraced_methods


def _refusal(name: str) -> Callable[..., NoReturn]:
    def refuse(self: object, /, *arguments: object, **keywords: object) -> NoReturn:
        """Raises NotImplementedError: gridrand lacks this method of NumPy's."""
        raise NotImplementedError(
            f"gridrand has no {name}; numpy.random.Generator(rng.bit_generator).{name} gives "
            "NumPy's, whose values may differ from one machine to the next"
        )

    refuse.__name__ = name
    return refuse


def _without_numpys_values(cls: Class) -> Class:
    """An inherited method's values would change on the day that it became ours."""
    for name, member in vars(np.random.Generator).items():
        owner = next(base for base in cls.__mro__ if name in vars(base))
        if owner is np.random.Generator and callable(member) and not name.startswith("_"):
            setattr(cls, name, _refusal(name))
    return cls


@with_untraced_methods
@_without_numpys_values
class Generator(Choices, Logits, Rows, Gammas, Reals, ByName):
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

    def derive(self, label: SupportsIndex) -> Self:
        """An independent generator for each 64-bit label: C++'s `seed.derive(label)`.

        It has this engine, and starts at position 0. It has this sequence too, but under XORWOW.
        """
        return self._twin_at(derived(self._cursor, label))

    def spawn(self, n_children: SupportsIndex) -> list[Self]:  # type: ignore[override]
        """Independent generators, new ones at each call.

        They are `derive(2**63)`, `derive(2**63 + 1)` and so on, so they never meet those of smaller
        labels. This one does not move, unless it is ChaCha20, which draws a key for each.
        """
        return [self._twin_at(child) for child in spawned(self._cursor, n_children)]


@untraced
def default_rng(seed: Seed = None) -> Generator:
    """A Philox generator from any seed that `numpy.random.default_rng` takes.

    An integer below 2**64 is the seed itself. Larger ones, lists and a SeedSequence are hashed to
    one. A `gridrand.Generator` is returned as it is, and whatever stands on a `BitGenerator` of
    ours shares its position. NumPy's other generators give 64 bits of theirs as the seed.
    """
    made: Generator = seed if isinstance(seed, Generator) else Generator(seed)
    return made
