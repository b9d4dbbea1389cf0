"""gridrand.jax gives the Generator's values under each of JAX's transformations."""

import inspect
import os
import subprocess
import sys
from functools import partial

import numpy as np
import pytest
from addressed import (
    DIFFERENTIABLE,
    PARAMETERS,
    POSITION,
    SEED,
    SEQUENCE,
    expected,
    numbers_of,
    slope_by_differences,
)
from numpy.testing import assert_allclose, assert_array_equal

import gridrand
from gridrand._distributions import METHODS
from helpers import ROOT, succeed

os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
jax = pytest.importorskip("jax", reason="JAX is not installed")
jnp = jax.numpy
grj = pytest.importorskip("gridrand.jax")

ADDRESS = tuple(map(grj.wide, (SEED, SEQUENCE, POSITION)))


@pytest.fixture(autouse=True, params=["cpu", "cuda"])
def place(request):
    if request.param == "cuda":
        request.getfixturevalue("gpu")
        if jax.default_backend() != "gpu":
            pytest.skip("this JAX has no GPU")
    with jax.default_device(jax.devices(request.param)[0]):
        yield request.param


on_cpu_alone = pytest.mark.parametrize("place", ["cpu"], indirect=True)


def assert_same(made, wanted):
    assert (made.dtype, made.shape) == (wanted.dtype, wanted.shape)
    assert np.asarray(made).tobytes() == wanted.tobytes()


@on_cpu_alone
def test_each_method_has_a_function():
    assert set(PARAMETERS) == set(METHODS) < set(grj.__all__)
    assert list(inspect.signature(grj.normal).parameters)[:7] == [
        *("seed", "sequence", "size", "dtype", "loc", "scale", "position")
    ]


@pytest.mark.parametrize("method", PARAMETERS)
def test_values_are_the_generators(method, place):
    given, numbers, draw = PARAMETERS[method], numbers_of(method), getattr(grj, method)
    rows = {
        name: np.array([[each], [each + (type(each) is int or 0.125)]])
        for name, each in numbers.items()
    }
    long = 2**17 + 5 if place == "cuda" else 301

    @jax.jit
    def program(seed, sequence, position, numbers, rows):
        own = partial(draw, seed, sequence, position=position, **given)
        return own(7), own(long), own(7, **numbers), own(long, **numbers), own((2, 40), **rows)

    made = program(*ADDRESS, numbers, rows)
    assert {each.platform for each in made[0].devices()} == {"gpu" if place == "cuda" else "cpu"}
    for each, own in zip(made, [given] * 4 + [given | rows], strict=True):
        assert_same(each, expected(method, each.shape, each.dtype, **own))


def test_every_type_in_the_64_bit_mode():
    cases = [
        (method, dtype, size)
        for method in ("normal", "uniform", "gamma", "bits", "integers", "bernoulli", "poisson")
        for dtype in METHODS[method].native.types
        for size in (5, 70)
        if (method, dtype) != ("integers", "bool")
    ]

    def program(seed):
        return [
            getattr(grj, method)(
                seed, SEQUENCE, size, dtype, position=POSITION, **PARAMETERS[method]
            )
            for method, dtype, size in cases
        ]

    with jax.enable_x64(True):
        for made, (method, dtype, size) in zip(
            jax.jit(program)(np.uint64(SEED)), cases, strict=True
        ):
            assert_same(made, expected(method, size, jnp.dtype(dtype), **PARAMETERS[method]))
        assert (grj.normal(1, 2).dtype, grj.poisson(1, 2).dtype) == ("float64", "int64")


def test_64_bits_survive_the_32_bit_mode():
    draw = partial(grj.bits, size=9)
    assert_same(draw(SEED, SEQUENCE, position=POSITION), expected("bits", 9, "uint32"))
    made = jax.jit(draw)(jnp.int32(-12345), jnp.uint32(2**32 - 1), position=jnp.int8(5))
    assert_same(made, expected("bits", 9, "uint32", SEED, 2**32 - 1, 5))
    means = 1e9 + np.arange(30) / 3  # which float32 would round
    made = grj.poisson(SEED, SEQUENCE, lam=means, position=POSITION)
    assert_same(made, expected("poisson", 30, "int32", lam=means))
    assert grj.sample_logits(means, 1, 0, temperature=0) == 29
    with pytest.raises(TypeError, match="64-bit mode"):
        grj.normal(1, 2, 3, "float64")


def test_an_eager_call_is_one_program_with_one_array_from_the_host():
    step, loc = jnp.int32(7), jnp.arange(3)
    for seed, sequence in [(SEED, 7), (ADDRESS[0], np.int8(7)), (SEED, step)]:
        call = partial(grj.normal, seed, sequence, loc=loc, scale=0.5, position=POSITION)
        assert_same(call(), expected("normal", 3, "float32", SEED, 7, loc=np.arange(3), scale=0.5))
        (program,) = jax.make_jaxpr(call)().eqns
        assert len(program.invars) == 2 + (sequence is step)  # with `loc`


def test_vmap_of_a_branch_may_repeat_the_hosts_address():
    def draw(sequence):
        own = partial(grj.bits, SEED, sequence, 2)
        return jax.lax.cond(sequence < 9, partial(own, position=POSITION), own)

    for row, made in enumerate(np.asarray(jax.vmap(draw)(jnp.arange(12)))):
        assert_same(made, expected("bits", 2, "uint32", SEED, row, POSITION * (row < 9)))


def test_a_row_that_takes_another_branch_lends_no_address_to_the_gradients():
    drawn = jax.checkpoint(lambda scale, step: (grj.normal(SEED, step, 3) * scale).sum())

    def loss(scale, step):
        return jax.lax.cond(step > 0, drawn, lambda scale, _: scale * 0, scale, step)

    wanted = [expected("normal", 3, "float32", SEED, step, 0).sum() for step in (1, 2, 3)]
    found = jax.vmap(jax.grad(loss))(jnp.ones(4), jnp.arange(4))
    np.testing.assert_allclose(found, [0, *wanted], rtol=1e-5)


@pytest.mark.parametrize("shape", [(5,), (3, 1, 1), (4, 1), (3, 1, 5), (1, 1, 1)])
def test_parameters_broadcast(shape):
    loc = np.arange(np.prod(shape), dtype=np.float32).reshape(shape)
    made = grj.normal(SEED, SEQUENCE, (3, 4, 5), loc=jnp.asarray(loc), position=POSITION)
    assert_same(made, expected("normal", (3, 4, 5), "float32", loc=loc))


def test_integers_that_float32_would_round_stay_exact():
    lam = np.array([[2**30 + 63, 2**24 + 1, 7]] * 2, np.int32)
    wanted = expected("poisson", None, "int32", 1, 2, 0, lam=lam[0])
    logits = jnp.array([[2**30, 2**30 + 60]] * 2)

    def draw(lam, logits):
        return grj.poisson(1, 2, dtype="int32", lam=lam), grj.sample_logits(logits, 1, 0)

    for function in (
        jax.vmap(draw),
        jax.vmap(jax.jit(draw)),
        lambda *given: jax.lax.map(lambda each: jax.checkpoint(draw)(*each), given),
    ):
        counts, tokens = function(jnp.asarray(lam), logits)
        assert_same(counts[1], wanted)
        assert tokens.tolist() == [1, 1]
    slope = jax.grad(jax.jit(lambda scale, loc: grj.normal(1, 2, loc=loc, scale=scale)))(2.0, 5)
    assert slope == grj.normal(1, 2)


@on_cpu_alone
def test_masks_and_halves_that_would_be_dropped_are_refused():
    masked = np.ma.array([1, 9], mask=[False, True])
    for call, words in [
        (lambda: grj.normal(1, 2, loc=masked), "loc must not be masked"),
        (lambda: grj.sample_logits(masked, 1, 0), "logits must not be masked"),
        (lambda: grj.sample_logits(jnp.zeros((2, 3)), masked, 0), "seeds must not be masked"),
        (lambda: grj.normal(grj.Wide(0.5, 1.5), 2), "halves of seed"),
        (lambda: grj.normal(grj.Wide(jnp.uint32(0), np.uint64(2**32)), 2), "halves of seed"),
        (lambda: grj.normal(grj.Wide(np.int64(0), np.int64(2**32)), 2), "halves of seed"),
    ]:
        with pytest.raises(TypeError, match=words):
            call()


def test_numpys_conventions():
    for method, given in [
        ("gamma", {"shape": 0.0}),
        ("uniform", {"low": 2.0, "high": 2.0}),
        ("uniform", {"interval": "open-closed"}),
        ("integers", {"low": 9}),
        ("integers", {"low": -(2**31), "high": 2**31}),
        ("integers", {"low": -5, "high": 2**31 - 1, "endpoint": True}),
        ("categorical", {"weights": gridrand.poisson_table(40.0)}),
    ]:
        made = getattr(grj, method)(SEED, SEQUENCE, 50, position=POSITION, **given)
        assert_same(made, expected(method, 50, made.dtype, **given))
    assert grj.normal(1, 2, (0, 3), loc=jnp.ones(3)).shape == (0, 3)


@pytest.mark.parametrize("size", [(), (3,), (2, 30)])
def test_vmap_at_any_depth(size):
    def draw(seed, sequence, shape):
        return grj.gamma(seed, sequence, size, shape=shape, scale=1.0 + seed)

    seeds, sequences, shapes = jnp.arange(2), jnp.arange(5, 8), jnp.array([0.5, 1.0, 2.0, 9.0])
    inner = jax.vmap(jax.vmap(draw, (None, None, 0)), (None, 0, None))
    made = jax.vmap(inner, (0, None, 1))(seeds, sequences, jnp.stack([shapes, shapes + 1], 1))
    for i, j, k in np.ndindex(2, 3, 4):
        given = {"shape": float(shapes[k]) + i, "scale": 1.0 + i}
        assert_same(made[i, j, k], expected("gamma", size, "float32", i, 5 + j, 0, **given))


def test_vmap_of_a_table_and_of_ranges():
    picks = jax.vmap(lambda i: grj.categorical(3, i, 4, weights=[1, 2, 3]))(jnp.arange(3))
    ranges = jax.vmap(lambda high: grj.integers(3, 0, 4, low=high))(jnp.array([7, 2**31 - 2**29]))
    assert_same(picks[2], expected("categorical", 4, "int32", 3, 2, 0, weights=[1, 2, 3]))
    for made, high in zip(ranges, [7, 2**31 - 2**29], strict=True):
        assert_same(made, expected("integers", 4, "int32", 3, 0, 0, low=high))


@pytest.mark.parametrize(
    ("rows", "columns"), [(50_001, 7), (700, 501), (70_001, 31), (1, 2**21 + 3)]
)
def test_vmap_over_more_rows_than_one_thread_takes(rows, columns):
    draw = jax.vmap(lambda row: grj.normal(SEED, 1, columns, position=row * columns, loc=0 * row))
    assert_same(draw(jnp.arange(rows)), expected("normal", (rows, columns), "float32", SEED, 1, 0))


@pytest.mark.parametrize("method", METHODS)
def test_vmap_over_short_rows_that_share_their_parameters(method):
    given, rows = PARAMETERS[method], jnp.arange(400)

    def draw(row):
        return getattr(grj, method)(SEED, row, 5, position=row, **given)

    made = np.asarray(jax.vmap(draw)(rows))
    for row in range(400):
        assert_same(made[row], expected(method, 5, made.dtype, SEED, row, row, **given))


@pytest.mark.parametrize("size", [1, 6])
def test_vmap_over_short_rows_with_whole_addresses_of_their_own(size):
    addresses = gridrand.Generator(1).bits((1601, 3), "uint64")
    addresses[::5, 2] = 2**34 - 2  # the block's number carries into its high word
    draw = jax.vmap(lambda seed, sequence, at: grj.normal(seed, sequence, size, position=at))
    wanted = [expected("normal", size, "float32", *each) for each in addresses.tolist()]
    assert_same(draw(*map(grj.wide, addresses.T)), np.stack(wanted))


@on_cpu_alone
def test_a_short_row_among_many_may_not_pass_the_last_position():
    positions = grj.wide([0] * 20 + [2**64 - 2])
    draw = jax.vmap(lambda position: grj.normal(1, 2, 3, position=position))
    with pytest.raises(Exception, match="position"):
        draw(positions).block_until_ready()


def test_scan_follows_a_position():
    def step(position, _):
        return position + 6, grj.normal(SEED, 1, 6, position=position)

    assert_same(
        jax.lax.scan(step, 0, length=5)[1], expected("normal", (5, 6), "float32", SEED, 1, 0)
    )


@pytest.mark.parametrize("method", DIFFERENTIABLE)
def test_gradients_of_locations_and_scales(method):
    weights = np.linspace(1, 2, 12, dtype=np.float32).reshape(3, 4)

    def loss(given):
        draw = getattr(grj, method)
        return (
            weights * draw(SEED, SEQUENCE, (3, 4), position=POSITION, **PARAMETERS[method] | given)
        ).sum()

    given = {name: jnp.full((3, 1), PARAMETERS[method][name]) for name in DIFFERENTIABLE[method]}
    for name, found in jax.jit(jax.grad(jax.checkpoint(loss)))(given).items():
        wanted = weights * slope_by_differences(method, name, (3, 4))
        assert_allclose(found, wanted.sum(1, keepdims=True), rtol=2e-3, atol=2e-3)


def test_derivatives_compose():
    z = expected("standard_normal", (), "float32", 1, 2, 0)
    second = jax.grad(jax.grad(lambda sigma: grj.lognormal(1, 2, sigma=sigma)))
    sigmas = jnp.array([0.5, 1.0])
    assert_allclose(jax.vmap(second)(sigmas), z * z * np.exp(sigmas * z), rtol=1e-5)
    slope = jax.jacfwd(lambda scale: grj.normal(1, 2, dtype="bfloat16", scale=scale))(2.0)
    assert_allclose(np.float32(slope), z, rtol=2**-8)


@on_cpu_alone
def test_other_gradients_are_refused_by_name():
    for method in PARAMETERS:
        for name, value in numbers_of(method).items():
            if isinstance(value, float) and name not in DIFFERENTIABLE.get(method, ()):

                def loss(x, method=method, name=name):
                    return 1.0 * getattr(grj, method)(1, 2, **PARAMETERS[method] | {name: x})

                with pytest.raises(TypeError, match=f"{method} has no gradient by {name}"):
                    jax.make_jaxpr(jax.grad(loss))(value)
    slope = jax.grad(lambda x: grj.gamma(1, 2, shape=jax.lax.stop_gradient(x), scale=x))(2.0)
    assert slope == grj.standard_gamma(1, 2, shape=2.0)


@pytest.mark.parametrize("size", [3, 100])
def test_a_wrong_traced_parameter_is_reported(place, size):
    for call, value, words in [
        (lambda x: grj.normal(1, 2, size, scale=x), -1.0, "scale must be from 0"),
        (lambda x: grj.normal(1, 2, size, scale=x), jnp.arange(size)[::-1] - 1.0, "scale must be"),
        (lambda x: grj.binomial(1, 2, size, n=x, p=0.5), -1, "n "),
        (lambda x: grj.integers(1, 2, size, low=x), 0, "low and high"),
        (lambda x: grj.integers(1, 2, size, "uint8", low=x), 257, "low and high"),
        (lambda x: grj.bits(1, 2, size, position=x), -2, "last position"),
    ]:
        if place == "cuda":
            last = np.asarray(jax.jit(call)(value))[-1:]
            assert set(last.tobytes()) == {255}
            call, words = lambda x: grj.bits(1, 2, 3), "an earlier call"
        with pytest.raises((jax.errors.JaxRuntimeError, ValueError), match=words):
            jax.jit(call)(value).block_until_ready()


@on_cpu_alone
@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: grj.normal(-1, 0), ValueError, "seed must be from 0"),
        (lambda: grj.normal(0, 2**64), ValueError, "sequence must be from 0"),
        (lambda: grj.normal(0, 0, position=jnp.float32(1)), TypeError, "position must be an int"),
        (lambda: grj.normal(jnp.arange(2), 0), ValueError, "use jax.vmap"),
        (lambda: grj.normal(jax.random.key(0), 0), TypeError, "seed must be an integer"),
        (lambda: grj.normal(0, 0, 3, sigma=1), TypeError, "unexpected keyword argument 'sigma'"),
        (lambda: grj.gamma(0, 0, 3), TypeError, "missing the keyword argument 'shape'"),
        (lambda: grj.normal(1, 2, 3.0), TypeError, "size must be an integer, not float"),
        (lambda: grj.normal(0, 0, 3, 4.0), TypeError, "no dtype 4.0"),
        (lambda: grj.beta(0, 0, a=jnp.ones(2), b=jnp.ones(3)), ValueError, "b cannot broadcast"),
        (lambda: grj.normal([1, 2], 0), ValueError, "use jax.vmap"),
        (lambda: grj.normal(0, 0, 3, "int32"), TypeError, "no dtype int32"),
        (lambda: grj.normal(0, 0, 3, loc=jnp.ones(4)), ValueError, "loc cannot broadcast"),
        (lambda: grj.normal(0, 0, 3, loc=1j), TypeError, "loc must be real"),
        (lambda: grj.normal(0, 0, 3, scale=-1), ValueError, "scale must be from 0"),
        (lambda: grj.binomial(0, 0, n=2.5, p=0.5), TypeError, "n must be whole"),
        (lambda: grj.integers(0, 0, low=2**31 + 1), ValueError, "high is out of bounds"),
        (lambda: grj.integers(0, 0, low=grj.wide(5)), TypeError, "high cannot be Wide"),
        (lambda: grj.uniform(0, 0, interval="closed"), ValueError, "interval must be"),
        (
            lambda: jax.jit(lambda w: grj.categorical(0, 0, weights=w))(jnp.ones(3)),
            TypeError,
            "traced",
        ),
    ],
)
def test_refusals(call, error, words):
    with pytest.raises(error, match=words):
        call()


@on_cpu_alone
def test_a_generator_is_refused_where_its_values_would_freeze():
    rng = gridrand.Generator(1)

    def noisy(x):
        return x * rng.normal()

    for program in (jax.jit(noisy), jax.jit(jax.grad(noisy)), jax.checkpoint(noisy)):
        with pytest.raises(RuntimeError, match=r"gridrand\.jax"):
            program(1.0)
    assert rng.position == 0
    assert jax.grad(noisy)(1.0) != jax.grad(noisy)(1.0)

    def with_a_constant(x):
        with jax.ensure_compile_time_eval():
            constant = gridrand.Generator(1).random()
        return x * constant

    assert jax.jit(with_a_constant)(1.0) == np.float32(gridrand.Generator(1).random())


@pytest.mark.parametrize("dtype", ["float32", "float16", "bfloat16"])
def test_sample_logits(dtype):
    logits = gridrand.Generator(5).normal(0, 3, (6, 3000), jnp.dtype(dtype))
    seeds = np.arange(6, dtype=np.uint64) + np.uint64(SEED)
    each = {"top_k": np.arange(6) * 7, "top_p": np.linspace(0.5, 1, 6, dtype=np.float32)}
    for filters in ({}, {"top_k": 50, "top_p": 0.9, "min_p": 0.01}, each):
        draw = partial(grj.sample_logits, temperature=0.8, return_log_prob=True)
        wanted = gridrand.sample_logits(logits, seeds, 9, 0.8, **filters, return_log_prob=True)
        for made in (
            draw(logits, seeds, 9, **filters),
            jax.jit(draw)(logits, grj.wide(seeds), 9, **filters),
        ):
            assert_array_equal(made[0], wanted[0])
            assert_same(made[1], wanted[1])
    alone = jax.vmap(grj.sample_logits, (0, 0, None))(jnp.asarray(logits), grj.wide(seeds), 9)
    assert_array_equal(alone, gridrand.sample_logits(logits, seeds, 9))


@on_cpu_alone
def test_sample_logits_refuses():
    logits = jnp.zeros((2, 5))
    with pytest.raises(ValueError, match="same words"):
        grj.sample_logits(logits, 1, 0)
    with pytest.raises(ValueError, match="steps must be"):
        grj.sample_logits(logits, 1, [0, 2**62])
    with pytest.raises(ValueError, match="top_p"):
        grj.sample_logits(logits, [1, 2], 0, top_p=2)
    with pytest.raises(TypeError, match="no gradient by logits"):
        jax.grad(lambda x: grj.sample_logits(x, 1, 0, return_log_prob=True)[1])(logits[0])
    chosen = jax.grad(lambda x: x[grj.sample_logits(x, 1, 0)])(logits[0])
    assert chosen.argmax() == gridrand.sample_logits(np.zeros(5), 1, 0)


@on_cpu_alone
def test_a_sharded_array_equals_the_whole_one():
    flags = {"XLA_FLAGS": "--xla_force_host_platform_device_count=4", "JAX_PLATFORMS": "cpu"}
    program = ROOT / "tests/python/sharded_by_jax.py"
    subprocess.run([sys.executable, program], env=os.environ | flags, check=True)


# Ours on the left, and XLA's on the right.
STRUCTURES = {
    ("extension", "Metadata_Extension"): {"kind": "extension_base.type"},
    ("version", "Api_Version"): {"major": "major_version", "minor": "minor_version"},
    ("metadata", "Metadata"): {"built_for": "api_version", "traits": "traits"},
    ("metadata_request", "Metadata_Extension"): {"answer": "metadata"},
    ("error_request", "Error_Create_Args"): {"message": "message", "code": "errc"},
    ("stream_request", "Stream_Get_Args"): {"context": "ctx", "stream": "stream"},
    ("services", "Api"): {
        "own": "api_version",
        "make_error": "XLA_FFI_Error_Create",
        "find_stream": "XLA_FFI_Stream_Get",
    },
    ("buffer", "Buffer"): {"type": "dtype", "data": "data", "rank": "rank", "lengths": "dims"},
    ("buffers", "Args"): {"count": "size", "items": "args"},
    ("buffers", "Rets"): {"count": "size", "items": "rets"},
    ("text", "ByteSpan"): {"letters": "ptr", "length": "len"},
    ("numbers", "Array"): {"count": "size", "data": "data"},
    ("attributes", "Attrs"): {"items": "attrs"},
    ("call", "CallFrame"): {
        "start.extensions": "extension_start",
        "offered": "api",
        "context": "ctx",
        "operands": "args",
        "results": "rets",
        "constants": "attrs",
    },
}
CONSTANTS = {
    "major_version": "API_MAJOR",
    "asks_for_metadata": "Extension_Metadata",
    "invalid_argument": "Error_Code_INVALID_ARGUMENT",
    "type_f16": "DataType_F16",
    "type_bf16": "DataType_BF16",
}


@on_cpu_alone
def test_our_declarations_agree_with_xlas_header():
    claims = [f"{ours} == XLA_FFI_{theirs}" for ours, theirs in CONSTANTS.items()]
    for (ours, theirs), fields in STRUCTURES.items():
        for own, other in fields.items():
            claims.append(f"offsetof({ours}, {own}) == offsetof(XLA_FFI_{theirs}, {other})")
            claims.append(f"sizeof({ours}{{}}.{own}) == sizeof(XLA_FFI_{theirs}{{}}.{other})")
    text = "#include <xla/ffi/api/c_api.h>\n#include <xla_interface.hpp>\n"
    text += "using namespace gridrand::python::xla;\n"
    text += "".join(f"static_assert({each});\n" for each in claims)
    folders = (f"-isystem{jax.ffi.include_dir()}", f"-I{ROOT}/python/native/addressed")
    command = [os.environ.get("CXX", "c++"), "-std=c++17", "-fsyntax-only", *folders, "-xc++", "-"]
    subprocess.run(command, input=text, text=True, check=True)


@on_cpu_alone
def test_the_example_prints_what_the_manual_shows():
    printed = succeed(sys.executable, ROOT / "examples/python/train_in_jax.py").stdout
    (line,) = set(printed.splitlines())
    assert line in (ROOT / "docs/frameworks.md").read_text().splitlines()
