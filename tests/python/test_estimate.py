"""Scalar functions through the driver. What a GPU gives must be what the CPU and C++ give."""

import json
import math
import re
import sys

import numpy as np
import pytest
from models import (
    CALLS,
    METHODS,
    MIXED_ARGS,
    ORDINARY_ARGS,
    TABLE_CALLS,
    TABLES,
    asian_option,
    defined,
    dose,
    drawing,
    mixed,
    ordinary,
    pi,
    raising,
    slab,
)

import gridrand
from gridrand import monte_carlo as mc
from helpers import BUILD, ROOT, succeed

pytest.importorskip("numba")


def uniform(rng):
    return rng.random()


@pytest.mark.parametrize("method", ["plain", "antithetic", "quasi"])
@pytest.mark.parametrize("function", [pi, slab, asian_option])
def test_it_has_the_bits_of_cpp(function, method, device):
    flags = f"--json --device cpu --samples 65536 --method {method.replace('quasi', 'sobol')}"
    example = BUILD / f"bin/example-{function.__name__.replace('_', '-')}"
    wanted = list(json.loads(succeed(example, *flags.split()).stdout)["outputs"].values())
    controls = {1: wanted[1]["exact"]} if function is asian_option else {}
    found = mc.estimate(
        function, 65536, seed=1234, device=device, controls=controls, **METHODS[method]
    )
    for field in ("mean", "std_error", "variance", "low", "high"):
        assert np.ravel(getattr(found, field)).tolist() == [each[field] for each in wanted]


def test_a_tally_is_that_of_cpp(device):
    found = mc.estimate(dose, 10**6, seed=1, args=(49,), tally_bins=49, device=device)
    shown = re.findall(r"depth.*  (.*)", succeed(BUILD / "bin/example-dose").stdout)
    assert [f"{each.mean:.4e} +- {each.std_error:.1e}" for each in found.tally] == shown


@pytest.mark.parametrize("method", METHODS)
def test_threads_and_devices_change_nothing(method, device):
    ranked = {} if method == "adaptive" else {"quantiles": [0.1, 0.99], "histogram": (-2, 9, 30)}
    for function, settings in [
        (mixed, {"args": MIXED_ARGS}),
        (mixed, {"args": MIXED_ARGS, "controls": {4: 0.75}, "target_error": 0.02} | ranked),
        (dose, {"args": (5000,), "tally_bins": 5000}),
    ]:
        how = {"samples": 2**17, "seed": 7} | METHODS[method] | settings
        alone = mc.estimate(function, threads=1, **how)
        assert mc.estimate(function, threads=5, device=device, **how) == alone
        assert mc.estimate(function, **how | {"seed": 8}) != alone


@pytest.mark.parametrize("engine", ["philox", "philox-sfc32", "xorwow"])
@pytest.mark.parametrize("method", ["plain", "antithetic"])
def test_a_batch_reads_its_sequence_however_long(method, engine, device):
    def many(rng, count):
        total = 0
        for _ in range(count):
            total += rng.bits() % 1000
        return total

    for count, samples in (20_001, 3), (7, 3000):
        how = {"seed": 5, "engine": engine, "method": method, "batch_size": samples}
        found = mc.estimate(many, samples, args=(count,), device=device, **how)
        words = gridrand.Generator(5, 0, engine).bits((samples, count))
        calls = [words, ~words] if method == "antithetic" else [words]
        assert found.mean == pytest.approx(np.mean([(w % 1000).sum(1) for w in calls]), rel=1e-14)


EVERY_LAW = drawing(CALLS + TABLE_CALLS)


def test_every_law_has_the_generators_values(device):
    how = {"seed": 3, "args": (TABLES,), "engine": "philox-sfc32", "batch_size": 50}
    found = mc.estimate(EVERY_LAW, 50, device=device, **how)
    rng = gridrand.Generator(3, 0, "philox-sfc32")
    wanted = np.array([EVERY_LAW(rng, TABLES) for _ in range(50)], float)
    assert found.mean == pytest.approx(wanted.mean(0), rel=1e-11)
    assert found == mc.estimate(EVERY_LAW, 50, **how)
    assert np.array_equal(np.array(mc.replay(EVERY_LAW, (0, 0), **how), float), wanted[0])


@pytest.mark.parametrize("method", ["antithetic", "quasi"])
def test_a_replay_has_the_values_of_the_run(method):
    how = {"seed": 3, "args": (TABLES,), "batch_size": 1, "replicates": 8} | METHODS[method]
    calls = [(i, 0, mirrored) for i in range(8) for mirrored in range(1 + (method != "quasi"))]
    wanted = np.array([mc.replay(EVERY_LAW, where, **how) for where in calls], float)
    assert mc.estimate(EVERY_LAW, 8, **how).mean == pytest.approx(wanted.mean(0), rel=1e-11)


@pytest.mark.parametrize("outputs", [1, 16, 17, 256])
def test_any_number_of_outputs(outputs, device):
    listed = "".join(f"x * {i + 1} + y, " for i in range(outputs))
    function = defined(f"def made(rng):\n x, y = rng.random(), rng.random()\n return {listed}")
    how = {"seed": 1, "batch_size": 1000, "controls": {0: 1.0} if outputs > 1 else {}}
    found = mc.estimate(function, 1000, device=device, **how)
    assert found == mc.estimate(function, 1000, **how)
    x, y = gridrand.Generator(1).random((1000, 2)).T
    last, control = x * outputs + y, x + y
    slope = np.cov(last, control)[0, 1] / control.var(ddof=1) if outputs > 1 else 0
    assert found.mean.shape == (outputs,)
    assert found.mean[-1] == pytest.approx(last.mean() - slope * (control.mean() - 1), rel=1e-12)


@pytest.mark.parametrize("dtype", ["np.float32", "np.float64"])
def test_compiled_functions_have_the_bits_of_uncompiled_ones(dtype, device):
    arities = {
        name: getattr(gridrand.math, name).__code__.co_argcount for name in gridrand.math.__all__
    }
    calls = [f"math.{name}({', '.join('xyx'[:count])})" for name, count in arities.items()]
    calls = [call.replace("acosh(x)", "acosh(math.add(x, 1))") for call in calls]
    listed = ", ".join(f"{call}[1]" if "sincos" in call else call for call in calls)
    function = defined(f"def made(rng, x, y): return {listed}, math.max(x, 2), math.mul(x, 0.1)")
    for x, y in (0.3, 1.7), (0.999, -40.5):
        given = tuple(map(eval(dtype), (x, y)))
        found = mc.estimate(function, 2, seed=0, args=given, device=device)
        assert found.mean.tolist() == [float(each) for each in function(None, *given)]


def test_ordinary_python_means_what_it_does_uncompiled(device):
    how = {"seed": 1, "args": ORDINARY_ARGS}
    found = mc.estimate(ordinary, 2, device=device, **how).mean
    assert found.tolist() == mc.estimate(ordinary, 2, **how).mean.tolist()
    assert found == pytest.approx(mc.replay(ordinary, (0, 0), **how), rel=1e-7)


def test_the_adaptive_method_finds_a_peak(device):
    def peak(rng):
        square = 0.0
        for _ in range(4):
            x = (rng.random() - 0.5) / 0.03
            square += x * x
        return gridrand.math.exp(-square) / (0.03**4 * math.pi**2)

    found = mc.estimate(peak, 2**20, seed=1, method="adaptive", dimensions=4, device=device)
    assert abs(found.mean - 1) < 4 * found.std_error < 0.01
    assert (len(found.iterations), found.dimensions_drawn) == (24, 4)


def test_a_target_stops_the_run():
    found = mc.estimate(uniform, 1e12, seed=1, target_relative_error=1e-3)
    assert found.met_target
    assert 3e5 < found.count < 4e5
    assert mc.estimate(uniform, 5000, seed=1, target_error=1e-9).met_target is False


def test_the_system_gives_a_seed_that_repeats_the_run():
    first, second = (mc.estimate(uniform, 100) for _ in range(2))
    assert first.mean != second.mean
    assert mc.estimate(uniform, 100, seed=first.seed) == first


SCALE = 1.0
SHIFTS = np.zeros(2)


def shifted(x):
    return x + SHIFTS[1]


def test_a_function_is_compiled_again_only_if_it_has_changed(monkeypatch, device):
    from gridrand._compile import entry, program

    compiled, original = [], entry.module_for
    monkeypatch.setattr(program, "_kept", {})
    monkeypatch.setattr(entry, "module_for", lambda *given: compiled.append(1) or original(*given))

    def mean(power, *args):
        def function(rng, extra=0.0):
            return shifted(SCALE * 2**power) + extra

        return mc.estimate(function, 2, seed=1, args=args, device=device).mean, len(compiled)

    assert [mean(1), mean(1), mean(1, 5.0), mean(2)] == [(2, 1), (2, 1), (7, 1), (4, 2)]
    monkeypatch.setitem(globals(), "SCALE", 3.0)
    assert mean(1) == (6, 3)
    monkeypatch.setitem(globals(), "SHIFTS", np.ones(2))
    assert mean(1) == (7, 4)


def test_helpers_may_be_decorated_or_in_a_module(device):
    import models
    import numba

    @numba.njit(fastmath=True)
    def double(x):
        return 2 * x

    found = mc.estimate(lambda rng: double(models.checked(0.25)), 2, seed=1, device=device)
    assert found.mean == 0.5


def first_above(limit, found_in):
    """The address of the first uniform above it, in batches of 64."""
    for batch in range(found_in):
        if (above := np.flatnonzero(gridrand.Generator(4, batch).random(64) > limit)).size:
            return mc.SampleAddress(batch, 2 * int(above[0]))
    raise AssertionError


def with_nan(rng):
    return 1.0, gridrand.math.sqrt(0.9999 - rng.random())


def with_bad_parameter(rng):
    return 1.0 if rng.random() <= 0.9999 else max(0, rng.poisson(-1.0))


def with_bad_bin(rng, tally):
    tally.add(int(rng.random() > 0.9999), 1.0)
    return 0.0


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (raising, r"raising raised ValueError\('too near 1'\)"),
        (with_nan, "output 1 is NaN"),
        (with_bad_parameter, "raised ValueError.*lam"),
        (with_bad_bin, "the tally has no bin 1"),
    ],
)
def test_a_fault_names_the_first_bad_sample(function, cause, device):
    how = {"seed": 4, "batch_size": 64, "tally_bins": int(function is with_bad_bin)}
    with pytest.raises(mc.SampleError, match=cause) as caught:
        mc.estimate(function, 10**7, device=device, **how)
    assert caught.value.where == first_above(0.9999, 1000)
    assert f"{caught.value.where}, with seed 4" in str(caught.value)
    assert mc.estimate(function, 64, device=device, **how).count == 64


@pytest.mark.parametrize("method", METHODS)
def test_a_replay_meets_the_fault_in_plain_python(method, device):
    how = {"samples": 2**20, "seed": 2} | METHODS[method]
    with pytest.raises(mc.SampleError) as caught:
        mc.estimate(raising, device=device, **how)
    assert isinstance(caught.value.__cause__, ValueError)
    with pytest.raises(ValueError, match="too near 1") as again:
        mc.replay(raising, caught.value.where, **how)
    assert again.traceback[-1].name == "checked"


def arrivals(rng, scale):
    time, count = 0.0, 0
    while True:
        time += rng.exponential(scale)
        if time > 1:
            return count
        count += 1


def listed_arrivals(rng, scale):
    times = [0.0]
    while not times[0] > 1:
        times[0] += rng.gamma(2.0, scale)
    return times[0]


def halvings(rng, scale):
    size, count = rng.split().exponential(scale), 0.0
    while not size < 1e-3:
        size, count = size / 2, count + 1
    return count


@pytest.mark.parametrize("function", [arrivals, listed_arrivals, halvings])
@pytest.mark.parametrize("method", ["plain", "quasi"])
def test_a_wrong_parameter_ends_a_loop_that_its_nan_would_not(function, method, device):
    how = {"samples": 2**14, "seed": 1, "device": device} | METHODS[method]
    assert mc.estimate(function, args=(1.0,), **how).mean > 0.9
    with pytest.raises(mc.SampleError, match=r"raised ValueError.*scale"):
        mc.estimate(function, args=(-1.0,), **how)


def test_a_tally_without_its_bins_is_named():
    with pytest.raises(TypeError, match="a tally needs tally_bins"):
        mc.estimate(dose, 99, seed=1, args=(9,))


def test_an_index_out_of_range_is_caught(device):
    with pytest.raises(mc.SampleError, match="IndexError"):
        mc.estimate(lambda rng, a: a[rng.integers(4)], 99, seed=1, args=([1, 2, 3],), device=device)


def test_a_star_among_the_parameters_is_refused():
    for function in lambda rng, *more: 1.0, lambda rng, *, scale=2: 1.0:
        with pytest.raises(TypeError, match=r"no \* or"):
            mc.estimate(function, 10)


def test_the_rng_of_a_replay_ends_with_it():
    kept = mc.replay(lambda rng: rng, (0, 0), seed=1)
    with pytest.raises(RuntimeError, match="has ended"):
        kept.random()


def test_what_cannot_be_compiled_gets_its_line_and_a_reason():
    from uncompilable import check_complaints

    check_complaints(lambda function, args: mc.estimate(function, 10, args=args))


@pytest.mark.parametrize(
    ("settings", "error", "cause"),
    [
        ({"samples": 1}, ValueError, "samples must be from 2"),
        ({"samples": 10.5}, TypeError, "samples must be an integer"),
        ({"samples": -3}, ValueError, "not negative"),
        ({"method": "sobol"}, ValueError, "one of plain, antithetic, quasi"),
        ({"method": "quasi"}, ValueError, "needs dimensions"),
        ({"method": "quasi", "dimensions": 1}, ValueError, "such as 64 or 128"),
        ({"method": "quasi", "dimensions": 1, "engine": "xorwow"}, ValueError, "no engine"),
        ({"dimensions": 2}, ValueError, "dimensions is for"),
        ({"engine": "chacha20"}, ValueError, "engine must be one of"),
        ({"device": "gpu"}, ValueError, "device must be"),
        ({"device": "cuda:999"}, (RuntimeError, ImportError), "CUDA|jit-cuda"),
        ({"args": 3.0}, TypeError, "args must be a tuple"),
        ({"args": (1,)}, TypeError, "cannot be called with rng, and 1 args"),
        ({"tally_bins": 4}, TypeError, "cannot be called with rng, tally"),
        ({"controls": [1, 0.5]}, TypeError, "controls must map"),
        ({"controls": {2**40: 0.5}}, ValueError, "has no output"),
        ({"histogram": 10}, TypeError, "histogram must be"),
        ({"quantiles": [95]}, ValueError, "such as 0.99"),
        ({"confidence": "high"}, TypeError, "confidence must be a number"),
        ({"checkpoint": "run", "seed": None}, ValueError, "needs a seed"),
        ({"team": 4}, TypeError, "mpi4py"),
    ],
)
def test_a_bad_setting_is_named(settings, error, cause):
    with pytest.raises(error, match=cause):
        mc.estimate(uniform, **{"samples": 100, "seed": 1} | settings)


@pytest.mark.parametrize("given", ["text", [None], {1: 2}, 1j, np.ones(2, np.float16), 2**70])
def test_a_bad_argument_is_named(given):
    with pytest.raises(TypeError, match=r"args\[0\]\[1\] is"):
        mc.estimate(lambda rng, a: 1.0, 10, args=((1, given),))


@pytest.mark.parametrize(
    ("missing", "call", "extra"),
    [
        ("numba", "mc.estimate(lambda rng: 1.0, 10)", "jit"),
        ("cuda", "mc.estimate(lambda rng: 1.0, 10, device='cuda')", "jit-cuda"),
        ("numba numba_cuda_mlir", "import gridrand.jit", "jit"),
        (
            "numba numba_cuda_mlir matplotlib",
            "mc.estimate(lambda rng, n: rng.random(n), 10, vectorized=True).plot_convergence()",
            "plot",
        ),
    ],
)
def test_a_missing_extra_is_named(missing, call, extra):
    program = f"import sys; sys.modules |= dict.fromkeys({missing.split()})\n"
    program += f"from gridrand import monte_carlo as mc\ntry: {call}\n"
    program += "except ModuleNotFoundError as error: print(error)"
    assert f"pip install 'gridrand[{extra}]'" in succeed(sys.executable, "-c", program).stdout


@pytest.mark.parametrize(
    ("name", "page"),
    [("pi", "README.md"), ("option", "docs/monte-carlo.md"), ("slab", "docs/monte-carlo.md")],
)
def test_the_manual_shows_what_its_programs_print(name, page, device):
    printed = succeed(sys.executable, ROOT / f"examples/python/{name}.py", device).stdout
    assert f"```text\n{printed}```" in (ROOT / page).read_text()
