"""Making, storing and sharing generators."""

import copy
import multiprocessing
import pickle
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from homes import same

import gridrand
from gridrand import Generator
from helpers import BUILD, FROZEN, ROOT, SEEDED_ENGINES, succeed


def test_the_example_runs_and_the_headers_are_there():
    succeed(sys.executable, ROOT / "examples/arrays.py")
    assert (Path(gridrand.get_include()) / "gridrand/gridrand.hpp").exists()


def test_a_method_can_be_sent_to_a_worker():
    assert pickle.loads(pickle.dumps(Generator.normal)) is Generator.normal


def test_the_text_form_is_that_of_cpp():
    saved = succeed(BUILD / "bin/example-bulk-fill").stdout.split()[0]
    rng = Generator(1234)
    rng.normal(size=10**6, dtype="float32")
    assert rng.to_string() == saved
    assert same(Generator.from_string(f"\ufeff{saved}\r\n").random(5), rng.random(5))
    with pytest.raises(ValueError, match="16 digits"):
        Generator.from_string(saved[:-1])


@pytest.mark.parametrize("engine", SEEDED_ENGINES)
@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_a_copy_goes_on_as_the_original_does(engine, clone):
    rng = Generator(2**64 - 1, 7, engine)
    rng.bits(3), rng.spawn(2)
    twin = clone(rng)
    assert same(twin.normal(size=9), rng.normal(size=9))
    assert twin.spawn(1)[0].seed == rng.spawn(1)[0].seed


class Labelled(Generator):
    pass


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_a_subclass_keeps_its_attributes(clone):
    rng = Labelled(1)
    rng.labels = ["noise"]
    assert clone(rng).labels == rng.labels
    assert clone(rng).labels is not rng.labels


def test_pickles_of_the_first_release_open():
    rng, points, weights, poisson = pickle.loads((ROOT / "tests/python/first.pickle").read_bytes())
    assert (rng.seed, rng.sequence, rng.engine, rng.position) == (1234, 7, "xorwow", 13), FROZEN
    assert rng.spawn(1)[0].seed == rng.derive(2**63 + 2).seed
    assert same(points.random(4), gridrand.Sobol(3, 5, 6).random(4))
    for table, fresh in [(weights, [1, 2, 3]), (poisson, gridrand.poisson_table(10))]:
        assert same(Generator(1).categorical(table, 99), Generator(1).categorical(fresh, 99))


def test_pickles_of_the_second_release_open():
    stored = (ROOT / "tests/python/second.pickle").read_bytes()
    rng, bits, lineage, numpys, table, error = pickle.loads(stored)
    assert (rng.seed, rng.sequence, rng.position) == (1234, 7, 1500), FROZEN
    assert (rng.engine, rng.note) == ("philox-sfc32", "kept")
    assert rng.bit_generator is bits
    third = rng.derive(2**63 + 2).seed
    assert (rng.spawn(1)[0].seed, lineage.spawn(1)[0].entropy) == (third, third)
    assert numpys.random() == Generator(5, 6).random(4)[3]
    fresh = Generator(1).piecewise_constant([0, 1, 10, 100], [1, 2, 3], 99)
    assert same(Generator(1).piecewise_constant(table, size=99), fresh)
    assert (str(error), error.where.position) == ("bad, with seed 3", 2)


def test_a_pickle_of_the_first_release_in_the_oldest_protocol_opens():
    stored = (
        b"ccopy_reg\n_reconstructor\np0\n(cgridrand\nGenerator\np1\nc__builtin__\nobject\np2\nNtp3\n"
        b"Rp4\n(dp5\nVtext\np6\nVgridrand:1:xorwow:00000000000004d2:0000000000000007:"
        b"000000000000000d\np7\nsVthreads\np8\nI0\nsVspawned\np9\nI0\nsb."
    )
    rng, fresh = pickle.loads(stored), Generator(1234, 7, "xorwow")
    fresh.position = 13
    assert np.random.Generator.random(rng) == fresh.random(), FROZEN
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        assert pickle.loads(pickle.dumps(rng, protocol)).to_string() == fresh.to_string()


def test_a_secret_key_is_stored_only_on_purpose():
    rng = Generator(engine="chacha20", key=b"\xab" * 32)
    for store in (pickle.dumps, Generator.to_string):
        with pytest.raises(TypeError, match="to_secret_string"):
            store(rng)
    assert "ab" * 4 not in repr(rng)
    assert (
        Generator.from_string(rng.to_secret_string()).bytes(9)
        == copy.copy(rng).bytes(9)
        == rng.bytes(9)
    )
    assert Generator(engine="chacha20").bytes(16) != Generator(engine="chacha20").bytes(16)


@pytest.mark.parametrize(
    ("arguments", "kind"),
    [
        ({"seed": -1}, ValueError),
        ({"seed": 1, "sequence": 2**64}, ValueError),
        ({"seed": 1.0}, TypeError),
        ({"seed": [1, 2.5]}, TypeError),
        ({"seed": 1, "engine": "pcg"}, ValueError),
        ({"seed": 1, "engine": "chacha20"}, TypeError),
        ({"key": bytes(32)}, TypeError),
        ({"key": bytes(31), "engine": "chacha20"}, ValueError),
        ({"key": 32, "engine": "chacha20"}, TypeError),
    ],
)
def test_wrong_starts(arguments, kind):
    with pytest.raises(kind):
        Generator(**arguments)


def test_children_differ_and_leave_their_parent_alone():
    parents = [Generator(1), Generator(1, 1), Generator(engine="chacha20")]
    family = [child for parent in parents for _ in range(2) for child in parent.spawn(3)]
    family += [*family[0].spawn(2), *parents]
    assert parents[0].position == 0
    assert len({each.bytes(16) for each in family}) == len(family)
    assert Generator(1).spawn(3)[2].seed == Generator(1).derive(2**63 + 2).seed


def test_the_last_word_can_be_drawn_but_not_passed():
    for count in (3, 10**5):
        rng = Generator(1)
        rng.position = 2**64 - count
        with pytest.raises(OverflowError):
            rng.bits(count + 1)
        assert len(rng.bits(count)) == count


@pytest.mark.parametrize("engine", SEEDED_ENGINES)
def test_threads_that_share_a_generator_get_each_value_once(engine):
    rng = Generator(1, engine=engine)
    sizes = [5, 30000, 700, 100000] * 20
    with ThreadPoolExecutor(8) as pool:
        pieces = list(pool.map(rng.random, sizes))
    assert same(
        np.sort(np.concatenate(pieces)), np.sort(Generator(1, engine=engine).random(sum(sizes)))
    )


def test_other_threads_run_during_a_fill():
    out = np.zeros(10**7)
    filler = threading.Thread(
        target=Generator(1, threads=1).beta, args=(0.5, 0.5), kwargs={"out": out}
    )
    filler.start()
    while out[0] == 0:
        pass
    is_unfinished = out[-1] == 0
    filler.join()
    assert is_unfinished


@pytest.mark.filterwarnings("ignore:.*fork")
def test_python_may_exit_while_a_daemon_thread_fills():
    program = """if True:
        import gridrand, threading, time
        def fill():
            while True:
                gridrand.Generator(1).normal(size=20_000)
        for _ in range(4):
            threading.Thread(target=fill, daemon=True).start()
        time.sleep(0.1)
    """
    for _ in range(3):
        succeed(sys.executable, "-c", program)


def test_a_child_forked_during_a_fill_can_use_the_generator():
    rng = Generator(1)
    filler = threading.Thread(target=rng.gamma, args=(0.5, 1, 10**7))
    filler.start()
    while rng.position == 0:
        pass
    wanted = copy.copy(rng).normal(size=10**6)
    child = multiprocessing.get_context("fork").Process(
        target=lambda: sys.exit(not same(rng.normal(size=10**6), wanted))
    )
    child.start()
    child.join(120)
    filler.join()
    assert child.exitcode == 0
