// Whether an output's error bar can be trusted.
#pragma once

#include <string>

#include "../sums/subtotal.hpp"
#include "regression.hpp"

namespace gridrand::monte_carlo::detail {

struct judgement {
  double variance;  // of the mean: what was found, or more where the samples show that it is more
  std::string doubt;
  /// Whether more samples would teach no more about the doubt, so that a target may end the run.
  bool is_settled;
};

/// `all` has every sample, and `independent` whatever `variance` comes from.
judgement judge(const plan& run, const subtotal& done, moments_view all, moments_view independent,
                const regression& fit, int output, double variance);

/// `floor` is the least error that shorter runs on Sobol points predict, or 0.
bin_statistics judge_bin(const plan& run, const group_spread::estimate& bin, double floor);

}  // namespace gridrand::monte_carlo::detail
