"""The table of one fill at many sizes."""

import re
from collections import defaultdict
from collections.abc import Mapping

from rows import Unit


def table(rates: Mapping[str, dict[str, float]], unit: Unit) -> list[tuple[str, ...]]:
    """Headings, and a line for each size. Of several peers in a column, the fastest counts."""
    lines: defaultdict[int, dict[str, str]] = defaultdict(dict)
    for key, measured in rates.items():
        if found := re.fullmatch(r"size (\d+) (.*)", key):
            lines[int(found[1])][found[2]] = unit.show(max(measured.values()))
    columns = sorted(lines[min(lines)])
    return [
        (f"f32 values; {unit.name}", *columns),
        *((f"{size:,}", *(lines[size][each] for each in columns)) for size in sorted(lines)),
    ]
