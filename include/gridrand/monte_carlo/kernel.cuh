// A thread for each batch. The library merges what they write.
#pragma once

#include <gridrand/fill/kernels/start.cuh>
#include <gridrand/monte_carlo/batch.hpp>

namespace gridrand::monte_carlo::detail {

inline constexpr unsigned batch_threads = 128;

template <class Method, class Function, class Watch>
__device__ __forceinline__ void run_own_batch(const batch_job& job, const Method& method,
                                              const Function& function, const Watch& watch) {
  // Never run. nvcc refuses a host function here, where in run_batch it would warn and drop the
  // call.
  if (typename sampler<Method>::source* source = nullptr) void(function(*source));

  const u64 batch = job.first + u64{blockIdx.x} * batch_threads + threadIdx.x;
  if (batch < job.end) run_batch(job, batch, method, function, watch);
}

template <class Method, class Function>
__global__ void __launch_bounds__(batch_threads)
    run_batches(const batch_job job, const Method method, const Function function) {
  run_own_batch(job, method, function, no_watch{});
}

// The limit of batch_size keeps a block's counts below 2^32.
template <class Method, class Function>
__global__ void __launch_bounds__(batch_threads)
    run_watched_batches(const batch_job job, const Method method, const Function function) {
  extern __shared__ u32 gridrand_block_cells[];
  u32* const cells = gridrand_block_cells;
  for (int i = threadIdx.x; i < job.histogram.cells(); i += batch_threads) cells[i] = 0;
  __syncthreads();
  run_own_batch(job, method, function, full_watch<u32>{job.histogram, cells, job.first_fault});
  __syncthreads();
  for (int i = threadIdx.x; i < job.histogram.cells(); i += batch_threads) {
    if (cells[i] != 0) atomicAdd(reinterpret_cast<unsigned long long*>(job.cells + i), cells[i]);
  }
}

template <class Method, class Function>
void launch(on_cuda place, const batch_job& job, const Method& method, const Function& function) {
  start(job.is_watched() ? run_watched_batches<Method, Function> : run_batches<Method, Function>,
        place, divide_up(job.end - job.first, batch_threads),
        {batch_threads, job.histogram.cells() * sizeof(u32)}, job, method, function);
}

}  // namespace gridrand::monte_carlo::detail
