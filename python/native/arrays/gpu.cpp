#include "gpu.hpp"

#include <gridrand/fill/cuda_checks.hpp>

#if defined(HAVE_CUDA)
#include <cuda_runtime_api.h>

#include <fill/cuda/context.hpp>
#endif

namespace gridrand::python {

#if defined(HAVE_CUDA)

int current_gpu::number() {
  int gpu = 0;
  detail::check_cuda(cudaGetDevice(&gpu), "finding the current device");
  return gpu;
}

current_gpu::current_gpu(int gpu) {
  if (gpu < 0) return;
  const int before = number();
  CUctx_st* const context = detail::current_context();
  if (before == gpu && context != nullptr) return;
  detail::check_cuda(cudaSetDevice(gpu), "choosing the array's device");
  before_ = before;
  context_before_ = context;
}

u64 current_gpu::context() {
  unsigned long long found = 0;
  detail::check_cuda(detail::identify_context(&found), "finding the current context");
  return found;
}

current_gpu::~current_gpu() {
  if (context_before_ != nullptr) {
    detail::make_current(context_before_);
  } else if (before_ >= 0) {
    cudaSetDevice(before_);
  }
}

#else

int current_gpu::number() {
  throw cuda_error{"CUDA is not available: " + query_cuda().problem};
}

current_gpu::current_gpu(int gpu) {
  if (gpu >= 0) number();
}

u64 current_gpu::context() {
  return 0;
}

current_gpu::~current_gpu() = default;

#endif

catalogue::any_place place_of(int gpu, std::uintptr_t stream, unsigned threads) {
  if (gpu < 0) return on_cpu{threads};
  // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how frameworks give their streams
  return on_cuda{reinterpret_cast<CUstream_st*>(stream)};
}

}  // namespace gridrand::python
