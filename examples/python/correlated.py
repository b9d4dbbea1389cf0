import numpy as np

import gridrand

covariance = [[0.04, 0.01], [0.01, 0.01]]
returns = gridrand.default_rng(1234).multivariate_normal([0.05, 0.03], covariance, size=10**6)
print(np.cov(returns.T).round(4))
