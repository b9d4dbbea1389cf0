#pragma once

#include <stdexcept>
#include <string>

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

 protected:
  non_finite_sample(const sample_address& address, const std::string& cause);
};

/// The function drew from a distribution with a wrong parameter, so the sample has no value:
/// `output` is 0 and `value` is NaN. This too is the run's first fault.
class parameter_error : public non_finite_sample {
 public:
  parameter_error(const sample_address& address, const std::string& complaint);

  std::string cause;  // as the distribution's check() gives it
};

/// The function gave its tally a bin that is out of range, or a weight that is not finite. This too
/// is the run's first fault.
class tally_error : public std::runtime_error {
 public:
  tally_error(const sample_address& address, i64 which_bin, double given);

  sample_address where;
  i64 bin;
  double weight;
};

/// A checkpoint is damaged, is from another job, or cannot be read or written.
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
