"""Run by test_jax.py in a process that has four devices."""

from functools import partial

import jax
import numpy as np
from jax.sharding import AxisType, NamedSharding
from jax.sharding import PartitionSpec as P
from numpy.testing import assert_allclose, assert_array_equal

import gridrand
import gridrand.jax as grj

SIZE = (4, 6, 40)
SCALES = np.arange(1, 7, dtype=np.float32)[:, None]
WHOLE = gridrand.Generator(7, 1).gamma(0.5, SCALES, SIZE, "float32")


def draw(seed, scale, **more):
    return grj.gamma(seed, 1, SIZE, shape=0.5, scale=scale, **more)


for kind, spec in [
    (AxisType.Auto, P(("x", "y"))),
    (AxisType.Auto, P("x", None, "y")),
    (AxisType.Explicit, P(None, "y")),
]:
    mesh = jax.make_mesh((2, 2), ("x", "y"), (kind, kind))
    sharding = NamedSharding(mesh, spec)
    with jax.set_mesh(mesh):
        assert_array_equal(jax.jit(draw, out_shardings=sharding)(7, SCALES), WHOLE)
        in_parts = partial(draw, out_sharding=sharding)
        program = jax.jit(in_parts).lower(7, SCALES).compile()
        assert program(7, SCALES).sharding.is_equivalent_to(sharding, 3)
        assert_array_equal(program(7, SCALES), WHOLE)
        assert "f32[4,6,40]" not in program.as_text().partition("\n")[2]
        slopes = jax.jit(jax.grad(lambda scale, own=in_parts: own(7, scale).sum()))(SCALES)
        assert_allclose(slopes, WHOLE.sum((0, 2))[:, None] / SCALES, rtol=1e-5)

mesh = jax.make_mesh((4,), ("x",), (AxisType.Auto,))
picks = grj.categorical(
    7, 1, (2, 8), weights=[1, 2, 3], out_sharding=NamedSharding(mesh, P(None, "x"))
)
assert_array_equal(picks, gridrand.Generator(7, 1).categorical([1, 2, 3], (2, 8)))


@partial(jax.shard_map, mesh=mesh, in_specs=P(), out_specs=P())
def total(scale):
    return jax.lax.psum(grj.normal(7, jax.lax.axis_index("x"), scale=scale), "x")


normals = [gridrand.Generator(7, i).normal(dtype="float32") for i in range(4)]
assert_allclose(jax.jit(jax.grad(total))(2.0), sum(normals), rtol=1e-5)
