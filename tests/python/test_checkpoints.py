"""A checkpoint answers for its own job alone, and that job can be extended."""

import importlib
import sys

import numpy as np
import pytest
from models import METHODS, Enough, dose, stop_part_way

from gridrand import monte_carlo as mc

pytest.importorskip("numba")
pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")  # no run may start again
PART_WAY = {"on_progress": stop_part_way, "progress_seconds": 0}

MODEL = """
import config
RATE = {global}
class Market:
    def __init__(self, spot):
        self.spot = spot
def helper(u):
    return {helper} * u + RATE
def made_with(shift):
    def scalar(rng, spot, power={default}):
        return helper(rng.random()) * config.SCALE + shift + spot * power
    def of_arrays(rng, n, market, power={default}):
        return helper(rng.random(n)) * config.SCALE + shift + market.spot * power
    return scalar, of_arrays
scalar, of_arrays = made_with({closure})
SPOT = {args}
"""
PARTS = ["helper", "global", "attribute", "closure", "default", "args"]


@pytest.fixture(params=["compiled", "vectorized"])
def job(request, tmp_path_factory, monkeypatch):
    """Imports the model afresh from a folder of its own, and returns the keywords of its run."""

    def forget():
        for name in "model", "config":
            sys.modules.pop(name, None)

    def load(changed=None, edit=str):
        numbers = {part: 1.5 if part == changed else 1.0 for part in PARTS}
        folder = tmp_path_factory.mktemp("job")
        (folder / "config.py").write_text(f"SCALE = {numbers['attribute']}")
        (folder / "model.py").write_text(edit(MODEL.format_map(numbers)))
        monkeypatch.syspath_prepend(folder)
        forget()
        model = importlib.import_module("model")
        how = {"samples": 2**18, "seed": 1}
        if request.param == "compiled":
            return how | {"function": model.scalar, "args": (model.SPOT,)}
        market = model.Market(model.SPOT)
        return how | {"function": model.of_arrays, "args": (market,), "vectorized": True}

    yield load
    forget()


def leave_checkpoint(file, is_finished, **how):
    if is_finished:
        mc.estimate(checkpoint=file, **how)
    else:
        with pytest.raises(Enough):
            mc.estimate(checkpoint=file, **PART_WAY, **how)
    return file


@pytest.mark.parametrize("part", PARTS)
def test_a_changed_model_is_refused(job, part, tmp_path):
    """Under a label that the user gave, only the samples can tell."""
    first, changed = job(), job(part)
    for label, cause in (None, "its label is"), ("mine", "some of its samples now give"):
        for is_finished in False, True:
            file = tmp_path / f"{label} {is_finished}"
            before = leave_checkpoint(file, is_finished, label=label, **first).read_bytes()
            with pytest.raises(mc.CheckpointError, match=cause):
                mc.estimate(checkpoint=file, label=label, **changed)
            assert file.read_bytes() == before


def test_an_edited_comment_changes_nothing(job, tmp_path):
    def edit(text):
        text = text.replace(
            "        return helper", "        # A comment.\n\n        return helper"
        )
        return "# Another.\n" + text.replace("(u):", '(u):\n    """What it does."""')

    file = leave_checkpoint(tmp_path / "run", False, **job())
    assert mc.estimate(checkpoint=file, **job(edit=edit)) == mc.estimate(**job())


@pytest.mark.parametrize("method", ["plain", "antithetic", "quasi"])
def test_the_samples_show_a_change_that_no_label_can(method, tmp_path):
    data = tmp_path / "rate"

    def function(rng, n):
        return float(data.read_text()) * rng.exponential(size=n)

    how = {"function": function, "samples": 2**16, "seed": 1, "vectorized": True} | METHODS[method]
    data.write_text("1")
    file = leave_checkpoint(tmp_path / "run", False, **how)
    data.write_text("1.001")
    with pytest.raises(mc.CheckpointError, match="is from another function"):
        mc.estimate(checkpoint=file, **how)


def test_a_gpu_goes_on_from_a_cpu_and_back(gpu, tmp_path):
    pytest.importorskip("numba")
    how = {"seed": 1, "batch_size": 64}
    for samples, device in (2**14, "cpu"), (2**16, "cuda"), (2**18, "cpu"):
        found = mc.estimate(growth, samples, device=device, checkpoint=tmp_path / "run", **how)
        assert found == mc.estimate(growth, samples, **how)


def growth(rng):
    u = rng.random()
    return u * u * u, u


def growth_of_arrays(rng, n):
    u = rng.random(n)
    return u * u * u, u


KINDS = {
    "compiled": {"function": growth},
    "vectorized": {"function": growth_of_arrays, "vectorized": True},
}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("is_finished", [False, True])
@pytest.mark.parametrize(
    ("method", "fewer", "more"),
    [("plain", 50_001, 777_777), ("antithetic", 2**15, 300_001), ("quasi", 2**15, 2**19)],
)
def test_more_samples_extend_a_run(kind, is_finished, method, fewer, more, tmp_path):
    how = {"seed": 1, "controls": {1: 0.5}, "histogram": (0, 1, 5)} | KINDS[kind] | METHODS[method]
    file = leave_checkpoint(tmp_path / "run", is_finished, samples=fewer, **how)
    found = mc.estimate(samples=more, checkpoint=file, **how)
    assert found.batch_size == mc.estimate(samples=fewer, **how).batch_size
    assert found == mc.estimate(samples=more, batch_size=found.batch_size, **how)
    with pytest.raises(mc.CheckpointError, match="more"):
        mc.estimate(samples=fewer, checkpoint=file, **how)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("target", ["target_error", "target_relative_error"])
def test_a_tighter_target_extends_a_run(kind, target, tmp_path):
    how = {"samples": 10**9, "seed": 1, "batch_size": 256} | KINDS[kind]
    first = mc.estimate(checkpoint=tmp_path / "run", **how, **{target: 4e-3})
    found = mc.estimate(checkpoint=tmp_path / "run", **how, **{target: 1e-3})
    assert found.met_target
    assert found.count > 10 * first.count
    assert found == mc.estimate(**how, **{target: 1e-3})


def test_an_extended_run_keeps_the_samples_that_it_has(tmp_path):
    calls = []

    def function(rng, n):
        calls.append(n)
        return rng.random(n)

    how = {"seed": 1, "vectorized": True, "batch_size": 1024, "checkpoint": tmp_path / "run"}
    mc.estimate(function, 2**18, **how)
    calls.clear()
    mc.estimate(function, 2**19, **how)
    assert 2**18 < sum(calls) <= 2**18 + 4096 + 1024 + 3


def test_a_tally_and_quantiles_are_extended(device, tmp_path):
    how = {"seed": 1, "args": (9,), "tally_bins": 9, "quantiles": [0.9], "batch_size": 64}
    mc.estimate(dose, 20_000, checkpoint=tmp_path / "run", **how)
    found = mc.estimate(dose, 200_000, checkpoint=tmp_path / "run", device=device, **how)
    wanted = mc.estimate(dose, 200_000, **how)
    assert (found.mean, found.quantiles[0].value) == (wanted.mean, wanted.quantiles[0].value)
    assert found.tally.mean == pytest.approx(wanted.tally.mean, rel=1e-9)
    # The groups that give these errors hold other batches.
    assert np.all(abs(np.log(found.tally.std_error / wanted.tally.std_error)) < 0.7)
