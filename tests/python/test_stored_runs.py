"""The checkpoints and the pickled results of each release open."""

import json
import pickle
import shutil

import numpy as np
import pytest
import stored_runs
from models import asian_option, slab
from stored_runs import JOBS, STORED, run

from gridrand import monte_carlo as mc
from helpers import FROZEN, ROOT

pytest.importorskip("numba")
pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
CORRECTED = ["tally", "quantiles", "adaptive"]
KEPT = [f"2-{name}" for name in JOBS if name not in CORRECTED]
KEPT += [f"3-{name}" for name in JOBS]


def copy_of(file, folder):
    return shutil.copy(STORED / f"{file}.checkpoint", folder / "run")


def result_in(file):
    return pickle.loads((STORED / f"{file}.pickle").read_bytes())


@pytest.mark.parametrize("file", KEPT)
def test_a_checkpoint_resumes(file, tmp_path):
    found = run(file[2:], checkpoint=copy_of(file, tmp_path))
    assert found == run(file[2:]), FROZEN
    assert found == run(file[2:], checkpoint=tmp_path / "run")


@pytest.mark.parametrize("file", KEPT)
def test_a_pickled_result_has_the_values_of_the_same_run_today(file):
    stored, found = result_in(file), run(file[2:])
    assert vars(stored).keys() == vars(found).keys()
    for name in "count", "batch_size", "mean", "variance", "covariance", "histogram", "reliable":
        assert np.all(getattr(stored, name) == getattr(found, name)), FROZEN
    assert np.array_equal(stored.doubt == "", stored.reliable)


@pytest.mark.parametrize("name", CORRECTED)
def test_a_pickled_result_of_a_corrected_method_opens(name):
    stored, found = result_in(f"2-{name}"), run(name)
    assert type(stored.doubt) is type(found.doubt)
    assert np.array_equal(stored.doubt == "", stored.reliable)
    assert stored.mean == pytest.approx(found.mean, rel=0.01)
    assert str(stored).startswith(f"{stored.count:,} samples, seed 1")


@pytest.mark.parametrize(
    ("name", "how"), [*((name, {}) for name in CORRECTED), ("finished", {"samples": 16_000})]
)
def test_a_run_starts_again_if_old_sums_are_of_no_use(name, how, tmp_path):
    file = copy_of(f"2-{name}", tmp_path)
    before = file.read_bytes()
    with pytest.warns(RuntimeWarning, match=r"so the run starts again.*run\.old"):
        found = run(name, checkpoint=file, **how)
    assert found == run(name, **how)
    assert (tmp_path / "run.old").read_bytes() == before
    assert run(name, checkpoint=file, **how) == found


@pytest.mark.parametrize("file", ["2-antithetic", "2-quasi", "2-vectorized", "3-finished"])
def test_a_stored_run_is_extended(file, tmp_path):
    found = run(file[2:], samples=2**17, checkpoint=copy_of(file, tmp_path))
    assert found == run(file[2:], samples=2**17, batch_size=result_in(file).batch_size)


@pytest.mark.parametrize("name", ["antithetic", "quasi", "finished"])
def test_an_old_checkpoint_notices_a_change_that_its_label_cannot(name, tmp_path, monkeypatch):
    monkeypatch.setattr(stored_runs, "SHIFT", 0.26)
    with pytest.raises(mc.CheckpointError, match="is from another function"):
        run(name, checkpoint=copy_of(f"2-{name}", tmp_path))


# Version 0.1 had the driver in C++ alone.
OF_VERSION_0_1 = {
    "1-plain": {"function": asian_option, "label": "asian-option", "samples": 2**53}
    | {"target_error": 4e-4, "controls": {1: 5.620434284210205}},
    "1-sobol": {"function": slab, "label": "slab --thickness 2 --albedo 0.5", "samples": 2**20}
    | {"method": "quasi", "dimensions": 64},
}


@pytest.mark.parametrize("name", OF_VERSION_0_1)
def test_a_checkpoint_of_version_0_1_resumes(name, tmp_path):
    stored = ROOT / f"tests/project/checkpoints/{name}.bin"
    wanted = json.loads(stored.with_suffix(".json").read_text())["result"]
    found = mc.estimate(seed=5, checkpoint=shutil.copy(stored, tmp_path), **OF_VERSION_0_1[name])
    assert (found.count, found.mean[0]) == (wanted["count"], wanted["mean"]), FROZEN
    assert found.variance[0] == wanted["variance"], FROZEN
