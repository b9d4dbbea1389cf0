"""Progress, Ctrl-C, checkpoints and ranks."""

import contextlib
import json
import os
import pty
import re
import shutil
import signal
import subprocess
import sys
import termios
import time
from pathlib import Path

import numpy as np
import pytest
from models import Enough, pi, stop_part_way

from gridrand import WeightTable, _native
from gridrand import monte_carlo as mc
from helpers import BUILD, FROZEN, program, succeed

pytest.importorskip("numba")
HERE = Path(__file__).parent


def scaled(rng, scale, weights):
    return scale * rng.random() + weights[0]


def test_progress_grows_to_the_result():
    seen = []
    found = mc.estimate(pi, 10**6, seed=1, on_progress=seen.append, progress_seconds=0)
    assert len(seen) > 1
    assert [now.done for now in seen] == sorted({now.so_far.count for now in seen})
    assert (seen[-1].goal, seen[-1].so_far) == (10**6, found)


def test_a_run_that_was_broken_off_resumes(tmp_path, device):
    how = {"samples": 10**6, "seed": 1, "args": (2.0, [1.0]), "quantiles": [0.5]}
    kept = how | {"checkpoint": tmp_path / "rün"}
    with pytest.raises(Enough):
        mc.estimate(scaled, on_progress=stop_part_way, progress_seconds=0, **kept)
    seen = []
    found = mc.estimate(scaled, device=device, on_progress=seen.append, **kept)
    assert found == mc.estimate(scaled, **how)

    before = (tmp_path / "rün").read_bytes()
    for function, changed, name in [
        (scaled, {"args": (2.0, [1.5])}, "label"),
        (lambda rng, scale, weights: scale, {}, "label"),
        (scaled, {"seed": 2}, "seed"),
    ]:
        with pytest.raises(mc.CheckpointError, match=f"its {name} is"):
            mc.estimate(function, **kept | changed)
    assert (tmp_path / "rün").read_bytes() == before


@pytest.mark.parametrize(
    "make",
    [
        lambda scale: lambda rng: scale * rng.random(),
        lambda scale: lambda rng, factor=scale: factor * rng.random(),
        lambda scale: (lambda pair: lambda rng: pair[1] * rng.random())((0.0, scale)),
        lambda scale: eval(f"lambda rng: {scale} * rng.random()"),
    ],
    ids=["closure", "default", "tuple", "no source"],
)
def test_a_checkpoint_knows_the_numbers_in_a_function(make, tmp_path):
    def run(scale):
        return mc.estimate(make(scale), 100, seed=1, checkpoint=tmp_path / "run")

    assert run(2.0) == run(2.0)
    with pytest.raises(mc.CheckpointError, match="its label is"):
        run(3.0)


def test_python_resumes_a_checkpoint_of_cpp(tmp_path):
    checkpoint = tmp_path / "run"
    succeed(BUILD / "bin/example-pi", "--samples", "1e5", "--checkpoint", checkpoint)
    with pytest.raises(mc.CheckpointError) as caught:
        mc.estimate(pi, 1e5, seed=1234, checkpoint=checkpoint)
    label = re.search('its label is "(.*?)"', str(caught.value))[1]
    with pytest.raises(mc.CheckpointError, match="is from another function"):
        mc.estimate(lambda rng: 0, 1e5, seed=1234, checkpoint=checkpoint, label=label)
    found = mc.estimate(pi, 1e5, seed=1234, checkpoint=checkpoint, label=label)
    assert found == mc.estimate(pi, 1e5, seed=1234)


# The stored checkpoint knows this by its source.
def stored_model(rng, scale, grid, table):
    return scale * rng.normal() + grid[1, 0] + rng.categorical(table[0])


STORED = {"samples": 10**5, "seed": 1, "args": (2.0, np.eye(2), (WeightTable([1, 2]), True))}


def test_a_stored_checkpoint_resumes(tmp_path):
    checkpoint = shutil.copy(HERE / "broken-off.checkpoint", tmp_path)
    found = mc.estimate(stored_model, checkpoint=checkpoint, **STORED)
    assert found == mc.estimate(stored_model, **STORED), FROZEN


# One batch would take hours.
ENDLESS = """
import sys
from gridrand import monte_carlo as mc
from gridrand._compile.cpu import Bound
def slow(rng, steps):
    total = 0.0
    for _ in range(steps):
        total += rng.random()
    return total
path, steps, way = sys.argv[1:]
Bound.insists_on_lanes = way == "lanes"
if way == "scalar":
    Bound.widen = lambda _: None
mc.estimate(slow, 10**12, seed=1, batch_size=2**22, args=(int(steps),), checkpoint=path)
"""


def interrupted(steps, tmp_path, pause, way="either"):
    """The status and the complaint of a run that gets Ctrl-C after each pause."""
    command = [sys.executable, "-c", ENDLESS, tmp_path / "run", str(steps), way]
    default = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **default) as child:
        try:
            while not (tmp_path / "run").exists() and child.poll() is None:
                time.sleep(0.05)
            for _ in range(3):
                time.sleep(0.2)
                child.send_signal(signal.SIGINT)
                with contextlib.suppress(subprocess.TimeoutExpired):
                    return child.wait(pause), child.stderr.read()
            raise AssertionError("it did not stop")
        finally:
            child.kill()


def test_ctrl_c_twice_ends_a_sample_that_never_would(tmp_path):
    assert interrupted(10**18, tmp_path, 2.5, "scalar") == (-signal.SIGINT, "")


@pytest.mark.skipif(not _native.lane_sets, reason="this CPU has no vectors")
def test_ctrl_c_once_ends_it_in_lanes(tmp_path):
    assert "KeyboardInterrupt" in interrupted(10**18, tmp_path, 60, "lanes")[1]


def test_ctrl_c_stops_a_run_in_the_middle_of_a_batch(tmp_path):
    complaint = interrupted(10**5, tmp_path, 60)[1]
    note = f"The same call goes on from the checkpoint {tmp_path / 'run'}."
    assert complaint.splitlines()[-2:] == ["KeyboardInterrupt", note]
    assert complaint.count("KeyboardInterrupt") == 1
    assert [path.name for path in tmp_path.iterdir()] == ["run"]


def test_ctrl_c_leaves_a_checkpoint_that_resumes(tmp_path, device):
    def interrupt(now):
        if now.done > 0:
            signal.raise_signal(signal.SIGINT)

    how = {"samples": 10**7, "seed": 1, "batch_size": 8, "device": device}
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt, match=r"goes on from the checkpoint .*run"):
            mc.estimate(
                pi, checkpoint=tmp_path / "run", on_progress=interrupt, progress_seconds=0, **how
            )
        assert mc.estimate(pi, checkpoint=tmp_path / "run", **how) == mc.estimate(pi, **how)
    finally:
        signal.signal(signal.SIGINT, before)


SLEEPY = """
import time
from gridrand import monte_carlo as mc
def sleepy(rng, n):
    time.sleep(0.05)
    return 5 + rng.random(n)
mc.estimate(sleepy, 2**16, seed=1, vectorized=True)
"""


def test_a_long_run_shows_a_bar_only_on_a_terminal():
    pytest.importorskip("tqdm")
    assert succeed(sys.executable, "-c", SLEEPY).stderr == ""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 120))
    shown = b""
    with subprocess.Popen([sys.executable, "-c", SLEEPY], stderr=theirs):
        os.close(theirs)
        with contextlib.suppress(OSError):  # that is how a terminal ends
            while more := os.read(ours, 4096):
                shown += more
    os.close(ours)
    assert re.search(r"%\|.*/65.5k.* 5\.\d+ \+- 0\.00\d+", shown.decode())


RANKS = """
import pickle, sys
from mpi4py import MPI
from models import dose, raising
from gridrand import monte_carlo as mc
world = MPI.COMM_WORLD
device = sys.argv[1] if world.rank == 1 else "cpu"
def of_arrays(rng, n):
    return rng.normal(size=n)
def outcome(function, **how):
    try:
        return mc.estimate(function, 2**20, seed=1, **how)
    except mc.SampleError as error:
        return error.where
for function, how in [
    (dose, {"args": (9,), "tally_bins": 9, "device": device}),
    (raising, {"device": device}),
    (of_arrays, {"vectorized": True, "quantiles": [0.3]}),
]:
    assert outcome(function, team=world, **how) == outcome(function, **how), function
try:
    mc.estimate(dose, 100, seed=1, args=(9 - world.rank,), tally_bins=9, team=world)
except (ValueError, mc.RankError) as error:
    print(world.gather("other settings: its label" in str(error)) or "", end="")
"""


def shown_by_three_ranks(script, *arguments, timeout):
    pytest.importorskip("mpi4py")
    launcher = [program("mpirun"), "--allow-run-as-root", "--oversubscribe", "--bind-to", "none"]
    command = [sys.executable, "-m", "mpi4py", "-c", script, *arguments]
    shown = succeed(*launcher, "--timeout", str(timeout), "-n", "3", *command, cwd=HERE).stdout
    return shown.replace("\x1b[0m", "")  # colorama prints that at exit


def test_ranks_share_a_run(device):
    assert shown_by_three_ranks(RANKS, device, timeout=600) == "[True, True, True]"


FAILING_RANKS = """
import json, os
os.environ["CUDA_VISIBLE_DEVICES"] = ""
from mpi4py import MPI
from models import pi
from gridrand import monte_carlo as mc
world = MPI.COMM_WORLD
def uncompilable(rng):
    return len(open("rates"))
def of_arrays(rng, n):
    return rng.random(n)
def outcome(**how):
    try:
        return mc.estimate(**{"samples": 4096, "seed": 1, "team": world} | how).count
    except Exception as error:
        return type(error).__name__, str(error)
compiled, vectorized = {"function": pi}, {"function": of_arrays, "vectorized": True}
told = []
for sound, fault in [
    (compiled, {"function": uncompilable}),
    (compiled, {"device": "cuda"}),
    (compiled, {"method": "quasi"}),
    (vectorized, {"function": lambda rng, n: 1 / 0}),
]:
    for rank in 0, 2:
        told.append((rank, world.gather(outcome(**sound | (fault if world.rank == rank else {})))))
assert outcome(**compiled) == 4096
if world.rank == 0:
    print(json.dumps(told))
"""


def test_all_ranks_fail_with_one_that_cannot_prepare():
    told = json.loads(shown_by_three_ranks(FAILING_RANKS, timeout=300))
    causes = "TypeError.*uncompilable", "CUDA|jit-cuda", "needs dimensions", "ZeroDivisionError"
    for (rank, errors), cause in zip(told, np.repeat(causes, 2), strict=True):
        own = ": ".join(errors.pop(rank))
        assert re.search(cause, own, re.DOTALL)
        for kind, message in errors:
            assert kind == "RankError"
            assert f"rank {rank}" in message
            assert own in message


LARGE_TALLY = """
import resource, time
from models import dose
from gridrand import monte_carlo as mc
mc.estimate(dose, 100, seed=1, args=(9,), tally_bins=9, threads=1)
with open("/proc/self/statm") as pages:
    limit = int(pages.read().split()[0]) * resource.getpagesize() + 2**30
resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
start = time.process_time()
try:
    mc.estimate(dose, 10**6, seed=1, args=(9,), tally_bins=2**24, threads=1)
except ValueError as error:
    print(error)
assert time.process_time() - start < 1
"""


def test_a_tally_too_large_for_memory_is_refused_at_once():
    said = succeed(sys.executable, "-c", LARGE_TALLY, cwd=HERE).stdout
    assert re.match(r"tally_bins: a tally of 16777216 bins needs \d+ MiB", said)
