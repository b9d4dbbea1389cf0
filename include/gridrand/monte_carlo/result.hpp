#pragma once

#include <cstddef>
#include <string>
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
  bool reliable = false;  // false if the samples show that std_error cannot be trusted
  std::string doubt{};    // why it is not reliable, and what to do; else empty
};

/// Of what a sample adds to one bin of the tally.
struct bin_statistics {
  double mean;
  double std_error;
  bool reliable;  // std_error is under a tenth of the mean, is more than rounding, and no few
                  // groups make it
};

struct quantile {
  double level;
  double value;
  double low;  // the ends of its interval
  double high;
  /// The mean of the values beyond it: above it for a level of 0.5 or more, and else below.
  double tail_mean;
  double tail_error;  // the standard error of that
  bool reliable;      // whether 30 calls or more lie on each side, and the calls had several values
};

/// What some of a run's samples made of the first output.
struct iteration {
  u64 count;
  double mean;
  double std_error;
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
  std::vector<bin_statistics> tally;
  std::vector<quantile> quantiles;
  u64 dimensions_drawn = 0;            // on Sobol points, the most draws that a sample made
  std::vector<iteration> iterations;   // that adapted; their samples are in no other figure
  bool iterations_agree = true;        // whether the last four are consistent with the result
  std::vector<iteration> convergence;  // at each doubling of the samples, and at the end

  const statistics& operator[](std::size_t output) const { return outputs.at(output); }
};

struct progress {
  u64 done;        // samples, from the first on and with no gap
  u64 goal;        // with a target, the count at which the error is next looked at
  double seconds;  // since the call
  result so_far;   // what too few samples cannot tell is NaN; a tally and quantiles come at the end
};

}  // namespace gridrand::monte_carlo
