"""sample_logits, against its specification and in each framework."""

import sys

import ml_dtypes
import numpy as np
import pytest
from homes import Home, same

from gridrand import Generator, sample_logits
from helpers import ROOT, succeed
from oracle import logits as specified
from oracle.source import Source


def some_logits(*shape):
    logits = Generator(8).normal(0, 3, shape, "float32")
    logits[..., 4::7] = -np.inf
    return logits


@pytest.mark.parametrize(("rows", "columns"), [(200, 3), (40, 513), (12, 3000)])
def test_the_indices_are_the_specifications(rows, columns):
    logits = some_logits(rows, columns)
    heat = np.resize([1, 0.25, 0, 7, 1e-35], rows)
    source = Source("philox", 4, 0, 0)
    wanted = [specified.pick(source, *each) for each in zip(logits, heat, strict=True)]
    assert Generator(4).sample_logits(logits, heat).tolist() == wanted
    assert sample_logits(logits, 4, np.arange(rows), heat).tolist() == wanted


def test_a_row_gives_one_index_anywhere_and_in_any_batch(home):
    logits, seeds, heat = some_logits(4, 6, 900), np.arange(24).reshape(4, 6), np.linspace(0, 2, 6)
    wanted = np.array(
        [[sample_logits(logits[i, j], seeds[i, j], 5, heat[j]) for j in range(6)] for i in range(4)]
    )
    there = home.put(logits)
    for given in (seeds, home.put(seeds), home.put(seeds.astype("int32"))):
        found = sample_logits(there, given, home.put(np.array(5)), home.put(heat))
        assert type(found) is type(there)
        assert same(home.get(found), wanted)
    for cut in (np.s_[:, 2], np.s_[::2, 1:], np.s_[:0]):
        own_heat = np.broadcast_to(heat, (4, 6))[cut]
        assert same(home.get(sample_logits(there[cut], seeds[cut], 5, own_heat)), wanted[cut])
    turned = home.put(logits.swapaxes(0, 2).copy()).swapaxes(0, 2)
    out = home.zeros((6, 4), "int32").T
    assert sample_logits(turned, seeds, 5, heat, out=out) is out
    assert same(home.get(out), wanted.astype("int32"))


@pytest.mark.parametrize("bad", [[0, np.nan], [0, np.inf], [-np.inf, -np.inf]])
@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_a_row_with_no_index_raises_or_gives_what_is_no_index(home, bad, dtype):
    rng, logits = Generator(1), home.put(np.array([[0, 90], bad], dtype))
    for kind in "int32", "int64":
        out = home.zeros(2, kind)
        if home.on_gpu:
            assert home.get(rng.sample_logits(logits, out=out)).tolist() == [1, -(2**31)]
        else:
            with pytest.raises(ValueError, match="row 1 of the logits"):
                rng.sample_logits(logits, out=out)
            assert (rng.position, home.get(out).tolist()) == (0, [0, 0])


def test_rows_that_would_share_their_words_are_refused(home):
    logits = home.zeros((4, 3, 5), "float32")
    for given, seeds in (logits[0], 7), (logits, [7]), (logits, home.put(np.arange(3))):
        with pytest.raises(ValueError, match="its own seed or step"):
            sample_logits(given, seeds, 0)
    assert home.get(sample_logits(home.put(np.eye(3)), 7, 0, 0.0)).tolist() == [0, 1, 2]
    assert sample_logits(logits, np.arange(3), np.arange(4)[:, None]).shape == (4, 3)


@pytest.mark.parametrize("dtype", ["float64", "int64"])
def test_a_large_offset_costs_wide_logits_nothing(home, dtype):
    logits = np.tile(np.array([0, -2, 1], dtype), (1000, 1))
    found = home.get(Generator(1).sample_logits(home.put(logits - 300_000_000)))
    assert same(found, Generator(1).sample_logits(logits.astype("float32")))
    assert np.bincount(found) / 1000 == pytest.approx([0.259, 0.035, 0.705], abs=0.04)


def test_other_types_are_read_as_float32(home):
    logits = some_logits(50, 700).astype("float16")
    wanted = Generator(1).sample_logits(logits.astype("float32"))
    for dtype in ("float16", "float64"):
        assert same(home.get(Generator(1).sample_logits(home.put(logits.astype(dtype)))), wanted)
    narrow = logits.astype(ml_dtypes.bfloat16)
    wide = narrow.astype("float32")
    given = home.put(wide).bfloat16() if home.is_torch else narrow
    found = Generator(1).sample_logits(given)
    assert same(home.get(found) if home.is_torch else found, Generator(1).sample_logits(wide))


@pytest.mark.usefixtures("gpu")
def test_plain_tensors_on_a_gpu_give_what_numpy_gives():
    home, logits = Home("torch cuda"), some_logits(5, 900).astype("float16")
    seeds, heat = np.arange(5) + 2**40, np.linspace(0, 2, 5, dtype="float32")
    for there in (home.put(logits), home.put(logits).float()):
        ends = (2**64 - 1, seeds, 2), (seeds, 2**62 - 1, 2)
        for given in ((seeds, seeds, heat), *ends, (seeds[:1], seeds, heat[2:3])):
            placed = [each if np.isscalar(each) else home.put(each) for each in given]
            assert same(home.get(sample_logits(there, *placed)), sample_logits(logits, *given))
    rng, expected, out = Generator(3), Generator(3), home.zeros(5, "int32")
    assert rng.sample_logits(there, 0.5, out=out) is out
    assert home.get(out).tolist() == expected.sample_logits(logits, 0.5).tolist()
    assert out._version == 1
    for wrong in ((-1, 0), (2**64, 0), (0, 2**62), (0, out, -1), (0, out, np.nan), (out[:4], 0)):
        with pytest.raises(ValueError, match=r"must be from|broadcast"):
            sample_logits(there, *wrong)
    with pytest.raises(ValueError, match="shape"):
        rng.sample_logits(there, out=out[:4])
    with pytest.raises(TypeError, match="device"):
        rng.sample_logits(there, out=out.cpu())
    assert rng.position == expected.position


def test_the_example_runs():
    shown = succeed(sys.executable, ROOT / "examples/rows_and_logits.py").stdout
    assert shown.startswith("correlation 0.50; last share 0.0")


def test_one_row_gives_a_number():
    rng = Generator(1)
    assert [rng.sample_logits([0, 90.0, 0]), rng.sample_logits([1, 5, 5], 0)] == [1, 1]
    assert rng.sample_logits(np.array([0, 90], "uint8")) == 1
    assert rng.position == 12


@pytest.mark.usefixtures("gpu")
@pytest.mark.parametrize("name", ["torch cuda", "cupy"])
def test_a_graph_reads_its_seeds_and_steps_at_each_replay(name):
    home, logits = Home(name), some_logits(5, 140000)
    there, seeds, steps, out = map(home.put, (logits, np.arange(5), *np.zeros((2, 5), int)))
    if home.is_torch:
        with home.module.cuda.graph(graph := home.module.cuda.CUDAGraph()):
            out = sample_logits(there, seeds.int(), steps[0], 0.9)
        replay = graph.replay
    else:
        with home.module.cuda.Stream(non_blocking=True) as stream:
            stream.begin_capture()
            sample_logits(there, seeds, steps, 0.9, out=out)
            with pytest.raises(RuntimeError, match="replay"):
                Generator(1).sample_logits(there, out=out)
            replay = stream.end_capture().launch
    for step in range(3):
        replay()
        assert same(home.get(out), sample_logits(logits, np.arange(5), step, 0.9))
        steps += 1


@pytest.mark.parametrize(
    ("call", "kind", "cause"),
    [
        (lambda rng, x: rng.sample_logits(x, -1), ValueError, "temperature must"),
        (lambda rng, x: rng.sample_logits(x, [1, np.nan]), ValueError, r"temperature\[1\]"),
        (lambda rng, x: rng.sample_logits(x, [1, 1, 1]), ValueError, "broadcast"),
        (lambda rng, x: rng.sample_logits(x[:, :0]), ValueError, "last axis"),
        (
            lambda rng, x: rng.sample_logits(np.broadcast_to(0.0, 2**24 + 1)),
            ValueError,
            "2\\*\\*24",
        ),
        (lambda rng, x: rng.sample_logits(x.astype(complex)), TypeError, "real"),
        (lambda rng, x: rng.sample_logits(np.ma.masked_invalid(x)), TypeError, "filled"),
        (lambda rng, x: rng.sample_logits(x, out=np.zeros(2)), TypeError, "int64"),
        (lambda rng, x: rng.sample_logits(x, out=np.zeros(3, int)), ValueError, "shape"),
        (lambda rng, x: sample_logits(x, [1, -1], 0), ValueError, r"seeds\[1\]"),
        (lambda rng, x: sample_logits(x, 1, 2**62), ValueError, "steps must"),
        (lambda rng, x: sample_logits(x, [1.5, 2], 0), TypeError, "integers"),
    ],
)
def test_a_wrong_call_names_its_cause_and_consumes_nothing(call, kind, cause):
    rng = Generator(1)
    with pytest.raises(kind, match=cause):
        call(rng, some_logits(2, 5))
    assert rng.position == 0
