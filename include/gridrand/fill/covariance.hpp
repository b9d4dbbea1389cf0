// The factor that multivariate_normal draws with. It has the same bits on every machine.
//
//   const std::vector<gr::factor_block<float>> factor = gr::factor_covariance<float>(matrix, 3);
//   rng.draw(gr::multivariate_normal<float>{mean, factor.data(), 3}, row);
#pragma once

#include <vector>

#include <gridrand/distributions/multivariate_normal.hpp>

namespace gridrand {

inline constexpr int most_covariance_columns = 8192;
inline constexpr double covariance_tolerance = 1e-8;

namespace detail {

/// `is_of_floats` says that the matrix has float's rounding, whatever the tolerance.
template <class T>
std::vector<factor_block<T>> factor_of(const double* covariance, int columns, double tolerance,
                                       bool is_of_floats);

}  // namespace detail

/// The lower triangular L for which L times its transpose is the row-major matrix `covariance`,
/// which may be singular. T is float or double. For a GPU, copy the blocks to its memory.
///
/// Throws std::invalid_argument unless the matrix is symmetric and positive semidefinite, to within
/// `tolerance` as docs/rows.md explains. Entries may be up to 1e300, or 1e60 for float.
template <class T = double>
std::vector<factor_block<T>> factor_covariance(const double* covariance, int columns,
                                               double tolerance = covariance_tolerance) {
  return detail::factor_of<T>(covariance, columns, tolerance, false);
}

}  // namespace gridrand
