import numpy as np
from numpy.typing import NDArray

import gridrand

SHAPE = (4096, 1024)


def shard(layer: int, rank: int, ranks: int) -> NDArray[np.float32]:
    own = np.s_[SHAPE[0] * rank // ranks : SHAPE[0] * (rank + 1) // ranks]
    rng = gridrand.Generator(1234).derive(layer)
    return rng.normal(0, 0.02, size=SHAPE, dtype=np.float32, part=own)


on_three, on_eight = (np.vstack([shard(5, rank, n) for rank in range(n)]) for n in (3, 8))
print(np.array_equal(on_three, on_eight))
