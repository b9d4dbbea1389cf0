"""Hashes of what has been released. The other tests hold the library to these files and numbers."""

import hashlib
import json
import re

import pytest

from helpers import FROZEN, ROOT, generate
from oracle import shares, student
from oracle.engines import philox


def digest(content):
    return hashlib.sha256(content).hexdigest()[:16]


@pytest.mark.parametrize(
    ("answers", "digests", "wanted"),
    [(439, 6, "96f10f0b2ead351b"), (763, 8, "0297917a3fe38b52")],
    ids=["0.1", "0.2"],
)
def test_the_released_known_answers_are_untouched(answers, digests, wanted):
    table = (ROOT / "src/known_answers/table.hpp").read_bytes()
    rows = re.findall(rb'^\{".*', table, re.MULTILINE)[:answers]
    others = re.findall(rb"^inline constexpr u64 .*", table, re.MULTILINE)[:digests]
    assert digest(b"".join(rows + others)) == wanted, FROZEN


@pytest.mark.parametrize(
    ("pattern", "wanted"),
    [
        ("tests/project/checkpoints/1-*", "9e54c9f2e3db531b"),
        ("tests/monte_carlo/stored/1-*", "b2db5f463a43145d"),
        ("tests/monte_carlo/stored/2-[ap]*", "7f8532db909426e3"),
        ("tests/monte_carlo/stored/2-[mq]*", "889f6bc672bfed11"),
        ("tests/monte_carlo/stored/3-*", "d0a00e4ae7f526b6"),
        ("tests/monte_carlo/stored/target-1.bin", "024d7a11a9907029"),
        ("shares/tests/images/stored/1/**/*.png", "b3216284aa8fdb62"),
        ("shares/tests/images/stored/pages-*/*.pdf", "aa8bff08c8800f02"),
        ("tests/python/first.pickle", "9a2cdac94caa48a1"),
        ("tests/python/second.pickle", "7f9633b30d5af997"),
        ("tests/python/result.pickle", "4b6c6781f67915a0"),
        ("tests/python/broken-off.checkpoint", "ac5acda5cfdbf8c4"),
        ("tests/python/stored/2-*", "cb8c214e2b11b3bc"),
        ("tests/python/stored/3-*", "623b282383f44147"),
    ],
)
def test_the_stored_files_are_untouched(pattern, wanted):
    paths = sorted(ROOT.glob(pattern))
    assert digest(b"".join(path.read_bytes() for path in paths)) == wanted, FROZEN


@pytest.mark.parametrize(
    ("call", "wanted"),
    [
        ("sobol --dimensions 21201 --count 3 --offset 1e9 --seed 7", "1cd978a16f80153d"),
        ("sobol --dimensions 21201 --count 3 --offset 1e9 --scramble none", "a9728e7b0c8d1602"),
        ("sobol --dimensions 300 --count 99 --type f32 --seed 7 --sequence 2", "548de49ac6be8bfb"),
        ("permutation --size 1000 --seed 7 --engine xorwow", "880d665734e13175"),
    ],
)
def test_points_and_orders(call, wanted):
    assert digest(generate(f"{call} --format raw")) == wanted, FROZEN


@pytest.mark.parametrize("name", ["1-plain", "1-sobol"])
def test_the_specification_gives_the_frozen_intervals(name):
    record = json.loads((ROOT / f"tests/project/checkpoints/{name}.json").read_text())
    found = record["result"]
    first = next(iter(found["outputs"].values()))
    controls = int(record["example"] == "asian-option")
    degrees = (32 if name == "1-sobol" else found["count"]) - 1 - controls
    reach = found["std_error"] * student.bound(0.95, degrees)
    assert (first["low"], first["high"]) == (found["mean"] - reach, found["mean"] + reach), FROZEN


def noise(seed):
    words = philox(seed, 0, 0)
    return [[next(words) & 1 for _ in range(19)] for _ in range(3)]


def test_the_specification_gives_the_frozen_shares():
    """The hash is that of share_values.are_frozen, in shares/tests/split_test.cpp."""
    schemes = [("covers", 2, 2)]
    for n in range(2, 9):
        schemes += [(kind, k, n) for k in range(2, n + 1) for kind in ("blocks", "same-size")]
    found = 0xCBF29CE484222325
    for scheme in schemes:
        key = (1).to_bytes(32, "little")
        for share in shares.split(key, *scheme, noise(2), (noise(101), noise(102))):
            for pixel in share:
                found = (found ^ pixel) * 0x100000001B3 % 2**64
    assert found == 11565305228517279137, FROZEN
