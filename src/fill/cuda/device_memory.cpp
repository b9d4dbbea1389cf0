// These may be called while a graph is being captured, on this thread or another: a destructor
// cannot choose its moment. They touch none of the caller's streams.
#include <cuda_runtime_api.h>

#include <gridrand/fill/cuda_checks.hpp>
#include <gridrand/fill/device_memory.hpp>

namespace gridrand::detail {
namespace {

/// Without this, CUDA takes an allocation for a mistake, and spoils any capture that is going on.
class apart_from_capture {
 public:
  apart_from_capture() { cudaThreadExchangeStreamCaptureMode(&mode_); }
  ~apart_from_capture() { cudaThreadExchangeStreamCaptureMode(&mode_); }
  apart_from_capture(const apart_from_capture&) = delete;
  apart_from_capture& operator=(const apart_from_capture&) = delete;

 private:
  cudaStreamCaptureMode mode_ = cudaStreamCaptureModeRelaxed;
};

}  // namespace

device_memory device_allocate(std::size_t bytes) {
  const apart_from_capture scope;
  void* memory = nullptr;
  check_cuda(cudaMalloc(&memory, bytes), "allocating memory");
  return device_memory{memory};
}

void device_write(void* to, const void* from, std::size_t bytes) {
  const apart_from_capture scope;
  const char* action = "copying to the GPU";
  cudaStream_t own = nullptr;
  check_cuda(cudaStreamCreateWithFlags(&own, cudaStreamNonBlocking), action);
  const std::unique_ptr<CUstream_st, cudaError_t (*)(cudaStream_t)> owner{own, cudaStreamDestroy};
  check_cuda(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, own), action);
  check_cuda(cudaStreamSynchronize(own), action);
}

void device_deleter::operator()(void* memory) const {
  const apart_from_capture scope;
  cudaFree(memory);
}

}  // namespace gridrand::detail
