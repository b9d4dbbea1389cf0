"""Code that was written for NumPy's generators, on ours."""

import copy
import pickle
import sys
import threading

import numpy as np
import pytest
from homes import same
from scipy import optimize, stats

import gridrand
from gridrand import BitGenerator, Generator
from helpers import FROZEN, ROOT, SEEDED_ENGINES, succeed

CLONES = [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
STARTS = [{"seed": 5, "engine": engine} for engine in SEEDED_ENGINES]
STARTS += [{"key": bytes(range(32)), "engine": "chacha20"}]


def assert_it_moves_and_repeats(use):
    rng, twin = Generator(1), Generator(1)
    first = use(rng)
    assert rng.position > 0
    assert same(first, use(twin))
    assert rng.position == twin.position
    assert not same(first, use(rng))


@pytest.mark.parametrize("start", STARTS, ids=lambda start: start["engine"])
def test_the_bit_generator_reads_the_generators_words(start):
    rng, alone = Generator(**start), Generator(**start)
    numpys = np.random.Generator(rng.bit_generator)
    for count in (1, 3, 700):
        for theirs, ours in [
            (numpys.random(count), alone.random(count)),
            (rng.normal(size=count), alone.normal(size=count)),
            (numpys.integers(2**32, size=count, dtype="uint32"), alone.bits(count)),
            (numpys.integers(2**64, size=count, dtype="uint64"), alone.bits(count, "uint64")),
            (rng.bit_generator.random_raw(count), alone.bits(count, "uint64")),
        ]:
            assert same(theirs, ours), FROZEN
        assert rng.position == alone.position
    rng.position = alone.position = 9
    assert numpys.random() == alone.random()
    assert np.random.Generator.random(rng) == alone.random()


def test_the_bit_generator_outlives_its_generator():
    legacy = np.random.RandomState(Generator(1).bit_generator)
    others = [Generator(2) for _ in range(99)]  # they take any memory that is free
    assert same(legacy.random_sample(len(others)), Generator(1).random(99))


def test_numpys_code_and_ours_get_each_value_once_from_two_threads():
    rng, pieces = Generator(1), []
    numpys = np.random.Generator(rng.bit_generator)
    other = threading.Thread(target=lambda: pieces.append(numpys.random(2 * 10**6)))
    other.start()
    while other.is_alive():
        pieces.append(rng.random(3))
    found = np.concatenate(pieces)
    assert same(np.sort(found), np.sort(Generator(1).random(len(found))))


def test_the_state_is_the_text_form():
    rng, elsewhere = Generator(1), Generator(2, 3, "xorwow")
    legacy = np.random.RandomState(rng.bit_generator)
    elsewhere.bits(5)
    state = elsewhere.bit_generator.state
    assert state == {"bit_generator": "gridrand", "state": elsewhere.to_string()}, FROZEN
    rng.bit_generator.state = state
    assert [legacy.random_sample(), rng.random()] == elsewhere.random(2).tolist()
    for wrong, kind in [
        (np.random.PCG64().state, ValueError),
        ({"bit_generator": "gridrand", "state": "gridrand:1"}, ValueError),
        (state["state"], TypeError),
    ]:
        with pytest.raises(kind):
            rng.bit_generator.state = wrong
    assert rng.to_string() == elsewhere.to_string()


@pytest.mark.parametrize("clone", CLONES)
def test_a_copy_of_a_bit_generator_goes_its_own_way(clone):
    rng = Generator(1, 2, "philox-sfc32")
    rng.bits(3), rng.spawn(2)
    twin = Generator(clone(rng.bit_generator))
    assert same(twin.bits(5), rng.bits(5))
    assert twin.spawn(1)[0].seed == rng.spawn(1)[0].seed
    other = clone(rng)
    other.bit_generator.random_raw()
    assert (other.position, rng.position) == (10, 8)


@pytest.mark.parametrize("clone", CLONES[1:])
@pytest.mark.parametrize("wrapper", [np.random.RandomState, np.random.Generator])
def test_numpys_wrappers_can_be_stored(wrapper, clone):
    wrapped = wrapper(Generator(1).bit_generator)
    wrapped.normal()
    assert same(clone(wrapped).normal(size=3), wrapped.normal(size=3))


@pytest.mark.parametrize("clone", CLONES[1:])
def test_what_is_stored_together_still_shares_a_position(clone):
    first = Generator(1)
    rng, legacy = clone((first, np.random.RandomState(first.bit_generator)))
    assert [rng.random(), legacy.random_sample(), rng.random()] == first.random(3).tolist()


def test_no_route_stores_a_secret_key():
    bits = Generator(engine="chacha20").bit_generator
    for store in (
        lambda: bits.state,
        lambda: pickle.dumps(bits),
        lambda: pickle.dumps(bits.seed_seq),
        lambda: pickle.dumps(np.random.RandomState(bits)),
    ):
        with pytest.raises(TypeError, match="to_secret_string"):
            store()
    assert copy.deepcopy(bits).random_raw() == bits.random_raw()


@pytest.mark.parametrize("start", STARTS, ids=lambda start: start["engine"])
def test_every_way_to_spawn_gives_the_same_children(start):
    rng = Generator(**start, sequence=4)
    children = [
        *rng.spawn(1),
        *map(Generator, rng.bit_generator.spawn(2)),
        *map(gridrand.default_rng, copy.deepcopy(rng.bit_generator.seed_seq.spawn(2))),
        *np.random.Generator(rng.bit_generator).spawn(1),
    ]
    wanted = Generator(**start, sequence=4).spawn(6)
    assert [each.random() for each in children] == [each.random() for each in wanted]


def test_the_seed_sequence_can_be_sent_and_can_seed_numpys_engines():
    lineage = pickle.loads(pickle.dumps(Generator(7, 1).bit_generator.seed_seq))
    assert lineage.entropy == 7
    assert np.random.PCG64(lineage).state == np.random.PCG64(7 + 2**64).state, FROZEN


def test_default_rng_keeps_the_one_position():
    rng = Generator(1)
    assert np.random.default_rng(rng) is gridrand.default_rng(rng) is rng
    bits = rng.bit_generator
    for holder in (bits, np.random.Generator(bits), np.random.RandomState(bits)):
        gridrand.default_rng(holder).bits()
    assert rng.position == 3
    assert BitGenerator(rng).random_raw() == rng.bits(dtype="uint64")
    with pytest.raises(TypeError, match="give neither"):
        Generator(bits, 5)


def test_no_method_gives_numpys_values():
    for name in dir(np.random.Generator):
        if not name.startswith("_"):
            assert getattr(Generator, name) is not getattr(np.random.Generator, name), name


def test_scipy_draws_our_values():
    assert same(stats.norm.rvs(size=9, random_state=Generator(1)), Generator(1).normal(size=9))


@pytest.mark.parametrize(
    "use",
    [
        lambda rng: stats.gamma.rvs([1, 2.5], size=(3, 2), random_state=rng),
        lambda rng: stats.binom.rvs(1000, 0.3, size=9, random_state=rng),
        lambda rng: stats.multinomial.rvs(99, [0.2, 0.8], size=9, random_state=rng),
        lambda rng: stats.dirichlet.rvs([1, 2], random_state=rng),
        lambda rng: stats.Normal().sample(3, rng=rng),
        lambda rng: stats.bootstrap([range(9)], np.mean, n_resamples=99, rng=rng).standard_error,
        lambda rng: (
            optimize.differential_evolution(
                optimize.rosen, [(0, 2)] * 2, maxiter=3, polish=False, rng=rng
            ).x
        ),
    ],
)
def test_scipy(use):
    assert_it_moves_and_repeats(use)


@pytest.mark.parametrize("kind", [stats.qmc.LatinHypercube, stats.qmc.Sobol, stats.qmc.Halton])
def test_scipys_point_sets_take_a_child(kind):
    rng = Generator(1)
    points = kind(3, rng=rng)
    first = points.random(8)
    assert same(first, points.reset().random(8))
    assert same(first, kind(3, rng=Generator(1)).random(8))
    assert not same(first, kind(3, rng=rng).random(8))
    assert rng.spawn(1)[0].seed == rng.derive(2**63 + 2).seed


def test_pandas():
    frame = pytest.importorskip("pandas").DataFrame({"a": range(50)})
    assert same(frame.sample(9, random_state=Generator(1)).a, Generator(1).permutation(50)[:9])
    assert_it_moves_and_repeats(lambda rng: frame.sample(5, weights="a", random_state=rng).a)


def test_scikit_learn():
    split = pytest.importorskip("sklearn.model_selection").train_test_split
    assert_it_moves_and_repeats(
        lambda rng: split(np.arange(50), random_state=np.random.RandomState(rng.bit_generator))[0]
    )


def test_numba():
    compiled = pytest.importorskip("numba").njit(lambda rng: (rng.random(), rng.normal()))
    assert compiled(Generator(1))[0] == Generator(1).random()
    assert_it_moves_and_repeats(compiled)


def test_the_example_runs():
    for package in ("pandas", "numba", "sklearn"):
        pytest.importorskip(package)
    succeed(sys.executable, ROOT / "examples/fitting_in.py")
