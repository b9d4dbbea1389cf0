"""sample_logits with top-k and top-p, beside what users would write in NumPy, PyTorch and JAX.

Usage: jobs_filters.py cpu|cuda. On a CPU all run on one core. A peer that is not installed is left
out. Each peer's top-k comes first, so that it sorts only those logits.
"""

import importlib.util
import os
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

import gridrand
from native_table import print_table

Array = Any
Job = Callable[[], Array]
COLUMNS, HEAT, TOP_P = 128_256, 0.8, 0.9


def in_numpy(logits: Array, top_k: int) -> Job:
    rng = np.random.default_rng(1)

    def pick(row: Array) -> int:
        """Sorting values is far quicker than sorting indices, so the column is looked up after."""
        falling = np.sort(np.partition(row, -top_k)[-top_k:] if top_k else row)[::-1]
        sums = np.cumsum(np.exp((falling - falling[0]) / np.float32(HEAT)))
        kept = sums[np.searchsorted(sums, TOP_P * sums[-1])]
        return int(np.argmax(row == falling[np.searchsorted(sums, kept * rng.random())]))

    return lambda: np.array([pick(row) for row in logits])


def in_torch(logits: Array, top_k: int) -> Job:
    import torch

    def pick() -> Array:
        falling, order = logits.topk(top_k) if top_k else logits.sort(descending=True)
        sums = torch.softmax(falling / HEAT, -1).cumsum(-1)
        kept = sums.gather(-1, torch.searchsorted(sums, TOP_P * sums[:, -1:]))
        return order.gather(-1, torch.searchsorted(sums, kept * torch.rand_like(kept)))[:, 0]

    return pick


def in_jax(logits: Array, top_k: int) -> Job:
    import jax

    jnp = jax.numpy

    def pick(key: Array, rows: Array) -> Array:
        if top_k:
            falling, order = jax.lax.top_k(rows, top_k)
        else:
            falling = jnp.sort(rows, stable=False)[:, ::-1]
        sums = jax.nn.softmax(falling / HEAT).cumsum(-1)
        kept = jnp.take_along_axis(sums, (sums < TOP_P).sum(-1, keepdims=True), -1)
        place = (sums < kept * jax.random.uniform(key, kept.shape)).sum(-1, keepdims=True)
        if top_k:
            return jnp.take_along_axis(order, place, -1)[:, 0]
        return jnp.argmax(rows == jnp.take_along_axis(falling, place, -1), -1)

    return partial(jax.jit(pick), jax.random.key(1), jnp.asarray(logits))


def on_host(tokens: Array) -> Array:
    """This also waits for them."""
    return np.asarray(tokens.cpu() if hasattr(tokens, "cpu") else tokens)


def microseconds(job: Job, device: str) -> float:
    """The least of several turns, each of which ends when its last tokens are on the host."""
    clock = time.process_time if device == "cpu" else time.perf_counter

    def turn(calls: int) -> float:
        start = clock()
        for _ in range(calls - 1):
            job()
        on_host(job())
        return (clock() - start) / calls

    once = turn(1)
    calls = max(1, min(200, int(0.05 / once)))
    return 1e6 * min(turn(calls) for _ in range(2 if once > 0.2 else 5))


def lines(rows: int, device: str) -> Iterator[tuple[str, ...]]:
    logits = gridrand.default_rng(1).normal(0, 3, (rows, COLUMNS), np.float32)
    there, seeds = logits, np.arange(rows)
    peers = {"NumPy": partial(in_numpy, logits)} if device == "cpu" else {}
    if importlib.util.find_spec("torch"):
        import torch

        torch.set_num_threads(1)
        tensor = torch.tensor(logits, device=device)
        peers["PyTorch"] = partial(in_torch, tensor)
        if device == "cuda":
            there, seeds = tensor, torch.tensor(seeds, device=device)
    if importlib.util.find_spec("jax"):
        peers["JAX"] = partial(in_jax, logits)

    ours = partial(gridrand.sample_logits, there, seeds, 0, HEAT, threads=1)
    ours()
    unfiltered = microseconds(ours, device)
    for top_k in (50, 0):
        jobs: dict[str, Job] = {"ours": partial(ours, top_k=top_k, top_p=TOP_P)}
        jobs |= {who: make(top_k) for who, make in peers.items()}
        times = {}
        for who, job in jobs.items():
            chosen = logits[np.arange(rows), on_host(job())]
            if (logits > chosen[:, None]).sum(-1).max() >= (top_k or 3000):
                raise SystemExit(f"{who} chose a token that the filters drop")
            times[who] = microseconds(job, device)
        mine = times.pop("ours")
        yield (
            *(f"{rows:,}", "k = 50, p = 0.9" if top_k else "p = 0.9", f"{mine:,.1f}"),
            *(f"{times[who]:,.0f}" if who in times else "" for who in ("NumPy", "PyTorch", "JAX")),
            *(f"{min(times.values()) / mine:.2f}x", f"{mine / unfiltered:.2f}"),
        )


def main(device: str = "cpu") -> None:
    os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"
    if device == "cpu":
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
        os.environ |= {"JAX_PLATFORMS": "cpu", "JAX_CPU_ENABLE_ASYNC_DISPATCH": "false"}
    # A CPU's peers would take minutes to sort 1,024 rows.
    batches = (1, 64) if device == "cpu" else (1, 64, 1024)
    print_table(
        ("rows", "filters", "ours, us", "NumPy", "PyTorch", "JAX", "ratio", "over unfiltered"),
        *(line for rows in batches for line in lines(rows, device)),
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
