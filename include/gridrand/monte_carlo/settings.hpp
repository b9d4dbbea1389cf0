#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <gridrand/monte_carlo/result.hpp>
#include <gridrand/monte_carlo/team.hpp>

namespace gridrand::monte_carlo {

/// A control variate: an output whose mean is known. It corrects every output that is no control.
struct control {
  int output;
  double mean;
};

/// Equal bins from `low` up to but not including `high`.
struct histogram_range {
  double low;
  double high;
  int bins;  // up to 8,192
  int output = 0;
};

struct settings {
  settings() = default;
  template <class Count, class = gridrand::detail::if_integer<Count>>
  settings(Count count) : samples{static_cast<u64>(count)} {}  // implicit: often it is all one sets
  /// Such as 1e6. It throws std::invalid_argument unless that is a whole number.
  settings(double count);

  // These decide the result.

  /// Up to 2^53. With a target, it is the most that the run may take.
  u64 samples = 0;
  /// If not 0, the run stops once the first output's standard error is reliable and no larger.
  double target_error = 0;
  /// The same, as a share of the mean. With both, the run stops at either.
  double target_relative_error = 0;
  /// The samples that one thread takes in a row, up to 2^22. 0 derives it from `samples`, or
  /// takes the checkpoint's.
  u64 batch_size = 0;
  /// Of the interval: from 0.5 to 0.999999.
  double confidence = 0.95;
  std::vector<control> controls;
  std::optional<histogram_range> histogram;
  /// Up to 2^24, for a function that takes a tally after its source.
  u64 tally_bins = 0;
  /// Levels between 0 and 1, of one output.
  std::vector<double> quantiles;
  int quantile_output = 0;
  /// Whether the result has its `convergence`.
  bool keeps_convergence = false;

  // These do not.

  /// Names the function and its parameters, so that a checkpoint or a rank of another is refused.
  /// If it is empty, the name of the function's type serves.
  std::string label;
  /// A file to resume from if it exists, and to keep up to date. It stays when the run ends, and
  /// the same call with more samples or a tighter target goes on from it, unless it adapts.
  std::string checkpoint;
  double checkpoint_seconds = 60;
  /// Called on the calling thread of rank 0, and once at the end. To break a run off, throw.
  std::function<void(const progress&)> on_progress;
  double progress_seconds = 0.25;
  /// The ranks that share the run. Each makes the same call, and each gets the result.
  monte_carlo::team* team = nullptr;
};

}  // namespace gridrand::monte_carlo
