import numpy as np
from numpy.typing import NDArray

import gridrand

SHAPE = (4096, 1024)


def shard(layer: int, rank: int, ranks: int) -> NDArray[np.float32]:
    rows = SHAPE[0] // ranks
    own = np.s_[rank * rows : (rank + 1) * rows]
    rng = gridrand.Generator(1234).derive(layer)
    return rng.normal(0, 0.02, size=SHAPE, dtype=np.float32, part=own)


on_two, on_eight = (np.vstack([shard(5, rank, n) for rank in range(n)]) for n in (2, 8))
print(np.array_equal(on_two, on_eight))
