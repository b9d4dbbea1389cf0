// The adaptive method is a series of runs on Sobol points. Sixteen short ones keep a record of each
// sample, from which every rank refines the same grid. The last has fresh points and a grid that
// stays, so the adaptation cannot bias it, and it alone makes the result.
#pragma once

#include <functional>

#include "outcome.hpp"
#include "plan.hpp"
#include "warp_grid.hpp"

namespace gridrand::monte_carlo::detail {

using plan_runner = std::function<run_outcome(const plan_maker&)>;

class adaptation {
 public:
  /// Its arguments must outlive it.
  adaptation(const task& work, const settings& how, const plan_runner& run);

  /// Runs the iterations that come before a scrambling.
  void adapt_for(u64 sequence);

  /// Runs what is left, and measures.
  result finish();

  [[nodiscard]] const quasi& points() const { return points_; }
  [[nodiscard]] warp_view grid() const { return grid_.view(); }

 private:
  [[nodiscard]] plan measuring_plan() const;

  const task& work_;
  const settings& given_;
  const plan_runner& run_;
  quasi points_;
  u64 iteration_samples_;
  warp_grid grid_;
  std::vector<iteration> iterations_;
};

}  // namespace gridrand::monte_carlo::detail
