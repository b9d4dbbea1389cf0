"""Values that the package makes by itself from the library's."""

import hashlib

import numpy as np
import pytest

from gridrand import Generator
from helpers import FROZEN

ODDS = np.arange(1, 51) / 1275
FILTERS = {"top_k": 600, "top_p": 0.9, "min_p": 0.3}


@pytest.mark.parametrize(
    ("call", "wanted"),
    [
        (lambda rng: rng.choice(50, 30, replace=False), "cafdb50ec2bd13d4"),
        (lambda rng: rng.choice(50, 30, replace=False, p=ODDS), "1d7eb07bde215256"),
        (lambda rng: rng.choice(50, 30, p=ODDS), "7df540c93a7afd7d"),
        (lambda rng: rng.integers(np.arange(50), 10**6), "e845efc38edf76af"),
        (lambda rng: rng.exponential(3.3, 50, "float32"), "8a8f61a7e076c7ce"),
        (lambda rng: rng.multinomial(1000, [0.2, 0.3, 0], 9), "a1c4fc33c9fb122c"),
        (lambda rng: rng.dirichlet([5, 0, 3, 0], 9), "9c4309cb944ef18a"),
        (lambda rng: rng.sample_logits(np.outer(ODDS, np.arange(999) % 77)), "dd5d48d8cccd6d47"),
        (
            lambda rng: np.array(
                rng.sample_logits(
                    np.outer(ODDS, np.arange(999) % 77), return_log_prob=True, **FILTERS
                )
            ),
            "2d35486573d96c1e",
        ),
        (
            lambda rng: rng.multivariate_normal(ODDS, np.minimum.outer(ODDS, ODDS), 9),
            "ede699abc48d6f13",
        ),
        (lambda rng: rng.permuted(ODDS.reshape(2, 25), axis=1), "16ca7f302ab23317"),
        (lambda rng: rng.spawn(3)[2].bits(50), "43bdc0ead5a3407a"),
        (
            lambda _: Generator(key=bytes(32), engine="chacha20").spawn(3)[2].bits(50),
            "0eb7081cc50e63a2",
        ),
    ],
)
def test_values_are_frozen(call, wanted):
    assert hashlib.sha256(call(Generator(7)).tobytes()).hexdigest()[:16] == wanted, FROZEN
