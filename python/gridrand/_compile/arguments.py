"""A function's `args`, and how they reach compiled code: as one block of 64-bit words."""

import copy
import dataclasses
import enum
import functools
from collections.abc import Callable, Iterable, Iterator
from types import BuiltinFunctionType, FunctionType, MethodType
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._arrays import framework_of
from .._distributions import WeightTable
from .advice import DRAW_FROM_RNG

# Numba would give a named tuple a plain tuple's, whatever its class says.
_OPERATORS = "add", "mul", "rmul", "getitem", "len", "iter", "contains", "bool", "getattribute"
_COMPARISONS = "eq", "ne", "lt", "le", "gt", "ge"


@dataclasses.dataclass(frozen=True)
class Record:
    """A named tuple, a dataclass or a `functools.partial`, taken apart.

    A partial's first item is its function, and the items that it passes by position have no name.
    """

    maker: type
    names: tuple[str, ...]
    items: tuple[Any, ...]
    whole: object = dataclasses.field(default=None, compare=False, repr=False)

    def with_items(self, items: Iterable[object]) -> "Record":
        return Record(self.maker, self.names, tuple(items))


@dataclasses.dataclass(frozen=True)
class Fixed:
    """None or a function. It is part of the compiled code, and takes no word."""

    value: object


@dataclasses.dataclass(frozen=True)
class Unusable:
    """A record's field that is refused only if the code reads it."""

    reason: str


class Numbers(NamedTuple):
    dtype: str
    dimensions: int  # 0 for one number


Leaf: TypeAlias = "np.generic | NDArray[Any] | WeightTable"
Argument: TypeAlias = "Leaf | Fixed | Unusable | Record | tuple[Argument, ...]"
# What compiled code depends on. None is a table, and a plain tuple is a tuple.
Kind: TypeAlias = "Numbers | Fixed | Unusable | Record | tuple[Kind, ...] | None"


def record_of(given: Any) -> Record | None:
    """A bound method is a partial too."""
    if type(given) is functools.partial:
        names = ("",) * (1 + len(given.args)) + tuple(given.keywords)
        return Record(functools.partial, names, (given.func, *given.args, *given.keywords.values()))
    if isinstance(given, MethodType) and record_of(given.__self__):
        return Record(functools.partial, ("", ""), (given.__func__, given.__self__))
    if isinstance(given, tuple) and hasattr(given, "_fields"):
        refuse_own_meanings(type(given), held=getattr(given, "__dict__", ()))
        return Record(type(given), tuple(given._fields), tuple(given))
    if dataclasses.is_dataclass(given) and not isinstance(given, type):
        listed = [each.name for each in dataclasses.fields(given) if hasattr(given, each.name)]
        names = tuple(dict.fromkeys([*listed, *getattr(given, "__dict__", ())]))
        return Record(type(given), names, tuple(getattr(given, name) for name in names))
    return None


def refuse_own_meanings(maker: Any, *more: str, held: Iterable[str] = ()) -> None:
    """Of a named tuple, whose instance has the attributes `held`. It compiles as a plain one."""
    plain = next(each for each in maker.__mro__ if "_fields" in vars(each))
    operators = (f"__{each}__" for each in (*_OPERATORS, *_COMPARISONS))
    usual = dict.fromkeys(operators, tuple) | dict.fromkeys((*maker._fields, *more), plain)
    own = [x for x, base in usual.items() if getattr(maker, x, None) is not getattr(base, x, None)]
    own += [x for x in held if not isinstance(getattr(maker, x, None), functools.cached_property)]
    if own:
        raise TypeError(
            f"{maker.__name__} is a named tuple with its own {own[0]}: make that a function"
        )


def refuse_other_meanings(name: str, given: object) -> None:
    """Compiled code sees only the items, by their positions."""
    if np.ma.isMaskedArray(given):
        raise TypeError(f"{name} is a masked array: pass its compressed() or its filled(...)")
    is_own_kind = isinstance(given, np.ndarray) and type(given) not in (np.ndarray, np.memmap)
    if is_own_kind or (hasattr(given, "keys") and hasattr(given, "__array__")):
        raise TypeError(
            f"{name} is a {type(given).__name__}, whose indices or operators are not an array's: "
            "pass numpy.asarray of it"
        )


def _is_function(given: object) -> bool:
    """With those of NumPy and Numba."""
    is_plain = isinstance(given, FunctionType | BuiltinFunctionType | MethodType | np.ufunc)
    package = type(given).__module__.partition(".")[0]
    return is_plain or (callable(given) and package in ("numba", "numpy"))


def _read_field(name: str, given: object) -> Argument:
    try:
        return read(name, given)
    except (TypeError, ValueError) as error:
        return Unusable(str(error))


def _read_record(name: str, record: Record, whole: object) -> Record:
    each_of = read if record.maker is functools.partial else _read_field
    pairs = zip(record.names, record.items, strict=True)
    items = (each_of(f"{name}.{own}" if own else f"a part of {name}", x) for own, x in pairs)
    return Record(record.maker, record.names, tuple(items), whole)


def _refusal(name: str, given: object, values: NDArray[Any]) -> TypeError:
    found = f"an array of {values.dtype}" if framework_of(given) else f"a {type(given).__name__}"
    if isinstance(given, np.random.Generator):
        return TypeError(f"{name} is a generator: {DRAW_FROM_RNG}")
    if type(given) is int:
        return TypeError(f"{name} is an integer that does not fit 64 bits: pass a float")
    if isinstance(given, str | enum.Enum):
        return TypeError(f"{name} is {found}: pass a bool, a number or a function in its place")
    return TypeError(
        f"{name} is {found}; a compiled function takes real numbers, arrays of them, None, "
        "functions, gridrand.WeightTable, and tuples, named tuples and dataclasses of these"
    )


def read(name: str, given: object) -> Argument:
    """Numbers become NumPy's, and arrays become packed and read-only."""
    if isinstance(given, WeightTable):
        return given
    if type(given) is tuple:
        return tuple(read(f"{name}[{i}]", each) for i, each in enumerate(given))
    if record := record_of(given):
        return _read_record(name, record, given)
    if given is None or _is_function(given):
        return Fixed(given)
    for each in [given, *given] if isinstance(given, list) else [given]:
        refuse_other_meanings(name, each)
    framework = framework_of(given)
    values = framework.to_numpy() if framework else np.asarray(given)
    if isinstance(given, tuple) or not (values.dtype.kind in "biu" or values.dtype.char in "fd"):
        raise _refusal(name, given, values)
    packed = np.require(values, values.dtype.newbyteorder("="), ["C", "A"]).view()
    packed.flags.writeable = False
    argument: Argument = packed[()]
    return argument


def _rebuilt(record: Record) -> object:
    originals = record_of(record.whole) or record
    pairs = zip(record.items, originals.items, strict=True)
    items = [before if isinstance(x, Unusable) else in_python(x) for x, before in pairs]
    named = {name: item for name, item in zip(record.names, items, strict=True) if name}
    if record.maker is functools.partial:
        return functools.partial(items[0], *items[1 : len(items) - len(named)], **named)
    if issubclass(record.maker, tuple):
        return tuple.__new__(record.maker, items)
    made = copy.copy(record.whole)
    for name, item in named.items():
        object.__setattr__(made, name, item)  # even if it is frozen
    return made


def in_python(argument: Argument) -> Any:
    """Compiled code widens integers and adds truth values, as Python does and NumPy does not."""
    match argument:
        case tuple():
            return tuple(map(in_python, argument))
        case Record():
            return _rebuilt(argument)
        case Fixed():
            return argument.value
        case np.generic() if argument.dtype != np.float32:
            return argument.item()
    return argument


def kind_of(argument: Argument) -> Kind:
    match argument:
        case tuple():
            return tuple(map(kind_of, argument))
        case Record():
            return argument.with_items(map(kind_of, argument.items))
        case Fixed() | Unusable():
            return argument
        case WeightTable():
            return None
    return Numbers(argument.dtype.name, argument.ndim)


def leaves_of(whole: Any) -> Iterator[tuple[int, Any]]:
    """Of an argument or a kind: what takes words, with the place of its first. Then the end."""

    def leaves(each: Any) -> Iterator[Any]:
        if isinstance(each, Record):
            yield from leaves(each.items)
        elif type(each) is tuple:
            yield from (x for item in each for x in leaves(item))
        elif not isinstance(each, Fixed | Unusable):
            yield each

    place = 0
    for leaf in leaves(whole):
        yield place, leaf
        place += 1 + getattr(leaf, "dimensions", getattr(leaf, "ndim", 0))
    yield place, np.uint64(0)  # C++ has no empty array


def view_of(table: WeightTable, gpu: int) -> NDArray[np.uint64]:
    """What compiled code takes the address of. `gpu` is -1 for the host."""
    return np.frombuffer(table._table.view_on(gpu), np.uint64).copy()


def words_of(
    arguments: tuple[Argument, ...], gpu: int, place: Callable[[NDArray[Any]], int]
) -> NDArray[np.uint64]:
    """`place` gives the address of an array where the code runs. `gpu` is -1 for the host."""

    def words(each: Leaf) -> list[int]:
        if isinstance(each, WeightTable):
            return [place(view_of(each, gpu))]
        if isinstance(each, np.ndarray):
            return [place(each), *each.shape]
        return [int(np.float64(each).view(np.uint64) if each.dtype.kind == "f" else each) % 2**64]

    return np.array([word for _, each in leaves_of(arguments) for word in words(each)], np.uint64)
