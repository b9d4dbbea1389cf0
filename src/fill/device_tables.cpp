#include <gridrand/fill/device_sobol_table.hpp>
#include <gridrand/fill/device_weight_table.hpp>

namespace gridrand {

device_weight_table::device_weight_table(const weight_table& table) : view_(table) {
  entries_ =
      detail::device_copy(view_.entries, 2 * (std::size_t{view_.last_column} + 1) * sizeof(u32));
  view_.entries = static_cast<const u32*>(entries_.get());
  view_.on_device = true;
}

device_sobol_table::device_sobol_table(const sobol_table& table) : view_(table) {
  rows_ = detail::device_copy(view_.rows, view_.dimensions * sizeof *view_.rows);
  view_.rows = static_cast<const detail::direction_sums*>(rows_.get());
  view_.on_device = true;
}

}  // namespace gridrand
