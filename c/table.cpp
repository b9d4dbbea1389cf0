#include "table.hpp"

#include <fill/cpu/float_mode.hpp>
#include <gridrand/core/type_list.hpp>
#include <gridrand/fill/covariance.hpp>
#include <gridrand/fill/cuda_checks.hpp>
#include <string>

#include "status.hpp"

namespace gridrand::c {
namespace {

template <class T>
const T* copy_on(on_cuda gpu, const gridrand_table& table, const T* values, std::size_t bytes) {
  const std::lock_guard lock{table.copying};
  if (table.copy == nullptr) {
    detail::check_cuda_fill(gpu, nullptr, true, {});  // a copy would spoil a graph's capture
    table.copy = detail::device_copy(values, bytes);
  }
  return static_cast<const T*>(table.copy.get());
}

template <class Make>
gridrand_status make_table(const char* function, gridrand_table** table, const Make& make,
                           int columns = 0) {
  return guarded(function, [&] {
    not_null(table, "table");
    const detail::default_float_mode mode;
    *table = new gridrand_table{make(), columns};
  });
}

template <class T>
gridrand_status make_factor(const char* function, gridrand_table** table, const double* matrix,
                            int columns) {
  return make_table(
      function, table, [&] { return factor_covariance<T>(not_null(matrix, "matrix"), columns); },
      columns);
}

}  // namespace

table_view weights_of(const gridrand_table* table, const on_cuda* gpu) {
  table_view view = weights_of(table);
  if (gpu != nullptr && view.entries != nullptr) {
    view.device_entries = copy_on(*gpu, *table, view.entries, view.bytes);
    view.home = detail::home::device;
  }
  return view;
}

template <class T>
const factor_block<T>* factor_of(const gridrand_table* table, int columns, const on_cuda* gpu) {
  const auto* blocks = std::get_if<factor<T>>(&not_null(table, "covariance")->contents);
  if (blocks == nullptr) {
    throw std::invalid_argument{std::string{"the table is not that of a covariance in "} +
                                detail::type_name<T>()};
  }
  if (columns != table->columns) {
    throw std::invalid_argument{"the covariance has " + std::to_string(table->columns) +
                                " columns, not " + std::to_string(columns)};
  }
  if (gpu == nullptr) return blocks->data();
  return copy_on(*gpu, *table, blocks->data(), blocks->size() * sizeof(factor_block<T>));
}

template const factor_block<double>* factor_of(const gridrand_table*, int, const on_cuda*);
template const factor_block<float>* factor_of(const gridrand_table*, int, const on_cuda*);

}  // namespace gridrand::c

namespace gr = gridrand;

gridrand_status gridrand_table_of_weights(gridrand_table** table, const double* weights,
                                          size_t count) {
  return gr::c::make_table(__func__, table, [&] {
    return gr::weight_table{count > 0 ? gr::c::not_null(weights, "weights") : weights, count};
  });
}

gridrand_status gridrand_table_of_pieces(gridrand_table** table, const double* edges,
                                         size_t edge_count, const double* weights, size_t count) {
  return gr::c::make_table(__func__, table, [&] {
    return gr::weight_table{gr::c::not_null(edges, "edges"), edge_count,
                            gr::c::not_null(weights, "weights"), count};
  });
}

gridrand_status gridrand_table_of_covariance_f64(gridrand_table** table, const double* matrix,
                                                 int columns) {
  return gr::c::make_factor<double>(__func__, table, matrix, columns);
}

gridrand_status gridrand_table_of_covariance_f32(gridrand_table** table, const double* matrix,
                                                 int columns) {
  return gr::c::make_factor<float>(__func__, table, matrix, columns);
}

void gridrand_free_table(gridrand_table* table) {
  delete table;
}
