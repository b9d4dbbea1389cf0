"""Compiles and links for sm_90. test_jit.py runs it in a process of its own, since it tells the
compiler that there is such a GPU."""

import numba_cuda_mlir.linker
import numba_cuda_mlir.tools
import numpy as np
import pytest
from gpu_code_on_host import outputs_of
from models import (
    CALLS,
    MIXED_ARGS,
    ORDINARY_ARGS,
    TABLE_CALLS,
    TABLES,
    asian_option,
    dose,
    drawing,
    mixed,
    ordinary,
    raising,
)
from numba_cuda_mlir import cuda, types
from uncompilable import check_complaints

import gridrand.jit
from gridrand import monte_carlo as mc
from gridrand._jit import arguments, compiler_for

for module in numba_cuda_mlir.tools, numba_cuda_mlir.linker:
    module.get_gpu_compute_capability = lambda as_type=str: (9, 0) if as_type is tuple else "sm_90a"


def compiled(function, given):
    read = arguments.read("args", given)
    return compiler_for("cuda").compiled(function, read, takes_tally=function is dose)


@pytest.mark.parametrize(
    ("function", "given", "kernel", "method"),
    [
        (asian_option, (), "run_batches", "plain<gridrand::philox_sfc32>"),
        (mixed, MIXED_ARGS, "run_batches", "antithetic<gridrand::xorwow>"),
        (raising, (), "run_watched_batches", "quasi"),
        (dose, (9,), "run_watched_batches", "adaptive"),
        (drawing(CALLS + TABLE_CALLS), (TABLES,), "run_watched_batches", "plain<gridrand::philox>"),
    ],
)
def test_the_drivers_kernels(function, given, kernel, method):
    found = compiled(function, given)
    cubin, name = found.cubin(kernel, method, takes_tally=function is dose)
    assert name in cubin
    assert found._may_raise == (function is raising)
    if function is asian_option:
        assert b"gridrand_draw" not in cubin, "a draw was not inlined"


def test_a_users_kernel():
    @cuda.jit(device=True)
    def step(rng):
        return gridrand.math.exp(rng.normal(dtype=np.float32))

    def kernel(out):
        rng = gridrand.jit.generator(1, cuda.grid(1), "philox-sfc32")
        out[0] = step(rng) + rng.gamma(2.0) + rng.position

    cubin = cuda.jit(kernel).compile((types.float64[::1],)).metadata["cubin"]
    assert b"kernel" in cubin
    assert b"gridrand_draw_normal" not in cubin, "a draw was not inlined"


def test_ordinary_python_means_what_it_does_on_the_cpu(monkeypatch):
    compiler, results = compiler_for("cuda"), []
    original = compiler._compile_for_driver
    monkeypatch.setattr(
        compiler,
        "_compile_for_driver",
        lambda *a, **k: results.append(original(*a, **k)) or results[-1],
    )
    count = compiled(ordinary, ORDINARY_ARGS).outputs
    found = outputs_of(results[-1].metadata["mlir_module_optimized"], count, ORDINARY_ARGS)
    assert found == pytest.approx(mc.estimate(ordinary, 2, args=ORDINARY_ARGS).mean, rel=1e-15)


def test_complaints():
    check_complaints(compiled)
