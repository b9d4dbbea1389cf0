"""What would give PyTorch a wrong gradient is refused."""

import pytest

from gridrand import Generator

torch = pytest.importorskip("torch")
checkpoint = pytest.importorskip("torch.utils.checkpoint").checkpoint


@pytest.mark.parametrize(
    "call",
    [
        lambda rng, x: rng.normal(x, 1.0),
        lambda rng, x: rng.normal(0.0, x[0], out=torch.empty(2)),
        lambda rng, x: rng.exponential(x),
        lambda rng, x: rng.uniform(0, x),
        lambda rng, x: rng.gamma(x[0]),
        lambda rng, x: rng.dirichlet(x),
        lambda rng, x: rng.multivariate_normal(x, torch.eye(2)),
        lambda rng, x: rng.multivariate_normal([0, 0], torch.diag(x)),
    ],
)
def test_a_parameter_that_needs_a_gradient_is_refused(call):
    rng, x = Generator(1), torch.ones(2, requires_grad=True)
    with pytest.raises(RuntimeError, match="requires a gradient"):
        call(rng, x)
    assert rng.position == 0
    with torch.no_grad():
        call(rng, x)


def test_counts_have_no_gradient_to_lose():
    x = torch.ones(2, requires_grad=True)
    assert Generator(1).bernoulli(x).tolist() == [1, 1]
    assert Generator(1).poisson(0 * x).tolist() == [0, 0]
    assert Generator(1).sample_logits(x * torch.tensor([0.0, 99.0])) == 1


@pytest.mark.parametrize("is_reentrant", [False, True])
def test_a_checkpointed_layer_gets_its_own_noise_again_or_is_refused(is_reentrant):
    shared = Generator(1)

    def gradient_is_the_noise(source):
        x = torch.ones(5, requires_grad=True)
        y = checkpoint(
            lambda x: x * source().normal(out=torch.empty(5)), x, use_reentrant=is_reentrant
        )
        y.sum().backward()
        return torch.equal(x.grad, y)

    def rewound():
        shared.position = 100
        return shared

    assert gradient_is_the_noise(lambda: shared.derive(7))
    assert gradient_is_the_noise(rewound)
    others = Generator, lambda: Generator(engine="chacha20"), lambda: shared.spawn(1)[0]
    for source in lambda: shared, *others:
        with pytest.raises(RuntimeError, match="inside the layer"):
            gradient_is_the_noise(source)


@pytest.mark.parametrize("is_reentrant", [False, True])
def test_noise_under_no_grad_is_refused_unless_it_is_rewound(is_reentrant):
    rng = Generator(1)

    def layer(x):
        with torch.no_grad():
            noise = rng.normal(out=torch.empty(5))
        return x * noise

    x = torch.ones(5, requires_grad=True)
    y = checkpoint(layer, x, use_reentrant=is_reentrant)
    rng.position = 0
    y.sum().backward()
    assert torch.equal(x.grad, y)
    with pytest.raises(RuntimeError, match="inside the layer"):
        checkpoint(layer, x, use_reentrant=is_reentrant).sum().backward()


def test_a_hook_may_add_noise_to_a_gradient():
    rng, x = Generator(1), torch.ones(5, requires_grad=True)
    x.register_hook(lambda gradient: gradient + rng.normal(out=torch.empty(5)))
    x.sum().backward()
    assert torch.equal(x.grad, 1 + Generator(1).normal(out=torch.empty(5)))
