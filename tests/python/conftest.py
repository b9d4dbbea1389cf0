import os
import sys

import numpy as np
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


@pytest.fixture(params=["cpu", "cuda", "the GPU's code on the host"])
def outputs(request):
    """It gives, of a function that draws nothing, the outputs or "fails"."""
    pytest.importorskip("numba")
    from gridrand import monte_carlo as mc

    if request.param == "cuda":
        request.getfixturevalue("gpu")
    made = {}

    def on_device(function, *given):
        try:
            found = mc.estimate(function, 2, seed=1, args=given, device=request.param)
        except mc.SampleError:
            return "fails"
        return np.ravel(found.mean).tolist()

    def on_host(function, *given):
        from gpu_code_on_host import OnHost

        if function not in made:
            made[function] = OnHost(function, given)
        found = made[function](given).tolist()
        return found if np.isfinite(found).all() else "fails"

    return on_device if request.param in ("cpu", "cuda") else on_host
