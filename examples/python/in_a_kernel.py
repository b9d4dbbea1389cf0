"""The walks of in_numba.py, with the same bits, in a kernel of numba-cuda-mlir."""

import numpy as np
from numba_cuda_mlir import cuda

import gridrand.jit


@cuda.jit
def walk(seed, ends):  # noqa: ANN001, ANN201, the compiler would take annotations for its types
    i = cuda.grid(1)
    if i < len(ends):
        rng = gridrand.jit.generator(seed, i)
        for _ in range(100):
            ends[i] += rng.normal()


on_gpu = cuda.to_device(np.zeros(10_000))
walk[40, 256](1234, on_gpu)
ends = on_gpu.copy_to_host()
assert ends[7] == gridrand.Generator(1234, 7).normal(size=100).cumsum()[-1]
print(f"the spread after 100 steps is {ends.std():.2f}")
