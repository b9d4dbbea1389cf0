#pragma once

#include <stdexcept>

#include <gridrand/core/types.hpp>

namespace gridrand::monte_carlo {

/// Where one call of the function took its numbers.
struct sample_address {
  u64 sequence;   // its batch; for quasi, its replicate
  u64 position;   // of its first word; for quasi, the index of its point
  bool mirrored;  // the second call of an antithetic pair
};

/// The function returned NaN or an infinity. Every machine reports the same sample: the run's
/// first.
class non_finite_sample : public std::runtime_error {
 public:
  non_finite_sample(const sample_address& address, int which_output, double returned);

  sample_address where;
  int output;
  double value;
};

/// A checkpoint is damaged, is from other settings, or cannot be read or written.
class checkpoint_error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Another rank failed. That one throws the exception itself, and this has its message.
class rank_error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace gridrand::monte_carlo
