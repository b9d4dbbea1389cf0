#include <gridrand/fill/places.hpp>
#include <gridrand/fill/portable.hpp>

#include "../system/machine.hpp"

namespace gridrand::detail {

device_memory copy_for_any_gpu(const void* from, std::size_t bytes) {
  // The query starts CUDA, which a process that is forked afterwards cannot use.
  static const u64 process_with_gpu = query_cuda().devices.empty() ? 0 : os::process_id();
  return process_with_gpu == os::process_id() && bytes > 0 ? device_copy(from, bytes) : nullptr;
}

}  // namespace gridrand::detail
