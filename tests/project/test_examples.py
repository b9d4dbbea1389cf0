import os
import re

import numpy as np
import pytest

from helpers import BUILD, cmake_setting, generate, succeed
from oracle import logits
from oracle.source import Source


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


def test_rows_and_logits():
    first, last, _, token = succeed(BUILD / "bin/example-rows-and-logits").stdout.split()
    flags = "--mean 0.05,0.03,0.08 --covariance 0.04,0.01,0,0.01,0.01,0,0,0,0.09"
    wanted = generate(f"multivariate-normal {flags} --seed 1234 --count 1001").split()
    assert (float(first), float(last)) == (float(wanted[0]), float(wanted[-1]))
    assert int(token) == logits.pick(Source("philox", 7, 0, 0), [0.5, 2, -np.inf, 1.5], 0.8)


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


def compared(output):
    """Each line's estimate, error and exact value."""
    found = re.findall(r"(\S+) \+- (\S+) +exact +(\S+)", output)
    return np.array(found, float)


def test_dose():
    output = succeed(BUILD / "bin/example-dose").stdout
    ((mean, error, exact),) = compared(output)
    absorbed = float(re.search(r"absorbed (\S+)", output)[1])
    assert abs(mean - exact) < 4 * error < 0.002
    assert abs(absorbed - (1 - exact)) < 4 * error
    # Far in, it falls as e^(-kx), where albedo * atanh(k) = k; first flights still add a little.
    depths, doses = np.array(re.findall(r"depth +(\S+) +(\S+)", output), float)[20:36].T
    assert abs(np.polyfit(depths, np.log(doses), 1)[0] + 0.9575) < 0.08


def test_fission():
    ((mean, error, exact),) = compared(succeed(BUILD / "bin/example-fission").stdout)
    assert abs(mean - 5) < 4 * error < 0.05
    assert exact == 5


def test_basket():
    means, errors, exact = compared(succeed(BUILD / "bin/example-basket").stdout).T
    assert len(means) == 29
    assert np.all(abs(means - exact) < 4 * errors)
    assert np.all(errors < 0.02 * np.maximum(exact, 1))


def test_bootstrap():
    shown = succeed(BUILD / "bin/example-bootstrap").stdout
    _, low, high, variance, _ = map(float, re.findall(r"\d[\d.]*", shown))
    chances = np.polynomial.polynomial.polypow(np.bincount([2, 4, 4, 4, 5, 5, 7, 9]) / 8, 8)
    assert [low, high] == (np.searchsorted(np.cumsum(chances), [0.025, 0.975]) / 8).tolist()
    assert abs(variance - 0.5) < 0.01


def test_peak():
    plain, *_, adaptive = map(str.split, succeed(BUILD / "bin/example-peak").stdout.splitlines())
    assert (plain[-1], adaptive[-1]) == ("unreliable", "reliable")
    assert abs(float(adaptive[1]) - 1) < 4 * float(adaptive[3]) < 4 * 2.6e-4


def test_bridge():
    lines = succeed(BUILD / "bin/example-bridge").stdout.splitlines()
    (stepped, error, _), (bridged, smaller, drawn) = (
        map(float, line.split()[::2]) for line in lines
    )
    assert abs(stepped - bridged) < 4 * error
    assert 3 * smaller < error
    assert drawn == 64


def particles_on(device, threads):
    program = BUILD / "bin/example-dissipative-particles"
    if not program.exists():
        pytest.skip("this build has no OpenMP")
    if "thread" in (cmake_setting("CMAKE_CXX_FLAGS") or ""):
        pytest.skip("ThreadSanitizer takes OpenMP's barriers for races")
    settings = {"OMP_NUM_THREADS": str(threads), "OMP_WAIT_POLICY": "passive"}
    return succeed(program, device, env=os.environ | settings).stdout


def test_dissipative_particles():
    shown = particles_on("cpu", 1)
    assert particles_on("cpu", 3) == shown
    assert ", momentum 0 0 0," in shown
    assert abs(float(shown.split()[1][:-1]) - 1) < 0.08  # four standard errors


def test_dissipative_particles_on_a_gpu(gpu, nvcc):
    assert particles_on("cuda", 1) == particles_on("cpu", 2)


def test_no_state_array(gpu, built):
    on_gpu, on_cpu = re.findall(r"(\S+) on the", succeed(built("example-no-state-array")).stdout)
    kicks = generate("normal --type f32 --seed 1234 --sequence 777777 --count 1000").split()
    assert on_gpu == on_cpu
    assert abs(float(on_gpu) - sum(map(float, kicks))) < 1e-3


def test_fast_draws(gpu, built):
    shown = succeed(built("example-fast-draws")).stdout
    flags = "--engine philox-sfc32 --type f32 --seed 1234 --sequence 7 --count 20000"
    places = np.cumsum(np.array(generate(f"normal {flags}").split(), np.float32), dtype=np.float32)
    assert re.findall(r"(\d+) on the", shown) == [str(np.argmax(abs(places) >= 30) + 1)] * 2
    # By Wald's identity, the mean square of where the walk ends, which overshoots by about 0.58.
    assert abs(float(shown.split()[2]) - 30.58**2) < 4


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


def test_first(gpu, built):
    wanted = float(generate("normal --type f32 --seed 1234 --sequence 7 --count 1"))
    shown = succeed(built("example-first")).stdout
    assert shown == "".join(f"{side}: {np.float32(wanted):.8f}\n" for side in ("CPU", "GPU"))


def test_dropout(gpu, built):
    kept, count, different = map(int, re.findall(r"\d+", succeed(built("example-dropout")).stdout))
    assert abs(kept - 0.8 * count) < 5 * (0.16 * count) ** 0.5
    assert different == 0


def test_flights_in_the_native_form(gpu, built):
    first, mean = re.findall(r"[\d.]+", succeed(built("example-curand-flights-native")).stdout)
    flights = map(float, generate("exponential --seed 1234 --count 1000").split())
    assert abs(float(first) - 0.5 * sum(flights)) < 1e-9
    assert abs(float(mean) - 500) < 0.08  # five standard errors
