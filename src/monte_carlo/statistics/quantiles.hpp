#pragma once

#include "../sums/groups.hpp"

namespace gridrand::monte_carlo::detail {

/// At each of the run's levels.
std::vector<quantile> quantiles_of(const plan& run, const std::vector<const group*>& groups);

}  // namespace gridrand::monte_carlo::detail
