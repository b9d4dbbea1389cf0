"""What compiled code says when a sample fails: 64 bits that stand for a line and a cause.

Each half is a hash, so code that was compiled apart agrees on it. 0 stands for nothing.
"""

import zlib
from typing import NamedTuple


class Place(NamedTuple):
    file: str
    line: int


class Refusal(Exception):
    """Why a function cannot be compiled."""

    def __init__(self, reason: str, place: Place | None = None) -> None:
        super().__init__(reason)
        self.place = place


_places: dict[int, Place] = {}
_causes: dict[int, str] = {}


def _hash_of(text: str) -> int:
    return zlib.crc32(ascii(text).encode()) | 1


def code_of_place(place: Place | None) -> int:
    if place is None:
        return 0
    _places[code := _hash_of(repr(place))] = place
    return code << 32


def code_of_cause(kind: type[BaseException], arguments: tuple[object, ...]) -> int:
    cause = f"{kind.__name__}({', '.join(map(repr, arguments))})"
    _causes[code := _hash_of(cause)] = cause
    return code


def meaning_of(code: int) -> tuple[str | None, Place | None]:
    return _causes.get(code % 2**32), _places.get(code >> 32)
