#pragma once

#include "../sums/groups.hpp"

namespace gridrand::monte_carlo::detail {

/// At each of the run's levels.
std::vector<quantile> quantiles_of(const plan& run, const group_sums& groups);

/// Cells are fine near 0. So if many values share the cell of a quantile, as when most lie close
/// together and some spread widely, this gives an origin among them.
std::optional<quantile_origin> better_origin(const plan& run, const group_sums& groups);

}  // namespace gridrand::monte_carlo::detail
