// A point spread evenly over the unit sphere: normals over their length (Muller, "A note on a
// method for generating points uniformly on n-dimensional spheres", 1959). No normal is zero, so
// neither is the length.
//
// Words: those of a normal value for each dimension.
#pragma once

#include <gridrand/core/row_law.hpp>
#include <gridrand/distributions/normal.hpp>

namespace gridrand {

template <class T = double>
class on_sphere {
 public:
  using sampler = on_sphere;
  using result_type = T;
  using part_type = normal<T>;
  static constexpr const char* name = "on-sphere";
  static constexpr const char* summary = "Points at distance 1 from the origin, a row each";

  GRIDRAND_FN explicit on_sphere(int dimensions) : columns_{dimensions} {}

  template <class Parameters>
  GRIDRAND_FN static on_sphere from_parameters(Parameters& get) {
    return on_sphere{get.columns()};
  }

  [[nodiscard]] GRIDRAND_FN int columns() const { return columns_; }
  [[nodiscard]] GRIDRAND_FN array<detail::array_use, 2> arrays() const { return {}; }
  [[nodiscard]] GRIDRAND_FN const char* check() const { return nullptr; }
  [[nodiscard]] GRIDRAND_FN on_sphere for_row(u64 /*row*/) const { return *this; }
  [[nodiscard]] GRIDRAND_FN detail::equal_parts<part_type> parts(bool /*is_right*/) const {
    return {};
  }

  template <class Row>
  GRIDRAND_FN void finish(Row row) const {
    using namespace lane;
    using namespace detail;
    auto squares = as_doubles<T>(entry_of<Row>{T{0}});
    for (int i = 0; i < columns_; ++i) {
      const auto x = as_doubles<T>(row[i]);
      squares = fma(x, x, squares);
    }
    const auto length = from_doubles<T>(sqrt(squares));
    for (int i = 0; i < columns_; ++i) row[i] = div(row[i], length);
  }

 private:
  int columns_;
};

}  // namespace gridrand
