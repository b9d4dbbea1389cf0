"""Writes the headers that the table generators make, or checks that they are current."""

import argparse
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

INCLUDE = Path(__file__).resolve().parent.parent / "include" / "gridrand"


def header(tool: str, include: str, body: str) -> str:
    """A whole header around `body`, which stands in gridrand::detail."""
    return (
        f"// Made by tools/{tool}. Do not edit: released values depend on every digit.\n"
        "// clang-format off\n"
        "#pragma once\n\n"
        f"#include <gridrand/{include}>\n\n"
        "namespace gridrand::detail {\n\n"
        f"{body}\n"
        "}  // namespace gridrand::detail\n"
    )


def lines(items: Iterable[str], per_line: int, indent: int) -> str:
    """The items of an initialiser list, `per_line` to a line."""
    listed = list(items)
    groups = (listed[i : i + per_line] for i in range(0, len(listed), per_line))
    return "".join(" " * indent + ", ".join(group) + ",\n" for group in groups)


def main(description: str | None, make: Callable[[], Mapping[str, str | bytes]]) -> None:
    """Runs a generator whose `make` returns each file by its path from include/gridrand."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--check", action="store_true", help="compare instead of writing")
    check = parser.parse_args().check
    for name, made in make().items():
        path = INCLUDE / name
        contents = made.encode() if isinstance(made, str) else made
        if not check:
            path.write_bytes(contents)
        elif path.read_bytes() != contents:
            sys.exit(f"{path} is not what {Path(sys.argv[0]).name} makes")
