// What keeps a function from meaning something else in lanes than it does as a scalar.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <utility>
#include <vector>

#include <gridrand/monte_carlo/in_lanes/parts.hpp>
#include <gridrand/monte_carlo/in_lanes/traced_lanes.hpp>

namespace gridrand::monte_carlo::detail {

template <int Bytes>
using traced_source = lane_source<traced_lanes<Bytes>, const int>;

/// It is instantiated, for its errors, and never run.
template <class Function>
auto trace(const Function& function) {
  const int no_calls = 0;
  traced_source<1> rng{no_calls};
  lane_tally<traced_lanes<1>, const int> bins{no_calls};
  if constexpr (has_steps<Function>) {
    using state = state_of<Function, traced_source<1>>;
    static_assert(std::is_empty_v<state> ||
                      sizeof(state_of<Function, traced_source<64>>) == 64 * sizeof(state),
                  "every member of `state` must be a gr::varying<T, Source>, or an array or a "
                  "struct of them, since each lane is at a step of its own");
    state own = call_part<start_part>(function, bins, rng);
    call_part<step_part>(function, bins, rng, own);
    call_part<finish_part>(function, bins, rng, std::as_const(own));
  } else {
    call_part<whole_call>(function, bins, rng);
  }
  return true;
}

/// No compiler sees a mask that is forgotten under gr::any. So this takes the first batch of a job
/// that has run in lanes again, with `run_scalar`, and throws unless the moments agree.
template <class Run>
void compare_first_batch(batch_job job, const Run& run_scalar) {
  const double* const from_lanes = job.moments;
  std::vector<double> moments(job.shape.size());
  const auto is_sound = [](double x) { return is_finite(x); };
  if (!std::all_of(from_lanes, from_lanes + moments.size(), is_sound)) return;
  job.end = job.first + 1;
  job.moments = moments.data();
  job.openings = nullptr;
  job.records = nullptr;
  job.histogram.bins = 0;
  job.quantiles.ends = nullptr;
  job.tally_sums = {};
  run_scalar(job);
  const auto agree = [](double a, double b) { return lane::is_equal(a, b); };
  if (!std::equal(moments.begin(), moments.end(), from_lanes, agree)) {
    throw std::invalid_argument{
        "the function gives other values in lanes than alone: mask all that it does under "
        "gr::any, and make one draw in a statement"};
  }
}

}  // namespace gridrand::monte_carlo::detail
