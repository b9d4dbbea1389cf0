// A sobol_table's copy in device memory, for points in a kernel and for CUDA fills.
#pragma once

#include <gridrand/fill/device_memory.hpp>
#include <gridrand/quasi/sobol_table.hpp>

namespace gridrand {

/// It must outlive the graphs that use it.
class device_sobol_table {
 public:
  /// Allocates on the current device, and waits for the copy.
  explicit device_sobol_table(const sobol_table& table);

  operator sobol_view() const& { return view_; }
  operator sobol_view() && = delete;  // the view would outlive the table

 private:
  sobol_view view_;
  detail::device_memory rows_;
};

}  // namespace gridrand
