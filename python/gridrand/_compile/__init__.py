"""Compiles Python functions. Numba decides once what one means, and both devices run that.

`snapshot` copies a function, `program` makes scalar LLVM IR of it, and `cpu` or `gpu` runs that.
Importing this package imports no compiler.
"""

import importlib.util


def is_installed(package: str) -> bool:
    try:
        return importlib.util.find_spec(package) is not None
    except ModuleNotFoundError:
        return False


def require(package: str, extra: str) -> None:
    if not is_installed(package):
        raise ModuleNotFoundError(
            f"compiling needs {package}: pip install 'gridrand[{extra}]'", name=package
        )
