#pragma once

#include "subtotal.hpp"

namespace gridrand::monte_carlo::detail {

/// The estimate from a run's first batches; on Sobol points, from its whole rounds. Throws
/// std::overflow_error if the moments are not finite.
result summarise(const plan& run, const subtotal& done);

/// The same with the tally and the quantiles, for a run that has ended.
result summarise(const plan& run, const subtotal& done, const group_sums& groups);

/// The standard error at which a run may stop, if the first output has that mean.
double wanted_error(const settings& how, double mean);

[[noreturn]] void throw_overflow();

}  // namespace gridrand::monte_carlo::detail
