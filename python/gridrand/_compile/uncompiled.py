"""What `gridrand.jit.generator` is where nothing compiles it."""

from .._generator import Generator


def generator(seed: int, sequence: int = 0, engine: str = "philox", position: int = 0) -> Generator:
    """A generator that compiled code makes where it needs one, with no array of states.

    It has the methods of `gridrand.Generator` that give one number, and their values. `seed`,
    `sequence` and `position` are from 0 to 2**64 - 1. `engine` is "philox", "philox-sfc32" or
    "xorwow", written out in the call. Outside compiled code this returns a `gridrand.Generator`.
    """
    made: Generator = Generator(seed, sequence, engine)
    made.position = position
    return made
