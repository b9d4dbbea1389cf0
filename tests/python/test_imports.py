"""The package's imports point one way, and only one layer knows each framework."""

import ast
from pathlib import PurePath

import pytest

from helpers import ROOT

PACKAGE = ROOT / "python/gridrand"
# Each may import those before it.
LAYERS = [
    "_native",
    "_arrays",
    "_distributions",
    "_generator",
    "_addressed",
    "jax",
    "torch",
    "math",
    "_compile",
    "monte_carlo",
    "jit",
    "__init__",
]
OWNERS = {"torch": "_arrays", "cupy": "_arrays", "jax": "_arrays"}
OWNERS |= dict.fromkeys(("numba", "numba_cuda_mlir", "llvmlite"), "_compile")
PRIVATE = PurePath("_arrays/private.py")


def imported_by(path, node):
    """Full names, each as a list of its parts."""
    if isinstance(node, ast.Import):
        return [each.name.split(".") for each in node.names]
    if isinstance(node, ast.ImportFrom):
        start = ["gridrand", *path.parts][: -node.level] if node.level else []
        module = start + (node.module.split(".") if node.module else [])
        return [[*module, each.name] for each in node.names]
    # A framework that must not be imported is looked up in sys.modules.
    if isinstance(node, ast.Call | ast.Subscript) and ast.unparse(node).startswith(
        ("sys.modules", "importlib.import_module")
    ):
        texts = (each.value for each in ast.walk(node) if isinstance(each, ast.Constant))
        return [each.split(".") for each in texts if isinstance(each, str)]
    return []


def faults_of(path, text):
    own = PurePath(path.parts[0]).stem
    for node in ast.walk(ast.parse(text)):
        for package, *inside in imported_by(path, node):
            if package == "gridrand":
                other = inside[0] if inside else "__init__"
                if other not in LAYERS[: LAYERS.index(own) + 1]:
                    yield f"{path} imports {other}"
            elif own not in (OWNERS.get(package, own), package):
                yield f"{path} names {package}"
        if isinstance(node, ast.Attribute) and node.attr == "_C" and path != PRIVATE:
            yield f"{path} uses torch._C"


def test_no_layer_imports_one_above_it():
    sources = {path.relative_to(PACKAGE): path.read_text() for path in PACKAGE.rglob("*.py")}
    assert {PurePath(path.parts[0]).stem for path in sources} == set(LAYERS[1:])
    assert [fault for path, text in sources.items() for fault in faults_of(path, text)] == []


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("_arrays/layout.py", "from .._generator import Generator"),
        ("_arrays/layout.py", "from .. import _distributions"),
        ("_arrays/layout.py", "from .. import Generator"),
        ("_arrays/layout.py", "torch._C"),
        ("_generator/seeds.py", "def late():\n    import gridrand.monte_carlo"),
        ("_generator/seeds.py", "sys.modules.get('torch')"),
        ("_distributions/rows.py", "import cupy"),
        ("_compile/cpu.py", "from ..monte_carlo import estimate"),
        ("monte_carlo/_job.py", "from numba.core import types"),
        ("math.py", "from . import _compile"),
    ],
)
def test_a_wrong_import_would_be_found(path, text):
    assert list(faults_of(PurePath(path), text))
