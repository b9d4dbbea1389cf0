"""The name by which a checkpoint, or another rank, knows a function and its arguments.

It is a digest of the user's code that they lead to, and of the values that this code names. What
the code writes to is a log, and is left out. A change that the label misses is left to the samples
that a resumed run takes again. Checkpoints hold the label, so a new value needs a new format.
"""

import contextlib
import enum
import functools
import hashlib
import inspect
import re
import sys
from collections.abc import Callable, Iterator, Mapping, MutableMapping, MutableSequence, MutableSet
from pathlib import PurePath
from types import FunctionType, MemberDescriptorType, MethodType, ModuleType
from typing import Any

import numpy as np

from .._arrays import framework_of
from ._label_code import reading_of

_DEEPEST = 100
_PLAIN = {type(None), bool, int, float, complex, str, bytes}
_CONTAINERS = MutableSequence, MutableSet, MutableMapping, np.ndarray
_PASSIVE_BASES = {
    "abc",
    "argparse",
    "typing",
}  # their classes read no attribute of their own accord
# The state of these modules' objects is the process's, and no part of a model.
_OPAQUE = re.compile(
    r"_?(concurrent|io|logging|matplotlib|mpi4py|multiprocessing|os|queue|random|threading|tqdm"
    r"|(numpy|cupy)\.random|cupy\.cuda|torch\._C|torch$)\b"
)


def _member(holder: object, name: str) -> Any:  # noqa: ANN401
    """An attribute or None, found without running any of the holder's code."""
    member = inspect.getattr_static(holder, name, None)
    return getattr(holder, name, None) if isinstance(member, MemberDescriptorType) else member


def _wrapper_in(value: object) -> str | None:
    """The attribute that has all its meaning. A partial's would lack the arguments."""
    names = () if type(value) is functools.partial else ("py_func", "__wrapped__")
    return next((name for name in names if _member(value, name)), None)


def _place(holder: object, name: object = None) -> tuple[int, object]:
    """With no name, it is all that the holder holds."""
    return id(vars(holder) if isinstance(holder, ModuleType) else holder), name


def _is_users(module: str | None, own_package: str) -> bool:
    """The function's own package is, even if it is installed."""
    package = str(module).partition(".")[0]
    file = str(_member(sys.modules.get(package), "__file__") or sys.base_prefix)
    is_standard = package in sys.stdlib_module_names and file.startswith(sys.base_prefix)
    is_installed = re.search("(site|dist)-packages", file) and package != own_package
    return not (is_standard or is_installed or package == "gridrand")


class _Survey:
    def __init__(self, function: Callable[..., object], arguments: tuple[object, ...]) -> None:
        self._root = function, arguments
        package = str(getattr(function, "__module__", "")).partition(".")[0]
        self._is_users = functools.cache(functools.partial(_is_users, own_package=package))
        self._reading = functools.cache(reading_of)
        self._names = {"__call__", "__getitem__"}  # the attributes that the code reads
        self._logs: set[tuple[int, object]] = set()
        self._seen: dict[int, tuple[object, bytes]] = {}  # it keeps the ids from reuse
        # Only a vectorized function, which takes rng and n first, can write to its arguments.
        with contextlib.suppress(TypeError, ValueError):
            given = inspect.signature(function).bind(None, None, *arguments).arguments
            for each in function, getattr(function, "__func__", _member(function, "__call__")):
                self._find_logs(each, given)

    def digest(self) -> bytes:
        """Each name may lead to more code, so it goes round until nothing is new."""
        while True:
            before, self._seen = (len(self._names), len(self._logs)), {}
            found = self._digest(self._root, 0)
            if before == (len(self._names), len(self._logs)):
                return found

    def _digest(self, value: Any, depth: int) -> bytes:  # noqa: ANN401
        kind = type(value)
        if _place(value) in self._logs or depth > _DEEPEST:
            return b"left out"
        if kind in _PLAIN or (kind in (list, tuple) and _PLAIN.issuperset(map(type, value))):
            return hashlib.sha256(ascii(value).encode()).digest()
        if id(value) not in self._seen:
            self._seen[id(value)] = value, b"cycle"
            try:
                parts = list(self._parts(value))
            except Exception:  # such as a lock, which cannot be pickled
                parts = [kind.__name__]
            digests = [self._digest(each, depth + 1) for each in parts]
            ordered = sorted(digests) if issubclass(kind, set | frozenset | dict) else digests
            self._seen[id(value)] = value, hashlib.sha256(b"".join(ordered)).digest()
        return self._seen[id(value)][1]

    def _parts(self, value: Any) -> Iterator[object]:  # noqa: ANN401
        kind = type(value)
        if kind is FunctionType and self._is_users(value.__globals__.get("__name__")):
            self._names |= self._reading(value.__code__).attributes
            self._find_logs(value, {})
            yield self._reading(value.__code__).text, value.__defaults__, value.__kwdefaults__
            yield from self._named(value)
            for name, (holder, each) in self._variables_of(value).items():
                yield from self._unless_logs(holder, {name: each})
        elif kind is MethodType:
            self._find_logs(value.__func__, {}, value.__self__)
            yield value.__func__, value.__self__
        elif kind in (property, functools.cached_property):
            yield value.fget if kind is property else value.func
        elif isinstance(value, ModuleType):
            is_users = self._is_users(value.__name__)
            yield value.__name__
            yield from (x for x in self._named(value) if is_users or type(x[1]) in (int, float))
        elif isinstance(value, type) and self._is_users(value.__module__):
            yield from self._parts_of_class(value, value)
            if not hasattr(value, "__dataclass_fields__"):  # each Python writes that its own way
                yield _member(value, "__init__")
            yield _member(value, "__post_init__")
        elif self._is_users(kind.__module__) or kind.__module__ == "argparse":
            yield from self._parts_of_class(kind, value)
            bases = {x.__module__ for x in kind.__mro__[:-1] if not self._is_users(x.__module__)}
            yield from self._named(value) if bases <= _PASSIVE_BASES else self._parts_of_data(value)
        elif wrapper := _wrapper_in(value):
            yield getattr(value, wrapper)  # inside Numba's wrapper, or a cache
        elif kind is FunctionType or isinstance(value, type):
            yield str(value.__module__).partition(".")[0].lstrip("_"), value.__qualname__
        else:
            yield kind.__name__
            yield from self._parts_of_data(value)

    def _parts_of_class(self, kind: type, owner: object) -> Iterator[object]:
        for base in (each for each in kind.__mro__ if self._is_users(each.__module__)):
            yield base.__name__
            for name, member in self._named(base):
                if name in self._names:
                    self._find_logs(member.fget if type(member) is property else member, {}, owner)
                is_slot = isinstance(member, MemberDescriptorType) and owner is not kind
                yield from self._unless_logs(
                    owner, {name: _member(owner, name) if is_slot else member}
                )

    def _parts_of_data(self, value: Any) -> Iterator[object]:  # noqa: ANN401
        if framework := framework_of(np.asarray(value) if isinstance(value, np.generic) else value):
            array = framework.to_numpy()
            yield array.dtype.str, *array.shape
            is_flat = not (array.dtype.hasobject or array.dtype.names)
            yield hashlib.sha256(array.tobytes()).digest() if is_flat else array.tolist()
        elif isinstance(value, list | tuple | set | frozenset):
            yield from value
        elif isinstance(value, PurePath):
            yield value.name
        elif isinstance(value, Iterator | np.random.Generator) or _OPAQUE.match(
            type(value).__module__
        ):
            return
        elif isinstance(value, Mapping):
            yield from self._unless_logs(value, value)
        elif isinstance(value, np.ufunc):
            yield value.__name__
        elif isinstance(value, enum.Enum):
            yield value.value  # Python 3.11.2 would pickle only its name
        else:
            pickled = value.__reduce_ex__(4)
            for each in [pickled] if isinstance(pickled, str) else pickled[1:]:
                if type(each) is dict:
                    yield from self._unless_logs(value, each)
                elif type(each) is tuple:
                    yield from (x for x in each if x is not type(value))
                else:
                    yield list(each) if isinstance(each, Iterator) else each

    def _named(self, holder: object) -> Iterator[tuple[str, object]]:
        """Only the attributes that the code reads: others may say how long or where to run."""
        is_all = "getattr" in self._names and not isinstance(holder, ModuleType)
        members = getattr(holder, "__dict__", {})
        names = (x for x in members if x in self._names or (is_all and x[0] != "_"))
        return self._unless_logs(holder, {name: members[name] for name in sorted(names)})

    def _unless_logs(self, holder: object, members: Mapping[Any, object]) -> Iterator[Any]:
        for name, member in members.items():
            maker = getattr(type(holder), name, None) if type(name) is str else None
            is_cache = isinstance(maker, functools.cached_property) and member is not maker
            if not is_cache and _place(holder, name) not in self._logs:
                yield name, member

    def _variables_of(self, function: FunctionType) -> dict[str, tuple[object, object]]:
        """What holds each of its globals and its closure's variables, and the value."""
        scope, code = function.__globals__, function.__code__
        names = sorted(self._reading(code).globals)
        found: dict[str, tuple[object, object]] = {x: (scope, scope.get(x)) for x in names}
        for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
            with contextlib.suppress(ValueError):  # it is empty
                found[name] = cell, cell.cell_contents
        return {name: each for name, each in found.items() if not name.startswith("__")}

    def _find_logs(
        self, function: object, given: Mapping[str, object], owner: object = None
    ) -> None:
        """`given` has the values of parameters, and `owner` is a method's `self`."""
        if not isinstance(function, FunctionType):
            return
        writes = self._reading(function.__code__).writes
        names = function.__code__.co_varnames[: function.__code__.co_argcount]
        defaults = zip(names[::-1], (function.__defaults__ or ())[::-1], strict=False)
        parameters = dict(defaults) | dict.fromkeys(names[:1], owner) | dict(given)
        roots: dict[Any, Any] = {x: (None, y) for x, y in parameters.items() if (x,) not in writes}
        roots |= self._variables_of(function)
        for name, *steps in writes:
            holder, value = roots.get(name, (None, None))
            for name in steps:
                holder = value
                if name is None:
                    break
                value = value.get(name) if isinstance(value, dict) else _member(value, name)
            if holder is not None and (name is not None or isinstance(holder, _CONTAINERS)):
                self._logs.add(_place(holder, name))


def label_of(function: Callable[..., object], arguments: tuple[object, ...]) -> str:
    function = getattr(function, "py_func", function)
    name = getattr(function, "__name__", type(function).__name__)
    return f"{name} {_Survey(function, arguments).digest().hex()[:16]}"
