"""Calls and attributes that stand for something else, such as a partial or a property.

A rule says what one stands for. It is asked once for the types, and again to make the code.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple


class Operand(NamedTuple):
    kind: Any  # Numba's type
    make: Callable[[Any, Any], Any] = lambda *_: None  # a borrowed value, from context and builder

    def member(self, index: int, kind: Any) -> "Operand":
        return Operand(kind, lambda *how: how[1].extract_value(self.make(*how), index))

    def cast(self, kind: Any) -> "Operand":
        return Operand(kind, lambda *how: how[0].cast(how[1], self.make(*how), self.kind, kind))


def together(kind: Any, items: Sequence[Operand]) -> Operand:
    """A tuple or a record of that type."""
    return Operand(
        kind, lambda *how: how[0].make_tuple(how[1], kind, [x.make(*how) for x in items])
    )


class Invocation(NamedTuple):
    callee: Operand
    given: Sequence[Operand]
    named: Mapping[str, Operand] = {}


# Each gives None for what it does not know, and may raise a Refusal.
CALLS: list[Callable[[Invocation], Invocation | None]] = []
ATTRIBUTES: list[Callable[[Operand, str], Operand | Invocation | None]] = []


def meaning_of_call(call: Invocation) -> Invocation | None:
    return next(filter(None, (rule(call) for rule in CALLS)), None)


def meaning_of_attribute(owner: Operand, name: str) -> Operand | Invocation | None:
    return next(filter(None, (rule(owner, name) for rule in ATTRIBUTES)), None)
