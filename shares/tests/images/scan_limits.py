"""Measures how much of each fault `stack --clean` bears, for the table in spec/shares.md.

    PYTHONPATH=tests python shares/tests/images/scan_limits.py CELL_MM SETS [--same-size | --covers]

Each fault grows, on top of the ordinary ones, until a set of two full pages is refused.
"""

import os
import sys
import tempfile

from scanner import rendered, scanned, some_faults, without_codes
from sheets import attempt, ink_of, noise, save, split, stack

LADDERS = {
    "blur": [0.1, 0.15, 0.2, 0.25, 0.3, 0.4],
    "spread": [0.06, 0.1, 0.15, 0.2, 0.25],
    "drift": [0.1, 0.15, 0.2, 0.3, 0.4],
    "speck": [0.3, 0.5, 0.7, 1, 1.5],
}


def outcome(pages, secret, flags, seed, fault):
    names = [
        scanned(page, f"{i}.jpg", some_faults(2 * seed + i, dpi=300, **{"speck": 0.3} | fault))
        for i, page in enumerate(pages)
    ]
    result = attempt(
        "stack --clean --force --output x.png --threshold 2 --shares 2", *flags, *names
    )
    if result.returncode != 0:
        return result.stderr.decode().strip()
    return "exact" if (ink_of("x.png") == secret).all() else "WRONG"


def measure(cell_mm, sets, *flags):
    picture = save("a.png", noise(880, 1060))
    covers = [picture, picture] if "--covers" in flags else []
    split(f"{picture} --pdf --cell-mm {cell_mm}", *flags, *covers)
    secret = stack(flags="--clean")
    new = [rendered(f"out/share-{number}.pdf") for number in (1, 2)]
    for kind, pages in [("barcode", new), ("none", [without_codes(page) for page in new])]:
        for name, ladder in LADDERS.items():
            borne, cause = 0, None
            for amount in ladder:
                ends = (outcome(pages, secret, flags, i, {name: amount}) for i in range(int(sets)))
                if cause := next((end for end in ends if end != "exact"), None):
                    break
                borne = amount
            print(f"{kind}: {name} {borne}; then {cause}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        measure(*sys.argv[1:])
