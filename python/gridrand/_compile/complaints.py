"""Numba's pages of complaint, cut down to the user's line and the reason."""

import contextlib
import dis
import linecache
import os
import re
from collections.abc import Iterator
from types import FunctionType

from .advice import reworded
from .faults import Place

_COLOURS = re.compile(r"\x1b\[[\d;]*m")
_PLACE = re.compile(r'File "(.+?)", line (\d+)|During: .* at (.+?) \((\d+)\)')
_NOT_OWN = re.compile(r"gridrand/(_compile|monte_carlo)/|-packages/numba")
_OWN_REASON = re.compile(
    r"(?:a specific error:\s*\w+: |failure for literal arguments:\s*)"
    r"(?:Failed in .*\s*|- Resolution failure .*\s*)*(.*)"
)
_REASON = re.compile(r"(?:Failed in .*\s*)*(.*(?:\s+>>> .*)?)")


def _place_in(text: str, function: FunctionType) -> Place:
    places = [(found[1] or found[3], int(found[2] or found[4])) for found in _PLACE.finditer(text)]
    # Numba gives a file's path from the current folder.
    own = [(os.path.abspath(file), line) for file, line in places if not _NOT_OWN.search(file)]
    code = function.__code__
    if unknown := re.search(r"name '(\w+)' is not defined", text):  # which comes with no place
        uses = (each.positions for each in dis.get_instructions(code) if each.argval == unknown[1])
        own += [(code.co_filename, each.lineno) for each in uses if each and each.lineno]
    return Place(*own[0]) if own else Place(code.co_filename, code.co_firstlineno)


@contextlib.contextmanager
def complaining(function: FunctionType, where: str = "") -> Iterator[None]:
    """Turns any error into a TypeError of three lines."""
    try:
        yield
    except Exception as error:
        text = _COLOURS.sub("", str(error)).strip()
        file, line = getattr(error, "place", None) or _place_in(text, function)
        reasons = _OWN_REASON.findall(text) or _REASON.findall(text)[:1]
        reason = " ".join(reasons[-1].replace(">>>", "").split()) or type(error).__name__
        raise TypeError(
            f"{function.__name__} cannot be compiled{where}: {reworded(reason)}\n"
            f'  File "{file}", line {line}\n    {linecache.getline(file, line).strip()}'.rstrip()
        ) from error
