"""Runs on the CPU what numba-cuda-mlir makes of a function that draws nothing."""

import ctypes

import numpy as np
from llvmlite import binding
from numba_cuda_mlir._mlir import ir
from numba_cuda_mlir.lowering_utilities.llvm_utils import translate_to_llvmir_text

from gridrand._jit import arguments, compiler_for

compiler_for("cpu")  # which starts LLVM
POWER = ctypes.CFUNCTYPE(ctypes.c_double, ctypes.c_double, ctypes.c_int)(pow)
binding.add_symbol("powi", ctypes.cast(POWER, ctypes.c_void_p).value)


def outputs_of(module, count, given):
    """`module` is the compiler's text. The C library stands for CUDA's."""
    lines = module.strip().splitlines()
    functions = [line for line in lines[:-1] if "gpu.module" not in line]
    with ir.Context():
        text = translate_to_llvmir_text(ir.Module.parse("\n".join(functions)).operation)
    machine = binding.Target.from_default_triple().create_target_machine()
    engine = binding.create_mcjit_compiler(
        binding.parse_assembly(text.replace("@__nv_", "@")), machine
    )
    engine.finalize_object()
    entry = ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * 7)(
        engine.get_function_address("gridrand_sample")
    )
    read = arguments.read("args", given)
    words, out = arguments.words_of(read, -1, lambda array: array.ctypes.data), np.zeros(count)
    entry(0, 0, *[words.ctypes.data] * 4, out.ctypes.data)
    return out.tolist()
