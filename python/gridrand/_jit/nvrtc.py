"""Compiles C++ against the package's headers, and links it with compiled Python."""

from pathlib import Path

from cuda.core import Linker, LinkerOptions, ObjectCode, Program, ProgramOptions

_HERE = Path(__file__).parent
_FOLDERS = [str(_HERE), str(_HERE.with_name("include"))]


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
    options = LinkerOptions(
        arch=architecture,
        link_time_optimization=True,
        fma=False,
        ftz=False,
        prec_div=True,
        prec_sqrt=True,
    )
    cubin: bytes = (
        Linker(kernel, ObjectCode.from_ltoir(function), options=options).link("cubin").code
    )
    return cubin
