"""Compiles C++ against the package's headers, and keeps the result on disk for the next process."""

import contextlib
import ctypes
import hashlib
import os
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

from cuda.bindings import nvrtc

_HERE = Path(__file__).parent
FOLDERS = _HERE, _HERE.with_name("_distributions"), _HERE.with_name("include")
# Nothing fuses and nothing is approximated, so the bits are those of a CPU.
_OPTIONS = ["-std=c++17", "--fmad=false", "--device-int128", "-w"]
_MOST_KEPT = 1024  # files, of some 100 kB
_DIGEST_BYTES = 32
_use_locale = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_void_p)(("uselocale", ctypes.CDLL(None)))


def _checked(returned: tuple[Any, ...]) -> Any:
    status, *values = returned
    if status != nvrtc.nvrtcResult.NVRTC_SUCCESS:
        raise RuntimeError(f"NVRTC failed: {status.name}")
    return values[0] if len(values) == 1 else values


def _text_of(program: Any, what: str) -> bytes:
    text = bytes(_checked(getattr(nvrtc, f"nvrtcGet{what}Size")(program)))
    _checked(getattr(nvrtc, f"nvrtcGet{what}")(program, text))
    return text


def _target(capability: int) -> str:
    """For a GPU that is newer than NVRTC it makes PTX, which the driver finishes."""
    known = [each for each in _checked(nvrtc.nvrtcGetSupportedArchs()) if 70 <= each <= capability]
    if not known:
        raise RuntimeError(
            f"this NVRTC cannot compile for compute capability {capability / 10}: "
            "7.0 needs pip install 'gridrand[jit-cuda12]', and older GPUs cannot be used"
        )
    return f"sm_{capability}" if capability in known else f"compute_{max(known)}"


def compiled(source: str, target: str, kernel: str | None = None) -> tuple[bytes, bytes]:
    """The code of that kernel, and its name there. With none, it is LTO-IR for a linker."""
    options = [*_OPTIONS, f"-arch={target}", *(f"-I{each}" for each in FOLDERS)]
    options += [] if kernel else ["-dlto", "-rdc=true"]
    program = _checked(nvrtc.nvrtcCreateProgram(source.encode(), b"sample.cu", 0, [], []))
    # Before 12.6.2, NVRTC leaves the thread in the C locale, where `open` takes files for ASCII.
    locale = _use_locale(None)
    try:
        if kernel:
            _checked(nvrtc.nvrtcAddNameExpression(program, kernel.encode()))
        (status,) = nvrtc.nvrtcCompileProgram(program, len(options), [*map(os.fsencode, options)])
        if status != nvrtc.nvrtcResult.NVRTC_SUCCESS:
            raise RuntimeError(f"NVRTC failed:\n{_text_of(program, 'ProgramLog').decode()[:-1]}")
        if not kernel:
            return _text_of(program, "LTOIR"), b""
        name = _checked(nvrtc.nvrtcGetLoweredName(program, kernel.encode()))
        return _text_of(program, "CUBIN" if target.startswith("sm") else "PTX"), name
    finally:
        nvrtc.nvrtcDestroyProgram(program)
        _use_locale(locale)


@cache
def _digest_of_tools() -> bytes:
    digest = hashlib.sha256(repr((_checked(nvrtc.nvrtcVersion()), _OPTIONS)).encode())
    for folder in FOLDERS:
        for header in sorted([*folder.rglob("*.hpp"), *folder.rglob("*.cuh")]):
            digest.update(header.read_bytes())
    return digest.digest()


def _keep(path: Path, content: bytes) -> None:
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(hashlib.sha256(content).digest() + content)
    os.replace(file.name, path)
    for old in sorted(path.parent.iterdir(), key=os.path.getmtime)[:-_MOST_KEPT]:
        old.unlink()


def kernel_for(source: str, kernel: str, capability: int) -> tuple[bytes, bytes]:
    """As `compiled`. A file's name is a hash of all that went into it, so none is ever stale."""
    target = _target(capability)
    key = hashlib.sha256(_digest_of_tools() + repr((source, kernel, target)).encode()).hexdigest()
    caches = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    path = Path(caches, "gridrand", "kernels", key)
    with contextlib.suppress(OSError):
        stored = path.read_bytes()
        digest, content = stored[:_DIGEST_BYTES], stored[_DIGEST_BYTES:]
        if digest == hashlib.sha256(content).digest():
            name, _, code = content.partition(b"\0")
            return code, name
    code, name = compiled(source, target, kernel)
    with contextlib.suppress(OSError):  # a run does not need a disk
        _keep(path, name + b"\0" + code)
    return code, name
