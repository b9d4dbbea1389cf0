"""Questions about Numba's types of numbers. A *word* is a uint64."""

from typing import Any

from numba import types


def number_in(kind: Any) -> Any:
    """What stands in arithmetic for a value that may be None, or for a member of an IntEnum."""
    kind = kind.type if isinstance(kind, types.Optional) else kind
    return kind.dtype if isinstance(kind, types.IntEnumMember) else kind


def is_whole(kind: Any) -> bool:
    return isinstance(kind, types.Integer | types.Boolean)


def holds_wholes(*kinds: Any) -> bool:
    """Whether each is an integer or a truth value, or an array, a list or a tuple of them."""
    return all(is_whole(getattr(each, "dtype", each)) for each in map(number_in, kinds))


def is_unsigned(kind: Any, bits: int) -> bool:
    return isinstance(kind, types.Integer) and not kind.signed and kind.bitwidth >= bits


def is_word(kind: Any) -> bool:
    return is_unsigned(kind, 64)


def common_type(first: Any, second: Any) -> Any:
    """Of a variable that holds both, where Numba would choose a float. Else None."""
    pairs = (first, second), (second, first)
    are_mixed = any(is_word(a) and isinstance(b, types.Integer) and b.signed for a, b in pairs)
    return types.int64 if are_mixed else None


def holds_one_type(kind: Any) -> bool:
    """Whether Numba converts what goes into it, as Python would not: a list, a set, a range."""
    owner = getattr(kind, "this", kind)  # of a method
    containers = types.List, types.Set, types.DictType, types.ListType, types.RangeType
    return isinstance(owner, containers)
