// The adaptive method is a series of runs on Sobol points. Short ones, the iterations, keep a
// record of each sample. The first explore evenly, and then every rank refines the same proposal
// after each. The last run has fresh points and a proposal that stays, so the adaptation cannot
// bias it, and it alone makes the result.
#pragma once

#include <functional>

#include "../plan/plan.hpp"
#include "../run/outcome.hpp"
#include "landmarks.hpp"
#include "proposal.hpp"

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
  [[nodiscard]] proposal_view density() const { return proposal_.view(); }

 private:
  [[nodiscard]] plan measuring_plan() const;
  [[nodiscard]] bool may_explore_more() const;
  [[nodiscard]] u64 planned_iterations() const;
  [[nodiscard]] bool is_even_better() const;
  [[nodiscard]] std::vector<u64> run_iteration(u64 sequence) const;
  void iterate(u64 sequence);

  const task& work_;
  const settings& given_;
  const plan_runner& run_;
  quasi points_;
  u64 iteration_samples_;
  proposal proposal_;
  landmarks landmarks_;
  u64 explorations_;  // the iterations that draw evenly, as now planned
  u64 hits_ = 0;      // their samples that were not 0
  std::vector<iteration> iterations_;
  std::vector<double> replicate_means_;  // of those
};

}  // namespace gridrand::monte_carlo::detail
