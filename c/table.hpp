// Weights or a covariance's factor. Unlike gr::portable it starts CUDA only when a fill asks for
// it, so that one type serves programs that must leave the GPU alone.
#pragma once

#include <gridrand.h>

#include <gridrand/distributions/multivariate_normal.hpp>
#include <gridrand/distributions/weight_table.hpp>
#include <gridrand/fill/device_memory.hpp>
#include <gridrand/fill/places.hpp>
#include <mutex>
#include <variant>
#include <vector>

namespace gridrand::c {

template <class T>
using factor = std::vector<factor_block<T>>;

}  // namespace gridrand::c

struct gridrand_table {
  template <class Contents>
  explicit gridrand_table(Contents&& made, int width = 0)
      : contents{std::forward<Contents>(made)}, columns{width} {}

  std::variant<gridrand::weight_table, gridrand::c::factor<double>, gridrand::c::factor<float>>
      contents;
  int columns;  // of a factor
  mutable std::mutex copying;
  mutable gridrand::detail::device_memory copy;
};

namespace gridrand::c {

/// A view of nothing, which distributions refuse, unless the table has weights.
inline table_view weights_of(const gridrand_table* table) {
  const auto* weights = table != nullptr ? std::get_if<weight_table>(&table->contents) : nullptr;
  return weights != nullptr ? *weights : table_view{};
}

/// In these two, `gpu` is null for the CPU.
table_view weights_of(const gridrand_table* table, const on_cuda* gpu);

template <class T>
const factor_block<T>* factor_of(const gridrand_table* table, int columns, const on_cuda* gpu);

}  // namespace gridrand::c
