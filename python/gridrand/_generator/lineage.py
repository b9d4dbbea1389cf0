"""The children of a generator, and the seed sequence through which NumPy and SciPy ask for them."""

from functools import partial
from typing import Any, Self, SupportsIndex

import numpy as np
from numpy.random.bit_generator import ISpawnableSeedSequence
from numpy.typing import NDArray

from .. import _native
from .._arrays.arguments import DType, word64
from .._distributions import METHODS
from .seeds import cursor_from_text, public_text

_MOST_CHILDREN = 2**28  # a list of them would take some 100 GB


def derived(parent: _native.Cursor, *labels: SupportsIndex) -> _native.Cursor:
    if len(labels) > 3:
        raise TypeError("derive takes up to three labels: call it again for more")
    if parent.seed is None:
        raise TypeError(
            f"{parent.engine} has no seed to derive from: use spawn, or another sequence"
        )
    seed = _native.derive(parent.seed, *(word64("label", each) for each in labels))
    # XORWOW's seeds give related words unless a jump to a far sequence has mixed the state.
    sequence = (
        _native.derive(seed, parent.sequence) if parent.engine == "xorwow" else parent.sequence
    )
    return _native.Cursor.start(parent.engine, seed, sequence)


def spawned(parent: _native.Cursor, n_children: SupportsIndex) -> list[_native.Cursor]:
    count = word64("n_children", n_children)
    if count > _MOST_CHILDREN:
        raise ValueError("n_children must be at most 2**28; derive makes any one child")
    if parent.seed is None:
        keys = METHODS["bits"].native.draw(parent, 1, (), (count, 8), None, None, None)
        start = partial(_native.Cursor.start, has_systems_key=parent.has_systems_key)
        return [start(parent.engine, key.tobytes(), parent.sequence) for key in keys]
    first = 2**63 + parent.take_labels(count)
    return [derived(parent, first + i) for i in range(count)]


class Lineage(ISpawnableSeedSequence):
    """A bit generator's `seed_seq`. As a seed it stands for the start of that one's sequence."""

    def __init__(self, cursor: _native.Cursor) -> None:
        self._cursor = cursor

    @property
    def entropy(self) -> int | None:
        """The generator's seed."""
        return self._cursor.seed

    def spawn(self, n_children: int) -> list[Self]:
        """The next children of `Generator.spawn`."""
        return [type(self)(child) for child in spawned(self._cursor, n_children)]

    def generate_state(self, n_words: int, dtype: DType = np.uint32) -> NDArray[Any]:
        """What a SeedSequence of `seed + sequence * 2**64` gives, to seed NumPy's engines."""
        if self.entropy is None:
            raise TypeError(f"{self._cursor.engine} has no seed to give another engine")
        address = self.entropy | self._cursor.sequence << 64
        return np.random.SeedSequence(address).generate_state(n_words, dtype)

    def _start(self) -> _native.Cursor:
        cursor = self._cursor.copy()
        cursor.position = 0
        return cursor

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return type(self)(self._cursor.copy())

    def __getstate__(self) -> dict[str, Any]:
        return {"text": public_text(self._cursor)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._cursor = cursor_from_text(state["text"], state.get("spawned", 0))
