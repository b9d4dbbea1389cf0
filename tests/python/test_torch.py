"""gridrand.torch gives the Generator's values eagerly, compiled, in graphs and in checkpoints."""

import io
import sys
import weakref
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

torch = pytest.importorskip("torch", reason="PyTorch is not installed")
grt = pytest.importorskip("gridrand.torch")
forward_ad = torch.autograd.forward_ad


@pytest.fixture(params=["cpu", "cuda"])
def place(request):
    if request.param == "cuda":
        request.getfixturevalue("gpu")
        if not torch.cuda.is_available():
            pytest.skip("this PyTorch has no GPU")
    torch.compiler.reset()
    return request.param


on_cuda_alone = pytest.mark.parametrize("place", ["cuda"], indirect=True)


def assert_values(made, method, *address, **given):
    wanted = torch.empty_like(made, device="cpu")
    expected(method, None, None, *address, out=wanted, **given)
    assert torch.equal(
        made.detach().cpu().view(-1).view(torch.uint8), wanted.view(-1).view(torch.uint8)
    )


@pytest.mark.parametrize("method", PARAMETERS)
def test_values_are_the_generators(method, place):
    given, numbers, tensor = (
        PARAMETERS[method],
        numbers_of(method),
        partial(torch.tensor, device=place),
    )
    rows = {name: [[each], [each + (type(each) is int or 0.125)]] for name, each in numbers.items()}
    for dtype in METHODS[method].native.types:
        if (method, dtype) == ("integers", "bool"):
            continue
        draw = partial(getattr(grt, method), dtype=getattr(torch, dtype), **given)
        for size in (7, 2**17 + 5 if place == "cuda" else 301):
            made = draw(SEED, SEQUENCE, size, position=POSITION, device=place)
            assert (made.device.type, made.shape) == (place, (size,))
            assert_values(made, method, **given)
            there = partial(draw, tensor(SEED - 2**64), tensor(SEQUENCE), position=tensor(POSITION))
            assert_values(there(size), method, **given)
            if dtype not in ("uint64", "uint32", "uint8") or method != "integers":
                own = {name: tensor(each) for name, each in numbers.items()}
                assert_values(there(size, **own), method, **given)
        if (method, dtype) != ("integers", "uint64"):
            own = {name: tensor(each) for name, each in rows.items()}
            assert_values(there((2, 40), **own), method, **given | rows)


def test_a_repeated_call_follows_its_address_its_numbers_and_the_default_type(place):
    for step in range(3):
        for loc in (0.0, -0.0, 2):
            made = grt.normal(SEED, step, 9, loc=loc, scale=step, position=step, device=place)
            rng = gridrand.Generator(SEED, step)
            rng.position = step
            assert made.cpu().numpy().tobytes() == rng.normal(loc, step, 9, "float32").tobytes()
    grt.integers(1, 2, 3, low=5, device=place)
    with pytest.raises(TypeError, match="must be an integer"):
        grt.integers(1, 2, 3, low=5.0, device=place)
    with pytest.raises(ValueError, match="sequence"):
        grt.integers(1, -2, 3, low=5, device=place)
    assert grt.random(1, 2, 3, device=place).dtype is torch.float32
    torch.set_default_dtype(torch.float64)
    try:
        assert grt.random(1, 2, 3, device=place).dtype is torch.float64
    finally:
        torch.set_default_dtype(torch.float32)


def test_a_repeated_call_follows_whatever_happens_to_its_tensor(place):
    loc = torch.arange(6.0, device=place)

    def check(size=None):
        for scale in (0.5, 2.0):
            made = grt.normal(SEED, SEQUENCE, size, loc=loc, scale=scale, position=POSITION)
            assert (made.shape, made.device) == (size or loc.shape, loc.device)
            assert_values(made, "normal", loc=loc.resolve_neg().double().cpu(), scale=scale)

    check()
    for change in (
        lambda: loc.add_(1),
        lambda: loc.set_(torch.arange(12.0, device=place)[::2]),  # the same shape, elsewhere
        lambda: loc.set_(torch.arange(9000.0, device=place)),
        lambda: loc.resize_(3, 3),
        lambda: loc.t_(),
        lambda: loc.as_strided_((3, 3), (0, 1), 5),
        lambda: setattr(loc, "data", loc.double()),
        lambda: setattr(loc, "data", loc.half()),
        lambda: setattr(loc, "data", loc.long()),
        lambda: setattr(loc, "data", loc.float().cpu()),
    ):
        change()
        check()
        check((2, *loc.shape))
    loc = torch.tensor([1j]).conj().imag  # contiguous, and negated by a flag alone
    check()
    loc = torch.ones(1)
    assert grt.normal(1, 2, loc=loc.to("meta"), scale=1.0).is_meta
    with torch.no_grad():
        assert not grt.normal(1, 2, loc=loc.requires_grad_(), scale=1.0).requires_grad
    assert grt.normal(1, 2, loc=loc, scale=1.0).requires_grad
    loc.requires_grad_(False).untyped_storage().resize_(0)
    with pytest.raises(ValueError, match="loc has no memory"):
        check()


def test_a_repeated_call_is_checked_and_keeps_no_tensor(place):
    for step in range(2):
        ends = torch.tensor([5 + step, 900], device=place)
        made = grt.integers(SEED, SEQUENCE, low=ends, position=POSITION)
        assert_values(made, "integers", low=ends.cpu())
        scale = torch.ones(3, device=place)
        grt.normal(1, 2, 3, loc=1.0, scale=scale)
        watched = weakref.ref(scale)
        del scale
        assert watched() is None
    for given, error, words in [
        ({"scale": torch.ones(4, device=place)}, ValueError, "scale cannot broadcast"),
        ({"scale": torch.ones(3, device="meta")}, TypeError, "scale is on meta"),
        ({"scale": -1.0}, ValueError, "scale must be"),
        ({"size": (3.0,)}, TypeError, "size must be an integer"),
    ]:
        for scale in (1.0, torch.ones(3, device=place)):
            grt.normal(1, 2, (3,), scale=scale, device=place)
        with pytest.raises(error, match=words):
            grt.normal(1, 2, **{"size": (3,), "scale": 1.0} | given, device=place)


def test_parameters_of_any_layout_and_type(place):
    loc = torch.arange(15, device=place).reshape(5, 1, 3).permute(2, 1, 0)
    scale = torch.tensor(1.5, dtype=torch.bfloat16, device=place)
    made = grt.normal(SEED, SEQUENCE, (3, 4, 5), loc=loc, scale=scale, position=POSITION)
    assert_values(made, "normal", loc=loc.cpu(), scale=1.5)
    assert grt.normal(1, 2, loc=loc).shape == (3, 1, 5)
    assert grt.normal(1, 2, (0, 2), device=place).shape == (0, 2)


def noisy(x, scale, step, position, table):
    x = x + grt.normal(SEED, step, x.shape, scale=scale, position=position)
    x = grt.dropout(x, SEED, step, 0.25, position=position + 1000)
    labels = grt.categorical(step, 1, x.shape[0], weights=table)
    seeds = grt.integers(SEED - step, 2, x.shape[0], low=2**63, device=x.device)
    return x, labels, grt.sample_logits(x, seeds, step, 0.5, top_k=3, top_p=0.9)


def test_a_saved_table_holds_its_weights_and_goes_where_it_is_loaded(place):
    edges, weights = np.arange(1001.0), np.linspace(1, 2, 1000)
    file = io.BytesIO()
    torch.save(grt.Table(gridrand.WeightTable(weights, edges=edges), place), file)
    assert file.tell() < 2 * (edges.nbytes + weights.nbytes)
    file.seek(0)
    loaded = torch.load(file, map_location="cpu", weights_only=False)
    wanted = grt.piecewise_constant(SEED, 0, 99, edges=edges, weights=weights)
    assert torch.equal(grt.piecewise_constant(SEED, 0, 99, edges=loaded), wanted)


@pytest.mark.parametrize("backend", ["aot_eager", "inductor"])
def test_one_graph_serves_every_step(place, backend):
    table = grt.Table(gridrand.WeightTable([1, 2, 3]), place)
    compiled = torch.compile(noisy, fullgraph=True, backend=backend)
    for step in range(2, 14):  # more than PyTorch would compile anew
        results = []
        for function in (noisy, compiled):
            x = torch.ones(step, 9, device=place, requires_grad=True)
            scale = torch.tensor(0.5, device=place, requires_grad=True)
            made = function(x, scale, step, torch.tensor(7 * step, device=place), table)
            made[0].sum().backward()
            results.append((made, x.grad, scale.grad))
        torch.testing.assert_close(*results)


@pytest.mark.parametrize("dynamic", [None, True])
def test_compiled_code_follows_numbers_that_change(dynamic):
    def draw(x, seed, scale):
        return x * scale + grt.normal(seed, 2, x.shape, "float32", scale=scale)

    compiled = torch.compile(draw, fullgraph=True, dynamic=dynamic)
    for seed, scale in [(5, 1.0), (6, 2.0), (SEED, 3.0), (7, 4.0)]:
        assert_values(compiled(torch.zeros(3), seed, scale), "normal", seed, 2, 0, scale=scale)


def test_a_list_of_weights_breaks_the_graph_and_no_more():
    draw = torch.compile(lambda: grt.categorical(1, 2, 9, weights=[1, 2, 3]), backend="aot_eager")
    assert_values(draw(), "categorical", 1, 2, 0, weights=[1, 2, 3])


def test_operators_pass_opcheck(place):
    from torch.utils._python_dispatch import TorchDispatchMode

    calls = []

    class Recorder(TorchDispatchMode):
        def __torch_dispatch__(self, operator, types, arguments=(), keywords=None):
            if operator.namespace == "gridrand":
                calls.append((operator, arguments))
            return operator(*arguments, **keywords or {})

    x = torch.ones(4, 9, device=place, requires_grad=True)
    table = grt.Table(gridrand.WeightTable([1, 2, 3]), place)
    with Recorder():
        noisy(x, x[0].detach().requires_grad_(), 3, torch.tensor(5, device=place), table)
        grt.sample_logits(x.detach(), 1, torch.arange(4, device=place), return_log_prob=True)
    assert len(calls) == 6
    for operator, arguments in calls:
        leaves = [
            each.detach().requires_grad_(each.requires_grad) if torch.is_tensor(each) else each
            for each in arguments
        ]
        torch.library.opcheck(operator, tuple(leaves))


@pytest.mark.parametrize("size", [100, 2**18])
@on_cuda_alone
def test_a_graph_follows_a_position(place, size):
    position, ones = (
        torch.zeros((), dtype=torch.int64, device=place),
        torch.ones(size, device=place),
    )
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        noise = grt.normal(SEED, 1, size, position=position)
        fixed = grt.normal(SEED, 1, size, device=place)
        kept = grt.dropout(ones, SEED, 2, position=position)
        position += size
    for replay in range(3):
        graph.replay()
        assert_values(noise, "normal", SEED, 1, replay * size)
        assert_values(fixed, "normal", SEED, 1, 0)
        assert_values(kept > 0, "bernoulli", SEED, 2, replay * size)


@on_cuda_alone
def test_a_draw_joins_the_current_stream(place):
    scale, busy = torch.zeros((), device=place), torch.ones(4096, 4096, device=place)
    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()):
        scale += (busy @ busy)[0, 0]
        assert_values(grt.normal(1, 2, 9, scale=scale), "normal", 1, 2, 0, scale=4096.0)


@pytest.mark.parametrize("reentrant", [False, True])
def test_a_checkpoint_gets_the_same_noise(place, reentrant):
    from torch.utils.checkpoint import checkpoint

    def layer(x):
        return grt.dropout(grt.normal(1, 2, loc=x, scale=x.abs()).sin(), 1, 3).square()

    x = torch.linspace(-1, 1, 50, device=place, requires_grad=True)
    checkpoint(layer, x, use_reentrant=reentrant).sum().backward()
    assert torch.equal(x.grad, torch.autograd.grad(layer(x).sum(), x)[0])


@pytest.mark.parametrize("method", DIFFERENTIABLE)
def test_gradients_of_locations_and_scales(method, place):
    weights = np.linspace(1, 2, 12, dtype=np.float32).reshape(3, 4)
    given = {
        name: torch.full((3, 1), PARAMETERS[method][name], device=place, requires_grad=True)
        for name in DIFFERENTIABLE[method]
    }
    draw = partial(getattr(grt, method), SEED, SEQUENCE, (3, 4), position=POSITION)
    draw(**PARAMETERS[method] | given).backward(torch.tensor(weights, device=place))
    for name, each in given.items():
        wanted = weights * slope_by_differences(method, name, (3, 4))
        assert_allclose(each.grad.cpu(), wanted.sum(1, keepdims=True), rtol=2e-3, atol=2e-3)

    def in_doubles(*values):
        return draw(torch.float64, **PARAMETERS[method] | dict(zip(given, values, strict=True)))

    assert torch.autograd.gradgradcheck(in_doubles, [each.double() for each in given.values()])


def test_other_gradients_are_refused_by_name():
    for method in PARAMETERS:
        for name, value in numbers_of(method).items():
            if isinstance(value, float) and name not in DIFFERENTIABLE.get(method, ()):
                given = PARAMETERS[method] | {name: torch.tensor(value, requires_grad=True)}
                with pytest.raises(TypeError, match=f"{method} has no gradient by {name}"):
                    getattr(grt, method)(1, 2, **given)
                with torch.no_grad():
                    getattr(grt, method)(1, 2, **given)
    with pytest.raises(TypeError, match="no gradient by logits"):
        grt.sample_logits(torch.ones(3, requires_grad=True), 1, 2, return_log_prob=True)
    with pytest.raises(TypeError, match="forward-mode"):
        torch.func.jvp(lambda x: grt.normal(1, 2, loc=x), (torch.ones(2),), (torch.ones(2),))
    with forward_ad.dual_level(), pytest.raises(TypeError, match="forward-mode"):
        grt.dropout(forward_ad.make_dual(torch.ones(2), torch.ones(2)), 1, 2)


def log_probability(logits):
    return grt.sample_logits(logits, 1, 2, return_log_prob=True)[1]


@pytest.mark.parametrize(
    "draw", [lambda x: grt.normal(1, 2, loc=x), lambda x: grt.dropout(x, 1, 2), log_probability]
)
def test_no_transform_hides_a_tangent(draw):
    torch.compiler.reset()
    x = torch.arange(1.0, 5.0)

    def tangent(function):
        return torch.func.jvp(function, (x,), (torch.ones(4),))[1]

    for call in (
        lambda: tangent(lambda y: tangent(lambda z: z * draw(y))),
        lambda: tangent(lambda y: torch.func.grad(lambda z: (z * draw(y)).sum())(x)),
        lambda: tangent(lambda y: torch.vmap(draw)(y[None])),
        torch.compile(lambda: tangent(draw), backend="aot_eager"),
    ):
        with pytest.raises(TypeError, match="forward-mode tangent"):
            call()
    assert torch.equal(tangent(lambda y: y * draw(x)), draw(x).expand(4))


def test_a_tangent_cannot_pass_back_through_dropout():
    x = torch.ones(4, requires_grad=True)
    dropped = grt.dropout(x, torch.tensor(1), 2)
    with forward_ad.dual_level(), pytest.raises(TypeError, match="forward-mode tangent"):
        torch.autograd.grad(dropped, x, forward_ad.make_dual(torch.ones(4), torch.ones(4)))


def test_eager_log_probabilities_refuse_a_gradient():
    logits = torch.zeros(4, requires_grad=True)
    for pick in (
        partial(gridrand.sample_logits, logits, 1, 0),
        partial(gridrand.Generator(1).sample_logits, logits),
    ):
        with pytest.raises(RuntimeError, match="logits requires a gradient"):
            pick(return_log_prob=True)
        with torch.no_grad():
            index, log = pick(return_log_prob=True)
        assert index == gridrand.sample_logits(logits, 1, 0)
        assert log.exp() == pytest.approx(0.25)


def test_vmap_does_not_hide_that_log_probabilities_have_no_gradient():
    logits = torch.arange(8.0).view(2, 4).requires_grad_()
    with pytest.raises(TypeError, match="no gradient by logits"):
        torch.vmap(log_probability)(logits).sum().backward()

    def chosen(x):
        return x.gather(1, torch.vmap(lambda row: grt.sample_logits(row, 1, 2))(x)[:, None]).sum()

    wanted = gridrand.sample_logits(np.arange(4.0), 1, 2)
    assert torch.func.grad(chosen)(logits).argmax(1).tolist() == [wanted] * 2


@pytest.mark.parametrize("dtype", ["float32", "float64", "float16", "bfloat16"])
@pytest.mark.parametrize("p", [0, 0.1, 1])
def test_dropout(place, dtype, p):
    values = 3e4 * gridrand.Generator(1).normal(size=20003)
    whole = torch.tensor(values, device=place).to(getattr(torch, dtype))
    for x in (whole, whole[1:], whole[:12].view(3, 4).T):
        x = x.detach().requires_grad_()
        kept = grt.bernoulli(SEED, 2, x.shape, torch.bool, p=1 - p, position=3, device=place)
        wanted = torch.where(kept, x * (1 / (1 - p) if p < 1 else 0), 0)
        for position in (3, torch.tensor(3, device=place)):
            made = grt.dropout(x, SEED, 2, p, position=position)
            assert torch.equal(made, wanted)
            slopes = (torch.autograd.grad(y, x, x, retain_graph=True)[0] for y in (made, wanted))
            assert torch.equal(*slopes)


@on_cuda_alone
@pytest.mark.parametrize("size", [8, 2**17 + 3])
@pytest.mark.parametrize("name", ["normal", "gamma", "dropout"])
def test_values_past_the_last_position_are_marked(place, size, name):
    position = torch.tensor(-4, device=place)
    if name == "dropout":
        made = grt.dropout(torch.ones(size, device=place), SEED, 0, position=position)
    else:
        given = {"shape": 2.0} if name == "gamma" else {}
        made = getattr(grt, name)(SEED, 0, size, position=position, **given)
    assert made.isnan().all()
    with pytest.raises(ValueError, match="earlier"):
        grt.normal(SEED, 0, 1, device=place)


def test_sample_logits(place):
    logits = gridrand.Generator(5).normal(0, 3, (6, 3000), "float32")
    seeds = np.arange(-3, 3)
    given = {"top_k": 50, "top_p": 0.9, "min_p": 0.01, "return_log_prob": True}
    wanted = gridrand.sample_logits(logits, seeds.view(np.uint64), 9, 0.8, **given)
    compiled = torch.compile(grt.sample_logits, fullgraph=True, backend="aot_eager")
    for function in (grt.sample_logits, compiled):
        made = function(*(torch.tensor(x, device=place) for x in (logits, seeds)), 9, 0.8, **given)
        assert_array_equal(made[0].cpu(), wanted[0])
        assert_array_equal(made[1].cpu(), wanted[1])


def test_tracers_see_the_draw():
    from torch.fx.experimental.proxy_tensor import make_fx

    def layer(x):
        return grt.dropout(x + grt.normal(1, 2, 5), 1, 3)

    x = torch.arange(5.0)
    assert torch.equal(make_fx(layer)(torch.zeros(5))(x), layer(x))
    assert grt.normal(1, 2, 5, device="meta").is_meta
    rows = torch.vmap(lambda i: grt.normal(1, i, 5))(torch.arange(3))
    assert_values(rows[2], "normal", 1, 2, 0)


def test_a_wrong_tensor_is_reported(place):
    call = partial(grt.normal, 1, 2, scale=torch.tensor([1.0, -1.0], device=place))
    if place == "cuda":
        assert call().isnan().tolist() == [False, True]
    with pytest.raises(ValueError, match="an earlier call" if place == "cuda" else "scale must be"):
        call()


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: grt.normal(-1, 0), ValueError, "seed must be from 0"),
        (lambda: grt.normal(0, 2**64), ValueError, "sequence must be from 0"),
        (lambda: grt.normal(0.5, 0), TypeError, "seed must be an integer"),
        (lambda: grt.normal(0, 0, 9, position=2**64 - 3), OverflowError, "last position"),
        (lambda: grt.normal(torch.arange(2), 0), ValueError, "seed must be one integer"),
        (lambda: grt.normal(0, 0, -1), ValueError, "size must not be negative"),
        (lambda: grt.normal(1, 2, 3.0), TypeError, "size must be an integer, not float"),
        (lambda: grt.normal(0, "a"), TypeError, "sequence must be an integer"),
        (lambda: grt.normal(0, 0, 3, 4.0), TypeError, "no dtype 4.0"),
        (lambda: grt.normal(0, 0, 3, [1]), TypeError, "no dtype"),
        (lambda: grt.uniform(0, 0, interval=[]), ValueError, "interval must be"),
        (lambda: grt.beta(0, 0, a=torch.ones(2), b=torch.ones(3)), ValueError, "b cannot broad"),
        (lambda: grt.dropout(torch.ones(3), 0, 0, None), ValueError, "p must be"),
        (lambda: grt.normal(0, 0, 3, torch.int32), TypeError, "no dtype int32"),
        (lambda: grt.normal(0, 0, 3, loc=torch.ones(4)), ValueError, "loc cannot broadcast"),
        (lambda: grt.normal(0, 0, 3, loc=np.ones(3)), TypeError, "loc must be a number or a"),
        (lambda: grt.binomial(0, 0, n=torch.ones(2), p=0.5), TypeError, "n must be whole"),
        (lambda: grt.binomial(0, 0, n=-1, p=0.5), ValueError, "n "),
        (lambda: grt.categorical(0, 0, weights=torch.ones(3)), TypeError, "cannot be a tensor"),
        (lambda: grt.piecewise_linear(0, 0, edges=[0, 1], weights=[1]), ValueError, "weight"),
        (lambda: grt.normal(0, 0, loc=np.complex64(1j)), TypeError, "loc must be a real"),
        (lambda: grt.sample_logits(np.ones(3), 0, 0), TypeError, "logits must be a tensor"),
        (lambda: grt.dropout(np.ones(3), 0, 0), TypeError, "x must be a tensor"),
        (lambda: grt.dropout(torch.ones(3), 0, 0, 1.5), ValueError, "p must be"),
        (lambda: grt.dropout(torch.ones(3), -1, 0), ValueError, "seed must be from 0"),
        (lambda: grt.dropout(torch.arange(3), 0, 0), TypeError, "x must be of float32"),
    ],
)
def test_refusals(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_the_example_prints_what_the_manual_shows():
    printed = succeed(sys.executable, ROOT / "examples/python/train_in_torch.py").stdout
    (line,) = set(printed.splitlines())
    assert line in (ROOT / "docs/frameworks.md").read_text().splitlines()


@pytest.mark.parametrize("kind", [torch.tensor, np.array])
def test_a_size_that_was_changed_in_place_is_forgotten(kind):
    size = kind(2)
    first = grt.normal(1, 2, size)
    size += 2
    assert torch.equal(grt.normal(1, 2, kind(2)), first)
