"""A function in lanes gives the scalar code's result, bit for bit."""

import ctypes
import itertools
import math

import numpy as np
import pytest
from models import CALLS, MIXED_ARGS, TABLE_CALLS, TABLES, asian_option, dose, drawing, mixed, slab
from random_functions import PARAMETERS, RandomFunction
from random_simulations import RandomSimulation

import gridrand
from gridrand import _native
from gridrand import monte_carlo as mc

pytest.importorskip("numba")
from gridrand._compile import arguments, cpu, entry, gpu_loops
from gridrand._compile.program import program_for

ALWAYS_FAILS = ctypes.CFUNCTYPE(ctypes.c_uint64, *[ctypes.c_void_p] * 4)(lambda *_: 1)


def only_in(lane_set, call, *given, may_give_up=False, **how):
    """In that set of lanes, or in scalar code. Unless they may give up, the scalar code fails."""

    def run(bound, job):
        bound.lane_set, bound.insists_on_lanes = lane_set, True
        if lane_set is not None:
            assert bound.widen() is not None or may_give_up, "it was not widened"
            if not may_give_up:
                bound.entry = ctypes.cast(ALWAYS_FAILS, ctypes.c_void_p).value
        return _native.run_on_cpu(job, bound)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(cpu.Bound, "run", run)
        return call(*given, **how)


def outcome(function, samples, lane_set, **how):
    try:
        return only_in(lane_set, mc.estimate, function, samples, seed=5, **how)
    except mc.SampleError as error:
        return str(error)


def check(lane_set, function, samples=1000, **how):
    wanted = outcome(function, samples, None, **how)
    how.setdefault("may_give_up", isinstance(wanted, str))
    assert outcome(function, samples, lane_set, **how) == wanted
    return wanted


@pytest.fixture(params=["avx2", "avx512", "neon"])
def each_set(request):
    if request.param not in _native.lane_sets:
        pytest.skip(f"this CPU lacks {request.param}")
    return _native.lane_sets[request.param]


@pytest.fixture
def best():
    if not _native.lane_sets:
        pytest.skip("this CPU has no vectors")
    return [*_native.lane_sets.values()][-1]


def one_set(seed):
    """Each in turn."""
    return [*_native.lane_sets.values()][seed % len(_native.lane_sets)]


def seeds(quick, slow):
    return [*range(quick), *(pytest.param(x, marks=pytest.mark.slow) for x in range(quick, slow))]


@pytest.mark.parametrize("seed", seeds(24, 600))
def test_random_simulations(seed, best):
    is_full = seed % 3 != 2
    made = RandomSimulation(seed, tallies=is_full, makes_arrays=is_full)
    for batch_size in 1, 3, 16:
        how = {"args": made.arguments(), "tally_bins": 5 * is_full}
        found = check(one_set(seed), made.function, 3000, batch_size=batch_size, threads=1, **how)
        assert isinstance(found, mc.Result), made.text


@pytest.mark.parametrize("seed", seeds(8, 200))
def test_random_functions_of_values_that_vary(seed, best):
    """A draw chooses between two sets of arguments, so no step is uniform."""
    made = RandomFunction(seed)
    while "kept" in made.text:  # a list keeps it scalar
        made = RandomFunction(seed := seed + 1000)
    names = PARAMETERS.split(", ")[1:]
    chosen = ", ".join(f"a[{i}] if is_first else b[{i}]" for i in range(len(names)))
    scope = {"made": made.plain}
    exec(
        f"def either(rng, a, b):\n is_first = rng.random() < 0.5\n return made(rng, {chosen})",
        scope,
    )
    given = [made.arguments() for _ in range(40)]
    given.sort(key=lambda each: made.meaning(each) == "fails")
    for pair in itertools.pairwise(given):
        check(one_set(seed), scope["either"], 100, args=pair, threads=1)


@pytest.mark.parametrize(
    "how",
    [
        *(
            {"method": method, "engine": engine}
            for method in ("plain", "antithetic")
            for engine in ("philox", "philox-sfc32", "xorwow")
        ),
        {"method": "quasi", "dimensions": 5},
        {"method": "adaptive", "dimensions": 3},
        {"batch_size": 1},
        {"batch_size": 5000},
        {"threads": 3, "target_error": 0.05},
        {"quantiles": [0.1, 0.9], "histogram": (0, 9, 7)},
    ],
    ids=str,
)
def test_each_method_and_setting(each_set, how):
    assert isinstance(check(each_set, mixed, 2**15, args=MIXED_ARGS, **how), mc.Result)
    assert isinstance(check(each_set, dose, 2**15, args=(9,), tally_bins=9, **how), mc.Result)


@pytest.mark.parametrize("method", ["plain", "antithetic", "quasi"])
@pytest.mark.parametrize("part", range(2))
def test_each_distribution(each_set, part, method):
    function = drawing((CALLS + TABLE_CALLS)[part::2])
    how = {"method": method, "dimensions": 9 * (method == "quasi")}
    assert isinstance(check(each_set, function, 1024, args=(TABLES,), **how), mc.Result)


def with_a_long_branch(rng, chance):
    total = rng.random()
    if total < chance:
        for _ in range(5000):
            total += rng.normal()
    return total


@pytest.mark.parametrize(("chance", "gives_up"), [(0.005, True), (0.5, False)])
def test_lanes_that_mostly_wait_leave_the_run_to_scalar_code(best, chance, gives_up, monkeypatch):
    how = {"args": (chance,), "threads": 1}
    wanted = outcome(with_a_long_branch, 2000, None, **how)
    monkeypatch.setattr(cpu.Bound, "widen", lambda x: x._program.made(cpu.in_lanes, best, False))
    assert outcome(with_a_long_branch, 2000, best, may_give_up=True, **how) == wanted
    assert (outcome(with_a_long_branch, 2000, best, **how) != wanted) == gives_up


def left_from_within(rng, table):
    total, k = 0.0, 0
    for _ in range(4):
        x = rng.random()
        total, k = total / 2 + x + k, 0
        while True:
            k += 1
            if table[k] > x:
                break
    return total + k


def left_by_two_ways(rng, table):
    x, n = rng.random(), 0
    while True:
        if table[n] > x:
            if n % 3 == 0:
                found = table[1]
                break
            if n % 3 == 1:
                found = table[2]
                break
        n += 1
    return found


def growing(rng, table):
    own, total = np.zeros(1), 0.0
    for i in range(1, 12):
        own[0] = rng.random()
        longer = np.empty(i * 20)
        longer[0] = own[0] + table[0]
        total += longer[0]
        own = longer
    return total


def out_of_range(rng, table):
    shifted = np.full(2, -12345) >> rng.integers(100), np.left_shift(77, rng.integers(100)) % 1000
    wild = np.full(2, table[1] * rng.standard_cauchy() * 1e10, np.uint32)
    return shifted[0][0], shifted[1], wild[1]


@pytest.mark.parametrize("function", [left_from_within, left_by_two_ways, growing, out_of_range])
def test_shapes_that_are_easy_to_widen_wrongly(each_set, function):
    assert isinstance(check(each_set, function, args=(np.linspace(0, 1, 8),)), mc.Result)


def between_items(rng):
    own = np.empty(2, np.uint64)
    own[0], own[1] = rng.bits(), rng.bits()
    return own.view(np.uint8)[4:12].view(np.uint64)[0] % 1000003


PACKED = np.dtype([("energy", "f8"), ("kind", "i4")])


def in_records(rng):
    own = np.zeros(4, PACKED)
    for i in range(4):
        own[i]["energy"] = rng.random()
    return own[rng.integers(4)]["energy"]


@pytest.mark.parametrize("function", [between_items, in_records])
def test_an_item_that_lies_across_two_reads_no_other_lane(each_set, function):
    assert isinstance(check(each_set, function, may_give_up=True), mc.Result)


def many(rng, scale):
    x, y = rng.normal() * scale, rng.random()
    return x, y, x + y, x * y, y, y, y, y, y, y, y, y, y, y, y, y, y * y, x - y, 1.0


@pytest.mark.parametrize("scale", [1.0, 1e-200])
def test_many_outputs_with_a_control_in_any_units(each_set, scale):
    assert isinstance(check(each_set, many, 5001, args=(scale,), controls={1: 0.5}), mc.Result)


def test_a_run_resumes_in_lanes_or_out_of_them(best, tmp_path):
    how = {"args": (2.0, 0.5), "batch_size": 8}
    for name, first, second in ("a", best, None), ("b", None, best):
        outcome(slab, 4000, first, checkpoint=tmp_path / name, **how)
        resumed = outcome(slab, 9000, second, checkpoint=tmp_path / name, **how)
        assert resumed == outcome(slab, 9000, None, **how)


def failing(rng, tally, kind, table):
    total = 0.0
    while rng.random() < 0.7:
        rare = int(rng.random() < 0.001)
        if kind == 0:
            total += table[rare * 10**12]
        elif kind == 1:
            total += 7 // (1 - rare)
        elif kind == 2:
            total += rng.gamma(1 - 2 * rare) > 1
        elif kind == 3:
            tally.add(rare * 10**12, 1.0)
        elif kind == 4:
            total += 1 / (1.0 - rare)
        else:
            own = np.zeros(2)
            own[-(10**12) * rare] = 1
            total += own[0]
    return total


@pytest.mark.parametrize("kind", range(6))
@pytest.mark.parametrize("threads", [1, 3])
def test_a_fault_names_the_first_bad_sample(best, kind, threads):
    how = {"args": (kind, np.ones(2)), "tally_bins": 2, "threads": threads}
    assert "sequence" in check(best, failing, 50000, **how)


def failing_or_endless(rng, tally):
    chance, place = rng.random(), 0.0
    while chance > 0.999 and place >= 0:
        place += rng.random()
    return rng.gamma(1 - 2 * (chance < 0.02))


def test_a_fault_is_named_though_a_later_sample_never_ends(best):
    assert "sequence 0" in check(
        best, failing_or_endless, 10**7, tally_bins=1, batch_size=999, threads=1
    )


def with_room(rng, tally, length):
    tally.add(rng.integers(3000), 1.0)
    own = np.empty(length if rng.random() < 0.002 else 2)
    own[-1] = rng.random()
    return own[-1]


def test_what_was_tallied_before_the_lanes_gave_up_counts_once(best):
    how = {"args": (10**7,), "tally_bins": 3000, "quantiles": [0.5], "threads": 2}
    assert isinstance(outcome(with_room, 20000, best, **how), str), "they did not give up"
    assert isinstance(check(best, with_room, 20000, may_give_up=True, **how), mc.Result)


def branching(rng, depth=3):
    return 1.0 if depth == 0 else branching(rng, depth - 1) * rng.random()


def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


def lane_by_lane(rng):
    fraction, exponent = math.frexp(rng.exponential())
    return fibonacci(rng.integers(9)) + math.ldexp(fraction, rng.integers(5)) + exponent


def listing(rng):
    own = [gridrand.jit.generator(rng.bits(), 3).normal()]
    while rng.random() < 0.5:
        own.append(rng.random())
    return max(own)


def test_what_has_no_vector_form_runs_lane_by_lane_or_stays_scalar(best):
    assert isinstance(check(best, lane_by_lane), mc.Result)
    for function, given in (branching, (3,)), (listing, ()):
        assert mc.estimate(function, 1000, seed=5) == outcome(function, 1000, None)
        program = program_for(function, arguments.read("args", given), takes_tally=False)
        assert cpu.in_lanes(program, best, True) is None


@pytest.mark.parametrize("threads", [1, 3])
def test_a_run_widens_its_function_unasked_and_only_if_it_has_the_batches(
    best, monkeypatch, threads
):
    asked, widen = [], cpu.Bound.widen
    monkeypatch.setattr(cpu, "_LONG", math.inf)
    monkeypatch.setattr(cpu.Bound, "widen", lambda bound: asked.append(bound) or widen(bound))
    function = eval(f"lambda rng: rng.random() * {threads}")
    mc.estimate(function, 5, seed=1, threads=threads)
    assert not asked
    assert mc.estimate(function, 2**16, seed=5, threads=threads) == outcome(function, 2**16, None)
    assert [each.lane_set for each in asked] == [best]


@pytest.mark.parametrize("threads", [1, 3])
def test_what_is_raised_while_a_function_is_widened_ends_the_run(best, monkeypatch, threads):
    monkeypatch.setattr(cpu.Bound, "insists_on_lanes", True)
    monkeypatch.setattr(cpu.Bound, "widen", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        mc.estimate(asian_option, 2**12, seed=5, threads=threads)


def with_long_ratios(rng, n):
    a = rng.integers(-(2**62), 2**62) >> rng.integers(0, 20)
    return a / n * 2.0**60 % 1, n / 3 % 2**12


def test_long_integers_are_divided_in_lanes_as_in_scalar_code(each_set):
    for n in 7, 2**62 + 3073:
        check(each_set, with_long_ratios, args=(n,))


def stepping(rng, steps):
    place, before = np.zeros(3), np.ones(3)
    for _ in range(steps):
        place, before = place + rng.normal() * before, place
    while rng.random() < 0.8:
        place = place * 0.5 + before[::-1]
    return place.max(), before.mean()


def test_arrays_that_are_made_anew_at_each_step_run_in_lanes(each_set):
    assert isinstance(check(each_set, stepping, args=(5,)), mc.Result)


def searching(rng, table):
    total = 0
    for _ in range(10):
        total += np.searchsorted(table, rng.random())
    return total


def nested(rng):
    total = 0.0
    for _ in range(8):
        while rng.random() < 0.5:
            total += 1
    return total


@pytest.mark.parametrize(
    ("function", "given", "count"),
    [(asian_option, (), 0), (searching, ([0.2, 0.7],), 0), (slab, (2.0, 0.5), 1), (nested, (), 2)],
)
def test_only_loops_of_uneven_length_refill(function, given, count):
    program = program_for(function, arguments.read("args", given), takes_tally=False)
    module = program.scalar(entry.TRAPS)
    assert len(gpu_loops.loops_of(module.get_function(entry.TRAPS)).refilling) == count


def drifting(rng, steps):
    x, i = 0.0, 0
    while i / steps < 1:
        x += rng.normal() * (i / steps)
        i += 1
    return x


def test_a_ratio_of_integers_leaves_a_gpus_loop_even_and_unrolled():
    program = program_for(drifting, arguments.read("args", (9,)), takes_tally=False)
    module = program.scalar(entry.TRAPS)
    found = gpu_loops.loops_of(module.get_function(entry.TRAPS))
    assert (found.refilling, len(found.unrolled), found.is_long) == ([], 1, False)
