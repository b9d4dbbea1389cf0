"""The C++ of LLVM's operators and intrinsics, and of the functions in Numba's run-time library.

In each, {0}, {1} and {2} are the operands, {s0} and so on the same with a sign, and {bits} is the
width of the first. lowered.hpp and scratch.hpp have what they call.
"""

from .same_bits import names_of

_SIGNS = {"add": "+", "sub": "-", "mul": "*", "and": "&", "or": "|", "xor": "^", "shl": "<<"}
_SIGNS |= {"udiv": "/", "urem": "%", "lshr": ">>"}
_ORDERS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_OPPOSITES = {"lt": ">=", "le": ">", "gt": "<=", "ge": "<", "ne": "=="}

OPERATORS = {name: f"{{0}} {sign} {{1}}" for name, sign in _SIGNS.items()}
OPERATORS |= {f"f{name}": OPERATORS[name] for name in ("add", "sub", "mul")}
OPERATORS |= {"fdiv": "{0} / {1}", "frem": "fmod({0}, {1})", "fneg": "-{0}"}
OPERATORS |= {"sdiv": "{s0} / {s1}", "srem": "{s0} % {s1}", "ashr": "{s0} >> {1}"}
OPERATORS |= {"select": "{0} ? {1} : {2}", "sext": "{s0}", "sitofp": "{s0}", "fptosi": "(i64){0}"}
OPERATORS |= dict.fromkeys(("trunc", "zext", "fptrunc", "fpext", "uitofp", "freeze"), "{0}")
OPERATORS |= dict.fromkeys(("fptoui", "ptrtoint", "inttoptr"), "(u64){0}")

INTEGER_TESTS = {
    prefix + name: f"{{{view}0}} {sign} {{{view}1}}"
    for name, sign in _ORDERS.items()
    for prefix, view in ([("", "")] if name in ("eq", "ne") else [("u", ""), ("s", "s")])
}
REAL_TESTS = {f"o{name}": f"{{0}} {sign} {{1}}" for name, sign in _ORDERS.items()}
REAL_TESTS |= {f"u{name}": f"!({{0}} {sign} {{1}})" for name, sign in _OPPOSITES.items()}
REAL_TESTS |= {"one": "{0} < {1} || {0} > {1}", "ueq": "!({0} < {1} || {0} > {1})"}
REAL_TESTS |= {"ord": "{0} == {0} && {1} == {1}", "uno": "{0} != {0} || {1} != {1}"}

_INTRINSICS = {
    "smin": "{s0} < {s1} ? {0} : {1}",
    "smax": "{s0} > {s1} ? {0} : {1}",
    "umin": "{0} < {1} ? {0} : {1}",
    "umax": "{0} > {1} ? {0} : {1}",
    "scmp": "({s0} > {s1}) - ({s0} < {s1})",
    "ucmp": "({0} > {1}) - ({0} < {1})",
    "abs": "{s0} < 0 ? 0 - {0} : {0}",
    "usub.sat": "{0} > {1} ? {0} - {1} : 0",
    "uadd.sat": "{0} > ({mask} ^ {1}) ? {mask} : {0} + {1}",
    "fshl": "{0} << {2} % {bits} | {1} >> 1 >> ({bits} - 1 - {2} % {bits})",
    "fshr": "{1} >> {2} % {bits} | {0} << 1 << ({bits} - 1 - {2} % {bits})",
    "ctpop": "ones_in({0})",
    "ctlz": "{bits} - width_of({0})",
    "cttz": "ones_in(~{0} & ({0} - 1) & {mask})",
    "bswap": "reversed<{bits}, 8>({0})",
    "bitreverse": "reversed<{bits}, 1>({0})",
    "minnum": "fmin({0}, {1})",
    "maxnum": "fmax({0}, {1})",
    "nearbyint": "rint({0})",
    "roundeven": "rint({0})",
    "is.fpclass": "(class_of({0}) & {1}) != 0",
    "memset": "set_bytes<{unit}>({0}, {1}, {2})",
    "memcpy": "move_bytes<{unit}>({0}, {1}, {2})",
    "memmove": "move_bytes<{unit}>({0}, {1}, {2})",
}
_INTRINSICS |= {
    f"u{x}.with.overflow": f"u{x}<{{bits}}>({{0}}, {{1}})" for x in ("add", "sub", "mul")
}
_INTRINSICS |= {
    f"s{x}.with.overflow": f"s{x}<{{bits}}>({{s0}}, {{s1}})" for x in ("add", "sub", "mul")
}
_INTRINSICS |= dict.fromkeys(("assume", "lifetime", "experimental.noalias", "stackrestore"), "")
_INTRINSICS |= {"trap": ""}  # the end of its block notes the fault
_INTRINSICS |= {"stacksave": "0"}  # each alloca has room of its own

# IEEE 754 leaves these one answer, so CUDA's are the CPU's.
_EXACT = dict.fromkeys(("fabs", "sqrt", "floor", "ceil", "trunc", "rint", "round"), "{0}")
_EXACT |= dict.fromkeys(("copysign", "fmod", "nextafter"), "{0}, {1}")
_EXACT |= {"fma": "{0}, {1}, {2}", "ldexp": "{0}, (int){1}", "frexp": "{0}, (int*){1}"}

_RUN_TIME = {"NRT_incref": "heap.hold({0})", "NRT_decref": "heap.release({0})"}
_RUN_TIME |= {"NRT_MemInfo_data_fast": "heap.data_of({0})"}
_RUN_TIME |= {"NRT_MemInfo_varsize_realloc": "heap.resize({0}, {1})"}
_RUN_TIME |= {
    f"NRT_MemInfo_{name}": "heap.allocate({0})"
    for name in ("alloc", "alloc_aligned", "alloc_dtor", "new_varsize", "new_varsize_dtor")
}
_RUN_TIME |= {"NRT_Allocate": "heap.allocate_data({0})", "NRT_Free": "heap.release_data({0})"}


def call_of(symbol: str) -> str | None:
    if symbol in _RUN_TIME:
        return _RUN_TIME[symbol]
    for name in names_of(symbol) & _EXACT.keys():
        return f"{name}({_EXACT[name]})"
    found = (text for name, text in _INTRINSICS.items() if f"{symbol}.".startswith(f"llvm.{name}."))
    return next(found, None)
