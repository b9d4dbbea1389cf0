"""Finds a call such as `np.random.normal()`. Numba compiles it, and no seed repeats it."""

import dis
import random
from types import CodeType, FunctionType, ModuleType

import numpy as np


def _line_in(code: CodeType, named: dict[str, object]) -> int | None:
    value = None
    for step in dis.get_instructions(code):
        if step.opname in ("LOAD_GLOBAL", "LOAD_DEREF"):
            value = named.get(step.argval)
        elif step.opname in ("LOAD_ATTR", "LOAD_METHOD") and isinstance(value, ModuleType):
            value = getattr(value, step.argval, None)
        else:
            value = None
        if isinstance(getattr(value, "__self__", None), np.random.RandomState | random.Random):
            return step.positions.lineno if step.positions else code.co_firstlineno
    inner = (_line_in(each, named) for each in code.co_consts if isinstance(each, CodeType))
    return next(filter(None, inner), None)


def refuse_other_draws(function: FunctionType) -> None:
    code = function.__code__
    cells = (cell.cell_contents for cell in function.__closure__ or ())
    named = function.__globals__ | dict(zip(code.co_freevars, cells, strict=True))
    if line := _line_in(code, named):
        raise TypeError(
            "draw from rng, since no seed of the run would repeat these numbers\n"
            f'File "{code.co_filename}", line {line}'
        )
