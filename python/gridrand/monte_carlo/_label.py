"""The name by which a checkpoint, or another rank, knows a function and its arguments.

Checkpoints hold it, so it may never change. docs/values-monte-carlo.md has the rules.
"""

import dis
import hashlib
import inspect
from collections.abc import Callable, Iterator
from types import CodeType, FunctionType

import numpy as np

from .._frameworks import framework_of
from .._tables import WeightTable


def _parts(value: object) -> Iterator[bytes]:
    if isinstance(value, WeightTable):
        value = tuple(value.__getstate__().items())
    if isinstance(value, dict):
        value = tuple(value.items())
    if isinstance(value, tuple | list):
        yield b"%d items" % len(value)
        for each in value:
            yield from _parts(each)
    elif framework := framework_of(np.asarray(value) if np.isscalar(value) else value):
        array = framework.to_numpy()
        yield f"{array.dtype.str} {list(array.shape)}".encode()
        yield b"" if array.dtype.hasobject else array.tobytes()
    else:
        yield b"other"


def _globals_in(code: CodeType) -> Iterator[str]:
    yield from (each.argval for each in dis.get_instructions(code) if each.opname == "LOAD_GLOBAL")
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _globals_in(inner)


def _constants_of(function: object) -> dict[str, object]:
    """The numbers and NumPy arrays that it takes from outside itself, by name."""
    if not isinstance(function, FunctionType):
        return {}
    named = {name: function.__globals__.get(name) for name in _globals_in(function.__code__)}
    cells = (cell.cell_contents for cell in function.__closure__ or ())
    named |= zip(function.__code__.co_freevars, cells, strict=True)
    kinds = int, float, np.generic, np.ndarray
    return {name: named[name] for name in sorted(named) if isinstance(named[name], kinds)}


def label_of(function: Callable[..., object], arguments: tuple[object, ...]) -> str:
    function = getattr(function, "py_func", function)
    try:
        source = inspect.getsource(function)
    except (OSError, TypeError):  # it was typed at a prompt, or is no function
        source = ""
    digest = hashlib.sha256(source.encode())
    for part in _parts((arguments, _constants_of(function))):
        digest.update(part)
    return f"{getattr(function, '__name__', type(function).__name__)} {digest.hexdigest()[:16]}"
