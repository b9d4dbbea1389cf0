"""A generator's words, for NumPy's own code and for whatever is built on that."""

from collections.abc import Mapping
from typing import Any, Self, SupportsIndex

import numpy as np

from .. import _native
from .._arrays.arguments import Size, Values
from .._arrays.untraced import untraced
from .lineage import Lineage
from .seeds import Seed, bits_inside, cursor_at_start, cursor_from_text, public_text


class BitGenerator(np.random.BitGenerator):
    """What `Generator.bit_generator` is. Reading it moves that generator.

    Its 32 bits are the next word, its 64 bits (raw ones too) the next two with the high one first,
    and its doubles are those of `Generator.random`. It takes the arguments of `Generator`.
    """

    _cursor: _native.Cursor

    def __init__(
        self,
        seed: Seed = None,
        sequence: SupportsIndex = 0,
        engine: str = "philox",
        *,
        key: bytes | None = None,
    ) -> None:
        """If `seed` holds one of our generators, this is a copy of that."""
        self._stand_at(self._for(seed, sequence, engine, key)._cursor.copy())

    @staticmethod
    def _for(seed: Seed, sequence: SupportsIndex, engine: str, key: bytes | None) -> "BitGenerator":
        """The one that `seed` holds, or a new one."""
        found = bits_inside(seed)
        if type(found) is int or not isinstance(found, BitGenerator | Lineage):
            return BitGenerator._of(cursor_at_start(seed, sequence, engine, key))
        if sequence != 0 or engine != "philox" or key is not None:
            raise TypeError("this seed has an engine and a sequence of its own: give neither")
        return BitGenerator._of(found._start()) if isinstance(found, Lineage) else found

    @classmethod
    def _of(cls, cursor: _native.Cursor) -> Self:
        """A cursor may have only one, since its lock guards the reading."""
        made = cls.__new__(cls)
        made._stand_at(cursor)
        return made

    def _stand_at(self, cursor: _native.Cursor) -> None:
        if "_cursor" in vars(self):  # NumPy's generators have that one's address
            with self.lock:
                self._cursor.go_to(cursor)
        else:
            super().__init__(Lineage(cursor))  # type: ignore[arg-type]
            self._cursor = cursor
            _native.lend_through(cursor, self.capsule)

    @property
    def state(self) -> Mapping[str, Any]:
        """The text form, under "state". Setting it moves the generator there."""
        return {"bit_generator": "gridrand", "state": public_text(self._cursor)}

    @state.setter
    def state(self, value: Mapping[str, Any]) -> None:
        if not isinstance(value, Mapping):
            raise TypeError(f"state must be a dict, not {type(value).__name__}")
        if value.get("bit_generator") != "gridrand" or not isinstance(value.get("state"), str):
            raise ValueError("state must be that of a gridrand.BitGenerator")
        self._stand_at(cursor_from_text(value["state"]))

    @untraced
    def random_raw(self, size: Size = None, output: bool = True) -> Values:
        """The next values of 64 bits: those of `Generator.bits` as uint64."""
        if size is None or not output:
            return super().random_raw(size, output)  # type: ignore[call-overload]
        made = np.empty(size, np.uint64)
        with self.lock:
            _native.fill_raw(self._cursor, made)
        return made

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (0,), {"text": public_text(self._cursor)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._stand_at(cursor_from_text(state["text"], state.get("spawned", 0)))

    def __copy__(self) -> Self:
        return self._of(self._cursor.copy())

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self.__copy__()
