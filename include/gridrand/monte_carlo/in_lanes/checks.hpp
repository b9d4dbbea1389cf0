// What keeps a function from meaning something else in lanes than it does as a scalar.
#pragma once

#include <algorithm>
#include <atomic>
#include <stdexcept>
#include <utility>
#include <vector>

#include <gridrand/monte_carlo/in_lanes/parts.hpp>
#include <gridrand/monte_carlo/in_lanes/traced_lanes.hpp>
#include <gridrand/monte_carlo/kept_rows.hpp>
#include <gridrand/monte_carlo/task.hpp>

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

using job_runner = std::function<void(const batch_job&)>;

/// Takes the first batch of a job again, with none of its effects but the moments and the rows. A
/// batch with a fault passes, since the library will search it.
inline bool first_batch_agrees(batch_job job, const job_runner& run_scalar) {
  const double* const from_lanes = job.moments;
  std::vector<double> moments(job.shape.size());
  const auto is_sound = [](double x) { return is_finite(x); };
  if (!std::all_of(from_lanes, from_lanes + moments.size(), is_sound)) return true;
  job.end = job.first + 1;
  job.moments = moments.data();
  job.openings = nullptr;
  job.records = nullptr;
  job.histogram.bins = 0;
  job.quantiles.ends = nullptr;
  job.tally_sums = {};
  const double* const rows = job.rows == nullptr ? nullptr : first_row_of(job, job.first);
  const u64 kept = rows == nullptr ? 0 : u64{job.cut.samples_in(job.first)} * job.outputs;
  const std::vector<double> rows_from_lanes(rows, rows + kept);
  run_scalar(job);
  const auto agree = [](double a, double b) { return lane::is_equal(a, b); };
  return std::equal(moments.begin(), moments.end(), from_lanes, agree) &&
         std::equal(rows_from_lanes.begin(), rows_from_lanes.end(), rows, agree);
}

/// Lanes throw it where the scalar form would trap, or has other values.
struct mistake_in_lanes {
  const char* complaint;
};

/// No compiler sees a mask that is forgotten under gr::any, so the first job in lanes is compared.
/// The library answers an exception in lanes with the scalar way, so that reports the mistake.
inline void add_compared_lanes(task& work, const job_runner& run_in_lanes) {
  struct findings {
    std::atomic<bool> is_compared{false};
    std::atomic<const char*> complaint{nullptr};
  };
  const auto shared = std::make_shared<findings>();
  work.run_in_lanes = [=, run_scalar = work.run](const batch_job& job) {
    try {
      run_in_lanes(job);
      if (!shared->is_compared.exchange(true) && !first_batch_agrees(job, run_scalar)) {
        throw mistake_in_lanes{
            "the function gives other values in lanes than alone: mask all that it does under "
            "gr::any, and make one draw in a statement"};
      }
    } catch (const mistake_in_lanes& mistake) {
      shared->complaint = mistake.complaint;
      throw;
    }
  };
  work.run = [=, run_scalar = work.run](const batch_job& job) {
    if (const char* const complaint = shared->complaint) throw std::invalid_argument{complaint};
    run_scalar(job);
  };
}

}  // namespace gridrand::monte_carlo::detail
