"""A noisy training loop in JAX, whose noise is the same on a CPU and on a GPU."""

import zlib

import jax
import jax.numpy as jnp

import gridrand.jax as grj

SEED = 2**63 + 2027


def loss(weights: jax.Array, step: jax.Array) -> tuple[jax.Array, jax.Array]:
    inputs = grj.normal(SEED, 3 * step, (256, 4))
    targets = inputs @ jnp.arange(4.0)
    kept = grj.bernoulli(SEED, 3 * step + 1, inputs.shape, bool, p=0.95)
    noisy = grj.normal(SEED, 3 * step + 2, loc=weights, scale=0.01)  # loc has a gradient
    dropped = jnp.where(kept, inputs * (1 / 0.95), 0)
    return jnp.mean((dropped @ noisy - targets) ** 2), dropped


@jax.jit
def train(weights: jax.Array) -> tuple[jax.Array, jax.Array]:
    def update(weights: jax.Array, step: jax.Array) -> tuple[jax.Array, jax.Array]:
        slopes, dropped = jax.grad(loss, has_aux=True)(weights, step)
        return weights - 0.05 * slopes, dropped

    made: tuple[jax.Array, jax.Array] = jax.lax.scan(update, weights, jnp.arange(100))
    return made


for device in dict.fromkeys([jax.devices("cpu")[0], jax.devices()[0]]):
    weights, noise = train(jax.device_put(jnp.zeros(4), device))
    rounded = [round(each) for each in weights.tolist()]
    print(f"weights {rounded}, noise {zlib.crc32(noise.tobytes()):08x}")
