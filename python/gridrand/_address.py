"""Where a generator stands, and how it is made, stored and restored."""

import copy
import os
from typing import Any, Literal, Self, SupportsIndex

import numpy as np

from . import _native
from ._arguments import word64

Engine = Literal["philox", "chacha20", "xorwow"]

_KEY_BYTES = 32


def thread_limit(threads: SupportsIndex) -> int:
    return min(word64("threads", threads), 2**16)


class Address:
    def __init__(
        self,
        seed: SupportsIndex | None = None,
        sequence: SupportsIndex = 0,
        engine: Engine = "philox",
        *,
        key: bytes | None = None,
        threads: SupportsIndex = 0,
    ) -> None:
        """Starts at position 0 of one sequence.

        `seed` and `sequence` are from 0 to 2**64 - 1. "chacha20" takes a `key` of 32 bytes, and
        never a seed. If there is neither, the system gives one. A fill on the host uses at most
        `threads` threads, or with 0 one for each CPU; that never changes a value.
        """
        secret: int | bytes
        if engine == "chacha20":
            if seed is not None:
                raise TypeError("chacha20 takes a key of 32 bytes, never a seed")
            secret = os.urandom(_KEY_BYTES) if key is None else bytes(memoryview(key))
        elif key is not None:
            raise TypeError('only engine="chacha20" takes a key')
        elif np.iterable(seed):
            raise TypeError("seed must be one integer: give a second as sequence, or use derive")
        else:
            secret = int.from_bytes(os.urandom(8)) if seed is None else word64("seed", seed)
        self._cursor = _native.Cursor.start(engine, secret, word64("sequence", sequence))
        self._threads = thread_limit(threads)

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
        if self.seed is None:
            raise TypeError(
                "this would store the secret key: call to_secret_string if you mean that"
            )
        return self._cursor.text

    def to_secret_string(self) -> str:
        """The same for ChaCha20. It holds the key."""
        if self.seed is not None:
            raise TypeError("a seed is no secret: call to_string")
        return self._cursor.text

    @classmethod
    def from_string(cls, text: str, *, threads: SupportsIndex = 0) -> Self:
        """Restores either form."""
        restored = cls.__new__(cls)
        restored.__setstate__({"text": text, "threads": thread_limit(threads), "spawned": 0})
        return restored

    def __getstate__(self) -> dict[str, Any]:
        return self._state(self.to_string())

    def _state(self, text: str) -> dict[str, Any]:
        state = {"text": text, "threads": self._threads, "spawned": self._cursor.spawned}
        added = {k: v for k, v in vars(self).items() if k not in ("_cursor", "_threads")}
        return state | {"attributes": added} if added else state

    def __setstate__(self, state: dict[str, Any]) -> None:
        text = state["text"]
        engine = next((name for name in ("chacha20", "xorwow") if f":{name}:" in text), "philox")
        self._cursor = _native.Cursor.from_text(engine, text)
        self._threads = state["threads"]
        self._cursor.spawned = state["spawned"]
        vars(self).update(state.get("attributes", {}))

    def __copy__(self) -> Self:
        twin = type(self).__new__(type(self))
        twin.__setstate__(self._state(self._cursor.text))
        return twin

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        twin = memo[id(self)] = type(self).__new__(type(self))
        twin.__setstate__(copy.deepcopy(self._state(self._cursor.text), memo))
        return twin

    def __repr__(self) -> str:
        seed = "" if self.seed is None else f"seed={self.seed} "
        place = f"sequence={self.sequence} position={self.position}"
        return f"<gridrand.Generator {self.engine} {seed}{place}>"
