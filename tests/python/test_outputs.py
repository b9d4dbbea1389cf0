"""`out` and `part`, in each framework and on each device."""

import numpy as np
import pytest
from homes import WITH_NUMBERS, each_law, same

import gridrand
from gridrand import Generator
from helpers import generate


def types_of(method, given):
    if isinstance(getattr(Generator(1), method)(*given), float):
        has_half = method in ("random", "uniform", "normal", "truncated_normal")
        return ["float64", "float32", "float16"][: 2 + has_half]
    return ["uint32", "uint8"] if method == "bits" else ["int64", "int32"]


@each_law
def test_every_home_gets_the_same_bits(home, method, given, flags):
    for dtype in types_of(method, given):
        for start in (
            {"seed": 9},
            {"seed": 9, "engine": "xorwow"},
            {"seed": 9, "engine": "philox-sfc32"},
            {"key": bytes(32), "engine": "chacha20"},
        ):
            rng, reference = Generator(**start), Generator(**start)
            out = home.zeros((3, 3001), dtype)
            assert getattr(rng, method)(*given, out=out) is out
            assert same(home.get(out), getattr(reference, method)(*given, (3, 3001), dtype))
            assert rng.position == reference.position


@pytest.mark.parametrize(("method", "given"), WITH_NUMBERS)
def test_parameters_may_be_arrays_there_or_on_the_host(home, method, given):
    steps = np.arange(700) % 3
    arrays = [
        each + steps if isinstance(each, int) else np.float32(each / (1 + steps)) for each in given
    ]
    for dtype in types_of(method, given)[: 1 if method == "integers" else 3]:
        wanted = getattr(Generator(2), method)(*arrays, size=(5, 700), dtype=dtype)
        for placed in (arrays, [home.put(each) for each in arrays]):
            out = getattr(Generator(2), method)(*placed, out=home.zeros((5, 700), dtype))
            assert same(home.get(out), wanted)


def test_orders_points_masks_and_choices(home):
    for dtype, call in [
        ("int32", lambda out: Generator(1).permutation(600, out=out)),
        ("int16", lambda out: Generator(1).permutation(10**4, part=np.s_[50:650], out=out)),
        ("int64", lambda out: Generator(1).choice(900, replace=False, out=out)),
        ("uint32", lambda out: Generator(1).geometric(0.3, out=out)),
        ("bool", lambda out: Generator(1).bernoulli(0.3, out=out)),
        ("int8", lambda out: Generator(1).integers(-100, 100, out=out)),
        ("float32", lambda out: gridrand.Sobol(6, 1).standard_normal(out=out.reshape(100, 6))),
    ]:
        wanted, out = np.zeros(600, dtype), home.zeros(600, dtype)
        call(wanted), call(out)
        assert wanted.any()
        assert same(home.get(out), wanted)


@pytest.mark.parametrize(
    "view",
    [
        lambda a: a[1:4, 2:5],
        lambda a: a[:, 3, 1:],
        lambda a: a[::2, :, ::3],
        lambda a: a.swapaxes(0, 2),
        lambda a: a[2, 3, 4:5].reshape(()),
        lambda a: a[:, :0],
        lambda a: a[:, 1:2, 3:4],
    ],
)
def test_any_view_is_filled_in_its_own_order_and_nothing_else_is_touched(home, view):
    array, wanted = home.zeros((5, 6, 7)), np.zeros((5, 6, 7))
    Generator(3).gamma(2, out=view(array))
    view(wanted)[...] = Generator(3).gamma(2, size=view(wanted).shape)
    assert same(home.get(array), wanted)


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize("view", [np.s_[::-1], np.s_[:, ::-1], np.s_[::-2, ::-1], np.s_[1, ::-1]])
def test_a_reversed_view(home, view, dtype):
    if home.is_torch:
        pytest.skip("PyTorch has none")
    array, wanted = home.zeros((4, 5), dtype), np.zeros((4, 5), dtype)
    Generator(3).random(out=array[view])
    wanted[view] = Generator(3).random(wanted[view].shape, dtype)
    assert same(home.get(array), wanted)


def test_the_bfloat16_of_ml_dtypes():
    bfloat16 = pytest.importorskip("ml_dtypes").bfloat16
    wanted = generate("normal --type bf16 --seed 1 --count 998 --format raw --device cpu")
    for out in (np.zeros(998, bfloat16), np.zeros((2, 499), bfloat16).T):
        assert Generator(1).normal(out=out).tobytes() == wanted
    assert Generator(1).normal(np.zeros(998, bfloat16), dtype=bfloat16).tobytes() == wanted


def test_any_part_agrees_with_the_whole(home):
    chance = np.random.default_rng(1)
    for _ in range(150):
        shape = tuple(chance.integers(1, 6, chance.integers(1, 5)).tolist())
        part = tuple(
            slice(None)
            if chance.random() < 0.4
            else slice(*sorted(chance.choice(n + 1, 2, n == 1)))
            for n in shape
        )
        means = chance.uniform(0, 60, [n if chance.random() < 0.6 else 1 for n in shape])
        whole, rng = Generator(4), Generator(4)
        wanted = whole.poisson(means, shape)[part], whole.normal(size=shape)[part]
        local = np.broadcast_to(means, shape)[part]
        counts = rng.poisson(local, shape, out=home.zeros(local.shape, "int64"), part=part)
        padded = home.zeros((*local.shape[:-1], local.shape[-1] + 1))
        reals = rng.normal(size=shape, out=padded[..., 1:], part=part)
        assert same(home.get(counts), wanted[0]), (shape, part)
        assert same(home.get(reals), wanted[1]), (shape, part)
        assert rng.position == whole.position


def test_parts_with_steps_and_an_ellipsis(home):
    chance = np.random.default_rng(1)
    for _ in range(200):
        shape = tuple(chance.integers(1, 8, chance.integers(1, 5)).tolist())
        ends = [None, None, None, 1, 2, -2]
        part = [slice(*chance.choice(ends, 2), chance.choice([1, 2, 3, -1, -2, 9])) for _ in shape]
        first, last = sorted(chance.integers(len(shape) + 1, size=2))
        part = (*part[:first], ..., *part[last:])
        means = chance.uniform(0, 60, shape)
        whole, rng = Generator(4), Generator(4)
        wanted = whole.poisson(means)[part], whole.normal(size=shape)[part]
        local = home.put(means[part].copy())
        counts = rng.poisson(local, shape, out=home.zeros(local.shape, "int64"), part=part)
        reals = rng.normal(size=shape, out=home.zeros(local.shape), part=part)
        assert same(home.get(counts), wanted[0]), (shape, part)
        assert same(home.get(reals), wanted[1]), (shape, part)
        assert rng.position == whole.position


@pytest.mark.parametrize("part", [np.s_[3::8], np.s_[::-1], np.s_[700:5:-3], np.s_[5:5:2], ...])
@pytest.mark.parametrize("dtype", ["int64", "uint32"])
def test_a_part_with_steps_of_an_order_or_a_long_row(home, part, dtype):
    for call in (
        lambda **rest: Generator(1).permutation(1000, **rest),
        lambda **rest: Generator(1, engine="xorwow").geometric(0.1, 1000, **rest),
    ):
        wanted = call(dtype=dtype)[part]
        assert same(home.get(call(part=part, out=home.zeros(len(wanted), dtype))), wanted)


def test_a_part_of_an_array_larger_than_memory():
    there = Generator(1)
    there.position = 2 * (10**15 + 7)
    assert same(
        Generator(1).random((10**9, 10**7), part=np.s_[10**8 : 10**8 + 1, 7:9])[0], there.random(2)
    )
    spaced = Generator(1).random(10**18, part=np.s_[10**15 + 8 :: 10**17])
    there.position -= 2
    assert (len(spaced), spaced[0]) == (10, there.random())


def test_out_may_also_be_a_parameter(home):
    shapes = np.linspace(0.1, 5, 5000)
    array = home.put(shapes)
    Generator(1).gamma(array, out=array)
    assert same(home.get(array), Generator(1).gamma(shapes))


def test_wrong_outputs_are_refused_and_nothing_is_consumed(home):
    rng = Generator(1)
    array = home.zeros(4)
    repeated = array.expand(3, 4) if home.is_torch else home.module.broadcast_to(array, (3, 4))
    for call, kind, cause in [
        (lambda: rng.random(out=repeated), ValueError, "overlap|read-only"),
        (lambda: rng.random(out=home.zeros(4, "int64")), TypeError, "not as int64"),
        (lambda: rng.random(out=array, dtype="float32"), TypeError, "out holds float64"),
        (lambda: rng.random(5, out=array), ValueError, "must have shape"),
        (lambda: rng.random(out=array, part=np.s_[:4]), TypeError, "part needs size"),
        (lambda: rng.random(8, out=array, part=slice(0, 8, 0)), ValueError, "step"),
        (lambda: rng.random(4, out=array, part=np.s_[..., ...]), TypeError, "at most one"),
        (lambda: rng.random((2, 4), out=array, part=np.s_[1, :]), TypeError, "slices"),
        (lambda: rng.normal(0, -1, out=array), ValueError, "scale"),
        (lambda: rng.normal(0, [1, 1, -1, 1], out=array), ValueError, "scale"),
        (lambda: rng.normal(home.zeros(4), -1, out=array), ValueError, "scale"),
        (lambda: rng.gamma(home.zeros(4) + 1, -1, out=array), ValueError, "scale"),
        (lambda: rng.uniform(home.zeros(4), np.nan, out=array), ValueError, "high"),
    ]:
        with pytest.raises(kind, match=cause):
            call()
    assert rng.position == 0
    assert not home.get(array).any()


def test_odd_numpy_outputs_are_refused():
    rng = Generator(1)
    for out, kind in [
        (np.frombuffer(bytes(16)), ValueError),
        (np.lib.stride_tricks.as_strided(np.zeros(9), (3, 3), (8, 8)), ValueError),
        (np.zeros(17, np.uint8)[1:].view(np.float64), ValueError),
        (np.zeros(2, ">f8"), TypeError),
        ([0.0], TypeError),
    ]:
        with pytest.raises(kind):
            rng.random(out=out)
    assert rng.position == 0


def test_a_masked_array_is_filled_under_its_mask_too():
    out = np.ma.array(np.zeros((2, 4), "int64"), mask=True, hard_mask=True)[:, ::2]
    assert same(Generator(1).geometric(0.5, out=out).data, Generator(1).geometric(0.5, (2, 2)))


def test_a_tensor_without_its_memory_is_refused(home):
    if not home.is_torch:
        pytest.skip("these are PyTorch's")
    from torch.testing._internal.two_tensor import TwoTensor

    freed = home.zeros(1 << 20)
    view = freed[5:]
    freed.untyped_storage().resize_(0)
    with pytest.raises(ValueError, match="freed"):
        Generator(1).random(out=view)
    with pytest.raises(TypeError, match="to_local"):
        Generator(1).random(out=TwoTensor(home.zeros(4), home.zeros(4)))


def test_bfloat16_and_autograd(home):
    if not home.is_torch:
        pytest.skip("these are PyTorch's")
    torch = home.module
    out = Generator(1).normal(out=home.zeros(999).bfloat16())
    wanted = generate("normal --type bf16 --seed 1 --count 999 --format raw --device cpu")
    assert home.get(out.view(torch.int16)).tobytes() == wanted

    weight = home.zeros(3).requires_grad_()
    loss = (weight * weight).sum()
    with pytest.raises(RuntimeError, match="no_grad"):
        Generator(1).normal(out=weight)
    with torch.no_grad():
        Generator(1).normal(out=weight)
    with pytest.raises(RuntimeError, match="modified by an inplace"):
        loss.backward()
