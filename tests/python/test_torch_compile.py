"""Calls inside code that PyTorch compiles, or runs twice."""

import logging
import sys
import warnings

import pytest
from homes import LAWS

import gridrand
from gridrand import Generator
from helpers import ROOT, succeed


def test_calls_in_compiled_code_give_the_same_values_and_no_warning(home, caplog):
    if not home.is_torch:
        pytest.skip("this is PyTorch's")
    torch = home.module

    def step(rng, x):
        noise = torch.empty_like(x)
        x = x + rng.normal(out=noise)
        x = x * rng.gamma(x.abs() + 1, out=noise)
        x = x + Generator(2**63 + rng.position).derive(3).random(out=noise)
        x = x + gridrand.Sobol(4, 1).random(out=noise.view(1, 4))[0]
        counts = rng.categorical(gridrand.poisson_table(4), 4) + rng.permutation(4)
        return x + torch.from_numpy(counts).to(x.device) + rng.poisson(3.0)

    def every_law(rng, x):
        return [x + float(getattr(rng, method)(*given)) for method, given, _ in LAWS][-1]

    logging.getLogger("torch._dynamo").addHandler(caplog.handler)
    for function in (step, every_law):
        compiled = torch.compile(function, backend="aot_eager")
        rng, reference = Generator(1), Generator(1)
        for _ in range(3):
            with warnings.catch_warnings(record=True) as said:
                found = compiled(rng, home.zeros(4))
            assert torch.equal(found, function(reference, home.zeros(4)))
            assert [each for each in said if "gridrand" in str(each.message)] == []
        assert rng.position == reference.position
    assert "gridrand/_" not in caplog.text


def test_the_example_gives_the_backward_pass_the_same_noise():
    pytest.importorskip("torch")
    succeed(sys.executable, ROOT / "examples/checkpointed.py")
