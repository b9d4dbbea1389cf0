"""What llvmlite's parser knows of an instruction but has no getter for. It comes from its text."""

import itertools
import re
from functools import cache
from typing import Any

from llvmlite import binding

from . import internals

CASTS = {"trunc", "zext", "sext", "fptrunc", "fpext", "bitcast"}
CASTS |= {"fptoui", "fptosi", "uitofp", "sitofp"}
ARITHMETIC = CASTS | {"add", "sub", "mul", "udiv", "sdiv", "urem", "srem", "and", "or", "xor"}
ARITHMETIC |= {"shl", "lshr", "ashr", "fneg", "fadd", "fsub", "fmul", "fdiv", "frem"}

# Constants that are zero, or may be.
ZEROS = {binding.ValueKind.constant_pointer_null, binding.ValueKind.constant_aggregate_zero}
ZEROS |= {binding.ValueKind.undef_value, binding.ValueKind.poison_value}

_LAYOUT = internals.layout()
_FLAGS = r"(?:(?:inbounds|nuw|nusw|samesign|nnan|ninf|nsz) )*"


def _field(pattern: str, value: Any) -> str:
    found = re.search(pattern, str(value))
    if found is None:
        raise NotImplementedError(str(value).strip())
    return found[1]


@cache
def _holder_of(type_: str) -> Any:
    return binding.parse_assembly(f"@holder = external global {type_}")


def _type_named(text: str) -> Any:
    return _holder_of(text).get_global_variable("holder").global_value_type


def members_of(kind: Any) -> list[Any]:
    """The types in a struct or an array."""
    return [next(iter(kind.elements))] * kind.element_count if kind.is_array else [*kind.elements]


def size_of(kind: Any) -> int:
    size: int = _LAYOUT.get_abi_size(kind)
    return size


def offset_of(kind: Any, member: int) -> int:
    if kind.is_array:
        return member * size_of(next(iter(kind.elements)))
    offset: int = _LAYOUT.get_element_offset(kind, member)
    return offset


def predicate(comparison: Any) -> str:
    return _field(rf"= [if]cmp {_FLAGS}(\w+)", comparison)


def alignment(access: Any) -> int:
    """The least that it states, of a load, a store, an alloca or a call."""
    return min(map(int, re.findall(r"\balign (\d+)", str(access))), default=1)


def allocated_type(alloca: Any) -> Any:
    return _type_named(_field(r"= alloca (.+?)(?:, i\d+ \d+)?, align", alloca))


def indexed_type(address: Any) -> Any:
    return _type_named(_field(rf"= getelementptr {_FLAGS}(.+?), ptr [%@a-z]", address))


def members(access: Any) -> list[int]:
    """The path of an extractvalue or an insertvalue."""
    return [int(each) for each in _field(r"((?:, \d+)+)(?:, !.*)?$", access).split(",")[1:]]


def expression(constant: Any) -> tuple[str, list[Any]]:
    """The opcode and the operands of one that depends on an address. Offsets are in bytes."""
    opcode = _field(r"^\S+ (\w+)", constant)
    start = r"\(i8, " if opcode == "getelementptr" else r"\("
    return opcode, _parsed(_field(rf"^[^(]*{start}(.*?)(?: to \w+)?\)$", constant))


def common_alignment(call: Any) -> int:
    """Of the pointers of a memset, a memcpy or a memmove, up to 8."""
    stated = (re.search(r"align (\d+)", each) for each in re.findall(r"\bptr [^%@]*", str(call)))
    return min(8, *(int(each[1]) if each else 1 for each in stated))


def cases(switch: Any, operands: list[Any]) -> list[tuple[int, Any]]:
    """Each value, without a sign, and its block."""
    values = re.findall(r"^\s*i(\d+) (\S+), label", str(switch), re.MULTILINE)
    values = [(bits, {"true": 1, "false": 0}.get(n, n)) for bits, n in values]
    blocks = [each for each in operands if each.value_kind == binding.ValueKind.basic_block]
    return [(int(n) % 2 ** int(bits), x) for (bits, n), x in zip(values, blocks, strict=True)]


def parts(constant: Any) -> list[Any]:
    """The members of a constant struct or array, or of the one that a global starts with."""
    text = str(constant)
    if constant.value_kind == binding.ValueKind.global_variable:
        text = _field(r" constant (\[.*(?:\]|\"|zeroinitializer))(?:, align \d+)?$", constant)
    type_ = text[: _end_of_type(text)]
    items = text.removeprefix(type_).strip()
    if items == "zeroinitializer":
        return []
    if items.startswith('c"'):
        pieces = re.findall(r"\\\\|\\..|.", items[2:-1])
        items = (
            f"[{', '.join(f'i8 {int(x[1:], 16) if len(x) == 3 else ord(x[0])}' for x in pieces)}]"
        )
    return _parsed(items[1:-1])


def _parsed(constants: str) -> list[Any]:
    (block,) = _using(constants).get_function("user").blocks
    return [*next(iter(block.instructions)).operands][:-1]


def _end_of_type(text: str) -> int:
    depths = itertools.accumulate((x in "[{") - (x in "]}") for x in text)
    return 1 + next(i for i, depth in enumerate(depths) if depth == 0)


@cache
def _using(constants: str) -> Any:
    """A module whose one call has these for operands."""
    named = {*re.findall(r'@(?:"[^"]*"|[-\w.$]+)', constants)}
    return binding.parse_assembly(
        "".join(f"{name} = external global i8\n" for name in named)
        + f"declare void @use(...)\ndefine void @user() {{\n"
        f"call void (...) @use({constants})\nret void\n}}"
    )
