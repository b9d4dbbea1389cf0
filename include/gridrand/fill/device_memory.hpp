// Memory of the current CUDA device, for code that cannot include CUDA's headers.
#pragma once

#include <cstddef>
#include <memory>

namespace gridrand::detail {

struct device_deleter {
  void operator()(void* memory) const;
};
using device_memory = std::unique_ptr<void, device_deleter>;

device_memory device_allocate(std::size_t bytes);

/// To the GPU's memory or from it. It waits for the copy.
void device_write(void* to, const void* from, std::size_t bytes);

inline device_memory device_copy(const void* from, std::size_t bytes) {
  device_memory copy = device_allocate(bytes);
  device_write(copy.get(), from, bytes);
  return copy;
}

}  // namespace gridrand::detail
