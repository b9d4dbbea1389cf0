"""Random values inside PyTorch's compiler, graphs and checkpoints, as pure functions of an address.

    noise = gridrand.torch.normal(seed, sequence, (1024,), scale=0.1, position=0, device="cuda")

is what `gridrand.Generator(seed, sequence).normal(0, 0.1, 1024, "float32")` gives, on a CPU and on
a GPU. Each of the generator's distributions of single values has such a function. The seed, the
sequence, the position and the parameters may be tensors. docs/frameworks.md has the rest.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from .._addressed import FAMILIES
from .._arrays.arguments import Array
from ._draws import Table, function_of
from ._dropout import dropout
from ._logits import sample_logits

__all__ = ["Table", "dropout", "sample_logits", *FAMILIES]

# Pickles name these, so they must not depend on which file holds them.
Table.__module__ = dropout.__module__ = sample_logits.__module__ = __name__

globals().update({name: function_of(family) for name, family in FAMILIES.items()})
if TYPE_CHECKING:

    def __getattr__(name: str) -> Callable[..., Array]: ...
