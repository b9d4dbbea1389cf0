// A table that is in the host's memory and, if the process can use a GPU, in the current one's too.
//
//   const gr::portable spectrum{gr::weight_table{edges, weights}};  // lends a table_view
//   const gr::portable directions{gr::sobol_table{dimensions}};     // lends a sobol_view
//   const gr::portable densities{std::vector<float>{...}};          // lends an array_view<float>
//
// What it lends can be read on either side, so one distribution or function object serves on_cpu
// and on_cuda. It needs the compiled library, gridrand::gridrand.
#pragma once

#include <utility>
#include <vector>

#include <gridrand/core/array_view.hpp>
#include <gridrand/distributions/weight_table.hpp>
#include <gridrand/fill/device_memory.hpp>
#include <gridrand/quasi/sobol_table.hpp>

namespace gridrand {
namespace detail {

/// Null if this process can use no GPU.
device_memory copy_for_any_gpu(const void* from, std::size_t bytes);

// Each of these makes `copy`, and returns a view of both it and the table.
inline table_view view_with_copy(const weight_table& table, device_memory& copy) {
  table_view view = table;
  copy = copy_for_any_gpu(view.entries, view.bytes);
  view.device_entries = static_cast<const u32*>(copy.get());
  view.home = home::device;
  return view;
}

inline sobol_view view_with_copy(const sobol_table& table, device_memory& copy) {
  sobol_view view = table;
  copy = copy_for_any_gpu(view.rows, view.dimensions * sizeof *view.rows);
  view.device_rows = static_cast<const direction_sums*>(copy.get());
  view.home = home::device;
  return view;
}

template <class T>
array_view<T> view_with_copy(const std::vector<T>& values, device_memory& copy) {
  copy = copy_for_any_gpu(values.data(), values.size() * sizeof(T));
  return {values.data(), static_cast<const T*>(copy.get()), values.size()};
}

}  // namespace detail

/// It must outlive its views, and the graphs that read them.
template <class Table>
class portable {
  using view = decltype(detail::view_with_copy(std::declval<const Table&>(),
                                               std::declval<detail::device_memory&>()));

 public:
  /// Starts CUDA if there is a GPU, and waits for the copy.
  explicit portable(Table table)
      : table_(std::move(table)), view_(detail::view_with_copy(table_, copy_)) {}

  operator view() const& { return view_; }
  operator view() && = delete;  // the view would outlive the table

 private:
  Table table_;
  detail::device_memory copy_;
  view view_;
};

}  // namespace gridrand
