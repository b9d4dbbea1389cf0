// A thread for each batch. The library merges what they write. NVRTC compiles this too, for
// Python's functions, so it and what it includes do without the standard library.
#pragma once

#include <gridrand/monte_carlo/refill.hpp>

// Clang warns of each loop that it declines to unroll.
#if defined(__clang__) && !defined(__NVCC__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wpass-failed"
#endif

namespace gridrand::monte_carlo::detail {

__device__ __forceinline__ u64 own_batch(const bare_job& job) {
  return job.first + u64{blockIdx.x} * batch_threads + threadIdx.x;
}

/// The threads of this warp that have a batch. All of the warp must ask.
__device__ __forceinline__ u32 team_for(const bare_job& job) {
  return __ballot_sync(whole_warp, own_batch(job) < job.end);
}

template <class Method, class Function>
__global__ void __launch_bounds__(batch_threads)
    run_batches(const bare_job job, const Method method, const Function function) {
  if constexpr (refills<Function>) {
    const u32 team = team_for(job);
    if (own_batch(job) < job.end) {
      refill_batch(job, own_batch(job), method, function, bare_watch{}, team);
    }
  } else if (own_batch(job) < job.end) {
    run_bare_batch(job, own_batch(job), method, function);
  }
}

/// It needs shared memory for the block_counters. Job may also be a row_job.
template <class Method, class Function, class Job = batch_job>
__global__ void __launch_bounds__(batch_threads)
    run_watched_batches(GRIDRAND_UNCOPIED Job job, const Method method, const Function function) {
  constexpr bool tallies = takes_tally<Function, source_of<Method>>;
  extern __shared__ u32 gridrand_block_cells[];
  const block_counters own{job};
  u32* const cells = gridrand_block_cells;
  const block_tally block{cells + own.cells, own.bins};
  GRIDRAND_ROLLED
  for (u32 i = threadIdx.x; i < own.words(); i += batch_threads) cells[i] = 0;
  __syncthreads();
  if constexpr (refills<Function>) {
    const u32 team = team_for(job);
    if (own_batch(job) < job.end) {
      refill_batch(job, own_batch(job), method, function, full_watch<u32>{job, cells, block}, team);
    }
  } else if (own_batch(job) < job.end) {
    run_batch(job, own_batch(job), method, function, full_watch<u32>{job, cells, block});
  }
  __syncthreads();
  GRIDRAND_ROLLED
  for (u32 i = threadIdx.x; i < own.cells; i += batch_threads) {
    if (cells[i] != 0) fetch_add(job.cells + i, cells[i], true);
  }
  if (tallies && own.bins > 0) block.pass_on(job.tally_sums, threadIdx.x, batch_threads);
}

}  // namespace gridrand::monte_carlo::detail

#if defined(__clang__) && !defined(__NVCC__)
#pragma clang diagnostic pop
#endif
