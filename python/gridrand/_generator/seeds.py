"""From NumPy's kinds of seed to the library's 64 bits, and from a seed or a key to a cursor."""

import operator
import os
from collections.abc import Sequence
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.random.bit_generator import ISeedSequence
from numpy.typing import NDArray

from .. import _native
from .._arrays import private
from .._arrays.arguments import word64

Seed: TypeAlias = (
    SupportsIndex
    | Sequence[SupportsIndex]
    | NDArray[np.integer[Any]]
    | ISeedSequence
    | np.random.BitGenerator
    | np.random.Generator
    | np.random.RandomState
    | None
)

_KEY_BYTES = 32
os.register_at_fork(after_in_child=_native.after_fork)


def bits_inside(seed: Seed) -> Any:  # noqa: ANN401
    """The bit generator of a Generator or a RandomState. Anything else is left as it is."""
    if isinstance(seed, np.random.RandomState):
        return private.bits_of(seed)
    return seed.bit_generator if isinstance(seed, np.random.Generator) else seed


def _integers_in(seed: Any) -> list[int]:  # noqa: ANN401
    """Nested lists and arrays are read in order."""
    if isinstance(seed, list | tuple | range | np.ndarray) and np.iterable(seed):
        return [number for each in seed for number in _integers_in(each)]
    try:
        number = operator.index(seed)
    except TypeError:
        raise TypeError(
            "seed must be an integer, a list of them, a SeedSequence or a generator, "
            f"not {type(seed).__name__}"
        ) from None
    if number < 0:
        raise ValueError("seed must not be negative")
    return [number]


def _from_the_system(count: int) -> bytes:
    if _native.is_recomputing():
        raise RuntimeError(
            "a checkpointed layer would get other noise for its backward pass: inside the layer, "
            "make the generator from a seed that is the same both times, as by rng.derive(step)"
        )
    return os.urandom(count)


def seed_from(given: Seed) -> int:
    """spec/values.md has these rules, which may never change."""
    if type(given) is int and 0 <= given < 2**64:
        return given
    if given is None:
        return int.from_bytes(_from_the_system(8))
    seed = bits_inside(given)
    if isinstance(seed, np.random.BitGenerator):
        return int.from_bytes(np.random.RandomState(seed).bytes(8), "little")
    if isinstance(seed, np.random.SeedSequence) and not seed.spawn_key and seed.pool_size == 4:
        seed = seed.entropy
    if not isinstance(seed, ISeedSequence):
        numbers = _integers_in(seed)
        if len(numbers) == 1 and numbers[0] < 2**64:
            return numbers[0]
        seed = np.random.SeedSequence(numbers)
    return int(seed.generate_state(1, np.uint64)[0])


def cursor_at_start(
    seed: Seed, sequence: SupportsIndex, engine: str, key: bytes | None
) -> _native.Cursor:
    which = word64("sequence", sequence)
    if engine not in _native.is_secret:
        raise ValueError(f"the engine must be one of {', '.join(_native.is_secret)}")
    if _native.is_secret[engine]:
        if seed is not None:
            raise TypeError(f"{engine} takes a key of 32 bytes, never a seed")
        secret = _from_the_system(_KEY_BYTES) if key is None else bytes(memoryview(key))
        return _native.Cursor.start(engine, secret, which, has_systems_key=key is None)
    if key is not None:
        keyed = (f'engine="{name}"' for name, takes in _native.is_secret.items() if takes)
        raise TypeError(f"only {' or '.join(keyed)} takes a key")
    return _native.Cursor.start(engine, seed_from(seed), which)


def cursor_from_text(text: str, spawned: int = 0) -> _native.Cursor:
    engine = next((name for name in _native.is_secret if f":{name}:" in text), "philox")
    cursor = _native.Cursor.from_text(engine, text)
    # A pickle may have it beside a text of version 1.
    cursor.spawned = max(cursor.spawned, spawned)
    return cursor


def public_text(cursor: _native.Cursor) -> str:
    if cursor.seed is None:
        raise TypeError("this would store the secret key: call to_secret_string if you mean that")
    return cursor.text
