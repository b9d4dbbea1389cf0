// Blocks that work as one, on the GPUs that have clusters. On any other, each block is alone.
#pragma once

#include <gridrand/fill/kernels/start.cuh>

namespace gridrand::detail::cluster {

inline constexpr u32 most_blocks = 8;  // that every such GPU takes

#if __CUDA_ARCH__ >= 900

__device__ __forceinline__ u32 blocks() {
  return __clusterSizeInBlocks();
}

/// Where the cluster's first block has this shared variable. It must have met the others first.
template <class T>
__device__ __forceinline__ T* in_first_block(T* own) {
  return static_cast<T*>(__cluster_map_shared_rank(own, 0));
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
__device__ __forceinline__ T* in_first_block(T* own) {
  return own;
}

__device__ __forceinline__ void meet() {
  __syncthreads();
}

#endif

/// Starts `count` clusters of `size` blocks, or as many blocks if the kernel was built without
/// them.
template <class... Parameters>
void start(void (*kernel)(Parameters...), on_cuda place, u64 count, u32 size, block_shape block,
           typename type_tag<Parameters>::type... arguments) {
  cudaFuncAttributes built{};
  if (size > 1) check_cuda(cudaFuncGetAttributes(&built, kernel), "launching a kernel");
  if (built.ptxVersion < 90) return detail::start(kernel, place, count, block, arguments...);
  cudaLaunchAttribute shape{};
  shape.id = cudaLaunchAttributeClusterDimension;
  shape.val.clusterDim = {size, 1, 1};
  const cudaLaunchConfig_t launch{low_word(count * size), block.threads, block.shared_bytes,
                                  stream_of(place),       &shape,        1};
  check_cuda(cudaLaunchKernelEx(&launch, kernel, arguments...), "launching a kernel");
}

}  // namespace gridrand::detail::cluster
