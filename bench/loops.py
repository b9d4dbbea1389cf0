"""The loops of native/gpu_loops.cuh: their rows, and a table of the other generators in them."""

from collections.abc import Mapping

from rows import VALUES, Row

# The title, the key, and the aim of philox_sfc32 over cuRAND's default.
LOOPS = [
    ("words, rolled", "loop-words-rolled", 1.2),
    ("words, unrolled", "loop-words-unrolled", 1.0),
    ("words, lanes apart", "loop-words-apart", 0.8),
    ("normals, rolled", "loop-normals-rolled", 1.2),
    ("normals, unrolled", "loop-normals-unrolled", 1.08),
    ("normals, lanes apart", "loop-normals-apart", 1.0),
    ("darts", "loop-darts-unrolled", 0.9),
    ("option steps", "loop-steps-unrolled", 0.95),
]
DEFAULT = "cuRAND XORWOW"

ROWS = [Row(f"philox_sfc32: {title}", key, VALUES, aim, peer=DEFAULT) for title, key, aim in LOOPS]


def table(rates: Mapping[str, Mapping[str, float]]) -> list[tuple[str, ...]]:
    """The headings, and then a line for each generator that ROWS does not show."""
    columns = [
        {"gridrand Philox": rates[f"{key}-philox"]["gridrand"], **rates[key]} for _, key, _ in LOOPS
    ]
    others = sorted({who for column in columns for who in column} - {"gridrand", DEFAULT})
    return [
        (VALUES.name, *(title for title, _, _ in LOOPS)),
        *(
            (who, *(VALUES.show(column[who]) if who in column else "" for column in columns))
            for who in reversed(others)
        ),
    ]
