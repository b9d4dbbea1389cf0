import os
import sys

import pytest

from helpers import BUILD

PACKAGE = BUILD / "python"
sys.path.insert(0, str(PACKAGE))


@pytest.fixture(autouse=True)
def children_find_the_package(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(PACKAGE), prepend=os.pathsep)


@pytest.fixture(autouse=True, scope="session")
def kernels_are_kept_apart_from_the_users(tmp_path_factory):
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(params=["numpy", "torch cpu", "torch cuda", "cupy"])
def home(request):
    """A place where arrays live."""
    from homes import Home

    if request.param in ("torch cuda", "cupy"):
        request.getfixturevalue("gpu")
    return Home(request.param)


@pytest.fixture(params=["cpu", "cuda"])
def device(request):
    """A place where compiled Python runs."""
    if request.param == "cuda":
        request.getfixturevalue("gpu")
    pytest.importorskip("numba")
    return request.param
