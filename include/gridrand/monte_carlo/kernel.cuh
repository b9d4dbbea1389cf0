// A thread for each batch. The library merges what they write.
#pragma once

#include <gridrand/fill/kernels/start.cuh>
#include <gridrand/monte_carlo/batch.hpp>

namespace gridrand::monte_carlo::detail {

inline constexpr unsigned batch_threads = 128;

__device__ __forceinline__ u64 own_batch(const batch_job& job) {
  return job.first + u64{blockIdx.x} * batch_threads + threadIdx.x;
}

template <class Method, class Function>
__global__ void __launch_bounds__(batch_threads)
    run_batches(const batch_job job, const Method method, const Function function) {
  if (own_batch(job) < job.end) run_bare_batch(job, own_batch(job), method, function);
}

/// Shared memory holds a block's histogram, whose counts the limit of batch_size keeps below 2^32,
/// and then the first plane of `block_bins` bins: all of the tally's, or none.
template <class Method, class Function>
__global__ void __launch_bounds__(batch_threads)
    run_watched_batches(const __grid_constant__ batch_job job, const Method method,
                        const Function function, u32 block_bins) {
  constexpr bool tallies = takes_tally<Function, source_of<Method>>;
  // Never run. nvcc refuses a host function here, where in run_batch it would warn and drop the
  // call.
  if (source_of<Method>* source = nullptr) {
    if constexpr (tallies) {
      tally none;
      void(function(*source, none));
    } else {
      void(function(*source));
    }
  }

  extern __shared__ u32 gridrand_block_cells[];
  const u32 count = job.histogram.cells();
  u32* const cells = gridrand_block_cells;
  u32* const plane = cells + count;
  GRIDRAND_ROLLED
  for (u32 i = threadIdx.x; i < count + 2 * block_bins; i += batch_threads) cells[i] = 0;
  __syncthreads();
  if (own_batch(job) < job.end) {
    run_batch(job, own_batch(job), method, function,
              full_watch<u32>{job, cells, block_bins > 0 ? plane : nullptr});
  }
  __syncthreads();
  GRIDRAND_ROLLED
  for (u32 i = threadIdx.x; i < count; i += batch_threads) {
    if (cells[i] != 0) fetch_add(job.cells + i, cells[i], true);
  }
  GRIDRAND_ROLLED
  for (u32 i = threadIdx.x; tallies && i < block_bins; i += batch_threads) {
    const u64 low = join(plane[2 * i + 1], plane[2 * i]);
    if (low != 0) add_to_planes(job.tally_sums, block_bins, i, {low, 0});
  }
}

template <class Method, class Function>
void launch(on_cuda place, const batch_job& job, const Method& method, const Function& function) {
  const u64 blocks = divide_up(job.end - job.first, batch_threads);
  if constexpr (has_bare_kernel<Method, Function>) {
    if (!job.is_watched()) {
      return start(run_batches<Method, Function>, place, blocks, batch_threads, job, method,
                   function);
    }
  }
  constexpr u32 most_words = 4096;  // more would leave a multiprocessor few blocks
  const u32 cells = job.histogram.cells();
  const u32 block_bins = cells + 2 * job.tally_bins <= most_words ? job.tally_bins : 0;
  start(run_watched_batches<Method, Function>, place, blocks,
        {batch_threads, (cells + 2 * block_bins) * sizeof(u32)}, job, method, function, block_bins);
}

}  // namespace gridrand::monte_carlo::detail
