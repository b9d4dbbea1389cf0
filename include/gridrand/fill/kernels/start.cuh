#pragma once

#include <cuda_runtime.h>

#include <cstdint>
#include <stdexcept>

#include <gridrand/core/type_list.hpp>
#include <gridrand/fill/cuda_source.hpp>

namespace gridrand::detail {

struct block_shape {
  block_shape(unsigned count, std::size_t bytes = 0) : threads{count}, shared_bytes{bytes} {}

  unsigned threads;
  std::size_t shared_bytes;
};

/// Unlike <<< >>>, this reports its own failure and leaves the caller's pending error alone.
template <class... Parameters>
void start(void (*kernel)(Parameters...), on_cuda place, u64 blocks, block_shape block,
           typename type_tag<Parameters>::type... arguments) {
  if (blocks > INT32_MAX) throw std::length_error{"the fill is too large for one CUDA launch"};
  void* addresses[] = {&arguments...};
  check_cuda(cudaLaunchKernel(reinterpret_cast<const void*>(kernel), dim3{low_word(blocks)},
                              dim3{block.threads}, addresses, block.shared_bytes, stream_of(place)),
             "launching a kernel");
}

}  // namespace gridrand::detail
