"""Draws inside JAX and PyTorch, beside those frameworks' own.

Usage: jobs_frameworks.py cpu|cuda. On a CPU all run on one core.
"""

import importlib.util
import os
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import native_table

Call = Callable[[], object]
Job = tuple[str, Call, dict[str, Call], Callable[[Any], object]]  # the last waits for a result
TURNS, SECONDS = 5, 0.02


def _jax_jobs(device: str, count: int) -> Iterator[Job]:
    import jax

    import gridrand.jax as grj

    def placed(function: Callable[..., object], *given: object) -> Call:
        return partial(jax.jit(function), *jax.device_put(given, jax.devices(device)[0]))

    def peers(function: Callable[..., object], *given: object) -> dict[str, Call]:
        engines = ("threefry2x32", "rbg")
        return {own: placed(function, jax.random.key(1, impl=own), *given) for own in engines}

    wait = jax.block_until_ready
    ours = placed(lambda step: grj.normal(1, step, count), 0)
    yield f"jit: {count:,} normals", ours, peers(lambda key: jax.random.normal(key, count)), wait
    ours = placed(lambda step, scale: grj.normal(1, step, count, scale=scale), 0, 0.5)
    theirs = peers(lambda key, scale: scale * jax.random.normal(key, count), 0.5)
    yield "jit: the same with a traced scale", ours, theirs, wait
    rows = jax.numpy.arange(count // 16)
    for length in (1, 4, 64):
        some = rows[: len(rows) // max(length // 4, 1)]
        ours = placed(jax.vmap(partial(grj.normal, 1, size=length)), some)

        def draw(key: object, row: object, length: int = length) -> object:
            return jax.random.normal(jax.random.fold_in(key, row), length)

        theirs = peers(jax.vmap(draw, (None, 0)), some)
        yield f"vmap: {len(some):,} sequences of {length}", ours, theirs, wait
    theirs = {"threefry2x32": partial(jax.random.normal, jax.random.key(1), 10)}
    yield "eager JAX: 10 normals", partial(grj.normal, 1, 2, 10), theirs, wait
    logits = 3 * jax.random.normal(jax.random.key(1), (64, 128_000))
    ours = placed(lambda x, seeds: grj.sample_logits(x, seeds, 0), logits, rows[:64])
    yield "jit: 64 rows of 128,000 logits", ours, peers(jax.random.categorical, logits), wait


def _torch_jobs(device: str, count: int) -> Iterator[Job]:
    import torch

    import gridrand.torch as grt

    def wait(_: object) -> None:
        if device == "cuda":
            torch.cuda.synchronize()

    torch.set_num_threads(1)
    step = torch.tensor(0, device=device)
    ours = partial(torch.compile(lambda step: grt.normal(1, step, count), fullgraph=True), step)
    eager = partial(torch.randn, count, device=device)
    peers = {"randn": eager, "compiled randn": torch.compile(lambda: eager(), fullgraph=True)}
    yield f"torch.compile: {count:,} normals", ours, peers, wait
    for size in (10, 4096):
        ours, own = partial(grt.normal, 1, 2, size), partial(torch.randn, size, device=device)
        yield f"eager PyTorch: {size:,} normals", partial(ours, device=device), {"randn": own}, wait
        means = torch.rand(size, device=device)
        peers = {"poisson": partial(torch.poisson, means)}
        yield f"eager PyTorch: {size:,} means", partial(grt.poisson, 1, 2, lam=means), peers, wait
    for size, has_gradient in ((4096, False), (4096, True), (count, False)):
        x = torch.ones(size, device=device, requires_grad=has_gradient)
        title = f"eager dropout: {size:,} values{', recording a gradient' * has_gradient}"
        theirs = partial(torch.nn.functional.dropout, x, 0.1)
        yield title, partial(grt.dropout, x, 1, 2, 0.1), {"dropout": theirs}, wait


def _microseconds(call: Call, wait: Callable[[Any], object], clock: Callable[[], float]) -> float:
    def timed(repeats: int) -> float:
        start = clock()
        for _ in range(repeats):
            made = call()
        wait(made)
        return (clock() - start) / repeats

    timed(2)
    repeats = max(1, round(SECONDS / timed(3)))
    return 1e6 * min(timed(repeats) for _ in range(TURNS))


def main() -> None:
    device = sys.argv[1] if len(sys.argv) > 1 else "cpu"
    os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"
    if device == "cpu":
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
        os.environ["JAX_PLATFORMS"] = "cpu"
    count, clock = (2**26, time.perf_counter) if device == "cuda" else (2**22, time.process_time)
    lines = []
    for module, jobs in {"jax": _jax_jobs, "torch": _torch_jobs}.items():
        if importlib.util.find_spec(module) is None:
            print(f"{module} is not installed", file=sys.stderr)
            continue
        for title, ours, peers, wait in jobs(device, count):
            own = _microseconds(ours, wait, clock)
            peer, who = min((_microseconds(call, wait, clock), who) for who, call in peers.items())
            lines.append((title, f"{own:,.1f}", f"{peer:,.1f}", who, f"{peer / own:.2f}x"))
    native_table.print_table(("", "ours, us", "peer, us", "which", "ratio"), *lines)


if __name__ == "__main__":
    main()
