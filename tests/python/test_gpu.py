"""What only arrays on a GPU have."""

import os
import sys

import numpy as np
import pytest
from homes import Home, same

from gridrand import Generator, Sobol, WeightTable
from helpers import ROOT, succeed

pytestmark = pytest.mark.usefixtures("gpu")
COUNT = 1 << 22


def test_a_fill_keeps_its_place_in_pytorchs_current_stream():
    torch = Home("torch cuda").module
    out, means = torch.zeros(COUNT, device="cuda"), torch.zeros(COUNT, device="cuda")
    for _ in range(2):  # the first round loads the kernels, which waits for the GPU
        means.zero_()
        torch.cuda.synchronize()
        with torch.cuda.stream(stream := torch.cuda.Stream()):
            torch.cuda._sleep(10**9)
            out.fill_(-1)
            means.fill_(5)
            Generator(1).normal(means, out=out)
            copy = out.clone()
            was_waiting = not stream.query()
        stream.synchronize()
    assert was_waiting
    assert same(copy.cpu().numpy(), Generator(1).normal(5, size=COUNT, dtype="float32"))


def test_a_fill_keeps_its_place_in_cupys_current_stream():
    cupy = Home("cupy").module
    spin = "for (long long end = clock64() + 1000000000; clock64() < end;) {}"
    sleep = cupy.RawKernel(f'extern "C" __global__ void sleep() {{ {spin} }}', "sleep")
    out = cupy.zeros(COUNT, "float32")
    for _ in range(2):
        cupy.cuda.Device().synchronize()
        with cupy.cuda.Stream(non_blocking=True) as stream:
            sleep((1,), (1,), ())
            out.fill(-1)
            Generator(1).normal(out=out)
            copy = out.copy()
            was_waiting = not stream.done
        stream.synchronize()
    assert was_waiting
    assert same(copy.get(), Generator(1).normal(size=COUNT, dtype="float32"))


def test_capture_is_refused_and_consumes_nothing():
    torch = Home("torch cuda").module
    out, rng = torch.zeros(8, device="cuda"), Generator(1)
    whole = out.long()
    with torch.cuda.graph(torch.cuda.CUDAGraph()):
        out += 1
        for call in (
            lambda: rng.random(out=out),
            lambda: rng.permutation(8, out=whole),
            lambda: rng.categorical([1, 2], out=whole),
            lambda: rng.normal(np.zeros(8), out=out),
        ):
            with pytest.raises(RuntimeError, match="replay"):
                call()
    assert rng.position == 0


@pytest.mark.parametrize(("dimensions", "is_warm"), [(300, False), (700, True)])
def test_a_graph_of_points_outlives_its_sobol(dimensions, is_warm):
    torch = Home("torch cuda").module
    out = torch.zeros((64, dimensions), device="cuda")
    points, table = Sobol(dimensions, 1), WeightTable([1, 2])
    Generator(1).categorical(table, out=out.long())
    if is_warm:
        points.random(out=out)
    with torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        points.random(out=out)
        del points, table
    others = [WeightTable(np.ones(1 << 17)) for _ in range(9)]  # they take any memory that is free
    for other in others:
        Generator(1).categorical(other, out=out.long())
    out.zero_()
    graph.replay()
    assert same(out.cpu().numpy(), Sobol(dimensions, 1).random(64, "float32"))


def test_a_capture_of_cupys_is_refused_before_any_copy():
    cupy = Home("cupy").module
    out = cupy.zeros((8, 3), "float32")
    cupy.cuda.Device().synchronize()
    with cupy.cuda.Stream(non_blocking=True) as stream:
        stream.begin_capture()
        with pytest.raises(RuntimeError, match="replay"):
            Sobol(3, 1).random(out=out[::-1])
        with pytest.raises(RuntimeError, match="replay"):
            Generator(1).normal([1, 2, 3], out=out)
        Sobol(3, 1).random(out=out)
        stream.end_capture().launch()
    stream.synchronize()
    assert same(out.get(), Sobol(3, 1).random(8, "float32"))


def test_managed_memory_is_filled():
    cupy = Home("cupy").module
    out = cupy.ndarray(99, "float64", cupy.cuda.malloc_managed(99 * 8))
    assert same(Generator(1).normal(out=out).get(), Generator(1).normal(size=99))


def test_a_table_outlives_the_fill_that_waits_to_read_it():
    torch = Home("torch cuda").module
    outs = torch.zeros((2, COUNT), dtype=torch.int64, device="cuda")
    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()):
        torch.cuda._sleep(10**9)
        Generator(1).categorical([1, 9], out=outs[0])
        Generator(1).categorical([9, 1], out=outs[1])
    torch.cuda.synchronize()
    assert same(outs[0].cpu().numpy(), Generator(1).categorical([1, 9], COUNT))


@pytest.mark.parametrize("name", ["torch cuda", "cupy"])
def test_numbers_are_judged_with_what_the_gpu_may_hold(name):
    home = Home(name)
    rare = Generator(1).binomial(10**12, home.put([1e-11] * 3), out=home.zeros(3, "int32"))
    assert same(home.get(rare), Generator(1).binomial(10**12, 1e-11, 3, "int32"))
    below = Generator(1).uniform(home.put([-9.0] * 3), -5, out=home.zeros(3))
    assert same(home.get(below), Generator(1).uniform(-9, -5, 3))
    for given in (home.put([90] * 3), 60, 70), (90, home.put([60] * 3), 140):
        taken = Generator(1).hypergeometric(*given, out=home.zeros(3, "int64"))
        assert same(home.get(taken), Generator(1).hypergeometric(90, 60, given[2], 3))
    with pytest.raises(TypeError, match="one number on a GPU"):
        Generator(1).integers(home.put(5), out=home.zeros(3, "int64"))


@pytest.mark.parametrize("name", ["torch cuda", "cupy"])
def test_a_bad_parameter_on_the_gpu_marks_its_element_and_a_later_call_raises(name):
    home = Home(name)
    given = home.put([1.0, -1.0])

    def reported(made):
        values = home.get(made)
        with pytest.raises(ValueError, match="an earlier call had a bad parameter on a GPU"):
            Generator(2).random()
        Generator(2).random()
        return values

    rng = Generator(1)
    assert np.isnan(reported(rng.gamma(given, out=home.zeros(2)))).tolist() == [False, True]
    assert reported(rng.poisson(given, out=home.zeros(2, "int32")))[1] == -1
    assert reported(rng.geometric(given, out=home.zeros(2, "int64"))).tolist() == [1, -1]
    assert reported(rng.bernoulli(given, out=home.zeros(2, "int64")))[0] == 1
    for dtype in "float32", "float64":
        assert np.isnan(reported(rng.dirichlet(given, out=home.zeros((3, 2), dtype)))).all()
    assert (reported(rng.multinomial(9, given, out=home.zeros((3, 2), "int32"))) == -1).all()
    home.get(made := rng.gamma(given, out=home.zeros(2)))
    if (child := os.fork()) == 0:
        try:
            os._exit(int(Generator(2).random()))
        finally:
            os._exit(1)
    assert os.waitpid(child, 0)[1] == 0
    reported(made)
    reported(rng.gamma(given, out=home.zeros(2)))
    sound = home.put([1.0, 0.0])
    assert home.get(rng.multinomial(255, sound, out=home.zeros((1, 2), "uint8")))[0, 0] == 255
    assert home.get(rng.dirichlet(sound, out=home.zeros((1, 2))))[0, 0] == 1
    rng.random()
    with pytest.raises(TypeError, match="same GPU"):
        Generator(1).gamma(given)


def test_the_headers_work_in_a_raw_kernel():
    pytest.importorskip("cupy")
    succeed(sys.executable, ROOT / "examples/raw_kernel.py")
