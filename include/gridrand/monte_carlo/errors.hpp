#pragma once

#include <stdexcept>

#include <gridrand/monte_carlo/sample_address.hpp>

namespace gridrand::monte_carlo {

/// The function returned NaN or an infinity. Every machine reports the same sample: the run's
/// first.
class non_finite_sample : public std::runtime_error {
 public:
  non_finite_sample(const sample_address& address, int which_output, double returned);

  sample_address where;
  int output;
  double value;
};

/// The function gave its tally a bin that is out of range, or a weight that is too large or is not
/// finite. This too is the run's first fault.
class tally_error : public std::runtime_error {
 public:
  tally_error(const sample_address& address, i64 which_bin, double given);

  sample_address where;
  i64 bin;
  double weight;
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
