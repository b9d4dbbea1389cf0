// A weight_table's copy in device memory, for draws in a kernel and for CUDA fills.
//
//   const gr::device_weight_table table{gr::weight_table{weights, count}};
//   gr::fill(gr::on_cuda{stream}, rng, gr::categorical<gr::u32>{table}, device_out, n);
#pragma once

#include <gridrand/distributions/weight_table.hpp>
#include <gridrand/fill/device_memory.hpp>

namespace gridrand {

/// It must outlive the graphs that use it.
class device_weight_table {
 public:
  /// Allocates on the current device, and waits for the copy.
  explicit device_weight_table(const weight_table& table);

  operator table_view() const& { return view_; }
  operator table_view() && = delete;  // the view would outlive the table

 private:
  table_view view_;
  detail::device_memory entries_;
};

}  // namespace gridrand
