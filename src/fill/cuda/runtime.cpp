// The questions that fills put to the CUDA runtime.
#include <cuda_runtime_api.h>

#include <algorithm>
#include <stdexcept>
#include <string>

#include <gridrand/fill/cuda.hpp>

namespace gridrand {
namespace {

bool means_no_gpu(cudaError_t status) {
  return status == cudaErrorNoDevice || status == cudaErrorInsufficientDriver ||
         status == cudaErrorStubLibrary;
}

std::string describe(cudaError_t status) {
  int driver = 0;
  if (means_no_gpu(status) && cudaDriverGetVersion(&driver) == cudaSuccess && driver == 0) {
    return "no NVIDIA driver was found";
  }
  return cudaGetErrorString(status);
}

bool device_reaches_pageable_memory() {
  int device = 0;
  int reaches = 0;
  detail::check_cuda(cudaGetDevice(&device), "finding the current device");
  detail::check_cuda(cudaDeviceGetAttribute(&reaches, cudaDevAttrPageableMemoryAccess, device),
                     "querying the device");
  return reaches != 0;
}

bool reaches(const void* memory) {
  if (memory == nullptr) return true;
  cudaPointerAttributes pointer{};
  detail::check_cuda(cudaPointerGetAttributes(&pointer, memory), "querying a pointer");
  return pointer.type != cudaMemoryTypeUnregistered || device_reaches_pageable_memory();
}

}  // namespace

cuda_status query_cuda() {
  cuda_status found;
  int count = 0;
  cudaError_t status = cudaGetDeviceCount(&count);
  for (int device = 0; status == cudaSuccess && device < count; ++device) {
    cudaDeviceProp properties{};
    status = cudaGetDeviceProperties(&properties, device);
    found.devices.push_back({properties.name, properties.major, properties.minor});
  }
  if (status != cudaSuccess) return {{}, describe(status)};
  return found;
}

void detail::check_cuda(int status, const char* action) {
  const auto error = static_cast<cudaError_t>(status);
  if (error == cudaSuccess) return;
  cudaGetLastError();  // the exception reports it, so the caller's next check should not
  if (means_no_gpu(error)) throw cuda_error{"CUDA is not available: " + describe(error)};
  throw cuda_error{std::string{"CUDA failed while "} + action + ": " + describe(error)};
}

void detail::check_cuda_fill(on_cuda place, const void* out, bool generator_on_host,
                             std::initializer_list<const void*> inputs) {
  cudaStreamCaptureStatus capture = cudaStreamCaptureStatusNone;
  check_cuda(cudaStreamIsCapturing(place.stream, &capture), "querying the stream");
  if (capture != cudaStreamCaptureStatusNone) {
    if (generator_on_host) {
      throw std::logic_error{
          "every replay of this graph would repeat the same values: under capture, fill from a "
          "device_generator"};
    }
    return;  // memory that the graph itself allocates has no attributes yet
  }
  if (!reaches(out)) {
    throw std::invalid_argument{"the output is in host memory, which this GPU cannot write"};
  }
  if (!std::all_of(inputs.begin(), inputs.end(), reaches)) {
    throw std::invalid_argument{"an input array is in host memory, which this GPU cannot read"};
  }
}

detail::device_memory detail::device_allocate(std::size_t bytes) {
  void* memory = nullptr;
  check_cuda(cudaMalloc(&memory, bytes), "allocating memory");
  return device_memory{memory};
}

void detail::device_write(void* to, const void* from, std::size_t bytes) {
  check_cuda(cudaMemcpy(to, from, bytes, cudaMemcpyHostToDevice), "copying a table");
  // A copy from pageable memory may return while it is still on its way.
  check_cuda(cudaStreamSynchronize(nullptr), "copying a table");
}

void detail::device_deleter::operator()(void* memory) const {
  cudaFree(memory);
}

}  // namespace gridrand
