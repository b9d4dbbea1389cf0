// The questions that fills put to the CUDA runtime.
#include <cuda_runtime_api.h>

#include <stdexcept>
#include <string>

#include <gridrand/fill/cuda_checks.hpp>

namespace gridrand {
namespace {

bool is_kernels_fault(cudaError_t error) {
  return error == cudaErrorIllegalAddress || error == cudaErrorLaunchTimeout ||
         error == cudaErrorAssert ||
         (error >= cudaErrorHardwareStackError && error <= cudaErrorLaunchFailure);
}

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

int current_device() {
  int device = 0;
  detail::check_cuda(cudaGetDevice(&device), "finding the current device");
  return device;
}

bool device_reaches_pageable_memory() {
  int reaches = 0;
  detail::check_cuda(
      cudaDeviceGetAttribute(&reaches, cudaDevAttrPageableMemoryAccess, current_device()),
      "querying the device");
  return reaches != 0;
}

void check_reach(const void* memory, bool capturing, const char* what, const char* verb) {
  if (memory == nullptr) return;
  cudaPointerAttributes pointer{};
  detail::check_cuda(cudaPointerGetAttributes(&pointer, memory), "querying a pointer");
  if (pointer.devicePointer == memory) return;
  std::string home = "in host memory";
  if (pointer.type == cudaMemoryTypeUnregistered) {
    // Memory that a graph itself allocates has no attributes yet.
    if (capturing || device_reaches_pageable_memory()) return;
  } else if (pointer.type == cudaMemoryTypeDevice) {
    if (pointer.device == current_device()) return;
    home = "on GPU " + std::to_string(pointer.device);
  }
  throw std::invalid_argument{std::string{what} + " is " + home + ", which GPU " +
                              std::to_string(current_device()) + " cannot " + verb};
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
  const std::string message = std::string{"CUDA failed while "} + action + ": " + describe(error);
  if (error == cudaErrorMemoryAllocation) throw cuda_out_of_memory{message};
  if (is_kernels_fault(error)) throw cuda_earlier_fault{message};
  throw cuda_error{message};
}

bool detail::is_capturing(on_cuda place) {
  cudaStreamCaptureStatus capture = cudaStreamCaptureStatusNone;
  check_cuda(cudaStreamIsCapturing(stream_of(place), &capture), "querying the stream");
  return capture != cudaStreamCaptureStatusNone;
}

void detail::check_cuda_fill(on_cuda place, const void* out, bool generator_on_host,
                             std::initializer_list<const void*> inputs) {
  const bool capturing = is_capturing(place);
  if (capturing && generator_on_host) {
    throw std::logic_error{
        "every replay of this graph would repeat the same values: under capture, fill from a "
        "device_generator"};
  }
  check_reach(out, capturing, "the output", "write");
  for (const void* input : inputs) {
    check_reach(input, capturing, "an input array, table or device_generator", "read");
  }
}

}  // namespace gridrand
