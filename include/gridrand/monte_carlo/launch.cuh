#pragma once

#include <gridrand/fill/kernels/start.cuh>
#include <gridrand/monte_carlo/kernel.cuh>

namespace gridrand::monte_carlo::detail {

/// Whether the bare kernel's copies of the function would crowd the instruction cache, as is_long
/// says of Python's. CUDA does not tell the length of a kernel, but a long one has many registers.
template <class Method, class Function>
bool is_too_long_to_unroll() {
  static const bool is_so = [] {
    cudaFuncAttributes kernel{};
    check_cuda(cudaFuncGetAttributes(&kernel, run_batches<Method, Function>), "launching a kernel");
    constexpr int outputs = outputs_of<Method, Function>;
    return kernel.numRegs - outputs * (outputs + 5) > 60;  // less those of the sums
  }();
  return is_so;
}

template <class Job, class Method, class Function>
void launch(on_cuda place, const Job& job, const Method& method, const Function& function) {
  const u64 blocks = divide_up(job.end - job.first, batch_threads);
  if constexpr (has_bare_kernel<Method, Function, Job>) {
    if (!job.is_watched() && (refills<Function> || !is_too_long_to_unroll<Method, Function>())) {
      return start(run_batches<Method, Function>, place, blocks, batch_threads, job, method,
                   function);
    }
  }
  start(run_watched_batches<Method, Function, Job>, place, blocks,
        {batch_threads, block_counters{job}.words() * sizeof(u32)}, job, method, function);
}

}  // namespace gridrand::monte_carlo::detail
