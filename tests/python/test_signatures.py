"""The manual has the signature of every public call."""

import inspect

import pytest

import gridrand
from gridrand import monte_carlo as mc
from helpers import ROOT


def signature(name, call):
    found = inspect.signature(call)
    own = [each for each in found.parameters.values() if each.name != "self"]
    bare = [each.replace(annotation=each.empty) for each in own]
    return f"{name}{found.replace(parameters=bare, return_annotation=found.empty)}`"


def signatures(owner):
    is_module = inspect.ismodule(owner)
    for name in owner.__all__ if is_module else (x for x in dir(owner) if x[0] != "_"):
        call = getattr(owner, name)
        if callable(call) and call not in (mc.CheckpointError, mc.RankError):
            yield signature(name, call)


@pytest.mark.parametrize(
    "owner",
    [gridrand, gridrand.Generator, gridrand.Sobol, gridrand.math, mc, mc.Bins, mc.Result, "jit"],
    ids=lambda owner: getattr(owner, "__name__", owner),
)
def test_the_manual_has_each_signature(owner):
    if owner == "jit":
        pytest.importorskip("numba")
        owner = gridrand.jit
    manual = (ROOT / "docs/python-signatures.md").read_text()
    wanted = list(signatures(owner))
    assert wanted
    assert [each for each in wanted if each not in manual] == []
