#pragma once

#include <gridrand/fill/device_generator.hpp>
#include <gridrand/fill/slice.hpp>

namespace gridrand::detail {

/// Where a fill kernel finds its generator: in device memory if `on_device` is set, else here.
template <class Engine>
struct cuda_source {
  generator<Engine> by_value;
  const device_state<Engine>* on_device;
};

/// Throws cuda_error unless `status`, a cudaError_t, is success.
void check_cuda(int status, const char* action);

}  // namespace gridrand::detail
