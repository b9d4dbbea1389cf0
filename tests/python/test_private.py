"""What the package needs of others' private names, and the public ways beyond their versions."""

import numpy as np
import pytest

from gridrand import Generator
from gridrand._arrays import private


@pytest.fixture(params=["private", "public"])
def way(request, monkeypatch):
    if request.param == "public":
        monkeypatch.setattr(private, "FIRST_UNKNOWN_TORCH", 0)
        monkeypatch.setattr(private, "FIRST_UNKNOWN_NUMPY", 0)
    return request.param


def test_a_backward_pass_is_seen(way):
    torch = pytest.importorskip("torch")
    number, seen = private.pass_reader(torch), []
    x = torch.ones(1, requires_grad=True)
    x.register_hook(lambda _: seen.append(number()))
    x.sum().backward(), x.sum().backward()
    assert number() == -1
    assert min(seen) >= 0
    assert len(set(seen)) == (2 if way == "private" else 1)


@pytest.mark.usefixtures("gpu", "way")
def test_the_current_stream_is_found():
    torch = pytest.importorskip("torch")
    with torch.cuda.stream(stream := torch.cuda.Stream()):
        assert private.stream_reader(torch)(stream.device_index) == stream.cuda_stream


@pytest.mark.usefixtures("way")
def test_a_tensor_without_memory_of_its_own_is_seen():
    torch = pytest.importorskip("torch")

    class Wrapper(torch.Tensor):
        @classmethod
        def __torch_dispatch__(cls, *_):
            return NotImplemented

    assert private.is_wrapper(torch, torch.Tensor._make_wrapper_subclass(Wrapper, (3,)))
    assert not private.is_wrapper(torch, torch.nn.Parameter(torch.ones(3)))


@pytest.mark.usefixtures("way")
def test_numpys_generator_can_be_extended():
    base, clear_fields = private.generator_base()
    rng = base.__new__(type("Extended", (base,), {}))
    clear_fields(rng)
    np.random.Generator.__init__(rng, np.random.PCG64(1))
    assert rng.random() == np.random.default_rng(1).random()


def test_the_bits_of_a_random_state_are_found(way):
    if way == "public" and np.lib.NumpyVersion(np.__version__) < "2.2.0":
        pytest.skip("this NumPy has no public way")
    bits = Generator(1).bit_generator
    assert private.bits_of(np.random.RandomState(bits)) is bits
