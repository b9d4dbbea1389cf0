"""The jobs whose checkpoints and results are in stored/.

`PYTHONPATH=PACKAGE python stored_runs.py FORMAT [JOB ...]` writes those that are missing, with that
package. Format 2 knows these functions by their source, so leave it as it is.
"""

import contextlib
import pickle
import sys
from pathlib import Path

import numpy as np
from models import Enough

from gridrand import WeightTable
from gridrand import monte_carlo as mc

STORED = Path(__file__).with_name("stored")
SHIFT = 0.25


def shifted(x):
    return x + SHIFT


def pair(rng, scale, table, power=2):
    u = rng.random()
    return scale * shifted(u**power) + rng.categorical(table), u


def of_arrays(rng, n, rates):
    return shifted(rates["scale"] * rng.random(n))


def tallied(rng, tally):
    u = rng.random()
    tally.add(int(2 * u), u)
    return u


PAIR = {"function": pair, "samples": 2**14, "args": (2.0, WeightTable([1, 2]))}
OF_ARRAYS = {"function": of_arrays, "args": ({"scale": np.float32(3)},), "vectorized": True}
JOBS = {
    "antithetic": PAIR | {"method": "antithetic", "histogram": (0, 4, 8)},
    "quasi": PAIR | {"method": "quasi", "dimensions": 2, "replicates": 8},
    "target": PAIR | {"samples": 10**9, "target_error": 3e-3, "controls": {1: 0.5}},
    "vectorized": OF_ARRAYS | {"samples": 2**14},
    "finished": OF_ARRAYS | {"samples": 10_001},
    "tally": {"function": tallied, "samples": 2**14, "tally_bins": 2},
    "quantiles": OF_ARRAYS | {"samples": 512, "quantiles": [0.5]},
    "adaptive": PAIR | {"method": "adaptive", "dimensions": 2, "samples": 2**16},
}


def run(name, **how):
    return mc.estimate(**{"seed": 1} | JOBS[name] | how)


def stop_soon(now):
    if now.done >= 128:
        raise Enough


def write(version, name):
    file = STORED / f"{version}-{name}.checkpoint"
    if file.exists():
        return
    stop = None if name in ("finished", "adaptive") else stop_soon
    with contextlib.suppress(Enough):
        run(name, checkpoint=file, on_progress=stop, progress_seconds=0, threads=1)
    file.with_suffix(".pickle").write_bytes(pickle.dumps(run(name)))


if __name__ == "__main__":
    for each in sys.argv[2:] or JOBS:
        write(sys.argv[1], each)
