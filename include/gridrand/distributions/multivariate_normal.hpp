// The multivariate normal law: the mean, plus a triangular factor of the covariance times a row of
// standard normals. fill/covariance.hpp makes the factor.
//
// Range: as `normal` along each of the factor's columns.
// Words: those of a normal value for each column.
#pragma once

#include <gridrand/core/row_law.hpp>
#include <gridrand/distributions/normal.hpp>
#include <gridrand/distributions/parts/checked.hpp>

namespace gridrand {

/// Four entries of one column of a factor, for four successive outputs. For outputs 4b to 4b + 3 a
/// factor has columns 0 to 4b + 3 in turn, with zeros above its diagonal and past its edge.
template <class T>
struct alignas(16) factor_block {
  static constexpr int size = 4;

  array<T, size> entries;
};

/// How many blocks the factor of so many columns has.
GRIDRAND_FN constexpr u64 factor_blocks(int columns) {
  const u64 bands = (static_cast<u64>(columns) + 3) / 4;
  return 2 * bands * (bands + 1);
}

namespace detail {

template <class F, class T>
GRIDRAND_FN void include_column(array<F, 4>& sums, F z, factor_block<T> block, int from) {
  using lane::fma;
  GRIDRAND_UNROLL
  for (int i = 0; i < factor_block<T>::size; ++i) {
    if (i >= from) sums[i] = fma(z, block.entries[i], sums[i]);
  }
}

template <class Row, class T, class Means>
GRIDRAND_FN void correlate_band(Row row, const factor_block<T>* factor, int first, int count,
                                Means means) {
  using F = entry_of<Row>;
  constexpr int band = factor_block<T>::size;
  const factor_block<T>* blocks = factor + factor_blocks(first);
  array<F, band> sums;
  GRIDRAND_UNROLL
  for (int i = 0; i < band; ++i) sums[i] = i < count ? F{means[first + i]} : F{T{0}};
  GRIDRAND_ROLLED
  for (int done = 0; done < first; done += band) {
    GRIDRAND_UNROLL
    for (int j = 0; j < band; ++j) include_column(sums, row[done + j], blocks[done + j], 0);
  }
  GRIDRAND_UNROLL
  for (int j = 0; j < band; ++j) {
    if (j < count) include_column(sums, row[first + j], blocks[first + j], j);
  }
  GRIDRAND_UNROLL
  for (int i = 0; i < band; ++i) {
    if (i < count) row[first + i] = sums[i];
  }
}

/// Turns standard normals into the means plus the factor times them. An output needs only the
/// normals up to its own, so from the last band on it takes their place.
template <class Row, class T, class Means>
GRIDRAND_FN void correlate(Row row, const factor_block<T>* factor, int columns, Means means) {
  constexpr int band = factor_block<T>::size;
  int first = columns / band * band;
  if (first < columns) correlate_band(row, factor, first, columns - first, means);
  GRIDRAND_ROLLED
  for (first -= band; first >= 0; first -= band) correlate_band(row, factor, first, band, means);
}

}  // namespace detail

template <class T = double>
class multivariate_normal {
 public:
  using sampler = multivariate_normal;
  using result_type = T;
  using part_type = normal<T>;
  static constexpr const char* name = "multivariate-normal";
  static constexpr const char* summary = "Correlated normals, a row each";

  GRIDRAND_FN multivariate_normal(row_array<T> mean, row_array<factor_block<T>> factor, int columns)
      : mean_{mean}, factor_{factor}, columns_{columns} {}

  template <class Parameters>
  GRIDRAND_FN static multivariate_normal from_parameters(Parameters& get) {
    return {get("mean", row_array<T>{}, "A mean for each column"),
            get("covariance", row_array<factor_block<T>>{}, "The matrix, row by row"),
            get.columns()};
  }

  [[nodiscard]] GRIDRAND_FN row_array<T> mean() const { return mean_; }
  [[nodiscard]] GRIDRAND_FN row_array<factor_block<T>> factor() const { return factor_; }
  [[nodiscard]] GRIDRAND_FN int columns() const { return columns_; }
  [[nodiscard]] GRIDRAND_FN array<detail::array_use, 2> arrays() const {
    return {{mean_.use(), factor_.use()}};
  }

  [[nodiscard]] GRIDRAND_FN const char* check() const {
    bool is_right = true;
    for (int i = 0; i < columns_; ++i) is_right &= detail::is_location(mean_.values[i]);
    return is_right ? nullptr : "mean must be from -1e305 to 1e305 (f32: -1e35 to 1e35)";
  }

  [[nodiscard]] GRIDRAND_FN multivariate_normal for_row(u64 row) const {
    return {mean_.for_row(row, static_cast<u64>(columns_)),
            factor_.for_row(row, factor_blocks(columns_)), columns_};
  }

  [[nodiscard]] GRIDRAND_FN detail::equal_parts<part_type> parts(bool /*is_right*/) const {
    return {};
  }

  template <class Row>
  GRIDRAND_FN void finish(Row row) const {
    detail::correlate(row, factor_.values, columns_, mean_.values);
  }

 private:
  row_array<T> mean_;
  row_array<factor_block<T>> factor_;
  int columns_;
};

}  // namespace gridrand
