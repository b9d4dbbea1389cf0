#pragma once

#include "../sums/subtotal.hpp"

namespace gridrand::monte_carlo::detail {

/// The estimate from a run's first batches; on Sobol points, from its whole rounds.
result summarise(const plan& run, const subtotal& done);

/// The same with the tally and the quantiles, for a run that has ended. Throws std::overflow_error
/// if a double cannot hold the mean of a bin.
result summarise(const plan& run, const subtotal& done, const group_sums& groups);

/// With each sample's value as the function gave it, unscaled.
std::vector<u64> records_of(const plan& run, const subtotal& done);

}  // namespace gridrand::monte_carlo::detail
