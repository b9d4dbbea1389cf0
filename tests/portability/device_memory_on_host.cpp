// Stands for a GPU's memory, so that a CPU can read the tables that the library puts there.
#include <cstdlib>
#include <cstring>
#include <gridrand/fill/device_memory.hpp>

namespace gridrand::detail {

device_memory device_allocate(std::size_t bytes) {
  return device_memory{std::malloc(bytes)};
}

void device_write(void* to, const void* from, std::size_t bytes) {
  std::memcpy(to, from, bytes);
}

void device_deleter::operator()(void* memory) const {
  std::free(memory);
}

}  // namespace gridrand::detail
