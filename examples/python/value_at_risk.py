import tempfile
from pathlib import Path

import gridrand
from gridrand import monte_carlo as mc


def month(rng: gridrand.Generator) -> tuple[float, float]:
    """What a holding of 100 is worth after a month, and what was lost."""
    worth = 100 * gridrand.math.exp(rng.normal(0.005, 0.06))
    return worth, 100 - worth


with tempfile.TemporaryDirectory() as folder:
    file = Path(folder, "risk.checkpoint")  # in a real job, somewhere that lasts
    found = mc.estimate(month, 10**7, seed=1, quantiles=[0.99], quantile_output=1, checkpoint=file)

(risk,) = found.quantiles
print(f"99% value at risk {risk.value:.2f}, expected shortfall {risk.tail_mean:.2f}")
