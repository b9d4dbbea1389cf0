import io

import numpy as np
import pytest
from scipy.stats import qmc

from helpers import assert_one_line, generate, gridrand
from oracle.quasi import coordinate


def points(arguments):
    return np.load(io.BytesIO(generate(f"sobol {arguments} --format npy")))


@pytest.mark.parametrize(("dimensions", "skip", "count"), [(21201, 0, 128), (5, 2**20 - 3, 300000)])
def test_plain_points_equal_scipys(dimensions, skip, count):
    theirs = qmc.Sobol(dimensions, scramble=False)
    if skip:
        theirs.fast_forward(skip)
    ours = points(f"--dimensions {dimensions} --scramble none --offset {skip} --count {count}")
    assert np.array_equal(ours, theirs.random(count))


@pytest.mark.parametrize(("width", "first"), [(32, 0), (32, 2**32 - 3), (64, 2**64 - 3)])
@pytest.mark.parametrize("scrambling", [None, (7, 2**40 + 1)])
def test_points_are_the_oracles(width, first, scrambling):
    flags = "--seed {} --sequence {}".format(*scrambling) if scrambling else "--scramble none"
    ours = points(f"--dimensions 21201 --type u{width} --offset {first} --count 3 {flags}")
    for d in [*range(40), *range(21200, 40, -997)]:
        wanted = [coordinate(first + i, d, scrambling) >> 64 - width for i in range(3)]
        assert ours[:, d].tolist() == wanted


def test_text_has_a_row_for_each_point():
    assert (
        generate("sobol --dimensions 2 --scramble none --count 3") == b"0 0\n0.5 0.5\n0.75 0.25\n"
    )


def test_a_seed_from_the_os_is_shown():
    first = gridrand("generate sobol --count 4")
    assert generate(f"sobol --count 4 --seed {first.stderr.split()[1].decode()}") == first.stdout


def test_the_gpu_changes_no_point(gpu):
    call = "--dimensions 1000 --seed 3 --offset 77 --count 5000 --device"
    assert np.array_equal(points(f"{call} cuda"), points(f"{call} cpu"))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("", "--count is required"),
        ("--count 1 --dimensions 0", "--dimensions must be from 1 to 21201"),
        ("--count 1 --dimensions 21202", "--dimensions must be from 1 to 21201"),
        ("--count 1 --scramble yes", 'owen or none, not "yes"'),
        ("--count 1 --columns 2", "--dimensions, not --columns"),
        ("--count 1 --engine xorwow", "philox only"),
        (f"--count 2 --type f32 --offset {2**32 - 1}", "past the end"),
        (f"--count 2 --offset {2**64 - 1}", "past the end"),
    ],
)
def test_a_wrong_call_is_named(flags, cause):
    assert_one_line(gridrand(f"generate sobol {flags}"), 2, cause)
