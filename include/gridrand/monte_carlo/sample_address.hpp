#pragma once

#include <gridrand/core/types.hpp>

namespace gridrand::monte_carlo {

/// Where one call of the function took its numbers.
struct sample_address {
  u64 sequence;   // its batch; on Sobol points, their scrambling
  u64 position;   // of its first word; on Sobol points, the point's index
  bool mirrored;  // the second call of an antithetic pair
};

}  // namespace gridrand::monte_carlo
