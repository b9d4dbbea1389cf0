"""One of the library's laws, and the way from a method's arguments to its fill."""

import itertools
import math
import re
from functools import partial

import numpy as np

from . import _native, _parameters
from ._arguments import Array, DType, Parameter, Part, Shape, Size, Values, shape_of
from ._frameworks import Framework, framework_of
from ._output import Output, chosen_type

_TYPE_NAMES = {"f": "float", "bf": "bfloat", "i": "int", "u": "uint"}

# Types that the library lacks, and the one whose values each takes.
NARROW_TYPES = {"bool": "uint8", "int8": "int32", "int16": "int32", "uint16": "int32"}


# For a real and for a whole parameter. None is the law's default.
_STAND_INS: dict[bool, list[Parameter]] = {
    False: [None, 0.0, 1.0, 1e-6, 1e38, -1e38, 1e307, -1e307],
    True: [None, 0, 2**63 - 1, -(2**63)],
}

_FEW = 4096
_Plain = tuple[_native.Law, np.dtype[np.generic]]


def _long_name(short: str) -> str:
    return re.sub(r"[a-z]+", lambda letters: _TYPE_NAMES[letters[0]], short)


class Law:
    """`names` are what the method calls the library's parameters, if not by their own names.

    `narrow` adds NARROW_TYPES, for a law whose caller sees to it that the values fit.
    """

    def __init__(self, name: str, *names: str, narrow: bool = False) -> None:
        self.typed = {_long_name(each): _native.Law(name, each) for each in _native.types_of(name)}
        default = next(iter(self.typed))
        self._parameters = self.typed[default].parameters
        self._names = names or [own for own, _ in self._parameters]
        self.offered = [*self.typed, *(NARROW_TYPES if narrow else [])]

        self._plain: dict[object, _Plain] = {}
        for long_name, law in self.typed.items():
            if long_name != "bfloat16":
                dtype = np.dtype(long_name)
                self._plain |= dict.fromkeys([long_name, dtype, dtype.type], (law, dtype))
        self._plain[None] = self._plain[default]

    def draw(
        self,
        cursor: _native.Cursor,
        threads: int,
        given: tuple[Parameter, ...],
        size: Size,
        dtype: DType,
        out: Array,
        part: Part,
    ) -> Values:
        try:
            if part is None:
                # Plain numbers into a plain NumPy array need none of the planning below.
                if out is None:
                    if plain := self._plain.get(dtype):
                        made = np.empty(() if size is None else size, plain[1])
                        if _native.fill_plainly(cursor, plain[0], given, made, threads):
                            return made.item() if size is None else made
                        if (few := self._draw_few(cursor, plain, given, size)) is not None:
                            return few
                elif type(out) is np.ndarray and size is None and dtype is None:
                    plain = self._plain.get(out.dtype)
                    if plain and _native.fill_plainly(cursor, plain[0], given, out, threads):
                        return out
            return self._draw_any(cursor, threads, given, size, dtype, out, part)
        except ValueError as error:
            raise ValueError(self._in_own_names(str(error))) from None

    def _draw_few(
        self, cursor: _native.Cursor, plain: _Plain, given: tuple[Parameter, ...], size: Size
    ) -> Array:
        """A few values under parameters on the host, which are cheaper to copy than to plan for.

        None leaves the call, and any complaint about it, to `_draw_any`.
        """
        values = [np.asarray(each) if type(each) is list else each for each in given]
        arrays = [each for each in values if type(each) is np.ndarray and each.ndim > 0]
        if not arrays:
            return None
        made = np.empty(np.broadcast(*arrays).shape if size is None else size, plain[1])
        if made.size > _FEW:
            return None
        for i, (value, (_, whole)) in enumerate(zip(values, self._parameters, strict=True)):
            if type(value) is np.ndarray:
                if not 0 < value.ndim <= made.ndim or value.dtype.kind not in (
                    "i" if whole else "if"
                ):
                    return None
                values[i] = np.empty(made.shape, np.int64 if whole else np.float64)
                values[i][...] = value
            elif type(value) not in (int, _native.Interval) and (whole or type(value) is not float):
                return None
        return made if _native.fill_few(cursor, plain[0], tuple(values), made) else None

    def _in_own_names(self, message: str) -> str:
        if message.startswith("out ") or not re.search(" must | is too | does not fit ", message):
            return message  # not the library's: "shape" in it is an array's
        names = {old: new for (old, _), new in zip(self._parameters, self._names, strict=True)}
        return re.sub(r"\w+", lambda word: names.get(word[0], word[0]), message)

    def _draw_any(
        self,
        cursor: _native.Cursor,
        threads: int,
        given: tuple[Parameter, ...],
        size: Size,
        dtype: DType,
        out: Array,
        part: Part,
    ) -> Values:
        name = chosen_type(dtype, out, self.offered)
        stored_as = NARROW_TYPES.get(name, name)
        law = self.typed[stored_as]
        values = [
            _parameters.read(own_name, value, whole=whole)
            for value, own_name, (_, whole) in zip(
                given, self._names, self._parameters, strict=True
            )
        ]
        shapes = [tuple(value.shape) for value in values if _parameters.is_array(value)]
        output = Output(out, name, _whole_shape(size, out, part, shapes), part)
        for shape in shapes:
            if np.broadcast_shapes(shape, output.shape) != output.shape:
                raise ValueError(f"a parameter of {shape} does not broadcast to {output.shape}")
        if shapes:
            self._check_on_host(law, values)
        placed = tuple(
            _beside(output, value, whole=whole) if _parameters.is_array(value) else value
            for value, (_, whole) in zip(values, self._parameters, strict=True)
        )
        # A fill may store an element before it is done with that element's parameters.
        is_also_read = any(
            isinstance(each, tuple) and output.meets(each[0], each[2]) for each in placed
        )
        write = partial(_native.fill, cursor, law, placed)
        return output.fill(write, threads, as_type=stored_as, via_copy=is_also_read)

    def _check_on_host(self, law: _native.Law, values: list[Parameter]) -> None:
        """Refuses what is on the host only if no stand-in for what is on a GPU makes it right."""
        held = [None if _parameters.is_on_gpu(value) else value for value in values]
        shape = np.broadcast_shapes(*(getattr(each, "shape", ()) for each in held))
        choices = [
            _STAND_INS[whole]
            if value is None
            else [_parameters.spread(value, shape, Framework(value), whole=whole)]
            if _parameters.is_array(value)
            else [value]
            for value, (_, whole) in zip(held, self._parameters, strict=True)
        ]
        faults = (law.fault(given, math.prod(shape)) for given in itertools.product(*choices))
        if (first := next(faults)) and all(faults):
            raise ValueError(first)


def _whole_shape(size: Size, out: Array, part: Part, shapes: list[Shape]) -> Shape | None:
    if size is not None:
        return shape_of(size)
    if part is not None:
        raise TypeError("part needs size, the whole array's")
    if out is not None:
        return tuple(out.shape)
    return np.broadcast_shapes(*shapes) if shapes else None


def _beside(output: Output, values: Array, *, whole: bool) -> _parameters.Spread:
    if _parameters.is_on_gpu(values) and (
        type(framework_of(values)) is not type(output.framework)
        or values.device != output.array.device
    ):
        raise TypeError("a parameter on a GPU needs an out of the same framework, on the same GPU")
    return _parameters.spread(values, output.shape, output.framework, whole=whole)
