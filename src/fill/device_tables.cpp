#include <cuda_runtime_api.h>

#include <gridrand/fill/cuda_source.hpp>
#include <gridrand/fill/device_weight_table.hpp>

namespace gridrand {

device_weight_table::device_weight_table(const weight_table& table) : view_(table) {
  const std::size_t bytes = 2 * (std::size_t{view_.last_column} + 1) * sizeof(u32);
  void* memory = nullptr;
  detail::check_cuda(cudaMalloc(&memory, bytes), "allocating a table of weights");
  entries_.reset(static_cast<u32*>(memory));
  detail::check_cuda(cudaMemcpy(memory, view_.entries, bytes, cudaMemcpyHostToDevice),
                     "copying a table of weights");
  // A copy from pageable memory may return while it is still on its way.
  detail::check_cuda(cudaStreamSynchronize(nullptr), "copying a table of weights");
  view_.entries = entries_.get();
  view_.on_device = true;
}

}  // namespace gridrand
