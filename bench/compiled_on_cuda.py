"""Compiled Python on a GPU, beside the C++ driver and other peers."""

import argparse
import importlib.util
import subprocess
from functools import partial
from pathlib import Path

import numpy as np

import compiled_jobs
import compiled_peers
from compiled_simulations import SIMULATIONS
from compiled_timing import medians, print_first_calls, seconds_of
from gridrand import monte_carlo as mc
from native_table import cpu_name, print_table

ENGINES = ("philox-sfc32", "philox")
BITS = {"asian": 31, "slab": 32, "dart": 37}  # the samples of each job are two to these powers


def driver_rows(peer: "subprocess.Popen[str]") -> list[tuple[str, ...]]:
    def in_cpp(job: str, engine: str, samples: int, wanted: float) -> float:
        assert peer.stdin and peer.stdout
        print(job, engine, "cuda", samples, file=peer.stdin, flush=True)
        mean, seconds = peer.stdout.readline().split()
        if float.fromhex(mean) != wanted:
            raise SystemExit(f"{job} on {engine}: C++ and Python have other bits")
        return float(seconds)

    rows: list[tuple[str, ...]] = []
    for job, bits in BITS.items():
        for engine in ENGINES:
            function, samples = getattr(compiled_jobs, job), 2**bits
            how = {"seed": 1, "device": "cuda", "engine": engine, "on_progress": lambda _: None}
            ours = partial(mc.estimate, function, samples, **how)  # type: ignore[arg-type]
            timers = {"Python": partial(seconds_of, ours)}
            timers["C++"] = partial(in_cpp, job, engine, samples, np.ravel(ours().mean)[0])
            if (job, engine) == ("asian", ENGINES[0]) and importlib.util.find_spec("triton"):
                timers["Triton"] = partial(seconds_of, compiled_peers.triton_asian(samples))
            rates = {who: samples / 1e9 / each for who, each in medians(timers, 5).items()}
            own = rates.pop("Python")
            rows += [
                (f"{job}, {engine}", f"{own:.3g}", f"{rate:.3g}", who, f"{own / rate:.2f}x")
                for who, rate in rates.items()
            ]
    return rows


def simulation_rows() -> list[tuple[str, ...]]:
    def rate(name: str, engine: str) -> str:
        function, on_a_core, args, bins = SIMULATIONS[name]

        def run(samples: int, device: str = "cuda") -> mc.Result:
            return mc.estimate(
                function,
                samples,
                seed=1,
                args=args,
                tally_bins=bins,
                engine=engine,
                device=device,
                on_progress=lambda _: None,
            )

        if run(4096).mean != run(4096, "cpu").mean:
            raise SystemExit(f"{name} on {engine}: the GPU and the CPU have other bits")
        samples = 1024 * on_a_core
        seconds = medians({name: partial(seconds_of, partial(run, samples))}, 3)
        return f"{samples / 1e9 / seconds[name]:.3g}"

    return [(name, *(rate(name, engine) for engine in ENGINES)) for name in SIMULATIONS]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=Path)
    arguments = parser.parse_args()

    print(cpu_name())
    print_first_calls("cuda")
    pipe = subprocess.PIPE
    with subprocess.Popen([arguments.peer], stdin=pipe, stdout=pipe, text=True) as peer:
        print_table(("G samples/s", "Python", "peer", "which", "ratio"), *driver_rows(peer))
    print_table(("G samples/s", *ENGINES), *simulation_rows())

    if importlib.util.find_spec("numba_cuda_mlir"):
        kernels = compiled_peers.sums_on_a_gpu(2**20, 2048)
        timed = medians({who: partial(seconds_of, call) for who, call in kernels.items()}, 3)
        print_table(
            ("2^20 threads draw 2,048 f32 normals", "ms"),
            *((who, f"{1e3 * each:.4g}") for who, each in timed.items()),
        )


if __name__ == "__main__":
    main()
