#pragma once

#include "tally.hpp"

namespace gridrand::monte_carlo::detail {

/// The estimate from a run's first batches; for quasi, from its whole rounds. Throws
/// std::overflow_error if the moments are not finite.
result summarise(const plan& run, const tally& done);

[[noreturn]] void throw_overflow();

}  // namespace gridrand::monte_carlo::detail
