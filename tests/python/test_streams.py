"""No two generators that should differ give the same words."""

import copy
import multiprocessing
import os
import pickle

import numpy as np
import pytest

from gridrand import Generator


def words_in_a_child(generators):
    ours, theirs = multiprocessing.Pipe()
    if (child := os.fork()) == 0:
        try:
            theirs.send([each.bytes(16) for each in generators])
        finally:
            os._exit(0)
    theirs.close()
    found = ours.recv()
    os.waitpid(child, 0)
    return found


def test_a_forked_child_gets_new_keys_for_those_that_the_system_gave():
    rng = Generator(engine="chacha20")
    child = rng.spawn(1)[0]
    secret = [rng, child, child.spawn(1)[0], copy.copy(child), copy.deepcopy(rng)]
    secret.append(np.random.Generator(Generator(engine="chacha20").bit_generator))
    first, second = words_in_a_child(secret), words_in_a_child(secret)
    own = [each.bytes(16) for each in secret]
    assert len({*first, *second}) == 2 * len(secret)
    assert not {*first, *second} & {*own}


def test_a_forked_child_keeps_a_key_or_a_seed_that_the_user_gave():
    keyed = Generator(engine="chacha20", key=bytes(32))
    stored = Generator.from_string(Generator(engine="chacha20").to_secret_string())
    given = [keyed, keyed.spawn(1)[0], stored, Generator(1)]
    assert words_in_a_child(given) == [each.bytes(16) for each in given]


def through_state(rng):
    fresh = Generator(0)
    fresh.bit_generator.state = rng.bit_generator.state
    return fresh


@pytest.mark.parametrize(
    "restored",
    [
        lambda rng: Generator.from_string(rng.to_string()),
        lambda rng: pickle.loads(pickle.dumps(rng)),
        through_state,
    ],
)
def test_a_restored_generator_spawns_the_children_that_come_next(restored):
    rng = Generator(1234)
    rng.spawn(3)
    assert restored(rng).spawn(1)[0].seed == rng.spawn(1)[0].seed


def test_to_go_back_does_not_bring_children_back():
    rng = Generator(1234)
    state = rng.bit_generator.state
    first = rng.spawn(1)[0].seed
    rng.bit_generator.state = state
    assert rng.spawn(1)[0].seed != first
    rng.bit_generator.state = Generator(5).bit_generator.state
    assert rng.spawn(1)[0].seed == Generator(5).spawn(1)[0].seed


def test_a_text_has_the_count_of_children_only_once_there_are_some():
    rng = Generator(1234)
    place = "philox:00000000000004d2:0000000000000000:0000000000000000"
    assert rng.to_string() == f"gridrand:1:{place}"
    rng.spawn(17)
    assert rng.to_string() == f"gridrand:2:{place}:0000000000000011"
    with pytest.raises(ValueError, match="count of children"):
        Generator.from_string(f"gridrand:2:{place}")


@pytest.mark.parametrize(
    "children", [lambda rng: rng.spawn(4000), lambda rng: map(rng.derive, range(4000))]
)
def test_the_bits_of_xorwows_children_are_unrelated(children):
    words = np.array([each.bits(6, np.uint32) for each in children(Generator(1, engine="xorwow"))])
    bits = np.unpackbits(words.view(np.uint8), axis=1)
    assert np.abs(np.corrcoef(bits.T) - np.eye(192)).max() < 0.08
