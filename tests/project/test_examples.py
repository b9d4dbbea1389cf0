import re

import numpy as np

from helpers import BUILD, generate, succeed


def test_bulk_fill():
    saved, *values = succeed(BUILD / "bin/example-bulk-fill").stdout.split()
    wanted = generate("normal --type f32 --seed 1234 --offset 999999 --count 2").split()
    assert int(saved.split(":")[-1], 16) == 10**6
    assert [np.float32(x) for x in values] == [np.float32(x) for x in wanted]


def test_counts_and_choices():
    calls = [
        "poisson --mean 0.5 --count 1",
        "poisson --mean 30 --offset 1 --count 1",
        "poisson --mean 4000 --offset 2 --count 1",
        "categorical --weights 5,0,2.5,1 --sequence 1 --count 1",
        "permutation --size 1e8 --sequence 2 --count 3",
    ]
    wanted = b"".join(generate(f"{call} --seed 1234") for call in calls).decode()
    assert succeed(BUILD / "bin/example-counts-and-choices").stdout.split() == wanted.split()


def test_sobol_points():
    wanted = generate("sobol --dimensions 8 --seed 1234 --offset 1000 --count 1").split()[5]
    shown = succeed(BUILD / "bin/example-sobol-points").stdout.split()
    assert [float(x) for x in shown] == [float(wanted)] * 2


def test_shares():
    seen = succeed(BUILD / "bin/example-shares").stdout.splitlines()
    assert [len(row) for row in seen] == [24] * 10
    assert "".join(seen).count(" ") == 50


def test_estimate():
    *estimates, failure = succeed(BUILD / "bin/example-estimate").stdout.splitlines()
    assert len(estimates) == 2
    for _, mean, _, error in map(str.split, estimates):
        assert abs(float(mean) - (np.e - 1)) < 4 * float(error)
    assert re.fullmatch(
        r"output 0 is NaN in the sample at sequence \d+, position \d+: nan", failure
    )


def test_no_state_array(gpu, built):
    on_gpu, on_cpu = re.findall(r"(\S+) on the", succeed(built("example-no-state-array")).stdout)
    kicks = generate("normal --type f32 --seed 1234 --sequence 777777 --count 1000").split()
    assert on_gpu == on_cpu
    assert abs(float(on_gpu) - sum(map(float, kicks))) < 1e-3


def test_start_in_kernel(gpu, built):
    out, back = re.findall(r": (.*)", succeed(built("example-start-in-kernel")).stdout)
    assert abs(float(out) - 100) < 0.7  # five standard errors
    assert float(back) == 0


def test_shared_sequence(gpu, built):
    lines = succeed(built("example-shared-sequence")).stdout.splitlines()
    alone, in_turns, on_demand = (line.split()[2:] for line in lines)
    assert len(alone) == 8
    assert in_turns == alone
    assert sorted(on_demand) == sorted(alone)
