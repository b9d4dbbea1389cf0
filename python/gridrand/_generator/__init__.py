"""The generators: seeds, state, draws, choices, rows and logits."""

from .bit_generator import BitGenerator
from .generator import Generator, default_rng
from .lineage import Lineage
from .logits import sample_logits
from .seeds import Seed, seed_from
from .sobol import Sobol

__all__ = [
    "BitGenerator",
    "Generator",
    "Lineage",
    "Seed",
    "Sobol",
    "default_rng",
    "sample_logits",
    "seed_from",
]
