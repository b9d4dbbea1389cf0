#pragma once

#include <gridrand/fill/kernels/start.cuh>
#include <gridrand/monte_carlo/kernel.cuh>

namespace gridrand::monte_carlo::detail {

template <class Job, class Method, class Function>
void launch(on_cuda place, const Job& job, const Method& method, const Function& function) {
  const u64 blocks = divide_up(job.end - job.first, batch_threads);
  if constexpr (has_bare_kernel<Method, Function, Job>) {
    if (!job.is_watched()) {
      return start(run_batches<Method, Function>, place, blocks, batch_threads, job, method,
                   function);
    }
  }
  start(run_watched_batches<Method, Function, Job>, place, blocks,
        {batch_threads, block_counters{job}.words() * sizeof(u32)}, job, method, function);
}

}  // namespace gridrand::monte_carlo::detail
