#pragma once

#include <cstddef>
#include <vector>

#include <gridrand/core/types.hpp>

namespace gridrand::monte_carlo {

/// Of one output, after any controls have corrected it.
struct statistics {
  double mean;
  double variance;   // of one sample; for quasi, uncorrected
  double std_error;  // of the mean
  double low;        // the ends of Student's interval for the mean
  double high;
};

/// Counts what the function returned: so both calls of an antithetic pair, and without correction.
struct histogram {
  u64 below = 0;
  std::vector<u64> counts;
  u64 above = 0;
};

struct result {
  using matrix = std::vector<std::vector<double>>;

  u64 count = 0;  // of samples
  u64 batch_size = 0;
  std::vector<statistics> outputs;
  matrix covariance;        // of one sample's outputs
  matrix error_covariance;  // of their means
  monte_carlo::histogram histogram;
  bool met_target = false;

  const statistics& operator[](std::size_t output) const { return outputs.at(output); }
};

struct progress {
  u64 done;        // samples, from the first on and with no gap
  u64 goal;        // with a target, the count at which the error is next looked at
  double seconds;  // since the call
  result so_far;   // what too few samples cannot tell is NaN
};

}  // namespace gridrand::monte_carlo
