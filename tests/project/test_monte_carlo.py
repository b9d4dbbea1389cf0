"""The three Monte Carlo examples, as programs: answers, kills, ranks and messages."""

import json
import math
import os
import pty
import random
import shutil
import subprocess
import time
from pathlib import Path

import pytest

from helpers import BUILD, FROZEN, program, succeed
from oracle import monte_carlo
from oracle.functions import exp_times
from oracle.inverted import exponential, normal, uniform
from oracle.reals import F32, F64

METHODS = ["plain", "antithetic", "sobol"]
STORED = Path(__file__).parent / "checkpoints"


def call(name, flags, *more):
    return [BUILD / f"bin/example-{name}", *flags.split(), *more]


def run(name, flags, *more):
    return json.loads(succeed(*call(name, f"--json {flags}", *more)).stdout)


def mpirun(*ranks):
    """Each rank is a command."""
    launcher = [program("mpirun"), "--allow-run-as-root", "--oversubscribe", "--bind-to", "none"]
    return launcher + [word for rank in ranks for word in (":", "-n", "1", *rank)][1:]


def draw(source, real, law):
    return law(source.inputs(1, real.width)[0][0])


def dart(source):
    x, y = (draw(source, F64, uniform(F64)) for _ in range(2))
    return [4 if F64.fma(x, x, y * y) < 1 else 0]


def particle(source):
    depth, cosine = 0.0, 1.0
    while 0 <= (depth := F64.fma(cosine, draw(source, F64, exponential(F64)), depth)) <= 2:
        if draw(source, F64, uniform(F64)) >= 0.5:
            return [False]
        cosine = draw(source, F64, uniform(F64, -1.0, 1.0))
    return [depth > 2]


def asian_call(source):
    rate, volatility = F32.of(0.05), F32.of(0.2)
    change = normal(F32, (rate - volatility * volatility / 2) / 64, volatility / 8)
    logarithm = total = logarithms = F32.of(0)
    for _ in range(64):
        logarithm += draw(source, F32, change)
        total += exp_times(F32, 1, logarithm)
        logarithms += logarithm
    averages = (total / 64, exp_times(F32, 1, logarithms / 64))
    return [max(F32.fma(each, 100, -100), 0) * exp_times(F32, 1, -rate) for each in averages]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    ("name", "function", "dimensions", "samples", "target"),
    [
        ("pi", dart, 2, 2**30, 0.02),
        ("slab", particle, 64, 2051, 0.0),
        ("asian-option", asian_call, 64, 71, 0.0),
    ],
    ids=["pi", "slab", "asian-option"],
)
def test_results_are_the_oracles(method, name, function, dimensions, samples, target):
    if method == "sobol":
        samples, target = 1 << samples.bit_length() - 1, target / 4
    found = run(name, f"--method {method} --seed 7 --samples {samples} --target-error {target}")
    control = (1, found["outputs"]["geometric"]["exact"]) if name == "asian-option" else None
    wanted = monte_carlo.estimate(method, 7, function, samples, dimensions, control, target)
    assert {key: found[key] for key in wanted} == wanted, FROZEN


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    ("name", "flags", "output", "exact"),
    [
        ("pi", "", "pi", math.pi),
        ("asian-option", "", "geometric", 5.620434),
        ("slab", "--albedo 0 --thickness 1.5", "transmitted", math.exp(-1.5)),
        ("slab", "", "uncollided", math.exp(-2)),
    ],
)
def test_closed_forms_are_met(method, name, flags, output, exact):
    found = run(name, f"{flags} --method {method} --samples 262144")["outputs"][output]
    assert found["exact"] == pytest.approx(exact, rel=1e-6)
    assert abs(found["mean"] - exact) < 4 * found["std_error"] < 0.02 * exact


def test_a_thick_slab_reflects_as_a_half_space_does():
    # 1 - H(1) sqrt(1 - albedo), with Chandrasekhar's H(1) = 1.25126 for an albedo of 1/2.
    found = run("slab", "--thickness 100 --samples 1e6")["outputs"]["reflected"]
    assert abs(found["mean"] - (1 - 1.25126 * math.sqrt(0.5))) < 4 * found["std_error"]


def test_the_control_makes_the_option_thirty_times_closer():
    outputs = run("asian-option", "--samples 1e5")["outputs"]
    assert 30 * outputs["arithmetic"]["std_error"] < outputs["geometric"]["std_error"]


def kill_in_mid_run(command, checkpoint, pause):
    """Waits for the checkpoint to move on, and a little more."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        states = set()
        while len(states) < 3 and process.poll() is None:
            states.add(checkpoint.read_bytes() if checkpoint.exists() else None)
        time.sleep(pause)
        process.kill()
    return process.returncode


@pytest.mark.parametrize("method", METHODS)
def test_killed_runs_end_with_the_bits_of_an_unbroken_one(method, tmp_path):
    flags = f"--method {method} --samples 16777216 --device cpu"
    checkpoint = tmp_path / "run"
    resumed = f"{flags} --checkpoint-seconds 0 --checkpoint {checkpoint}"
    pauses = random.Random(1)
    statuses = [
        kill_in_mid_run(
            call("slab", f"{resumed} --threads {1 + i % 3}"), checkpoint, pauses.random() / 200
        )
        for i in range(12)
    ]
    assert statuses[0] == -9
    assert set(statuses) <= {-9, 0}
    assert run("slab", flags, "--checkpoint", checkpoint) == run("slab", flags)
    assert checkpoint.stat().st_size < 65536
    assert {path.name for path in tmp_path.iterdir()} <= {"run", "run.partial"}


@pytest.mark.parametrize("frozen", sorted(STORED.glob("*.json")), ids=lambda path: path.stem)
def test_a_checkpoint_of_each_format_still_resumes(frozen, tmp_path):
    record = json.loads(frozen.read_text())
    checkpoint = shutil.copy(frozen.with_suffix(".bin"), tmp_path)
    found = run(record["example"], record["flags"], "--checkpoint", checkpoint)
    assert found == record["result"], FROZEN


@pytest.mark.parametrize("flags", ["--samples 3000001", "--method sobol --target-error 4e-5"])
def test_one_two_and_three_ranks_agree(flags):
    alone = succeed(*call("slab", f"--json {flags}")).stdout
    for ranks in 1, 2, 3:
        commands = [call("slab", f"--json {flags} --threads {1 + i}") for i in range(ranks)]
        assert succeed(*mpirun(*commands)).stdout == alone


def test_a_killed_run_resumes_on_other_ranks(tmp_path):
    checkpoint = tmp_path / "run"
    command = call("pi", "--samples 5e7 --device cpu --json")
    kept = [*command, "--checkpoint-seconds", "0", "--checkpoint", checkpoint]
    assert kill_in_mid_run(kept, checkpoint, 0) == -9
    killed_later = ["timeout", "--signal=KILL", "0.6", *kept]
    subprocess.run(mpirun(kept, killed_later), capture_output=True, timeout=100)
    resumed = [*command, "--checkpoint", checkpoint]
    assert succeed(*mpirun(resumed, resumed, resumed)).stdout == succeed(*command).stdout


def test_ranks_that_differ_all_fail():
    ranks = mpirun(call("pi", "--seed 1"), call("pi", "--seed 2"))
    result = subprocess.run(ranks, capture_output=True, text=True, timeout=100)
    assert result.returncode != 0
    assert 'rank 1 has other settings: its seed is "2", not "1"' in result.stderr


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("name", ["pi", "slab", "asian-option"])
def test_the_gpu_gives_the_bits_of_the_cpu(name, method, gpu):
    flags = f"--method {method} --samples 4194304 --device"
    assert run(name, f"{flags} cuda") == run(name, f"{flags} cpu")


def test_cpu_and_gpu_ranks_share_a_run(gpu, tmp_path):
    command = call("asian-option", "--json --samples 4e9")
    on_gpu, on_cpu = [*command, "--device", "cuda"], [*command, "--device", "cpu", "--threads", "3"]
    wanted = succeed(*on_gpu).stdout
    assert succeed(*mpirun(on_cpu, on_gpu, on_cpu)).stdout == wanted
    kept = ["--checkpoint-seconds", "0", "--checkpoint", tmp_path / "run"]
    assert kill_in_mid_run(on_gpu + kept, tmp_path / "run", 0) == -9
    assert succeed(*mpirun(on_gpu + kept, on_cpu + kept)).stdout == wanted


def test_memory_does_not_grow_with_the_samples():
    def peak_kib(samples):
        process = subprocess.Popen(
            call("pi", f"--device cpu --samples {samples}"), stdout=subprocess.PIPE
        )
        time.sleep(0.05)
        peak = 0
        for _ in range(100):
            lines = Path(f"/proc/{process.pid}/status").read_text().splitlines()
            peak = max(
                [peak, *(int(line.split()[1]) for line in lines if line.startswith("VmRSS"))]
            )
            time.sleep(0.01)
        process.kill()
        process.communicate()
        return peak

    assert 0 < peak_kib("9e15") < peak_kib("3e9") + 4096


@pytest.mark.parametrize("ranks", [0, 2])
def test_a_terminal_shows_progress(ranks):
    command = call("pi", "--samples 1e15")
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        mpirun(*[command] * ranks) if ranks else command, stderr=terminal
    ) as process:
        os.close(terminal)
        shown = os.read(screen, 100)
        process.terminate()
    os.close(screen)
    assert b"0.0%" in shown
    assert b" 3.14" in shown


@pytest.mark.parametrize(
    ("flags", "status", "cause"),
    [
        ("--samples 1", 2, "samples must be from 2"),
        ("--samples 1.5", 2, "--samples must be a whole number"),
        ("--samples 1e6 --method sobol", 2, "such as 524288 or 1048576"),
        ("--albedo nan", 2, "--albedo must be from 0 to 1"),
        ("--checkpoint-seconds -1", 2, "checkpoint_seconds"),
        ("--device tpu", 2, "--device"),
        ("--checkpoint {}/missing/run", 1, "cannot be written"),
        ("--checkpoint {}/notes", 1, "is not a checkpoint"),
        ("--checkpoint {}/run --albedo 0.25", 1, "its label is"),
    ],
)
def test_what_is_wrong_is_named_in_one_line(flags, status, cause, tmp_path):
    (tmp_path / "notes").write_text("mine")
    run("slab", f"--samples 100 --checkpoint {tmp_path}/run")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    result = subprocess.run(call("slab", flags.format(tmp_path)), capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (status, "", 1)
    assert cause in result.stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
