// What is asked of CUDA before work is queued, for code that cannot include CUDA's headers.
#pragma once

#include <initializer_list>

#include <gridrand/fill/places.hpp>

namespace gridrand::detail {

/// The handle to give CUDA. Compiler flags decide what a null one means, so this is never null.
inline CUstream_st* stream_of(on_cuda place) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): this is cudaStreamLegacy
  return place.stream != nullptr ? place.stream : reinterpret_cast<CUstream_st*>(1);
}

/// Throws cuda_error unless `status`, a cudaError_t, is success.
void check_cuda(int status, const char* action);

// What it throws if the GPU is full, and if an earlier kernel's fault has ruined the context.
struct cuda_out_of_memory : cuda_error {
  using cuda_error::cuda_error;
};
struct cuda_earlier_fault : cuda_error {
  using cuda_error::cuda_error;
};

bool is_capturing(on_cuda place);

/// Throws std::logic_error, and leaves the capture sound, if the stream is recording a graph.
inline void refuse_capture(on_cuda place, const char* reason) {
  if (is_capturing(place)) throw std::logic_error{reason};
}

/// Throws if there is no GPU, if the current one cannot reach `out` or one of `inputs` (null stands
/// for none), or if a graph would repeat the values of a generator that lives on the host.
void check_cuda_fill(on_cuda place, const void* out, bool generator_on_host,
                     std::initializer_list<const void*> inputs = {});

}  // namespace gridrand::detail
