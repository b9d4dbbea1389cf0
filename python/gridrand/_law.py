"""One of the library's laws, and the way from a method's arguments to its fill."""

import itertools
import math
import re
from functools import partial

import numpy as np

from . import _native, _parameters
from ._arguments import Array, DType, Parameter, Part, Shape, Size, Values, shape_of
from ._edges import Edge, Point
from ._frameworks import Framework, framework_of
from ._output import Output, chosen_type

_TYPE_NAMES = {"f": "float", "bf": "bfloat", "i": "int", "u": "uint"}

# Types that the library lacks, and the one whose values each takes.
NARROW_TYPES = {"bool": "uint8", "int8": "int32", "int16": "int32", "uint16": "int32"}
_PYTHONS_TYPES = {"float64": float, "int64": int, "bool": bool}

# For a real and for a whole parameter. None is the law's default.
_STAND_INS: dict[bool, list[Parameter]] = {
    False: [None, 0.0, 1.0, 1e-6, 1e38, -1e38, 1e307, -1e307],
    True: [None, 0, 2**63 - 1, -(2**63)],
}


def long_name(short: str) -> str:
    return re.sub(r"[a-z]+", lambda letters: _TYPE_NAMES[letters[0]], short)


class LendingCursor(_native.Cursor):
    """Makes the values of a law in some other way, on the host, from parameters that are right."""

    def fill(self, name: str, values: list[Parameter], output: Output, threads: int) -> None:
        raise NotImplementedError


class Law:
    """`names` are what the method calls the library's parameters, if not by their own names.

    `narrow` adds NARROW_TYPES, for a law whose caller sees to it that the values fit. `complaint`
    replaces the library's, for a law whose caller has left only one thing to go wrong. `edge` finds
    the parameters that the library refuses and NumPy takes. `adds_one` adds 1 to every value.
    `error` is what a bad parameter raises.

    `draw` takes the arguments of `_plan`. It is native code, which does the usual calls by itself
    and passes on the others.
    """

    def __init__(
        self,
        name: str,
        *names: str,
        narrow: bool = False,
        complaint: str = "",
        edge: Edge | None = None,
        adds_one: bool = False,
        error: type[ValueError] = ValueError,
    ) -> None:
        self._name = name
        self._complaint, self._edge, self._adds_one, self._error = complaint, edge, adds_one, error
        self.typed = {long_name(each): _native.Law(name, each) for each in _native.types_of(name)}
        self._default = next(iter(self.typed.values()))
        self._parameters = self._default.parameters
        self._names = names or [own for own, _ in self._parameters]
        self.offered = [*self.typed, *(NARROW_TYPES if narrow else [])]

        laws: list[tuple[_native.Law, int, int]] = []
        places: dict[object, int] = {}
        for offered in self.offered:
            if offered != "bfloat16":
                stored_as, dtype = NARROW_TYPES.get(offered, offered), np.dtype(offered)
                spellings = [offered, dtype, dtype.type, _PYTHONS_TYPES.get(offered, dtype)]
                places |= dict.fromkeys(spellings, len(laws))
                laws.append((self.typed[stored_as], np.dtype(stored_as).num, dtype.num))
        self.draw = _native.Shortcut(laws, places, adds_one, self._plan).draw

    def _plan(
        self,
        cursor: _native.Cursor,
        threads: int,
        given: tuple[Parameter, ...],
        size: Size,
        dtype: DType,
        out: Array,
        part: Part,
        point: Point | None = None,
    ) -> Values:
        try:
            output = self._filled(cursor, threads, given, size, dtype, out, part)
        except _native.BadParameter as fault:
            point = self._edge(self._read(given)) if self._edge and not point else None
            if point is None:
                raise self._error(self._in_own_words(fault, given)) from None
        else:
            if self._adds_one:
                output.framework.add_one()
            return output.assign(point.value, point.where) if point else output.result()
        return self._plan(cursor, threads, point.stand_ins, size, dtype, out, part, point)

    def check(self, given: tuple[Parameter, ...]) -> None:
        """For the default type."""
        try:
            self._check_on_host(self._default, self._read(given))
        except _native.BadParameter as fault:
            raise self._error(self._in_own_words(fault, given)) from None

    def _in_own_words(self, fault: _native.BadParameter, given: tuple[Parameter, ...]) -> str:
        text, named, element = fault.args
        values = self._read(given)
        shape = _shape_on_host(values)
        entries = []
        for i in named:
            if isinstance(values[i], np.ndarray):
                index = _index_into(values[i].shape, shape, element)
                entries.append(f"{self._names[i]}{list(index)}")
        message = self._complaint or text.format(*self._names)
        return f"{message}; see {' and '.join(entries)}" if entries else message

    def _read(self, given: tuple[Parameter, ...]) -> list[Parameter]:
        return [
            _parameters.read(own_name, value, whole=whole)
            for value, own_name, (_, whole) in zip(
                given, self._names, self._parameters, strict=True
            )
        ]

    def _filled(
        self,
        cursor: _native.Cursor,
        threads: int,
        given: tuple[Parameter, ...],
        size: Size,
        dtype: DType,
        out: Array,
        part: Part,
    ) -> Output:
        name = chosen_type(dtype, out, self.offered)
        stored_as = NARROW_TYPES.get(name, name)
        law = self.typed[stored_as]
        values = self._read(given)
        shapes = [tuple(value.shape) for value in values if _parameters.is_array(value)]
        output = Output(out, name, _whole_shape(size, out, part, shapes), part)
        for shape in shapes:
            ends = zip(reversed(shape), reversed(output.shape), strict=False)
            if len(shape) > len(output.shape) or any(own not in (1, n) for own, n in ends):
                raise ValueError(
                    f"Output size {output.shape} is wanted, and a parameter cannot broadcast "
                    f"to that from shape {shape}"
                )
        if isinstance(cursor, LendingCursor):
            if part is not None:
                raise TypeError("this rng cannot make a part")
            values = [_parameters.on_host(value) for value in values]
            if values and not isinstance(values[0], _native.Weights):
                self._check_on_host(law, values)
            cursor.fill(self._name, values, output, threads)
            return output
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
        output.fill(write, threads, as_type=stored_as, via_copy=is_also_read)
        return output

    def _check_on_host(self, law: _native.Law, values: list[Parameter]) -> None:
        """Refuses what is on the host only if no stand-in for what is on a GPU makes it right."""
        held = [None if _parameters.is_on_gpu(value) else value for value in values]
        shape = _shape_on_host(values)
        choices = [
            _STAND_INS[whole]
            if value is None
            else [_parameters.spread(value, shape, Framework(value), whole=whole)]
            if _parameters.is_array(value)
            else [value]
            for value, (_, whole) in zip(held, self._parameters, strict=True)
        ]
        faults = []
        for given in itertools.product(*choices):
            try:
                return law.check(given, math.prod(shape))
            except _native.BadParameter as fault:
                faults.append(fault)
        raise faults[0]


def _shape_on_host(values: list[Parameter]) -> Shape:
    return np.broadcast_shapes(*(each.shape for each in values if isinstance(each, np.ndarray)))


def _index_into(own: Shape, broadcast: Shape, element: int) -> Shape:
    """Which entry of a parameter an element has."""
    index = np.unravel_index(element, broadcast)[len(broadcast) - len(own) :]
    return tuple(int(i) % length for i, length in zip(index, own, strict=True))


def _whole_shape(size: Size, out: Array, part: Part, shapes: list[Shape]) -> Shape | None:
    if size is not None:
        return shape_of(size)
    if part is not None:
        raise TypeError("part needs size, the whole array's")
    if out is not None:
        return tuple(out.shape)
    return np.broadcast_shapes(*shapes) if shapes else None


def _beside(output: Output, values: Array, *, whole: bool) -> _parameters.Spread:
    output.framework.check_reach(values)
    if backward := tuple(axis for axis in output.backward if -axis <= values.ndim):
        values = (framework_of(values) or Framework(values)).flipped(values, backward)
    return _parameters.spread(values, output.shape, output.framework, whole=whole)
