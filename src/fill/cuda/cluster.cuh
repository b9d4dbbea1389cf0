// Blocks that work as one, on the GPUs that have clusters. On any other, each block is alone.
#pragma once

#include <algorithm>

#include <gridrand/fill/kernels/start.cuh>

namespace gridrand::detail::cluster {

inline constexpr u32 most_blocks = 8;  // that a kernel may have without asking for more

#if __CUDA_ARCH__ >= 900

__device__ __forceinline__ u32 blocks() {
  return __clusterSizeInBlocks();
}

/// Where a block of the cluster has this shared variable. It must have met the others first.
template <class T>
__device__ __forceinline__ T* in_block(u32 rank, T* own) {
  return static_cast<T*>(__cluster_map_shared_rank(own, rank));
}

__device__ __forceinline__ void meet() {
  __cluster_barrier_arrive();
  __cluster_barrier_wait();
}

#else

__device__ __forceinline__ u32 blocks() {
  return 1;
}

template <class T>
__device__ __forceinline__ T* in_block(u32 /*rank*/, T* own) {
  return own;
}

__device__ __forceinline__ void meet() {
  __syncthreads();
}

#endif

/// Starts `count` clusters of up to `size` blocks, a power of two. A small part of a GPU takes
/// smaller ones, and a kernel that was built without them gets single blocks.
template <class... Parameters>
void start(void (*kernel)(Parameters...), on_cuda place, u64 count, u32 size, block_shape block,
           typename type_tag<Parameters>::type... arguments) {
  cudaFuncAttributes built{};
  if (size > 1) check_cuda(cudaFuncGetAttributes(&built, kernel), "launching a kernel");
  if (built.ptxVersion < 90) return detail::start(kernel, place, count, block, arguments...);
  cudaLaunchConfig_t launch{size, block.threads, block.shared_bytes, stream_of(place), nullptr, 0};
  int most = 0;
  check_cuda(cudaOccupancyMaxPotentialClusterSize(&most, kernel, &launch), "launching a kernel");
  while (size > 1 && static_cast<int>(size) > most) size /= 2;

  cudaLaunchAttribute shape{};
  shape.id = cudaLaunchAttributeClusterDimension;
  shape.val.clusterDim = {size, 1, 1};
  launch.gridDim = low_word(count * size);
  launch.attrs = &shape;
  launch.numAttrs = 1;
  check_cuda(cudaLaunchKernelEx(&launch, kernel, arguments...), "launching a kernel");
}

}  // namespace gridrand::detail::cluster
