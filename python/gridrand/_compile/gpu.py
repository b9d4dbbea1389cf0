"""The driver's kernels around a program, and their launch."""

import contextlib
import ctypes
import weakref
from functools import partial
from typing import Any

import numpy as np
from cuda.bindings import driver
from numpy.typing import NDArray

from .. import _native
from . import foreign, nvrtc
from .arguments import Argument, words_of
from .cuda_source import source_of
from .faults import Refusal
from .program import Program

_MOST_WORDS = 400  # with the job, they must fit the 4 KiB of a kernel's parameters
# Bytes for a sample's own arrays. CUDA sets that much aside for each thread that a GPU can hold.
_ROOMS = 2**11, 2**14, 2**16
_LONGEST_ROW = 8000  # which the largest room holds


class _LacksRoom(Exception):
    pass


def _checked(returned: tuple[Any, ...], action: str) -> Any:
    status, *values = returned
    if status != driver.CUresult.CUDA_SUCCESS:
        raise RuntimeError(f"CUDA failed while {action}: {status.name}")
    return values[0] if values else None


def _capability(gpu: int) -> int:
    action = "asking what the GPU is"
    device = _checked(driver.cuDeviceGet(gpu), action)
    major, minor = (
        getattr(driver.CUdevice_attribute, f"CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_{part}")
        for part in ("MAJOR", "MINOR")
    )
    ask = partial(driver.cuDeviceGetAttribute, dev=device)
    return int(10 * _checked(ask(major), action) + _checked(ask(minor), action))


def code_of(
    program: Program, kernel: str, method: str, words: int, room: int, capability: int
) -> tuple[bytes, bytes]:
    """One of kernel.cuh's kernels, and its name in that code."""
    source = "#include <gridrand/monte_carlo/kernel.cuh>\n" + program.made(source_of).text
    types = f"gridrand::monte_carlo::{method}, gridrand::python::sample<{words}, {room}>"
    if kernel == "keep_rows":
        kernel, types = "run_watched_batches", f"{types}, gridrand::monte_carlo::detail::row_job"
    return nvrtc.kernel_for(source, f"gridrand::monte_carlo::detail::{kernel}<{types}>", capability)


def _loaded(program: Program, *settings: Any) -> Any:
    code, name = code_of(program, *settings)
    library = _checked(driver.cuLibraryLoadData(code, [], [], 0, [], [], 0), "loading the function")
    weakref.finalize(program, driver.cuLibraryUnload, library).atexit = False
    return _checked(driver.cuLibraryGetKernel(library, name), "loading the function")


def check(program: Program, arguments: tuple[Argument, ...]) -> None:
    """Raises for what no GPU could run, and needs none."""
    if program.outputs > _LONGEST_ROW:
        raise Refusal(f"a row may have up to {_LONGEST_ROW} values there, not {program.outputs}")
    arrays = program.made(source_of).arrays
    if len(arrays) + len(words_of(arguments, -1, lambda _: 0)) > _MOST_WORDS:
        raise Refusal(f"its args hold over {_MOST_WORDS} numbers: pass them as an array")


class Bound:
    """A program with its arguments, which it copies to a GPU."""

    def __init__(self, program: Program, arguments: tuple[Argument, ...], gpu: int) -> None:
        self._program, self.gpu = program, gpu
        self._source = program.made(source_of)
        self._copies: list[_native.DeviceCopy] = []
        arrays = [self._place(program.array_on(name, gpu)) for name in self._source.arrays]
        own = words_of(arguments, gpu, self._place)
        self._words = np.concatenate([np.array([0, *arrays], np.uint64), own])

    def _place(self, array: NDArray[np.generic]) -> int:
        self._copies.append(_native.DeviceCopy(array, self.gpu))
        return self._copies[-1].address

    def run(self, job: Any) -> dict[str, Any]:
        """Returns the result's fields. It starts again with more room if a sample needs that."""
        rooms = _ROOMS if job.team is None else _ROOMS[1:2]  # ranks cannot start again one by one
        roomy = (each for each in rooms if each > 8 * self._program.outputs)
        for room in roomy if self._source.allocates else [16]:
            if self._source.allocates:
                self._words[0] = self._place(np.zeros(1, np.uint32))
            with contextlib.suppress(_LacksRoom):
                launch = partial(self._launch, job, room)
                return _native.run_on_gpu(job, self.gpu, self._program.returned, launch)
        raise MemoryError(
            f"on a GPU, the arrays that one sample makes may take {rooms[-1] // 1024} KiB at once"
        )

    def _launch(
        self,
        job: Any,
        room: int,
        kernel: str,
        blocks: int,
        threads: int,
        shared: int,
        batches: bytes,
    ) -> None:
        method = job.method
        if method in ("plain", "antithetic"):
            method += f"<gridrand::{foreign.cpp_type(job.engine)}>"
        shape = kernel, method, len(self._words), room, _capability(self.gpu)
        found = self._program.made(_loaded, *shape)
        # The fields of each method of methods.hpp are the first so many of these.
        settings = np.array([job.seed, job.dimensions, job.replicates], np.uint64)
        given = np.frombuffer(batches, np.uint8), settings, self._words
        pointers = (ctypes.c_void_p * 3)(*(each.ctypes.data for each in given))
        grid = blocks, 1, 1, threads, 1, 1
        stream = driver.CUstream(driver.CU_STREAM_LEGACY)
        started = driver.cuLaunchKernel(found, *grid, shared, stream, ctypes.addressof(pointers), 0)
        _checked(started, "starting the function")
        if self._source.allocates:
            flag = np.zeros(1, np.uint32)
            _checked(driver.cuMemcpyDtoH(flag.ctypes.data, int(self._words[0]), 4), "running")
            if flag[0]:
                raise _LacksRoom
