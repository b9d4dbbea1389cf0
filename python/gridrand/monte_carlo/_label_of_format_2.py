"""The default label of version 0.2, by which its checkpoints know a job. It may never change."""

import hashlib
import inspect
from collections.abc import Callable, Iterator
from types import CodeType, FunctionType

import numpy as np

from .._arrays import framework_of
from .._distributions import WeightTable
from ._label_code import globals_in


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


def _constants_of(function: object) -> dict[str, object]:
    """Its defaults, and the numbers, tuples and NumPy arrays from outside it, by name."""
    if not isinstance(function, FunctionType):
        return {}
    named = {name: function.__globals__.get(name) for name in globals_in(function.__code__)}
    cells = (cell.cell_contents for cell in function.__closure__ or ())
    named |= zip(function.__code__.co_freevars, cells, strict=True)
    parameters = inspect.signature(function).parameters
    named |= {name: each.default for name, each in parameters.items()}
    kinds = int, float, tuple, np.generic, np.ndarray
    return {name: named[name] for name in sorted(named) if isinstance(named[name], kinds)}


def _bytecode_of(code: CodeType) -> Iterator[bytes]:
    yield code.co_code + repr(code.co_names).encode()
    for each in code.co_consts:
        yield from _bytecode_of(each) if isinstance(each, CodeType) else _parts(each)


def _source_of(function: object) -> bytes:
    if not isinstance(function, FunctionType):
        return b""
    try:
        return inspect.getsource(function).encode()
    except OSError:  # it was typed at a prompt
        return b"".join(_bytecode_of(function.__code__))


def label_of_format_2(function: Callable[..., object], arguments: tuple[object, ...]) -> str:
    function = getattr(function, "py_func", function)
    try:
        digest = hashlib.sha256(_source_of(function))
        for part in _parts((arguments, _constants_of(function))):
            digest.update(part)
    except Exception:  # then that version wrote no checkpoint of this job
        return ""
    return f"{getattr(function, '__name__', type(function).__name__)} {digest.hexdigest()[:16]}"
