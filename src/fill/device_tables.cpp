#include <gridrand/fill/device_sobol_table.hpp>
#include <gridrand/fill/device_weight_table.hpp>
#include <gridrand/fill/places.hpp>
#include <gridrand/fill/portable.hpp>

namespace gridrand {

detail::device_memory detail::copy_for_any_gpu(const void* from, std::size_t bytes) {
  static const bool has_gpu = !query_cuda().devices.empty();
  return has_gpu && bytes > 0 ? device_copy(from, bytes) : nullptr;
}

device_weight_table::device_weight_table(const weight_table& table) : view_(table) {
  entries_ = detail::device_copy(view_.entries, view_.bytes);
  view_.entries = static_cast<const u32*>(entries_.get());
  view_.on_device = true;
  view_.home = detail::home::device;
}

device_sobol_table::device_sobol_table(const sobol_table& table) : view_(table) {
  rows_ = detail::device_copy(view_.rows, view_.dimensions * sizeof *view_.rows);
  view_.rows = static_cast<const detail::direction_sums*>(rows_.get());
  view_.on_device = true;
}

}  // namespace gridrand
