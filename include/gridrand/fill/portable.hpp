// A table that is in the host's memory and, if the machine has a GPU, in the current one's too.
//
//   const gr::portable spectrum{gr::weight_table{edges, weights}};  // lends a table_view
//   const gr::portable densities{std::vector<float>{...}};          // lends an array_view<float>
//
// What it lends can be read on either side, so one function object serves on_cpu and on_cuda. It
// must outlive that. It needs the compiled library, gridrand::gridrand.
#pragma once

#include <utility>
#include <vector>

#include <gridrand/core/array_view.hpp>
#include <gridrand/distributions/weight_table.hpp>
#include <gridrand/fill/device_memory.hpp>

namespace gridrand {
namespace detail {

/// Null on a machine without a GPU.
device_memory copy_for_any_gpu(const void* from, std::size_t bytes);

}  // namespace detail

template <class Table>
class portable;
template <class Table>
portable(Table) -> portable<Table>;

template <>
class portable<weight_table> {
 public:
  explicit portable(weight_table table) : table_{std::move(table)}, view_(table_) {
    copy_ = detail::copy_for_any_gpu(view_.entries, view_.bytes);
    view_.device_entries = static_cast<const u32*>(copy_.get());
    view_.home = detail::home::device;
  }

  operator table_view() const& { return view_; }
  operator table_view() && = delete;  // the view would outlive the table

 private:
  weight_table table_;
  table_view view_;
  detail::device_memory copy_;
};

template <class T>
class portable<std::vector<T>> {
 public:
  explicit portable(std::vector<T> values)
      : values_{std::move(values)},
        copy_{detail::copy_for_any_gpu(values_.data(), values_.size() * sizeof(T))} {}

  operator array_view<T>() const& {
    return {values_.data(), static_cast<const T*>(copy_.get()), values_.size()};
  }
  operator array_view<T>() && = delete;

 private:
  std::vector<T> values_;
  detail::device_memory copy_;
};

}  // namespace gridrand
