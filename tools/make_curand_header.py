"""Joins compat/curand/device, and the core's headers that it needs, into one with renamed names.

Programs define macros such as `B` or `radius` before they include curand_kernel.h, and NVRTC cannot
set a macro aside. So each name that is ours alone gets a prefix that no program uses.
"""

import re
from collections.abc import Iterator
from pathlib import Path

import generated_header

DEVICE = generated_header.INCLUDE.parent.parent / "compat/curand/device"
PARTS = ["draws.hpp", "mtgp32_draws.hpp", "philox_draws.hpp", "starts.hpp", "undocumented.hpp"]
MADE = "../../compat/curand/include/gridrand_curand/functions.h"

LANGUAGE = """
    alignas alignof asm auto bool break case char class const const_cast constexpr continue decltype
    default defined delete do double else enum explicit extern false float for friend if inline int
    long namespace noexcept nullptr operator private protected public reinterpret_cast return short
    signed sizeof static static_assert static_cast struct switch template this true typename
    unsigned using void volatile while
"""
ATTRIBUTES = "always_inline maybe_unused nodiscard noinline"
PLATFORM = """
    uint2 uint4 float2 float4 double2 double4 x y z w memcpy cos cosf erfcinv erfcinvf exp expf log
    logf sin sincospi sinf sqrt sqrtf fmax fmin threadIdx blockDim
"""
# Programs read and write these fields of the states.
FIELDS = """
    c ctr d direction_vectors i key output s1 s2 STATE v s k offset pIdx mask pos_tbl param_tbl
    temper_tbl single_temper_tbl sh1_tbl sh2_tbl
"""
KEPT = {*f"{LANGUAGE} {ATTRIBUTES} {PLATFORM} {FIELDS}".split()}
KEPT_STARTS = (
    "_",
    "boxmuller_",
    "curand",
    "mtgp32_kernel_params",
    "skipahead",
    "EXTRA_FLAG_",
    "QUALIFIERS",
    "GRIDRAND_FN",
    "GRIDRAND_VERSION",
)

TOKEN = re.compile(r'"(?:\\.|[^"\\\n])*"|\'.\'|\s*//.*|/\*.*?\*/|^#\w+|\d[\w.\']*|[A-Za-z_]\w*')


def renamed(token: str) -> str:
    if token.lstrip().startswith("/"):
        return ""
    is_ours = token.isidentifier() and token not in KEPT and not token.startswith(KEPT_STARTS)
    return f"gr_{token}" if is_ours else token


def lines_of(path: Path, seen: set[Path]) -> Iterator[str]:
    if path in seen:
        return
    seen.add(path)
    for line in path.read_text().splitlines():
        if found := re.match(r'#include (?:<gridrand/(.*)>|"(.*)")', line):
            target = generated_header.INCLUDE / found[1] if found[1] else path.parent / found[2]
            if target.suffix == ".hpp":
                yield from lines_of(target.resolve(), seen)
        elif line.startswith(("#include", "#pragma", "#error")):
            yield line.replace("#pragma once", "")
        else:
            yield TOKEN.sub(lambda token: renamed(token[0]), line)


def make() -> dict[str, str]:
    seen: set[Path] = set()
    lines = [line for part in PARTS for line in lines_of(DEVICE / part, seen) if line.strip()]
    heading = [
        f"// Made by tools/{Path(__file__).name}. Do not edit: its sources have the comments.",
        "// clang-format off",
        "#pragma once",
    ]
    return {MADE: "\n".join([*heading, *lines, ""])}


if __name__ == "__main__":
    generated_header.main(__doc__, make)
