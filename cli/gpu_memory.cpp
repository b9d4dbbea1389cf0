#include "gpu_memory.hpp"

#include <gridrand/fill/cuda_checks.hpp>

#if defined(HAVE_CUDA)
#include <cuda_runtime_api.h>
#endif

namespace gridrand::cli {

#if defined(HAVE_CUDA)

std::shared_ptr<void> gpu_writable_memory(std::size_t bytes) {
  void* memory = nullptr;
  detail::check_cuda(cudaMallocHost(&memory, bytes), "allocating memory");
  return {memory, cudaFreeHost};
}

void wait_for_gpu() {
  detail::check_cuda(cudaStreamSynchronize(detail::stream_of(on_cuda{})), "running a fill");
}

#else

std::shared_ptr<void> gpu_writable_memory(std::size_t /*bytes*/) {
  throw cuda_error{"CUDA is not available: " + query_cuda().problem};
}

void wait_for_gpu() {}

#endif

}  // namespace gridrand::cli
