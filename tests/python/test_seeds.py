"""NumPy's kinds of seed."""

import numpy as np
import pytest
from numpy.random import SeedSequence

from gridrand import Generator, default_rng
from helpers import FROZEN


@pytest.mark.parametrize("number", [0, 5, 2**32, 2**64 - 1])
def test_one_integer_of_64_bits_is_the_seed_itself(number):
    as_array = np.array([number], np.uint64)
    for given in (number, as_array[0], as_array.reshape(()), [number], as_array):
        assert default_rng(given).seed == Generator(given).seed == number, FROZEN
    assert default_rng(SeedSequence(number)).seed == number, FROZEN


@pytest.mark.parametrize(
    ("seed", "wanted"),
    [
        (2**64, 8649202198168436674),
        (2**200 + 1, 3464700424427652501),
        ([1, 2], 15529898885419721899),
        ([5, 0], 12631478326263854183),
        (SeedSequence(5).spawn(2)[1], 6924645418555453511),
        (SeedSequence(5, pool_size=8), 988327727830426153),
    ],
)
def test_other_seeds_are_hashed_by_a_seed_sequence(seed, wanted):
    sequence = seed if isinstance(seed, SeedSequence) else SeedSequence(seed)
    rng = default_rng(seed)
    assert (rng.seed, rng.sequence, rng.engine) == (wanted, 0, "philox"), FROZEN
    assert rng.seed == default_rng(sequence).seed == sequence.generate_state(1, np.uint64)[0]


def test_a_list_may_be_of_any_kind():
    kinds = [(1, 2), range(1, 3), np.int8([1, 2]), np.uint64([[1], [2]]), [1, [np.int32(2)]]]
    assert {default_rng(each).seed for each in kinds} == {default_rng([1, 2]).seed}


def test_a_generator_of_numpys_gives_its_next_bits():
    for given in (np.random.PCG64(1), np.random.Generator(np.random.PCG64(1))):
        seeds = [default_rng(given).seed for _ in range(2)]
        assert seeds == np.random.PCG64(1).random_raw(2).tolist(), FROZEN
    assert default_rng(np.random.RandomState(1)).seed == 18394812951614845989, FROZEN


def test_no_seed_is_a_new_one_that_can_be_recorded():
    rng = default_rng()
    assert rng.seed != default_rng().seed
    assert default_rng(rng.seed).random() == rng.random()


@pytest.mark.parametrize(
    ("seed", "kind"),
    [
        (-1, ValueError),
        ([1, -2], ValueError),
        (1.0, TypeError),
        ([1, 2.0], TypeError),
        (np.ones(2), TypeError),
        (np.array(1.0), TypeError),
        ("12", TypeError),
        (b"12", TypeError),
        ({1, 2}, TypeError),
        ([None], TypeError),
        (np.random.PCG64, TypeError),
    ],
)
def test_a_wrong_seed_is_named(seed, kind):
    with pytest.raises(kind, match="seed must"):
        default_rng(seed)
