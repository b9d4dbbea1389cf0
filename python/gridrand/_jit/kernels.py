"""The driver's kernels around one compiled function: their source, and their launch."""

import ctypes
from typing import Any

import numpy as np
from cuda.bindings import driver
from numpy.typing import NDArray

from .. import _native
from . import foreign, nvrtc
from .arguments import Argument, words_of
from .compiler import Compiled

ERROR_FLAG = "__numba_cuda_mlir_error_code"
_MOST_WORDS = 400  # with the job, they must fit the 4 KiB of a kernel's parameters


def _checked(returned: tuple[Any, ...], action: str) -> Any:  # noqa: ANN401
    status, *values = returned
    if status != driver.CUresult.CUDA_SUCCESS:
        raise RuntimeError(f"CUDA failed while {action}: {status.name}")
    return values[0] if values else None


class OnGpu(Compiled):
    def __init__(
        self,
        code: bytes,
        calls: list[foreign.Foreign],
        architecture: str,
        words: int,
        *,
        may_raise: bool,
    ) -> None:
        if words > _MOST_WORDS:
            raise TypeError(f"its args hold over {_MOST_WORDS} numbers: pass them as an array")
        self._code, self._calls, self._architecture = code, calls, architecture
        self._words, self._may_raise = words, may_raise
        self._loaded: dict[tuple[str, str], tuple[Any, Any]] = {}

    def cubin(self, kernel: str, method: str, *, takes_tally: bool) -> tuple[bytes, bytes]:
        """The machine code of one of kernel.cuh's kernels, and its name in that."""
        traits = f"{self.outputs}, {self._words}, {takes_tally:d}, {self._may_raise:d}"
        source = (
            "#include <sample.cuh>\n"
            f"using method = gridrand::monte_carlo::{method};\n"
            f"using sample = gridrand::python::sample<method, {traits}>;\n"
        ) + "".join(each.definition() for each in self._calls)
        name = f"gridrand::monte_carlo::detail::{kernel}<method, sample>"
        made = nvrtc.compiled(source, self._architecture, (name,))
        return nvrtc.linked(made, self._code, self._architecture), made.symbol_mapping[name]

    def _load(self, kernel: str, method: str, *, takes_tally: bool) -> tuple[Any, Any]:
        if (kernel, method) not in self._loaded:
            cubin, name = self.cubin(kernel, method, takes_tally=takes_tally)
            loading = "loading the function"
            library = _checked(driver.cuLibraryLoadData(cubin, [], [], 0, [], [], 0), loading)
            found = _checked(driver.cuLibraryGetKernel(library, name), loading)
            self._loaded[kernel, method] = library, found
        return self._loaded[kernel, method]

    def run(self, job: Any, arguments: tuple[Argument, ...]) -> dict[str, Any]:  # noqa: ANN401
        copies: list[_native.DeviceCopy] = []

        def place(array: NDArray[np.generic]) -> int:
            copies.append(_native.DeviceCopy(array, job.gpu))
            return copies[-1].address

        words = words_of(arguments, job.gpu, place)
        method = job.method
        if method in ("plain", "antithetic"):
            method += f"<{foreign.cpp_name(job.engine)}>"
        # Every method's struct starts as quasi's does, and a kernel takes what it has room for.
        settings = np.array([job.seed, job.dimensions, job.replicates], np.uint64)
        stream = driver.CUstream(driver.CU_STREAM_LEGACY)

        def launch(kernel: str, blocks: int, threads: int, shared: int, batches: bytes) -> None:
            library, found = self._load(kernel, method, takes_tally=job.tally_bins > 0)
            starting = "starting the function"
            if self._may_raise:
                flag = _checked(driver.cuLibraryGetGlobal(library, ERROR_FLAG.encode()), starting)
                _checked(driver.cuMemsetD32Async(flag, 0, 1, stream), starting)
            given = np.frombuffer(batches, np.uint8), settings, words
            pointers = (ctypes.c_void_p * 3)(*(each.ctypes.data for each in given))
            grid = blocks, 1, 1, threads, 1, 1
            _checked(
                driver.cuLaunchKernel(found, *grid, shared, stream, ctypes.addressof(pointers), 0),
                starting,
            )

        return _native.run_on_gpu(job, job.gpu, self.outputs, launch)
