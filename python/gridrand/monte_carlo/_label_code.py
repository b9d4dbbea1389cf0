"""What a function's code says, and which names it reads and writes."""

import ast
import bisect
import contextlib
import dis
import functools
import linecache
from collections.abc import Iterator
from types import CodeType
from typing import Any, NamedTuple

# A variable, and the attributes and constant keys that lead on from it. None is any item.
Path = tuple[str | None, ...]

_CHANGING_METHODS = {"append", "appendleft", "extend", "insert", "add", "update", "setdefault"}
_CHANGING_METHODS |= {"pop", "popleft", "clear"}
_REFLECTION = {"getattr", "vars", "__dict__", "asdict", "astuple"}
_UNSAID = {"annotation", "returns", "type_comment", "kind", "ctx"}
# These depend on where lines break, and on whether imports were compiled with the function.
_PADDING = {"NOP", "EXTENDED_ARG", "PUSH_NULL"}


class Reading(NamedTuple):
    text: str
    globals: set[str]
    attributes: set[str]  # those that it reads, and "getattr" if it may read any
    writes: set[Path]


def _within(code: CodeType) -> Iterator[CodeType]:
    yield code
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _within(inner)


def _steps_of(code: CodeType) -> Iterator[dis.Instruction]:
    return (step for each in _within(code) for step in dis.get_instructions(each))


def globals_in(code: CodeType) -> set[str]:
    return {step.argval for step in _steps_of(code) if step.opname == "LOAD_GLOBAL"}


def _bytecode_of(code: CodeType) -> Iterator[object]:
    for each in _within(code):
        steps = [step for step in dis.get_instructions(each) if step.opname not in _PADDING]
        offsets = [step.offset for step in steps]
        for step in steps:
            yield step.opname.replace("LOAD_METHOD", "LOAD_ATTR")
            if step.opcode in dis.hasjrel:
                yield bisect.bisect_left(offsets, step.argval)
            elif isinstance(step.argval, frozenset):
                yield sorted(map(repr, step.argval))
            elif not isinstance(step.argval, CodeType):
                yield repr(step.argval)


def _syntax_of(node: ast.FunctionDef | ast.Lambda) -> Iterator[object]:
    """Without docstrings and annotations, and the empty fields of which each Python has more."""
    given = node.args
    pending: list[Any] = [node.body, given.posonlyargs + given.args, given.vararg, given.kwonlyargs]
    while pending:
        if isinstance(part := pending.pop(), list):
            said = [x for x in part if type(x) is not ast.Expr or type(x.value) is not ast.Constant]
            yield len(said)
            pending += said
        elif isinstance(part, ast.AST):
            yield type(part).__name__
            pending += (x for name, x in ast.iter_fields(part) if name not in _UNSAID and x != [])
        else:
            yield part


@functools.lru_cache(maxsize=16)
def _definitions(source: str) -> list[tuple[CodeType, list[ast.FunctionDef | ast.Lambda]]]:
    """Each function of a file, with the definitions that start on its line."""
    by_line: dict[int, list[ast.FunctionDef | ast.Lambda]] = {}
    with contextlib.suppress(SyntaxError, ValueError, RecursionError):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.FunctionDef | ast.Lambda):
                first = min(each.lineno for each in [node, *getattr(node, "decorator_list", ())])
                by_line.setdefault(first, []).append(node)
        codes = _within(compile(source, "", "exec", dont_inherit=True))
        return [(code, by_line.get(code.co_firstlineno, [])) for code in codes]
    return []


def _text_of(code: CodeType) -> list[object]:
    """Syntax holds for every Python, but a file may have been edited since it was imported."""
    bytecode = list(_bytecode_of(code))
    linecache.checkcache(code.co_filename)
    known = _definitions("".join(linecache.getlines(code.co_filename)))
    for twin, nodes in sorted(known, key=lambda x: abs(x[0].co_firstlineno - code.co_firstlineno)):
        if twin.co_name == code.co_name and len(nodes) == 1 and [*_bytecode_of(twin)] == bytecode:
            return list(_syntax_of(nodes[0]))
    return [code.co_varnames, *bytecode]


def _writes_of(code: CodeType) -> Iterator[Path]:
    """The instructions that make up `a.b["c"]` all start where `a` does, and end further on."""
    paths: dict[object, tuple[object, Path]] = {}
    key, fused = None, ""
    for step in _steps_of(code):
        op, name = step.opname, step.argval
        line, end_line, column, end_column = step.positions or dis.Positions()
        start, end = (line, column), (end_line, end_column)
        if "FAST" in op and isinstance(name, tuple):  # two in one, at the first one's place
            name, fused = name
        if op in ("LOAD_GLOBAL", "LOAD_DEREF") or op.startswith("LOAD_FAST"):
            paths[start] = end, (name,)
        elif op in ("STORE_GLOBAL", "STORE_DEREF") or op.startswith("STORE_FAST"):
            yield (name,)
        elif op.endswith(("_ATTR", "_METHOD", "_SUBSCR", "STORE_SLICE")) or step.argrepr == "[]":
            last_end, path = paths.get(start, (None, (fused,)))
            if end != last_end:  # else `+=` is storing what it has loaded
                path = (*path, name if isinstance(name, str) else key)
            paths[start] = end, path
            if op.startswith("STORE"):
                yield path
            elif name in _CHANGING_METHODS:
                yield (*path[:-1], None)
        if op != "COPY":
            key = name if op == "LOAD_CONST" and isinstance(name, str) else None


def reading_of(code: CodeType) -> Reading:
    loads = ("LOAD_ATTR", "LOAD_METHOD", "LOAD_SUPER_ATTR")
    attributes = {step.argval for step in _steps_of(code) if step.opname in loads}
    names = globals_in(code) | {x.argval for x in _steps_of(code) if x.opname == "STORE_GLOBAL"}
    if _REFLECTION & (names | attributes):
        attributes.add("getattr")
    plain = {name for name in attributes if not name.startswith("__")}
    return Reading(ascii(_text_of(code)), names, plain, set(_writes_of(code)))
