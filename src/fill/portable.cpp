#include <unistd.h>

#include <gridrand/fill/places.hpp>
#include <gridrand/fill/portable.hpp>

namespace gridrand::detail {

device_memory copy_for_any_gpu(const void* from, std::size_t bytes) {
  // The query starts CUDA, which a process that is forked afterwards cannot use.
  static const pid_t process_with_gpu = query_cuda().devices.empty() ? 0 : getpid();
  return process_with_gpu == getpid() && bytes > 0 ? device_copy(from, bytes) : nullptr;
}

}  // namespace gridrand::detail
