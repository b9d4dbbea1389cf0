"""The public generator."""

from typing import Self, SupportsIndex

from . import _native
from ._arguments import word64
from ._by_name import ByName
from ._choices import Choices


class Generator(Choices, ByName):
    """A place in one sequence of random words, with the methods of `numpy.random.Generator`.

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
        Slices such as `numpy.s_[8:16, :]`. Only that part of the array of shape `size` is made, and
        the generator moves past all of it. `out` and array parameters match the part.

    A call that raises has written nothing and left the generator where it was. Parameters on a GPU
    are not checked: a bad one gives NaN, or an integer with every bit set.
    """

    def derive(self, label: SupportsIndex) -> Self:
        """An independent generator for each 64-bit label: C++'s `seed.derive(label)`.

        It has this engine and sequence, and starts at position 0.
        """
        if self.seed is None:
            raise TypeError("chacha20 has no seed to derive from: use spawn, or another sequence")
        seed = _native.derive(self.seed, word64("label", label))
        return self._relative(seed)

    def spawn(self, n_children: SupportsIndex) -> list[Self]:
        """Independent generators, new ones at each call.

        They are `derive(2**63)`, `derive(2**63 + 1)` and so on, so they never meet those of smaller
        labels. This one does not move, unless it is ChaCha20, which draws a key for each.
        """
        count = word64("n_children", n_children)
        if self.seed is None:
            return [self._relative(self.bytes(32)) for _ in range(count)]
        first = 2**63 + self._cursor.take_labels(count)
        return [self.derive(first + i) for i in range(count)]

    def _relative(self, key: int | bytes) -> Self:
        made = self.__copy__()
        made._cursor = _native.Cursor.start(self.engine, key, self.sequence)
        return made
