from typing import NamedTuple


class SampleAddress(NamedTuple):
    """Where one call of the function took its numbers.

    `sequence` is its batch and `position` its first word. On Sobol points they are the replicate
    and the point, and for a vectorized function the batch and the row. `mirrored` marks the second
    call of an antithetic pair.
    """

    sequence: int
    position: int
    mirrored: bool = False

    def __str__(self) -> str:
        which = "mirrored sample" if self.mirrored else "sample"
        return f"the {which} at sequence {self.sequence}, position {self.position}"


class SampleError(RuntimeError):
    """The function raised an exception, returned NaN or an infinity, or misused its tally.

    It is the run's first such sample, on any machine. Give `where` and `seed` to `replay`.
    """

    def __init__(self, message: str, where: SampleAddress, seed: int) -> None:
        super().__init__(message, where, seed)
        self.where, self.seed = where, seed

    def __str__(self) -> str:
        return f"{self.args[0]}, with seed {self.seed}"
