"""Where a generator stands, and how it is made, stored and restored."""

import copy
import copyreg
from typing import Any, Self, SupportsIndex

import numpy as np

from . import _native
from ._arguments import word64
from ._bit_generator import BitGenerator
from ._seeds import Seed, cursor_from_text, public_text


def thread_limit(threads: SupportsIndex) -> int:
    return min(word64("threads", threads), 2**16)


class Address(np.random.Generator):
    """An heir of NumPy's class, since that is what SciPy, pandas and Numba ask for."""

    __new__ = object.__new__  # as _native.make_as_object, below, explains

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
        _native.exchange_fields(np.random.Generator(bits), self)
        self._bits = bits
        self._cursor = bits._cursor

    @property
    def bit_generator(self) -> BitGenerator:
        """A `numpy.random.BitGenerator` on this generator's position."""
        return self._bits

    _bit_generator = bit_generator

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
        made: Self = cls.__new__(cls)  # type: ignore[call-overload]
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


_native.make_as_object(Address)
