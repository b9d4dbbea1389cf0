import gridrand
from gridrand import monte_carlo as mc


def is_ruined(rng: gridrand.Generator, capital: float) -> bool:
    """Whether ten years of claims ever use up an insurer's capital."""
    for _ in range(10):
        capital += 12.0
        for _ in range(rng.poisson(5.0)):
            capital -= rng.gamma(2.0)
        if capital < 0:
            return True
    return False


print(mc.estimate(is_ruined, samples=10**6, seed=1, args=(20.0,)))
