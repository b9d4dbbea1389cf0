// On Sobol points the error comes from a few replicates, whose means are not always near normal.
#pragma once

#include "../sums/subtotal.hpp"
#include "regression.hpp"

namespace gridrand::monte_carlo::detail {

/// How many times an error its floor must be, to be taken instead.
inline constexpr double margin_for_chance = 2;

class replicate_means {
 public:
  /// Of the first `points` points of each replicate, which `done` has. The arguments must outlive
  /// it.
  replicate_means(const plan& run, const subtotal& done, const combination& output, u64 points)
      : run_{run}, done_{done}, output_{output}, points_{points} {}

  /// A step lies between two points of a replicate, so all may fall on one side of it, and agree.
  /// Shorter runs have it elsewhere between their points. No error falls faster than points^-1.5
  /// (Owen, "Scrambled net variance for integrals of smooth functions", 1997), so theirs set a
  /// floor. This returns that for the variance of the mean if it is far above `found`, and else 0.
  [[nodiscard]] double floor_above(double found) const;

  [[nodiscard]] double skewness() const;

 private:
  /// Of each replicate's mean from theirs, with its points halved so many times.
  [[nodiscard]] std::vector<double> deviations(int halvings) const;

  const plan& run_;
  const subtotal& done_;
  const combination& output_;
  u64 points_;
};

}  // namespace gridrand::monte_carlo::detail
