import pytest

from helpers import BUILD, INCLUDES, cmake_setting, gridrand


@pytest.fixture(scope="session")
def has_gpu():
    return b"GPU: none" not in gridrand("info").stdout


@pytest.fixture
def gpu(has_gpu):
    if not has_gpu:
        pytest.skip("no GPU")


@pytest.fixture
def nvcc():
    """The build's own nvcc and first architecture."""
    compiler = cmake_setting("CMAKE_CUDA_COMPILER") or pytest.skip("this build has no nvcc")
    architecture = (cmake_setting("CMAKE_CUDA_ARCHITECTURES") or "90").split(";")[0]
    architecture = f"sm_{architecture}" if architecture.isdigit() else "native"
    return [compiler, "-std=c++17", f"-arch={architecture}", *INCLUDES]


@pytest.fixture
def built(nvcc):
    """The path of a program that only a build with CUDA has."""
    return lambda name: BUILD / "bin" / name
