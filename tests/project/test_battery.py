"""The streams that the batteries judge are the ones that the documents describe."""

import subprocess

import numpy as np
import pytest

from helpers import BUILD, SEEDED_ENGINES, generate
from oracle.engines import WORD, halves, philox_block
from oracle.source import Source

SEED = 1234


def first_words(engine, stream, count):
    with subprocess.Popen(
        [BUILD / "bin/battery", "raw", engine, stream], stdout=subprocess.PIPE
    ) as feeder:
        words = np.frombuffer(feeder.stdout.read(4 * count), "<u4").tolist()
    assert feeder.returncode == 0
    return words


def bits(arguments):
    return [int(word) for word in generate(f"bits {arguments}").split()]


@pytest.mark.parametrize("engine", SEEDED_ENGINES)
def test_sequences_and_seeds(engine):
    usual = f"--engine {engine} --seed {SEED}"
    assert first_words(engine, "one-sequence", 9) == bits(f"{usual} --count 9")
    assert first_words(engine, "sequences", 2048) == bits(f"{usual} --count 2 --columns 1024")
    fifth_neighbour = bits(f"--engine {engine} --seed {SEED + 5} --count 2")
    assert first_words(engine, "seeds", 2048)[5::1024] == fifth_neighbour


def test_run_starts():
    words = bits(f"--engine philox-sfc32 --seed {SEED} --count 2052")
    wanted = words[:4] + words[1024:1028] + words[2048:]
    assert first_words("philox-sfc32", "run-starts", 12) == wanted


def test_derived_seeds():
    low, high, *_ = philox_block((0, 0x80000000, *halves(2)), SEED)
    wanted = bits(f"--seed {high * WORD + low} --count 4")
    assert first_words("philox", "derived-seeds", 12)[8:] == wanted


def test_retries():
    source = Source("philox", SEED, 0, 0)
    wanted = [word for at in range(3) for j in range(2) for word in source.retry_block(at, j)]
    assert first_words("philox", "retries", 24) == wanted


def test_normals_map_back_to_their_high_words():
    assert first_words("philox", "normals", 100) == bits(f"--seed {SEED} --count 200")[::2]
