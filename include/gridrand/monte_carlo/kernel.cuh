// One thread takes a whole batch. The library merges what they write. NVRTC compiles this too, for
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
__device__ __forceinline__ u32 team_for(const bare_job& job, u64 batch) {
  return __ballot_sync(whole_warp, batch < job.end);
}

/// Each warp keeps taking the next batches that no other has, so the first blocks do nearly all of
/// the job, and few have a tally to pass on. A thread's samples stay within largest_batch.
template <class Run>
__device__ __forceinline__ void share_out_batches(const batch_job& job, const Run& run) {
  GRIDRAND_ROLLED
  for (u32 room = largest_batch; room >= job.cut.batch_size; room -= job.cut.batch_size) {
    u32 first = 0;
    if (lane_in_warp() == 0) first = low_word(fetch_add(job.handed_out, warp_size, true));
    first = __shfl_sync(whole_warp, first, 0);
    if (first >= low_word(job.end - job.first)) return;
    run(job.first + first + lane_in_warp());
  }
}

template <class Method, class Function>
__global__ void __launch_bounds__(batch_threads)
    run_batches(const bare_job job, const Method method, const Function function) {
  if constexpr (refills<Function>) {
    const u32 team = team_for(job, own_batch(job));
    if (own_batch(job) < job.end) {
      refill_batch(job, own_batch(job), method, function, bare_watch{}, team);
    }
  } else if (own_batch(job) < job.end) {
    run_bare_batch(job, own_batch(job), method, function);
  }
}

/// It needs shared memory for the block_counters. Job may also be a row_job. Unless it is told
/// that one block will do, ptxas spills registers to fit more, which costs a large tally a fifth.
template <class Method, class Function, class Job = batch_job>
__global__ void __launch_bounds__(batch_threads, (takes_tally<Function, source_of<Method>> ? 1 : 0))
    run_watched_batches(GRIDRAND_UNCOPIED Job job, const Method method, const Function function) {
  constexpr bool tallies = takes_tally<Function, source_of<Method>>;
  extern __shared__ u32 gridrand_block_cells[];
  const block_counters own{job};
  u32* const cells = gridrand_block_cells;
  const block_tally block{cells + own.cells, own.bins};
  GRIDRAND_ROLLED
  for (u32 i = threadIdx.x; i < own.words(); i += batch_threads) cells[i] = 0;
  __syncthreads();
  const auto run = [&](u64 batch) {
    if constexpr (refills<Function>) {
      const u32 team = team_for(job, batch);
      if (batch < job.end) {
        refill_batch(job, batch, method, function, full_watch<u32>{job, cells, block}, team);
      }
    } else if (batch < job.end) {
      run_batch(job, batch, method, function, full_watch<u32>{job, cells, block});
    }
  };
  if constexpr (tallies) {
    share_out_batches(job, run);
  } else {
    run(own_batch(job));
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
