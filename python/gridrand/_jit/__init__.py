"""Joins Python functions, which Numba or numba-cuda-mlir compiles, to the C++ headers."""

import importlib
import importlib.util

from .compiler import Compiler

# For each device, the compiler's package and the extra that brings it.
_PACKAGES = {"cpu": ("numba", "jit"), "cuda": ("numba_cuda_mlir", "jit-cuda")}


def _is_installed(device: str) -> bool:
    return importlib.util.find_spec(_PACKAGES[device][0]) is not None


def compiler_for(device: str) -> Compiler:
    if not _is_installed(device):
        package, extra = _PACKAGES[device]
        raise ModuleNotFoundError(
            f"compiling for {device} needs {package}: pip install 'gridrand[{extra}]'", name=package
        )
    found: Compiler = importlib.import_module(f".{device}", __name__).COMPILER
    return found


def teach_installed_compilers() -> None:
    for device in [device for device in _PACKAGES if _is_installed(device)] or ["cpu"]:
        compiler_for(device)
