"""Row laws and sample_logits on a GPU: the table's rows, the peers, and our Python package."""

import importlib.util
import os
from collections.abc import Callable, Iterator
from functools import partial

import gridrand
from python_peers import LAW_VALUES, Measurement, Tensor, calls_per_second
from rows import MICROSECONDS, PYTHON, VALUES, Row

VOCABULARY = 131_072
BATCHES = {"logits-1024": 1024, "logits-64": 64, "logits-1": 1, "logits-bf16": 1024}

ROWS = [
    Row("rows: multivariate normal of 16, f32", "correlated-16", VALUES, 3, item_bytes=4),
    Row("rows: the same on philox_sfc32", "sfc32-correlated-16", VALUES, peer_key="correlated-16"),
    Row("rows: multivariate normal of 128, f32", "correlated-128", VALUES),
    Row("rows: multivariate normal of 512, f32", "correlated-512", VALUES),
    Row("rows: Dirichlet of 16, f32", "dirichlet-16", VALUES, 2, item_bytes=4),
    Row("rows: points on a sphere in 3-D, f32", "sphere-3", VALUES, item_bytes=4),
    Row("rows: multinomial of 16, 1,000 trials", "multinomial-16", VALUES),
    Row("sample_logits: 1,024 rows of 131,072 f32", "logits-1024", MICROSECONDS, 3),
    Row("sample_logits: 64 rows", "logits-64", MICROSECONDS, 3),
    Row("sample_logits: 1 row", "logits-1", MICROSECONDS, 2),
    Row("sample_logits: 1,024 rows of bf16", "logits-bf16", MICROSECONDS),
]


def _torch() -> Iterator[Measurement]:
    import torch

    rate = partial(calls_per_second, wait=torch.cuda.synchronize)

    def correlated(mean: Tensor, factor: Tensor) -> Tensor:
        normals = torch.randn(LAW_VALUES // len(mean), len(mean), device="cuda")
        return torch.addmm(mean, normals, factor)

    def on_sphere() -> Tensor:
        return torch.nn.functional.normalize(torch.randn(LAW_VALUES // 3, 3, device="cuda"))

    for columns in (16, 128, 512):
        mean = torch.ones(columns, device="cuda")
        call = partial(correlated, mean, torch.rand(columns, columns, device="cuda").triu())
        yield f"correlated-{columns}", "PyTorch", LAW_VALUES * rate(call, 2)
    shapes = torch.full((LAW_VALUES // 16, 16), 2.5, device="cuda")
    yield "dirichlet-16", "PyTorch", LAW_VALUES * rate(partial(torch._sample_dirichlet, shapes), 2)
    yield "sphere-3", "PyTorch", LAW_VALUES * rate(on_sphere, 2)

    def by_multinomial(logits: Tensor) -> Tensor:
        return torch.multinomial(torch.softmax(logits / 0.8, -1), 1)

    def by_race(logits: Tensor) -> Tensor:
        odds = torch.softmax(logits / 0.8, -1)
        return odds.div_(torch.empty_like(odds).exponential_()).argmax(-1)

    for key, count in BATCHES.items():
        dtype = torch.bfloat16 if "bf16" in key else torch.float32
        logits = 3 * torch.randn(count, VOCABULARY, device="cuda", dtype=dtype)
        seeds = torch.arange(count, device="cuda")
        calls: dict[str, Callable[[], Tensor]] = {
            "PyTorch, multinomial": partial(by_multinomial, logits),
            "PyTorch, exponential race": partial(by_race, logits),
            PYTHON: partial(gridrand.sample_logits, logits, seeds, seeds, 0.8),
        }
        for who, pick in calls.items():
            yield key, who, rate(pick, 50)
    torch.cuda.empty_cache()


def _jax() -> Iterator[Measurement]:
    os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"
    import jax

    pick = jax.jit(lambda key, logits: jax.random.categorical(key, logits / 0.8))
    latest: list[Tensor] = [None]

    def run(seed: Tensor, logits: Tensor) -> None:
        latest[0] = pick(seed, logits)

    seed = jax.random.key(1234)
    for key, count in BATCHES.items():
        dtype = "bfloat16" if "bf16" in key else "float32"
        call = partial(run, seed, 3 * jax.random.normal(seed, (count, VOCABULARY), dtype))
        yield key, "JAX", calls_per_second(call, 50, lambda: latest[0].block_until_ready())


def measurements() -> Iterator[Measurement]:
    for module, group in {"torch": _torch, "jax": _jax}.items():
        if importlib.util.find_spec(module):
            yield from group()
