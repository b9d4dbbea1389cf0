import gridrand

rng = gridrand.default_rng(1234)  # a numpy.random.Generator
print(rng.normal(size=3))
print(rng.poisson([0.5, 30, 4000]))
