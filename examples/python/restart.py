import gridrand

rng = gridrand.default_rng(1234)
rng.normal(size=1000)
saved = rng.to_string()  # store this line with your own state
print(saved)

resumed = gridrand.Generator.from_string(saved)
print(resumed.normal() == rng.normal())
