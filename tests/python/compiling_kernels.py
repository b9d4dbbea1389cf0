"""Compiles and links users' kernels for sm_90. test_jit.py runs it in a process of its own, since
it tells the compiler that there is such a GPU."""

import numba_cuda_mlir.linker
import numba_cuda_mlir.tools
import numpy as np
from models import CALLS
from numba_cuda_mlir import cuda, types
from test_jit import filling

import gridrand.jit

for module in numba_cuda_mlir.tools, numba_cuda_mlir.linker:
    module.get_gpu_compute_capability = lambda as_type=str: (9, 0) if as_type is tuple else "sm_90a"


def test_a_users_kernel():
    @cuda.jit(device=True)
    def step(rng):
        return gridrand.math.exp(rng.normal(dtype=np.float32))

    def kernel(out):
        rng = gridrand.jit.generator(1, cuda.grid(1), "philox-sfc32")
        out[0] = step(rng) + rng.gamma(2.0) + rng.position + gridrand.math.sincos(out[1])[1]
        out[1] = step(rng.split()) + rng.seed

    cubin = cuda.jit(kernel).compile((types.float64[::1],)).metadata["cubin"]
    assert b"kernel" in cubin
    assert b"gridrand_draw_normal" not in cubin, "a draw was not inlined"


def test_each_form_of_call():
    kernel = cuda.jit(filling([*CALLS[::5], "binomial(np.int16(row), 0.5)"], "philox"))
    assert b"made" in kernel.compile((types.uint64, types.float64[:, ::1])).metadata["cubin"]
