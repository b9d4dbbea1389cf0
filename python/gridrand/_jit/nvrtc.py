"""Compiles C++ against the package's headers, and links it with compiled Python."""

from pathlib import Path

from cuda.bindings import nvjitlink
from cuda.core import ObjectCode, Program, ProgramOptions

_HERE = Path(__file__).parent
_FOLDERS = [str(_HERE), str(_HERE.with_name("_distributions")), str(_HERE.with_name("include"))]


def compiled(source: str, architecture: str, names: tuple[str, ...] = ()) -> ObjectCode:
    """As LTO-IR, which the linker can inline. `names` are the templates to make kernels of."""
    options = ProgramOptions(
        std="c++17",
        arch=architecture,
        include_path=_FOLDERS,
        relocatable_device_code=True,
        link_time_optimization=True,
        fma=False,
    )
    return Program(source, "c++", options).compile("ltoir", name_expressions=names)


def linked(kernel: ObjectCode, function: bytes, architecture: str) -> bytes:
    """Nothing fuses and nothing is approximated, so the bits are those of a CPU."""
    # Some versions of cuda.core's Linker spell these in a way that the linker refuses.
    options = [f"-arch={architecture}", "-lto", "-fma=0", "-ftz=0", "-prec-div=1", "-prec-sqrt=1"]
    linker = nvjitlink.create(len(options), options)
    try:
        for name, code in ("kernel", bytes(kernel.code)), ("function", function):
            nvjitlink.add_data(linker, nvjitlink.InputType.LTOIR, code, len(code), name)
        nvjitlink.complete(linker)
        cubin = bytearray(nvjitlink.get_linked_cubin_size(linker))
        nvjitlink.get_linked_cubin(linker, cubin)
    except nvjitlink.nvJitLinkError as error:
        log = bytearray(nvjitlink.get_error_log_size(linker))
        nvjitlink.get_error_log(linker, log)
        raise RuntimeError(f"linking the function failed: {log.decode().rstrip(chr(0))}") from error
    finally:
        nvjitlink.destroy(linker)
    return bytes(cubin)
