#pragma once

#include "runs.hpp"

namespace gridrand::python {

/// run_on_host for a function that returns lent_outputs.
template <class Method, class Function>
void sum_batches(const mc::detail::batch_job& job, const Method& method, const Function& function) {
  using namespace mc::detail;
  for (u64 batch = job.first; batch < job.end; ++batch) {
    double* const moments = job.moments + (batch - job.first) * job.shape.size();
    const auto sum_in = [&](const auto& sums) {
      sum_batch(job, batch, method, function, full_watch<u64>{job, job.cells}, sums, moments);
    };
    if (job.shape.has_all_pairs()) {
      sum_in(shifted_sums<most_paired_outputs, int>{job.shape.outputs});
    } else {
      sum_in(wide_sums<most_outputs, int>{job.shape, moments, job.shape.outputs});
    }
  }
}

}  // namespace gridrand::python
