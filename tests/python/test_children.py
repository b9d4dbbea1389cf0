"""`split` and `derive`: eager, in the driver, in lanes, as a GPU's code, and in the user's own."""

import pickle
import runpy

import numpy as np
import pytest

import gridrand
from gridrand import _native
from gridrand import monte_carlo as mc
from helpers import FROZEN, ROOT, SEEDED_ENGINES
from oracle import engines
from oracle.source import Source

numba = pytest.importorskip("numba")
from gpu_code_on_host import OnHost  # noqa: E402
from models import CALLS, TABLE_CALLS, TABLES, defined  # noqa: E402
from test_jit import run  # noqa: E402
from test_lanes import check  # noqa: E402

import gridrand.jit  # noqa: E402

FISSION = runpy.run_path(ROOT / "examples/python/fission.py")
METHODS = [
    {"method": "plain"},
    {"method": "antithetic", "engine": "xorwow"},
    {"method": "quasi", "dimensions": 3},
    {"method": "adaptive", "dimensions": 3},
]


@pytest.fixture(params=[*_native.lane_sets])
def lane_set(request):
    return _native.lane_sets[request.param]


def words_of(source, count):
    return source.inputs(count, 32)[0]


@pytest.mark.parametrize("engine", SEEDED_ENGINES)
def test_a_child_is_that_of_the_specification(engine):
    parent, source = gridrand.jit.generator(7, 5, engine, 1021), Source(engine, 7, 5, 1021)
    child, wanted = parent.split(), source.split()
    assert (child.engine, child.seed, child.sequence) == ("philox", wanted.key, wanted.sequence)
    assert child.split().bits(5).tolist() == words_of(wanted.split(), 5), FROZEN
    assert pickle.loads(pickle.dumps(child)).bits(5).tolist() == words_of(wanted, 5)
    assert parent.bits(5).tolist() == words_of(source, 5)


def test_a_secret_generators_child_is_secret():
    key = bytes(range(32))
    parent = gridrand.Generator.from_string(f"gridrand:1:chacha20:{key.hex()}:{0:016}:{0:016}")
    child = parent.split()
    assert (child.engine, parent.position) == ("chacha20", 8)
    assert child.bits(5).tolist() == words_of(Source("chacha20", key, 0, 0).split(), 5)


@pytest.mark.parametrize("labels", [(5,), (5, 0), (5, 0, 0), (2**32, 1), (1, 2, 2**64 - 1)])
def test_derive_takes_up_to_three_labels(labels):
    assert gridrand.Generator(9).derive(*labels).seed == engines.derive(9, *labels), FROZEN


def test_derive_refuses_other_labels():
    with pytest.raises(TypeError, match="up to three labels"):
        gridrand.Generator(9).derive(1, 2, 3, 4)
    with pytest.raises(ValueError, match="label"):
        gridrand.Generator(9).derive(1, -2)


def gamma_of(rng):
    return rng.gamma(2.5)


def family(rng):
    """As tests/monte_carlo/families.hpp, but that the younger child gives way to its own."""
    before = rng.normal()
    elder, younger = rng.split(), rng.split()
    rounds, total = 0, 0.0
    while True:
        parent = elder if elder.bernoulli(0.5) else younger
        total += gamma_of(parent.split())
        younger = younger.split()
        rounds += 1
        if elder.bits() % 4 == 0:
            return rounds, total, before * younger.normal(), elder.position


@pytest.mark.parametrize("how", METHODS, ids=lambda how: how["method"])
def test_children_are_unbiased_with_the_same_bits_everywhere(how, device):
    found = mc.estimate(family, 2**16, seed=5, device=device, **how)
    assert np.all(abs(found.mean[:3] - [4, 10, 0]) < 4 * found.std_error[:3])
    assert np.all(found.std_error[:3] < 0.06)
    for each in _native.lane_sets.values():
        assert check(each, family, 2**16, **how) == found


@pytest.mark.parametrize("how", METHODS[:3], ids=lambda how: how["method"])
def test_a_function_with_children_means_the_same_uncompiled(how):
    mirrors = (False, True)[: 1 + (how["method"] == "antithetic")]
    places = (mc.SampleAddress(batch, 0, each) for batch in range(32) for each in mirrors)
    wanted = np.mean([mc.replay(family, each, seed=5, **how) for each in places], axis=0)
    found = mc.estimate(family, 32, seed=5, batch_size=1, **how)
    assert found.mean == pytest.approx(wanted, rel=1e-12)


@pytest.mark.parametrize("how", METHODS[:3], ids=lambda how: how["method"])
def test_a_vectorized_function_may_split(how):
    def product(rng, n):
        return rng.split().exponential(size=n) * rng.random(n)

    found = mc.estimate(product, 2**14, seed=5, vectorized=True, **how)
    assert abs(found.mean - 0.5) < 4 * found.std_error < 0.03


def test_a_child_has_each_distribution_in_lanes(lane_set):
    """Its first draws leave the lanes at each place in a block."""
    calls = ", ".join(f"rng.{each}" for each in (CALLS + TABLE_CALLS)[::3])
    function = defined(
        "def made(parent, tables):\n rng = parent.split()\n"
        f" while rng.bits() % 4 != 0: pass\n return {calls}"
    )
    assert isinstance(check(lane_set, function, 1024, args=(TABLES,)), mc.Result)


def descendants(rng):
    count = 1
    for _ in range(rng.poisson(0.5)):
        count += descendants(rng.split())
    return count


def test_a_recursive_function_passes_children_on():
    found = mc.estimate(descendants, 2**14, seed=5)
    assert abs(found.mean - 2) < 4 * found.std_error < 0.1


def with_rows(rng, alpha):
    child = rng.split()
    shares = child.dirichlet(np.array([1.0, 2.0, alpha]))
    return shares[0], child.split().on_sphere(3)[1], child.permutation(5)[2], child.position


def test_a_child_draws_arrays(device):
    how = {"seed": 5, "args": (3.0,), "batch_size": 1}
    wanted = [list(with_rows(gridrand.Generator(5, i), 3.0)) for i in range(200)]
    assert mc.sample(with_rows, 200, device=device, **how).tolist() == wanted
    for each in _native.lane_sets.values():
        check(each, with_rows, args=(3.0,))
    with pytest.raises(mc.SampleError, match="alpha"):
        mc.estimate(with_rows, 200, seed=5, args=(-1.0,), device=device)


def in_one_list(rng):
    waiting = [rng]
    waiting.append(rng.split())
    return waiting[1].random()


def in_one_variable(rng):
    for _ in range(3):
        rng = rng.split()
    return rng.random()


@pytest.mark.parametrize("function", [in_one_list, in_one_variable])
def test_a_place_for_both_rng_and_a_child_is_refused_with_what_to_write(function):
    with pytest.raises(TypeError, match=r"start from own = rng\.split\(\)"):
        mc.estimate(function, 100, seed=5)


def careless(rng):
    child = rng.split()
    return child.poisson(child.normal(3, 1)) > 2


def test_a_childs_wrong_parameter_ends_the_run(device):
    with pytest.raises(mc.SampleError, match=r"ValueError.*lam.* at line \d+") as caught:
        mc.estimate(careless, 10**4, seed=5, device=device)
    for each in _native.lane_sets.values():
        assert check(each, careless, 10**4) == str(caught.value)


def test_the_fission_chain_has_the_size_of_its_branching_process(device):
    how = {"args": (0.8,), "device": device}
    found = mc.estimate(FISSION["chain"], 2**17, seed=5, **how)
    assert abs(found.mean[0] - 1 / (1 - 0.8)) < 4 * found.std_error[0] < 0.12
    assert found.variance[0] == pytest.approx(0.8 / (1 - 0.8) ** 3, rel=0.1)
    assert mc.estimate(FISSION["chain_in_arrays"], 2**17, seed=5, **how) == found
    for each in _native.lane_sets.values():
        assert check(each, FISSION["chain_in_arrays"], 2**17, args=(0.8,)) == found


@pytest.mark.parametrize("name", ["chain", "chain_in_arrays"])
def test_the_code_for_a_gpu_keeps_children_on_a_stack(name):
    chain = OnHost(FISSION[name], (0.8,))
    for sequence in range(200):
        wanted = FISSION["chain"](gridrand.Generator(1, sequence), 0.8)
        assert tuple(chain((0.8,), sequence=sequence)) == wanted
    assert np.isnan(chain((-1.0,))[0])


def test_the_users_own_code_splits(device):
    def function(out):
        rng = gridrand.jit.generator(3, 4, "philox-sfc32")
        child = rng.split()
        grandchild = child.split()
        for i in range(3, len(out)):
            out[i] = child.bits() ^ grandchild.bits() ^ rng.bits()
        out[0], out[1], out[2] = child.seed, child.sequence, rng.seed

    out, wanted = np.zeros((2, 300), np.uint64)
    run(function, device, out)
    function(wanted)
    assert out.tolist() == wanted.tolist()


def test_the_users_own_code_keeps_children_on_a_stack():
    chain = numba.njit(FISSION["chain"])

    @numba.njit
    def chains():
        return [chain(gridrand.jit.generator(1, i), 0.8) for i in range(200)]

    assert chains() == [FISSION["chain"](gridrand.Generator(1, i), 0.8) for i in range(200)]
